// Getting through one passage of a route: up or down a ladder, over a ledge, off an edge or across a gap.
#pragma once

#include "bots/situation.h"

namespace oiw::bots {

class Crossing {
public:
    enum class State : uint8_t { Lining, Going, Done, Failed };

    struct Moves {
        Vec2 heading{0};
        float effort = 1;  // how far the stick is pushed
        Vec3 gaze{0};      // zero where any will do
        bool jumps = false;
        std::optional<Vec2> thwarted;  // the way that it could not go, once it has given up
    };

    Crossing(const Situation& now, const nav::Passage& passage);

    // Each tick.
    Moves step(const Situation& now);

    State state() const { return state_; }
    const nav::Passage& passage() const { return passage_; }

private:
    bool descends() const { return passage_.way == nav::Way::Ladder && passage_.to.z < passage_.from.z; }
    Moves lineUp(const Situation& now);
    Moves climb(const Situation& now);
    Moves vault(const Situation& now);
    void judge(const Situation& now);

    nav::Passage passage_;
    Vec2 ahead_;
    State state_ = State::Lining;
    bool leftGround_ = false;
    int64_t deadlineMs_;
    Vec3 anchor_;  // where it last made progress
    int64_t anchorMs_;
};

}  // namespace oiw::bots
