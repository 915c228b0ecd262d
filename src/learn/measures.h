// What is measured of a player, and the running totals from which each figure comes.
#pragma once

#include <array>
#include <optional>
#include <span>

#include "bots/profile.h"

namespace oiw::learn {

enum class Measure : uint8_t {
    Reaction,
    FlickTime,
    FlickError,
    AimError,
    ClickRate,
    HipRange,
    HipRangeMoving,
    FightRange,
    Strafing,
    Crouching,
    Jumping,
    Pushing,
    Stillness,
    HoldLength,
    HoldCrouching,
    Sprinting,
    // No trait stands for these.
    Speed,
    TurnRate,
    GazeAside,
    LowStance,
    Aiming,
    Airborne,
    ReachTime,
    Overshoot,
};
inline constexpr size_t measureCount = 24;

enum class Statistic : uint8_t {
    Mean,
    Median,
    Threshold,  // the value below which as many fall as were marked
};

struct MeasureFacts {
    Measure measure;
    std::string_view title;
    Statistic statistic;
    float leastEvidence;  // in `unit`s
    std::string_view unit;
    float bots::Traits::*trait = nullptr;
};

std::span<const MeasureFacts, measureCount> measures();

// Values of zero or more, on a logarithmic scale.
class Gauge {
public:
    static constexpr int binsInDecade = 20;
    static constexpr int lowestPower = -2;
    static constexpr int binCount = 6 * binsInDecade;
    static float edgeOf(float bin);

    void add(float value, float weight = 1, bool marked = false);
    void add(const Gauge& other);

    float evidence() const { return static_cast<float>(weight_); }
    float quantile(float share) const;
    std::optional<float> figure(const MeasureFacts& facts) const;  // nothing on too little evidence
    const std::array<double, binCount>& bins() const { return bins_; }

private:
    double weight_ = 0;
    double sum_ = 0;
    double marked_ = 0;
    std::array<double, binCount> bins_{};
};

struct Tally {
    std::array<Gauge, measureCount> gauges;

    Gauge& operator[](Measure measure) { return gauges[static_cast<size_t>(measure)]; }
    const Gauge& operator[](Measure measure) const { return gauges[static_cast<size_t>(measure)]; }
    std::optional<float> figure(Measure measure) const;
    void add(const Tally& other);
};

// Each trait for which there is evidence enough.
bots::Profile profileOf(const Tally& tally);

}  // namespace oiw::learn
