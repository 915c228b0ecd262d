#include "audio/engine.h"

#define AL_ALEXT_PROTOTYPES
#include <algorithm>
#include <cstdlib>

#include <AL/al.h>
#include <AL/alc.h>
#include <AL/alext.h>
#include <AL/efx.h>

#include "base/log.h"
#include "formats/sound/sound.h"

namespace oiw::audio {
namespace {

// OpenAL would probe the system's sound servers, which we do not use through it. This is set before `main`,
// since the environment cannot be changed once there are threads. Ours for Windows knows of none.
#ifndef _WIN32
[[maybe_unused]] const int probingIsOff = setenv("ALSOFT_DRIVERS", "null", 1);
#endif

// The limiter aims at full scale, and may overshoot a little.
constexpr float ceiling = 0.84F;
// Within this many inches a sound spreads around the head, instead of flipping from ear to ear.
constexpr float sourceRadius = 12;
constexpr size_t pieceValues = 16384;
constexpr size_t piecesAhead = 12;

ALCint loopbackChannelsOf(Layout layout) {
    switch (layout) {
    case Layout::Quad: return ALC_QUAD_SOFT;
    case Layout::FiveOne: return ALC_5POINT1_SOFT;
    case Layout::SevenOne: return ALC_7POINT1_SOFT;
    default: return ALC_STEREO_SOFT;
    }
}

ALuint makeBuffer(const void* values, size_t count, uint32_t channels, uint32_t rate) {
    ALuint buffer = 0;
    alGenBuffers(1, &buffer);
    alBufferData(buffer, channels == 1 ? AL_FORMAT_MONO16 : AL_FORMAT_STEREO16, values,
                 static_cast<ALsizei>(count * sizeof(int16_t)), static_cast<ALsizei>(rate));
    return buffer;
}

ALint numberOf(ALuint source, ALenum what) {
    ALint value = 0;
    alGetSourcei(source, what, &value);
    return value;
}

}  // namespace

struct Engine::Handles {
    std::unique_ptr<ALCdevice, decltype(&alcCloseDevice)> device{alcLoopbackOpenDeviceSOFT(nullptr),
                                                                 alcCloseDevice};
    std::unique_ptr<ALCcontext, decltype(&alcDestroyContext)> context{nullptr, alcDestroyContext};
};

Engine::Engine(Layout layout) : layout_{layout}, handles_{std::make_unique<Handles>()} {
    // clang-format off
    const auto attributes = std::to_array<ALCint>({
        ALC_FREQUENCY, outputRate,
        ALC_FORMAT_CHANNELS_SOFT, loopbackChannelsOf(layout),
        ALC_FORMAT_TYPE_SOFT, ALC_FLOAT_SOFT,
        ALC_HRTF_SOFT, layout == Layout::Headphones ? ALC_TRUE : ALC_FALSE,
        ALC_OUTPUT_LIMITER_SOFT, ALC_TRUE,
        ALC_MONO_SOURCES, maxSources,
        ALC_MAX_AUXILIARY_SENDS, 0,
        0});
    // clang-format on
    if (handles_->device)
        handles_->context.reset(alcCreateContext(handles_->device.get(), attributes.data()));
    if (!handles_->context) base::fail("OpenAL cannot mix {} channels", channelsOf(layout));
    select();
    // Aliases have their own curves.
    alDistanceModel(AL_NONE);
    alGenFilters(1, &filter_);
    alFilteri(filter_, AL_FILTER_TYPE, AL_FILTER_LOWPASS);
}

Engine::~Engine() {
    forgetSounds();
    alDeleteFilters(1, &filter_);
    alcMakeContextCurrent(nullptr);
}

void Engine::select() const {
    alcMakeContextCurrent(handles_->context.get());
}

void Engine::render(std::span<int16_t> values) const {
    std::array<float, 24 * 128> mixed{};  // whole frames of each layout
    const size_t channels = channelsOf(layout_);
    while (values.size() >= channels) {
        const size_t frames = std::min(values.size(), mixed.size()) / channels;
        alcRenderSamplesSOFT(handles_->device.get(), mixed.data(), static_cast<ALCsizei>(frames));
        for (size_t index = 0; index < frames * channels; ++index)
            values[index] = static_cast<int16_t>(std::clamp(mixed[index] * ceiling, -1.0F, 1.0F) * 32767);
        values = values.subspan(frames * channels);
    }
}

void Engine::forgetSounds() {
    select();
    for (const auto& [sound, buffer] : buffers_) alDeleteBuffers(1, &buffer);
    buffers_.clear();
}

unsigned Engine::bufferOf(const assets::LoadedSound& sound) {
    const auto [found, isNew] = buffers_.try_emplace(&sound, 0);
    if (!isNew) return found->second;
    try {
        const assets::Samples samples = formats::decodeSamples(sound);
        if (samples.channels > 2) base::fail("{}: only mono and stereo can be played", sound.name);
        if (!samples.values.empty()) {
            found->second = makeBuffer(samples.values.bytes().data(), samples.values.size(), samples.channels,
                                       samples.rate);
        }
    } catch (const base::Error& error) {
        base::logWarning("{}", error.what());
    }
    return found->second;
}

Source::Source(Engine& engine, const assets::LoadedSound& sound, bool loops, float skipped)
    : engine_{engine} {
    const ALuint buffer = engine.bufferOf(sound);
    if (buffer == 0) return;
    alGenSources(1, &id_);
    alSourcei(id_, AL_BUFFER, static_cast<ALint>(buffer));
    alSourcei(id_, AL_LOOPING, loops ? AL_TRUE : AL_FALSE);
    if (skipped == 0) return;
    ALint bytes = 0;
    alGetBufferi(buffer, AL_SIZE, &bytes);
    alSourcei(id_, AL_BYTE_OFFSET, static_cast<ALint>(static_cast<float>(bytes) * skipped) / 4 * 4);
}

Source::Source(Engine& engine, formats::SoundStream stream, bool loops)
    : engine_{engine}, loops_{loops}, stream_{std::move(stream)} {
    alGenSources(1, &id_);
}

Source::~Source() {
    if (id_ != 0) alDeleteSources(1, &id_);
    if (!queued_.empty()) alDeleteBuffers(static_cast<ALsizei>(queued_.size()), queued_.data());
}

void Source::shape(const Shaping& shaping) const {
    alSourcef(id_, AL_GAIN, shaping.gain);
    alSourcef(id_, AL_PITCH, shaping.pitch);
    alFilterf(engine_.filter_, AL_LOWPASS_GAINHF, shaping.treble);
    alSourcei(id_, AL_DIRECT_FILTER, shaping.treble < 1 ? static_cast<ALint>(engine_.filter_) : 0);
    alSourcei(id_, AL_SOURCE_SPATIALIZE_SOFT, shaping.place ? AL_TRUE : AL_FALSE);
    alSourcei(id_, AL_DIRECT_CHANNELS_SOFT, shaping.place || shaping.behind ? AL_FALSE : AL_TRUE);
    if (shaping.place) {
        // OpenAL's listener looks along -z, with y up.
        alSource3f(id_, AL_POSITION, -shaping.place->y, shaping.place->z, -shaping.place->x);
        alSourcef(id_, AL_SOURCE_RADIUS, sourceRadius);
    } else if (shaping.behind) {
        constexpr std::array angles{2.1F, -2.1F};  // radians from ahead
        alSourcefv(id_, AL_STEREO_ANGLES, angles.data());
    }
}

bool Source::queueNextPiece() {
    std::array<int16_t, pieceValues> values{};
    size_t count = stream_->read(values);
    while (loops_ && count < values.size()) {
        stream_->rewind();
        const size_t more = stream_->read(std::span{values}.subspan(count));
        if (more == 0) break;
        count += more;
    }
    if (count == 0) return false;
    queued_.push_back(makeBuffer(values.data(), count, stream_->channels(), stream_->rate()));
    alSourceQueueBuffers(id_, 1, &queued_.back());
    return true;
}

// Decodes at most two pieces a frame. Returns whether anything is left to play.
bool Source::refill() {
    if (const ALint played = numberOf(id_, AL_BUFFERS_PROCESSED); played > 0) {
        alSourceUnqueueBuffers(id_, played, queued_.data());
        alDeleteBuffers(played, queued_.data());
        queued_.erase(queued_.begin(), queued_.begin() + played);
    }
    for (int piece = 0; piece < 2 && queued_.size() < piecesAhead && queueNextPiece(); ++piece) {
    }
    return !queued_.empty();
}

bool Source::update(const Shaping& shaping) {
    if (id_ == 0) return false;
    // A stream that has run dry is stopped too, and starts again with its new pieces.
    const ALint state = numberOf(id_, AL_SOURCE_STATE);
    if (stream_ ? !refill() : state == AL_STOPPED) return false;
    shape(shaping);
    if (shaping.paused && state == AL_PLAYING) alSourcePause(id_);
    if (!shaping.paused && state != AL_PLAYING) alSourcePlay(id_);
    return true;
}

}  // namespace oiw::audio
