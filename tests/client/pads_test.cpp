// Sticks, aim assist, rumble and who holds which pad.
#include <gtest/gtest.h>

#include "assets/bundle.h"
#include "base/jobs.h"
#include "client/couch/party.h"
#include "client/couch/rumbler.h"
#include "client/live_match.h"
#include "input/gyro.h"
#include "pack/built_pack.h"
#include "server/server.h"
#include "support/made_up_install.h"
#include "support/property.h"
#include "support/refusal.h"
#include "support/test_maps.h"
#include "support/test_weapons.h"

namespace oiw::client {
namespace {

sim::Level plain(bool walled = false) {
    test::MapBuilder map;
    map.floor(30000);
    if (walled) map.box({200, -200, 0}, {210, 200, 200});
    sim::Level level = sim::makeLevel(map.build(), {}, test::builtPack(), {test::plainRifle()});
    level.spawns = {{{0, 0, 0.125F}}, {{0, 4000, 0.125F}}, {{4000, 0, 0.125F}}, {{4000, 4000, 0.125F}}};
    return level;
}

struct Sofa {
    explicit Sofa(size_t players) : live{server, std::vector<std::string>(players, "Player"), options} {
        play(1);
    }

    // Player 1 holds `pad`.
    void play(float seconds, int fps = 125) {
        for (long frame = 0; frame < std::lround(seconds * static_cast<float>(fps)); ++frame) {
            live.steer(0, thumbs.advance(pad, options.pad, false, 1 / static_cast<float>(fps)));
            live.advance(1.0 / fps);
            live.show();
        }
    }

    void click(input::Action action) {
        live.controls(0).press(action);
        play(0.08F);
        live.controls(0).release(action);
    }

    sim::Level level = plain();
    base::Jobs jobs{1};
    GameOptions options;
    server::Server server{level, options.match, jobs, {}};
    LiveMatch live;
    input::Thumbs thumbs;
    input::PadState pad;
};

// 180 degrees a second, gathering evenly to 300 in 0.4 s: 96 degrees in that time, and 180 in the rest.
constexpr float fullTurn = 276;

TEST(Sticks, TurnAsFarWithAnyViewsAndFrameRate) {
    for (const size_t views : {1, 4}) {
        for (const int fps : {30, 240}) {
            Sofa sofa{views};
            const float before = sofa.live.controls(0).view().yaw;
            sofa.pad.right = {-1, 0};
            sofa.play(1, fps);
            EXPECT_NEAR(wrapDegrees(sofa.live.controls(0).view().yaw - before - fullTurn), 0, 0.05)
                << views << ' ' << fps;
        }
    }
}

TEST(Sticks, TurnAsFarHoweverASecondIsCut) {
    test::expectProperty(100, [] {
        input::Thumbs thumbs;
        float turned = 0;
        for (int left = 1000; left > 0;) {
            const int ms = std::min(1 + test::drawBelow(250), left);
            turned += thumbs.advance({.right = {-1, 0}}, {}, false, static_cast<float>(ms) / 1000).stick.yaw;
            left -= ms;
        }
        RC_ASSERT(std::abs(turned - fullTurn) < 0.05F);
    });
}

TEST(Sticks, RestInTheirDeadZonesAndFollowTheLayout) {
    const auto steer = [](input::PadState pad, input::PadSettings settings = {}) {
        return input::Thumbs{}.advance(pad, settings, false, 0.1F);
    };
    EXPECT_EQ(steer({.left = {0.13F, 0.13F}}).move, Vec2{0});
    EXPECT_EQ(steer({.right = {0.08F, 0.08F}}).stick, Angles{});
    EXPECT_NEAR(steer({.left = {0.7F, -0.7F}}).move.y, 1, 0.001);
    EXPECT_EQ(steer({.right = {0, -1}}, {.stickLayout = 1}).move, Vec2(0, 1));
    EXPECT_NEAR(steer({.right = {0, -1}}).stick.pitch, -11, 0.01);
    EXPECT_NEAR(steer({.right = {0, -1}}, {.inverted = true}).stick.pitch, 11, 0.01);
    EXPECT_EQ(steer({.gyro = {50, 0}}, {.gyro = 1}).gyro, Angles{});
    EXPECT_NEAR(steer({.gyro = {50, 0}}, {.gyro = 2}).gyro.yaw, 10, 0.01);
    EXPECT_FALSE(steer({.gyro = {50, 0}}, {.gyro = 2}).mayAssist);
}

TEST(Sticks, GetNoAssistWhileTheMouseAims) {
    input::Thumbs thumbs;
    thumbs.yieldToMouse();
    EXPECT_FALSE(thumbs.advance({.left = {0, -1}}, {}, true, 0.1F).mayAssist);
    EXPECT_TRUE(thumbs.advance({.right = {1, 0}}, {}, true, 0.1F).mayAssist);
    EXPECT_TRUE(thumbs.advance({}, {}, true, 0.1F).mayAssist);
}

TEST(Gyro, AveragesAFramesReadingsAndLearnsItsDriftAtRest) {
    input::Gyro gyro;
    // The readings alternate about `rate`.
    const auto hold = [&](Vec2 rate, float tremor) {
        for (int reading = 0; reading < 2000; ++reading)
            gyro.hear(rate + (reading % 2 == 0 ? tremor : -tremor));
        return gyro.take();
    };
    EXPECT_NEAR(hold({30, 0}, 0).x, 30, 0.01) << "a steady turn is no drift";
    EXPECT_NEAR(hold({2, 0}, 1).x, 2, 0.01) << "nor is a slow one in a hand that trembles";
    EXPECT_NEAR(gyro.take().x, 2, 0.01) << "a frame may pass without a reading";
    EXPECT_NEAR(glm::length(hold({2, -1}, 0.2F)), 0, 0.01);
    EXPECT_NEAR(glm::distance(hold({32, -1}, 1), Vec2{30, 0}), 0, 0.01);
}

TEST(SlowSticks, SprintReloadAndSprintTwentyTimes) {
    Sofa sofa{1};
    sofa.live.controls(0).setOnPad(true);
    const auto state = [&] { return sofa.server.snapshot().own[0].state; };
    const auto clip = [&] { return state().weapon.kit[0].clip; };
    for (int round = 0; round < 20; ++round) {
        SCOPED_TRACE(round);
        sofa.click(input::Action::Attack);
        sofa.play(0.3F);
        ASSERT_LT(clip(), 30);
        sofa.pad.left = {0, -1};
        sofa.play(0.1F);
        sofa.click(input::Action::SprintOrBreath);
        sofa.play(0.5F);
        ASSERT_TRUE(state().sprinting);
        sofa.click(input::Action::UseOrReload);
        sofa.play(0.5F);
        ASSERT_FALSE(state().sprinting);
        ASSERT_TRUE(sim::isReload(state().weapon.phase));
        sofa.play(2);
        ASSERT_EQ(clip(), 30);
        sofa.click(input::Action::SprintOrBreath);
        sofa.play(0.5F);
        ASSERT_TRUE(state().sprinting);
        sofa.pad.left = {0, 0};
        sofa.play(0.5F);
    }
}

TEST(LocalPlayers, ComeAndGoOnAPoorLink) {
    Sofa sofa{1};
    sofa.options.link = {40, 20, 25};
    for (const char* name : {"Second", "Third"}) {
        sofa.live.addPlayer(name);
        sofa.play(1);
    }
    ASSERT_EQ(sofa.live.players(), 3U);
    sofa.live.removePlayer(1);
    sofa.live.connection().wishes(1).askFor(sim::Allegiance::Allies);
    sofa.play(1);
    sofa.live.controls(1).press(input::Action::Forward);
    sofa.play(1.5F);
    const sim::Snapshot& truth = sofa.server.snapshot();
    ASSERT_EQ(truth.players.size(), 2U);
    EXPECT_EQ(truth.players[1].name, "Third");
    EXPECT_GT(glm::length(truth.own[1].state.velocity), 100);
    EXPECT_EQ(glm::length(truth.own[0].state.velocity), 0);
}

// An enemy stands 500 inches ahead, with their chest at the height of the eye.
struct Duel {
    explicit Duel(bool walled = false) : level{plain(walled)} {
        own.state.alive = true;
        shown.players.resize(2);
        enemy().slot = 1;
        enemy().team = sim::Team::Axis;
        enemy().alive = true;
        enemy().origin = {500, 0, 12};
    }

    sim::PlayerView& enemy() { return shown.players[1]; }
    input::AimAssist::Help help(bool aiming = false, Vec2 move = Vec2{0}) {
        return assist.advance({shown, own, level.collision, view, aiming},
                              {.move = move, .mayAssist = isOn, .seconds = 0.02F});
    }

    sim::Level level;
    sim::Snapshot shown;
    sim::OwnView own;
    Angles view;
    bool isOn = true;
    input::AimAssist assist;
};

TEST(AimAssist, SlowsFollowsAndSnaps) {
    Duel duel;
    EXPECT_LT(duel.help().slowdown, 0.6);
    duel.enemy().origin.y += 4;
    EXPECT_EQ(duel.help().pull.yaw, 0) << "the hands are at rest";
    duel.enemy().origin.y += 4;
    const float followed = duel.help(false, {1, 0}).pull.yaw;
    EXPECT_GT(followed, 0.1);
    EXPECT_LT(followed, 0.458) << "which is how far they moved";

    duel.enemy().origin.y = 0;
    duel.view.yaw = 6;
    EXPECT_EQ(duel.help().slowdown, 1);
    for (int frame = 0; frame < 10; ++frame) duel.view.yaw += duel.help(true).pull.yaw;
    EXPECT_NEAR(duel.view.yaw, 0, 0.1);
}

TEST(AimAssist, KnowsNothingOfWhatThePlayerCannotSee) {
    const auto helps = [](bool walled, const std::function<void(Duel&)>& change) {
        Duel duel{walled};
        duel.view.yaw = 1;
        change(duel);
        const input::AimAssist::Help help = duel.help(true);
        return help.slowdown != 1 || help.pull != Angles{};
    };
    EXPECT_TRUE(helps(false, [](Duel&) {}));
    EXPECT_FALSE(helps(true, [](Duel&) {}));
    EXPECT_FALSE(helps(false, [](Duel& duel) {
        duel.shown.things.push_back({.kind = sim::ThingKind::Smoke, .origin = {250, 0, 0}, .ageMs = 5000});
    }));
    EXPECT_FALSE(helps(false, [](Duel& duel) { duel.enemy().team = sim::Team::Allies; }));
    EXPECT_FALSE(helps(false, [](Duel& duel) { duel.own.state.flashedMs = 1000; }));
    EXPECT_FALSE(helps(false, [](Duel& duel) { duel.isOn = false; }));
}

TEST(Rumble, FollowsAWeaponsOwnFileAndOnlyItsShooter) {
    assets::Library library;
    library.add(
        {.rawFiles = {test::rawFileOf("rumble/thump",
                                      R"(RUMBLE\lowRumbleFile\l.rmb\highRumbleFile\h.rmb\duration\2)"),
                      test::rawFileOf("rumble/l.rmb", "RUMBLEGRAPHFILE 2 0 1 1 0"),
                      test::rawFileOf("rumble/h.rmb", "RUMBLEGRAPHFILE 2 0 0 1 0.5")}},
        {});
    assets::Weapon rifle = test::plainRifle();
    rifle.fireRumble = "thump";
    const sim::Level level =
        sim::makeLevel(test::MapBuilder{}.floor(64).build(), {}, test::builtPack(), {rifle});
    sim::Snapshot shown;
    shown.players.resize(2);
    shown.players[1].slot = 1;
    shown.events.push_back({.kind = sim::EventKind::Shot, .actor = 0});
    Rumbler shooter{library, level};
    EXPECT_EQ(Rumbler(library, level).advance(shown, 1, 0), Vec2{0});
    EXPECT_EQ(shooter.advance(shown, 0, 0), Vec2(1, 0));
    shown.events.clear();
    EXPECT_EQ(shooter.advance(shown, 0, 1), Vec2(0.5F, 0.25F));
    EXPECT_EQ(shooter.advance(shown, 0, 1), Vec2{0});
}

struct LivingRoom {
    explicit LivingRoom(std::string_view devices) : party{options, settings, script, parseDevices(devices)} {}

    void pad(const std::string& number, const std::string& deed) {
        party.pads().command(std::array{number, deed});
        party.poll();
    }
    std::vector<std::string> devices() const {
        std::vector<std::string> names;
        for (const Seat* seat : party.seats()) names.push_back(party.describeDevice(*seat));
        return names;
    }

    GameOptions options;
    Script script;
    Settings settings{options, script, {}};
    Party party;
};

TEST(Party, ReturnsEachPadToItsPlayerInWhateverOrder) {
    LivingRoom room{"pad,pad,pad,pad"};
    std::array<std::string, 4> order{"1", "2", "3", "4"};
    for (const std::string& number : order) room.pad(number, "plug");
    do {
        for (const std::string& number : order) room.pad(number, "unplug");
        ASSERT_EQ(room.devices()[2], "Waiting for a controller");
        for (const std::string& number : order) room.pad(number, "plug");
        ASSERT_EQ(room.devices(), (std::vector<std::string>{"Virtual Pad 1", "Virtual Pad 2", "Virtual Pad 3",
                                                            "Virtual Pad 4"}));
    } while (std::ranges::next_permutation(order).found);
}

TEST(Party, KeepsANamedPadForWhoeverAskedForIt) {
    LivingRoom room{"pad, KBM, pad:PAD 1"};
    room.pad("1", "plug");
    room.pad("2", "plug");
    EXPECT_EQ(room.devices(),
              (std::vector<std::string>{"Virtual Pad 2", "Keyboard and mouse", "Virtual Pad 1"}));
    EXPECT_REFUSED(parseDevices("kbm,kbm"), "only one player");
    EXPECT_REFUSED(parseDevices("pad,pad,pad,pad,pad"), "at most 4");
    EXPECT_REFUSED(parseDevices("pad,wheel"), "not 'wheel'");
}

}  // namespace
}  // namespace oiw::client
