#include "sim/world.h"

#include <algorithm>

#include "sim/rules.h"

namespace oiw::sim {

bool World::areEnemies(Slot a, Slot b) const {
    return a != b && a != nobody && b != nobody &&
           rulesOf(level->mode).areEnemies(players[a].team, players[b].team);
}

LiveThing& World::add(const Thing& thing) {
    const auto isTaken = [&](const LiveThing& other) { return other.present && other.id == lastThing; };
    for (++lastThing; lastThing == 0 || std::ranges::any_of(things, isTaken);) ++lastThing;
    LiveThing& place = *std::ranges::max_element(
        things, {}, [](const LiveThing& other) { return other.present ? other.ageMs : longestLifeMs + 1; });
    place = {thing, true};
    place.id = lastThing;
    place.origin = glm::clamp(place.origin, -maxCoordinate, maxCoordinate);
    return place;
}

}  // namespace oiw::sim
