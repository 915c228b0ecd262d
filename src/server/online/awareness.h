// Which enemies a player can see or hear. A client is told of no others, so it has nothing to show through
// walls. Where in doubt it says yes: an enemy who appears late is worse than one who is known early.
#pragma once

#include "collision/space.h"
#include "sim/level.h"
#include "sim/snapshot.h"

namespace oiw::server {

class Awareness {
public:
    // For `only` one viewer it takes a thirtieth of the memory.
    explicit Awareness(const sim::Level& level, sim::Slot only = sim::nobody)
        : level_{level}, only_{only}, pairs_((only == sim::nobody ? sim::maxPlayers : 2) * sim::maxPlayers) {}

    // With each event before `knows` is asked, by those who may hear of it. Returns it as the viewer may have
    // it, or nothing.
    std::optional<sim::Event> hear(const sim::Event& event, const sim::Snapshot& full,
                                   const sim::PlayerView& viewer);

    // Ticks must not fall. `space` is what blocks the view.
    bool knows(const sim::Snapshot& full, const sim::PlayerView& viewer, const sim::PlayerView& other,
               const collision::Space& space);

private:
    struct Pair {
        sim::Tick knownUntil = -1;
        sim::Tick nextLook = 0;
        uint8_t ownEpoch = 0;
        uint8_t otherEpoch = 0;
        uint8_t looks = 0;
    };

    bool isSecret(const sim::Snapshot& full, const sim::PlayerView& viewer,
                  const sim::PlayerView& other) const;
    bool isAudible(const sim::Event& event, const sim::PlayerView& viewer) const;
    Pair& pairOf(const sim::PlayerView& viewer, const sim::PlayerView& other);

    const sim::Level& level_;
    sim::Slot only_;
    std::vector<Pair> pairs_;
};

}  // namespace oiw::server
