// The effects that last as long as something in the snapshot does: trails, smoke screens, fire, lamps,
// engines and wrecks. They follow from the snapshot alone, so they are also right after a jump in time.
#pragma once

#include "scene/weapon_effects.h"
#include "sim/snapshot.h"

namespace oiw::scene {

class CarriedEffects {
public:
    // The arguments must outlive it.
    CarriedEffects(const assets::Library& library, const sim::Level& level,
                   std::span<const WeaponEffects> weapons, EffectPlayer& player);

    // Before the player advances, and after it.
    void move(const sim::Snapshot& shown);
    void start(const sim::Snapshot& shown, float seconds);
    void forget();

    // Whether a helicopter was crashing there when it was last seen.
    bool isCrashSite(Vec3 place) const;

private:
    enum class Role : uint8_t { None, Flying, Planted, Smoke, Residue, Jet };

    struct Mount {
        const EffectPlan* effect = nullptr;
        Transform tag;
    };
    struct Carrier {
        uint16_t thing = 0;
        Role role = Role::None;
        int ageMs = 0;
        std::array<Transform, 4> tags;
        std::array<EffectHandle, 4> effects{};
    };
    struct Gunship {
        Transform engine;
        Transform tail;
    };

    Role roleOf(const sim::Thing& thing) const;
    void attach(const sim::Thing& thing, Role role);
    void followBurning(const sim::Snapshot& shown);
    void followHelicopter(const sim::Helicopter& craft, float seconds);

    const sim::Level& level_;
    std::span<const WeaponEffects> weapons_;
    EffectPlayer& player_;
    std::array<Mount, 4> jet_;
    std::array<Gunship, 2> gunships_;  // each team's
    const EffectPlan* engineSmoke_;
    const EffectPlan* tailSmoke_;
    const EffectPlan* engineFire_;
    const EffectPlan* engineBlast_;
    const EffectPlan* wreckSmoke_;
    const EffectPlan* bodyFire_;

    std::vector<Carrier> carriers_;
    std::array<EffectHandle, sim::maxSites> wrecks_{};
    std::array<EffectHandle, sim::maxPlayers> burning_{};
    std::optional<Vec3> crashing_;
    float sincePuff_ = 0;
};

}  // namespace oiw::scene
