// What the game tells the mixer in a frame: for each local player, where they are and what sounds for them.
#pragma once

#include <functional>
#include <vector>

#include "assets/shell_shock.h"
#include "assets/sound.h"

namespace oiw::audio {

// Whatever makes sounds, by a number of the game's choosing.
using Emitter = uint32_t;
inline constexpr Emitter noEmitter = 0;

struct Sound {
    const assets::SoundAlias* alias = nullptr;  // null is silence
    // Without one it is at the listener. The alias's channel says whether the place matters.
    std::optional<Vec3> origin;
    Emitter emitter = noEmitter;
    float volume = 1;
    float delay = 0;  // seconds

    // Of a held sound only.
    bool repeats = true;
    float fadeSeconds = 0.15F;
};

struct Whereabouts {
    Emitter emitter = noEmitter;
    Vec3 origin{0};
};

struct Listener {
    Transform head;
    std::vector<Sound> begun;
    // Each plays for as long as frame after frame lists it with the same alias and emitter.
    std::vector<Sound> held;
    std::vector<Whereabouts> moved;  // their begun sounds follow them

    // How much stands between two points, from 0 to 1.
    std::function<float(Vec3 head, Vec3 origin)> walls;
    const assets::ShellShock* shock = nullptr;
    float shockShare = 0;

    float pace = 1;    // the game time that passes in a second; 0 pauses
    bool cut = false;  // time has jumped, so the noises of the moment before stop
};

}  // namespace oiw::audio
