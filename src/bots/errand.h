// What the mode asks of a bot.
#pragma once

#include "bots/situation.h"

namespace oiw::bots {

struct Errand {
    sim::Site site;
    // It must stand within the site. Otherwise it guards the ground about it.
    bool enters = false;
    // It goes on with this even in a fight.
    bool urgent = false;

    bool operator==(const Errand&) const = default;
};

// Nothing where the bot may as well hunt.
std::optional<Errand> errandOf(const Situation& now);

// A place that does for the errand, and that can be walked to from `here`.
std::optional<nav::Place> placeFor(const Errand& errand, const nav::Place& here, const Situation& now);

bool hasArrived(const Errand& errand, const Situation& now);

}  // namespace oiw::bots
