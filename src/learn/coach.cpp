#include "learn/coach.h"

#include <algorithm>
#include <cmath>

namespace oiw::learn {

Coach::Coach(const bots::Profile& profile, float skill)
    : profile_{profile},
      goal_{bots::traitsFor(skill, profile)},
      inclinations_{profile},
      assessors_(sim::maxPlayers) {}

bool Coach::review(const MeasureFacts& facts) {
    constexpr float farthestLean = 5;
    constexpr float leastGain = 0.2F;
    if (facts.trait == nullptr || !profile_[facts.trait]) return false;
    const std::optional<float> figure = tally_.figure(facts.measure);
    if (!figure) return false;
    tally_[facts.measure] = {};
    const float goal = goal_.*facts.trait;
    if (goal <= 0) return false;

    // Bold at first, and then gently enough that chance evens out.
    const float gain = std::max(1 / (1.2F + reviews_[static_cast<size_t>(facts.measure)]++ / 2), leastGain);
    const float excess = std::clamp((*figure - goal) / goal, -1.0F, 3.0F);
    const float stated = profile_[facts.trait].value_or(0);
    const float leaned =
        inclinations_[facts.trait].value_or(0) * std::exp(-gain * std::min(excess, 1 / gain));
    inclinations_.set(facts.trait, std::clamp(leaned, stated / farthestLean, stated * farthestLean));
    return true;
}

bool Coach::watch(sim::Slot slot, const Sample& sample) {
    constexpr int32_t reviewEveryMs = 8000;
    assessors_[slot].add(sample, tally_);
    if (glm::abs(lastReviewMs_ - sample.timeMs) < reviewEveryMs) return false;
    lastReviewMs_ = sample.timeMs;
    bool changed = false;
    for (const MeasureFacts& facts : measures()) changed = review(facts) || changed;
    return changed;
}

}  // namespace oiw::learn
