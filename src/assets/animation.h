// Animations: keyed rotations and translations for bones, which are matched to a model's by name.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/math.h"

namespace oiw::assets {

// Values at rising frame numbers. One key is a constant. None is no rotation or no translation.
template <typename Value>
struct Keys {
    std::vector<uint16_t> frames;
    std::vector<Value> values;
};

struct BoneTrack {
    std::string bone;
    Keys<Quat> rotation;     // replaces the bone's own
    Keys<Vec3> translation;  // is added to the bone's own
};

struct Note {
    std::string name;
    float time = 0;  // 0 to 1
};

struct Animation {
    std::string name;
    uint16_t lastFrame = 0;  // frames run from 0 to this, inclusive
    float framesPerSecond = 30;
    bool loops = false;
    std::vector<BoneTrack> tracks;
    Keys<Quat> rootRotation;  // root motion: how the whole model would travel
    Keys<Vec3> rootTranslation;
    std::vector<Note> notes;

    float seconds() const {
        return framesPerSecond > 0 ? static_cast<float>(lastFrame) / framesPerSecond : 0;
    }
};

// Throws unless each key has a frame and a finite value, and the frames rise and end by the last one.
void validate(const Animation& animation);

}  // namespace oiw::assets
