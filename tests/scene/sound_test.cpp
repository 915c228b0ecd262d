// What a player is given to hear, for made-up snapshots. The expected names are those of CoD4's scripts.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "assets/bundle.h"
#include "scene/sound/alias_names.h"
#include "scene/sound/soundscape.h"
#include "support/test_maps.h"
#include "support/test_weapons.h"

namespace oiw::scene {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using Heard = std::vector<std::string>;

// The listener is at the origin, a friend 200 inches to the left, and an enemy 600 ahead.
class Soundstage : public testing::Test {
protected:
    enum : sim::Slot { Self, Friend, Enemy };

    Soundstage() {
        assets::Bundle pack;
        for (const assets::AskedName& name : names::sounds()) pack.sounds.push_back({std::string{name.name}});
        for (const char* name :
             {"bang_npc", "bang_plr", "click_plr", "reload_npc", "mag_in", "step_run_metal",
              "step_run_plr_wood", "bullet_small_flesh", "ringing", "hum"})
            pack.sounds.push_back({name});
        pack.animations = {{.name = "reload", .notes = {{"In", 0.5F}}}};
        const base::ByteSpan shock =
            base::asBytes("bg_shock_sound 1\nbg_shock_soundLoop ringing\n"
                          "bg_shock_soundFadeInTime 0.5\nbg_shock_soundFadeOutTime 1");
        pack.rawFiles = {{"shock/flashbang.shock", {nullptr, shock}}};
        library.add(pack, {assets::Family::BasePack});

        assets::Weapon& rifle = level.weapons.emplace_back(test::plainRifle());
        rifle.sounds = {
            .fire = {"bang_npc", "bang_plr"}, .emptyFire = {"", "click_plr"}, .reload = {"reload_npc"}};
        rifle.animations.reload = "reload";
        rifle.noteSounds = {{"in", "mag_in"}};
        shown.players.resize(3);
        for (const sim::Slot slot : {Self, Friend, Enemy}) {
            shown.players[slot].slot = slot;
            shown.players[slot].alive = shown.players[slot].onGround = true;
        }
        shown.players[Friend].origin = {0, 200, 0};
        shown.players[Enemy].origin = {600, 0, 0};
        shown.players[Enemy].team = sim::Team::Axis;
        shown.own = {{.slot = Self, .state = {.alive = true, .onGround = true}, .health = 100}};
        state().weapon.held().clip = 30;
    }

    sim::PlayerState& state() { return shown.own[0].state; }

    Heard frame(std::vector<sim::Event> events = {}, float seconds = 0.01F, const Vantage& vantage = {}) {
        shown.events = std::move(events);
        soundscape.advance(shown, vantage, seconds, listener);
        return namesIn(listener.begun);
    }

    // Past the introduction.
    void settle() {
        for (int count = 0; count < 4; ++count) frame({}, 3);
    }

    static Heard namesIn(const std::vector<audio::Sound>& sounds) {
        Heard heard;
        for (const audio::Sound& sound : sounds) {
            if (sound.alias != nullptr) heard.push_back(sound.alias->name);
        }
        return heard;
    }

    static sim::Event notice(sim::Notice what, sim::Slot actor, uint8_t site = 0) {
        return {.kind = sim::EventKind::Notice, .actor = actor, .notice = what, .site = site};
    }

    assets::Library library;
    // Behind the listener are a crate, and beyond it a wall.
    sim::Level level{
        .collision = collision::World{test::MapBuilder{}
                                          .floor(2000, {.flags = test::flagsOf(assets::SurfaceType::Wood)})
                                          .box({-220, -20, 0}, {-200, 20, 50})
                                          .box({-420, -900, 0}, {-400, 900, 400})
                                          .build()}};
    sim::Snapshot shown;
    Soundscape soundscape{library, level, "mp_test"};
    audio::Listener listener;
};

TEST_F(Soundstage, ShotsSoundForTheHolderAndForBystanders) {
    settle();
    state().weapon.shots = 1;
    shown.players[Enemy].shots = 1;
    ASSERT_THAT(frame(), ElementsAre("bang_plr", "bang_npc"));
    EXPECT_EQ(listener.begun[0].origin, std::nullopt);
    EXPECT_EQ(listener.begun[1].origin.value_or(Vec3{0}).x, 600);
    state().weapon.shots = 0;
    EXPECT_THAT(frame(), IsEmpty()) << "a shot that the server took back";
}

TEST_F(Soundstage, AnEmptyGunClicksOnceAPull) {
    settle();
    state().weapon.held().clip = 0;
    state().heldButtons = sim::button::attack;
    EXPECT_THAT(frame(), ElementsAre("click_plr"));
    EXPECT_THAT(frame(), IsEmpty());
}

TEST_F(Soundstage, AReloadFollowsItsNotesAndAFriendCallsTheirs) {
    settle();
    sim::WeaponState& gun = state().weapon;
    gun.phase = sim::WeaponPhase::Reloading;
    gun.phaseMs = 2000;
    for (const auto& [leftMs, heard] : {std::pair{1100, Heard{}}, {900, {"mag_in"}}, {1050, {}}, {800, {}}}) {
        gun.phaseLeftMs = leftMs;
        EXPECT_EQ(frame(), heard) << leftMs;
    }
    shown.players[Enemy].weaponPhase = sim::WeaponPhase::Reloading;
    EXPECT_THAT(frame(), ElementsAre("reload_npc"));
    shown.players[Friend].weaponPhase = sim::WeaponPhase::Reloading;
    EXPECT_THAT(frame(), ElementsAre("reload_npc", "us_1_inform_reloading_generic"));
}

TEST_F(Soundstage, StepsGoBySurfaceAndAnInstallsDefaultComesFirst) {
    settle();
    const sim::Event step{
        .kind = sim::EventKind::Footstep, .actor = Enemy, .surface = assets::SurfaceType::Metal};
    EXPECT_THAT(frame({step}), Contains("step_run_metal"));
    library.add({.sounds = {{"step_run_default"}}}, {assets::Family::Game});
    EXPECT_THAT(frame({step}), Contains("step_run_default"));

    state().velocity = {190, 0, 0};
    state().gait.stride = 0.6F;
    EXPECT_THAT(frame(), Contains("step_run_plr_wood"));
    state().perks = state().perks.with(sim::Perk::DeadSilence);
    state().gait.stride = 0.1F;
    EXPECT_THAT(frame(), ElementsAre("qstep_run_plr_default"));
}

TEST_F(Soundstage, OnlyANearMissWhizzes) {
    settle();
    const auto passing = [](float aside, sim::Slot shooter) {
        return sim::Event{.actor = shooter, .from = {600, aside, 60}, .to = {-300, aside, 60}};
    };
    EXPECT_THAT(frame({passing(100, Enemy)}), ElementsAre("whizby"));
    EXPECT_THAT(frame({passing(200, Enemy), passing(0, Self)}), IsEmpty());
}

TEST_F(Soundstage, AKillIsAHitACryAndAFall) {
    settle();
    shown.players[Enemy].alive = false;
    EXPECT_THAT(frame({{.kind = sim::EventKind::Kill, .actor = Self, .target = Enemy}}),
                ElementsAre("generic_death_arab_3", "bodyfall_dirt_large", "mp_hit_alert"));
}

TEST_F(Soundstage, TheBadlyHurtPantUntilTheyRecover) {
    settle();
    shown.own[0].health = 30;
    EXPECT_THAT(frame(), ElementsAre("breathing_hurt"));
    shown.own[0].health = 60;
    EXPECT_THAT(frame(), ElementsAre("breathing_better"));
}

TEST_F(Soundstage, AWallMufflesMoreThanACrate) {
    frame();
    EXPECT_EQ(listener.walls({0, 0, 40}, {600, 0, 0}), 0);
    EXPECT_NEAR(listener.walls({0, 0, 40}, {-260, 0, 30}), 0.5, 0.2);
    EXPECT_EQ(listener.walls({0, 0, 40}, {-500, 0, 40}), 1);
}

TEST_F(Soundstage, AFlashRingsAndThenWearsOff) {
    settle();
    state().flashedMs = 4000;
    frame({}, 0.25F);
    EXPECT_FLOAT_EQ(listener.shockShare, 0.5F);
    EXPECT_THAT(namesIn(listener.held), Contains("ringing"));
    state().flashedMs = 0;
    frame({}, 0.6F);
    EXPECT_EQ(listener.shock, nullptr);
}

TEST_F(Soundstage, AMatchOpensClosesAndEnds) {
    EXPECT_THAT(frame(), ElementsAre("us_1mc_team_deathmtch"));
    EXPECT_THAT(namesIn(listener.held), ElementsAre("mp_spawn_usa"));
    settle();
    shown.match.teamScores = {10, 0};
    EXPECT_THAT(frame({}, 6), ElementsAre("us_1mc_lead_taken"));
    shown.match.teamScores = {10, 20};
    EXPECT_THAT(frame({}, 6), ElementsAre("us_1mc_lead_lost"));
    shown.match.elapsedMs = shown.match.limits.timeMs - 59000;
    EXPECT_THAT(frame({}, 3), ElementsAre("us_1mc_losing"));
    EXPECT_THAT(namesIn(listener.held), ElementsAre("mp_time_running_out_losing"));
    shown.match.end = sim::MatchEnd::Time;
    shown.match.winner = sim::Team::Axis;
    EXPECT_THAT(frame({}, 3), ElementsAre("us_1mc_mission_fail"));
    EXPECT_THAT(namesIn(listener.held), ElementsAre("mp_defeat"));
}

TEST_F(Soundstage, TheAnnouncerSaysOneThingAtATime) {
    shown.match.mode = sim::Mode::Domination;
    shown.match.siteCount = 3;
    shown.match.sites[1].owner = sim::Team::Allies;
    settle();
    shown.match.sites[1].owner = sim::Team::Axis;
    EXPECT_THAT(frame({notice(sim::Notice::Captured, Enemy, 1), notice(sim::Notice::Taking, Friend, 2)}),
                ElementsAre("mp_war_objective_lost", "us_1mc_lost_b"));
    EXPECT_THAT(frame({}, 1), IsEmpty());
    EXPECT_THAT(frame({}, 2), ElementsAre("us_1mc_securing_c"));
}

TEST_F(Soundstage, AKillcamIsHeardAsTheKillerHeardIt) {
    settle();
    sim::Snapshot past = shown;
    past.own[0].slot = Enemy;
    past.own[0].state.origin = {600, 0, 0};
    const Vantage killcam{.past = &past, .killer = Enemy};
    frame({}, 0.01F, killcam);
    EXPECT_TRUE(listener.cut);
    EXPECT_EQ(listener.head.origin.x, 600);
    past.own[0].state.weapon.shots = 1;
    shown.players[Friend].shots = 1;
    EXPECT_THAT(frame({notice(sim::Notice::Planted, Enemy)}, 0.01F, killcam),
                ElementsAre("bang_plr", "us_1mc_bomb_planted"));
    EXPECT_THAT(frame(), IsEmpty()) << "what was fired meanwhile is not made up for";
}

TEST_F(Soundstage, ScriptsPlayCuesLoopsAndAmbience) {
    constexpr sim::NameId hum = 77;
    level.set.names[hum] = "hum";
    settle();
    EXPECT_THAT(frame({{.kind = sim::EventKind::Sound, .name = hum, .audience = Friend}}), IsEmpty());
    shown.staging.fixtures = {{.id = 40, .origin = {{5, 6, 7}}, .loopSound = hum}};
    shown.staging.atmosphere = sim::Atmosphere{.ambience = hum};
    EXPECT_THAT(frame({{.kind = sim::EventKind::Sound, .name = hum}}), ElementsAre("hum"));
    EXPECT_THAT(namesIn(listener.held), ElementsAre("hum", "hum", "mp_spawn_usa"));
    EXPECT_EQ(listener.held[0].origin, Vec3(5, 6, 7));
    EXPECT_EQ(listener.held[1].origin, std::nullopt);
}

}  // namespace
}  // namespace oiw::scene
