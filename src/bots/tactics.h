// Deciding what to do: fight an enemy in sight, run the mode's errand, follow up a clue, or else patrol.
#pragma once

#include "bots/errand.h"
#include "bots/perception.h"
#include "bots/route_follower.h"

namespace oiw::bots {

// Holds until the bot next ponders.
struct Plan {
    bool followsRoute = false;
    Vec2 heading{0};  // where it does not
    Vec3 gaze{0};     // a direction, for when there is no target
    sim::Stance stance = sim::Stance::Stand;
    bool sprints = false;
};

class Tactics {
public:
    Plan decide(const Situation& now, const Perception& perception, RouteFollower& route);

    const std::optional<Errand>& errand() const { return errand_; }

private:
    enum class Move { Hold, Crouch, Left, Right, Advance, Retreat };

    void chooseMove(const Situation& now, const Target& target, RouteFollower& route);
    Plan fight(const Situation& now, const Target& target, RouteFollower& route);
    void chooseGoal(const Situation& now, const nav::Place& here, const std::optional<Clue>& clue,
                    RouteFollower& route);
    // Nothing if there is no way to it.
    std::optional<Plan> runErrand(const Situation& now, const nav::Place& here, const Errand& errand,
                                  const std::optional<Clue>& clue, RouteFollower& route);
    Plan travel(const Situation& now, const std::optional<Clue>& clue, RouteFollower& route);
    Plan wander(const Situation& now, const std::optional<Clue>& clue);

    std::optional<nav::Place> here_;

    std::optional<Errand> errand_;  // that the route is for
    int64_t nextErrandMs_ = 0;      // when it may leave its post, or try a lost way again
    bool errandFailed_ = false;

    Move move_ = Move::Hold;
    int64_t nextMoveMs_ = 0;

    int64_t nextClueMs_ = 0;  // an earlier clue does not change the goal
    float sweep_ = 0;         // how far to the left the bot looks as it walks
    int64_t nextSweepMs_ = 0;
    Vec2 wandering_{0};
};

}  // namespace oiw::bots
