// Muzzle flashes and spent cases, which play from a gun's tags and follow them.
#pragma once

#include "scene/recent.h"
#include "scene/weapon_effects.h"

namespace oiw::scene {

// In the world.
struct GunTags {
    Transform muzzle;
    Transform port;  // where the cases leave
};

// A gun as it is drawn in this frame.
struct ShownGun {
    sim::Slot holder = 0;
    bool firstPerson = false;
    bool mounted = false;  // its gunner sees what everyone does
    sim::WeaponId weapon = 0;
    GunTags tags;
    uint8_t shots = 0;  // counts them
    float sinceShot = 0;
    bool emptied = false;  // by the latest shot
};

class Gunfire {
public:
    // The arguments must outlive it.
    Gunfire(const sim::Level& level, std::span<const WeaponEffects> weapons, EffectPlayer& player)
        : level_{level}, weapons_{weapons}, player_{player} {}

    // Before the effects are drawn. It does no harm to show a gun twice.
    void show(const ShownGun& gun);
    void forget() { barrels_ = {}; }

private:
    struct Barrel {
        std::optional<uint8_t> flashed;  // the latest shots that got theirs
        std::optional<uint8_t> ejected;
        Recent<EffectHandle, 2> flashes;
        Recent<EffectHandle, 4> shells;
    };

    const sim::Level& level_;
    std::span<const WeaponEffects> weapons_;
    EffectPlayer& player_;
    std::array<std::array<Barrel, 2>, sim::maxPlayers> barrels_{};
};

}  // namespace oiw::scene
