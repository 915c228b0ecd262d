// Standing still for a few seconds, and watching the ways that an enemy would come.
#pragma once

#include "bots/ground.h"
#include "bots/plan.h"
#include "bots/situation.h"

namespace oiw::bots {

class Vigil {
public:
    // Without a post, it watches where the view is longest. `first` is watched before all else.
    Vigil(const Situation& now, const Post* post, std::optional<Vec3> first);

    // How long the next would last.
    static float lengthMs(const Situation& now);

    bool over(const Situation& now) const { return now.nowMs() >= endMs_; }
    Vec3 watched() const { return watches_[current_]; }
    // Each time the bot ponders.
    Plan keep(const Situation& now);

private:
    void add(Vec3 point);
    void lookAround(const Situation& now);
    sim::Stance chooseStance(const Situation& now, const Post* post) const;

    std::array<Vec3, 3> watches_{};
    size_t count_ = 0;
    size_t current_ = 0;
    int64_t endMs_;
    int64_t nextLookMs_;
    sim::Stance stance_ = sim::Stance::Stand;
    bool sights_ = false;
};

}  // namespace oiw::bots
