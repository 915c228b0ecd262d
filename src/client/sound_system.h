// The game's one mixer, and where its samples go: to the speakers, or into a WAV file.
#pragma once

#include "base/files.h"
#include "client/speakers.h"
#include "install/content.h"

namespace oiw::client {

class SoundSystem {
public:
    // A headless one has no device, and mixes only while it records. The settings must outlive it.
    SoundSystem(const audio::Settings& settings, bool headless);

    // Lends the mixer the content's sounds, for as long as the loan lasts or until the next.
    class Loan {
    public:
        Loan(SoundSystem& system, const install::Content& content);
        Loan(const Loan&) = delete;
        Loan& operator=(const Loan&) = delete;
        ~Loan();

    private:
        SoundSystem& system_;
    };

    // `recordsound` and `playsound`.
    void addCommands(base::Console& console);

    // Once a frame. A recording grows by `seconds`, while speakers go by the real time.
    void advance(float seconds, std::span<const audio::Listener> listeners = {});
    // Writes the file, if there is one to write.
    void stopRecording();

    audio::Mixer& mixer() { return mixer_; }

private:
    struct Recording {
        base::Path file;
        uint32_t channels = 2;
        double seconds = 0;
        std::vector<int16_t> values;
    };

    void startRecording(const base::Path& file);

    const audio::Settings& settings_;
    bool headless_;
    audio::Mixer mixer_;
    const Loan* loan_ = nullptr;
    std::optional<Speakers> speakers_;
    std::optional<Recording> recording_;
    base::Stopwatch clock_;
    double lastFrame_ = 0;
};

}  // namespace oiw::client
