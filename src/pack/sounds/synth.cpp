#include "pack/sounds/synth.h"

#include <algorithm>
#include <cmath>

#include "pack/sounds/speech.h"

namespace oiw::pack {
namespace {

constexpr float longestSound = 120;
constexpr float highestHertz = 24000;
// MP3 overshoots a shot's crack by about a quarter.
constexpr float loudestSample = 0.72F;
constexpr std::array<std::string_view, 6> formKeywords{"rate", "kilobits", "takes",
                                                       "loop", "stereo",   "streamed"};

float numberWithin(const Statement& step, size_t index, float low, float high) {
    const float value = step.number(index);
    if (value < low || value > high)
        step.fail(fmt::format("'{}' takes {} to {} here, not {}", step.keyword, low, high, value));
    return value;
}

float secondsIn(const Statement& step, size_t index, float least = 0.0001F) {
    return numberWithin(step, index, least, longestSound);
}

float decibelsIn(const Statement& step, size_t index) {
    return std::pow(10.0F, numberWithin(step, index, -90, 20) / 20);
}

void fadeOut(Signal& signal, float seconds) {
    const float end = signal.timeOf(signal.values.size());
    applyShape(signal, std::array{Vec2{end - seconds, 1}, Vec2{end, 0}});
}

// What a step takes from the blocks around it.
struct Placing {
    float delay = 0;  // of layers
    float pitch = 1;  // scales every frequency
    float waver = 0;
};

class Synthesiser {
public:
    Synthesiser(uint64_t seed, int64_t budget) : random_{seed}, budget_{budget} {}

    void run(const Statement& block, Signal& signal, Placing placing, bool isWhole = false) {
        for (const Statement& step : block.children) {
            if (isWhole && std::ranges::count(formKeywords, step.keyword) > 0) continue;
            if (arrange(step, signal, placing)) continue;
            charge(step, signal.values.size() * std::max<size_t>(step.arguments.size(), 1));
            if (!generate(step, signal, placing) && !alter(step, signal, placing))
                step.fail(fmt::format("a sound has no '{}'", step.keyword));
        }
    }

private:
    void charge(const Statement& step, size_t samples) {
        if ((budget_ -= static_cast<int64_t>(samples) + 1000) < 0) step.fail("this sound is too much work");
    }

    // HERTZ [END [SECONDS]], from the argument `first` on.
    static Glide glideIn(const Statement& step, size_t first, const Signal& signal, float pitch) {
        const size_t count = step.arguments.size();
        if (count > first + 3) step.expectArguments(first + 3);
        const auto hertz = [&](size_t index) {
            return numberWithin(step, index, 0.1F, highestHertz) * pitch;
        };
        return {hertz(first), hertz(count > first + 1 ? first + 1 : first),
                count > first + 2 ? secondsIn(step, first + 2) : signal.timeOf(signal.values.size() + 1)};
    }

    static std::vector<float> frequenciesIn(const Statement& step, size_t first, float pitch) {
        std::vector<float> hertz;
        for (size_t index = first; index == first || index < step.arguments.size(); ++index)
            hertz.push_back(numberWithin(step, index, 1, highestHertz) * pitch);
        return hertz;
    }

    bool arrange(const Statement& step, Signal& signal, Placing& placing) {
        charge(step, 0);
        if (step.keyword == "layer") {
            step.expectArguments(3);
            Signal layer{signal.rate, secondsIn(step, 1)};
            charge(step, layer.values.size());
            run(step, layer, {.pitch = placing.pitch, .waver = placing.waver});
            fadeOut(layer, std::min(step.number(1) / 4, 0.02F));
            addSignal(signal, layer, signal.indexAt(placing.delay + secondsIn(step, 0, 0)),
                      decibelsIn(step, 2) / std::max(layer.peak(), 1e-9F));
        } else if (step.keyword == "repeat") {
            step.expectArguments(3);
            const float stray = numberWithin(step, 2, 0, 1);
            for (int count = 0; count < step.integer(0, 1, 1000); ++count) {
                Placing each = placing;
                each.delay += secondsIn(step, 1) * (static_cast<float>(count) + stray * random_.unit());
                each.pitch *= 1 + stray * random_.between(-0.25F, 0.25F);
                charge(step, 0);
                run(step, signal, each);
            }
        } else if (step.keyword == "notes") {
            for (size_t index = 2; index == 2 || index < step.arguments.size(); ++index) {
                if (step.word(index) == ".") continue;
                Placing each = placing;
                each.delay += secondsIn(step, 0, 0) + secondsIn(step, 1, 0) * static_cast<float>(index - 2);
                each.pitch = std::clamp(each.pitch * std::exp2(numberWithin(step, index, -48, 48) / 12),
                                        0.01F, 100.0F);
                charge(step, 0);
                run(step, signal, each);
            }
        } else if (step.keyword == "waver") {
            placing.waver = numberWithin(step, 0, 0, 0.5F);
        } else {
            return false;
        }
        return true;
    }

    void say(const Statement& step, Signal& signal) {
        step.expectArguments(4);
        const std::string& words = step.word(3);
        if (step.word(0) != "american" && step.word(0) != "scottish")
            step.fail("the speakers are american and scottish");
        if (words.size() > 200 ||
            !std::ranges::all_of(words, [](char letter) { return letter >= ' ' && letter <= '~'; }))
            step.fail("a speaker can say up to 200 ASCII letters");
        charge(step, 100'000 * (words.size() + 10));
        addSpeech(signal, step.word(0) == "american" ? Speaker::American : Speaker::Scottish, words,
                  numberWithin(step, 1, 0.5F, 2), numberWithin(step, 2, 60, 300));
    }

    bool generate(const Statement& step, Signal& signal, const Placing& placing) {
        const std::string& keyword = step.keyword;
        if (keyword == "noise") {
            addNoise(signal, random_);
        } else if (keyword == "crackle") {
            addCrackle(signal, glideIn(step, 0, signal, 1), random_);
        } else if (keyword == "sine" || keyword == "saw") {
            addTone(signal, keyword == "saw" ? Waveform::Saw : Waveform::Sine,
                    glideIn(step, 0, signal, placing.pitch), placing.waver, random_);
        } else if (keyword == "ring") {
            addRing(signal, secondsIn(step, 0), frequenciesIn(step, 1, placing.pitch), random_);
        } else if (keyword == "say") {
            say(step, signal);
        } else {
            return false;
        }
        return true;
    }

    bool alter(const Statement& step, Signal& signal, const Placing& placing) {
        const std::string& keyword = step.keyword;
        if (keyword == "lowpass" || keyword == "highpass") {
            applyFilter(signal, keyword == "lowpass" ? Pass::Low : Pass::High,
                        glideIn(step, 0, signal, placing.pitch), 0.7071F);
        } else if (keyword == "band") {
            applyFilter(signal, Pass::Band, glideIn(step, 1, signal, placing.pitch),
                        numberWithin(step, 0, 0.1F, 100));
        } else if (keyword == "formants") {
            applyFormants(signal, frequenciesIn(step, 0, placing.pitch));
        } else if (keyword == "decay") {
            applyDecay(signal, secondsIn(step, 0, 0), secondsIn(step, 1));
        } else if (keyword == "shape") {
            std::vector<Vec2> points;
            for (size_t index = 0; index == 0 || index < step.arguments.size(); index += 2)
                points.emplace_back(secondsIn(step, index, 0), numberWithin(step, index + 1, 0, 1));
            applyShape(signal, points);
        } else if (keyword == "wander") {
            const Drift drift{numberWithin(step, 0, 0.01F, 1000), random_};
            const float depth = numberWithin(step, 1, 0, 1);
            for (size_t index = 0; index < signal.values.size(); ++index)
                signal.values[index] *= 1 + depth * (drift.at(signal.timeOf(index)) - 1) / 2;
        } else if (keyword == "drive") {
            applyDrive(signal, numberWithin(step, 0, 0.1F, 100));
        } else if (keyword == "echo") {
            applyEcho(signal, secondsIn(step, 0), std::min(decibelsIn(step, 1), 0.9F));
        } else if (keyword == "reverb") {
            applyReverb(signal, secondsIn(step, 0), decibelsIn(step, 1), random_);
        } else {
            return false;
        }
        return true;
    }

    base::Random random_;
    int64_t budget_;
};

// Lays what runs past a loop's length over its start, at equal power.
void closeLoop(Signal& signal, float seconds) {
    const size_t length = signal.indexAt(seconds);
    const size_t overlap = signal.values.size() - length;
    for (size_t index = 0; index < overlap; ++index) {
        const float share = static_cast<float>(index) / static_cast<float>(overlap);
        signal.values[index] =
            signal.values[index] * std::sqrt(share) + signal.values[length + index] * std::sqrt(1 - share);
    }
    signal.values.resize(length);
}

}  // namespace

SoundForm::SoundForm(const Statement& source)
    : seconds{secondsIn(source, 1, 0.01F)},
      stereo{source.find("stereo") != nullptr},
      streamed{source.find("streamed") != nullptr} {
    source.expectArguments(2);
    if (const Statement* given = source.find("rate")) {
        rate = given->integer(0, 8000, 48000);
        if (std::ranges::count(std::array{8000, 11025, 16000, 22050, 24000, 32000, 44100, 48000}, rate) == 0)
            given->fail(fmt::format("MP3 has no rate of {}", rate));
    }
    if (const Statement* given = source.find("kilobits")) kilobits = given->integer(0, 8, 160);
    if (const Statement* given = source.find("takes")) takes = given->integer(0, 1, 16);
    if (const Statement* given = source.find("loop")) overlap = numberWithin(*given, 0, 0.001F, seconds / 2);
}

assets::Samples synthesise(const Statement& source, int take, int64_t budget) {
    const SoundForm form{source};
    base::Random seeds{static_cast<uint64_t>(take)};
    for (const char letter : source.word(0)) seeds.state = seeds.next() + static_cast<uint8_t>(letter);
    const Placing placing{.pitch = take == 0 ? 1 : seeds.between(0.93F, 1.07F)};

    std::vector<Signal> channels(form.stereo ? 2 : 1,
                                 {static_cast<float>(form.rate), form.seconds + form.overlap});
    float peak = 0;
    for (Signal& channel : channels) {
        Synthesiser{seeds.next(), budget}.run(source, channel, placing, true);
        applyFilter(channel, Pass::High, {22, 22}, 0.7071F);
        form.overlap > 0 ? closeLoop(channel, form.seconds)
                         : fadeOut(channel, std::min(form.seconds / 5, 1.0F));
        peak = std::max(peak, channel.peak());
        if (!std::ranges::all_of(channel.values, [](float value) { return std::isfinite(value); }))
            source.fail("this sound grows without bound");
    }
    if (peak < 1e-9F) source.fail("this sound is silent");

    std::vector<int16_t> values;
    size_t heard = 0;
    for (size_t index = 0; index < channels[0].values.size(); ++index) {
        for (const Signal& channel : channels)
            values.push_back(
                static_cast<int16_t>(std::lround(channel.values[index] / peak * loudestSample * 32767)));
        constexpr int faintest = 24;
        if (form.overlap > 0 || index == 0 || std::abs(values.back()) > faintest) heard = values.size();
    }
    values.resize(heard);
    return {static_cast<uint32_t>(form.rate), static_cast<uint32_t>(channels.size()),
            base::Bulk{std::move(values)}};
}

}  // namespace oiw::pack
