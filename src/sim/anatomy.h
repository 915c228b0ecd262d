// Where bullets hit a body: capsules about the bones of its animated skeleton.
#pragma once

#include <optional>

#include "sim/body.h"
#include "sim/repertoire.h"

namespace oiw::sim {

struct BodyHit {
    float distance = 0;   // to where the bullet enters
    float thickness = 0;  // of all that it would pass through
    assets::HitLocation location = assets::HitLocation::None;
};

class Anatomy {
public:
    // Without a skeleton: a body is its hull, and all torso.
    Anatomy() = default;
    // Takes the game's animations where it has soldiers to draw with them, and else the base pack's.
    Anatomy(const assets::Library& library, std::span<const assets::Weapon> weapons);

    const Repertoire& repertoireOf(WeaponId weapon) const;

    // A bullet hits the first part in its way. One that `pierces` counts for the most vital part on its line,
    // so that an arm does not shield the chest from a rifle.
    std::optional<BodyHit> hit(const Body& body, Vec3 start, Vec3 direction, bool pierces) const;

private:
    struct Limb {
        assets::HitLocation location;
        std::array<size_t, 2> bones;
        std::array<Vec3, 2> offsets;
        float radius;
    };

    anim::Rig rig_;
    std::vector<size_t> spine_;
    std::vector<Limb> limbs_;
    std::vector<Repertoire> repertoires_;
    std::vector<size_t> repertoireOfWeapon_;
};

// The middle of the chest, above a body's origin. A good place to aim.
constexpr float chestHeight(Stance stance) {
    return stance == Stance::Stand ? 49.0F : stance == Stance::Crouch ? 31.0F : 7.0F;
}

}  // namespace oiw::sim
