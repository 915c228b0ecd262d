// One bot for one life: its parts, and how what they want becomes a command.
#pragma once

#include "bots/aim.h"
#include "bots/footwork.h"
#include "bots/gun_care.h"
#include "bots/tactics.h"
#include "bots/trigger.h"

namespace oiw::bots {

class Mind {
public:
    explicit Mind(const Situation& now);

    // Everything of a command but its number, time and epoch.
    sim::UserCmd act(const Situation& now);

    std::string describe() const;
    std::span<const Vec3> route() const {
        return plan_.followsRoute ? route_.cornersAhead() : std::span<const Vec3>{};
    }

private:
    Vec2 wantedHeading(const Situation& now);
    void imitateWalk(const Situation& now);
    void ponder(const Situation& now);
    // These two fill in their part of a command.
    void useHands(const Situation& now, Vec3 crossingGaze, sim::UserCmd& command);
    void useFeet(const Situation& now, sim::UserCmd& command);
    bool worksAtBomb(const Situation& now) const;

    Perception perception_;
    Wariness wariness_;
    Tactics tactics_;
    RouteFollower route_;
    Footwork footwork_;
    Aim aim_;
    Trigger trigger_;
    GunCare gunCare_;
    Ordnance ordnance_;
    Stride stride_;
    Plan plan_;
    bool halts_ = false;  // for the sake of its hands
    bool dead_;
    int64_t respawnMs_;
};

}  // namespace oiw::bots
