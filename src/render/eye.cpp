#include "render/eye.h"

#include <algorithm>
#include <cmath>

namespace oiw::render {
namespace {

constexpr float wantedBrightness = 0.5F;
// Short of 1, so that night stays darker than day, and a room darker than the street.
constexpr float adaptedShare = 0.55F;
constexpr float leastExposure = 0.97F;
constexpr float mostExposure = 1.55F;
constexpr float mostGogglesExposure = 2.5F;
// Eyes close faster than they open.
constexpr float closingSeconds = 0.35F;
constexpr float openingSeconds = 0.9F;

void fadeDazzle(float& value, const assets::Dazzle& dazzle, float share, float seconds) {
    const float most = std::clamp(dazzle.most, 0.0F, 1.0F);
    const float wanted = most * share;
    const int milliseconds = wanted > value ? dazzle.fadeInMs : dazzle.fadeOutMs;
    const float step = milliseconds > 0 ? most * seconds * 1000 / static_cast<float>(milliseconds) : 1;
    value += std::clamp(wanted - value, -step, step);
}

}  // namespace

float shareOf(const assets::Dazzle& dazzle, float towardsSun) {
    return std::clamp(
        (towardsSun - dazzle.leastCosine) / std::max(dazzle.fullCosine - dazzle.leastCosine, 1e-6F), 0.0F,
        1.0F);
}

void Eye::adapt(const Reading& reading, const assets::SunFlare& sun, float towardsSun, float seconds) {
    const float seen = std::max(reading.brightness, 0.01F);
    const float lag = seen > brightness_ ? closingSeconds : openingSeconds;
    brightness_ = brightness_ > 0 ? std::lerp(seen, brightness_, std::exp(-seconds / lag)) : seen;

    fadeDazzle(flare_, sun.flare, shareOf(sun.flare, towardsSun) * reading.sunVisibility, seconds);
    fadeDazzle(blindness_, sun.blind, shareOf(sun.blind, towardsSun) * reading.sunVisibility, seconds);
    fadeDazzle(glare_, sun.glare, shareOf(sun.glare, towardsSun) * reading.sunVisibility, seconds);
}

float Eye::exposure() const {
    if (brightness_ == 0) return 1;
    return std::clamp(std::pow(wantedBrightness / brightness_, adaptedShare), leastExposure, mostExposure);
}

float Eye::gogglesExposure() const {
    return brightness_ == 0 ? 1
                            : std::clamp(0.6F * wantedBrightness / brightness_, 1.0F, mostGogglesExposure);
}

}  // namespace oiw::render
