// Loaded sounds, and of each alias what picks its file and says how loud, high and far it plays.
#include <algorithm>
#include <set>

#include "formats/sound/adpcm.h"
#include "formats/sound/cut_wav.h"
#include "formats/sound/wma.h"
#include "formats/zone/iw3/convert.h"
#include "formats/zone/later/convert.h"

namespace oiw::formats::zone::later {
namespace {

constexpr uint32_t loadedFile = 1;
constexpr uint32_t loopFlag = 1;

assets::SoundVariant readCommonVariant(const Record& record) {
    return {.subtitle = record.text("subtitle"),
            .secondary = record.text("secondary"),
            .startDelay = record.get<int>("startDelay"),
            .loops = (record.get<uint32_t>("flags") & loopFlag) != 0};
}

std::string withSlashes(std::string path) {
    std::replace(path.begin(), path.end(), '\\', '/');
    return path;
}

// A bank's paths start with the folder that ours are below.
std::string pathInBank(const Record& sound) {
    const std::string path = withSlashes(sound.text("name"));
    constexpr std::string_view folder = "sound/";
    return path.starts_with(folder) ? path.substr(folder.size()) : path;
}

assets::LoadedSound readSoundInBank(const Record& record) {
    struct Format {
        uint32_t encoding;
        uint32_t bits;
    };
    constexpr uint32_t adpcmBlockSize = 262;  // for each channel
    constexpr std::array<Format, 8> formats{
        {{1, 16}, {1, 24}, {1, 32}, {3, 32}, {0x166, 16}, {0x55, 0}, {wavAdpcm, 4}, {wavWma, 16}}};
    const auto number = record.get<size_t>("format");
    if (number >= formats.size()) base::fail("there is no sound format {}", number);

    assets::LoadedSound sound{.name = pathInBank(record),
                              .encoding = formats[number].encoding,
                              .rate = record.get<uint32_t>("rate"),
                              .channels = record.get<uint32_t>("channels"),
                              .bits = formats[number].bits,
                              .data = record.array("samples").bulk<uint8_t>()};
    sound.blockSize = sound.channels * (sound.encoding == wavAdpcm ? adpcmBlockSize : sound.bits / 8);
    if (sound.encoding == wavWma)
        sound.blockSize = record.get<uint32_t>("size") / std::max(record.get<uint32_t>("packetCount"), 1U);
    return sound;
}

// A bank keeps its ranges as pairs of 16 bits.
Vec2 rangeInBank(const Record& variant, std::string_view field, float unit) {
    return Vec2{variant.get<uint16_t>(field, 0), variant.get<uint16_t>(field, 1)} / unit;
}

}  // namespace

assets::SoundAlias readSoundAlias(const Record& record) {
    assets::SoundAlias alias{.name = record.assetName()};
    for (const Record stored : record.array("variants")) {
        assets::SoundVariant& variant = alias.variants.emplace_back(readCommonVariant(stored));
        variant.chain = stored.text("chain");
        variant.probability = stored.get<float>("probability");
        variant.volume = stored.get<Vec2>("volume");
        variant.pitch = stored.get<Vec2>("pitch");
        variant.distance = stored.get<Vec2>("distance");
        for (const Record file : stored.array("file")) {
            variant.streamed = file.get<uint32_t>("type") != loadedFile;
            if (!variant.streamed) {
                variant.file = file.text("loaded");
                continue;
            }
            const Record path = file.child("streamed");
            const std::string folder = path.text("folder");
            variant.file = withSlashes((folder.empty() ? "" : folder + '/') + path.text("name"));
        }
    }
    return alias;
}

assets::LoadedSound readLoadedSound(const Record& record) {
    assets::LoadedSound sound{.name = record.assetName(), .encoding = 0};
    if (!record.has("file")) {
        iw3::exchange(Exchange{record}, sound);
        return sound;
    }
    const base::Bytes file = record.array("file").bulk<uint8_t>();
    return file.empty() ? sound : readCutWav(file, sound.name);
}

void readSoundBank(const Record& record, assets::Bundle& bundle) {
    std::set<uint32_t> soundsRead;  // by position
    for (const Record list : record.array("aliases")) {
        assets::SoundAlias alias{.name = list.text("name")};
        for (const Record stored : list.array("variants")) {
            assets::SoundVariant& variant = alias.variants.emplace_back(readCommonVariant(stored));
            variant.probability = static_cast<float>(stored.get<uint8_t>("probability")) / 255;
            variant.volume = rangeInBank(stored, "volume", 65535);
            variant.pitch = rangeInBank(stored, "pitch", 32767);
            variant.distance = rangeInBank(stored, "distance", 1);
            for (const Record file : stored.array("file")) {
                variant.streamed = file.get<uint32_t>("type") != loadedFile;
                for (const Record sound : file.array(variant.streamed ? "streamed" : "loaded")) {
                    variant.file = pathInBank(sound);
                    if (!variant.streamed && sound.get<bool>("size") &&
                        soundsRead.insert(sound.position()).second)
                        bundle.loadedSounds.push_back(readSoundInBank(sound));
                }
            }
        }
        bundle.sounds.push_back(std::move(alias));
    }
}

}  // namespace oiw::formats::zone::later
