// Where a bot looks while it has no target: at where a known enemy would appear, round the next corner, and
// into the places where others like to wait.
#pragma once

#include "bots/perception.h"
#include "bots/plan.h"
#include "bots/route_follower.h"

namespace oiw::bots {

class Attention {
public:
    // Turns the plan's gaze to a clue that is near and fresh. False if there is none.
    bool heed(const Situation& now, const std::optional<nav::Place>& here, const std::optional<Clue>& clue,
              bool seeks, Plan& plan);
    // A direction, for a bot on its way.
    Vec3 scan(const Situation& now, const RouteFollower& route, bool sprints);

private:
    void checkAngle(const Situation& now, Vec2 heading);

    Vec3 expectedFor_{0};  // the clue that `expected_` was worked out for
    std::optional<Vec3> expected_;
    int64_t nextExpectMs_ = 0;

    std::optional<Vec3> checked_;
    int64_t nextCheckMs_ = 0;
};

}  // namespace oiw::bots
