#include "assets/animation.h"

#include <algorithm>
#include <cmath>
#include <functional>

#include "base/error.h"

namespace oiw::assets {
namespace {

bool isFiniteKey(Vec3 value) {
    return isFinite(value);
}

bool isFiniteKey(Quat value) {
    return std::isfinite(value.x + value.y + value.z + value.w);
}

template <typename Value>
void validateKeys(const Keys<Value>& keys, const Animation& animation, std::string_view track) {
    const auto require = [&](bool holds, std::string_view problem) {
        if (!holds) base::fail("animation '{}': the keys of {} {}", animation.name, track, problem);
    };
    const std::vector<uint16_t>& frames = keys.frames;
    require(frames.size() == keys.values.size(), "lack frames or values");
    require(std::adjacent_find(frames.begin(), frames.end(), std::greater_equal{}) == frames.end(),
            "are out of order");
    require(frames.empty() || frames.back() <= animation.lastFrame, "go beyond the last frame");
    require(
        std::all_of(keys.values.begin(), keys.values.end(), [](Value value) { return isFiniteKey(value); }),
        "are not numbers");
}

}  // namespace

void validate(const Animation& animation) {
    if (!std::isfinite(animation.framesPerSecond) || animation.framesPerSecond < 0) {
        base::fail("animation '{}': it has {} frames a second", animation.name, animation.framesPerSecond);
    }
    for (const BoneTrack& track : animation.tracks) {
        validateKeys(track.rotation, animation, track.bone);
        validateKeys(track.translation, animation, track.bone);
    }
    validateKeys(animation.rootRotation, animation, "the root");
    validateKeys(animation.rootTranslation, animation, "the root");
    for (const Note& note : animation.notes) {
        if (!std::isfinite(note.time))
            base::fail("animation '{}': the note {} has no time", animation.name, note.name);
    }
}

}  // namespace oiw::assets
