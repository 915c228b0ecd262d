#include "sim/orders.h"

#include <algorithm>

#include "base/text.h"
#include "sim/kit.h"
#include "sim/modes/bomb.h"
#include "sim/rules.h"
#include "sim/scripts/scripts.h"
#include "sim/spawning.h"
#include "sim/teams.h"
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

void chooseClass(World& world, const ClassChoice& choice) {
    Player* player = findPlayer(world, choice.slot);
    if (player == nullptr || !faultOf(choice.loadout, world.level->weapons).empty()) return;
    player->classChanges = player->classChanges || player->loadout != choice.loadout;
    player->loadout = choice.loadout;
    // A client's class comes with its first command, which may be after it has spawned.
    const bool isInPlay = world.match.countdownMs == 0 && player->lastCommand != 0;
    if (!player->classChanges || !player->state.alive || isInPlay) return;
    outfit(player->state, player->loadout, *world.level);
    beginPhase(player->state.weapon, WeaponPhase::Ready, 0);
    ++player->state.epoch;
    player->classChanges = false;
}

void admit(World& world, const Join& join) {
    if (join.slot >= maxPlayers || world.players[join.slot].present) return;
    Player& player = world.players[join.slot];
    player = {.present = true,
              .name = cleanName(join.name),
              .bot = join.bot,
              .team = join.team.value_or(smallerTeam(world, nobody)),
              .spectator = join.spectator,
              .state = {.frozen = !world.match.inPlay()},
              .deadMs = maxTimerMs};
    outfit(player.state, std::nullopt, *world.level);
    if (join.loadout) chooseClass(world, {join.slot, *join.loadout});
    if (respawnTimes(world, join.slot)) spawn(world, join.slot);
}

// Going does not save a player in Last Stand from whoever downed them.
void bleedOut(World& world, Slot slot, Events& events) {
    if (world.players[slot].state.carriage == Carriage::Downed)
        slay(world, slot, DamageCause::Suicide, events);
}

std::vector<SpawnPoint> legalSpawns(std::span<const SpawnPoint> points, size_t most) {
    std::vector<SpawnPoint> legal;
    for (const SpawnPoint& point : points) {
        if (legal.size() < most && isInWorld(point.origin))
            legal.push_back({point.origin, legalView({.yaw = point.yaw}).yaw});
    }
    return legal;
}

// Sites that are the level's own keep their triggers.
Layout legalLayout(const Layout& wanted, const Level& level) {
    constexpr float widest = 4096;
    Layout layout{.starts = {legalSpawns(wanted.starts[0], maxStartSpawns),
                             legalSpawns(wanted.starts[1], maxStartSpawns)}};
    if (wanted.bomb && isInWorld(*wanted.bomb)) layout.bomb = wanted.bomb;
    for (const Site& site : wanted.sites) {
        if (layout.sites.size() == maxSites || !isInWorld(site.origin) ||
            !isFinite({site.radius, site.height, 0}))
            continue;
        layout.sites.push_back({.origin = site.origin,
                                .yaw = legalView({.yaw = site.yaw}).yaw,
                                .radius = std::clamp(site.radius, 1.0F, widest),
                                .height = std::clamp(site.height, 1.0F, widest)});
    }
    if (wanted.sites == level.layout.sites) layout.sites = wanted.sites;
    return layout;
}

// What a script has set stays, unless the server changes that very figure.
void retune(World& world, const Tuning& asked) {
    for (const TuningField& field : tuningFields()) {
        if (asked.*field.member != world.askedTuning.*field.member)
            world.match.tuning.*field.member = asked.*field.member;
    }
    world.askedTuning = asked;
}

void applySettings(World& world, const TickInput& input) {
    if (const auto& limits = input.limits) {
        world.match.limits = {std::clamp(limits->score, 0, maxScore),
                              std::clamp(limits->timeMs, 0, maxTimeLimitMs),
                              std::clamp(limits->rounds, 0, maxRound),
                              std::clamp(limits->roundsPerSide, 0, maxRound),
                              std::clamp(limits->respawnDelayMs, 0, maxRespawnDelayMs),
                              std::clamp(limits->killPoints, 0, maxKillPoints)};
    } else if (!world.begun) {
        world.match.limits = rulesOf(world.match.mode).facts().limits;
    }
    if (input.tuning) retune(world, legalTuning(*input.tuning));
    for (const Variable& variable : input.variables) setVariable(world, variable.name, variable.value);
    for (const SpawnPoint& point : legalSpawns(input.addedSpawns, maxAddedSpawns - world.addedSpawns.size()))
        world.addedSpawns.push_back(point);
    if (world.begun) return;
    world.layout = input.layout ? legalLayout(*input.layout, *world.level) : world.level->layout;
    world.match.placed = input.layout.has_value();
    beginMatch(world);
}

}  // namespace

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
    if (!state.isHeld(restraint::tether)) state.riding = noEntity;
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
    if (!canCarry(weapon)) return;
    if (world.worker == order.slot) stopWork(world);
    leaveTurret(player->state, level);
    gun.holster = isEquipment(weapon) ? Holster::Equipment : gun.lastGun;
    stow(gun, gun.holster, freshWeapon(order.weapon, level), level);
    raiseHeld(gun, level, WeaponPhase::Raising);
    ++player->state.epoch;
}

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
    applySettings(world, input);
    for (const Slot slot : input.leaves) {
        if (findPlayer(world, slot) == nullptr) continue;
        bleedOut(world, slot, events);
        disown(world, slot);
        world.players[slot] = {};
    }
    for (const Join& join : input.joins) admit(world, join);
    for (const auto& [slot, name, card] : input.introductions) {
        Player* player = findPlayer(world, slot);
        if (player == nullptr) continue;
        if (!name.empty()) player->name = cleanName(name);
        player->card = cleanCard(card);
    }
    for (const ClassChoice& choice : input.classChoices) chooseClass(world, choice);
    for (const TeamChoice& choice : input.teamChoices) {
        if (findPlayer(world, choice.slot) == nullptr) continue;
        bleedOut(world, choice.slot, events);
        changeSide(world, choice.slot, choice.team);
    }
    for (const Teleport& order : input.teleports) teleport(world, order);
    for (const Give& order : input.gives) give(world, order);
    for (const GiveStreak& order : input.streaks) {
        if (Player* player = findPlayer(world, order.slot)) player->streak = order.streak;
    }
    for (const Slot slot : input.suicides) {
        if (findPlayer(world, slot) != nullptr) slay(world, slot, DamageCause::Suicide, events);
    }
    for (const MenuResponse& response : input.menuResponses) {
        if (findPlayer(world, response.slot) != nullptr) noteResponse(world, response);
    }
}

}  // namespace oiw::sim
