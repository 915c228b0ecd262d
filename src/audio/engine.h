// All that touches OpenAL. It always mixes into memory, so a speaker, a WAV file and a test get the same
// samples, and no voice is lost with a device.
#pragma once

#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

#include "audio/settings.h"
#include "formats/sound/stream.h"

namespace oiw::audio {

// How a source is to sound just now.
struct Shaping {
    float gain = 1;
    float treble = 1;  // the gain of high frequencies, on top of that
    float pitch = 1;
    std::optional<Vec3> place;  // forward, left and up from the head, in inches
    bool behind = false;        // an unplaced stereo sound belongs in the rear speakers
    bool paused = false;
};

class Engine {
public:
    static constexpr size_t maxSources = 192;

    // Throws if OpenAL cannot mix for that layout.
    explicit Engine(Layout layout);
    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;
    ~Engine();

    Layout layout() const { return layout_; }
    // OpenAL has one current engine in a process. Sources may be touched only while it is theirs.
    void select() const;
    // Safe on another thread than the rest. Never reaches full scale.
    void render(std::span<int16_t> values) const;
    // Only while no source plays one.
    void forgetSounds();

private:
    friend class Source;

    // 0, and a log line, for one that cannot be played.
    unsigned bufferOf(const assets::LoadedSound& sound);

    Layout layout_;
    struct Handles;
    std::unique_ptr<Handles> handles_;
    unsigned filter_ = 0;
    std::unordered_map<const assets::LoadedSound*, unsigned> buffers_;
};

// One sound being played. It starts at the first `update`.
class Source {
public:
    // `skipped` is the share of it before the place where it starts.
    Source(Engine& engine, const assets::LoadedSound& sound, bool loops, float skipped);
    Source(Engine& engine, formats::SoundStream stream, bool loops);
    Source(const Source&) = delete;
    Source& operator=(const Source&) = delete;
    ~Source();

    // Returns false once it has ended.
    bool update(const Shaping& shaping);

private:
    void shape(const Shaping& shaping) const;
    bool queueNextPiece();
    bool refill();

    Engine& engine_;
    unsigned id_ = 0;
    bool loops_ = false;
    std::optional<formats::SoundStream> stream_;
    std::vector<unsigned> queued_;  // oldest first
};

}  // namespace oiw::audio
