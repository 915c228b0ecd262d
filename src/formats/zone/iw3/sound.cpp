// Sound aliases, their curves, and loaded sounds.
#include "formats/zone/iw3/convert.h"

namespace oiw::formats::zone::iw3 {
namespace {

using assets::SoundVariant;

constexpr uint32_t loadedFile = 1;
constexpr uint32_t streamedFile = 2;

// A variant's flags: these from bit 0 on, then its file's type, then its channel.
constexpr std::array variantSwitches{&SoundVariant::loops,    &SoundVariant::isMaster,
                                     &SoundVariant::isSlave,  &SoundVariant::fullDryLevel,
                                     &SoundVariant::noReverb, &SoundVariant::loopsFromAnywhere};
constexpr uint32_t fileTypeShift = 6;
constexpr uint32_t channelShift = 8;
constexpr int lastChannel = 63;

void exchangeFlags(const Exchange& io, SoundVariant& variant) {
    if (variant.channel < 0 || variant.channel > lastChannel)
        base::fail("there is no channel {}", variant.channel);
    uint32_t flags = (variant.streamed ? streamedFile : loadedFile) << fileTypeShift | variant.channel
                                                                                           << channelShift;
    for (size_t bit = 0; bit < variantSwitches.size(); ++bit)
        flags |= (variant.*variantSwitches[bit] ? 1U : 0U) << bit;
    io.value("flags", flags);
    for (size_t bit = 0; bit < variantSwitches.size(); ++bit)
        variant.*variantSwitches[bit] = (flags >> bit & 1) != 0;
    variant.channel = static_cast<int>(flags >> channelShift & lastChannel);
}

void exchangeFile(const Exchange& io, SoundVariant& variant) {
    uint32_t type = variant.streamed ? streamedFile : loadedFile;
    io.value("type", type);
    io.derived("exists", true);
    variant.streamed = type != loadedFile;
    if (!variant.streamed) {
        io.text("loaded", variant.file);
        return;
    }
    const size_t slash = variant.file.rfind('/');
    std::string folder = slash == std::string::npos ? "" : variant.file.substr(0, slash);
    std::string name = variant.file.substr(slash + 1);
    io.child("streamed").text("folder", folder);
    io.child("streamed").text("name", name);
    variant.file = folder.empty() ? name : folder + '/' + name;
}

void exchangeSpeaker(const Exchange& io, assets::SpeakerLevels& speaker) {
    io.value("speaker", speaker.speaker);
    size_t count = speaker.levels.size();
    io.value("levelCount", count);
    if (count > 2) base::fail("a speaker has {} levels, limit 2", count);
    speaker.levels.resize(count);
    for (uint32_t level = 0; level < count; ++level) io.value("levels", speaker.levels[level], level);
}

void exchangeSpeakers(const Exchange& io, std::optional<assets::SpeakerMap>& speakers) {
    bool isDefault = false;
    io.value("isDefault", isDefault);
    if (isDefault) return;
    if (!speakers) speakers.emplace();
    io.text("name", speakers->name);
    auto* mix = speakers->mixes.begin();
    for (const Exchange& map : io.elements("channelMaps", speakers->mixes.size()))
        map.list("speakers", "speakerCount", *mix++, exchangeSpeaker);
}

void exchangeVariant(const Exchange& io, SoundVariant& variant) {
    if (const auto file = io.pointee("file", !variant.file.empty())) exchangeFile(*file, variant);
    io.text("subtitle", variant.subtitle);
    io.text("secondary", variant.secondary);
    io.text("chain", variant.chain);
    io.value("sequence", variant.sequence);
    io.value("probability", variant.probability);
    io.value("startDelay", variant.startDelay);
    io.value("volume", variant.volume);
    io.value("pitch", variant.pitch);
    io.value("distance", variant.distance);
    io.text("falloff", variant.curve);
    exchangeFlags(io, variant);
    io.value("slaveShare", variant.slaveShare);
    io.value("lowFrequencyShare", variant.lowFrequencyShare);
    io.value("centreShare", variant.centreShare);
    io.value("envelopMin", variant.envelopDistance.x);
    io.value("envelopMax", variant.envelopDistance.y);
    io.value("envelopShare", variant.envelopShare);
    if (const auto map = io.pointee("speakers", variant.speakers.has_value()))
        exchangeSpeakers(*map, variant.speakers);
}

}  // namespace

void exchange(const Exchange& io, assets::SoundAlias& alias) {
    io.list("variants", "count", alias.variants, [&](const Exchange& element, SoundVariant& variant) {
        if (!io.isReading()) element.text("name", alias.name);
        exchangeVariant(element, variant);
    });
}

void exchange(const Exchange& io, assets::SoundCurve& curve) {
    io.list("knots", "knotCount", curve.knots, [](const Exchange& element, Vec2& knot) {
        element.value("x", knot.x);
        element.value("y", knot.y);
    });
}

void exchange(const Exchange& io, assets::LoadedSound& sound) {
    io.value("format", sound.encoding);
    io.value("rate", sound.rate);
    io.value("channels", sound.channels);
    io.value("bits", sound.bits);
    io.value("blockSize", sound.blockSize);
    io.bulk("samples", sound.data);
    io.derived("size", sound.data.size());
    io.derived("sampleCount", sound.bits == 0 ? 0 : sound.data.size() * 8 / sound.bits);
}

}  // namespace oiw::formats::zone::iw3
