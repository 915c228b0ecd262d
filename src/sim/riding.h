// How movers carry the players who stand on them, and push those who are in their way.
//
// A player's command meets the movers where its sender saw them, and not where they are when it arrives. The
// sender knows those places exactly, so a ride is predicted without error, even as a lift starts or stops.
#pragma once

#include "sim/level.h"
#include "sim/player_state.h"

namespace oiw::sim {

struct Ride {
    Vec3 origin{0};
    EntityId crusher = noEntity;  // the mover that leaves them no room
    EntityId around = noEntity;   // the one that they are inside after all, and may walk out of
};

// Where the movers have taken a player by `timeMs`. `shifts` then holds the solids about that place.
Ride rideTo(StageMs timeMs, const PlayerState& state, const Level& level, const Staging& staging,
            Shifts& shifts);

// The same for a player who rides nothing but their own mover, and without regard to walls. For pictures.
Vec3 carriedTo(StageMs timeMs, const PlayerState& state, const Stage& stage);

// The time at which a command meets the movers.
StageMs moverTimeOf(const UserCmd& command, const Staging& staging);

}  // namespace oiw::sim
