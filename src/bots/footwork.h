// Reflexes between where a bot wants to go and where it steps: around other players, out of a snag, and
// back from a cliff.
#pragma once

#include "bots/situation.h"

namespace oiw::bots {

class Footwork {
public:
    // Each time the bot ponders. `wanted` is its heading, or zero.
    void review(const Situation& now, const std::optional<nav::Place>& here, Vec2 wanted);

    // Each tick. The heading to walk in.
    Vec2 steer(const Situation& now, Vec2 wanted);

    // Steps aside, ducks or jumps for a moment, having got nowhere towards `wanted`.
    void escape(const Situation& now, Vec2 wanted);

    bool escapes(const Situation& now) const { return now.nowMs() < escapeUntilMs_; }
    bool wantsToJump(const Situation& now) const { return now.nowMs() < jumpUntilMs_; }
    bool wantsToDuck(const Situation& now) const { return now.nowMs() < duckUntilMs_; }
    // How many times in a row the bot has got nowhere.
    int failures() const { return failures_; }

private:
    void checkProgress(const Situation& now, Vec2 wanted);

    float swerve_ = 0;       // to the left
    bool nearsRim_ = false;  // of the mesh: there is no cliff elsewhere
    bool atCliff_ = false;

    Vec3 anchor_{0};  // where the bot last made progress
    int stalledMs_ = 0;
    int failures_ = 0;
    Vec2 escape_{0};
    int64_t escapeUntilMs_ = 0;
    int64_t jumpUntilMs_ = 0;
    int64_t duckUntilMs_ = 0;
};

}  // namespace oiw::bots
