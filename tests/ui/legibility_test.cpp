#include <glm/mat3x3.hpp>

#include "hud_fixture.h"
#include "ui/captions.h"
#include "ui/text.h"

namespace oiw::ui {
namespace {

using test::middleOf;

class LegibleHud : public HudTest {
protected:
    LegibleHud() { shown.match.elapsedMs = 60000; }

    void addMate(const std::string& name, Vec3 origin) {
        sim::PlayerView& mate = shown.players.emplace_back();
        mate.slot = static_cast<sim::Slot>(shown.players.size() - 1);
        mate.alive = true;
        mate.name = name;
        mate.origin = origin;
        mate.eyeHeight = 60;
    }

    // Each time that the letter is drawn in any font, apart from its shadows.
    std::vector<render::OverlayQuad> letters(char32_t letter, const std::vector<render::OverlayQuad>& quads) {
        std::vector<render::OverlayQuad> found;
        for (const LoadedFont& loaded : moment().art.fonts) {
            const assets::Glyph& glyph = glyphFor(*loaded.font, letter);
            for (const render::OverlayQuad& quad : quads) {
                if (quad.material == loaded.material && quad.uvMin == glyph.uvMin &&
                    Vec3{quad.colour} != Vec3{0})
                    found.push_back(quad);
            }
        }
        return found;
    }
};

TEST_F(LegibleHud, TheTickertapeShowsEastOnTheRightOfNorthAndUnderItsMarkWhenFacingIt) {
    const auto onTape = [&](char letter) {
        std::vector<float> places;
        const auto quads = frame();
        const Vec2 player = middleOf(only("compassping_player", quads).at(0));
        for (const render::OverlayQuad& quad : letters(letter, quads)) {
            if (middleOf(quad).y < player.y - 86) places.push_back(middleOf(quad).x - player.x);
        }
        return places;
    };
    ASSERT_EQ(onTape('E').size(), 1U);
    EXPECT_GT(onTape('E')[0], 30);
    EXPECT_LT(onTape('W').at(0), -30);
    view.camera.axes = toAxes({.yaw = -90});
    EXPECT_NEAR(onTape('E').at(1), 0, 2);
    EXPECT_TRUE(onTape('W').empty());
}

TEST_F(LegibleHud, AMinimapThatDoesNotTurnKeepsNorthUp) {
    choices.turningMinimap = false;
    view.camera.axes = toAxes({.yaw = 90});
    enemyFires("ak47_mp");
    const auto quads = frame();
    EXPECT_LT(middleOf(only("compassping_enemyfiring", quads).at(0)).x,
              middleOf(only("compassping_player", quads).at(0)).x - 30);
}

TEST_F(LegibleHud, AScriptSetsHowFarTheMinimapReaches) {
    const auto pixelsToEnemy = [&] {
        enemyFires("ak47_mp");
        const auto quads = frame();
        return glm::distance(middleOf(only("compassping_enemyfiring", quads).at(0)),
                             middleOf(only("compassping_player", quads).at(0)));
    };
    const float usual = pixelsToEnemy();
    shown.staging.atmosphere = sim::Atmosphere{.minimapRange = 5000};
    EXPECT_NEAR(pixelsToEnemy(), usual / 2, 0.1);
}

TEST_F(LegibleHud, InACrowdOnlyTheNearerOfTwoNamesShows) {
    addMate("QQQQQQ", {900, 4, 0});
    addMate("ZZZZZZ", {800, 0, 0});
    EXPECT_EQ(letters('Z', frame()).size(), 6U);
    EXPECT_TRUE(letters('Q', frame()).empty());
    shown.players[2].origin.y = 300;
    EXPECT_EQ(letters('Q', frame()).size(), 6U);
    choices.friendlyNames = false;
    EXPECT_TRUE(letters('Z', frame()).empty());
}

TEST_F(LegibleHud, ANameIsDrawnLetterForLetter) {
    addMate("^1Q;\"Q\"", {800, 0, 0});
    const auto quads = frame();
    EXPECT_EQ(letters('^', quads).size(), 1U);
    EXPECT_EQ(letters(';', quads).size(), 1U);
    EXPECT_EQ(letters('"', quads).size(), 2U);
    EXPECT_EQ(Vec3{letters('Q', quads).at(0).colour}, Vec3{letters('^', quads).at(0).colour});
}

TEST_F(LegibleHud, SignsInLineDoNotCoverEachOther) {
    shown.match.mode = sim::Mode::Domination;
    for (const float distance : {1900.0F, 1200.0F, 1500.0F})
        shown.match.sites[shown.match.siteCount++] = {{.origin = {distance, 0, 0}}};
    const auto quads = frame();
    const auto sign = [&](const std::string& letter) {
        return only("waypoint_captureneutral_" + letter, quads).at(0);
    };
    EXPECT_LT(sign("b").corners[2].y, sign("c").corners[0].y - 15);
    EXPECT_LT(sign("c").corners[2].y, sign("a").corners[0].y - 15);
}

TEST_F(LegibleHud, TheReticleGivesWayToTheCountdownAndToItsSetting) {
    EXPECT_EQ(drawn("reticle_side_small").size(), 4U);
    shown.match.countdownMs = 2000;
    EXPECT_TRUE(drawn("reticle_side_small").empty());
    shown.match.countdownMs = 0;
    choices.crosshair = false;
    EXPECT_TRUE(drawn("reticle_side_small").empty());
}

TEST_F(LegibleHud, TheHitMarkerIsPlacedAsCod4sScriptPlacesIt) {
    shown.events.push_back({.kind = sim::EventKind::Damage, .actor = self, .target = enemy, .damage = 30});
    frame();
    // 24 by 48, from 12 left of the middle and 12 above it, on a screen 480 high.
    const auto corners = drawn("damage_feedback", 0.2F).at(0).corners;
    EXPECT_EQ(corners[0], Vec2(640 - 18, 360 - 18));
    EXPECT_EQ(corners[2], Vec2(640 + 18, 360 + 54));
}

TEST_F(LegibleHud, AllOfItIsOnTheScreenWithCapitalsOfTwelvePixels) {
    addMate("EEE", {800, 0, 0});
    for (const auto& [width, height] : {std::pair{1280, 800}, {1920, 1080}, {3440, 1440}}) {
        view.viewport = {0, 0, width, height};
        const auto quads = frame();
        const Vec2 size = view.viewport.size();
        for (const render::OverlayQuad& quad : quads)
            EXPECT_EQ(glm::clamp(quad.corners[2], Vec2{0}, size), quad.corners[2]);
        ASSERT_GE(letters('E', quads).size(), 4U);
        // A glyph's box has a clear pixel above and below.
        for (const render::OverlayQuad& quad : letters('E', quads))
            EXPECT_GE(quad.corners[2].y - quad.corners[0].y, 14) << height;
    }
}

TEST_F(LegibleHud, AStreaksTitleIsTypedOut) {
    const size_t usual = letters('K', frame()).size();
    shown.own[0].streak = sim::Streak::Uav;
    EXPECT_EQ(letters('K', frame()).size(), usual);
    EXPECT_EQ(letters('K', frame(0.15F)).size(), usual + 1);
    EXPECT_EQ(letters('K', frame(0.5F)).size(), usual + 2);
}

TEST_F(LegibleHud, NoCaptionTouchesTheKillersCard) {
    shown.players[enemy].name = "Badger";
    frame();
    EXPECT_FALSE(showsKillersCard());
    shown.events.push_back(
        {.kind = sim::EventKind::Kill, .actor = enemy, .target = self, .weapon = weapon("ak47_mp")});
    shown.own[0].state.alive = false;
    for (const auto& [width, height] :
         {std::pair{480, 270}, {640, 360}, {640, 720}, {1280, 360}, {1920, 1080}}) {
        view.viewport = {0, 0, width, height};
        frame();
        ASSERT_TRUE(showsKillersCard());
        for (size_t length = 4; length < 80; length += 5) {
            std::vector<render::OverlayQuad> quads;
            Canvas canvas{view.viewport, moment().art.fonts, quads};
            drawCaption(canvas, std::string(length, 'n'), canvas.size().y, showsKillersCard());
            const Vec2 card =
                (canvas.size() - playerCardSize - margin) * view.viewport.size() / canvas.size();
            const Vec2 end = quads.at(0).corners[2];
            EXPECT_TRUE(end.x < card.x || end.y < card.y) << width << "x" << height << ", " << length;
        }
    }
}

TEST_F(LegibleHud, NoPromptOrCaptionTouchesTheGauges) {
    shown.own[0].state.hint = sim::MoveHint::NoRoomToLie;
    for (const auto& [width, height] :
         {std::pair{480, 270}, {640, 360}, {640, 720}, {1280, 360}, {1920, 1080}}) {
        view.viewport = {0, 0, width, height};
        const auto stance = drawn("stance_stand").at(0).corners;
        std::vector<render::OverlayQuad> quads;
        Canvas canvas{view.viewport, moment().art.fonts, quads};
        drawPrompt(canvas, moment(), keys);
        EXPECT_LE(quads.at(0).corners[2].y, stance[0].y) << width << "x" << height;
        for (size_t length = 4; length < 80; length += 5) {
            quads.clear();
            drawCaption(canvas, std::string(length, 'n'), canvas.size().y, false);
            const Vec2 corner = quads.at(0).corners[0];
            EXPECT_TRUE(corner.x > stance[2].x || corner.y > stance[2].y)
                << width << "x" << height << ", " << length;
        }
    }
}

// By the matrices of Machado, Oliveira and Fernandes (2009), for the full loss of one kind of cone.
TEST(TeamPalettes, StayApartForThoseThatTheyAreMeantFor) {
    const auto apart = [](const TeamPalette& palette, const glm::mat3& rows) {
        const auto seen = [&](Vec4 colour) {
            const Vec3 linear = glm::clamp(glm::pow(Vec3{colour}, Vec3{2.2F}) * rows, 0.0F, 1.0F);
            return glm::pow(linear, Vec3{1 / 2.2F});
        };
        return glm::distance(seen(palette.friendly), seen(palette.hostile));
    };
    const glm::mat3 protan{0.152, 1.053, -0.205, 0.115, 0.786, 0.099, -0.004, -0.048, 1.052};
    const glm::mat3 deutan{0.367, 0.861, -0.228, 0.280, 0.673, 0.047, -0.012, 0.043, 0.969};
    const glm::mat3 tritan{1.256, -0.077, -0.179, -0.078, 0.931, 0.148, 0.005, 0.691, 0.304};
    EXPECT_GT(apart(teamPalettes[1], protan), apart(teamPalettes[0], protan));
    EXPECT_GT(apart(teamPalettes[1], deutan), apart(teamPalettes[0], deutan));
    EXPECT_GT(apart(teamPalettes[2], tritan), apart(teamPalettes[0], tritan));
}

TEST_F(LegibleHud, AColourBlindPaletteReachesTheMinimap) {
    choices.teamColours = 1;
    enemyFires("ak47_mp");
    const auto quads = frame();
    EXPECT_TRUE(only("compassping_enemyfiring", quads).empty());
    EXPECT_EQ(only("oiw_hud_disc", quads).back().colour, teamPalettes[1].hostile);
}

}  // namespace
}  // namespace oiw::ui
