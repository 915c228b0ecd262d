// The feet in a fight: standing, strafing, pushing, backing off, crouching and jumping.
#pragma once

#include "bots/perception.h"
#include "bots/plan.h"
#include "bots/route_follower.h"

namespace oiw::bots {

class Duel {
public:
    // Each time the bot ponders. `rooted` keeps it within a step of where it stands.
    Plan fight(const Situation& now, const std::optional<nav::Place>& here, const Target& target, bool rooted,
               RouteFollower& route);

private:
    enum class Move : uint8_t { Stand, Left, Right, Push, Charge, Back };

    void chooseMove(const Situation& now, const Target& target);

    Move move_ = Move::Stand;
    bool crouches_ = false;
    bool jumps_ = false;
    bool outOfRange_ = false;
    bool routed_ = false;
    int64_t nextMoveMs_ = 0;
};

}  // namespace oiw::bots
