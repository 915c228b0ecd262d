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
    if (facts.trait == nullptr || !profile_[facts.trait]) return false;
    const std::optional<float> lately = recent_.figure(facts.measure);
    const float goal = goal_.*facts.trait;
    if (!lately || goal <= 0) return false;
    whole_[facts.measure].add(std::exchange(recent_[facts.measure], {}));

    // Bold at first, and then gently enough that chance evens out. Later, what the whole match is off by
    // counts too, so that a poor start is made up for.
    const bool isMean = facts.statistic == Statistic::Mean;
    const auto excessOf = [&](float figure) {
        return std::clamp(isMean ? figure / goal - 1 : std::log(figure / goal), -1.0F, 2.0F);
    };
    const float earlier = reviews_[static_cast<size_t>(facts.measure)]++;
    const float gain = std::max(0.6F / (1 + earlier / 3), isMean ? 0.2F : 0.3F);
    const float step = gain * excessOf(*lately) +
                       std::min(earlier / 16, 0.3F) * excessOf(whole_.figure(facts.measure).value_or(goal));
    // A bot that means to hold for very long seldom starts to, which leaves only its short stops.
    const float mostLean = facts.measure == Measure::HoldLength ? 2 : farthestLean;
    const float stated = profile_[facts.trait].value_or(0);
    const float lean =
        std::clamp(inclinations_[facts.trait].value_or(0) / stated * std::exp(-std::min(step, 0.7F)),
                   1 / farthestLean, mostLean);
    inclinations_.set(facts.trait, stated * lean);

    // Much of a steady hand's error is lag behind a target that dodges.
    constexpr auto lag = &bots::Traits::trackingLagMs;
    if (facts.measure == Measure::AimError && !profile_[lag])
        inclinations_.set(lag, bots::fieldOf(lag).regular * std::min(lean, 1.0F));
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
