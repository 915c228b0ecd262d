#include <gtest/gtest.h>

#include "arena.h"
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

// Eight players who mash their controls, and now and then shoot at each other.
class Brawl : public Arena {
public:
    explicit Brawl(uint64_t seed) : Arena{roughRoom(), test::livelyRifle(), seed}, hands_{seed} {
        for (Slot slot = 0; slot < 8; ++slot) {
            input.joins.push_back({.slot = slot, .name = "Brawler"});
            held[slot] = {};
        }
    }

    void play(int ticks) {
        for (int count = 0; count < ticks; ++count) {
            for (auto& [slot, command] : held) {
                if (hands_.below(30) == 0) mash(slot, command);
            }
            lagMs = static_cast<int>(hands_.below(100));
            tick();
        }
    }

private:
    void mash(Slot slot, UserCmd& command) {
        command.buttons = static_cast<uint16_t>(hands_.below(64));
        if (hands_.below(8) != 0) command.buttons &= static_cast<uint16_t>(~button::reload);
        command.forward = static_cast<int8_t>(std::min(static_cast<int>(hands_.below(400)) - 127, 127));
        command.right = static_cast<int8_t>(static_cast<int>(hands_.below(255)) - 127);
        command.stance = static_cast<Stance>(std::max(static_cast<int>(hands_.below(6)) - 3, 0));
        aim(slot, state(static_cast<Slot>(hands_.below(8))).origin + Vec3{9, 0, 30});
    }

    base::Random hands_;
};

uint64_t hashAfterBrawl(uint64_t seed) {
    Brawl brawl{seed};
    brawl.play(5000);
    EXPECT_GT(brawl.eventsOf(EventKind::Kill).size(), 5U);
    return stateHash(brawl.world);
}

// CI runs this with GCC and with Clang. A deliberate change to the simulation changes the figure.
TEST(World, HasTheSameHashOnEveryCompiler) {
    EXPECT_EQ(fmt::format("{:016x}", hashAfterBrawl(1)), "ad764ccac8288212");
    EXPECT_NE(hashAfterBrawl(2), hashAfterBrawl(1));
}

TEST(World, KeepsEveryPlayerInsideTheRoomAndOutOfItsWalls) {
    for (uint64_t seed = 10; seed < 14; ++seed) {
        Brawl brawl{seed};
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
    Brawl straight{3};
    Brawl interrupted{3};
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

TEST(World, NumbersItsEventsWithoutGaps) {
    Brawl brawl{4};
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
