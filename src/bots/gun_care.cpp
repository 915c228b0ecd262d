#include "bots/gun_care.h"

#include <algorithm>

#include "bots/guns.h"
#include "sim/kit.h"

namespace oiw::bots {
namespace {

bool hasRounds(const sim::Carried& gun) {
    return gun.exists() && gun.clip + gun.reserve > 0;
}

// A launcher is of no use against people if it needs a lock, or if its blast would reach the one who fires.
bool servesAgainst(const Situation& now, const sim::Carried& gun, const std::optional<Target>& target) {
    if (!hasRounds(gun)) return false;
    const assets::Weapon& weapon = now.level.weapons[gun.weapon];
    if (!weapon.sidearm) return true;
    const int nearest = std::max(weapon.projectile.explosion.radius, weapon.projectile.activateDistance) + 50;
    return !sim::firesOnlyLocked(weapon) &&
           (!target || glm::distance(target->feet, now.state.origin) > static_cast<float>(nearest));
}

// A shotgun or a flamethrower under the barrel or on the back, where the enemy is well within its reach.
std::optional<sim::Holster> closeQuartersHolster(const Situation& now, float distance) {
    const sim::WeaponState& gun = now.state.weapon;
    const sim::Holster holster = sim::equipmentOf(gun);
    const sim::Carried& carried = gun[holster];
    if (!carried.exists() || carried.clip == 0 || carried.overheated) return std::nullopt;
    const assets::Weapon& weapon = now.level.weapons[carried.weapon];
    if (weapon.type != assets::WeaponType::Bullet || roleOf(weapon) != GunRole::Scatter) return std::nullopt;
    const float reach = std::min(reachOf(weapon), 400.0F) * (gun.wanted == holster ? 1 : 0.75F);
    return distance < reach ? std::optional{holster} : std::nullopt;
}

}  // namespace

sim::Holster GunCare::bestHolster(const Situation& now, const std::optional<Target>& target) const {
    using enum sim::Holster;
    constexpr float pistolRange = 700;
    constexpr int64_t settledMs = 1200;
    const sim::WeaponState& gun = now.state.weapon;
    if (target || now.nowMs() < lastTargetMs_ + settledMs) {
        const auto close =
            closeQuartersHolster(now, target ? glm::distance(target->feet, now.state.origin) : 0);
        if (close && (target || gun.wanted == *close)) return *close;
    }
    if (!servesAgainst(now, gun[Secondary], target)) return Primary;
    if (!servesAgainst(now, gun[Primary], target) || now.state.carriage == sim::Carriage::Downed)
        return Secondary;
    if (!target)
        return gun.wanted == Secondary && now.nowMs() < lastTargetMs_ + settledMs ? Secondary : Primary;
    const float distance = glm::distance(target->feet, now.state.origin);
    if (gun.wanted == Secondary || distance > 1.5F * reachOf(now.primary())) return Secondary;
    const bool clumsy = roleOf(now.primary()) == GunRole::Long && distance < 250;
    const bool empty = gun[Primary].clip == 0 && distance < pistolRange && gun.progress() < 0.4F;
    return drawsPistol_ && (clumsy || empty) && gun[Secondary].clip > 0 ? Secondary : Primary;
}

// A poor player reloads after every shot fired, wherever they stand.
bool GunCare::wantsToReload(const Situation& now, const Perception& perception) const {
    const sim::Carried& held = now.state.weapon.held();
    const float full = static_cast<float>(held.clip) / static_cast<float>(std::max(now.weapon().clipSize, 1));
    if (held.reserve == 0 || full > 0.7F || now.state.weapon.reloading()) return false;
    const auto& clue = perception.clue();
    const bool threatened =
        clue && clue->isWithin(now, 2500) && glm::distance(clue->eye, now.state.eye()) < 700;
    if (threatened && full > 1 - now.traits.sense * 0.8F) return false;
    return static_cast<float>(now.nowMs() - lastTargetMs_) > 300 + 1200 * now.traits.sense * full;
}

sim::Buttons GunCare::work(const Situation& now, const Perception& perception) {
    const auto& target = perception.target();
    const sim::WeaponState& gun = now.state.weapon;
    if (target && now.nowMs() > lastTargetMs_ + 1000) {
        drawsPistol_ = now.random.chance(now.traits.sense);
        likesKnife_ = now.random.chance(0.7F);
    }
    if (target) lastTargetMs_ = now.nowMs();

    sim::Buttons presses = 0;
    if (const sim::Holster best = bestHolster(now, target);
        gun.wanted != best && now.state.carriage != sim::Carriage::Downed)
        presses |= best == sim::Holster::Primary     ? sim::button::primary
                   : best == sim::Holster::Secondary ? sim::button::secondary
                                                     : sim::button::equipment;
    if (now.own.use == sim::UseKind::PickUp && !servesAgainst(now, gun[sim::Holster::Primary], {}) &&
        worthOf(now.level.weapons[now.own.useWeapon]) > 0)
        presses |= sim::button::use;
    if (target) {
        const Vec3 offset = target->feet - now.state.origin;
        const sim::Tuning& tuning = now.snapshot.match.tuning;
        const float range = gun.held().clip == 0 ? 0.9F * tuning.lungeRange
                            : likesKnife_        ? 1.2F * tuning.meleeRange
                                                 : 40;
        if (glm::length(offset) < range &&
            glm::dot(headingAlong(offset), headingOf(now.state.view.yaw)) > 0.95F)
            presses |= sim::button::melee;
    }
    return (presses & ~now.state.heldButtons) | (wantsToReload(now, perception) ? sim::button::reload : 0);
}

}  // namespace oiw::bots
