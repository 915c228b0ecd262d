#include "hud_fixture.h"
#include "ui/lock_sight.h"

namespace oiw::ui {
namespace {

using test::middleOf;

TEST_F(HudTest, AShotShowsOnTheMinimapForTwoSecondsOnTheSideThatItCameFrom) {
    enemyFires("ak47_mp");
    const auto quads = frame();
    const Vec2 offset = middleOf(only("compassping_enemyfiring", quads).at(0)) -
                        middleOf(only("compassping_player", quads).at(0));
    EXPECT_LT(offset.x, -30);
    EXPECT_NEAR(offset.y, 0, 0.1);
    EXPECT_EQ(drawn("compassping_enemyfiring", 1.9F).size(), 1U);
    EXPECT_TRUE(drawn("compassping_enemyfiring", 0.2F).empty());
}

TEST_F(HudTest, OnlyASilencerKeepsAShotOffTheMinimap) {
    enemyFires("ak47_silencer_mp");
    EXPECT_TRUE(drawn("compassping_enemyfiring").empty());
    enemyFires("ak47_mp");
    EXPECT_EQ(drawn("compassping_enemyfiring").size(), 1U);
}

TEST_F(HudTest, TheReticleOpensWithTheConeAndGoesWhereTheGunCannotBeUsed) {
    const float tight = middleOf(drawn("reticle_side_small").at(0)).y;
    state().weapon.spread = 1;
    EXPECT_LT(middleOf(drawn("reticle_side_small").at(0)).y, tight - 20);
    for (const sim::Carriage carriage : {sim::Carriage::Ladder, sim::Carriage::Mantle}) {
        state().carriage = carriage;
        EXPECT_TRUE(drawn("reticle_side_small").empty());
    }
}

TEST_F(HudTest, ALauncherSaysHowItsLockStandsAndAsksForOneOnlyIfItNeedsIt) {
    assets::Weapon launcher;
    launcher.projectile.locksOn = true;
    sim::OwnView& own = shown.own[0];
    own.state.weapon.aim = 1;
    EXPECT_EQ(captionOfLock(own, launcher), "");
    launcher.projectile.needsLockOn = true;
    EXPECT_EQ(captionOfLock(own, launcher), "Aim at an enemy helicopter to lock on");
    own.lock.stage = sim::LockStage::Locked;
    EXPECT_EQ(captionOfLock(own, launcher), "LOCKED");
    own.state.weapon.held().clip = 0;
    EXPECT_EQ(captionOfLock(own, launcher), "");
}

TEST_F(HudTest, ALocksCaptionStandsClearOfAPromptOnAHalfOfTheScreenToo) {
    sim::Level armed = sim::makeLevel(test::MapBuilder{}.floor(2000).build(), entities(), test::builtPack(),
                                      level().weapons);
    armed.weapons[state().weapon.weapon].projectile.locksOn = true;
    shown.own[0].lock.stage = sim::LockStage::TooClose;
    state().hint = sim::MoveHint::NoRoomToLie;
    for (const auto& [width, height] : {std::pair{800, 300}, {1280, 360}, {640, 720}, {1920, 1080}}) {
        view.viewport = {0, 0, width, height};
        std::vector<render::OverlayQuad> quads;
        Canvas canvas{view.viewport, moment().art.fonts, quads};
        drawPrompt(canvas, moment(), keys);
        const size_t band = quads.size();
        drawLock(canvas, {moment().art, armed, shown, shown.players[self], shown.own[0], view.camera});
        EXPECT_LE(quads.at(band).corners[2].y, quads.at(0).corners[0].y) << width << "x" << height;
    }
}

TEST_F(HudTest, BodycamHasNoReticleAndNoHitMarker) {
    shown.events.push_back({.kind = sim::EventKind::Damage, .actor = self, .target = enemy, .damage = 30});
    EXPECT_EQ(drawn("damage_feedback").size(), 1U);
    state().bodycam = true;
    EXPECT_TRUE(drawn("damage_feedback").empty());
    EXPECT_TRUE(drawn("reticle_side_small").empty());
}

TEST_F(HudTest, WarnsOfAFragWithin250AndAFlashbangWithin500) {
    shown.things.push_back({.weapon = weapon("frag_grenade_mp"), .owner = enemy, .origin = {0, -240, 0}});
    EXPECT_GT(middleOf(drawn("hud_grenadeicon").at(0)).x, 700);
    shown.things[0].origin.y = -260;
    EXPECT_TRUE(drawn("hud_grenadepointer").empty());
    shown.things[0].weapon = weapon("flash_grenade_mp");
    EXPECT_EQ(drawn("hud_flashbangicon").size(), 1U);
    shown.things[0].origin.y = -510;
    EXPECT_TRUE(drawn("hud_grenadepointer").empty());
}

TEST_F(HudTest, BombSquadMarksTheEnemysChargesWithin1500) {
    shown.things = {{.weapon = weapon("claymore_mp"), .owner = enemy, .origin = {1400, 0, 0}},
                    {.weapon = weapon("c4_mp"), .owner = enemy, .origin = {1600, 0, 0}},
                    {.weapon = weapon("c4_mp"), .owner = self, .origin = {400, 0, 0}}};
    EXPECT_TRUE(drawn("waypoint_bombsquad").empty());
    state().perks = sim::Perks{}.with(sim::Perk::BombSquad);
    EXPECT_EQ(drawn("waypoint_bombsquad").size(), 1U);
}

TEST_F(HudTest, MarksInTheWorldFollowTheLens) {
    state().perks = sim::Perks{}.with(sim::Perk::BombSquad);
    shown.things = {{.weapon = weapon("claymore_mp"), .owner = enemy, .origin = {1000, -400, 48}}};
    const float flat = middleOf(drawn("waypoint_bombsquad").at(0)).x - 640;
    view.look.distortion = 0.32F;
    const float bent = middleOf(drawn("waypoint_bombsquad").at(0)).x - 640;
    // As shaders/lens.frag finds what to show at a place.
    EXPECT_NEAR(bent * (1 + 0.32F * bent * bent / (640 * 640 + 360 * 360)) / 1.32F, flat, 0.1);
}

TEST_F(HudTest, ShowsPerksForAWhileAfterSpawning) {
    state().perks = sim::Perks{}.with(sim::Perk::Juggernaut);
    EXPECT_EQ(drawn("specialty_armorvest").size(), 1U);
    EXPECT_TRUE(drawn("specialty_armorvest", 6).empty());
}

TEST_F(HudTest, TheKillFeedShowsHowEachDied) {
    shown.events = {
        {.kind = sim::EventKind::Kill, .actor = self, .target = enemy, .cause = sim::DamageCause::Knife},
        {.kind = sim::EventKind::Kill,
         .actor = self,
         .target = enemy,
         .weapon = weapon("gl_m4_mp"),
         .cause = sim::DamageCause::Impact,
         .location = assets::HitLocation::Head}};
    const auto quads = frame();
    for (const char* icon : {"killiconmelee", "killiconimpact", "hud_icon_40mm_grenade"})
        EXPECT_EQ(only(icon, quads).size(), 1U) << icon;
    EXPECT_TRUE(only("killiconheadshot", quads).empty());
}

TEST_F(HudTest, PromptsNameTheBoundKeyAndAGrenadeComesFirst) {
    EXPECT_EQ(prompt(), "");
    state().hint = sim::MoveHint::Mantle;
    EXPECT_EQ(prompt(), "Hold Space to climb");
    shown.own[0].use = sim::UseKind::PickUp;
    shown.own[0].useWeapon = weapon("m4_mp");
    EXPECT_EQ(prompt(), "Press F to pick up M4 Carbine");
    keys.use.clear();
    EXPECT_EQ(prompt(), "Hold Space to climb");
    shown.own[0].use = sim::UseKind::ThrowBack;
    EXPECT_EQ(prompt(), "Press G to throw it back");
}

TEST_F(HudTest, StaysWithinItsViewportWithEveryWeapon) {
    view.viewport = {640, 360, 640, 360};
    state().perks = {
        sim::Perks{}.with(sim::Perk::Frags).with(sim::Perk::Overkill).with(sim::Perk::IronLungs)};
    state().weapon.spread = 1;
    for (size_t id = 0; id < level().weapons.size(); ++id) {
        state().weapon.weapon = state().weapon.held().weapon = static_cast<sim::WeaponId>(id);
        for (const render::OverlayQuad& quad : frame()) {
            for (const Vec2 corner : quad.corners)
                ASSERT_EQ(corner, glm::clamp(corner, {639.9F, 359.9F}, {1280.1F, 720.1F}))
                    << level().weapons[id].name;
        }
    }
}

}  // namespace
}  // namespace oiw::ui
