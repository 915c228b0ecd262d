#include "hud_fixture.h"
#include "ui/gauges.h"
#include "ui/news.h"
#include "ui/wording.h"

namespace oiw::ui {
namespace {

using sim::Team;

std::string textOf(const Label& label) {
    return std::string{std::string_view{label}};
}

class ModeHud : public HudTest {
protected:
    void play(sim::Mode mode, std::initializer_list<Vec3> places) {
        match.mode = mode;
        match.siteCount = 0;
        for (const Vec3 place : places)
            match.sites[match.siteCount++] = {{.origin = place, .radius = 160, .height = 128}};
    }
    std::string heard(sim::Notice notice, sim::Slot actor, uint8_t site = 0) const {
        const auto headline = headlineOf(
            {.kind = sim::EventKind::Notice, .actor = actor, .notice = notice, .site = site}, shown, self);
        return headline ? textOf(headline->text) : "";
    }

    sim::MatchState& match = shown.match;
};

TEST_F(ModeHud, AFlagsSignSaysWhatToDoInTheViewAndOnTheMinimap) {
    play(sim::Mode::Domination, {{900, 0, 0}, {900, 200, 0}, {900, 400, 0}});
    match.sites[0].owner = Team::Allies;
    match.sites[2].owner = Team::Axis;
    const auto quads = frame();
    for (const std::string name : {"waypoint_defend_a", "waypoint_captureneutral_b", "waypoint_capture_c"}) {
        EXPECT_EQ(only(name, quads).size(), 1U) << name;
        EXPECT_EQ(only("compass_" + name, quads).size(), 1U) << name;
    }
}

TEST_F(ModeHud, ASignOutOfViewStaysAtTheEdgeOnItsSide) {
    play(sim::Mode::Domination, {{0, 900, 0}, {-900, 0, 0}});
    const Vec2 left = test::middleOf(drawn("waypoint_captureneutral_a").at(0));
    const Vec2 behind = test::middleOf(drawn("waypoint_captureneutral_b").at(0));
    EXPECT_NEAR(left.x, 80, 40);
    EXPECT_NEAR(behind.x, 640, 1);
    EXPECT_NEAR(behind.y, 640, 40);
}

TEST_F(ModeHud, SignsAtTheEdgeDoNotCoverEachOther) {
    play(sim::Mode::Domination, {{-900, 0, 0}, {-1800, 0, 0}, {-1200, 10, 0}});
    const auto middle = [&](const std::string& letter) {
        return test::middleOf(drawn("waypoint_captureneutral_" + letter).at(0));
    };
    EXPECT_GT(glm::distance(middle("a"), middle("b")), 32);
    EXPECT_GT(glm::distance(middle("a"), middle("c")), 32);
    EXPECT_GT(glm::distance(middle("b"), middle("c")), 32);
}

TEST_F(ModeHud, AStreakIsAnnouncedOnlyWhenEarnedAndAfterTheRoundsBanner) {
    const auto icons = [&](float seconds) { return drawn("compass_objpoint_satallite", seconds).size(); };
    match.elapsedMs = 60000;
    shown.own[0].streak = sim::Streak::Uav;
    const size_t held = icons(0.1F);
    shown.own[0].streak = sim::Streak::None;
    frame();
    match.elapsedMs = 0;
    shown.own[0].streak = sim::Streak::Uav;
    EXPECT_EQ(icons(0.1F), held);
    EXPECT_EQ(icons(5), held);
    match.elapsedMs = 5000;
    EXPECT_EQ(icons(0.1F), held + 1);
}

TEST_F(ModeHud, OnlyTheActiveHeadquartersHasASignAndItsBarShowsWithinIt) {
    play(sim::Mode::Headquarters, {{100, 0, 0}, {900, 0, 0}});
    sim::Objective& site = match.sites[0];
    match.sites[1].active = false;
    EXPECT_EQ(drawn("waypoint_captureneutral").size(), 1U);
    site.owner = Team::Axis;
    site.taker = Team::Allies;
    site.takenMs = 2500;
    site.takingMs = 10000;
    EXPECT_EQ(textOf(workOf(moment()).value().text), "Destroying the headquarters");
    EXPECT_EQ(workOf(moment()).value().done, 0.25F);
    site.contested = true;
    EXPECT_EQ(textOf(workOf(moment()).value().text), "Contested");
    state().origin.x = -200;
    EXPECT_FALSE(workOf(moment()));
}

TEST_F(ModeHud, DefendersLearnOfTheBombOnlyOnceItIsPlanted) {
    play(sim::Mode::SearchAndDestroy, {{900, 0, 0}, {900, 400, 0}});
    match.bomb = {sim::BombState::Lying, {300, 0, 0}};
    EXPECT_EQ(drawn("waypoint_bomb").size(), 1U);
    match.attackers = Team::Axis;
    match.sites[0].owner = match.sites[1].owner = Team::Allies;
    EXPECT_TRUE(drawn("waypoint_bomb").empty());
    EXPECT_EQ(heard(sim::Notice::BombTaken, enemy), "");

    match.bomb = {sim::BombState::Planted, {900, 400, 0}, enemy, 1, 44100};
    shown.players[enemy].name = "Ada";
    EXPECT_EQ(heard(sim::Notice::Planted, enemy, 1), "Ada planted the bomb at B");
    EXPECT_EQ(drawn("waypoint_defuse_b").size(), 1U);
    EXPECT_TRUE(drawn("waypoint_defend_a").empty());
    EXPECT_EQ(textOf(clockText(match)), "0:45");
    shown.own[0].use = sim::UseKind::Defuse;
    EXPECT_EQ(prompt(), "Hold F to defuse the bomb");
}

TEST_F(ModeHud, InFreeForAllNobodyIsAFriend) {
    shown.players[enemy].team = Team::Allies;
    EXPECT_EQ(drawn("compassping_friendly_mp").size(), 1U);
    match.mode = sim::Mode::FreeForAll;
    enemyFires("ak47_mp");
    const auto quads = frame();
    EXPECT_TRUE(only("compassping_friendly_mp", quads).empty());
    EXPECT_TRUE(only("oiw_faction_allies", quads).empty());
    EXPECT_EQ(only("compassping_enemyfiring", quads).size(), 1U);
}

TEST_F(ModeHud, ResultsAreToldFromTheViewersSide) {
    match.end = sim::MatchEnd::Time;
    EXPECT_EQ(matchVerdict(moment()).title, "DRAW");
    match.winner = Team::Axis;
    EXPECT_EQ(matchVerdict(moment()).title, "DEFEAT");
    match.roundEnd = sim::RoundEnd::Eliminated;
    EXPECT_EQ(textOf(roundVerdict(moment()).reason), "Allies eliminated");
    match.limits.rounds = match.round = 2;
    EXPECT_EQ(textOf(matchVerdict(moment()).reason), "Round limit reached");
    match.mode = sim::Mode::FreeForAll;
    match.champion = self;
    EXPECT_EQ(matchVerdict(moment()).title, "VICTORY");
}

TEST_F(ModeHud, HardcoreKeepsHitMarkersAndHasAMinimapOnlyUnderAUav) {
    match.tuning.hardcore = 1;
    match.elapsedMs = 60000;
    frame();
    shown.own[0].health = 30;
    shown.own[0].streak = sim::Streak::Uav;
    shown.things.push_back({.weapon = weapon("frag_grenade_mp"), .owner = enemy, .origin = {0, -100, 0}});
    shown.events.push_back({.kind = sim::EventKind::Damage, .actor = self, .target = enemy, .damage = 10});
    const auto quads = frame();
    for (const char* name :
         {"compassping_player", "reticle_side_small", "ammo_counter_bullet", "hud_grenadeicon",
          "oiw_faction_allies", "compass_objpoint_satallite", "overlay_low_health"}) {
        const bool announced = name == std::string_view{"compass_objpoint_satallite"};
        EXPECT_EQ(only(name, quads).size(), announced ? 1U : 0U) << name;
    }
    EXPECT_EQ(only("damage_feedback", quads).size(), 1U);
    shown.own[0].uavMs = 1000;
    EXPECT_EQ(drawn("compassping_player").size(), 1U);
}

TEST_F(ModeHud, ASweptEnemyShowsOnceTheLineHasPassedAndFadesByTheNext) {
    shown.events.push_back(
        {.kind = sim::EventKind::Sweep, .actor = self, .target = enemy, .from = {0, -600, 0}});
    EXPECT_TRUE(drawn("compassping_enemy").empty());
    EXPECT_EQ(drawn("compassping_enemy", 0.8F).size(), 1U);
    EXPECT_TRUE(drawn("compassping_enemy", 3.3F).empty());
}

TEST_F(ModeHud, TheHelicoptersCannonDoesNotGiveItsOwnerAway) {
    enemyFires("cobra_20mm_mp");
    EXPECT_TRUE(drawn("compassping_enemyfiring").empty());
}

TEST_F(ModeHud, TheStrikeMapsCursorLiesOverWhatIsMarkedThere) {
    play(sim::Mode::Domination, {{3000, -3000, 0}});
    cursor = {7000, 1000};
    const auto quads = frame();
    EXPECT_LT(glm::distance(test::middleOf(only("map_artillery_selector", quads).at(0)),
                            test::middleOf(only("compass_waypoint_captureneutral_a", quads).at(0))),
              1);
}

}  // namespace
}  // namespace oiw::ui
