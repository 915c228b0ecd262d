// Mixed skill, as in a public lobby.
#pragma once

#include <cstddef>
#include <cstdint>

namespace oiw::bots {

// The skill of the bot that joins a side which has `place` bots already. Half play at about `level`, and the
// others `spread` above or below it. Both sides are dealt the same.
float dealSkill(float level, float spread, size_t place, uint64_t seed);

}  // namespace oiw::bots
