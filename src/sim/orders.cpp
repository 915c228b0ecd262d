#include "sim/orders.h"

#include <algorithm>

#include "base/text.h"
#include "sim/kit.h"
#include "sim/missiles.h"
#include "sim/spawning.h"
#include "sim/weapon_phases.h"

namespace oiw::sim {
namespace {

Player* findPlayer(World& world, Slot slot) {
    return slot < maxPlayers && world.players[slot].present ? &world.players[slot] : nullptr;
}

bool isInWorld(Vec3 point) {
    return isFinite(point) && point == glm::clamp(point, -maxCoordinate, maxCoordinate);
}

Angles legalView(Angles view) {
    if (!isFinite({view.pitch, view.yaw, 0})) return {};
    return {glm::clamp(view.pitch, -maxPitch, maxPitch), glm::clamp(wrapDegrees(view.yaw), -180.0F, 180.0F)};
}

Team smallerTeam(const World& world) {
    std::array<int, 2> sizes{};
    for (const Player& player : world.players) sizes[indexOf(player.team)] += player.present ? 1 : 0;
    return sizes[indexOf(Team::Axis)] < sizes[indexOf(Team::Allies)] ? Team::Axis : Team::Allies;
}

void chooseClass(World& world, const ClassChoice& choice) {
    Player* player = findPlayer(world, choice.slot);
    if (player == nullptr || !faultOf(choice.loadout, world.level->weapons).empty()) return;
    player->classChanges = player->classChanges || player->loadout != choice.loadout;
    player->loadout = choice.loadout;
}

// Nothing that a player did on one side may score for them on the other, or for whoever gets their slot.
void disown(World& world, Slot slot) {
    removeMissiles(world, slot);
    for (Player& player : world.players) {
        if (player.downing.actor == slot) player.downing.actor = nobody;
    }
}

void changeTeam(World& world, const TeamChoice& choice) {
    Player* player = findPlayer(world, choice.slot);
    if (player == nullptr || player->team == choice.team) return;
    if (player->state.alive) retire(world, choice.slot);
    disown(world, choice.slot);
    player->team = choice.team;
}

void admit(World& world, const Join& join) {
    if (join.slot >= maxPlayers || world.players[join.slot].present) return;
    world.players[join.slot] = {.present = true,
                                .name = cleanName(join.name),
                                .bot = join.bot,
                                .team = join.team.value_or(smallerTeam(world)),
                                .state = {.frozen = world.match.ended()},
                                .deadMs = forcedRespawnMs};
    outfit(world.players[join.slot].state, std::nullopt, *world.level);
    if (join.loadout) chooseClass(world, {join.slot, *join.loadout});
    if (!world.match.ended()) spawn(world, join.slot);
}

void teleport(World& world, const Teleport& order) {
    Player* player = findPlayer(world, order.slot);
    if (player == nullptr) return;
    PlayerState& state = player->state;
    const Vec3 origin = order.eye - Vec3{0, 0, state.eyeHeight};
    if (!isInWorld(origin)) return;
    leaveTurret(state, *world.level);
    if (state.carriage != Carriage::Downed) state.carriage = Carriage::Free;
    state.mantle = {};
    state.origin = origin;
    state.velocity = Vec3{0};
    state.view = legalView(order.view);
    state.gait.legsYaw = state.view.yaw;
    state.onGround = false;
    state.jumping = false;
    ++state.epoch;
}

void give(World& world, const Give& order) {
    Player* player = findPlayer(world, order.slot);
    if (player == nullptr || order.weapon >= world.level->weapons.size()) return;
    const Level& level = *world.level;
    const assets::Weapon& weapon = level.weapons[order.weapon];
    WeaponState& gun = player->state.weapon;
    if (isGrenade(weapon)) {
        const Holster holster =
            weapon.offhandClass == assets::OffhandClass::Frag ? Holster::Frag : Holster::Special;
        if (gun.offhand == Offhand::None)
            gun[holster] = {.weapon = order.weapon, .clip = std::max(weapon.startAmmo, 1)};
        ++player->state.nudges;
        return;
    }
    if (weapon.weaponClass == assets::WeaponClass::Turret) return;
    leaveTurret(player->state, level);
    gun.holster = isEquipment(weapon) ? Holster::Equipment : gun.lastGun;
    stow(gun, gun.holster, freshWeapon(order.weapon, level), level);
    raiseHeld(gun, level, WeaponPhase::Raising);
    ++player->state.epoch;
}

}  // namespace

std::string cleanName(std::string_view wanted) {
    std::string name = base::printable(base::trim(wanted));
    if (name.size() > maxNameBytes) {
        size_t end = maxNameBytes;
        while (end > 0 && (name[end] & 0xC0) == 0x80) --end;  // not in the middle of a UTF-8 character
        name = std::string{base::trim(std::string_view{name}.substr(0, end))};
    }
    return name.empty() ? "Player" : name;
}

void applyOrders(World& world, const TickInput& input, Events& events) {
    if (input.limits) {
        world.match.limits = {std::clamp(input.limits->score, 0, maxScore),
                              std::clamp(input.limits->timeMs, 0, maxTimeLimitMs)};
    }
    if (input.tuning) world.match.tuning = legalTuning(*input.tuning);
    for (const SpawnPoint& point : input.addedSpawns) {
        if (world.addedSpawns.size() == maxAddedSpawns || !isInWorld(point.origin)) continue;
        world.addedSpawns.push_back({point.origin, legalView({.yaw = point.yaw}).yaw});
    }
    for (const Slot slot : input.leaves) {
        if (findPlayer(world, slot) == nullptr) continue;
        disown(world, slot);
        world.players[slot] = {};
    }
    for (const Join& join : input.joins) admit(world, join);
    for (const ClassChoice& choice : input.classChoices) chooseClass(world, choice);
    for (const TeamChoice& choice : input.teamChoices) changeTeam(world, choice);
    for (const Teleport& order : input.teleports) teleport(world, order);
    for (const Give& order : input.gives) give(world, order);
    for (const Slot slot : input.suicides) {
        if (findPlayer(world, slot) != nullptr) slay(world, slot, DamageCause::Suicide, events);
    }
}

}  // namespace oiw::sim
