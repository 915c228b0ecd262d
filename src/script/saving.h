// A machine's saved form: the counters, every slot of the three pools, `game`, the released objects, then the
// threads in the order of their tickets, each with its watches. Garbage is saved too, since it decides when
// the next collection comes and so which slots later things get.
#pragma once

#include "script/state.h"

namespace oiw::script {

inline constexpr int64_t mostSavedCount = int64_t{1} << 52;

// Seven bits at a time, since nearly all of these are small.
void writeCount(base::BitWriter& writer, uint64_t count);
int64_t readCount(base::BitReader& reader, int64_t most);

}  // namespace oiw::script
