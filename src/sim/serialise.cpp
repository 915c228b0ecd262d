#include <xxhash.h>

#include "sim/schema.h"
#include "sim/world.h"

namespace oiw::sim {
namespace {

using base::Is;

void describePlayer(auto& codec, Is<Player> auto& player, const schema::Context& context) {
    codec.flag(player.present);
    if (!player.present) return;
    schema::identity(codec, player);
    schema::describe(codec, player.state, context);
    codec.integer(player.lastCommand, 0, maxTick);
    codec.integer(player.health, 0, maxHealth);
    codec.integer(player.unhurtMs, 0, maxTimerMs);
    codec.integer(player.deadMs, 0, forcedRespawnMs);
    for (auto& pose : player.history) {
        codec.flag(pose.alive);
        codec.integer(pose.epoch, 0, UINT8_MAX);
        codec.choice(pose.stance, Stance::Prone);
        schema::reals(codec, pose.origin, maxCoordinate);
        codec.real(pose.yaw, -180, 180);
    }
}

void describeWorld(auto& codec, Is<World> auto& world) {
    codec.bits64(world.random.state);
    codec.integer(world.tick, 0, maxTick);
    codec.integer(world.lastEvent, 0, schema::maxEventNumber);
    schema::describe(codec, world.match);
    codec.list(world.addedSpawns, maxAddedSpawns, [&](auto& point) {
        schema::reals(codec, point.origin, maxCoordinate);
        codec.real(point.yaw, -180, 180);
    });
    for (auto& player : world.players) describePlayer(codec, player, {world.level->weapons.size()});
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
