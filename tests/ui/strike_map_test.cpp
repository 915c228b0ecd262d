#include <gtest/gtest.h>

#include "input/controls.h"
#include "yard.h"

namespace oiw::input {
namespace {

TEST(MapSheet, HasNorthAtItsTopWhereverNorthIs) {
    assets::MapEntities map = test::Yard::entities();
    EXPECT_EQ(MapSheet::of(map).place({3000, -3000, 0}), Vec2(7000, 1000));
    map.entities[0].fields.emplace_back("northyaw", "90");
    EXPECT_LT(glm::distance(MapSheet::of(map).place({3000, -3000, 0}), Vec2(7000, 7000)), 1);
    EXPECT_LT(glm::distance(MapSheet::of(map).pointAt({7000, 7000}), Vec2(3000, -3000)), 1);
}

TEST(MapSheet, IsTheLandAroundTheSpawnsWithoutItsCorners) {
    assets::MapEntities map = test::Yard::entities();
    map.entities.pop_back();
    const MapSheet sheet = MapSheet::of(map);
    EXPECT_FALSE(sheet.cornered);
    EXPECT_EQ(sheet.place({0, 0, 0}), Vec2(600, 600));
}

class StrikeMap : public testing::Test {
protected:
    StrikeMap() {
        controls.setSheet(MapSheet::of(test::Yard::entities()));
        controls.holdAirstrike(true);
    }
    sim::Buttons tap(Action action) {
        controls.press(action);
        controls.release(action);
        return controls.takeCommand().buttons;
    }

    Controls controls;
};

TEST_F(StrikeMap, OtherStreaksAreCalledAtOnce) {
    controls.holdAirstrike(false);
    EXPECT_EQ(tap(Action::Streak), sim::button::streak);
    EXPECT_FALSE(controls.cursor());
}

TEST_F(StrikeMap, AttackCallsTheStrikeUnderTheCursorAndDoesNotFire) {
    EXPECT_EQ(tap(Action::Streak), 0U);
    controls.turn(-22.5F, -1000);
    EXPECT_EQ(controls.view().yaw, 0);
    controls.press(Action::Attack);
    sim::UserCmd command = controls.takeCommand();
    EXPECT_EQ(command.buttons, sim::button::streak);
    EXPECT_LT(glm::distance(command.mark(), Vec2(2000, -4000)), 16);
    EXPECT_EQ(controls.takeCommand().buttons, 0U);
    controls.release(Action::Attack);
    EXPECT_EQ(tap(Action::Attack), sim::button::attack);
}

TEST_F(StrikeMap, AimTheKeyOrLosingTheStrikeClosesIt) {
    for (const Action action : {Action::Aim, Action::ToggleAim, Action::Streak}) {
        tap(Action::Streak);
        ASSERT_TRUE(controls.cursor());
        EXPECT_EQ(tap(action), 0U);
        EXPECT_FALSE(controls.cursor());
    }
    tap(Action::Streak);
    controls.holdAirstrike(false);
    EXPECT_FALSE(controls.cursor());
}

}  // namespace
}  // namespace oiw::input
