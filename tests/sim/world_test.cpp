#include <gtest/gtest.h>

#include "brawl.h"
#include "support/refusal.h"

namespace oiw::sim {
namespace {

test::MapBuilder roughRoom() {
    // A polynomial, since the C library's sine differs between systems.
    const auto bumps = [](Vec2 at) { return 60 - (at.x - 250) * (at.x - 250) / 400 - at.y * at.y / 900; };
    return test::MapBuilder{}
        .room({-400, -400, 0}, {400, 400, 250})
        .box({-200, -100, 0}, {-150, 100, 16})
        .ramp({-150, 100, 0}, {0, 250, 90})
        .box({-100, -300, 45}, {100, -200, 60})
        .terrain({100, -200}, {400, 200}, 6, bumps);
}

// No skeleton and no weapon of the base pack, whose every change would change the hash.
Level madeUpLevel() {
    assets::Weapon grenade = test::plainRifle();
    grenade.name = "frag_grenade_mp";
    grenade.type = assets::WeaponType::Grenade;
    grenade.offhandClass = assets::OffhandClass::Frag;
    grenade.times.fuse = 1500;
    grenade.projectile = {
        .speed = 700, .timed = true, .cooks = true, .explosion = {.radius = 200, .innerDamage = 150}};
    grenade.projectile.parallelBounce.fill(0.5F);
    assets::Weapon rifle = test::livelyRifle();
    rifle.meleeDamage = 135;
    rifle.times.melee = rifle.times.meleeCharge = 400;
    static const assets::Library nothing;
    Level level = makeLevel(roughRoom().build(), {}, nothing, {rifle, grenade});
    level.spawns = {{{0, 0, 0.125F}}, {{-300, 300, 0.125F}}, {{300, -300, 0.125F}}};
    return level;
}

Level armedLevel() {
    return levelWithSpawn(roughRoom(), packWeapons());
}

uint64_t hashAfterBrawl(uint64_t seed) {
    Brawl brawl{madeUpLevel(), seed};
    brawl.play(5000);
    EXPECT_GT(brawl.eventsOf(EventKind::Kill).size(), 5U);
    return stateHash(brawl.world);
}

// CI runs this with GCC and with Clang. A deliberate change to the simulation changes the figure,
// and `rulesVersion` with it.
TEST(World, HasTheSameHashOnEveryCompiler) {
    EXPECT_EQ(fmt::format("{:016x}", hashAfterBrawl(1)), "3cd72316005b04e2");
    EXPECT_NE(hashAfterBrawl(2), hashAfterBrawl(1));
}

TEST(World, KeepsEveryPlayerInsideTheRoomAndOutOfItsWalls) {
    for (uint64_t seed = 10; seed < 14; ++seed) {
        Brawl brawl{armedLevel(), seed};
        for (int tick = 0; tick < 3000; ++tick) {
            brawl.play(1);
            for (const PlayerView& player : brawl.snapshot.players) {
                const Vec3 at = player.origin;
                ASSERT_EQ(at, glm::clamp(at, Vec3{-385, -385, 0}, Vec3{385, 385, 220}))
                    << seed << " " << tick;
                ASSERT_FALSE(brawl.level.collision
                                 .traceHull(at, at, hullOf(player.stance), assets::contents::blocksPlayers)
                                 .startSolid)
                    << seed << " " << tick;
            }
        }
    }
}

TEST(World, GoesOnTheSameAfterBeingSavedAndLoaded) {
    Brawl straight{armedLevel(), 3};
    Brawl interrupted{armedLevel(), 3};
    for (int round = 0; round < 20; ++round) {
        straight.play(137);
        interrupted.play(137);
        interrupted.world = deserialise(serialise(interrupted.world), interrupted.level);
    }
    EXPECT_EQ(serialise(straight.world), serialise(interrupted.world));

    std::vector<uint8_t> bytes = serialise(straight.world);
    bytes.resize(bytes.size() / 2);
    EXPECT_REFUSED(deserialise(bytes, straight.level), "saved world");
}

TEST(World, PlaysTheSameWhateverItsClockStartsAt) {
    constexpr Tick day = 24 * 60 * 60 * 1000 / tickMs;
    const auto played = [](Tick start) {
        Brawl brawl{armedLevel(), 5};
        brawl.world.tick = start;
        brawl.play(5000);
        std::vector<std::tuple<Tick, EventKind, Slot, float, int>> story;
        for (const Event& event : brawl.events)
            story.emplace_back(event.tick - start, event.kind, event.actor, event.to.x, event.damage);
        std::vector<PlayerState> states;
        for (const OwnView& own : brawl.snapshot.own) states.push_back(own.state);
        EXPECT_GT(brawl.eventsOf(EventKind::Explosion).size(), 5U);
        return std::pair{story, states};
    };
    const auto fromZero = played(0);
    for (const Tick start : {30 * day, Tick{INT32_MAX} / tickMs - 1000, Tick{UINT32_MAX} - 1000})
        EXPECT_TRUE(played(start) == fromZero) << start;
}

TEST(World, NumbersItsEventsWithoutGaps) {
    Brawl brawl{armedLevel(), 4};
    brawl.play(1000);
    ASSERT_FALSE(brawl.events.empty());
    for (size_t index = 0; index < brawl.events.size(); ++index)
        ASSERT_EQ(brawl.events[index].number, static_cast<int64_t>(index) + 1);
}

TEST(World, IgnoresRepeatedCommandsAndOrdersForNobody) {
    Arena arena;
    const Slot slot = arena.place(Team::Allies, {0, 0, 0});
    World idle = arena.world;
    step(idle, {});
    UserCmd repeated = arena.held[slot];
    repeated.forward = 127;
    step(arena.world, {.leaves = {9, 200},
                       .joins = {{.slot = slot, .name = "Impostor"}, {.slot = 200}},
                       .teleports = {{9}, {slot, {NAN, 0, 0}}, {slot, {1e9F, 0, 0}}},
                       .gives = {{slot, 500}},
                       .suicides = {9},
                       .commands = {{slot, repeated}, {200, {.number = 999}}}});
    EXPECT_EQ(stateHash(arena.world), stateHash(idle));
}

TEST(Names, AreOneShortLine) {
    EXPECT_EQ(cleanName("  "), "Player");
    EXPECT_EQ(cleanName("a\nb").find('\n'), std::string::npos);
    EXPECT_EQ(cleanName(std::string(30, 'x') + "é"), std::string(30, 'x'));
}

}  // namespace
}  // namespace oiw::sim
