// One playing of an effect: where it is, and whom it is for. Its particles refer to it by index.
#pragma once

#include "scene/fx/plans.h"
#include "sim/match.h"

namespace oiw::scene {

// A gun has two flashes: one that its holder sees in first person, and one for everyone else.
struct Audience {
    sim::Slot holder = sim::nobody;
    bool firstPerson = false;

    bool includes(sim::Slot viewer) const {
        return holder == sim::nobody || firstPerson == (viewer == holder);
    }
};

struct Emitter {
    const EffectPlan* plan = nullptr;  // null while it is free
    uint16_t generation = 0;
    uint16_t owner = 0;  // the one that was asked for, which may be itself
    uint8_t depth = 0;   // how many effects lie between the two
    bool follows = false;
    bool looping = false;
    bool hasImpacts = true;
    bool hasMarks = true;
    Audience audience;
    int holds = 0;  // its particles, and the emitters that it owns
    uint32_t seed = 0;

    double born = 0;
    double spawnedUntil = 0;
    double loopsUntil = 0;
    Transform first;
    Transform before;  // at `spawnedUntil`
    Transform now;
    Transform fromOwner;
    float travelled = 0;

    Vec3 light{1};
    Vec3 litAt{0};
};

// Nothing is played or drawn beyond this, where floats grow coarse.
inline bool isInReach(Vec3 point) {
    constexpr float farthest = 1e6F;
    return glm::dot(point, point) < farthest * farthest;
}

}  // namespace oiw::scene
