// Maps' own scripts, from the files on disk to a predicting client and a replay.
#include <algorithm>

#include <gtest/gtest.h>

#include "client/loopback.h"
#include "server/hosted_match.h"
#include "server/recording.h"
#include "sim/scripts/screenplay.h"
#include "support/corpus.h"
#include "support/scratch_folder.h"
#include "support/tiny_bsp.h"

namespace oiw::client {
namespace {

using input::Action;

struct PlayedMap {
    explicit PlayedMap(server::MatchOptions wanted, int delayMs = 0)
        : options{std::move(wanted)}, conditions{delayMs} {
        run(1);
    }

    server::Server& host() { return match.server(); }
    input::Controls& controls() { return loopback.connection().controls(0); }
    Vec3 feet() { return loopback.show().own[0].state.origin; }

    // At 144 frames a second.
    void run(float seconds, const std::function<void(const sim::Snapshot&)>& look = {}) {
        for (int frame = 0; frame < static_cast<int>(seconds * 144); ++frame) {
            loopback.advance(1.0 / 144);
            const sim::Snapshot& shown = loopback.show();
            if (look) look(shown);
        }
    }

    void goTo(Vec3 place, float yaw) {
        host().nextInput().teleports.push_back({0, place + Vec3{0, 0, 61}, {.yaw = yaw}});
        run(1);
    }

    void hold(Action action, float seconds) {
        controls().press(action);
        run(seconds);
        controls().release(action);
    }

    Vec3 placeOf(std::string_view name, const sim::Snapshot& shown) {
        const auto& parts = match.level().screenplay->parts;
        const auto part = std::ranges::find(
            parts, name, [](const sim::Part& each) { return each.keys.text("targetname"); });
        return sim::Stage{match.level().set, shown.staging}
            .placementOf(part->look.id, shown.staging.nowMs)
            .origin;
    }

    server::MatchOptions options;
    net::LinkConditions conditions;
    base::Jobs jobs;
    server::HostedMatch match{options, jobs};
    Loopback loopback{match.server(), {"One"}, conditions};
};

class SlowYardMachines : public testing::TestWithParam<int> {};

TEST_P(SlowYardMachines, TakeAPlayerUpTheLiftThroughTheDoorAndDownTheDrain) {
    const test::ScratchFolder folder;
    const std::string replay = (folder / "yard.replay").string();
    PlayedMap yard{{.map = "mp_oiw_yard", .replayToSave = replay}, GetParam()};

    yard.goTo({-572, -10, 5}, 180);
    const float overLift = yard.feet().z - yard.placeOf("container_lift", yard.loopback.show()).z;
    yard.hold(Action::Use, 0.1F);
    yard.run(3, [&](const sim::Snapshot& shown) {
        EXPECT_NEAR(shown.own[0].state.origin.z - yard.placeOf("container_lift", shown).z, overLift, 0.05F);
    });
    yard.hold(Action::Forward, 0.5F);
    yard.run(7);
    EXPECT_LT(yard.feet().x, -620);
    EXPECT_NEAR(yard.feet().z, 101, 1.5F);

    yard.goTo({0, 340, 0}, 90);
    yard.hold(Action::Forward, 1);
    EXPECT_LT(yard.feet().y, 400);
    yard.hold(Action::Use, 0.1F);
    yard.hold(Action::Forward, 1.5F);
    EXPECT_GT(yard.feet().y, 470);

    yard.goTo({0, -470, 4}, 0);
    yard.hold(Action::Use, 0.1F);
    yard.run(1);
    EXPECT_LT(glm::distance(Vec2{yard.feet()}, {230, 700}), 1);
    EXPECT_NEAR(yard.controls().view().yaw, -20, 0.1F);
    EXPECT_EQ(yard.loopback.connection().corrections(), 0);
    EXPECT_TRUE(yard.host().scriptErrors().empty());

    yard.host().finishReplay();
    server::ReplayReader reader{base::readFile(replay), replay};
    server::MatchOptions options;
    adopt(reader.header(), options);
    server::HostedMatch again{options, yard.jobs};
    while (auto piece = reader.next()) {
        for (sim::TickInput& input : piece->inputs) again.server().tick(std::move(input));
    }
    EXPECT_EQ(again.server().hash(), yard.host().hash());
}

INSTANTIATE_TEST_SUITE_P(SlowDelayMs, SlowYardMachines, testing::Values(0, 100));

TEST(SlowBaseMaps, GetTheirLookFromTheirScripts) {
    for (const auto& [name, soldiers, halfway] : {std::tuple{"mp_oiw_town", "desert", 7500},
                                                  {"mp_oiw_yard", "urban", 4200},
                                                  {"mp_oiw_valley", "woodland", 4300}}) {
        PlayedMap map{{.map = name}};
        const sim::Set& set = map.match.level().set;
        EXPECT_EQ(set.soldierTypes[0], soldiers);
        EXPECT_NEAR(set.atmosphere.fogAt(0).halfway, halfway, 0.01);
        EXPECT_EQ(set.nameOf(set.atmosphere.vision), name);
        EXPECT_EQ(set.nameOf(set.atmosphere.minimap), fmt::format("compass_map_{}", name));
        int effects = 0;
        for (const sim::Fixture& fixture : set.fixtures) {
            if (fixture.effect == sim::noName) continue;
            ++effects;
            EXPECT_TRUE(map.match.content().library().contains("fx", set.nameOf(fixture.effect),
                                                               assets::Family::BasePack));
        }
        EXPECT_GE(effects, 8);
        EXPECT_TRUE(map.host().snapshot().staging.fixtures.empty());
        EXPECT_TRUE(map.match.level().screenplay->program.diagnostics().empty());
        EXPECT_TRUE(map.host().scriptErrors().empty());
    }
}

TEST(SlowBouncebuilder, RunsItsScriptAndMovesAPlatformOnRequest) {
    SKIP_WITHOUT_CORPUS();
    PlayedMap map{{.map = (test::corpusFolder() / "maps/mp_bouncebuilder").string()}, 100};
    const Vec3 before = map.placeOf("Bounce1", map.loopback.show());
    map.loopback.connection().wishes(0).respond("-1", "move:x:x:UP:x");
    map.run(20);
    // Its script starts with steps of 500.
    EXPECT_EQ(map.placeOf("Bounce1", map.loopback.show()), before + (Vec3{0, 0, 500}));
    EXPECT_EQ(map.loopback.show().staging.hud.size(), 5U);
    EXPECT_EQ(map.host().world().match.tuning.harmlessFall, 9998);
    for (const server::ScriptError& error : map.host().scriptErrors()) ADD_FAILURE() << error.fault.message;
}

TEST(LooseScripts, SeeOnlyTheServersVariablesThatTheyNameAndNoSecret) {
    const test::ScratchFolder folder;
    base::writeFile(folder / "mp_tiny.d3dbsp", test::TinyBsp{}.file().bytes());
    base::writeFile(folder / "MP_Tiny.gsc",
                    base::asBytes("\xEF\xBB\xBFmain() {\r\n"
                                  "setDvar(\"seen\", getDvar(\"door_speed\") + getDvar(\"rcon_password\") + "
                                  "getDvar(\"cl_guid\"));\r\n"
                                  "thread braxi\\_mod::init(); }"));
    PlayedMap map{
        {.map = (folder / "mp_tiny.d3dbsp").string(),
         .variables = {{"Door_Speed", "4"}, {"rcon_password", "x"}, {"cl_guid", "y"}, {"unnamed", "z"}}}};
    EXPECT_EQ(sim::variableOf(map.host().world(), "seen"), "4");
    EXPECT_EQ(sim::variableOf(map.host().world(), "unnamed"), "");
    ASSERT_EQ(map.host().scriptErrors().size(), 1U);
    EXPECT_TRUE(map.host().scriptErrors()[0].callsMod);
    EXPECT_EQ(map.host().scriptErrors()[0].fault.stack.at(0).line, 3);
}

}  // namespace
}  // namespace oiw::client
