// One take of an alias, from its start to its end.
#pragma once

#include <future>

#include "audio/bank.h"
#include "audio/engine.h"
#include "audio/listener.h"

namespace oiw::audio {

// What all voices of a frame are played under.
struct Conditions {
    const Settings& settings;
    Engine& engine;
    const SoundFiles& files;
    float seconds = 0;
    float ducking = 0;  // from 0 to 1, as a master takes over
    bool waitsForFiles = false;
};

class Voice {
public:
    Voice(const Sound& played, const Take& chosen, size_t heardBy, bool isHeld, base::Random& random);

    // Returns false once it is over. A held one is over only when it is let go.
    bool advance(const Listener& hearer, const Conditions& conditions);
    // Fades it out.
    void release(float seconds);

    // Its volume at that head, before the player's settings.
    float loudnessAt(Vec3 head) const;
    // Where voices are short, the least goes.
    std::pair<int, float> rank() const;
    bool isReleased() const { return fadeRate_ < 0; }
    bool sounds() const { return !isReleased() && !ended_; }
    bool isNew() const { return age_ == 0; }

    Sound sound;
    const Take* take;
    size_t listener;
    Group group;
    bool held;
    bool listed = true;  // a held one, in this frame
    float loudness = 0;  // as last heard

private:
    bool isPlaced() const { return sound.origin && take->channel->isPlaced; }
    void open(const Conditions& conditions);
    void lookForWalls(const Listener& hearer, float seconds);
    Shaping shaping(const Listener& hearer, const Conditions& conditions) const;

    float volume_;
    float pitch_;
    float skipped_;
    float wait_;
    float age_ = 0;
    float fade_;
    float fadeRate_;  // a second
    bool ended_ = false;

    float walls_ = 0;
    float wallsFound_ = 0;
    std::optional<float> sinceWalls_;

    std::future<formats::SoundStream> file_;
    std::unique_ptr<Source> source_;
};

}  // namespace oiw::audio
