// A player's weapons. One that the match lacks is passed over, as CoD4 passes over one that is not loaded.
#include <algorithm>

#include "assets/library.h"
#include "sim/kit.h"
#include "sim/orders.h"
#include "sim/scripts/builtins.h"
#include "sim/weapon_phases.h"

namespace oiw::sim {
namespace {

const std::vector<assets::Weapon>& weaponsOf(const Request& request) {
    return request.world.level->weapons;
}

std::optional<Holster> holsterOf(const Request& request, WeaponId weapon) {
    const PlayerState& state = request.player().state;
    for (size_t index = 0; index < holsterCount && weapon != noWeapon; ++index) {
        const auto holster = static_cast<Holster>(index);
        const bool isPlaceholder = holster == Holster::Primary && state.isHeld(restraint::unarmed);
        if (state.weapon[holster].weapon == weapon && !isPlaceholder) return holster;
    }
    return std::nullopt;
}

// The weapon of the first argument, if they have it.
Carried* carriedOf(const Request& request) {
    const auto holster = holsterOf(request, request.weapon(0));
    return holster ? &request.player().state.weapon[*holster] : nullptr;
}

void hold(const Request& request, Holster holster) {
    PlayerState& state = request.overruled();
    leaveTurret(state, *request.world.level);
    state.weapon.holster = holster;
    raiseHeld(state.weapon, *request.world.level, WeaponPhase::Raising);
}

// A player always holds something, so their last gun stays, empty and unseen.
void takeFrom(const Request& request, Holster holster) {
    const Level& level = *request.world.level;
    PlayerState& state = request.overruled();
    WeaponState& gun = state.weapon;
    const bool isGunPlace = holster <= Holster::Secondary;
    const Holster other = holster == Holster::Primary ? Holster::Secondary : Holster::Primary;
    const bool isLast = isGunPlace && !gun[other].exists();
    const WeaponId weapon = gun[holster].weapon;
    stow(gun, holster, {}, level);
    if (isLast) {
        gun[Holster::Primary] = {.weapon = weapon};
        state.restraints |= restraint::unarmed;
    }
    if (!gun[gun.lastGun].exists())
        gun.lastGun = gun[Holster::Primary].exists() ? Holster::Primary : Holster::Secondary;
    if (isLast || gun.offhand != Offhand::None || !gun.held().exists() || !gun[gun.wanted].exists())
        hold(request, gun.held().exists() ? gun.holster : gun.lastGun);
}

void takeWeapon(Request& request) {
    if (const auto holster = holsterOf(request, request.weapon(0))) takeFrom(request, *holster);
}

void takeAllWeapons(Request& request) {
    for (size_t index = holsterCount; index-- > 0;) {
        if (request.player().state.weapon.kit[index].exists()) takeFrom(request, static_cast<Holster>(index));
    }
}

// A third gun takes the place of the one that is not in hand.
void giveWeapon(Request& request) {
    const Level& level = *request.world.level;
    const WeaponId id = request.weapon(0);
    const std::string_view name = level.set.nameOf(request.name(0));
    if (id == noWeapon && !name.empty()) level.screenplay->library.noteMissing("weapon", name);
    if (holsterOf(request, id) || id == noWeapon || !canCarry(level.weapons[id])) return;
    const assets::Weapon& weapon = level.weapons[id];
    if (isGrenade(weapon)) {
        give(request.world, {request.slot(), id});
        return;
    }
    PlayerState& state = request.overruled();
    WeaponState& gun = state.weapon;
    const Holster spare = gun.lastGun == Holster::Primary ? Holster::Secondary : Holster::Primary;
    const bool unarmed = state.isHeld(restraint::unarmed);
    const Holster holster = unarmed ? Holster::Primary : isEquipment(weapon) ? Holster::Equipment : spare;
    Carried fresh = freshWeapon(id, level);
    fresh.camo = static_cast<uint8_t>(request.has(1) ? std::clamp(request.integer(1), 0, maxCamo) : 0);
    stow(gun, holster, fresh, level);
    state.restraints &= ~restraint::unarmed;
    if (gun.holster == holster || !gun.held().exists() || !gun[gun.wanted].exists()) hold(request, holster);
}

void switchToWeapon(Request& request) {
    const auto holster = holsterOf(request, request.weapon(0));
    request.give(holster.has_value());
    if (holster && *holster <= Holster::Equipment && *holster != request.player().state.weapon.holster)
        hold(request, *holster);
}

// Either may be left as it is.
void setAmmunition(const Request& request, std::optional<int> clip, std::optional<int> reserve) {
    Carried* carried = carriedOf(request);
    if (carried == nullptr) return;
    const assets::Weapon& weapon = weaponsOf(request)[carried->weapon];
    const Carried was = *carried;
    const bool allInClip = weapon.ammunition.clipOnly || isGrenade(weapon);
    if (allInClip && reserve) clip = reserve;
    if (clip)
        carried->clip =
            std::clamp(*clip, 0, allInClip ? std::max(weapon.clipSize, weapon.maxAmmo) : weapon.clipSize);
    if (reserve && !allInClip)
        setReserve(request.player().state.weapon, carried->weapon, std::clamp(*reserve, 0, weapon.maxAmmo),
                   *request.world.level);
    if (*carried != was) request.overruled();
}

void giveStartAmmo(Request& request) {
    if (const Carried* carried = carriedOf(request)) {
        const Carried fresh = freshWeapon(carried->weapon, *request.world.level);
        setAmmunition(request, fresh.clip, fresh.reserve > 0 ? std::optional{fresh.reserve} : std::nullopt);
    }
}

void giveRounds(Request& request, int inClip, int inReserve) {
    const Carried* carried = carriedOf(request);
    request.give(carried != nullptr ? carried->clip * inClip + carried->reserve * inReserve : 0);
}

void listWeapons(Request& request, Holster last) {
    std::vector<script::Value> names;
    for (size_t index = 0; index <= static_cast<size_t>(last); ++index) {
        const WeaponId weapon = request.player().state.weapon.kit[index].weapon;
        if (holsterOf(request, weapon))
            names.push_back(request.machine.string(weaponsOf(request)[weapon].name));
    }
    request.give(request.machine.array(names));
}

void getCurrentWeapon(Request& request) {
    const PlayerState& state = request.player().state;
    const bool holds = state.alive && state.isArmed();
    request.give(holds ? std::string_view{weaponsOf(request)[state.weapon.held().weapon].name} : "none");
}

template <int assets::Weapon::*Figure>
void weaponFigure(Request& request) {
    const WeaponId id = request.weapon(0);
    request.give(id != noWeapon ? weaponsOf(request)[id].*Figure : 0);
}

constexpr std::array weaponTable{
    method("giveweapon", giveWeapon),
    method("takeweapon", takeWeapon),
    method("takeallweapons", takeAllWeapons),
    method("switchtoweapon", switchToWeapon),
    method("setspawnweapon", switchToWeapon),
    method("hasweapon", [](Request& r) { r.give(carriedOf(r) != nullptr); }),
    method("getcurrentweapon", getCurrentWeapon),
    method("getweaponslist", [](Request& r) { listWeapons(r, Holster::Special); }),
    method("getweaponslistprimaries", [](Request& r) { listWeapons(r, Holster::Secondary); }),
    method("givemaxammo", [](Request& r) { setAmmunition(r, std::nullopt, maxRounds); }),
    method("givestartammo", giveStartAmmo),
    method("setweaponammoclip", [](Request& r) { setAmmunition(r, r.integer(1), std::nullopt); }),
    method("setweaponammostock", [](Request& r) { setAmmunition(r, std::nullopt, r.integer(1)); }),
    method("getweaponammoclip", [](Request& r) { giveRounds(r, 1, 0); }),
    method("getweaponammostock", [](Request& r) { giveRounds(r, 0, 1); }),
    method("getammocount", [](Request& r) { giveRounds(r, 1, 1); }),
    function("weaponclipsize", weaponFigure<&assets::Weapon::clipSize>),
    function("weaponmaxammo", weaponFigure<&assets::Weapon::maxAmmo>),
    function("weaponstartammo", weaponFigure<&assets::Weapon::startAmmo>),
};

}  // namespace

std::span<const Builtin> weaponBuiltins() {
    return weaponTable;
}

}  // namespace oiw::sim
