#include "audio/mixer.h"

#include <algorithm>

#include "audio/voice.h"

namespace oiw::audio {
namespace {

constexpr size_t menuListener = SIZE_MAX;
// Secondary aliases may name each other in a ring.
constexpr int deepestSecondary = 10;
constexpr float inaudible = 0.001F;
constexpr float cutSeconds = 0.03F;
constexpr float musicFadeSeconds = 0.8F;
constexpr float duckingSeconds = 0.5F;  // CoD4's snd_slaveFadeTime

// Whether another listener has the same sound, and a better claim to it.
bool isAnothers(std::span<const Listener> listeners, size_t asker, std::vector<Sound> Listener::*list,
                const Sound& sound) {
    const auto claim = [&](size_t index) {
        return std::pair{sound.origin ? glm::distance(listeners[index].head.origin, *sound.origin) : 0,
                         index};
    };
    for (size_t other = 0; other < listeners.size(); ++other) {
        if (other == asker || claim(asker) < claim(other)) continue;
        if (std::ranges::any_of(listeners[other].*list, [&](const Sound& theirs) {
                return theirs.alias == sound.alias && theirs.emitter == sound.emitter &&
                       theirs.origin == sound.origin;
            }))
            return true;
    }
    return false;
}

}  // namespace

struct Mixer::State {
    explicit State(const Settings& chosen) : settings{chosen} {}

    const Listener& listenerAt(size_t index) const {
        return index < listeners.size() ? listeners[index] : menus;
    }
    bool makeRoomFor(const Voice& newcomer);
    void showCaption(const std::string& text, const Sound& sound, size_t listener);
    Voice* admit(const Sound& sound, const Take& take, size_t listener, bool held);
    void begin(Sound sound, size_t listener);
    void hold(Sound sound, size_t listener);
    void takeSounds();
    void playVoices(float seconds);
    void stopAll();

    const Settings& settings;
    base::Random random;
    // Voices refer to both of these, and so come after them.
    std::optional<Bank> bank;
    std::optional<Engine> engine;
    std::vector<Voice> voices;
    bool exact = false;
    float ducking = 0;

    std::span<const Listener> listeners;  // during `advance`
    Listener menus;
    std::string music;
    struct Caption {
        std::string text;
        float seconds = 0;
    };
    std::vector<Caption> captions;  // one for each listener
    std::vector<std::pair<Sound, size_t>> chained;
};

bool Mixer::State::makeRoomFor(const Voice& newcomer) {
    if (voices.size() >= Engine::maxSources) return false;
    const formats::SoundChannel& channel = *newcomer.take->channel;
    size_t inAll = 0;
    int onChannel = 0;
    for (Voice& voice : voices) {
        const bool shares = voice.take->channel == &channel;
        if (shares && channel.isRestricted && !voice.held && !newcomer.held && !voice.isNew() &&
            voice.sound.emitter != noEmitter && voice.sound.emitter == newcomer.sound.emitter)
            voice.release(cutSeconds);
        inAll += voice.sounds() ? 1 : 0;
        onChannel += voice.sounds() && shares ? 1 : 0;
    }
    const bool channelIsFull = onChannel >= channel.maxVoices;
    if (!channelIsFull && inAll < maxVoices) return true;

    Voice* least = nullptr;
    for (Voice& voice : voices) {
        if (!voice.sounds() || (channelIsFull && voice.take->channel != &channel)) continue;
        if (least == nullptr || voice.rank() < least->rank()) least = &voice;
    }
    if (least == nullptr || least->rank() >= newcomer.rank()) return false;
    least->release(cutSeconds);
    return true;
}

// A line that several hear is played once, and written out for each of them.
void Mixer::State::showCaption(const std::string& text, const Sound& sound, size_t listener) {
    for (size_t index = 0; index < listeners.size(); ++index) {
        if (index == listener || listener == menuListener ||
            std::ranges::count(listeners[index].begun, sound.alias, &Sound::alias) > 0)
            captions[index] = {text, 1.8F + 0.04F * static_cast<float>(text.size())};
    }
}

Voice* Mixer::State::admit(const Sound& sound, const Take& take, size_t listener, bool held) {
    Voice voice{sound, take, listener, held, random};
    if (held && listener == menuListener) voice.group = Group::Music;
    voice.loudness = voice.loudnessAt(listenerAt(listener).head.origin);
    if (!(voice.loudness > inaudible)) return nullptr;
    if (!take.caption.empty() && !held) showCaption(take.caption, sound, listener);
    return engine && makeRoomFor(voice) ? &voices.emplace_back(std::move(voice)) : nullptr;
}

void Mixer::State::begin(Sound sound, size_t listener) {
    for (int depth = 0; sound.alias != nullptr && depth < deepestSecondary; ++depth) {
        const Take* take = bank->choose(*sound.alias, random);
        if (take == nullptr) return;
        admit(sound, *take, listener, false);
        sound.alias = take->secondary;
    }
}

void Mixer::State::hold(Sound sound, size_t listener) {
    for (int depth = 0; engine && sound.alias != nullptr && depth < deepestSecondary; ++depth) {
        const std::span<const Take> takes = bank->takesOf(*sound.alias);
        if (takes.empty()) return;
        const auto playing = std::ranges::find_if(voices, [&](const Voice& voice) {
            return voice.held && !voice.isReleased() && voice.sound.alias == sound.alias &&
                   voice.sound.emitter == sound.emitter;
        });
        if (playing == voices.end()) {
            admit(sound, *bank->choose(*sound.alias, random), listener, true);
        } else {
            playing->sound = sound;
            playing->listener = listener;
            // One that is out of reach gives up its voice, and starts again when it is back.
            playing->listed = playing->loudness > 0;
        }
        sound.alias = takes.front().secondary;
    }
}

void Mixer::State::takeSounds() {
    for (Voice& voice : voices) {
        voice.listed = false;
        const bool isOrphan = voice.listener != menuListener && voice.listener >= listeners.size();
        if (isOrphan || (listenerAt(voice.listener).cut && !voice.held && voice.group == Group::Effects))
            voice.release(cutSeconds);
    }
    for (const auto& [sound, listener] : chained) begin(sound, listener);
    chained.clear();
    for (const Sound& sound : menus.begun) begin(sound, menuListener);
    menus.begun.clear();
    if (!music.empty()) {
        hold({.alias = bank->library().find<assets::SoundAlias>(music), .fadeSeconds = musicFadeSeconds},
             menuListener);
    }
    for (size_t index = 0; index < listeners.size(); ++index) {
        for (const Sound& sound : listeners[index].begun) {
            if (!isAnothers(listeners, index, &Listener::begun, sound)) begin(sound, index);
        }
        for (const Sound& sound : listeners[index].held) {
            if (!isAnothers(listeners, index, &Listener::held, sound)) hold(sound, index);
        }
    }
}

void Mixer::State::playVoices(float seconds) {
    const bool mastered = std::ranges::any_of(
        voices, [](const Voice& voice) { return voice.take->variant.isMaster && voice.sounds(); });
    ducking = std::clamp(ducking + (mastered ? seconds : -seconds) / duckingSeconds, 0.0F, 1.0F);
    const Conditions conditions{settings, *engine, bank->files(), seconds, ducking, exact};
    for (auto voice = voices.begin(); voice != voices.end();) {
        if (voice->held && !voice->listed) voice->release(voice->sound.fadeSeconds);
        if (voice->advance(listenerAt(voice->listener), conditions)) {
            ++voice;
            continue;
        }
        if (!voice->isReleased() && voice->take->chain != nullptr) {
            chained.emplace_back(Sound{voice->take->chain, voice->sound.origin, voice->sound.emitter},
                                 voice->listener);
        }
        voice = voices.erase(voice);
    }
}

void Mixer::State::stopAll() {
    if (engine) engine->select();
    voices.clear();
    chained.clear();
}

Mixer::Mixer(const Settings& settings) : state_{std::make_unique<State>(settings)} {}

Mixer::~Mixer() {
    close();
}

void Mixer::use(const assets::Library* library, SoundFiles files) {
    State& state = *state_;
    state.stopAll();
    state.menus.begun.clear();
    state.captions.clear();
    if (state.engine) state.engine->forgetSounds();
    state.bank.reset();
    if (library != nullptr) state.bank.emplace(*library, std::move(files));
}

void Mixer::open(Layout layout, bool exact) {
    close();
    state_->engine.emplace(layout);
    state_->exact = exact;
}

void Mixer::close() {
    state_->stopAll();
    state_->engine.reset();
}

void Mixer::play(std::string_view alias) {
    if (state_->bank)
        state_->menus.begun.push_back({state_->bank->library().find<assets::SoundAlias>(alias)});
}

void Mixer::playMusic(std::string_view alias) {
    state_->music = alias;
}

void Mixer::advance(float seconds, std::span<const Listener> listeners) {
    State& state = *state_;
    if (!state.bank) return;
    if (state.engine) state.engine->select();
    state.captions.resize(listeners.size());
    for (State::Caption& caption : state.captions) caption.seconds -= seconds;
    state.listeners = listeners;
    state.takeSounds();
    if (state.engine) state.playVoices(seconds);
    state.listeners = {};
}

void Mixer::render(std::span<int16_t> values) const {
    OIW_ASSERT(state_->engine);
    state_->engine->render(values);
}

std::string_view Mixer::caption(size_t listener) const {
    if (!state_->settings.captions || listener >= state_->captions.size()) return {};
    const State::Caption& caption = state_->captions[listener];
    return caption.seconds > 0 ? caption.text : std::string_view{};
}

size_t Mixer::voiceCount() const {
    return std::ranges::count_if(state_->voices, &Voice::sounds);
}

}  // namespace oiw::audio
