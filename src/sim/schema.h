// The one declaration of every field that leaves the simulation, with its legal range. The same
// description writes and reads snapshots, commands and whole worlds, and feeds the state hash.
//
// Replays store snapshots and commands this way, so a change here needs a new version of that format.
//
// A player's own state is exact to the bit, or prediction would drift. Other players' is coarse.
#pragma once

#include "sim/layout.h"
#include "sim/loadout.h"
#include "sim/mantle.h"
#include "sim/snapshot.h"
#include "sim/staging_schema.h"
#include "sim/tick_input.h"

namespace oiw::sim::schema {

inline constexpr size_t maxEventsInSnapshot = 255;
inline constexpr int64_t maxEventNumber = (int64_t{1} << 40) - 1;

// Indices are only legal for the level that both ends play on.
struct Context {
    size_t weaponCount = 1;
    size_t turretCount = maxTurrets;
    bool exact = false;     // bodies and things too, as a saved world needs them
    bool scripted = true;   // false in replays of version 2, which hold nothing of maps' scripts
    bool careers = true;    // false in those before version 4: no cards, variants or facts of blows
    bool laterArms = true;  // false before version 5: no bipods, fire or other games' characters
    bool locks = true;      // false in replays, and in a saved world, which has its own place for them
    bool live = false;      // for a client rather than a file: with launchers' guns and shelved settings
};

// To the nearest step, unless the context is exact.
void measure(auto& codec, auto& value, float low, float high, float step, const Context& context) {
    context.exact ? codec.real(value, low, high) : codec.coarse(value, low, high, step);
}

void measures(auto& codec, auto& vector, float bound, float step, const Context& context) {
    for (int axis = 0; axis < vector.length(); ++axis)
        measure(codec, vector[axis], -bound, bound, step, context);
}

void weaponIndex(auto& codec, auto& index, const Context& context) {
    codec.integer(index, 0, static_cast<int64_t>(context.weaponCount) - 1);
}

void weaponOrNone(auto& codec, auto& index, const Context& context) {
    unless(codec, index, noWeapon, [&] { weaponIndex(codec, index, context); });
}

// Of a Body or a PlayerState.
void carriage(auto& codec, auto& player, const Context& context) {
    codec.choice(player.carriage, Carriage::Downed);
    unless(codec, player.turret, 0, [&] { codec.integer(player.turret, 0, maxTurrets - 1); });
    require(codec, player.carriage != Carriage::Mounted || player.turret < context.turretCount,
            "there is no such mounted gun");
}

void describe(auto& codec, Is<UserCmd> auto& command) {
    codec.integer(command.number, 0, maxTick);
    codec.integer(command.viewTimeMs, 0, maxTick * tickMs);
    codec.integer(command.epoch, 0, UINT8_MAX);
    codec.integer(command.buttons, 0, button::all);
    codec.integer(command.forward, -fullMove, fullMove);
    codec.integer(command.right, -fullMove, fullMove);
    codec.choice(command.stance, Stance::Prone);
    codec.integer(command.pitch, INT16_MIN, INT16_MAX);
    codec.integer(command.yaw, INT16_MIN, INT16_MAX);
    for (auto* steps : {&command.markX, &command.markY})
        unless(codec, *steps, 0, [&] { codec.integer(*steps, INT16_MIN, INT16_MAX); });
}

void describe(auto& codec, Is<MenuResponse> auto& chosen) {
    codec.integer(chosen.slot, 0, UINT8_MAX);
    describe(codec, chosen.menu);
    describe(codec, chosen.response);
}

// Whether its weapons exist is for `faultOf` to say.
void describe(auto& codec, Is<Loadout> auto& loadout, const Context& context = {}) {
    for (auto* weapon : {&loadout.primary, &loadout.secondary, &loadout.equipment, &loadout.special})
        codec.integer(*weapon, 0, noWeapon);
    codec.integer(loadout.camo, 0, maxCamo);
    codec.integer(loadout.perks.bits, 0, Perks::all);
    if (!context.careers) return;
    for (auto& variant : loadout.variants) timer(codec, variant, maxVariant);
    if (context.laterArms)
        unless(codec, loadout.frag, noWeapon, [&] { codec.integer(loadout.frag, 0, noWeapon); });
}

// A stock one goes by its number.
template <Is<Emblem> Picture>
void describe(auto& codec, Picture& emblem) {
    int stock = 0;
    while (stock < stockEmblemCount && emblem != stockEmblem(stock)) ++stock;
    codec.integer(stock, 0, stockEmblemCount);
    if (stock == stockEmblemCount) {
        for (auto& row : emblem.rows) codec.bits64(row);
    } else if constexpr (!std::is_const_v<Picture>) {
        emblem = stockEmblem(stock);
    }
}

void describe(auto& codec, Is<Card> auto& card, const Context& context = {}) {
    codec.text(card.clan, maxClanBytes);
    codec.integer(card.rank, 0, UINT8_MAX);
    timer(codec, card.prestige, maxPrestige);
    codec.integer(card.callingCard, 0, callingCardCount - 1);
    timer(codec, card.character, context.laterArms ? maxCharacter : UINT8_MAX);
    describe(codec, card.emblem);
}

void describe(auto& codec, Is<Tuning> auto& tuning) {
    static constexpr Tuning usual;
    unless(codec, tuning, usual, [&] {
        for (const TuningField& field : tuningFields()) {
            auto& figure = tuning.*field.member;
            unless(codec, figure, usual.*field.member, [&] { codec.real(figure, field.low, field.high); });
        }
    });
}

void describe(auto& codec, Is<Carried> auto& carried, const Context& context) {
    unless(codec, carried, Carried{}, [&] {
        weaponOrNone(codec, carried.weapon, context);
        codec.integer(carried.camo, 0, maxCamo);
        codec.integer(carried.clip, 0, maxRounds);
        codec.integer(carried.reserve, 0, maxRounds);
        codec.flag(carried.spent);
        codec.flag(carried.unfamiliar);
        if (context.careers) timer(codec, carried.variant, maxVariant);
        if (context.laterArms) {
            codec.flag(carried.flipped);
            codec.flag(carried.overheated);
            unless(codec, carried.heat, 0, [&] { codec.real(carried.heat, 0, maxHeat); });
        }
        require(codec, carried.exists(), "an empty holster holds something");
    });
}

void describeAim(auto& codec, Is<WeaponState> auto& gun) {
    codec.real(gun.aim, 0, 1);
    codec.real(gun.spread, 0, 1);
    reals(codec, gun.kick, maxKickDegrees);
    reals(codec, gun.kickSpeed, maxKickSpeed);
    reals(codec, gun.sway, maxKickDegrees);
    codec.real(gun.swayPhase, 0, swayPeriod);
    codec.real(gun.swayScale, 0, maxSwayScale);
    timer(codec, gun.breathMs);
    codec.flag(gun.holdingBreath);
    codec.real(gun.tuck, 0, 1);
}

void describe(auto& codec, Is<WeaponState> auto& gun, const Context& context) {
    weaponIndex(codec, gun.weapon, context);
    for (auto& carried : gun.kit) describe(codec, carried, context);
    codec.choice(gun.holster, Holster::Equipment);
    codec.choice(gun.wanted, Holster::Equipment);
    codec.choice(gun.lastGun, Holster::Secondary);
    codec.choice(gun.offhand, Offhand::Found);
    weaponOrNone(codec, gun.found, context);
    const bool hasGrenade = gun.offhand == Offhand::Found ? gun.found != noWeapon
                            : gun.offhand == Offhand::Frag
                                ? gun[Holster::Frag].exists()
                                : gun.offhand == Offhand::None || gun[Holster::Special].exists();
    require(codec, gun.held().exists() && gun[gun.wanted].exists() && gun[gun.lastGun].exists() && hasGrenade,
            "a player holds what they do not carry");
    timer(codec, gun.fuseMs);
    codec.choice(gun.phase, lastWeaponPhase);
    timer(codec, gun.phaseMs);
    timer(codec, gun.phaseLeftMs);
    codec.flag(gun.acted);
    codec.flag(gun.cutShort);
    codec.integer(gun.pullShots, 0, UINT8_MAX);
    codec.integer(gun.shots, 0, UINT8_MAX);
    timer(codec, gun.inspectedMs, inspectMs);
    describeAim(codec, gun);
    if (!context.laterArms) return;
    codec.choice(gun.bipod, BipodState::Deployed);
    codec.integer(gun.zoomStep, 0, zoomStepCount - 1);
    timer(codec, gun.leftWaitMs);
    codec.flag(gun.leftPulled);
    timer(codec, gun.leftShots, UINT8_MAX);
}

void describe(auto& codec, Is<Gait> auto& gait, const Context& context) {
    measure(codec, gait.legsYaw, -180, 180, 1 / 2.0F, context);
    unless(codec, gait.tilt, 0, [&] { measure(codec, gait.tilt, -90, 90, 1, context); });
    measures(codec, gait.pace, maxSpeed, 1, context);
    for (auto* phase : {&gait.stride, &gait.breath, &gait.gesturePhase})
        measure(codec, *phase, 0, 1, 1 / 255.0F, context);
    for (auto* weight : {&gait.sprint, &gait.airborne, &gait.carried, &gait.gestureWeight})
        measure(codec, *weight, 0, 1, 1 / 31.0F, context);
    timer(codec, gait.sinceTakeOffMs, longestAirMs);
    unless(codec, gait.sinceLandingMs, longestAirMs,
           [&] { codec.integer(gait.sinceLandingMs, 0, longestAirMs); });
    codec.choice(gait.lastCarriage, Carriage::Downed);
    codec.integer(gait.clip, 0, std::tuple_size_v<MantlePaths> - 1);
    codec.choice(gait.gesture, Gesture::FlinchRight);
    codec.flag(gait.turning);
}

void describeMotion(auto& codec, Is<PlayerState> auto& state, const Context& context) {
    reals(codec, state.origin, maxCoordinate);
    reals(codec, state.velocity, maxSpeed);
    codec.real(state.view.pitch, -maxPitch, maxPitch);
    codec.real(state.view.yaw, -180, 180);
    codec.choice(state.stance, Stance::Prone);
    codec.real(state.eyeHeight, eyeHeightOf(Stance::Prone), eyeHeightOf(Stance::Stand));
    reals(codec, state.eyeShift, maxEyeShift);
    codec.real(state.lean, -1, 1);
    codec.flag(state.onGround);
    codec.choice(state.hint, MoveHint::NoRoomToRise);
    carriage(codec, state, context);
    codec.real(state.facing, -180, 180);
    unless(codec, state.mantle, MantleState{}, [&] {
        reals(codec, state.mantle.start, 2 * maxCoordinate);
        reals(codec, state.mantle.ledge, 2 * maxCoordinate);
        codec.integer(state.mantle.path, 0, upwardMantles - 1);
        codec.flag(state.mantle.over);
        timer(codec, state.mantle.doneMs);
    });
    codec.flag(state.sprinting);
    codec.flag(state.sprintAsked);
    codec.flag(state.jumping);
    codec.real(state.jumpStartZ, -maxCoordinate, maxCoordinate);
    for (auto* timeMs : {&state.sprintUsedMs, &state.jumpWaitMs, &state.landingMs, &state.lungeMs})
        timer(codec, *timeMs);
}

void describe(auto& codec, Is<PlayerState> auto& state, const Context& context) {
    codec.integer(state.epoch, 0, UINT8_MAX);
    codec.integer(state.nudges, 0, UINT8_MAX);
    codec.flag(state.alive);
    codec.flag(state.frozen);
    codec.integer(state.perks.bits, 0, Perks::all);
    codec.real(state.classSpeed, 0, maxClassSpeed);
    codec.flag(state.bodycam);
    codec.flag(state.working);
    codec.integer(state.heldButtons, 0, button::all);
    describeMotion(codec, state, context);
    timer(codec, state.flashedMs);
    timer(codec, state.stunnedMs);
    describe(codec, state.weapon, context);
    describe(codec, state.gait, Context{.exact = true});
    if (!context.scripted) return;
    timer(codec, state.restraints, restraint::all);
    entity(codec, state.riding);
    stageTime(codec, state.moverTimeMs);
    if (context.laterArms) codec.flag(state.burning);
    if (context.locks) codec.flag(state.lockedOn);
}

void describeBody(auto& codec, auto& body, const Context& context) {
    codec.integer(body.epoch, 0, UINT8_MAX);
    codec.flag(body.alive);
    measures(codec, body.origin, maxCoordinate, 1 / 16.0F, context);
    measures(codec, body.velocity, maxSpeed, 1, context);
    measure(codec, body.view.pitch, -maxPitch, maxPitch, 1 / 8.0F, context);
    measure(codec, body.view.yaw, -180, 180, 1 / 8.0F, context);
    codec.choice(body.stance, Stance::Prone);
    measure(codec, body.eyeHeight, eyeHeightOf(Stance::Prone), eyeHeightOf(Stance::Stand), 1 / 2.0F, context);
    measure(codec, body.lean, -1, 1, 1 / 31.0F, context);
    carriage(codec, body, context);
    codec.flag(body.onGround);
    codec.flag(body.sprinting);
    weaponIndex(codec, body.weapon, context);
    codec.integer(body.camo, 0, maxCamo);
    codec.choice(body.weaponPhase, lastWeaponPhase);
    measure(codec, body.aim, 0, 1, 1 / 16.0F, context);
    codec.integer(body.shots, 0, UINT8_MAX);
    describe(codec, body.gait, context);
    if (context.laterArms) codec.flag(body.burning);
}

void describeThing(auto& codec, auto& thing, const Context& context) {
    codec.integer(thing.id, 0, UINT16_MAX);
    codec.choice(thing.kind, ThingKind::Residue);
    weaponIndex(codec, thing.weapon, context);
    codec.integer(thing.camo, 0, maxCamo);
    codec.integer(thing.owner, 0, nobody);
    measures(codec, thing.origin, maxCoordinate, 1 / 16.0F, context);
    unless(codec, thing.velocity, Vec3{0},
           [&] { measures(codec, thing.velocity, 2 * maxThingSpeed, 1, context); });
    for (auto* angle : {&thing.angles.pitch, &thing.angles.yaw, &thing.angles.roll})
        measure(codec, *angle, -180, 180, 1, context);
    codec.flag(thing.resting);
    codec.flag(thing.dud);
    codec.flag(thing.tripped);
    codec.integer(thing.ageMs, 0, longestLifeMs);
}

void describe(auto& codec, Is<MatchLimits> auto& limits) {
    codec.integer(limits.score, 0, maxScore);
    codec.integer(limits.timeMs, 0, maxTimeLimitMs);
    codec.integer(limits.rounds, 0, maxRound);
    codec.integer(limits.roundsPerSide, 0, maxRound);
    timer(codec, limits.respawnDelayMs, maxRespawnDelayMs);
    codec.integer(limits.killPoints, 0, maxKillPoints);
}

void teamOrNone(auto& codec, auto& team) {
    codec.optional(team, [&](auto& value) { codec.choice(value, Team::Axis); });
}

void describeSite(auto& codec, auto& site) {
    reals(codec, site.origin, 2 * maxCoordinate);
    codec.real(site.yaw, -180, 180);
    codec.integer(site.volume, 0, UINT8_MAX);
    codec.real(site.radius, 0, maxCoordinate);
    codec.real(site.height, 0, maxCoordinate);
}

void describeObjectives(auto& codec, Is<MatchState> auto& match, const Context& context) {
    constexpr int longestMs = 600000;
    codec.integer(match.siteCount, 0, maxSites);
    for (auto& site : match.objectives()) {
        describeSite(codec, site);
        codec.flag(site.active);
        codec.flag(site.destroyed);
        teamOrNone(codec, site.owner);
        teamOrNone(codec, site.taker);
        codec.flag(site.contested);
        timer(codec, site.takenMs, longestMs);
        timer(codec, site.takingMs, longestMs);
    }
    auto& bomb = match.bomb;
    unless(codec, bomb, Bomb{}, [&] {
        codec.choice(bomb.state, BombState::Exploded);
        measures(codec, bomb.origin, 2 * maxCoordinate, 1 / 16.0F, context);
        codec.integer(bomb.carrier, 0, nobody);
        codec.integer(bomb.site, 0, maxSites - 1);
        timer(codec, bomb.fuseMs, longestMs);
        require(codec, bomb.state != BombState::Carried || bomb.carrier != nobody, "nobody carries the bomb");
    });
    timer(codec, match.headquartersMs, longestMs);
}

void describe(auto& codec, Is<Helicopter> auto& craft, const Context& context) {
    codec.integer(craft.owner, 0, nobody);
    codec.choice(craft.team, Team::Axis);
    codec.choice(craft.phase, FlightPhase::Crashing);
    measures(codec, craft.origin, maxCoordinate, 1 / 16.0F, context);
    measures(codec, craft.velocity, maxSpeed, 1, context);
    for (auto* angle :
         {&craft.angles.pitch, &craft.angles.yaw, &craft.angles.roll, &craft.aim.pitch, &craft.aim.yaw})
        measure(codec, *angle, -180, 180, 1 / 16.0F, context);
    codec.flag(craft.smoking);
}

void describe(auto& codec, Is<MatchState> auto& match, const Context& context) {
    codec.choice(match.mode, Mode::Sabotage);
    describe(codec, match.limits);
    describe(codec, match.tuning);
    codec.flag(match.placed);
    timer(codec, match.countdownMs);
    codec.integer(match.elapsedMs, 0, maxTick * tickMs);
    for (auto& score : match.teamScores) codec.integer(score, 0, maxScore);
    codec.integer(match.round, 1, maxRound);
    codec.choice(match.attackers, Team::Axis);
    codec.flag(match.suddenDeath);
    describeObjectives(codec, match, context);
    codec.optional(match.helicopter, [&](auto& craft) { describe(codec, craft, context); });
    codec.choice(match.roundEnd, RoundEnd::Defused);
    codec.choice(match.end, MatchEnd::Objective);
    teamOrNone(codec, match.winner);
    codec.integer(match.champion, 0, nobody);
    timer(codec, match.restartInMs, intermissionMs);
}

void describe(auto& codec, Is<SpawnPoint> auto& point, float bound) {
    reals(codec, point.origin, bound);
    codec.real(point.yaw, -bound, bound);
}

// `bound` is the farthest that a spawn point or the bomb may be.
void describe(auto& codec, Is<Layout> auto& layout, float bound) {
    codec.list(layout.sites, maxSites, [&](auto& site) { describeSite(codec, site); });
    codec.optional(layout.bomb, [&](auto& origin) { reals(codec, origin, bound); });
    for (auto& points : layout.starts)
        codec.list(points, maxStartSpawns, [&](auto& point) { describe(codec, point, bound); });
}

// What a Player and a PlayerView have in common.
void identity(auto& codec, auto& player, const Context& context = {}) {
    codec.text(player.name, maxNameBytes);
    codec.flag(player.bot);
    codec.choice(player.team, Team::Axis);
    codec.integer(player.score.points, 0, maxScore);
    codec.integer(player.score.kills, 0, maxScore);
    codec.integer(player.score.deaths, 0, maxScore);
    unless(codec, player.score.assists, 0, [&] { codec.integer(player.score.assists, 0, maxScore); });
    codec.flag(player.spectator);
    if (context.careers) describe(codec, player.card, context);
}

void describe(auto& codec, Is<PlayerView> auto& player, const Context& context) {
    codec.integer(player.slot, 0, maxPlayers - 1);
    identity(codec, player, context);
    if (context.scripted) codec.flag(player.unseen);
    describeBody(codec, player, context);
    if (context.live) weaponOrNone(codec, player.bearer, context);
}

void describe(auto& codec, Is<Lock> auto& lock) {
    unless(codec, lock, Lock{}, [&] {
        codec.choice(lock.stage, LockStage::Locked);
        codec.flag(lock.onHelicopter);
        reals(codec, lock.place, maxCoordinate);
        for (auto* timeMs : {&lock.wholeMs, &lock.soughtMs, &lock.hiddenMs}) timer(codec, *timeMs);
    });
}

void describe(auto& codec, Is<OwnView> auto& own, const Context& context) {
    codec.integer(own.slot, 0, maxPlayers - 1);
    codec.integer(own.lastCommand, 0, maxTick);
    describe(codec, own.state, context);
    codec.integer(own.health, 0, maxHealth);
    timer(codec, own.deadMs);
    timer(codec, own.downedMs);
    codec.choice(own.use, context.scripted ? UseKind::Trigger : UseKind::Defuse);
    weaponIndex(codec, own.useWeapon, context);
    codec.flag(own.classChanges);
    codec.coarse(own.workDone, 0, 1, 1 / 1024.0F);
    codec.choice(own.streak, Streak::Helicopter);
    timer(codec, own.uavMs);
    unless(codec, own.respawnInMs, 0, [&] { codec.integer(own.respawnInMs, -1, maxRespawnDelayMs); });
    codec.flag(own.mayRespawn);
    codec.integer(own.killer, 0, nobody);
    if (context.locks) describe(codec, own.lock);
}

// All but its number and tick.
void describeHappening(auto& codec, Is<Event> auto& event, const Context& context) {
    const auto place = [&](auto& point) {
        unless(codec, point, Vec3{0}, [&] { measures(codec, point, 2 * maxCoordinate, 1 / 16.0F, context); });
    };
    codec.choice(event.kind, context.scripted ? EventKind::Shove : EventKind::Notice);
    codec.integer(event.actor, 0, nobody);
    codec.integer(event.target, 0, nobody);
    weaponIndex(codec, event.weapon, context);
    place(event.from);
    if (event.isBlow()) {
        codec.choice(event.cause, context.laterArms ? DamageCause::Fire : DamageCause::Hazard);
        codec.choice(event.location, assets::HitLocation::Gun);
        codec.integer(event.damage, 0, maxHealth);
        codec.flag(event.pierced);
        unless(codec, event.thing, 0, [&] { codec.integer(event.thing, 0, UINT16_MAX); });
        if (context.careers && event.kind != EventKind::Damage) codec.integer(event.facts, 0, fact::all);
    } else if (event.kind == EventKind::Notice) {
        codec.choice(event.notice, context.careers ? Notice::Heartbeat : Notice::HelicopterDowned);
        codec.integer(event.site, 0, maxSites - 1);
        codec.choice(event.streak, Streak::Helicopter);
        codec.integer(event.points, 0, context.careers ? maxNoticePoints : UINT8_MAX);
    } else if (event.isCue()) {
        name(codec, event.name);
        entity(codec, event.thing);
        codec.integer(event.audience, 0, lastAudience);
        sparse(codec, event.to, maxCoordinate);
        measures(codec, event.normal, 1, 1 / 127.0F, context);
    } else {
        place(event.to);
        measures(codec, event.normal, 1, 1 / 127.0F, context);
        codec.choice(event.impact, Impact::Player);
        codec.choice(event.surface, assets::SurfaceType::PaintedMetal);
        codec.choice(event.exitSurface, assets::SurfaceType::PaintedMetal);
    }
}

void describe(auto& codec, Is<Event> auto& event, const Context& context) {
    codec.integer(event.number, 1, maxEventNumber);
    codec.integer(event.tick, 0, maxTick);
    describeHappening(codec, event, context);
}

void describe(auto& codec, Is<Snapshot> auto& snapshot, const Context& context) {
    const auto each = [&](auto& element) { describe(codec, element, context); };
    codec.integer(snapshot.tick, 0, maxTick);
    describe(codec, snapshot.match, context);
    codec.list(snapshot.players, maxPlayers, each);
    codec.list(snapshot.own, maxPlayers, each);
    codec.list(snapshot.things, maxThings, [&](auto& thing) { describeThing(codec, thing, context); });
    codec.list(snapshot.events, maxEventsInSnapshot, each);
    if (context.scripted) describe(codec, snapshot.staging, context.live ? maxNotesShown : maxNotes);
}

}  // namespace oiw::sim::schema
