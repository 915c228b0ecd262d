#include "sim/content_hash.h"

#include <xxhash.h>

#include "assets/weapon_fields.h"
#include "collision/geometry.h"
#include "sim/scripts/screenplay.h"
#include "sim/spare_weapons.h"

namespace oiw::sim {
namespace {

// Of values that have no padding.
struct Digest {
    void add(const auto&... values) { ((hash = XXH3_64bits_withSeed(&values, sizeof values, hash)), ...); }

    uint64_t hash = 0;
};

uint64_t hashMap(const Level& level) {
    Digest digest;
    const collision::Geometry& geometry = level.collision.geometry();
    for (const collision::Brush& brush : geometry.brushes)
        digest.add(brush.bounds, brush.contents, brush.boxFlags);
    for (const collision::Side& side : geometry.sides)
        digest.add(side.normal, side.surfaceFlags, side.distance);
    for (const collision::Triangle& triangle : geometry.triangles)
        digest.add(triangle.corners, triangle.contents, triangle.surfaceFlags);
    for (const auto* points : {&level.spawns, &level.layout.starts.front(), &level.layout.starts.back()}) {
        for (const SpawnPoint& point : *points) digest.add(point);
    }
    for (const Site& site : level.layout.sites) digest.add(site.origin, site.radius);
    digest.add(level.screenplay->program.hash());
    return digest.hash;
}

// Names of models and sounds change nothing in play. Who fills a spare place tells its figures.
uint64_t hashWeapons(const Level& level) {
    Digest digest;
    digest.add(level.arsenal.penetration);
    for (assets::Weapon weapon : ownWeapons(level.weapons)) {
        for (const assets::WeaponField& field : fieldsOf(weapon)) {
            // Replays of rules 5 may be older than these two, so they count only where they are set.
            if ((field.key == "lockonSupported" && !weapon.projectile.locksOn) ||
                (field.key == "sidearm" && !weapon.sidearm))
                continue;
            std::visit(
                [&]<typename Member>(Member member) {
                    if constexpr (!std::is_pointer_v<Member>) {
                        digest.add(*member.value);
                    } else if constexpr (std::is_arithmetic_v<std::remove_pointer_t<Member>>) {
                        digest.add(*member);
                    }
                },
                field.member);
        }
    }
    return digest.hash;
}

}  // namespace

ContentHashes hashContent(const Level& level) {
    return {hashMap(level), hashWeapons(level)};
}

}  // namespace oiw::sim
