#include "audio/voice.h"

#include <algorithm>
#include <cmath>

#include "base/log.h"
#include "base/text.h"

namespace oiw::audio {
namespace {

constexpr float wallSeconds = 0.12F;  // between looks, and of the blend to what was found
constexpr float gainBehindWalls = 0.6F;
constexpr float trebleBehindWalls = 0.03F;
constexpr float trebleInShock = 0.01F;
constexpr float halfTrebleDistance = 4000;  // air dulls what is far

float volumeOf(Group group, const Settings& settings) {
    return settings.volume * (group == Group::Music   ? settings.musicVolume
                              : group == Group::Voice ? settings.voiceVolume
                                                      : settings.effectsVolume);
}

// The share of its volume that a channel keeps in a shock.
float keptIn(const assets::ShellShock& shock, const formats::SoundChannel& channel) {
    for (const auto& [name, volume] : shock.channelVolumes) {
        if (base::equalsIgnoringCase(name, channel.name)) return std::clamp(volume, 0.0F, 1.0F);
    }
    return 1;
}

// A speaker map's level for a stereo sound. Retail's ambience has a second one for the rear.
void applySpeakerMap(const assets::SpeakerMap& map, Layout layout, Shaping& shaping) {
    constexpr int firstRearSpeaker = 4;
    const std::vector<assets::SpeakerLevels>& mix = map.mixes[channelsOf(layout) > 2 ? 3 : 2];
    if (mix.empty()) return;
    float front = 0;
    float rear = 0;
    for (const auto& [speaker, levels] : mix) {
        for (const float level : levels) {
            if (level > 0) (speaker >= firstRearSpeaker ? rear : front) += level * level;
        }
    }
    shaping.gain *= std::min(std::sqrt((front + rear) / 2), 1.0F);
    shaping.behind = rear > front;
}

}  // namespace

Voice::Voice(const Sound& played, const Take& chosen, size_t heardBy, bool isHeld, base::Random& random)
    : sound{played},
      take{&chosen},
      listener{heardBy},
      group{chosen.group},
      held{isHeld},
      volume_{random.between(chosen.variant.volume.x, chosen.variant.volume.y)},
      pitch_{random.between(chosen.variant.pitch.x, chosen.variant.pitch.y)},
      skipped_{held && chosen.variant.loopsFromAnywhere ? random.unit() : 0},
      wait_{played.delay + static_cast<float>(chosen.variant.startDelay) / 1000},
      fade_{held && played.repeats ? 0.0F : 1.0F},
      fadeRate_{1 / std::max(played.fadeSeconds, 0.001F)} {}

void Voice::release(float seconds) {
    fadeRate_ = std::min(fadeRate_, -1 / std::max(seconds, 0.001F));
}

float Voice::loudnessAt(Vec3 head) const {
    return volume_ * sound.volume * (isPlaced() ? take->falloff(glm::distance(head, *sound.origin)) : 1);
}

std::pair<int, float> Voice::rank() const {
    // Most sounds are loudest at their start.
    return {take->channel->priority, held ? loudness : loudness / (1 + 8 * age_)};
}

void Voice::open(const Conditions& conditions) {
    const bool loops = held && sound.repeats;
    if (take->loaded != nullptr) {
        source_ = std::make_unique<Source>(conditions.engine, *take->loaded, loops, skipped_);
        return;
    }
    if (!file_.valid()) {
        file_ = std::async(std::launch::async, [&files = conditions.files, &path = take->variant.file] {
            formats::SoundStream stream{files.read(path), path};
            if (stream.channels() > 2) base::fail("{}: only mono and stereo can be played", path);
            return stream;
        });
    }
    if (!conditions.waitsForFiles && file_.wait_for(std::chrono::seconds{0}) != std::future_status::ready)
        return;
    try {
        source_ = std::make_unique<Source>(conditions.engine, file_.get(), loops);
    } catch (const base::Error& error) {
        base::logWarning("{}", error.what());
        ended_ = true;
    }
}

void Voice::lookForWalls(const Listener& hearer, float seconds) {
    if (!isPlaced() || !hearer.walls) return;
    const bool first = !sinceWalls_;
    sinceWalls_ = sinceWalls_.value_or(wallSeconds) + seconds;
    if (*sinceWalls_ >= wallSeconds) {
        sinceWalls_ = 0;
        wallsFound_ = hearer.walls(hearer.head.origin, *sound.origin);
    }
    walls_ = first ? wallsFound_ : glm::mix(walls_, wallsFound_, std::min(seconds / wallSeconds, 1.0F));
}

Shaping Voice::shaping(const Listener& hearer, const Conditions& conditions) const {
    const assets::SoundVariant& variant = take->variant;
    Shaping shaping{.gain = loudness * fade_ * volumeOf(group, conditions.settings), .pitch = pitch_};
    if (variant.isSlave) shaping.gain *= glm::mix(1.0F, variant.slaveShare, conditions.ducking);
    if (isPlaced()) {
        shaping.place = hearer.head.axes.toLocal(*sound.origin - hearer.head.origin);
        shaping.gain *= glm::mix(1.0F, gainBehindWalls, walls_);
        shaping.treble =
            std::pow(trebleBehindWalls, walls_) / (1 + glm::length(*shaping.place) / halfTrebleDistance);
    } else if (variant.speakers) {
        applySpeakerMap(*variant.speakers, conditions.engine.layout(), shaping);
    }
    if (const float kept = hearer.shock != nullptr ? keptIn(*hearer.shock, *take->channel) : 1; kept < 1) {
        shaping.gain *= glm::mix(1.0F, kept, hearer.shockShare);
        shaping.treble *= std::pow(trebleInShock, hearer.shockShare);
    }
    if (take->channel->pauses) {
        shaping.paused = hearer.pace == 0;
        if (group == Group::Effects && hearer.pace > 0) shaping.pitch *= std::clamp(hearer.pace, 0.5F, 2.0F);
    }
    return shaping;
}

bool Voice::advance(const Listener& hearer, const Conditions& conditions) {
    // It is silent for a frame before it is stopped, which would otherwise click.
    if (isReleased() && (fade_ == 0 || !source_)) return false;
    if (ended_) return held;
    const float passed = conditions.seconds * (take->channel->pauses ? hearer.pace : 1);
    fade_ = std::clamp(fade_ + fadeRate_ * conditions.seconds, 0.0F, 1.0F);
    if (sound.emitter != noEmitter && sound.origin && !held) {
        const auto moved = std::ranges::find(hearer.moved, sound.emitter, &Whereabouts::emitter);
        if (moved != hearer.moved.end()) sound.origin = moved->origin;
    }
    loudness = loudnessAt(hearer.head.origin);
    if (wait_ > 0) {
        wait_ -= passed;
        return true;
    }
    age_ += passed;
    if (!source_) open(conditions);
    if (source_) {
        lookForWalls(hearer, conditions.seconds);
        ended_ = !source_->update(shaping(hearer, conditions));
    }
    if (ended_) source_.reset();
    return !ended_ || held;
}

}  // namespace oiw::audio
