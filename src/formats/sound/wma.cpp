// FFmpeg's headers are not needed. All is set through options by name, and of its structs only the first
// members of three are touched, which are the same in libavcodec 58 to 63.
#include "formats/sound/wma.h"

#include <algorithm>
#include <cmath>
#include <cstring>

#ifdef __linux__
#include <dlfcn.h>
#endif

#include "formats/sound/sound.h"

namespace oiw::formats {
namespace {

struct AvContext;
struct AvParameters {
    int mediaType;
    int codecId;
    uint32_t tag;
    uint8_t* setup;
    int setupSize;
};
struct AvPacket {
    void* buffer;
    std::array<int64_t, 2> times;
    uint8_t* data;
};
struct AvFrame {
    std::array<const float*, 8> planes;
    std::array<int, 8> lineSizes;
    void* allPlanes;
    std::array<int, 2> pictureSize;
    int frameCount;
    int format;
};

constexpr int avAudio = 1;
constexpr int avWma2 = 0x15008;
constexpr int avPlanarFloats = 8;
constexpr size_t avPadding = 64;

void* openAvcodec() {
#ifdef __linux__
    for (int version = 63; version >= 58; --version) {
        if (void* library = dlopen(fmt::format("libavcodec.so.{}", version).c_str(), RTLD_LAZY))
            return library;
    }
#endif
    return nullptr;
}

class Avcodec {
    void* library_ = openAvcodec();
    bool isComplete_ = library_ != nullptr;

    template <typename Function>
    Function* find([[maybe_unused]] const char* name) {
        void* found = nullptr;
#ifdef __linux__
        if (library_ != nullptr) found = dlsym(library_, name);
#endif
        isComplete_ = isComplete_ && found != nullptr;
        return reinterpret_cast<Function*>(found);
    }

public:
    // Null without the library, or without its decoder.
    static const Avcodec* get() {
        static const Avcodec loaded;
        return loaded.isComplete_ && loaded.findDecoder(avWma2) != nullptr ? &loaded : nullptr;
    }

    template <typename Function>
    using Entry = Function* const;
    Entry<const void*(int)> findDecoder = find<const void*(int)>("avcodec_find_decoder");
    Entry<void*(size_t)> allocate = find<void*(size_t)>("av_mallocz");
    Entry<AvParameters*()> newParameters = find<AvParameters*()>("avcodec_parameters_alloc");
    Entry<void(AvParameters**)> freeParameters = find<void(AvParameters**)>("avcodec_parameters_free");
    Entry<AvContext*(const void*)> newContext = find<AvContext*(const void*)>("avcodec_alloc_context3");
    Entry<void(AvContext**)> freeContext = find<void(AvContext**)>("avcodec_free_context");
    Entry<int(AvContext*, const AvParameters*)> apply =
        find<int(AvContext*, const AvParameters*)>("avcodec_parameters_to_context");
    Entry<int(AvContext*, const char*, const char*, int)> setOption =
        find<int(AvContext*, const char*, const char*, int)>("av_opt_set");
    Entry<int(AvContext*, const void*, void*)> open =
        find<int(AvContext*, const void*, void*)>("avcodec_open2");
    Entry<AvPacket*()> newPacket = find<AvPacket*()>("av_packet_alloc");
    Entry<int(AvPacket*, int)> sizePacket = find<int(AvPacket*, int)>("av_new_packet");
    Entry<void(AvPacket**)> freePacket = find<void(AvPacket**)>("av_packet_free");
    Entry<AvFrame*()> newFrame = find<AvFrame*()>("av_frame_alloc");
    Entry<void(AvFrame**)> freeFrame = find<void(AvFrame**)>("av_frame_free");
    Entry<int(AvContext*, const AvPacket*)> send =
        find<int(AvContext*, const AvPacket*)>("avcodec_send_packet");
    Entry<int(AvContext*, AvFrame*)> receive = find<int(AvContext*, AvFrame*)>("avcodec_receive_frame");
};

template <typename Object>
auto ownAvObject(Object* object, void (*release)(Object**)) {
    if (object == nullptr) throw std::bad_alloc{};
    const auto deleter = [release](Object* owned) { release(&owned); };
    return std::unique_ptr<Object, decltype(deleter)>{object, deleter};
}

// The decoder derives its tables from the bit rate, which xWMA headers misstate and Black Ops leaves out. A
// packet has room for eight frames of the transform.
uint32_t wmaBitRate(const assets::LoadedSound& sound) {
    const double transformSize = sound.rate <= 16000 ? 512 : sound.rate <= 22050 ? 1024 : 2048;
    return static_cast<uint32_t>(std::lround(sound.blockSize / transformSize * sound.rate / 1000)) * 1000;
}

bool openWmaDecoder(const Avcodec& av, AvContext* context, const assets::LoadedSound& sound) {
    // xWMA leaves out the codec's setup, since all five of its switches are always on.
    constexpr std::array<uint8_t, 6> setup{0, 0, 0, 0, 0x1F, 0};
    const auto parameters = ownAvObject(av.newParameters(), av.freeParameters);
    parameters->mediaType = avAudio;
    parameters->codecId = avWma2;
    parameters->setup = static_cast<uint8_t*>(av.allocate(setup.size() + avPadding));
    if (parameters->setup == nullptr) throw std::bad_alloc{};
    parameters->setupSize = static_cast<int>(setup.size());
    std::memcpy(parameters->setup, setup.data(), setup.size());

    const auto set = [&](const char* option, uint32_t value) {
        return av.setOption(context, option, std::to_string(value).c_str(), 0) >= 0;
    };
    const auto setChannels = [&] {
        return av.setOption(context, "ch_layout", sound.channels == 1 ? "mono" : "stereo", 0) >= 0 ||
               set("ac", sound.channels);
    };
    constexpr uint32_t silence = 64;  // added to the level of each message
    return av.apply(context, parameters.get()) >= 0 && set("log_level_offset", silence) && setChannels() &&
           set("ar", sound.rate) && set("b", wmaBitRate(sound)) && set("block_align", sound.blockSize) &&
           av.open(context, av.findDecoder(avWma2), nullptr) >= 0;
}

void appendWmaFrame(const AvFrame& frame, const assets::LoadedSound& sound, std::vector<int16_t>& values) {
    if (frame.format != avPlanarFloats) base::fail("{}: FFmpeg's decoder gives no floats", sound.name);
    if (values.size() * sizeof(int16_t) > maxSoundBytes)
        base::fail("{}: too long: over {} bytes", sound.name, maxSoundBytes);
    for (int index = 0; index < frame.frameCount; ++index) {
        for (uint32_t channel = 0; channel < sound.channels; ++channel) {
            const float value = frame.planes[channel][index];
            values.push_back(static_cast<int16_t>(
                std::isnan(value) ? 0 : std::lround(std::clamp(value, -1.0F, 1.0F) * 32767)));
        }
    }
}

}  // namespace

bool canDecodeWma() {
    return Avcodec::get() != nullptr;
}

assets::Samples decodeWma(const assets::LoadedSound& sound) {
    if (sound.channels == 0 || sound.channels > 2 || sound.rate == 0 || sound.rate > 48000 ||
        sound.blockSize == 0 || sound.blockSize > UINT16_MAX) {
        base::fail("{}: xWMA cannot have {} channels at {} Hz in packets of {} bytes", sound.name,
                   sound.channels, sound.rate, sound.blockSize);
    }
    const Avcodec* av = Avcodec::get();
    if (av == nullptr) base::fail("{}: xWMA needs FFmpeg's libavcodec, which was not found", sound.name);
    const auto context = ownAvObject(av->newContext(av->findDecoder(avWma2)), av->freeContext);
    if (!openWmaDecoder(*av, context.get(), sound)) base::fail("{}: FFmpeg refuses its format", sound.name);

    const auto frame = ownAvObject(av->newFrame(), av->freeFrame);
    std::vector<int16_t> values;
    const auto decode = [&](const AvPacket* packet) {
        if (av->send(context.get(), packet) < 0)
            base::fail("{}: corrupt: its xWMA data is damaged", sound.name);
        while (av->receive(context.get(), frame.get()) >= 0) appendWmaFrame(*frame, sound, values);
    };
    for (size_t start = 0; start + sound.blockSize <= sound.data.size(); start += sound.blockSize) {
        const auto packet = ownAvObject(av->newPacket(), av->freePacket);
        if (av->sizePacket(packet.get(), static_cast<int>(sound.blockSize)) < 0) throw std::bad_alloc{};
        std::memcpy(packet->data, &sound.data.bytes()[start], sound.blockSize);
        decode(packet.get());
    }
    decode(nullptr);  // for what the decoder holds back
    return {sound.rate, sound.channels, base::Bulk{std::move(values)}};
}

}  // namespace oiw::formats
