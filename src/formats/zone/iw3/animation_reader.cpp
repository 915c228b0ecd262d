#include "base/byte_reader.h"
#include "formats/zone/iw3/animation.h"
#include "formats/zone/iw3/convert.h"

namespace oiw::formats::zone::iw3 {
namespace {

base::ByteReader openPool(const Record& record, std::string_view field) {
    return {record.array(field).bulk<uint8_t>().bytes(), std::string{field}};
}

template <typename Number>
std::vector<uint16_t> takeFrames(base::ByteReader& pool, size_t count) {
    std::vector<uint16_t> frames(count);
    for (uint16_t& frame : frames) frame = pool.read<Number>();
    return frames;
}

std::vector<Quat> takeRotations(base::ByteReader& pool, size_t count, bool turnsOnly) {
    std::vector<Quat> values(count);
    for (Quat& value : values) {
        PackedQuat packed{};
        for (size_t part = turnsOnly ? 2 : 0; part < packed.size(); ++part)
            packed[part] = pool.read<int16_t>();
        value = unpackQuat(packed);
    }
    return values;
}

template <typename Number>
std::vector<Vec3> takeTranslations(base::ByteReader& pool, size_t count, Vec3 mins, Vec3 step) {
    std::vector<Vec3> values(count);
    for (Vec3& value : values) {
        const auto steps = pool.read<std::array<Number, 3>>();
        value = mins + step * Vec3{steps[0], steps[1], steps[2]};
    }
    return values;
}

class TrackReader {
public:
    explicit TrackReader(const Record& record)
        : record_{record},
          hasNarrowFrames_{record.get<size_t>("frameCount") < narrowFrameLimit},
          bytes_{openPool(record, "bytes")},
          shorts_{openPool(record, "shorts")},
          ints_{openPool(record, "ints")},
          keyBytes_{openPool(record, "keyBytes")},
          keyShorts_{openPool(record, "keyShorts")},
          frames_{openPool(record, hasNarrowFrames_ ? "narrowFrames" : "wideFrames")} {}

    std::vector<assets::BoneTrack> read() {
        const Records names = record_.array("boneNames");
        std::vector<assets::BoneTrack> tracks(names.size());
        for (size_t bone = 0; bone < tracks.size(); ++bone) tracks[bone].bone = names.text(bone);
        const auto track = [&](size_t bone) -> assets::BoneTrack& {
            if (bone >= tracks.size()) base::fail("a track is for bone {} of {}", bone, tracks.size());
            return tracks[bone];
        };

        size_t nextBone = 0;
        for (uint32_t kind = NoRotation; kind < AllTracks; ++kind) {
            for (auto left = record_.get<size_t>("boneCounts", kind); left > 0; --left) {
                if (kind < NarrowTranslation) {
                    track(nextBone++).rotation = readRotation(kind);
                } else {
                    assets::BoneTrack& moved = track(bytes_.read<uint8_t>());
                    moved.translation = readTranslation(kind);
                }
            }
        }
        for (const base::ByteReader* pool : {&bytes_, &shorts_, &ints_, &keyBytes_, &keyShorts_, &frames_}) {
            if (pool->remaining() != 0) pool->fail("{} bytes belong to no track", pool->remaining());
        }
        return tracks;
    }

private:
    std::vector<uint16_t> readFrames() {
        const size_t count = size_t{shorts_.read<uint16_t>()} + 1;
        if (hasNarrowFrames_) return takeFrames<uint8_t>(bytes_, count);
        if (count <= mostInlineKeys) return takeFrames<uint16_t>(shorts_, count);
        shorts_.take(2 * seekTableSize(count));
        return takeFrames<uint16_t>(frames_, count);
    }

    assets::Keys<Quat> readRotation(uint32_t kind) {
        if (kind == NoRotation) return {};
        if (kind >= ConstantTurn) return {{0}, takeRotations(shorts_, 1, kind == ConstantTurn)};
        assets::Keys<Quat> keys{.frames = readFrames()};
        keys.values = takeRotations(keyShorts_, keys.frames.size(), kind == KeyedTurn);
        return keys;
    }

    assets::Keys<Vec3> readTranslation(uint32_t kind) {
        if (kind == NoTranslation) return {};
        if (kind == ConstantTranslation) return {{0}, {ints_.read<Vec3>()}};
        assets::Keys<Vec3> keys{.frames = readFrames()};
        const auto mins = ints_.read<Vec3>();
        const auto step = ints_.read<Vec3>();
        keys.values = kind == NarrowTranslation
                          ? takeTranslations<uint8_t>(keyBytes_, keys.frames.size(), mins, step)
                          : takeTranslations<uint16_t>(keyShorts_, keys.frames.size(), mins, step);
        return keys;
    }

    Record record_;
    bool hasNarrowFrames_;
    base::ByteReader bytes_;
    base::ByteReader shorts_;
    base::ByteReader ints_;
    base::ByteReader keyBytes_;
    base::ByteReader keyShorts_;
    base::ByteReader frames_;
};

base::ByteReader openRootPool(const Record& keys, std::string_view field, size_t count) {
    return {keys.array(field, count).bulk<uint8_t>().bytes(), "root motion"};
}

std::vector<uint16_t> readRootFrames(const Record& keys, size_t count, size_t lastFrame) {
    const bool isNarrow = lastFrame < narrowFrameLimit;
    base::ByteReader pool = openRootPool(keys, isNarrow ? "narrowFrames" : "wideFrames", count);
    return isNarrow ? takeFrames<uint8_t>(pool, count) : takeFrames<uint16_t>(pool, count);
}

assets::Keys<Vec3> readRootTranslation(const Record& record, size_t lastFrame) {
    const size_t count = record.get<size_t>("lastKey") + 1;
    if (count == 1) return {{0}, {record.array("constant").bulk<Vec3>()[0]}};
    const Record keys = record.child("keyed");
    const bool isNarrow = record.get<bool>("narrow");
    base::ByteReader pool = openRootPool(keys, isNarrow ? "narrowValues" : "wideValues", 3 * count);
    const auto mins = keys.get<Vec3>("mins");
    const auto step = keys.get<Vec3>("step");
    return {readRootFrames(keys, count, lastFrame),
            isNarrow ? takeTranslations<uint8_t>(pool, count, mins, step)
                     : takeTranslations<uint16_t>(pool, count, mins, step)};
}

assets::Keys<Quat> readRootRotation(const Record& record, size_t lastFrame) {
    const size_t count = record.get<size_t>("lastKey") + 1;
    if (count == 1) {
        base::ByteReader pool = openPool(record, "constant");
        return {{0}, takeRotations(pool, 1, true)};
    }
    const Record keys = record.child("keyed");
    base::ByteReader pool = openRootPool(keys, "values", 2 * count);
    return {readRootFrames(keys, count, lastFrame), takeRotations(pool, count, true)};
}

}  // namespace

assets::Animation readAnimation(const Record& record) {
    // Modern Warfare 2 has it as the lowest of its flags.
    const bool loops = record.has("loops") ? record.get<bool>("loops") : (record.get<int>("flags") & 1) != 0;
    assets::Animation animation{.name = record.assetName(),
                                .lastFrame = record.get<uint16_t>("frameCount"),
                                .framesPerSecond = record.get<float>("frameRate"),
                                .loops = loops,
                                .tracks = TrackReader{record}.read()};
    for (const Record motion : record.array("rootMotion")) {
        for (const Record translation : motion.array("translation")) {
            animation.rootTranslation = readRootTranslation(translation, animation.lastFrame);
        }
        for (const Record rotation : motion.array("rotation")) {
            animation.rootRotation = readRootRotation(rotation, animation.lastFrame);
        }
    }
    for (const Record note : record.array("notes")) {
        animation.notes.push_back({note.text("name"), note.get<float>("time")});
    }
    return animation;
}

}  // namespace oiw::formats::zone::iw3
