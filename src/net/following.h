// Who may look through whose eyes. The client chooses by these rules, and the server enforces them.
#pragma once

#include "sim/snapshot.h"

namespace oiw::net {

// A spectator, or a dead player whom the rules keep dead. `snapshot` must have their own view to say yes.
bool isOnlooker(const sim::Snapshot& snapshot, sim::Slot viewer);

// A spectator may follow anyone who plays, and a dead player their living team mates.
bool mayFollow(const sim::Snapshot& snapshot, sim::Slot viewer, sim::Slot target);

}  // namespace oiw::net
