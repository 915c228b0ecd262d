#include "scene/physics/clutter.h"

#include <gtest/gtest.h>

#include "yard.h"

namespace oiw::scene {
namespace {

class ClutterTest : public testing::Test, public test::Yard {
protected:
    // Where each thing is, two seconds after the events so far.
    std::vector<Vec3> settled() {
        clutter.advance(shown);
        for (const sim::Event& event : shown.events) {
            if (const auto wave = shockwaveOf(event, level())) clutter.shake(*wave);
        }
        shown.events.clear();
        for (int frame = 0; frame < 100; ++frame) physics.advance(0.02F);
        view.models.clear();
        view.camera.verticalFov = 150;
        clutter.draw(view);
        std::vector<Vec3> places;
        for (const render::ModelInstance& model : view.models)
            places.push_back(glm::round(model.placement.origin));
        return places;
    }
    void shoot(float y) {
        shown.events.push_back({.weapon = weapon("ak47_mp"), .from = {0, y, 4}, .to = {900, y, 4}});
    }
    void explode(std::string_view name) {
        shown.events.push_back({.kind = sim::EventKind::Explosion,
                                .weapon = weapon(name),
                                .to = {100, 0, 0},
                                .normal = {0, 0, 1}});
    }

    const std::vector<Vec3> start{{200, 0, 0}, {200, 50, 0}, {200, 600, 0}};
    assets::ClipMap map{
        .clutter = {{.model = "oiw_can_red", .origin = start[0], .physicsPreset = "oiw_can"},
                    {.model = "oiw_jar",
                     .origin = start[1],
                     .isDestructible = true,
                     .health = 60,
                     .physicsPreset = "oiw_block",
                     .destroyEffect = "oiw/pot_breaks",
                     .pieces = {{"oiw_fx_potsherd", {0, 0, 4}}, {"oiw_fx_potsherd", {0, 0, 12}}}},
                    {.model = "oiw_carton", .origin = start[2]},
                    {.model = "a_model_that_is_missing"}}};
    assets::GfxWorld drawn;
    Supplies supplies{source(), [](const assets::Model&) { return render::ModelHandle{1}; }};
    EffectPlayer player{test::builtPack(), level().collision, drawn, supplies};
    Physics physics{level().collision};
    Clutter clutter{test::builtPack(), {"", drawn, map}, level(), supplies, physics, player};
};

TEST_F(ClutterTest, ABulletMovesWhatItHitsUntilTheNextRound) {
    shoot(20);
    EXPECT_EQ(settled(), start);
    shoot(0);
    const std::vector<Vec3> places = settled();
    EXPECT_GT(places.at(0).x, 260);
    EXPECT_EQ(places.at(1), start[1]);
    ++shown.match.round;
    EXPECT_EQ(settled(), start);
}

TEST_F(ClutterTest, ABreakableThingGivesWayToItsPiecesWhenItsHealthIsGone) {
    shoot(50);
    EXPECT_EQ(settled().size(), 3U);
    player.clear();
    shoot(50);
    EXPECT_EQ(settled().size(), 4U);
    view.models.clear();
    player.draw(view);
    EXPECT_EQ(view.models.size(), 10U);
}

TEST_F(ClutterTest, AScriptsShoveReachesAsFarAsItSays) {
    shown.events.push_back({.kind = sim::EventKind::Shove, .from = {200, 540, 0}, .to = {150, 0, 1}});
    const std::vector<Vec3> places = settled();
    EXPECT_EQ(places.front(), start[0]);
    EXPECT_GT(places.back().y, 620);
}

TEST_F(ClutterTest, AFragThrowsWhatIsNearAndAFlashbangNothing) {
    explode("flash_grenade_mp");
    EXPECT_EQ(settled(), start);
    explode("frag_grenade_mp");
    const std::vector<Vec3> places = settled();
    EXPECT_GT(places.front().x, 260);
    EXPECT_EQ(places.back(), start[2]);
}

}  // namespace
}  // namespace oiw::scene
