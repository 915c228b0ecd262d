#include "bots/skill_mix.h"

#include <algorithm>
#include <array>

#include "base/random.h"

namespace oiw::bots {

float dealSkill(float level, float spread, size_t place, uint64_t seed) {
    constexpr std::array<float, 4> steps{0, 1, -1, 0};
    constexpr float jitter = 0.2F;
    if (place == 0) return level;
    const float sign = base::Random{seed + place / steps.size()}.chance(0.5F) ? 1 : -1;
    const float step =
        sign * steps[place % steps.size()] + base::Random{~seed + place}.between(-jitter, jitter);
    return std::clamp(level + step * spread, 0.0F, 1.0F);
}

}  // namespace oiw::bots
