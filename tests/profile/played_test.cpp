// Careers in the real simulation: what a player does reaches their challenges through their own cut of
// each snapshot.
#include "careers.h"
#include "sim/field.h"
#include "sim/scripted.h"
#include "support/refusal.h"

namespace oiw::sim {
namespace {

using Challenges = std::vector<std::string>;
constexpr Slot hero = 0;

// Those of the first player that the arena's events have advanced, without "ch_". A gun's own are left out.
Challenges earnedIn(const Arena& arena) {
    profile::Career career;
    Snapshot whole = arena.snapshot;
    whole.events = arena.events;
    profile::Tracker{career.profile, arena.level.weapons, "mp_test"}.see(cutFor(whole, std::array{hero}),
                                                                         hero);
    Challenges earned;
    for (const profile::Challenge& challenge : career.profile.tables().challenges) {
        if (challenge.gun.empty() && career.profile.standing(challenge).progress > 0)
            earned.push_back(challenge.reference.substr(3));
    }
    std::ranges::sort(earned);
    return earned;
}

struct Duel : Range {
    explicit Duel(std::string_view kit, std::string_view foesKit = "mp5",
                  const test::MapBuilder& map = openGround())
        : Range{map} {
        tune(&Tuning::health, 10);
        place(Team::Allies, {0, 0, 0}, 0, kit);
        place(Team::Axis, {600, 0, 0}, 180, foesKit);
    }

    static constexpr Slot foe = 1;

    void ready(Slot slot) {
        until([&] { return state(slot).weapon.phase == WeaponPhase::Ready; });
    }

    void shootAt(Vec3 place) {
        held[hero].buttons |= button::aim;
        run(0.6F);
        aim(hero, place);
        tap(hero, button::attack);
    }
    void shoot(Slot victim = foe) { shootAt(state(victim).origin + Vec3{0, 0, 36}); }

    LiveThing& missile() {
        return *std::ranges::find_if(world.things, [](const LiveThing& thing) { return thing.present; });
    }

    // The grenade is thrown, and then laid there.
    void lob(Slot slot, Buttons grenade, Vec3 to, float heldSeconds = 0) {
        held[slot].buttons = grenade;
        run(0.1F + heldSeconds);
        held[slot].buttons = 0;
        untilNext(EventKind::Launch);
        missile().origin = to;
        missile().velocity = Vec3{0};
    }

    // The foe's claymore, with the foe beside it.
    Vec3 layMine() {
        tap(foe, button::equipment);
        ready(foe);
        tap(foe, button::attack);
        run(2);
        const Vec3 mine = missile().origin;
        move(foe, {mine.x - 70, 40, 0});
        return mine + Vec3{0, 0, 4};
    }
};

TEST(Play, TellsOfTheShootersStance) {
    for (const auto& [stance, earned] : {std::pair{Stance::Stand, Challenges{}},
                                         {Stance::Crouch, {"crouchshot"}},
                                         {Stance::Prone, {"invisible", "proneshot"}}}) {
        Duel duel{"m21"};
        duel.held[hero].stance = stance;
        duel.run(1.5F);
        duel.shoot();
        EXPECT_FALSE(duel.state(Duel::foe).alive);
        EXPECT_EQ(earnedIn(duel), earned);
    }
}

TEST(Play, TellsOfOneBulletThroughTwoAndOfAFallingTarget) {
    Duel row{"barrett"};
    row.place(Team::Axis, {660, 0, 0});
    row.shoot();
    EXPECT_EQ(earnedIn(row), (Challenges{"collateraldamage", "xrayvision"}));

    Duel skeet{"m4 silencer"};
    skeet.held[hero].buttons = button::aim;
    skeet.move(Duel::foe, {200, 0, 260});
    skeet.run(0.5F);
    skeet.aim(hero, skeet.state(Duel::foe).origin + Vec3{0, 0, 30});
    skeet.tap(hero, button::attack);
    EXPECT_EQ(earnedIn(skeet), (Challenges{"hardlanding", "stealth"}));
}

TEST(Play, TellsOfTheBlindedAndTheStunned) {
    for (const auto& [kit, earned] : {std::pair{"m4 flash", Challenges{"blindfire", "flashbangvet"}},
                                      {"m4 stun", {"concussionvet", "slowbutsure"}}}) {
        Duel duel{kit};
        duel.lob(hero, button::special, {300, 0, 1});
        duel.untilNext(EventKind::Explosion);
        duel.shoot();
        EXPECT_EQ(earnedIn(duel), earned);
    }
}

TEST(Play, TellsWhatWasDoneWithAFrag) {
    for (const auto& [seconds, earned] : {std::pair{0.0F, Challenges{"grenadekill", "multifrag"}},
                                          {2.0F, {"grenadekill", "masterchef", "multifrag"}}}) {
        Duel duel{"m4"};
        duel.place(Team::Axis, {600, 100, 0});
        duel.lob(hero, button::frag, {600, 50, 1}, seconds);
        duel.untilNext(EventKind::Explosion);
        EXPECT_EQ(earnedIn(duel), earned);
    }
    Duel held{"m4"};
    held.move(Duel::foe, {90, 0, 0});
    held.held[hero].buttons = button::frag;
    held.untilNext(EventKind::Explosion);
    EXPECT_EQ(earnedIn(held), (Challenges{"grenadekill", "miserylovescompany"}));

    Duel returned{"m4"};
    returned.lob(Duel::foe, button::frag, {50, 0, 0.2F});
    returned.run(0.1F);
    returned.tap(hero, button::frag);
    returned.untilNext(EventKind::Launch);
    returned.missile().origin = {560, 0, 1};
    returned.missile().velocity = Vec3{0};
    returned.untilNext(EventKind::Explosion);
    EXPECT_EQ(earnedIn(returned), (Challenges{"grenadekill", "hotpotato"}));

    Duel martyr{"m4 martyrdom"};
    martyr.move(Duel::foe, {90, 0, 0});
    martyr.input.suicides.push_back(hero);
    martyr.untilNext(EventKind::Explosion);
    EXPECT_EQ(earnedIn(martyr), (Challenges{"grenadekill", "martyrdomvet"}));
}

TEST(Play, TellsOfAGrenadesImpact) {
    for (const auto& [kit, pressed, earned] : {std::tuple{"m4", button::frag, "thinkfast"},
                                               {"m4 flash", button::special, "thinkfastflash"},
                                               {"m4 stun", button::special, "thinkfastconcussion"}}) {
        Duel duel{kit};
        duel.move(Duel::foe, {80, 0, 0});
        duel.world.players[Duel::foe].health = duel.world.players[Duel::foe].maxHealth = 1;
        duel.aim(hero, {80, 0, 30});
        duel.tap(hero, pressed);
        duel.untilNext(EventKind::Kill, 2);
        EXPECT_EQ(earnedIn(duel), Challenges{earned});
    }
}

TEST(Play, TellsOfAnEnemysClaymoreShotThroughAWallOrSetOffByABlast) {
    const Challenges common{"backdraft", "claymoreshot", "counterclaymore"};
    const auto with = [&](const Challenges& more) {
        Challenges all = common;
        all.insert(all.end(), more.begin(), more.end());
        return all;
    };
    Duel open{"m14", "mp5 claymore"};
    open.shootAt(open.layMine());
    open.run(1);
    EXPECT_EQ(earnedIn(open), with({"returntosender"}));

    Duel walled{
        "m14", "mp5 claymore",
        openGround().box({200, -99, 0}, {202, 99, 99}, {.flags = test::flagsOf(assets::SurfaceType::Wood)})};
    walled.shootAt(walled.layMine());
    walled.run(1);
    EXPECT_EQ(earnedIn(walled), with({"howthe", "returntosender"}));

    Duel chain{"m14", "mp5 claymore"};
    const Vec3 mine = chain.layMine();
    chain.tap(hero, button::frag);
    chain.untilNext(EventKind::Launch);
    chain.world.things[1].origin = mine + Vec3{220, 0, 0};
    chain.world.things[1].velocity = Vec3{0};
    chain.run(4);
    EXPECT_EQ(earnedIn(chain), with({"dominos", "returntosender"}));
}

TEST(Play, TellsOfAKnifeInTheBackAndOfAKillWithTheVictimsOwnGun) {
    for (const float yaw : {0.0F, 90.0F}) {
        Duel duel{"m4"};
        duel.held[Duel::foe].setView({.yaw = yaw});
        duel.move(Duel::foe, {45, 0, 0});
        duel.tap(hero, button::melee);
        duel.run(1.5F);
        const Challenges knifed = yaw == 0 ? Challenges{"backstabber", "knifevet"} : Challenges{"knifevet"};
        EXPECT_EQ(earnedIn(duel), knifed);
        duel.move(hero, {10, 0, 0});
        duel.tap(hero, button::use);
        duel.until([&] { return duel.state(Duel::foe).alive; });
        duel.move(Duel::foe, {300, 0, 0});
        ASSERT_EQ(duel.inHands(hero), "mp5_mp");
        duel.shoot();
        EXPECT_EQ(std::ranges::count(earnedIn(duel), "cruelty"), 1);
    }
}

TEST(Play, TellsOfFiveKillsFromAMountedGun) {
    Range range{openGround(),
                {.entities = {entityOf("misc_turret gun 50 0 43 weaponinfo saw_bipod_stand_mp")}}};
    range.tune(&Tuning::health, 10);
    range.place(Team::Allies, {0, 0, 0});
    range.tap(hero, button::use);
    ASSERT_EQ(range.state(hero).carriage, Carriage::Mounted);
    for (int kill = 0; kill < 5; ++kill) {
        EXPECT_EQ(std::ranges::count(earnedIn(range), "mgmaster"), 0);
        range.place(Team::Axis, {200, 0, 0});
        range.aim(hero, {200, 0, 40});
        range.tap(hero, button::attack);
    }
    EXPECT_EQ(std::ranges::count(earnedIn(range), "mgmaster"), 1);
}

TEST(Play, TellsOfCarsAndBarrels) {
    for (const auto& [entity, earned] :
         {std::pair{"script_model destructible 800 0 0 model oiw_car_red destructible_type oiw_car",
                    Challenges{"carbomb", "vandalism"}},
          {"script_model explodable_barrel 800 0 0 model oiw_barrel_red", {"redbarrelsurprise"}}}) {
        Scripted map{R"(main() { maps\mp\_explosive_barrels::main(); })", {entity}};
        map.tune(&Tuning::health, 10);
        map.place(Team::Allies, {300, 0, 0});
        map.place(Team::Axis, {800, 110, 0});
        map.held[hero].buttons = button::aim | button::attack;
        map.until([&] {
            map.aim(hero, {800, 0, 28});
            return !map.state(1).alive;
        });
        EXPECT_EQ(earnedIn(map), earned);
    }
}

TEST(Play, TellsOfFallsAndSprints) {
    for (const auto& [height, earned] :
         {std::pair{170.0F, Challenges{}}, {190.0F, {"basejump"}}, {350.0F, {}}, {370.0F, {"goodbye"}}}) {
        Arena arena;
        arena.place(Team::Allies, {0, 0, 0});
        arena.move(hero, {0, 0, height});
        arena.run(1.5F);
        EXPECT_EQ(earnedIn(arena), earned) << height;
    }
    Arena track;
    track.place(Team::Allies, {0, 0, 0});
    track.held[hero].forward = 127;
    track.held[hero].buttons = button::sprint;
    track.untilNext(EventKind::Notice);
    EXPECT_NEAR(track.eventsOf(EventKind::Notice).at(0).points, track.state(hero).origin.x, 10);
    EXPECT_EQ(earnedIn(track), Challenges{"marathon"});
}

TEST(Play, TellsOfTheBomb) {
    Field field{Mode::Sabotage};
    field.move(1, Field::bombStart);
    field.move(1, Field::siteA);
    field.held[1].buttons = button::use;
    field.run(0.3F);
    field.tune(&Tuning::health, 10);
    field.kill(hero, 1);
    EXPECT_EQ(earnedIn(field), (Challenges{"bombdown", "bombplanter"}));
}

TEST(Variants, ChangeWhatAGunDoes) {
    const auto play = [](std::string_view kit, const auto& measure) {
        Range range;
        range.place(Team::Allies, {0, 0, 0}, 0, kit);
        return static_cast<double>(measure(range));
    };
    const auto gain = [&](std::string_view kit, const auto& measure) {
        return play(kit, measure) / play(base::words(kit)[0], measure);
    };
    const auto harmAt = [](float distance) {
        return [=](Range& range) {
            range.held[hero].buttons = button::aim;
            range.place(Team::Axis, {distance, 0, 0});
            range.aim(hero, {distance, 0, 38});
            range.tap(hero, button::attack);
            return 100 - range.health(1);
        };
    };
    EXPECT_NEAR(gain("m4 variant13", harmAt(200)), 33.0 / 30, 0.001);
    EXPECT_GT(gain("ak47 variant15", harmAt(1790)), 1.1);
    EXPECT_NEAR(gain("ak74u variant16",
                     [](Range& range) {
                         range.held[hero].buttons = button::attack;
                         return range.until([&] { return range.state(hero).weapon.held().clip == 0; });
                     }),
                1 / 1.12, 0.02);
    EXPECT_NEAR(gain("g36c variant17",
                     [](Range& range) {
                         range.held[hero].buttons = button::aim;
                         return range.until([&] { return range.state(hero).weapon.aim == 1; });
                     }),
                1 / 1.16, 0.03);
    EXPECT_NEAR(gain("ak47 variant18",
                     [](Range& range) {
                         range.held[hero].forward = 127;
                         range.run(1);
                         return range.state(hero).velocity.x;
                     }),
                1.05, 0.01);
    EXPECT_NEAR(gain("mp5 variant14",
                     [](Range& range) {
                         range.tap(hero, button::attack);
                         return glm::length(range.state(hero).weapon.kickSpeed);
                     }),
                1 / 1.2, 0.03);
}

// The M16A4's are those of the kept sample of a profile.
TEST(Variants, ThatAClientClaimsAreTakenOnlyIfTheyAreItsGunsOwn) {
    Range range;
    range.place(Team::Allies, {0, 0, 0}, 0, "m16 reflex");
    const Loadout honest = range.world.players[hero].loadout.value();
    std::vector<int> taken;
    for (int claim = 1; claim <= UINT8_MAX; ++claim) {
        Loadout claimed = honest;
        claimed.variants[0] = static_cast<VariantId>(claim);
        range.input.classChoices.push_back({hero, claimed});
        claimed.variants = {0, claimed.variants[0]};  // of a sidearm that is not there
        range.input.classChoices.push_back({hero, claimed});
        range.tick();
        const Loadout now = range.world.players[hero].loadout.value();
        if (now.variants[0] == claim || now.variants[1] != 0) taken.push_back(claim);
    }
    EXPECT_EQ(taken, (std::vector{5, 6, 11, 12, 13, 17, 19, 23}));
    EXPECT_REFUSED(parseLoadout(base::words("m16 variant24"), range.level),
                   "m16_mp has no 'variant24'. Its variants are 5, 6, 11, 12, 13, 17, 19, 23");
}

}  // namespace
}  // namespace oiw::sim
