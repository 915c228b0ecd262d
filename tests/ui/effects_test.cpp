// A match's events, shown with the base pack's effects.
#include "scene/effects.h"

#include <gtest/gtest.h>

#include "support/drawn_floor.h"
#include "yard.h"

namespace oiw::scene {
namespace {

class EffectsTest : public testing::Test, public test::Yard {
protected:
    std::vector<render::Sprite> drawn(std::string_view name, float seconds = 0.016F) {
        effects.advance(shown, seconds);
        shown.events.clear();
        view = {view.viewport, view.camera};
        effects.draw(view, self);
        return only(name, view.sprites);
    }
    std::vector<Vec3> shapeOf(std::string_view name) {
        std::vector<Vec3> corners;
        for (const render::Shape& shape : view.shapes) {
            for (uint32_t vertex = 0; vertex < shape.vertexCount && shape.material == material(name);
                 ++vertex)
                corners.push_back(view.shapeVertices[shape.firstVertex + vertex].position);
        }
        return corners;
    }
    void explode(std::string_view name, Vec3 at) {
        shown.events.push_back({.kind = sim::EventKind::Explosion,
                                .weapon = weapon(name),
                                .to = at,
                                .normal = {0, 0, 1},
                                .impact = sim::Impact::MarkedSurface});
    }
    sim::Event& shoot(std::string_view name, Vec3 at, assets::SurfaceType surface) {
        return shown.events.emplace_back(sim::Event{.actor = self,
                                                    .weapon = weapon(name),
                                                    .from = {0, 0, 60},
                                                    .to = at,
                                                    .normal = {0, 0, 1},
                                                    .impact = sim::Impact::MarkedSurface,
                                                    .surface = surface});
    }

    assets::GfxWorld floor =
        test::drawnFloors(std::array{Bounds{{-2000, -2000, 0}, {2000, 2000, 0}}}, "mc/oiw_concrete");
    EffectPlayer player{test::builtPack(), level().collision, floor, {source(), [](const assets::Model&) {
                                                                          return render::ModelHandle{1};
                                                                      }}};
    MatchEffects effects{test::builtPack(), level(), player, source()};
};

TEST_F(EffectsTest, EveryEffectOfThePackShowsSomethingAndEnds) {
    view.camera = {.origin = {-300, 0, 60}, .verticalFov = 90};
    for (const std::string& name : test::builtPack().names<assets::Effect>()) {
        if (test::packed<assets::Effect>(name).elements.empty()) continue;
        effects.forget();
        const EffectHandle handle = player.play(name, {pointingUp, {0, 0, 1}}, {.longest = 3});
        player.move(handle, {pointingUp, {0, 0, 40}});
        size_t shownThings = 0;
        for (float seconds = 0.01F; seconds < 10; seconds *= 1.3F) {
            drawn("", seconds);
            shownThings += view.sprites.size() + view.shapes.size() + view.models.size();
        }
        EXPECT_GT(shownThings, 0U) << name;
        EXPECT_EQ(player.emitterCount(), 0U) << name;
    }
}

TEST_F(EffectsTest, AFragBurnsBrieflyAndLeavesAScorchThatEndsWithTheFloor) {
    explode("frag_grenade_mp", {1990, 0, 2});
    EXPECT_FALSE(drawn("oiw_fx_fire").empty());
    EXPECT_GT(view.lights.at(0).radius, 300);
    drawn("", 6);
    EXPECT_TRUE(view.sprites.empty() && view.lights.empty());
    float farthest = 0;
    for (const Vec3 corner : shapeOf("oiw_fx_scorch")) farthest = glm::max(farthest, corner.x);
    EXPECT_NEAR(farthest, 2000, 0.01);
}

TEST_F(EffectsTest, OnlyWhatKillsMakesAFireball) {
    for (const char* name : {"flash_grenade_mp", "concussion_grenade_mp", "smoke_grenade_mp"}) {
        explode(name, {400, 0, 2});
        EXPECT_TRUE(drawn("oiw_fx_fire").empty()) << name;
    }
    EXPECT_FALSE(drawn("oiw_fx_smoke").empty());
}

TEST_F(EffectsTest, EachSurfaceGetsItsOwnHole) {
    shoot("ak47_mp", {400, 0, 0}, assets::SurfaceType::Wood);
    shoot("usp_mp", {400, 50, 0}, assets::SurfaceType::Metal);
    EXPECT_FALSE(drawn("oiw_fx_spark").empty());
    EXPECT_NEAR(shapeOf("oiw_fx_hole_wood").at(0).y, 0, 5);
    EXPECT_NEAR(shapeOf("oiw_fx_hole_metal").at(0).y, 50, 5);
}

TEST_F(EffectsTest, AShellLeavesAMarkForEachPelletAndOneTracer) {
    for (int pellet = 0; pellet < 8; ++pellet) {
        shoot("m1014_mp", {400, pellet * 10, 0}, assets::SurfaceType::Concrete).kind =
            pellet == 0 ? sim::EventKind::Shot : sim::EventKind::Pellet;
    }
    EXPECT_EQ(drawn("gfx_tracer").size(), 1U);
    EXPECT_EQ(shapeOf("oiw_fx_hole_stone").size(), 8U * 6);
}

TEST_F(EffectsTest, OnlyAKillingShotStainsTheGround) {
    for (const bool kills : {false, true}) {
        sim::Event& hit = shoot("ak47_mp", {400, 0, 50}, assets::SurfaceType::Flesh);
        hit.impact = sim::Impact::Player;
        hit.target = enemy;
        if (kills) shown.events.push_back({.kind = sim::EventKind::Kill, .actor = self, .target = enemy});
        EXPECT_FALSE(drawn("oiw_fx_wisp").empty());
        drawn("", 2);
        EXPECT_EQ(shapeOf("oiw_fx_splat").empty(), !kills);
    }
}

TEST_F(EffectsTest, AShotFlashesOnceAndABoltThrowsItsCaseLater) {
    ShownGun gun{.holder = self, .firstPerson = true, .weapon = weapon("m40a3_mp"), .shots = 1};
    gun.tags.muzzle.origin = gun.tags.port.origin = {30, 0, 58};
    effects.gunfire().show(gun);
    effects.gunfire().show(gun);
    EXPECT_EQ(drawn("oiw_fx_star").size(), 1U);
    EXPECT_TRUE(view.models.empty());
    const assets::Weapon& rifle = level().weapons[gun.weapon];
    gun.sinceShot = static_cast<float>(rifle.fireTime + rifle.times.rechamberBolt + 10) / 1000;
    effects.gunfire().show(gun);
    EXPECT_TRUE(drawn("oiw_fx_star", 0.1F).empty());
    EXPECT_TRUE(view.models.at(0).firstPerson);
}

TEST_F(EffectsTest, AHelicopterSmokesWhenHurtBurnsAsItFallsAndLeavesNoMarkInTheAir) {
    sim::Helicopter& craft = shown.match.helicopter.emplace(sim::Helicopter{.origin = {3000, 0, 1000}});
    EXPECT_TRUE(drawn("oiw_fx_smoke", 0.1F).empty());
    craft.smoking = true;
    EXPECT_EQ(drawn("oiw_fx_smoke", 0.21F).size(), 4U);
    EXPECT_TRUE(drawn("oiw_fx_fire", 0.1F).empty());
    craft.phase = sim::FlightPhase::Crashing;
    drawn("", 0.1F);
    const size_t flames = drawn("oiw_fx_fire", 2).size();
    EXPECT_GT(flames, 0U);
    explode("artillery_mp", craft.origin);
    shown.match.helicopter.reset();
    EXPECT_GT(drawn("oiw_fx_fire").size(), flames + 10);
    EXPECT_TRUE(view.shapes.empty());
}

TEST_F(EffectsTest, AJetsContrailsReachBackToWhereItWasFirstSeenAndOutlastIt) {
    view.camera = {.origin = {1500, 0, 9000}, .axes = toAxes({.pitch = 90})};
    shown.things.push_back({.id = 1, .kind = sim::ThingKind::Jet, .origin = {0, 0, 900}});
    drawn("");
    shown.things[0].origin.x = 3500;
    EXPECT_FALSE(drawn("oiw_fx_jet", 0.5F).empty());
    shown.things.clear();
    EXPECT_TRUE(drawn("oiw_fx_jet", 0.1F).empty());
    Bounds trails;
    for (const Vec3 corner : shapeOf("oiw_fx_trail")) trails.add(corner);
    EXPECT_NEAR(trails.mins.x, -150, 1);
    EXPECT_NEAR(trails.maxs.x, 3350, 1);
}

TEST_F(EffectsTest, AClaymoresBeamsGoWithIt) {
    shown.things.push_back(
        {.id = 1, .weapon = weapon("claymore_mp"), .origin = {300, 0, 0}, .resting = true});
    drawn("");
    EXPECT_FALSE(drawn("oiw_fx_beam", 60.2F).empty());
    shown.things.clear();
    EXPECT_TRUE(drawn("oiw_fx_beam").empty());
}

// The opaque middle of a billow reaches a little over half way to its edge.
TEST_F(EffectsTest, SmokeCoversAPlayerWhomItHidesFromBots) {
    shown.things.push_back({.id = 1,
                            .kind = sim::ThingKind::Smoke,
                            .weapon = weapon("smoke_grenade_mp"),
                            .origin = {700, 0, 0}});
    for (int ageMs = 3000; ageMs <= 12000; ageMs += 3000) {
        shown.things[0].ageMs = ageMs;
        effects.forget();
        const auto billows = drawn("oiw_fx_smoke");
        EXPECT_LT(billows.size(), 16U);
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
    EXPECT_TRUE(drawn("oiw_fx_smoke", 3).empty());
}

}  // namespace
}  // namespace oiw::scene
