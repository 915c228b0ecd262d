// A library of test tones, a mixer that plays them into memory, and ways to measure what comes out.
#pragma once

#include <cmath>
#include <complex>
#include <map>

#include "assets/bundle.h"
#include "audio/mixer.h"
#include "formats/sound/sound.h"

namespace oiw::audio {

// The rows of the studio's channels.
enum : int { World, Flat, Weapon, Music, Few, Menu };

inline assets::Samples tones(std::initializer_list<double> hertz, double seconds, double peak = 0.25) {
    std::vector<int16_t> values(static_cast<size_t>(seconds * 48000));
    for (size_t index = 0; index < values.size(); ++index) {
        double sum = 0;
        for (const double each : hertz) sum += std::sin(2 * M_PI * each * static_cast<double>(index) / 48000);
        values[index] = static_cast<int16_t>(sum * peak * 32767);
    }
    return {48000, 1, base::Bulk{std::move(values)}};
}

struct Tape {
    // The amplitude of one frequency in one channel, where 1 is full scale.
    double level(double hertz, size_t channel = 0) const {
        std::complex<double> sum;
        const size_t frames = values.size() / channels;
        for (size_t frame = 0; frame < frames; ++frame)
            sum += std::polar(1.0, 2 * M_PI * hertz * static_cast<double>(frame) / 48000) *
                   (values[frame * channels + channel] / 32767.0);
        return 2 * std::abs(sum) / static_cast<double>(frames);
    }
    int peak() const {
        int most = 0;
        for (const int16_t value : values) most = std::max(most, std::abs(value));
        return most;
    }

    size_t channels = 2;
    std::vector<int16_t> values;
};

class Studio {
public:
    Studio() {
        constexpr std::string_view channels =
            "world,1,3d,unrestricted\nflat,1,2d,unrestricted\nweapon,5,3d\n"
            "music,8\nfew,1,3d,unrestricted,,2\nmenu,2,2d,unrestricted,nopause";
        bundle.rawFiles.push_back({"soundaliases/channels.def",
                                   base::Bytes{std::vector<uint8_t>{channels.begin(), channels.end()}}});
    }

    // Adds a variant to the alias of that name.
    void add(const std::string& alias, const assets::Samples& samples, assets::SoundVariant variant = {}) {
        variant.file = alias + std::to_string(bundle.loadedSounds.size() + files.size());
        const base::Bytes wav{formats::writeWav(samples)};
        if (variant.streamed) files[variant.file] = wav;
        if (!variant.streamed) bundle.loadedSounds.push_back(formats::readWav(wav, variant.file));
        if (bundle.sounds.empty() || bundle.sounds.back().name != alias) bundle.sounds.push_back({alias});
        bundle.sounds.back().variants.push_back(std::move(variant));
    }

    void open(Layout layout = Layout::Stereo) {
        library.add(bundle, {});
        mixer.use(&library, {[this](std::string_view path) { return files.contains(std::string{path}); },
                             [this](std::string_view path) { return files.at(std::string{path}); }});
        mixer.open(layout, true);
        channels_ = channelsOf(layout);
    }

    const assets::SoundAlias* operator[](std::string_view name) const {
        return library.find<assets::SoundAlias>(name);
    }

    // In frames of 10 ms. Begun sounds are told once.
    Tape run(double seconds) {
        Tape tape{channels_};
        for (int frame = 0; frame < std::lround(seconds * 100); ++frame) {
            mixer.advance(0.01F, listeners);
            for (Listener& each : listeners) each.begun.clear(), each.cut = false;
            tape.values.resize(tape.values.size() + 480 * channels_);
            mixer.render(std::span{tape.values}.last(480 * channels_));
        }
        return tape;
    }

    // A tenth of a second, once the sounds have settled.
    Tape listen() {
        run(0.3);
        return run(0.1);
    }

    Listener& listener() { return listeners.front(); }

    assets::Bundle bundle;
    std::map<std::string, base::Bytes> files;
    assets::Library library;
    Settings settings;
    std::vector<Listener> listeners{1};
    Mixer mixer{settings};

private:
    size_t channels_ = 2;
};

}  // namespace oiw::audio
