// Loaded sounds, and of each alias what picks its file and says how loud, high and far it plays.
#include <algorithm>
#include <set>

#include "formats/sound/bank_file.h"
#include "formats/sound/cut_wav.h"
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
    return bankedSound({.format = record.get<uint32_t>("format"),
                        .rate = record.get<uint32_t>("rate"),
                        .channels = record.get<uint32_t>("channels"),
                        .packetCount = record.get<uint32_t>("packetCount")},
                       record.array("samples").bulk<uint8_t>(), pathInBank(record));
}

// CoD4's channels, which take any number of sounds from one entity.
constexpr int placedChannel = 1;
constexpr int unplacedChannel = 7;

// For each row of Modern Warfare 2's soundaliases/channels.def, CoD4's of that name or the nearest.
int ourChannel(uint32_t theirs) {
    constexpr std::array<uint8_t, 37> rows{0,  1,  1,  1,  2,  3,  4,  5,  1,  6,  7,  8,  9,
                                           10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22,
                                           23, 7,  24, 25, 26, 27, 28, 29, 30, 31, 32};
    return theirs < rows.size() ? rows.at(theirs) : placedChannel;
}

std::string nameInSettings(const Record& record) {
    const auto letters = record.get<std::array<char, 32>>("name");
    return {letters.begin(), std::ranges::find(letters, '\0')};
}

// World at War's aliases know a curve by its place alone.
std::string curveAtPlace(size_t place) {
    return fmt::format("curve{}", place);
}

// The bus is a row of the table that readSoundSettings makes.
void noteBus(const std::string& alias, uint32_t bus, assets::Bundle& bundle) {
    constexpr std::string_view name = "soundaliases/routing.csv";
    auto table = std::ranges::find(bundle.stringTables, name, &assets::StringTable::name);
    if (table == bundle.stringTables.end())
        table = bundle.stringTables.insert(table, {std::string{name}, {{"alias", "bus"}}});
    table->rows.push_back({alias, std::to_string(bus)});
}

// A bank keeps its ranges as pairs of 16 bits.
Vec2 rangeInBank(const Record& variant, std::string_view field, float unit) {
    return Vec2{variant.get<uint16_t>(field, 0), variant.get<uint16_t>(field, 1)} / unit;
}

}  // namespace

void readSoundSettings(const Record& record, assets::Bundle& bundle) {
    assets::StringTable table{
        "soundaliases/buses.csv",
        {{"bus", "name", "volume", "voices", "restricted", "pauses", "stops_on_death", "music"}}};
    const Records buses = record.array("buses");
    for (size_t index = 0; index < buses.size(); ++index) {
        const Record bus = buses[index];
        if (nameInSettings(bus).empty()) continue;
        auto& row = table.rows.emplace_back(std::vector{std::to_string(index), nameInSettings(bus),
                                                        fmt::format("{}", bus.get<float>("volume"))});
        for (const char* field : {"voiceLimit", "isRestricted", "pauses", "stopsOnDeath", "isMusic"})
            row.push_back(std::to_string(bus.get<int>(field)));
    }
    const Records curves = record.array("curves");
    for (size_t index = 0; index < curves.size(); ++index) {
        assets::SoundCurve curve{.name = curveAtPlace(index)};
        iw3::exchange(Exchange{curves[index]}, curve);
        if (!curve.knots.empty()) bundle.soundCurves.push_back(std::move(curve));
    }
    bundle.stringTables.push_back(std::move(table));
}

void readSoundAlias(const Record& record, Game game, assets::Bundle& bundle) {
    constexpr uint32_t placedFlag = 0x40;
    constexpr uint32_t busShift = 22;
    constexpr uint32_t channelShift = 9;
    constexpr uint32_t sixBits = 63;
    assets::SoundAlias alias{.name = record.assetName()};
    for (const Record stored : record.array("variants")) {
        assets::SoundVariant& variant = alias.variants.emplace_back(readCommonVariant(stored));
        const auto flags = stored.get<uint32_t>("flags");
        if (game == Game::WorldAtWar) {
            variant.channel = (flags & placedFlag) != 0 ? placedChannel : unplacedChannel;
            variant.curve = curveAtPlace(stored.get<size_t>("curves"));
            if (alias.variants.size() == 1) noteBus(alias.name, flags >> busShift & sixBits, bundle);
        } else {
            variant.channel = ourChannel(flags >> channelShift & sixBits);
            variant.curve = stored.text("falloff");
            if (variant.curve.starts_with('$')) variant.curve.erase(0, 1);
        }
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
    bundle.sounds.push_back(std::move(alias));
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
    constexpr uint32_t placedFlag = 2;
    std::set<uint32_t> soundsRead;  // by position
    for (const Record list : record.array("aliases")) {
        assets::SoundAlias alias{.name = list.text("name")};
        for (const Record stored : list.array("variants")) {
            assets::SoundVariant& variant = alias.variants.emplace_back(readCommonVariant(stored));
            variant.channel =
                (stored.get<uint32_t>("flags") & placedFlag) != 0 ? placedChannel : unplacedChannel;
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
