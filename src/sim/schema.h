// The one declaration of every field that leaves the simulation, with its legal range. The same
// description writes and reads snapshots, commands and whole worlds, and feeds the state hash.
//
// Replays store snapshots and commands this way, so a change here needs a new version of that format.
//
// A player's own state is exact to the bit, or prediction would drift. Other players' is coarse.
#pragma once

#include "base/bit_codec.h"
#include "sim/snapshot.h"

namespace oiw::sim::schema {

using base::Is;

inline constexpr size_t maxEventsInSnapshot = 255;
inline constexpr int64_t maxEventNumber = (int64_t{1} << 40) - 1;

// Indices are only legal for the level that both ends play on.
struct Context {
    size_t weaponCount = 1;
};

void reals(auto& codec, auto& vector, float bound) {
    for (int axis = 0; axis < vector.length(); ++axis) codec.real(vector[axis], -bound, bound);
}

void coarseVector(auto& codec, auto& vector, float bound, float step) {
    for (int axis = 0; axis < vector.length(); ++axis) codec.coarse(vector[axis], -bound, bound, step);
}

void weaponIndex(auto& codec, auto& index, const Context& context) {
    codec.integer(index, 0, static_cast<int64_t>(context.weaponCount) - 1);
}

void describe(auto& codec, Is<UserCmd> auto& command) {
    codec.integer(command.number, 0, maxTick);
    codec.integer(command.viewTimeMs, 0, maxTick * tickMs);
    codec.integer(command.epoch, 0, UINT8_MAX);
    codec.integer(command.buttons, 0, UINT16_MAX);
    codec.integer(command.forward, -fullMove, fullMove);
    codec.integer(command.right, -fullMove, fullMove);
    codec.choice(command.stance, Stance::Prone);
    codec.integer(command.pitch, INT16_MIN, INT16_MAX);
    codec.integer(command.yaw, INT16_MIN, INT16_MAX);
}

void describe(auto& codec, Is<WeaponState> auto& gun, const Context& context) {
    weaponIndex(codec, gun.weapon, context);
    codec.choice(gun.phase, WeaponPhase::LeavingSprint);
    codec.integer(gun.phaseLeftMs, 0, maxTimerMs);
    codec.integer(gun.clip, 0, maxRounds);
    codec.integer(gun.reserve, 0, maxRounds);
    codec.real(gun.aim, 0, 1);
    codec.real(gun.spread, 0, 1);
    reals(codec, gun.kick, maxKickDegrees);
    reals(codec, gun.kickSpeed, maxKickSpeed);
    codec.integer(gun.shots, 0, UINT8_MAX);
}

void describe(auto& codec, Is<PlayerState> auto& state, const Context& context) {
    codec.integer(state.epoch, 0, UINT8_MAX);
    codec.flag(state.alive);
    codec.flag(state.frozen);
    reals(codec, state.origin, maxCoordinate);
    reals(codec, state.velocity, maxSpeed);
    codec.real(state.view.pitch, -maxPitch, maxPitch);
    codec.real(state.view.yaw, -180, 180);
    codec.choice(state.stance, Stance::Prone);
    codec.real(state.eyeHeight, eyeHeightOf(Stance::Prone), eyeHeightOf(Stance::Stand));
    codec.flag(state.onGround);
    codec.integer(state.heldButtons, 0, UINT16_MAX);
    codec.flag(state.sprinting);
    codec.flag(state.sprintAsked);
    codec.integer(state.sprintUsedMs, 0, maxTimerMs);
    codec.flag(state.jumping);
    codec.real(state.jumpStartZ, -maxCoordinate, maxCoordinate);
    codec.integer(state.jumpWaitMs, 0, maxTimerMs);
    codec.integer(state.landingMs, 0, maxTimerMs);
    describe(codec, state.weapon, context);
}

void describe(auto& codec, Is<MatchState> auto& match) {
    codec.integer(match.limits.score, 0, maxScore);
    codec.integer(match.limits.timeMs, 0, maxTimeLimitMs);
    codec.integer(match.elapsedMs, 0, maxTick * tickMs);
    for (auto& score : match.teamScores) codec.integer(score, 0, maxScore);
    codec.choice(match.end, MatchEnd::Time);
    codec.integer(match.restartInMs, 0, intermissionMs);
}

// What a Player and a PlayerView have in common.
void identity(auto& codec, auto& player) {
    codec.text(player.name, maxNameBytes);
    codec.flag(player.bot);
    codec.choice(player.team, Team::Axis);
    codec.integer(player.score.points, 0, maxScore);
    codec.integer(player.score.kills, 0, maxScore);
    codec.integer(player.score.deaths, 0, maxScore);
}

void describe(auto& codec, Is<PlayerView> auto& player, const Context& context) {
    codec.integer(player.slot, 0, maxPlayers - 1);
    identity(codec, player);
    codec.integer(player.epoch, 0, UINT8_MAX);
    codec.flag(player.alive);
    coarseVector(codec, player.origin, maxCoordinate, 1 / 16.0F);
    coarseVector(codec, player.velocity, maxSpeed, 1);
    codec.coarse(player.view.pitch, -maxPitch, maxPitch, 1 / 8.0F);
    codec.coarse(player.view.yaw, -180, 180, 1 / 8.0F);
    codec.choice(player.stance, Stance::Prone);
    codec.flag(player.onGround);
    codec.flag(player.sprinting);
    weaponIndex(codec, player.weapon, context);
    codec.choice(player.weaponPhase, WeaponPhase::LeavingSprint);
    codec.coarse(player.aim, 0, 1, 1 / 16.0F);
    codec.integer(player.shots, 0, UINT8_MAX);
}

void describe(auto& codec, Is<OwnView> auto& own, const Context& context) {
    codec.integer(own.slot, 0, maxPlayers - 1);
    codec.integer(own.lastCommand, 0, maxTick);
    describe(codec, own.state, context);
    codec.integer(own.health, 0, maxHealth);
    codec.integer(own.deadMs, 0, forcedRespawnMs);
}

void describe(auto& codec, Is<Event> auto& event, const Context& context) {
    constexpr float bulletReach = 2 * maxCoordinate;
    codec.integer(event.number, 1, maxEventNumber);
    codec.integer(event.tick, 0, maxTick);
    codec.choice(event.kind, EventKind::Kill);
    codec.integer(event.actor, 0, nobody);
    codec.integer(event.target, 0, nobody);
    weaponIndex(codec, event.weapon, context);
    coarseVector(codec, event.from, bulletReach, 1 / 16.0F);
    if (event.kind == EventKind::Shot) {
        coarseVector(codec, event.to, bulletReach, 1 / 16.0F);
        coarseVector(codec, event.normal, 1, 1 / 128.0F);
        codec.choice(event.impact, Impact::Player);
        codec.choice(event.surface, assets::SurfaceType::PaintedMetal);
    } else {
        codec.choice(event.cause, DamageCause::Suicide);
        codec.choice(event.location, assets::HitLocation::Gun);
        codec.integer(event.damage, 0, maxHealth);
    }
}

void describe(auto& codec, Is<Snapshot> auto& snapshot, const Context& context) {
    const auto each = [&](auto& element) { describe(codec, element, context); };
    codec.integer(snapshot.tick, 0, maxTick);
    describe(codec, snapshot.match);
    codec.list(snapshot.players, maxPlayers, each);
    codec.list(snapshot.own, maxPlayers, each);
    codec.list(snapshot.events, maxEventsInSnapshot, each);
}

}  // namespace oiw::sim::schema
