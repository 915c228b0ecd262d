// What the mode asks of a bot. The bots of a side share the jobs out by who is nearest, and count on no
// person to do one.
#pragma once

#include "bots/situation.h"

namespace oiw::bots {

// Up to Defuse, it must stand within the site.
enum class Duty : uint8_t { Take, Keep, Break, Fetch, Plant, Defuse, Escort, Guard, Skirmish };

struct Errand {
    Duty duty = Duty::Guard;
    sim::Site site;
    int index = Claim::none;  // among the objectives
    float range = 0;          // from the site, of the ground that it keeps to
    bool urgent = false;      // it goes on with this even in a fight
    bool contested = false;   // an enemy is within the site

    bool enters() const { return duty <= Duty::Defuse; }
    bool isSameAs(const Errand& other) const { return duty == other.duty && site == other.site; }
    std::string_view doing() const;
};

// Nothing where the bot may as well hunt.
std::optional<Errand> errandOf(const Situation& now, const nav::Place& here);

// A place within the site, or else as near as can be reached from `here`.
std::optional<nav::Place> placeWithin(const sim::Site& site, const nav::Place& here, const Situation& now);

bool hasArrived(const Errand& errand, const Situation& now);

// The bomb, as a site to stand in.
sim::Site siteOfBomb(Vec3 origin);

}  // namespace oiw::bots
