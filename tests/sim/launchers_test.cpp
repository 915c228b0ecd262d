// Launchers that a class carries in the pistol's place, their locks and their guided missiles.
#include <gtest/gtest.h>

#include "field.h"
#include "sim/turn.h"
#include "support/later_arms.h"

namespace oiw::sim {
namespace {

constexpr Slot rocketeer = 0;

Level launcherLevel(const test::MapBuilder& map) {
    std::vector<assets::Weapon> weapons = test::laterLaunchers();
    weapons.insert(weapons.begin(), test::plainRifle());
    return levelWithSpawn(map, std::move(weapons));
}

// One player, who has taken out the launcher that is their class's second gun.
struct Battery : Arena {
    explicit Battery(std::string_view launcher, const test::MapBuilder& map = openGround())
        : Arena{launcherLevel(map)} {
        place(Team::Allies, {0, 0, 0}, 0, fmt::format("{} {}", level.weapons[0].name, launcher));
        tap(rocketeer, button::secondary);
        run(0.5F);
    }

    const Lock& lock() const { return snapshot.own[rocketeer].lock; }
};

// The same under a helicopter, which does not shoot.
struct AirDefence : Field {
    explicit AirDefence(std::string_view launcher, Slot pilot = 1) : Field{Mode::TeamDeathmatch} {
        const WeaponId id = idOf("usp_mp");
        const std::vector<assets::Weapon> all = test::laterLaunchers();
        level.weapons[id] = all.at(findWeapon(all, launcher));
        level.arsenal.rocket = noWeapon;
        assets::Weapon& cannon = level.weapons[level.arsenal.cannon];
        cannon.damage = cannon.minDamage = cannon.playerDamage = cannon.minPlayerDamage = 0;
        input.gives.push_back({rocketeer, id});
        input.streaks.push_back({pilot, Streak::Helicopter});
        move(rocketeer, {-3000, -2500, 0});
        tap(pilot, button::streak);
        run(1);
    }

    const Lock& lock() const { return snapshot.own[rocketeer].lock; }
    Helicopter craft() const { return match().helicopter.value_or(Helicopter{}); }

    // With the sights that many degrees beside it.
    float trackUntil(const auto& isSo, float beside = 0, float limit = 3) {
        held[rocketeer].buttons |= button::aim;
        return until(
            [&] {
                const Angles view = toAngles(craft().origin - state(rocketeer).eye());
                held[rocketeer].setView({view.pitch + beside, view.yaw});
                return isSo();
            },
            limit);
    }
    float trackUntil(LockStage stage, float beside = 0, float limit = 3) {
        return trackUntil([&] { return lock().stage == stage; }, beside, limit);
    }
    bool isDownedWithin(float seconds) {
        return until([&] { return craft().phase == FlightPhase::Crashing; }, seconds) >= 0;
    }
};

TEST(Launcher, ThatNeedsNoLockKillsByItsBlast) {
    for (const std::string name : {"at4_mp", "m79_mp", "rpg_mp"}) {
        Battery battery{name, openGround().box({1060, -400, 0}, {1076, 400, 400})};
        const Slot enemy = battery.place(Team::Axis, {1035, 65, 0});
        battery.aim(rocketeer, {1000, 0, 110});
        battery.tap(rocketeer, button::attack);
        ASSERT_GT(battery.untilNext(EventKind::Kill, 2), 0) << name;
        const Event kill = battery.eventsOf(EventKind::Kill).at(0);
        EXPECT_EQ(kill.target, enemy);
        EXPECT_EQ(kill.weapon, battery.idOf(name));
        EXPECT_EQ(kill.cause, DamageCause::Blast);
    }
}

// Warlord has a tenth more of both damage and range.
TEST(Launcher, OfAVariantHasAFasterMissileAndAStrongerBlast) {
    const auto fire = [](VariantId variant) {
        Battery battery{"rpg_mp", openGround().box({600, -400, 0}, {616, 400, 400})};
        const Slot enemy = battery.place(Team::Axis, {560, 350, 0});
        battery.level.weapons[battery.idOf("rpg_mp")].adsSpread = 0;
        battery.world.players[rocketeer].state.weapon.held().variant = variant;
        battery.tap(rocketeer, button::attack);
        battery.untilNext(EventKind::Launch, 1);
        const float speed = glm::length(battery.snapshot.things.at(0).velocity);
        battery.untilNext(EventKind::Explosion, 1);
        return Vec2{speed, 100 - battery.health(enemy)};
    };
    const Vec2 gain = fire(19) / fire(0);
    EXPECT_NEAR(gain.x, 1.1, 0.001);
    EXPECT_NEAR(gain.y, 1.1, 0.02);
}

// Only its files have the key parentWeaponName, and none has lockonSupported.
TEST(Launcher, OfBlackOpsLocksOnIfItsMissileIsASidewinder) {
    const std::string keys = "parentWeaponName strela weaponType projectile guidedMissileType ";
    EXPECT_TRUE(test::laterWeapon("strela_mp", keys + "Sidewinder").projectile.locksOn);
    EXPECT_FALSE(test::laterWeapon("strela_mp", keys + "None").projectile.locksOn);
}

TEST(Launcher, ThatNeedsALockDoesNotFireWithoutOne) {
    for (const char* name : {"stinger_mp", "javelin_mp"}) {
        Battery battery{name};
        battery.aim(rocketeer, {1000, 0, 500});
        for (const Buttons buttons : {button::attack, Buttons{button::attack | button::aim}, Buttons{0}}) {
            battery.held[rocketeer].buttons = buttons;
            battery.run(2);
        }
        EXPECT_EQ(battery.inHands(rocketeer), name);
        EXPECT_TRUE(battery.eventsOf(EventKind::Launch).empty()) << name;
        EXPECT_EQ(battery.state(rocketeer).weapon.aim, 0);
    }
}

TEST(Lock, TakesASecondOnAnEnemyHelicopterAndIsLostWithTheAim) {
    AirDefence defence{"stinger_mp"};
    EXPECT_EQ(defence.trackUntil(LockStage::Seeking, 10, 1), -1);
    ASSERT_GE(defence.trackUntil(LockStage::Seeking, 7), 0);
    EXPECT_NEAR(defence.trackUntil(LockStage::Locked, 7), 1, 0.02);
    EXPECT_TRUE(defence.state(rocketeer).lockedOn);
    EXPECT_NEAR(defence.trackUntil(LockStage::None, 11), 0, 0.02);
    EXPECT_FALSE(defence.state(rocketeer).lockedOn);

    ASSERT_GT(defence.trackUntil(LockStage::Locked), 0);
    defence.held[rocketeer].buttons = 0;
    defence.run(0.1F);
    EXPECT_EQ(defence.lock(), Lock{});
}

TEST(Lock, IsNotMadeOnOnesOwnHelicopterOrByALauncherWithoutASeeker) {
    EXPECT_EQ(AirDefence("stinger_mp", rocketeer).trackUntil(LockStage::Seeking, 0, 1.5F), -1);
    EXPECT_EQ(AirDefence{"rpg_mp"}.trackUntil(LockStage::Seeking, 0, 1.5F), -1);
}

TEST(Lock, IsLostHalfASecondAfterTheHelicopterIsHidden) {
    Battery battery{"stinger_mp", openGround().box({100, 100, 0}, {116, 900, 900})};
    battery.level.flightPaths.nodes = {{.origin = {3000, 0, 90000}}};
    battery.level.flightPaths.approaches = {0};
    const auto lookUntil = [&](LockStage stage) {
        return battery.until(
            [&] {
                battery.world.match.helicopter = {.team = Team::Axis, .origin = {3000, 0, 1000}};
                battery.aim(rocketeer, {3000, 0, 1000});
                return battery.lock().stage == stage;
            },
            3);
    };
    battery.held[rocketeer].buttons = button::aim;
    ASSERT_GT(lookUntil(LockStage::Locked), 0);
    battery.move(rocketeer, {0, 200, 0});
    EXPECT_NEAR(lookUntil(LockStage::None), 0.5, 0.02);
    EXPECT_EQ(lookUntil(LockStage::Seeking), -1);
}

// It crosses the view some 3,000 inches away, and the sights are well above it.
TEST(GuidedMissile, DownsAHelicopterThatAnUnguidedOneMisses) {
    for (const char* name : {"at4_mp", "stinger_mp", "javelin_mp"}) {
        AirDefence defence{name};
        ASSERT_GT(defence.trackUntil(LockStage::Locked, -4), 0) << name;
        defence.tap(rocketeer, button::attack);
        defence.held[rocketeer].buttons = 0;
        EXPECT_TRUE(defence.isDownedWithin(4)) << name;
    }
    AirDefence hasty{"at4_mp"};
    ASSERT_GT(hasty.trackUntil([&] { return hasty.state(rocketeer).weapon.aim == 1; }, -4), 0);
    hasty.tap(rocketeer, button::attack);
    EXPECT_EQ(hasty.eventsOf(EventKind::Launch).size(), 1U);
    EXPECT_FALSE(hasty.isDownedWithin(3));
}

TEST(GuidedMissile, ComesDownFromAboveOnAPlaceThatIsFarEnough) {
    Battery battery{"javelin_mp", openGround().box({2000, -500, 0}, {2016, 500, 300})};
    const Slot enemy = battery.place(Team::Axis, {1900, 200, 0});
    battery.held[rocketeer].buttons = button::aim;
    battery.aim(rocketeer, {1000, 0, 0});
    battery.run(1);
    EXPECT_EQ(battery.lock().stage, LockStage::TooClose);

    const Vec3 place{1800, 0, 0};
    battery.aim(rocketeer, place);
    EXPECT_NEAR(battery.until([&] { return battery.state(rocketeer).lockedOn; }, 3), 1.75, 0.02);
    battery.tap(rocketeer, button::attack);
    Thing last;
    float highest = 0;
    battery.until(
        [&] {
            if (!battery.eventsOf(EventKind::Explosion).empty()) return true;
            last = battery.snapshot.things.at(0);
            highest = std::max(highest, last.origin.z);
            return false;
        },
        12);
    EXPECT_GT(highest, 2500);
    EXPECT_LT(normalizeOrZero(last.velocity).z, -0.9F);
    EXPECT_LT(glm::distance(battery.eventsOf(EventKind::Explosion).at(0).to, place), 30);
    EXPECT_EQ(battery.eventsOf(EventKind::Kill).at(0).target, enemy);
}

TEST(GuidedMissile, ReachesAnyPlaceAndGoesOnTheSameAfterBeingSavedAndLoaded) {
    base::Random random{5};
    for (int trial = 0; trial < 6; ++trial) {
        Battery battery{"javelin_mp"};
        battery.aim(rocketeer, flatForward(random.between(-180, 180)) * random.between(1200, 7000));
        battery.held[rocketeer].buttons = button::aim | button::attack;
        const auto reloadsEvery = [&](int ticks) {
            if (battery.world.tick % ticks != 0) return;
            const World saved = deserialise(serialise(battery.world), battery.level);
            EXPECT_EQ(saved.players[rocketeer].lock, battery.world.players[rocketeer].lock);
            battery.world = saved;
        };
        battery.until(
            [&] {
                reloadsEvery(40);
                return battery.state(rocketeer).lockedOn;
            },
            3);
        const Vec3 place = battery.lock().place;
        battery.until(
            [&] {
                reloadsEvery(100);
                return !battery.eventsOf(EventKind::Explosion).empty();
            },
            20);
        EXPECT_LT(glm::distance(battery.eventsOf(EventKind::Explosion).at(0).to, place), 30);
    }
}

}  // namespace
}  // namespace oiw::sim
