// Turns aliases into samples. It chooses their variants, shares out the voices, and shapes each by distance,
// walls and shock. It knows no device: whoever has one, or a file to write, calls `render`.
#pragma once

#include <memory>
#include <span>

#include "audio/bank.h"
#include "audio/listener.h"
#include "audio/settings.h"

namespace oiw::audio {

class Mixer {
public:
    static constexpr size_t maxVoices = 64;

    // The settings must outlive it.
    explicit Mixer(const Settings& settings);
    Mixer(const Mixer&) = delete;
    Mixer& operator=(const Mixer&) = delete;
    ~Mixer();

    // Stops all that plays. It must be called before the library changes or dies; null is no library.
    void use(const assets::Library* library, SoundFiles files = {});

    // Until it is open, and after `close`, nothing is mixed, though captions show. Held sounds and music
    // start anew when it opens. With `exact`, frames wait for streamed files, so equal calls give equal
    // samples.
    void open(Layout layout, bool exact);
    void close();

    // For menus: these have no place. A missing alias is silent.
    void play(std::string_view alias);
    // Repeats until another is named. An empty name fades it out.
    void playMusic(std::string_view alias);

    // Once a frame, with real seconds. A sound that several listeners hear is played for the nearest.
    void advance(float seconds, std::span<const Listener> listeners = {});

    // Frame by frame, at outputRate. It may run on another thread, but only between `open` and `close`.
    void render(std::span<int16_t> values) const;

    // What is being said to that listener, or nothing.
    std::string_view caption(size_t listener = 0) const;
    size_t voiceCount() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace oiw::audio
