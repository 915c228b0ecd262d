#include "bots/traits.h"

#include <algorithm>

#include "base/math.h"

namespace oiw::bots {

Traits traitsFor(float skill) {
    const float level = skill > 0 ? std::min(skill, 1.0F) : 0;
    const auto scale = [&](float novice, float regular, float veteran) {
        return level < 0.5F ? glm::mix(novice, regular, 2 * level)
                            : glm::mix(regular, veteran, 2 * level - 1);
    };
    return {.reactionMs = scale(1100, 450, 200),
            .sightRange = scale(1500, 3000, 6000),
            .halfFieldOfView = scale(40, 50, 60),
            .turnSpeed = scale(140, 320, 640),
            .handStiffness = scale(7, 12, 20),
            .tremorDegrees = scale(4, 1.1F, 0.3F),
            .tremorInches = scale(30, 11, 4),
            .settleMs = scale(1600, 800, 350),
            .lead = scale(0, 0.5F, 0.95F),
            .recoilControl = scale(0, 0.4F, 0.9F),
            .burstRounds = scale(3, 6, 9),
            .burstPauseMs = scale(1200, 450, 180),
            .agility = scale(0.15F, 0.55F, 0.8F)};
}

}  // namespace oiw::bots
