#include "pack/sounds/signal.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <numeric>

namespace oiw::pack {
namespace {

constexpr float fullTurn = 2 * std::numbers::pi_v<float>;
// Slow things, such as a filter's frequency, are worked out once in so many samples.
constexpr size_t controlStep = 16;

float gainAfter(float seconds, float fall) {
    return std::exp(-6.9078F * seconds / fall);
}

// Smooths a saw's drop over two samples, which would otherwise alias.
float sawAt(float phase, float step) {
    const float after = phase / step;
    const float before = (1 - phase) / step;
    return 2 * phase - 1 +
           (after < 1    ? (1 - after) * (1 - after)
            : before < 1 ? -(1 - before) * (1 - before)
                         : 0);
}

double energyOf(const Signal& signal) {
    return std::inner_product(signal.values.begin(), signal.values.end(), signal.values.begin(), 0.0);
}

// Numbers too small to hear are slow to compute with.
float flushed(float value) {
    return std::abs(value) < 1e-12F ? 0 : value;
}

}  // namespace

float Signal::peak() const {
    float most = 0;
    for (const float value : values) most = std::max(most, std::abs(value));
    return most;
}

float Glide::at(float time) const {
    return from * std::pow(to / from, std::min(time / seconds, 1.0F));
}

float Drift::at(float time) const {
    const float place = time * turnsASecond_;
    const auto knot = static_cast<uint64_t>(place);
    const auto level = [&](uint64_t index) { return base::Random{seed_ + index}.between(-1, 1); };
    return glm::mix(level(knot), level(knot + 1), glm::smoothstep(0.0F, 1.0F, glm::fract(place)));
}

void addNoise(Signal& signal, base::Random& random) {
    for (float& value : signal.values) value += random.between(-1, 1);
}

void addCrackle(Signal& signal, Glide clicksASecond, base::Random& random) {
    for (size_t index = 0; index < signal.values.size(); ++index) {
        // Most clicks are faint.
        const float strength = random.between(-1, 1);
        signal.values[index] += strength * strength * strength;
        const float gap = -std::log(1 - random.unit()) / clicksASecond.at(signal.timeOf(index));
        index += signal.indexAt(gap);
    }
}

void addTone(Signal& signal, Waveform wave, Glide hertz, float waver, base::Random& random) {
    const Drift drift{11, random};
    float phase = wave == Waveform::Saw ? random.unit() : 0;
    float step = 0;
    for (size_t index = 0; index < signal.values.size(); ++index) {
        if (index % controlStep == 0) {
            const float time = signal.timeOf(index);
            step = std::min(hertz.at(time) * (1 + waver * drift.at(time)) / signal.rate, 0.45F);
        }
        signal.values[index] += wave == Waveform::Saw ? sawAt(phase, step) : std::sin(fullTurn * phase);
        phase = glm::fract(phase + step);
    }
}

void addRing(Signal& signal, float seconds, std::span<const float> hertz, base::Random& random) {
    for (const float partial : hertz) {
        if (partial > 0.45F * signal.rate) continue;
        const float lowness = std::sqrt(hertz.front() / partial);
        const float keep = gainAfter(1 / signal.rate, seconds * lowness);
        const Vec2 turn = keep * Vec2{std::cos(fullTurn * partial / signal.rate),
                                      std::sin(fullTurn * partial / signal.rate)};
        Vec2 swing{lowness * random.between(0.6F, 1), 0};
        for (float& value : signal.values) {
            value += swing.y;
            swing = {flushed(swing.x * turn.x - swing.y * turn.y),
                     flushed(swing.x * turn.y + swing.y * turn.x)};
        }
    }
}

void addSignal(Signal& signal, const Signal& other, size_t start, float gain) {
    for (size_t index = 0; index < other.values.size() && start + index < signal.values.size(); ++index)
        signal.values[start + index] += other.values[index] * gain;
}

// A state-variable filter with trapezoidal integrators, which stays stable while its frequency moves.
void applyFilter(Signal& signal, Pass pass, Glide hertz, float sharpness) {
    const float damping = 1 / sharpness;
    float warped = 0;
    Vec2 memory{0};
    for (size_t index = 0; index < signal.values.size(); ++index) {
        if (index % controlStep == 0)
            warped = std::tan(fullTurn / 2 * std::min(hertz.at(signal.timeOf(index)) / signal.rate, 0.48F));
        float& value = signal.values[index];
        const float high =
            (value - (damping + warped) * memory.x - memory.y) / (1 + warped * (damping + warped));
        const float band = warped * high + memory.x;
        const float low = warped * band + memory.y;
        memory = {flushed(band + warped * high), flushed(low + warped * band)};
        value = pass == Pass::Low ? low : pass == Pass::High ? high : band * damping;
    }
}

void applyFormants(Signal& signal, std::span<const float> hertz) {
    const Signal dry = signal;
    std::ranges::fill(signal.values, 0.0F);
    for (const float middle : hertz) {
        Signal band = dry;
        applyFilter(band, Pass::Band, {middle, middle}, 6);
        addSignal(signal, band, 0, 1);
    }
}

void applyDecay(Signal& signal, float attack, float fall) {
    const size_t top = signal.indexAt(attack);
    const float keep = gainAfter(1 / signal.rate, fall);
    float gain = 1;
    for (size_t index = 0; index < signal.values.size(); ++index) {
        signal.values[index] *= index < top ? static_cast<float>(index) / static_cast<float>(top) : gain;
        if (index >= top) gain = flushed(gain * keep);
    }
}

void applyShape(Signal& signal, std::span<const Vec2> points) {
    size_t next = 0;
    for (size_t index = 0; index < signal.values.size(); ++index) {
        const float time = signal.timeOf(index);
        while (next < points.size() && points[next].x <= time) ++next;
        const Vec2 before = points[next == 0 ? 0 : next - 1];
        const Vec2 after = points[std::min(next, points.size() - 1)];
        signal.values[index] *= after.x > before.x
                                    ? glm::mix(before.y, after.y, (time - before.x) / (after.x - before.x))
                                    : before.y;
    }
}

void applyDrive(Signal& signal, float amount) {
    const float scale = amount / std::max(signal.peak(), 1e-9F);
    for (float& value : signal.values) value = std::tanh(value * scale) / std::tanh(amount);
}

void applyEcho(Signal& signal, float seconds, float gain) {
    const size_t delay = std::max<size_t>(signal.indexAt(seconds), 1);
    const float follow = 1 - std::exp(-fullTurn * 1500 / signal.rate);
    float dulled = 0;
    for (size_t index = delay; index < signal.values.size(); ++index) {
        dulled = flushed(dulled + (signal.values[index - delay] - dulled) * follow);
        signal.values[index] += dulled * gain;
    }
}

// Eight delay lines that feed each other through a Householder matrix.
void applyReverb(Signal& signal, float seconds, float gain, base::Random& random) {
    struct Line {
        std::vector<float> values;
        size_t place = 0;
        float keep = 0;
        float dulled = 0;
    };
    std::array<Line, 8> lines;
    float length = 0.017F;
    for (Line& line : lines) {
        length *= random.between(1.15F, 1.3F);
        line = {.values = std::vector<float>(signal.indexAt(length)), .keep = gainAfter(length, seconds)};
    }
    const float follow = 1 - std::exp(-fullTurn * 4000 / signal.rate);
    Signal wet = signal;
    for (float& value : wet.values) {
        float sum = 0;
        for (Line& line : lines) {
            line.dulled = flushed(line.dulled + (line.values[line.place] * line.keep - line.dulled) * follow);
            sum += line.dulled;
        }
        float input = value;
        value = lines[0].dulled - lines[2].dulled + lines[3].dulled + lines[5].dulled - lines[6].dulled;
        for (Line& line : lines) {
            line.values[line.place] = (input = -input) + line.dulled - sum / 4;
            if (++line.place == line.values.size()) line.place = 0;
        }
    }
    addSignal(signal, wet, 0,
              gain * static_cast<float>(std::sqrt(energyOf(signal) / (energyOf(wet) + 1e-9))));
}

}  // namespace oiw::pack
