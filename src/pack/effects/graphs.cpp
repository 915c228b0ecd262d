#include "pack/effects/graphs.h"

#include <algorithm>
#include <cmath>

#include <glm/trigonometric.hpp>

namespace oiw::pack {
namespace {

// Lists of 2, 3, 4, 5, 7, 9, 13 or 25 keys all fall on these samples.
constexpr int graphIntervals = 24;

// The original's player skips what these do not announce.
constexpr uint32_t hasLocalVelocity = 0x1000000;
constexpr uint32_t hasWorldVelocity = 0x2000000;
constexpr uint32_t hasGravity = 0x4000000;

template <typename Value>
Value valueAt(const Keys<Value>& keys, float share) {
    const size_t last = keys.values.size() - 1;
    const float along = (1 - std::pow(1 - share, keys.ease)) * static_cast<float>(last);
    const size_t index = std::min(static_cast<size_t>(along), last);
    return glm::mix(keys.values[index], keys.values[std::min(index + 1, last)],
                    along - static_cast<float>(index));
}

assets::Spread<float> rangeAt(const Keys<float>& keys, float share) {
    const float value = valueAt(keys, share);
    return {value, -value * keys.vary};
}

assets::Bgra bytesOf(Vec3 colour, float alpha) {
    const auto byte = [](float value) {
        return static_cast<uint8_t>(glm::round(std::clamp(value, 0.0F, 1.0F) * 255));
    };
    return {byte(colour.b), byte(colour.g), byte(colour.r), byte(alpha)};
}

bool isAny(const assets::Spread<Vec3>& range) {
    return range.base != Vec3{0} || range.spread != Vec3{0};
}

std::vector<assets::VelocitySample> sampleMotion(const MotionSource& motion, float seconds) {
    const int intervals = motion.drag > 0 || isAny(motion.sway) ? graphIntervals : 1;
    const float unit = 1 / (1000.0F * static_cast<float>(intervals));
    std::vector<assets::VelocitySample> samples(intervals + 1);
    for (int index = 0; index <= intervals; ++index) {
        const float share = static_cast<float>(index) / static_cast<float>(intervals);
        const float left = std::exp(-motion.drag * seconds * share) * unit;
        const float phase = 360 * motion.swings * share;
        const Vec3 swing{cosDegrees(phase), sinDegrees(phase), sinDegrees(phase * 1.5F)};
        assets::VelocitySample& sample = samples[index];
        sample.local.velocity = {motion.speed.base * left, motion.speed.spread * left};
        sample.world.velocity = {(motion.wind.base + motion.sway.base * swing) * unit,
                                 (motion.wind.spread + motion.sway.spread * swing) * unit};
        if (index == 0) continue;
        for (const auto frame : {&assets::VelocitySample::local, &assets::VelocitySample::world}) {
            const assets::VelocityFrame& before = samples[index - 1].*frame;
            assets::VelocityFrame& now = sample.*frame;
            now.travelled = {before.travelled.base + (before.velocity.base + now.velocity.base) / 2.0F,
                             before.travelled.spread + (before.velocity.spread + now.velocity.spread) / 2.0F};
        }
    }
    return samples;
}

std::vector<assets::Spread<assets::Appearance>> sampleLook(const LookSource& look) {
    const auto isStraight = [](const auto& keys) { return keys.values.size() <= 2 && keys.ease == 1; };
    const bool straight = isStraight(look.size) && isStraight(look.length) && isStraight(look.scale) &&
                          isStraight(look.alpha) && isStraight(look.colour);
    const int intervals = straight ? 1 : graphIntervals;
    const float unit = glm::radians(1.0F) / (1000.0F * static_cast<float>(intervals));
    std::vector<assets::Spread<assets::Appearance>> samples;
    for (int index = 0; index <= intervals; ++index) {
        const auto passed = static_cast<float>(index);
        const float share = passed / static_cast<float>(intervals);
        const Vec3 colour = valueAt(look.colour, share);
        const float alpha = valueAt(look.alpha, share);
        const auto size = rangeAt(look.size, share);
        const auto length = look.length.values.empty() ? size : rangeAt(look.length, share);
        const auto scale = rangeAt(look.scale, share);
        const float spin = look.spin.base * unit;
        const float moreSpin = look.spin.spread * unit;
        samples.push_back(
            {{bytesOf(colour, alpha), spin, spin * passed, {size.base, length.base}, scale.base},
             {bytesOf(colour * (1 - look.colour.vary), alpha * (1 - look.alpha.vary)),
              moreSpin,
              moreSpin * passed,
              {size.spread, length.spread},
              scale.spread}});
    }
    return samples;
}

}  // namespace

void sampleGraphs(const MotionSource& motion, const LookSource& look, assets::EffectElement& element) {
    const float seconds = static_cast<float>(2 * element.life.base + element.life.spread) / 2000;
    element.velocities = base::Bulk{sampleMotion(motion, seconds)};
    element.appearances = base::Bulk{sampleLook(look)};
    if (isAny(motion.speed)) element.flags |= hasLocalVelocity;
    if (isAny(motion.wind) || isAny(motion.sway)) element.flags |= hasWorldVelocity;
    if (element.gravity.base != 0 || element.gravity.spread != 0) element.flags |= hasGravity;
    if (!look.length.values.empty()) element.flags |= assets::element_flags::separateHeight;
}

}  // namespace oiw::pack
