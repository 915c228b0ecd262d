#include "learn/recording.h"

#include <algorithm>
#include <cerrno>
#include <ctime>

#include <fmt/chrono.h>

#include "base/byte_reader.h"
#include "base/encoding.h"
#include "base/letters.h"
#include "base/log.h"
#include "base/text.h"
#include "install/disk.h"

namespace oiw::learn {
namespace {

constexpr std::string_view recordingMark = "OIW3MOVE";
constexpr uint32_t recordingVersion = 1;
constexpr float degreesPerStep = 360.0F / 65536;
constexpr uint8_t nameMark = 0x80;  // with the slot, where a record names a player
constexpr std::array sampleFlags{&Sample::begins,  &Sample::onGround, &Sample::sprinting, &Sample::aiming,
                                 &Sample::trigger, &Sample::fired,    &Sample::automatic};

using StoredTurn = std::array<int16_t, 2>;

struct StoredSample {
    uint8_t slot;
    uint8_t enemy;
    uint8_t stance;
    uint8_t flags;
    int32_t timeMs;
    Vec3 feet;
    std::array<int16_t, 3> velocity;
    int16_t enemyDistance;
    StoredTurn view;
    StoredTurn kick;
    StoredTurn enemyDirection;
};
static_assert(sizeof(StoredSample) == 40);

int16_t toShort(float value) {
    return static_cast<int16_t>(std::clamp<float>(glm::round(value), INT16_MIN, INT16_MAX));
}

StoredTurn toStored(Vec2 turn) {
    return {toShort(wrapDegrees(turn.x) / degreesPerStep), toShort(wrapDegrees(turn.y) / degreesPerStep)};
}

Vec2 fromStored(StoredTurn turn) {
    return Vec2{turn[0], turn[1]} * degreesPerStep;
}

StoredSample toStored(sim::Slot slot, const Sample& sample) {
    StoredSample stored{slot,
                        sample.enemy,
                        static_cast<uint8_t>(sample.stance),
                        0,
                        sample.timeMs,
                        sample.feet,
                        {toShort(sample.velocity.x), toShort(sample.velocity.y), toShort(sample.velocity.z)},
                        toShort(sample.enemyDistance),
                        toStored(sample.view),
                        toStored(sample.kick),
                        toStored(sample.enemyDirection)};
    for (size_t bit = 0; bit < sampleFlags.size(); ++bit) {
        if (sample.*sampleFlags[bit]) stored.flags |= static_cast<uint8_t>(1 << bit);
    }
    return stored;
}

Sample readSample(base::ByteReader& reader) {
    constexpr float farthest = 1 << 22;
    const auto stored = reader.read<StoredSample>();
    if (stored.stance > static_cast<uint8_t>(sim::Stance::Prone) || stored.timeMs < 0 ||
        stored.enemyDistance < 0 || !isFinite(stored.feet) || glm::length(stored.feet) > farthest)
        reader.fail("a sample is damaged");
    Sample sample{stored.timeMs,
                  stored.feet,
                  {stored.velocity[0], stored.velocity[1], stored.velocity[2]},
                  fromStored(stored.view),
                  fromStored(stored.kick),
                  stored.enemy,
                  fromStored(stored.enemyDirection),
                  static_cast<float>(stored.enemyDistance),
                  static_cast<sim::Stance>(stored.stance)};
    for (size_t bit = 0; bit < sampleFlags.size(); ++bit)
        sample.*sampleFlags[bit] = (stored.flags >> bit & 1) != 0;
    return sample;
}

void appendShortText(std::vector<uint8_t>& out, std::string_view text) {
    text = text.substr(0, UINT8_MAX);
    out.push_back(static_cast<uint8_t>(text.size()));
    out.insert(out.end(), text.begin(), text.end());
}

std::string readShortText(base::ByteReader& reader) {
    return base::printable(base::toUtf8(base::asText(reader.take(reader.read<uint8_t>()))));
}

// A server may call its map anything.
std::string fitForFileName(std::string name) {
    name.resize(std::min<size_t>(name.size(), 40));
    std::ranges::replace_if(
        name, [](char letter) { return (letter < 'a' || letter > 'z') && (letter < '0' || letter > '9'); },
        '_');
    return name;
}

bool hasRecordersName(const base::Path& path) {
    std::string name = path.filename().string();
    std::ranges::replace_if(name, base::isDigit, '0');
    return name.starts_with("0000-00-00_000000_00_") && name.ends_with(recordingExtension);
}

}  // namespace

base::Path recordingsFolder() {
    return base::settingsFolder() / "recordings";
}

base::Path botRecordingsFolder() {
    return recordingsFolder() / "bots";
}

Recorder::Recorder(base::Path folder, std::string map, RecordingLimits limits)
    : folder_{std::move(folder)}, map_{std::move(map)}, limits_{limits} {}

// Names start with the time, so they sort by age. One that the user has renamed is theirs to keep.
void Recorder::makeRoom() const {
    const std::vector<base::Path> files = install::listFolder(folder_);
    uintmax_t bytes = limits_.fileBytes;
    for (size_t index = files.size(); index-- > 0;) {
        if (!hasRecordersName(files[index]) || !install::isFile(files[index])) continue;
        std::error_code error;
        const uintmax_t size = std::filesystem::file_size(files[index], error);
        bytes += error ? 0 : size;
        if (bytes > limits_.folderBytes) std::filesystem::remove(files[index], error);
    }
}

void Recorder::beginFile() {
    constexpr int mostInSecond = 99;
    file_.reset();
    std::error_code error;
    std::filesystem::create_directories(folder_, error);
    makeRoom();
    const std::string time = fmt::format("{:%Y-%m-%d_%H%M%S}", fmt::gmtime(std::time(nullptr)));
    for (int copy = 1; copy <= mostInSecond && !file_; ++copy) {
        path_ = folder_ / fmt::format("{}_{:02}_{}{}", time, copy, fitForFileName(map_), recordingExtension);
        if (!install::isFile(path_)) file_.reset(base::openFile(path_.string(), "wb"));
    }
    if (!file_) base::fail("{}: cannot be written", path_.string());
    base::logDebug("Recording play to {}", path_.string());

    std::vector<uint8_t> header{recordingMark.begin(), recordingMark.end()};
    base::appendValue(header, recordingVersion);
    appendShortText(header, map_);
    written_ = 0;
    named_ = {};
    write(header);
}

void Recorder::write(base::ByteSpan bytes) {
    if (std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size())
        base::fail("{}: {}", path_.string(), std::generic_category().message(errno));
    written_ += bytes.size();
}

void Recorder::add(sim::Slot slot, std::string_view name, bool bot, const Sample& sample) {
    constexpr size_t mostAdded = sizeof(StoredSample) + 3 + UINT8_MAX;
    OIW_ASSERT(slot < sim::maxPlayers);
    if (failed_) return;
    try {
        if (!file_ || written_ + mostAdded > limits_.fileBytes) beginFile();
        if (!named_[slot] || named_[slot]->first != name || named_[slot]->second != bot) {
            named_[slot].emplace(name, bot);
            std::vector<uint8_t> record{static_cast<uint8_t>(nameMark | slot), bot};
            appendShortText(record, name);
            write(record);
        }
        const StoredSample stored = toStored(slot, sample);
        write({reinterpret_cast<const uint8_t*>(&stored), sizeof stored});
    } catch (const base::Error& error) {
        base::logWarning("{}; play is no longer recorded", error.what());
        failed_ = true;
    }
}

bool isRecording(base::ByteSpan file) {
    return base::asText(file).starts_with(recordingMark);
}

Play readRecording(base::ByteSpan file, const std::string& sourceName) {
    constexpr size_t mostTracks = 4096;
    if (!isRecording(file)) base::fail("{}: not a recording of play", sourceName);
    base::ByteReader reader{file, sourceName};
    reader.take(recordingMark.size());
    if (const auto version = reader.read<uint32_t>(); version != recordingVersion)
        reader.fail("a recording of version {}, and this release reads {}", version, recordingVersion);
    Play play{readShortText(reader)};
    std::array<std::optional<size_t>, sim::maxPlayers> trackOf;
    // A name is written only before a sample, so less than a sample's length holds nothing of use.
    while (reader.remaining() >= sizeof(StoredSample)) {
        const base::ByteSpan rest = file.subspan(reader.position());
        const size_t slot = rest[0] & ~nameMark;
        if (slot >= sim::maxPlayers) reader.fail("there is no slot {}", slot);
        if ((rest[0] & nameMark) != 0) {
            if (rest.size() < size_t{3} + rest[2]) break;
            if (play.tracks.size() == mostTracks) reader.fail("it has more than {} players", mostTracks);
            const bool bot = reader.take(2)[1] != 0;
            trackOf[slot] = play.tracks.size();
            play.tracks.push_back({readShortText(reader), bot});
        } else {
            if (!trackOf[slot]) reader.fail("slot {} has a sample before it has a name", slot);
            play.tracks[*trackOf[slot]].samples.push_back(readSample(reader));
        }
    }
    return play;
}

}  // namespace oiw::learn
