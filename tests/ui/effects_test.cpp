#include "scene/effects.h"

#include <gtest/gtest.h>

#include "yard.h"

namespace oiw::scene {
namespace {

class EffectsTest : public testing::Test, public test::Yard {
protected:
    std::vector<render::Sprite> drawn(std::string_view name, float seconds = 0.016F) {
        effects.advance(shown, seconds);
        shown.events.clear();
        view.sprites.clear();
        effects.draw(shown, view);
        return only(name, view.sprites);
    }
    void explode(std::string_view name, Vec3 at) {
        shown.events.push_back({.kind = sim::EventKind::Explosion,
                                .weapon = weapon(name),
                                .to = at,
                                .normal = {0, 0, 1},
                                .impact = sim::Impact::MarkedSurface});
    }

    Effects effects{level(), source()};
};

TEST_F(EffectsTest, AFragBurnsBrieflyAndLeavesAScorch) {
    explode("frag_grenade_mp", {400, 0, 2});
    EXPECT_FALSE(drawn("oiw_fx_fireball").empty());
    EXPECT_GT(effects.lightAt({300, 0, 40}).r, 0.5F);
    EXPECT_EQ(drawn("oiw_fx_scorch", 5).size(), 1U);
    EXPECT_EQ(view.sprites.size(), 1U);
    EXPECT_EQ(effects.lightAt({300, 0, 40}), Vec3{0});
}

TEST_F(EffectsTest, AFastHelicoptersSmokeIsDarkAndHasNoGaps) {
    shown.match.helicopter = {.origin = {900, 0, 1000}, .velocity = {0, 1000, 0}, .smoking = true};
    const auto puffs = drawn("oiw_fx_smoke", 0.1F);
    ASSERT_GT(puffs.size(), 5U);
    EXPECT_LT(puffs[0].colour.z, 0.3F);
    EXPECT_NEAR(glm::distance(test::middleOf(puffs[0]), test::middleOf(puffs[1])), 14, 8);
}

TEST_F(EffectsTest, AHelicopterSmokesWhenHurtBurnsAsItFallsAndLeavesNoMarkInTheAir) {
    sim::Helicopter& craft = shown.match.helicopter.emplace(sim::Helicopter{.origin = {900, 0, 1000}});
    EXPECT_TRUE(drawn("oiw_fx_smoke", 0.1F).empty());
    craft.smoking = true;
    EXPECT_FALSE(drawn("oiw_fx_smoke", 0.1F).empty());
    EXPECT_TRUE(drawn("oiw_fx_fireball", 0.1F).empty());
    craft.phase = sim::FlightPhase::Crashing;
    const size_t flames = drawn("oiw_fx_fireball", 0.1F).size();
    EXPECT_GT(flames, 0U);
    explode("artillery_mp", craft.origin);
    shown.match.helicopter.reset();
    EXPECT_GT(drawn("oiw_fx_fireball").size(), flames + 16);
    EXPECT_TRUE(drawn("oiw_fx_scorch").empty());
}

TEST_F(EffectsTest, AJetsContrailsReachBackNoFartherThanItHasFlown) {
    shown.things.push_back(
        {.kind = sim::ThingKind::Jet, .origin = {0, 0, 900}, .velocity = {7000, 0, 0}, .ageMs = 500});
    float farthest = 0;
    for (const render::Sprite& piece : drawn("oiw_fx_puff"))
        farthest = glm::min(farthest, piece.corners[1].x);
    EXPECT_NEAR(farthest, -3650, 1);
}

TEST_F(EffectsTest, OnlyWhatKillsMakesAFireball) {
    for (const char* name : {"flash_grenade_mp", "concussion_grenade_mp", "smoke_grenade_mp"}) {
        explode(name, {400, 0, 2});
        EXPECT_TRUE(drawn("oiw_fx_fireball").empty()) << name;
    }
}

TEST_F(EffectsTest, AScorchDoesNotHangOverAnEdge) {
    explode("frag_grenade_mp", {1990, 0, 2});
    const render::Sprite scorch = drawn("oiw_fx_scorch").at(0);
    EXPECT_LT(glm::distance(scorch.corners[0], scorch.corners[1]), 30);
}

TEST_F(EffectsTest, AShellLeavesAMarkForEachPelletAndOneTracer) {
    for (int pellet = 0; pellet < 8; ++pellet) {
        shown.events.push_back({.kind = pellet == 0 ? sim::EventKind::Shot : sim::EventKind::Pellet,
                                .weapon = weapon("m1014_mp"),
                                .from = {0, 0, 60},
                                .to = {400, pellet, 0},
                                .normal = {0, 0, 1},
                                .impact = sim::Impact::MarkedSurface});
    }
    EXPECT_EQ(drawn("oiw_fx_bullet_mark").size(), 8U);
    EXPECT_EQ(only("oiw_fx_tracer", view.sprites).size(), 1U);
}

// The opaque middle of a billow reaches a little over half way to its edge.
TEST_F(EffectsTest, SmokeCoversAPlayerWhomItHidesFromBots) {
    shown.things.push_back({.kind = sim::ThingKind::Smoke, .origin = {700, 0, 0}});
    for (int ageMs = 3000; ageMs <= 12000; ageMs += 3000) {
        shown.things[0].ageMs = ageMs;
        const auto billows = drawn("oiw_fx_smoke");
        EXPECT_LT(billows.size(), 30U);
        for (int side = -280; side <= 280; side += 40) {
            const Vec3 chest{1400, side, 50};
            ASSERT_TRUE(sim::smokeHides(shown.things, view.camera.origin, chest));
            const Vec3 line = glm::normalize(chest - view.camera.origin);
            EXPECT_TRUE(std::ranges::any_of(
                billows,
                [&](const render::Sprite& billow) {
                    const float off =
                        glm::length(glm::cross(test::middleOf(billow) - view.camera.origin, line));
                    return billow.colour.w > 0.99F &&
                           off < 0.28F * glm::distance(billow.corners[0], billow.corners[1]);
                }))
                << ageMs << " ms, at " << side;
        }
    }
    shown.things[0].ageMs = sim::smokeMs;
    EXPECT_TRUE(drawn("oiw_fx_smoke").empty());
}

}  // namespace
}  // namespace oiw::scene
