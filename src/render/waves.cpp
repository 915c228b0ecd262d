#include "render/waves.h"

#include <cmath>

#include "base/math.h"
#include "base/random.h"

namespace oiw::render {
namespace {

constexpr int wavesSize = 128;
constexpr int waveCount = 48;

// A sum of sine waves that each fit the square a whole number of times. The short ones are less steep, and
// most run with the wind.
std::vector<Vec2> sumOfWaves() {
    std::array<float, wavesSize> cosines{};
    for (int i = 0; i < wavesSize; ++i) cosines[i] = cosDegrees(static_cast<float>(i) * 360 / wavesSize);

    base::Random random{1};
    std::vector<Vec2> slopes(size_t{wavesSize} * wavesSize, Vec2{0});
    for (int wave = 0; wave < waveCount; ++wave) {
        const float repeats = std::exp2(random.between(1, 4));
        const float heading = random.between(-70, 70);
        const Vec2 direction{cosDegrees(heading), sinDegrees(heading)};
        const glm::ivec2 step{glm::round(direction * repeats)};
        const auto phase = static_cast<int>(random.between(0, wavesSize));
        for (int at = 0; at < wavesSize * wavesSize; ++at) {
            const int turn = step.x * (at % wavesSize) + step.y * (at / wavesSize) + phase;
            slopes[at] += direction * (0.2F / std::sqrt(repeats) * cosines[turn & (wavesSize - 1)]);
        }
    }
    return slopes;
}

}  // namespace

assets::Pixels waveSlopes() {
    assets::Pixels pixels{.width = wavesSize, .height = wavesSize};
    std::vector<Vec2> slopes = sumOfWaves();
    for (size_t size = wavesSize; size > 0; size /= 2) {
        std::vector<uint8_t> bgra;
        std::vector<Vec2> smaller(size * size / 4, Vec2{0});
        for (size_t at = 0; at < slopes.size(); ++at) {
            const Vec2 bytes = glm::clamp(slopes[at], -1.0F, 1.0F) * 127.0F + 128.0F;
            bgra.insert(bgra.end(), {0, static_cast<uint8_t>(bytes.y), static_cast<uint8_t>(bytes.x), 255});
            if (size > 1) smaller[at / size / 2 * (size / 2) + at % size / 2] += slopes[at] / 4.0F;
        }
        pixels.surfaces.emplace_back(std::move(bgra));
        slopes = std::move(smaller);
    }
    return pixels;
}

}  // namespace oiw::render
