#include <algorithm>
#include <cmath>
#include <limits>

#include "base/byte_reader.h"
#include "formats/zone/iw3/animation.h"
#include "formats/zone/iw3/convert.h"

namespace oiw::formats::zone::iw3 {
namespace {

using Pool = std::vector<uint8_t>;

// A track that moves no further than this, in inches, is within 0.001 inch in 8 bits.
constexpr float widestNarrowRange = 0.5F;

TrackKind rotationKind(const assets::Keys<Quat>& keys) {
    if (keys.values.empty()) return NoRotation;
    const bool turnsOnly = std::all_of(keys.values.begin(), keys.values.end(),
                                       [](Quat value) { return value.x == 0 && value.y == 0; });
    if (keys.values.size() == 1) return turnsOnly ? ConstantTurn : ConstantRotation;
    return turnsOnly ? KeyedTurn : KeyedRotation;
}

Bounds rangeOf(const assets::Keys<Vec3>& keys) {
    Bounds range;
    for (const Vec3 value : keys.values) range.add(value);
    return range;
}

TrackKind translationKind(const assets::Keys<Vec3>& keys) {
    if (keys.values.empty()) return NoTranslation;
    if (keys.values.size() == 1) return ConstantTranslation;
    const Vec3 size = rangeOf(keys).size();
    return std::max({size.x, size.y, size.z}) <= widestNarrowRange ? NarrowTranslation : WideTranslation;
}

template <typename Number>
void putFrames(Pool& pool, const std::vector<uint16_t>& frames) {
    for (const uint16_t frame : frames) base::appendValue(pool, static_cast<Number>(frame));
}

void putRotations(Pool& pool, const std::vector<Quat>& values, bool turnsOnly) {
    for (const Quat value : values) {
        const PackedQuat packed = packQuat(value);
        for (size_t part = turnsOnly ? 2 : 0; part < packed.size(); ++part)
            base::appendValue(pool, packed[part]);
    }
}

struct TranslationScale {
    Vec3 mins;
    Vec3 step;
};

template <typename Number>
TranslationScale putTranslations(Pool& pool, const assets::Keys<Vec3>& keys) {
    constexpr float mostSteps = std::numeric_limits<Number>::max();
    const Bounds range = rangeOf(keys);
    const Vec3 step = range.size() / mostSteps;
    for (const Vec3 value : keys.values) {
        for (int axis = 0; axis < 3; ++axis) {
            const float steps = step[axis] > 0 ? (value[axis] - range.mins[axis]) / step[axis] : 0;
            base::appendValue(pool, static_cast<Number>(std::lround(std::min(steps, mostSteps))));
        }
    }
    return {range.mins, step};
}

class TrackWriter {
public:
    TrackWriter(const assets::Animation& animation, const Draft& draft)
        : draft_{draft}, hasNarrowFrames_{animation.lastFrame < narrowFrameLimit} {
        for (const assets::BoneTrack& track : animation.tracks) tracks_.push_back(&track);
        std::stable_sort(tracks_.begin(), tracks_.end(), [](const auto* a, const auto* b) {
            return rotationKind(a->rotation) < rotationKind(b->rotation);
        });
    }

    void write() {
        draft_.set("boneCounts", tracks_.size(), AllTracks);
        const Draft names = draft_.allocate("boneNames", tracks_.size());
        for (size_t bone = 0; bone < tracks_.size(); ++bone) names[bone].setText(tracks_[bone]->bone);

        for (uint32_t kind = NoRotation; kind < AllTracks; ++kind) {
            size_t count = 0;
            for (size_t bone = 0; bone < tracks_.size(); ++bone) {
                if (rotationKind(tracks_[bone]->rotation) == kind) {
                    writeRotation(tracks_[bone]->rotation, kind);
                    ++count;
                } else if (translationKind(tracks_[bone]->translation) == kind) {
                    bytes_.push_back(static_cast<uint8_t>(bone));
                    writeTranslation(tracks_[bone]->translation, kind);
                    ++count;
                }
            }
            draft_.set("boneCounts", count, kind);
        }
        writePool("bytes", "byteCount", bytes_);
        writePool("shorts", "shortCount", shorts_);
        writePool("ints", "intCount", ints_);
        writePool("keyBytes", "keyByteCount", keyBytes_);
        writePool("keyShorts", "keyShortCount", keyShorts_);
        writePool("wideFrames", "frameNumberCount", frames_);
    }

private:
    void writePool(std::string_view field, std::string_view countField, const Pool& pool) {
        draft_.set(countField, pool.size() / draft_.type().field(field).type->size);
        draft_.setArray(field, pool);
    }

    void writeFrames(const std::vector<uint16_t>& frames) {
        base::appendValue(shorts_, static_cast<uint16_t>(frames.size() - 1));
        if (hasNarrowFrames_) {
            putFrames<uint8_t>(bytes_, frames);
        } else if (frames.size() <= mostInlineKeys) {
            putFrames<uint16_t>(shorts_, frames);
        } else {
            for (size_t entry = 0; entry < seekTableSize(frames.size()); ++entry) {
                base::appendValue(shorts_, frames[std::min(entry * 256, frames.size() - 1)]);
            }
            putFrames<uint16_t>(frames_, frames);
        }
    }

    void writeRotation(const assets::Keys<Quat>& keys, uint32_t kind) {
        const bool isKeyed = kind == KeyedTurn || kind == KeyedRotation;
        if (isKeyed) writeFrames(keys.frames);
        putRotations(isKeyed ? keyShorts_ : shorts_, keys.values, kind == KeyedTurn || kind == ConstantTurn);
    }

    void writeTranslation(const assets::Keys<Vec3>& keys, uint32_t kind) {
        if (kind == ConstantTranslation) base::appendValue(ints_, keys.values.front());
        if (kind >= ConstantTranslation) return;
        writeFrames(keys.frames);
        base::appendValue(ints_, kind == NarrowTranslation ? putTranslations<uint8_t>(keyBytes_, keys)
                                                           : putTranslations<uint16_t>(keyShorts_, keys));
    }

    Draft draft_;
    bool hasNarrowFrames_;
    std::vector<const assets::BoneTrack*> tracks_;
    Pool bytes_;
    Pool shorts_;
    Pool ints_;
    Pool keyBytes_;
    Pool keyShorts_;
    Pool frames_;
};

Draft startRootKeys(const Draft& draft, const std::vector<uint16_t>& frames, size_t lastFrame) {
    draft.set("lastKey", frames.size() - 1);
    const Draft keys = draft.allocate("keyed");
    if (lastFrame < narrowFrameLimit) {
        Pool narrow;
        putFrames<uint8_t>(narrow, frames);
        keys.setArray("narrowFrames", narrow);
    } else {
        keys.setArray("wideFrames", frames);
    }
    return keys;
}

void writeRootTranslation(const assets::Keys<Vec3>& keys, const Draft& draft, size_t lastFrame) {
    if (keys.values.size() == 1) {
        draft.setArray("constant", keys.values);
        return;
    }
    const Draft out = startRootKeys(draft, keys.frames, lastFrame);
    Pool values;
    const TranslationScale scale = putTranslations<uint16_t>(values, keys);
    out.set("mins", scale.mins);
    out.set("step", scale.step);
    out.setArray("wideValues", values);
}

void writeRootRotation(const assets::Keys<Quat>& keys, const Draft& draft, size_t lastFrame) {
    Pool values;
    putRotations(values, keys.values, true);
    if (keys.values.size() == 1) {
        draft.setArray("constant", values);
    } else {
        startRootKeys(draft, keys.frames, lastFrame).setArray("values", values);
    }
}

}  // namespace

void write(const assets::Animation& animation, const Draft& draft) {
    draft.set("frameCount", animation.lastFrame);
    draft.set("frameRate", animation.framesPerSecond);
    draft.set("frequency", animation.seconds() > 0 ? 1 / animation.seconds() : 0.0F);
    TrackWriter{animation, draft}.write();

    const bool moves = !animation.rootTranslation.values.empty();
    const bool turns = !animation.rootRotation.values.empty();
    if (draft.type().fieldsByName.contains("loops")) {
        draft.set("loops", animation.loops);
        draft.set("hasRootMotion", moves || turns);
    } else {  // Modern Warfare 2's
        draft.set("flags", (animation.loops ? 1 : 0) | (moves || turns ? 2 : 0));
    }
    const Draft motion = draft.allocate("rootMotion", moves || turns ? 1 : 0);
    if (moves)
        writeRootTranslation(animation.rootTranslation, motion.allocate("translation"), animation.lastFrame);
    if (turns) writeRootRotation(animation.rootRotation, motion.allocate("rotation"), animation.lastFrame);

    draft.set("noteCount", animation.notes.size());
    const Draft notes = draft.allocate("notes", animation.notes.size());
    for (size_t index = 0; index < animation.notes.size(); ++index) {
        notes[index].setText("name", animation.notes[index].name);
        notes[index].set("time", animation.notes[index].time);
    }
}

}  // namespace oiw::formats::zone::iw3
