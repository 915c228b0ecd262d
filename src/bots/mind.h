// One bot for one life: its parts, and how what they want becomes a command.
#pragma once

#include "bots/aim.h"
#include "bots/footwork.h"
#include "bots/tactics.h"
#include "bots/trigger.h"

namespace oiw::bots {

class Mind {
public:
    explicit Mind(const Situation& now);

    // Everything of a command but its number, time and epoch.
    sim::UserCmd act(const Situation& now);

    std::string describe() const;

private:
    Vec2 wantedHeading(const Situation& now);
    void ponder(const Situation& now);

    Perception perception_;
    Tactics tactics_;
    RouteFollower route_;
    Footwork footwork_;
    Aim aim_;
    Trigger trigger_;
    Plan plan_;
    int64_t respawnMs_;
    bool seesHelicopter_ = false;
};

}  // namespace oiw::bots
