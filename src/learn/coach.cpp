#include "learn/coach.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace oiw::learn {

Coach::Coach(const bots::Profile& profile, float skill)
    : profile_{profile},
      goal_{bots::traitsFor(skill, profile)},
      inclinations_{profile},
      assessors_(sim::maxPlayers) {}

bool Coach::review(const MeasureFacts& facts) {
    constexpr float farthestLean = 8;
    constexpr float leastGain = 0.2F;
    if (facts.trait == nullptr || !profile_[facts.trait]) return false;
    const std::optional<float> lately = recent_.figure(facts.measure);
    const float goal = goal_.*facts.trait;
    if (!lately || goal <= 0) return false;
    whole_[facts.measure].add(std::exchange(recent_[facts.measure], {}));

    // Bold at first, and then gently enough that chance evens out. What the whole match is off by counts too,
    // so that a poor start is made up for.
    const float gain = std::max(1 / (2 + reviews_[static_cast<size_t>(facts.measure)]++ / 3), leastGain);
    const auto excessOf = [&](float figure) { return std::clamp(figure / goal - 1, -1.0F, 2.0F); };
    const float excess = excessOf(*lately) + excessOf(whole_.figure(facts.measure).value_or(goal));
    const float stated = profile_[facts.trait].value_or(0);
    const float leaned = inclinations_[facts.trait].value_or(0) * std::exp(-std::min(gain * excess, 0.7F));
    inclinations_.set(facts.trait, std::clamp(leaned, stated / farthestLean, stated * farthestLean));
    return true;
}

bool Coach::watch(sim::Slot slot, const Sample& sample) {
    constexpr int32_t reviewEveryMs = 8000;
    assessors_[slot].add(sample, recent_);
    if (glm::abs(lastReviewMs_ - sample.timeMs) < reviewEveryMs) return false;
    lastReviewMs_ = sample.timeMs;
    bool changed = false;
    for (const MeasureFacts& facts : measures()) changed = review(facts) || changed;
    return changed;
}

}  // namespace oiw::learn
