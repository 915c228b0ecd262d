#include <xxhash.h>

#include "sim/schema.h"
#include "sim/scripts/scripts.h"
#include "sim/world.h"

namespace oiw::sim {
namespace {

using base::Is;

void describeFeats(auto& codec, Is<Feats> auto& feats) {
    codec.integer(feats.epoch, 0, UINT8_MAX);
    codec.real(feats.peakZ, -2 * maxCoordinate, 2 * maxCoordinate);
    codec.real(feats.sprinted, 0, maxNoticePoints);
    codec.flag(feats.killedInAir);
    codec.flag(feats.holdsEnemysGrenade);
    for (auto& slot : feats.tookGunFrom) codec.integer(slot, 0, nobody);
}

void describePlayer(auto& codec, Is<Player> auto& player, const schema::Context& context) {
    codec.flag(player.present);
    if (!player.present) return;
    schema::identity(codec, player);
    codec.optional(player.loadout, [&](auto& loadout) { schema::describe(codec, loadout); });
    codec.flag(player.classChanges);
    schema::describe(codec, player.state, context);
    codec.integer(player.lastCommand, 0, maxTick);
    codec.integer(player.health, 0, maxHealth);
    codec.integer(player.maxHealth, 0, maxHealth);
    schema::timer(codec, player.spareHealth, INT32_MAX);
    codec.integer(player.unhurtMs, 0, maxTimerMs);
    codec.choice(player.streak, Streak::Helicopter);
    codec.bits64(player.attackers);
    codec.integer(player.killer, 0, nobody);
    for (auto* flag : {&player.hasSpawned, &player.introduced, &player.spawnIsNews}) codec.flag(*flag);
    schema::reals(codec, player.spawnedAt, maxCoordinate);
    codec.integer(player.killsInLife, 0, maxRounds);
    for (auto* timeMs : {&player.deadMs, &player.uavMs, &player.lifeMs, &player.minedMs, &player.downedMs,
                         &player.useHeldMs, &player.useTapMs})
        schema::timer(codec, *timeMs);
    if (player.state.carriage == Carriage::Downed) schema::describeHappening(codec, player.downing, context);
    describeFeats(codec, player.feats);
    schema::unless(codec, player.burn, Burn{}, [&] {
        for (auto* timeMs : {&player.burn.leftMs, &player.burn.sinceHurtMs}) schema::timer(codec, *timeMs);
        codec.integer(player.burn.kindler, 0, nobody);
        schema::weaponIndex(codec, player.burn.weapon, context);
    });
    for (auto& body : player.history) schema::describeBody(codec, body, context);
}

void describeLiveThing(auto& codec, Is<LiveThing> auto& thing, const schema::Context& context) {
    codec.flag(thing.present);
    if (!thing.present) return;
    schema::describeThing(codec, thing, context);
    schema::require(codec,
                    thing.kind == ThingKind::Gun || thing.kind == ThingKind::Smoke || thing.owner != nobody,
                    "a missile has no owner");
    schema::timer(codec, thing.fuseMs);
    codec.real(thing.flown, 0, maxCoordinate);
    schema::reals(codec, thing.normal, 1);
    for (auto* rounds : {&thing.clip, &thing.reserve, &thing.launcherRounds})
        codec.integer(*rounds, 0, maxRounds);
    codec.integer(thing.variant, 0, maxVariant);
    codec.integer(thing.formerOwner, 0, nobody);
    codec.integer(thing.facts, 0, fact::all);
    codec.integer(thing.stuckTo, 0, nobody);
    if (thing.stuckTo != nobody) schema::reals(codec, thing.stuckAt, maxCoordinate);
}

// Only what locks on takes room, so a match without it has the hashes that replays of rules 5 hold.
void describeLocks(auto& codec, Is<World> auto& world) {
    const auto locksOn = [&](WeaponId id) { return world.level->weapons[id].projectile.locksOn; };
    for (auto& player : world.players) {
        if (!player.present || !locksOn(player.state.weapon.weapon)) continue;
        codec.flag(player.state.lockedOn);
        schema::describe(codec, player.lock);
    }
    for (auto& thing : world.things) {
        if (!thing.present || !locksOn(thing.weapon)) continue;
        codec.choice(thing.homing, Homing::Place);
        schema::reals(codec, thing.place, maxCoordinate);
    }
}

void describeSupport(auto& codec, Is<Support> auto& support, const Level& level) {
    auto& pilot = support.pilot;
    for (auto* slot : {&support.striker, &pilot.attacker, &pilot.target}) codec.integer(*slot, 0, nobody);
    schema::reals(codec, support.mark, maxCoordinate);
    codec.real(support.strikeYaw, -180, 180);
    for (auto* count : {&support.jetsLeft, &support.nextJetMs, &pilot.phaseMs, &pilot.hoverMs,
                        &pilot.cannonMs, &pilot.rocketMs, &pilot.rounds})
        schema::timer(codec, *count);
    for (auto* node : {&pilot.node, &pilot.firstNode})
        codec.integer(*node, 0, std::max<int64_t>(std::ssize(level.flightPaths.nodes) - 1, 0));
    codec.flag(pilot.lapped);
    codec.real(pilot.speed, 0, maxSpeed);
    codec.real(pilot.damage, 0, 100000);
}

void describeWorld(auto& codec, Is<World> auto& world) {
    codec.bits64(world.random.state);
    codec.integer(world.tick, 0, maxTick);
    codec.integer(world.lastEvent, 0, schema::maxEventNumber);
    const Level& level = *world.level;
    const schema::Context context{.weaponCount = level.weapons.size(),
                                  .turretCount = level.turrets.size(),
                                  .exact = true,
                                  .locks = false};
    schema::describe(codec, world.match, context);
    schema::require(codec,
                    world.match.mode == level.mode && (!world.match.helicopter || level.flightPaths.exist()),
                    "it is of another mode or map");
    codec.flag(world.begun);
    schema::describe(codec, world.layout, maxCoordinate);
    codec.list(world.addedSpawns, maxAddedSpawns,
               [&](auto& point) { schema::describe(codec, point, maxCoordinate); });
    describeSupport(codec, world.support, level);
    for (auto& fielded : world.fielded) codec.flag(fielded);
    codec.integer(world.worker, 0, nobody);
    codec.integer(world.lastSite, 0, maxSites);
    for (auto* timeMs : {&world.workMs, &world.heldMs}) schema::timer(codec, *timeMs);
    for (auto& player : world.players) {
        describePlayer(codec, player, context);
        schema::require(codec, !player.loadout || faultOf(*player.loadout, level.weapons).empty(),
                        "a class is not legal");
    }
    codec.integer(world.lastThing, 0, UINT16_MAX);
    for (auto& thing : world.things) describeLiveThing(codec, thing, context);
    describeLocks(codec, world);
    schema::describe(codec, world.askedTuning);
    schema::describe(codec, world.staging);
    describeScripts(codec, world);
}

}  // namespace

std::vector<uint8_t> serialise(const World& world) {
    base::BitWriter writer;
    describeWorld(writer, world);
    return std::move(writer).finish();
}

World deserialise(base::ByteSpan bytes, const Level& level) {
    World world{level, 0};
    base::BitReader reader{bytes, "saved world"};
    describeWorld(reader, world);
    reader.finish();
    return world;
}

uint64_t stateHash(const World& world) {
    const std::vector<uint8_t> bytes = serialise(world);
    return XXH3_64bits(bytes.data(), bytes.size());
}

}  // namespace oiw::sim
