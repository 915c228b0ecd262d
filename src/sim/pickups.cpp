#include "sim/pickups.h"

#include <algorithm>
#include <utility>

#include "sim/kit.h"
#include "sim/missiles.h"
#include "sim/modes/bomb.h"
#include "sim/streaks.h"
#include "sim/turn.h"
#include "sim/weapon_handling.h"
#include "sim/weapon_phases.h"

namespace oiw::sim {
namespace {

constexpr size_t maxDroppedGuns = 16;

bool canTouch(const World& world, const PlayerState& state, const Thing& thing, float reach) {
    const Vec3 offset = thing.origin - state.origin;
    return glm::length(Vec2{offset}) <= reach && offset.z > -reach && offset.z < state.eyeHeight + 24 &&
           !world.space().blocks(state.eye(), thing.origin + Vec3{0, 0, 3}, assets::contents::solid);
}

bool isThrowable(const World& world, const Thing& thing) {
    constexpr float fastest = 400;
    const assets::Weapon& weapon = world.level->weapons[thing.weapon];
    return thing.kind == ThingKind::Missile && weapon.offhandClass == assets::OffhandClass::Frag &&
           !weapon.projectile.sticksToPlayers && weapon.projectile.residue == assets::Residue::None &&
           glm::length(thing.velocity) < fastest;
}

bool carries(const WeaponState& gun, WeaponId weapon) {
    return gun[Holster::Primary].weapon == weapon || gun[Holster::Secondary].weapon == weapon;
}

bool isManned(const World& world, size_t turret) {
    return std::ranges::any_of(world.players, [&](const Player& player) {
        return player.present && player.state.carriage == Carriage::Mounted && player.state.turret == turret;
    });
}

Usable findTurret(const World& world, const PlayerState& state) {
    const std::vector<Turret>& turrets = world.level->turrets;
    for (size_t index = 0; index < turrets.size() && state.onGround; ++index) {
        if (canReach(turrets[index], state, world.space()) && !isManned(world, index))
            return {UseKind::Mount, index, turrets[index].weapon};
    }
    return {};
}

// The other gun's place, or the other launcher's.
Holster partnerOf(Holster holster) {
    return static_cast<Holster>(static_cast<int>(holster) ^ 1);
}

bool sharesWithOther(const WeaponState& gun, Holster holster, const Level& level) {
    const Carried& other = gun[partnerOf(holster)];
    const auto& links = level.arsenal.links;
    return gun[holster].exists() && other.exists() &&
           links[other.weapon].ammunition == links[gun[holster].weapon].ammunition;
}

void takeGun(World& world, Slot slot, LiveThing& lying, Events& events) {
    const Level& level = *world.level;
    WeaponState& gun = world.players[slot].state.weapon;
    const LiveThing taken = std::exchange(lying, {});
    if (gun[Holster::Secondary].exists()) {
        dropGun(world, slot);
        gun.holster = gun.lastGun;
    } else {
        gun.holster = Holster::Secondary;
    }
    const int otherLaunchers = gun[partnerOf(launcherOf(gun.holster))].reserve;
    stow(gun, gun.holster, {taken.weapon, taken.camo, taken.clip, taken.reserve, false, true, taken.variant},
         level);
    world.players[slot].feats.tookGunFrom[static_cast<size_t>(gun.holster)] = taken.formerOwner;
    if (Carried& launcher = gun[launcherOf(gun.holster)]; launcher.exists()) {
        launcher.clip = std::min(taken.launcherRounds, level.weapons[launcher.weapon].clipSize);
        const int kept = sharesWithOther(gun, launcherOf(gun.holster), level) ? otherLaunchers : 0;
        setReserve(gun, launcher.weapon, taken.launcherRounds - launcher.clip + kept, level);
    }
    raiseHeld(gun, level, WeaponPhase::RaisingFirst);
    events.push_back(
        {.kind = EventKind::PickUp, .actor = slot, .weapon = taken.weapon, .from = taken.origin});
}

void takeGrenade(PlayerState& state, LiveThing& grenade, const Level& level) {
    WeaponState& gun = state.weapon;
    gun.offhand = Offhand::Found;
    gun.found = grenade.weapon;
    gun.fuseMs = std::max(grenade.fuseMs, 1);
    beginPhase(gun, WeaponPhase::DroppingQuick, level.weapons[gun.weapon].times.quickDrop);
    grenade.present = false;
}

// Returns whether the player took any.
bool takeAmmunition(WeaponState& gun, LiveThing& lying, const Level& level) {
    const auto holster = findAmmunition(gun, lying.weapon, level);
    if (!holster) return false;
    const Carried& own = gun[*holster];
    // Another kind of gun keeps its clip, so that it is still worth taking.
    const bool same = carries(gun, lying.weapon);
    const int room = level.weapons[own.weapon].maxAmmo - own.reserve;
    const int rounds = std::min(lying.reserve + (same ? lying.clip : 0), room);
    if (rounds <= 0) return false;
    setReserve(gun, own.weapon, own.reserve + rounds, level);
    lying.reserve = std::max(lying.reserve - rounds, 0);
    lying.present = !same;
    return true;
}

}  // namespace

Usable findUsable(const World& world, Slot slot) {
    constexpr float gunReach = 64;
    const PlayerState& state = world.players[slot].state;
    if (state.frozen) return {};
    if (const UseKind work = bombWorkFor(world, slot); work != UseKind::None) return {work};
    if (!handsAreFree(state)) return {};
    const bool upright = state.carriage == Carriage::Free;
    const Vec3 gaze = toAxes(state.view).forward;
    Usable best = upright ? findTurret(world, state) : Usable{};
    float bestFacing = best.kind == UseKind::None ? -2.0F : 2.0F;
    for (size_t index = 0; index < world.things.size(); ++index) {
        const LiveThing& thing = world.things[index];
        if (!thing.present) continue;
        if (isThrowable(world, thing) && canTouch(world, state, thing, world.match.tuning.throwBackRadius))
            return {UseKind::ThrowBack, index, thing.weapon};
        if (thing.kind != ThingKind::Gun || !upright || carries(state.weapon, thing.weapon)) continue;
        const float facing = glm::dot(normalizeOrZero(thing.origin - state.eye()), gaze);
        if (facing <= bestFacing || !canTouch(world, state, thing, gunReach)) continue;
        best = {UseKind::PickUp, index, thing.weapon};
        bestFacing = facing;
    }
    return best;
}

void useSurroundings(World& world, Slot slot, const UserCmd& command, Events& events) {
    constexpr int doubleTapMs = 500;
    Player& player = world.players[slot];
    PlayerState& state = player.state;
    if (!state.alive || state.frozen || command.epoch != state.epoch) return;
    const Buttons pressed = command.buttons & ~state.heldButtons;
    player.useHeldMs = command.holds(button::use) ? std::min(player.useHeldMs + tickMs, maxTimerMs) : 0;
    countDown(player.useTapMs);
    if ((pressed & button::streak) != 0) callStreak(world, slot, command.mark(), events);
    if ((pressed & (button::use | button::frag)) == 0) return;

    const Usable usable = findUsable(world, slot);
    const bool uses = (pressed & button::use) != 0;
    if (usable.kind == UseKind::ThrowBack && (pressed & button::frag) != 0) {
        player.feats.holdsEnemysGrenade = world.areEnemies(slot, world.things[usable.index].owner);
        takeGrenade(state, world.things[usable.index], *world.level);
    } else if (usable.kind == UseKind::PickUp && uses) {
        takeGun(world, slot, world.things[usable.index], events);
    } else if (usable.kind == UseKind::Mount && uses) {
        mountTurret(state, static_cast<uint8_t>(usable.index), *world.level);
        // Or the same press would let go again.
        state.heldButtons |= button::use;
    } else {
        if (uses && player.useTapMs > 0) detonateCharges(world, slot);
        if (uses) player.useTapMs = doubleTapMs;
        return;
    }
    ++state.nudges;
}

void gatherAmmunition(World& world, Events& events) {
    constexpr float reach = 36;
    for (LiveThing& thing : world.things) {
        if (!thing.present || thing.kind != ThingKind::Gun || !thing.resting) continue;
        for (Slot slot = 0; slot < maxPlayers && thing.present; ++slot) {
            PlayerState& state = world.players[slot].state;
            const Vec3 offset = glm::abs(state.origin - thing.origin);
            if (!state.alive || std::max({offset.x, offset.y, offset.z}) > reach) continue;
            if (!takeAmmunition(state.weapon, thing, *world.level)) continue;
            ++state.nudges;
            events.push_back(
                {.kind = EventKind::PickUp, .actor = slot, .weapon = thing.weapon, .from = thing.origin});
        }
    }
}

void dropGun(World& world, Slot slot) {
    const PlayerState& state = world.players[slot].state;
    const WeaponState& gun = state.weapon;
    const Carried& carried = gun[gun.lastGun];
    if (carried.clip + carried.reserve == 0 || state.carriage == Carriage::Downed) return;

    LiveThing* oldest = nullptr;
    size_t count = 0;
    for (LiveThing& thing : world.things) {
        if (!thing.present || thing.kind != ThingKind::Gun) continue;
        ++count;
        if (oldest == nullptr || thing.ageMs > oldest->ageMs) oldest = &thing;
    }
    if (oldest != nullptr && count >= maxDroppedGuns) oldest->present = false;

    const Vec3 toss = flatForward(state.view.yaw + world.random.between(-40, 40)) * 70.0F + Vec3{0, 0, 60};
    LiveThing& dropped =
        world.add({.kind = ThingKind::Gun,
                   .weapon = carried.weapon,
                   .camo = carried.camo,
                   .origin = state.origin + Vec3{0, 0, state.eyeHeight * 0.7F},
                   .velocity = toss,
                   .angles = {.yaw = wrapDegrees(state.view.yaw + world.random.between(-70, 70))}});
    // Rounds that the player's other gun takes too stay with that, while they live.
    const auto reserveOf = [&](Holster holster) {
        return world.players[slot].health > 0 && sharesWithOther(gun, holster, *world.level)
                   ? 0
                   : gun[holster].reserve;
    };
    const Holster launcher = launcherOf(gun.lastGun);
    dropped.variant = carried.variant;
    dropped.formerOwner = slot;
    dropped.clip = carried.clip;
    dropped.reserve = reserveOf(gun.lastGun);
    dropped.launcherRounds = std::min(gun[launcher].clip + reserveOf(launcher), maxRounds);
}

}  // namespace oiw::sim
