#include "learn/measures.h"

#include <algorithm>
#include <cmath>

namespace oiw::learn {

std::span<const MeasureFacts, measureCount> measures() {
    using bots::Traits;
    using enum Measure;
    using enum Statistic;
    static constexpr std::array<MeasureFacts, measureCount> all{{
        {Reaction, "Reaction, ms", Median, 10, "sightings", &Traits::reactionMs},
        {FlickTime, "Flick time, ms a bit", Median, 10, "flicks", &Traits::flickMsPerBit},
        {FlickError, "Flick error, share", Median, 10, "long flicks", &Traits::flickError},
        {AimError, "Aim error, degrees", Median, 5, "s on target", &Traits::aimError},
        {ClickRate, "Clicks a second", Median, 15, "clicks", &Traits::clicksPerSecond},
        {HipRange, "Hip-fire range", Threshold, 15, "bursts", &Traits::hipRange},
        {HipRangeMoving, "Hip-fire range, moving", Threshold, 15, "bursts", &Traits::hipRangeMoving},
        {FightRange, "Range of fights", Median, 15, "bursts", &Traits::fightRange},
        {Strafing, "Fight: strafing", Mean, 15, "s of fighting", &Traits::strafeShare},
        {Crouching, "Fight: crouched or prone", Mean, 15, "s of fighting", &Traits::crouchShare},
        {Jumping, "Fight: jumps a second", Mean, 15, "s of fighting", &Traits::jumpShare},
        {Pushing, "Fight: pushing", Mean, 15, "s of fighting", &Traits::pushShare},
        {Stillness, "Calm: standing still", Mean, 15, "s of calm", &Traits::holdShare},
        {HoldLength, "Length of holds, s", Mean, 5, "holds", &Traits::holdSeconds},
        {HoldCrouching, "Holds: crouched or prone", Mean, 10, "s of holding", &Traits::holdCrouchShare},
        {Sprinting, "Calm movement: sprinting", Mean, 10, "s of movement", &Traits::sprintShare},
        {Speed, "Speed when moving", Median, 5, "s of movement"},
        {TurnRate, "Turning, degrees a second", Median, 5, "s of turning"},
        {GazeAside, "View off course, degrees", Median, 5, "s of movement"},
        {LowStance, "Crouched or prone", Mean, 5, "s"},
        {Aiming, "Down the sights", Mean, 5, "s"},
        {Airborne, "In the air", Mean, 5, "s"},
        {ReachTime, "Flick: on target after, ms", Median, 10, "flicks"},
        {Overshoot, "Flick: overshoot, share", Mean, 10, "flicks"},
    }};
    return all;
}

float Gauge::edgeOf(float bin) {
    return std::pow(10.0F, bin / binsInDecade + lowestPower);
}

void Gauge::add(float value, float weight, bool marked) {
    const float bin = value > 0 ? (std::log10(value) - lowestPower) * binsInDecade : 0;
    bins_[static_cast<size_t>(std::clamp<float>(bin, 0, binCount - 1))] += weight;
    weight_ += weight;
    sum_ += double{value} * weight;
    if (marked) marked_ += weight;
}

void Gauge::add(const Gauge& other) {
    weight_ += other.weight_;
    sum_ += other.sum_;
    marked_ += other.marked_;
    for (size_t bin = 0; bin < bins_.size(); ++bin) bins_[bin] += other.bins_[bin];
}

float Gauge::quantile(float share) const {
    double left = weight_ * share;
    for (size_t bin = 0; bin < bins_.size(); ++bin) {
        if (bins_[bin] > 0 && left <= bins_[bin])
            return edgeOf(static_cast<float>(static_cast<double>(bin) + left / bins_[bin]));
        left -= bins_[bin];
    }
    return edgeOf(binCount);
}

std::optional<float> Gauge::figure(const MeasureFacts& facts) const {
    if (weight_ < facts.leastEvidence) return std::nullopt;
    switch (facts.statistic) {
    case Statistic::Mean: return static_cast<float>(sum_ / weight_);
    case Statistic::Median: return quantile(0.5F);
    case Statistic::Threshold: break;
    }
    // With next to none on one side, it could lie anywhere beyond the last.
    constexpr double fewestOnSide = 3;
    if (std::min(marked_, weight_ - marked_) < fewestOnSide) return std::nullopt;
    return quantile(static_cast<float>(marked_ / weight_));
}

std::optional<float> Tally::figure(Measure measure) const {
    return (*this)[measure].figure(measures()[static_cast<size_t>(measure)]);
}

void Tally::add(const Tally& other) {
    for (size_t index = 0; index < gauges.size(); ++index) gauges[index].add(other.gauges[index]);
}

bots::Profile profileOf(const Tally& tally) {
    bots::Profile profile;
    for (const MeasureFacts& facts : measures()) {
        const std::optional<float> figure = tally.figure(facts.measure);
        if (facts.trait != nullptr && figure) profile.set(facts.trait, *figure);
    }
    return profile;
}

}  // namespace oiw::learn
