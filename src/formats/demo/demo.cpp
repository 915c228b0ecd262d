// A demo is a run of records, each after a byte that gives its kind:
//
//   0  a server's message: its sequence number (-1 ends the demo), its length, 4 plain bytes, Huffman code
//   1  what the recorder predicted: an index, origin, velocity, 8 bytes, the command's time, view angles
//   2  CoD4X's protocol number, and 12 bytes
//   3  one of CoD4X's reliable messages: its length, and plain bytes
#include "formats/demo/demo.h"

#include <algorithm>
#include <memory>
#include <optional>

#include "base/byte_reader.h"
#include "base/encoding.h"
#include "base/text.h"
#include "formats/demo/frame.h"

namespace oiw::formats {
namespace {

enum class DemoOrder : uint8_t {
    Nothing = 0,
    GameState = 1,
    ConfigStrings = 2,
    Baseline = 3,
    Command = 4,
    Download = 5,
    Snapshot = 6,
    End = 7,
    ClientName = 11,
};

struct DemoPrediction {
    uint32_t index;
    Vec3 origin;
    Vec3 velocity;
    std::array<int32_t, 2> gait;
    int32_t timeMs;
    Vec3 view;
};
static_assert(sizeof(DemoPrediction) == 52);

constexpr size_t longestDemoName = 64;

// A server's info string may be malformed in ways that the game forgives.
std::string serverInfoValue(std::string_view info, std::string_view key) {
    const std::vector<std::string_view> parts = base::split(info, '\\');
    for (size_t index = 1; index + 1 < parts.size(); index += 2) {
        if (base::equalsIgnoringCase(parts[index], key))
            return base::toLower(base::printable(base::toUtf8(parts[index + 1].substr(0, longestDemoName))));
    }
    return {};
}

Vec3 parseMapCentre(std::string_view text) {
    const std::vector<std::string_view> figures = base::words(text);
    Vec3 centre{0};
    for (int axis = 0; axis < 3 && figures.size() == 3; ++axis)
        centre[axis] = base::parseFloat(figures[axis]).value_or(0);
    return centre;
}

bool isWithinAnyMap(Vec3 point) {
    constexpr float farthest = 1 << 20;
    return glm::abs(point.x) < farthest && glm::abs(point.y) < farthest && glm::abs(point.z) < farthest;
}

class DemoDecoder {
public:
    explicit DemoDecoder(Demo& demo) : demo_{demo} {}

    // Returns false at the end mark.
    bool readRecord(base::ByteReader& file);

private:
    struct Kept {
        std::optional<uint32_t> sequence;
        DemoFrame frame;
    };
    struct Seat {
        std::string name;                // as it was sent
        std::optional<uint16_t> player;  // once it has shown under that name
    };

    void readMessage(DemoMessage message, uint32_t sequence);
    void readConfigStrings(DemoMessage& message, DemoMatch& match);
    void readGameState(DemoMessage& message);
    void readClientName(DemoMessage& message);
    bool readSnapshot(DemoMessage& message, uint32_t sequence);
    void takePrediction(DemoRecord& viewer) const;
    void rename(size_t slot, std::string_view name);
    void addPose(size_t slot, const DemoRecord& body, const DemoFrame& frame, bool aiming);
    void addSnapshot(const DemoFrame& frame, int32_t timeMs, bool isWhole);

    Demo& demo_;
    DemoDialect dialect_;
    DemoFrame baselines_;
    std::array<Kept, 32> kept_;  // by sequence number, as the game keeps them
    std::array<DemoPrediction, 256> predictions_{};
    size_t predictionCount_ = 0;
    std::array<Seat, demoSlots> seats_;
    std::vector<uint8_t> plain_;
    size_t poseCount_ = 0;
};

void DemoDecoder::rename(size_t slot, std::string_view name) {
    name = name.substr(0, std::min(name.find('\0'), longestDemoName));
    if (seats_[slot].name != name) seats_[slot] = {std::string{name}};
}

void DemoDecoder::readClientName(DemoMessage& message) {
    const size_t slot = message.byte();
    if (slot >= demoSlots) base::fail("there is no client {}", slot);
    rename(slot, message.text());
    message.text();  // the clan tag
}

void DemoDecoder::readConfigStrings(DemoMessage& message, DemoMatch& match) {
    constexpr uint32_t serverInfo = 0;
    constexpr uint32_t mapCentre = 12;
    const bool isStock = demo_.protocol == 0;
    uint32_t next = 0;
    for (uint32_t count = message.bytes(isStock ? 2 : 4); count > 0; --count) {
        const uint32_t index = !isStock ? message.bytes(4) : message.bit() ? next : message.bits(12);
        const std::string text = message.text();
        next = index + 1;
        if (index == mapCentre) dialect_.mapCentre = parseMapCentre(text);
        if (index != serverInfo) continue;
        match.map = serverInfoValue(text, "mapname");
        match.mode = serverInfoValue(text, "g_gametype");
    }
}

// Nothing that is needed comes after it in its message.
void DemoDecoder::readGameState(DemoMessage& message) {
    constexpr size_t mostMatches = 256;
    if (demo_.matches.size() == mostMatches) base::fail("it has more than {} matches", mostMatches);
    DemoMatch match;
    baselines_ = {};
    seats_ = {};
    predictionCount_ = 0;
    for (Kept& kept : kept_) kept.sequence.reset();
    DemoFrameReader reader{message, dialect_, 0};
    message.bytes(4);
    for (;;) {
        const auto order = static_cast<DemoOrder>(message.byte());
        if (order == DemoOrder::End) break;
        switch (order) {
        case DemoOrder::ConfigStrings: readConfigStrings(message, match); break;
        case DemoOrder::Baseline: reader.readBaseline(baselines_); break;
        case DemoOrder::ClientName: readClientName(message); break;
        default: base::fail("a game state has a part of kind {}", static_cast<int>(order));
        }
    }
    if (match.map.empty()) base::fail("a game state names no map");
    demo_.matches.push_back(std::move(match));
}

void DemoDecoder::takePrediction(DemoRecord& viewer) const {
    for (size_t age = 1; age <= std::min(predictionCount_, predictions_.size()); ++age) {
        const DemoPrediction& own = predictions_[(predictionCount_ - age) % predictions_.size()];
        if (own.timeMs > static_cast<int32_t>(viewer[DemoPlace::Time])) continue;
        viewer[DemoPlace::X] = std::bit_cast<uint32_t>(own.origin.x);
        viewer[DemoPlace::Y] = std::bit_cast<uint32_t>(own.origin.y);
        viewer[DemoPlace::Z] = std::bit_cast<uint32_t>(own.origin.z);
        viewer[DemoPlace::Pitch] = std::bit_cast<uint32_t>(own.view.x);
        viewer[DemoPlace::Yaw] = std::bit_cast<uint32_t>(own.view.y);
        return;
    }
}

void DemoDecoder::addPose(size_t slot, const DemoRecord& body, const DemoFrame& frame, bool aiming) {
    constexpr uint32_t noEntity = 1023;
    constexpr uint32_t spectators = 3;
    const Vec3 view{body.real(DemoPlace::Pitch), body.real(DemoPlace::Yaw), 0};
    const DemoRecord& client = frame.clients[slot];
    if (!isWithinAnyMap(body.origin()) || !isWithinAnyMap(view) || client[DemoPlace::Kind] == spectators)
        return;

    DemoMatch& match = demo_.matches.back();
    if (demo_.protocol == 0)
        rename(slot,
               {reinterpret_cast<const char*>(&client.values[static_cast<size_t>(DemoPlace::Name1)]), 16});
    Seat& seat = seats_[slot];
    if (!seat.player) {
        if (match.players.size() > UINT16_MAX) base::fail("it has more than {} players", UINT16_MAX);
        seat.player = static_cast<uint16_t>(match.players.size());
        match.players.push_back({static_cast<uint8_t>(slot), base::printable(base::toUtf8(seat.name))});
    }
    const uint32_t flags = body[DemoPlace::Flags];
    match.poses.push_back({.feet = body.origin(),
                           .pitch = wrapDegrees(view.x),
                           .yaw = wrapDegrees(view.y),
                           .player = *seat.player,
                           .team = static_cast<uint8_t>(client[DemoPlace::Kind]),
                           .crouched = (flags & 0x4) != 0,
                           .prone = (flags & 0x8) != 0,
                           .onGround = body[DemoPlace::Ground] != noEntity,
                           .aiming = aiming,
                           .firing = (flags & 0x40) != 0,
                           .teleports = (flags & 0x2) != 0});
    ++match.snapshots.back().poseCount;
    ++poseCount_;
}

void DemoDecoder::addSnapshot(const DemoFrame& frame, int32_t timeMs, bool isWhole) {
    constexpr uint8_t playerType = 1;
    constexpr uint32_t onFoot = 0;
    constexpr uint32_t deadFlag = 0x20000;
    constexpr uint32_t aimingFlag = 0x40000;
    constexpr uint32_t aimingMove = 0x10;
    DemoMatch& match = demo_.matches.back();
    if (!match.snapshots.empty() && timeMs <= match.snapshots.back().serverTimeMs) return;
    if (++poseCount_ > maxDemoPoses) base::fail("it holds more than {} poses", maxDemoPoses);
    const DemoRecord& viewer = frame.viewer;
    match.snapshots.push_back({.serverTimeMs = timeMs,
                               .viewerOrigin = isWithinAnyMap(viewer.origin()) ? viewer.origin() : Vec3{0},
                               .firstPose = static_cast<uint32_t>(match.poses.size()),
                               .clients = static_cast<uint8_t>(frame.connected.count()),
                               .isWhole = isWhole});
    if (viewer[DemoPlace::Rewind] != 0) return;
    const bool isPlaced = !frame.viewerWasPredicted || predictionCount_ > 0;
    for (size_t slot = 0; slot < demoSlots; ++slot) {
        const DemoRecord& body = frame.bodies[slot];
        if (slot == viewer[DemoPlace::Slot] && viewer[DemoPlace::Kind] == onFoot && isPlaced) {
            addPose(slot, viewer, frame, (viewer[DemoPlace::Moves] & aimingMove) != 0);
        } else if (frame.shown[slot] && frame.types[slot] == playerType &&
                   (body[DemoPlace::Flags] & deadFlag) == 0) {
            addPose(slot, body, frame, (body[DemoPlace::Flags] & aimingFlag) != 0);
        }
    }
}

// Returns false for changes to a snapshot that the demo lacks, as at the start of one that a server recorded.
bool DemoDecoder::readSnapshot(DemoMessage& message, uint32_t sequence) {
    if (demo_.matches.empty()) base::fail("a snapshot comes before any game state");
    const auto timeMs = static_cast<int32_t>(message.bytes(4));
    const uint32_t age = message.byte();
    message.byte();
    const Kept& older = kept_[(sequence - age) % kept_.size()];
    if (age != 0 && older.sequence != sequence - age) return false;

    Kept& kept = kept_[sequence % kept_.size()];
    kept = {sequence, age == 0 ? baselines_ : older.frame};
    DemoFrameReader{message, dialect_, timeMs}.readChanges(kept.frame, baselines_);
    if (kept.frame.viewerWasPredicted) takePrediction(kept.frame.viewer);
    addSnapshot(kept.frame, timeMs, age == 0);
    return true;
}

void DemoDecoder::readMessage(DemoMessage message, uint32_t sequence) {
    for (;;) {
        const auto order = static_cast<DemoOrder>(message.byte());
        switch (order) {
        case DemoOrder::Nothing: break;
        case DemoOrder::GameState: readGameState(message); return;
        case DemoOrder::Command:
            message.bytes(4);
            message.text();
            break;
        case DemoOrder::ClientName:
            message.bytes(4);
            readClientName(message);
            break;
        case DemoOrder::Snapshot:
            if (!readSnapshot(message, sequence)) return;
            break;
        case DemoOrder::Download:
        case DemoOrder::End: return;
        default: base::fail("a message has a part of kind {}", static_cast<int>(order));
        }
    }
}

bool DemoDecoder::readRecord(base::ByteReader& file) {
    constexpr int lastQuantisingProtocol = 17;
    const auto take = [&](size_t count) {
        if (count > file.remaining()) base::fail("it is cut off");
        return file.take(count);
    };
    const auto word = [&] { return DemoMessage{take(4)}.bytes(4); };
    const uint8_t kind = take(1)[0];
    if (kind == 0) {
        const uint32_t sequence = word();
        if (sequence == UINT32_MAX) return false;
        const base::ByteSpan bytes = take(word());
        if (bytes.size() < 4) base::fail("a message has only {} bytes", bytes.size());
        expandDemoMessage(bytes.subspan(4), plain_);
        readMessage(DemoMessage{plain_}, sequence);
    } else if (kind == 1) {
        std::memcpy(&predictions_[predictionCount_ % predictions_.size()],
                    take(sizeof(DemoPrediction)).data(), sizeof(DemoPrediction));
        ++predictionCount_;
    } else if (kind == 2) {
        demo_.protocol = static_cast<int>(DemoMessage{take(16)}.bytes(4));
        dialect_.rawOrigins = demo_.protocol > lastQuantisingProtocol;
    } else if (kind == 3) {
        DemoMessage message{take(word())};
        if (message.bytes(4) == static_cast<uint32_t>(DemoOrder::GameState)) readMessage(message, 0);
    } else {
        base::fail("a record is of kind {}", kind);
    }
    return true;
}

}  // namespace

Demo readDemo(base::ByteSpan file, const std::string& sourceName) {
    Demo demo;
    base::ByteReader reader{file, sourceName};
    const auto decoder = std::make_unique<DemoDecoder>(demo);
    size_t start = 0;
    try {
        while (decoder->readRecord(reader)) start = reader.position();
    } catch (const base::Error& error) {
        demo.earlyEnd = fmt::format("{} (at byte {})", error.what(), start);
    }
    if (demo.matches.empty())
        base::fail("{}: not a Call of Duty 4 demo, or not enough of one: {}", sourceName,
                   demo.earlyEnd.empty() ? "it is empty" : demo.earlyEnd);
    return demo;
}

}  // namespace oiw::formats
