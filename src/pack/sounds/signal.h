// One channel of sound being made, and the generators and filters that work on it in place.
#pragma once

#include <span>
#include <vector>

#include "base/math.h"
#include "base/random.h"

namespace oiw::pack {

struct Signal {
    Signal(float samplesASecond, float seconds) : rate{samplesASecond}, values(indexAt(seconds)) {}

    size_t indexAt(float seconds) const { return static_cast<size_t>(seconds * rate); }
    float timeOf(size_t index) const { return static_cast<float>(index) / rate; }
    float peak() const;

    float rate;
    std::vector<float> values;
};

// A frequency that slides by equal ratios, and then stays.
struct Glide {
    float at(float time) const;

    float from = 440;
    float to = 440;
    float seconds = 1;
};

// A smooth random curve between -1 and 1.
class Drift {
public:
    Drift(float turnsASecond, base::Random& random) : turnsASecond_{turnsASecond}, seed_{random.next()} {}

    float at(float time) const;

private:
    float turnsASecond_;
    uint64_t seed_;
};

enum class Waveform : uint8_t { Sine, Saw };
enum class Pass : uint8_t { Low, High, Band };

// These add to what is there.
void addNoise(Signal& signal, base::Random& random);
void addCrackle(Signal& signal, Glide clicksASecond, base::Random& random);
// Its pitch strays by up to the share `waver`.
void addTone(Signal& signal, Waveform wave, Glide hertz, float waver, base::Random& random);
// Something struck. The first partial falls by 60 dB in `seconds`, and higher ones sooner.
void addRing(Signal& signal, float seconds, std::span<const float> hertz, base::Random& random);
void addSignal(Signal& signal, const Signal& other, size_t start, float gain);

void applyFilter(Signal& signal, Pass pass, Glide hertz, float sharpness);
// Keeps only the bands around these frequencies, as a mouth does.
void applyFormants(Signal& signal, std::span<const float> hertz);
// Rises for `attack` seconds, and then falls by 60 dB in each `fall`.
void applyDecay(Signal& signal, float attack, float fall);
// Straight lines between points of time and level.
void applyShape(Signal& signal, std::span<const Vec2> points);
// Rounds the peaks off, the more so the greater `amount` is.
void applyDrive(Signal& signal, float amount);
// Each repeat is duller than the last.
void applyEcho(Signal& signal, float seconds, float gain);
// The reverberation has `gain` times the sound's own strength, and falls by 60 dB in `seconds`.
void applyReverb(Signal& signal, float seconds, float gain, base::Random& random);

}  // namespace oiw::pack
