#include "scene/weapon_effects.h"

#include "anim/placement.h"
#include "base/text.h"
#include "scene/asset_names.h"

namespace oiw::scene {
namespace {

std::string_view entryOf(const assets::ImpactTable* table, size_t row, size_t column) {
    if (table == nullptr || row >= table->rows.size()) return {};
    const auto& [onSurface, onFlesh] = table->rows[row];
    return column < onSurface.size() ? onSurface[column] : onFlesh[column - onSurface.size()];
}

// The pack's own for what the simulation gives a size and a time, and the usual smoke for one that is
// missing.
const EffectPlan* loadExplosion(const assets::Projectile& projectile, EffectPlayer& player) {
    if (projectile.residue != assets::Residue::None)
        return player.load(names::residues.at(static_cast<size_t>(projectile.residue) - 1));
    const EffectPlan* own = player.load(projectile.explosion.effect);
    const bool lacksSmoke =
        projectile.explosion.type == assets::ExplosionType::Smoke && (own == nullptr || own->isBlank);
    return lacksSmoke ? player.load(names::usualSmoke) : own;
}

}  // namespace

Transform placeOfTag(const assets::Library& library, std::string_view model, std::string_view tag) {
    const auto* found = library.find<assets::Model>(model);
    if (found == nullptr) return {};
    for (const assets::Bone& bone : found->bones) {
        if (base::equalsIgnoringCase(bone.name, tag))
            return {anim::axesOf(anim::normalized(anim::asVector(bone.bindRotation))), bone.bindTranslation};
    }
    return {};
}

WeaponEffects loadWeaponEffects(const assets::Library& library, const sim::Level& level, sim::WeaponId id,
                                EffectPlayer& player) {
    const auto loadPair = [&](const assets::WeaponEffect& named) {
        return WeaponEffects::Pair{player.load(named.world), player.load(named.view)};
    };
    const assets::Weapon& weapon = level.weapons[id];
    const assets::Projectile& projectile = weapon.projectile;
    const std::string lick{names::flameLick.name};
    const std::string_view planted = id == level.arsenal.claymore ? names::claymoreBeams.name
                                     : projectile.hasDetonator    ? names::chargeLamp.name
                                                                  : std::string_view{};
    return {.flash = loadPair(weapon.flamethrower ? assets::WeaponEffect{lick, lick} : weapon.flash),
            .shell = loadPair(weapon.shellEject),
            .lastShell = loadPair(weapon.lastShellEject),
            .trail = player.load(projectile.trailEffect),
            .ignition = player.load(projectile.ignitionEffect),
            .planted = player.load(planted),
            .explosion = loadExplosion(projectile, player),
            .dud = player.load(projectile.explosion.dudEffect),
            .missileTag = placeOfTag(library, projectile.model, names::effectTag)};
}

std::vector<WeaponEffects> loadWeaponEffects(const assets::Library& library, const sim::Level& level,
                                             EffectPlayer& player) {
    std::vector<WeaponEffects> all;
    all.reserve(level.weapons.size());
    for (size_t id = 0; id < level.weapons.size(); ++id)
        all.push_back(loadWeaponEffects(library, level, static_cast<sim::WeaponId>(id), player));
    return all;
}

Impacts::Impacts(const assets::Library& library, EffectPlayer& player) {
    const auto* table = library.find<assets::ImpactTable>("");
    const auto* own = library.find<assets::ImpactTable>("", assets::Family::BasePack);
    for (size_t row = 0; row < effects_.size(); ++row) {
        for (size_t column = 0; column < effects_[row].size(); ++column) {
            const std::string_view name = entryOf(table, row, column);
            const EffectPlan* effect = player.load(name);
            // A custom map brings retail's table, but without an install not what that shows.
            if (!name.empty() && (effect == nullptr || effect->isBlank))
                effect = player.load(entryOf(own, row, column));
            effects_[row][column] = effect;
        }
    }
}

const EffectPlan* Impacts::find(assets::Impact impact, assets::SurfaceType surface, Wound wound) const {
    const size_t column = surface == assets::SurfaceType::Flesh
                              ? firstWound + (wound.head ? 2 : 0) + (wound.fatal ? 1 : 0)
                              : static_cast<size_t>(surface);
    return effects_[static_cast<size_t>(impact)][column];
}

const EffectPlan* Impacts::find(assets::ImpactType type, bool exit, assets::SurfaceType surface,
                                Wound wound) const {
    using enum assets::Impact;
    const auto either = [&](assets::Impact in, assets::Impact out) {
        return find(exit ? out : in, surface, wound);
    };
    switch (type) {
    case assets::ImpactType::SmallBullet: return either(SmallBullet, SmallBulletExit);
    case assets::ImpactType::LargeBullet: return either(LargeBullet, LargeBulletExit);
    case assets::ImpactType::ArmourPiercing: return either(ArmourPiercing, ArmourPiercingExit);
    case assets::ImpactType::Shotgun: return either(Shotgun, ShotgunExit);
    case assets::ImpactType::GrenadeBounce: return find(GrenadeBounce, surface);
    case assets::ImpactType::GrenadeBlast: return find(GrenadeBlast, surface);
    case assets::ImpactType::RocketBlast: return find(RocketBlast, surface);
    case assets::ImpactType::Dud: return find(Dud, surface);
    case assets::ImpactType::None: break;
    }
    return nullptr;
}

}  // namespace oiw::scene
