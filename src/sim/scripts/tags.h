// The bones of entities' models, by which scripts place things.
#pragma once

#include "sim/scripts/builtins.h"

namespace oiw::sim {

// The tag that an argument names, in its entity's coordinates and at rest. One that the model lacks, as a
// stand-in may, is at the entity's origin. A player has a few, at the heights of their stance.
Transform tagOf(const Request& request, script::Value object, size_t index);

}  // namespace oiw::sim
