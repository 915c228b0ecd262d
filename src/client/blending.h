// What lies between two snapshots. `share` goes from 0 at the first to 1 at the second.
#pragma once

#include "sim/snapshot.h"

namespace oiw::client {

sim::PlayerState blend(const sim::PlayerState& from, const sim::PlayerState& to, float share);

// Moves what is in `shown`, and is still there `after`, towards where it will be. Bodies are left alone.
void blendObjects(const sim::Snapshot& after, float share, sim::Snapshot& shown);

// All but the events.
void blend(const sim::Snapshot& before, const sim::Snapshot& after, float share, sim::Snapshot& shown);

}  // namespace oiw::client
