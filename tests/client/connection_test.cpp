#include <gtest/gtest.h>

#include "base/jobs.h"
#include "client/loopback.h"
#include "pack/built_pack.h"
#include "support/refusal.h"
#include "support/test_maps.h"
#include "support/test_weapons.h"

namespace oiw::client {
namespace {

using input::Action;

sim::Level course() {
    const auto map = test::MapBuilder{}
                         .room({-600, -600, 0}, {600, 600, 300})
                         .box({100, -300, 0}, {200, 300, 16})
                         .ramp({-400, 100, 0}, {-200, 400, 80})
                         .box({-300, -400, 0}, {-260, -100, 200});
    sim::Level level = sim::makeLevel(map.build(), {}, test::builtPack(), {test::livelyRifle()});
    level.spawns = {{{0, 0, 0.125F}}, {{400, 400, 0.125F}}, {{400, -400, 0.125F}}};
    return level;
}

struct Host {
    sim::Level level = course();
    base::Jobs jobs{1};
    server::MatchOptions options;
    server::Server server{level, options, jobs, {}};
};

struct OfflineMatch : Host {
    explicit OfflineMatch(net::LinkConditions wanted, const std::vector<std::string>& names = {"One"})
        : conditions{wanted}, loopback{server, names, conditions} {}

    // Returns the events shown.
    std::vector<sim::Event> roam(int frames) {
        std::vector<sim::Event> events;
        input::Controls& controls = loopback.connection().controls(0);
        for (int frame = 0; frame < frames; ++frame) {
            const auto action = static_cast<Action>(hands.below(input::actionCount));
            if (hands.chance(0.1F) && !controls.holds(action)) controls.press(action);
            if (hands.chance(0.2F)) controls.release(static_cast<Action>(hands.below(input::actionCount)));
            controls.turn(0, hands.between(-2, 3));
            loopback.advance(hands.between(0.002F, 0.03F));
            const sim::Snapshot& shown = loopback.show();
            events.insert(events.end(), shown.events.begin(), shown.events.end());
        }
        return events;
    }

    net::LinkConditions conditions;
    Loopback loopback;
    base::Random hands{7};
};

TEST(SlowPrediction, IsNeverCorrectedForAFreePlayerOnAPoorLink) {
    for (const net::LinkConditions conditions : {net::LinkConditions{}, {100}, {100, 40, 15}}) {
        OfflineMatch match{conditions};
        match.roam(4000);
        EXPECT_GT(match.server.statistics().travel(0).distance, 1500);
        EXPECT_EQ(match.loopback.connection().corrections(), 0)
            << conditions.delayMs << " " << conditions.lossPercent;
    }
}

TEST(Prediction, MovesThePlayerBeforeTheServerHearsOfIt) {
    OfflineMatch match{{100}};
    match.loopback.advance(1);
    const Vec3 start = match.server.snapshot().players[0].origin;
    match.loopback.connection().controls(0).press(Action::Forward);
    match.loopback.advance(0.096);
    EXPECT_EQ(match.server.snapshot().players[0].origin, start);
    EXPECT_GT(glm::distance(match.loopback.show().own[0].state.origin, start), 3);
}

TEST(Prediction, CountsACorrectionWhenCommandsAreLostAndThenAgreesAgain) {
    OfflineMatch match{{20}};
    Connection& connection = match.loopback.connection();
    connection.controls(0).press(Action::Forward);
    match.conditions.lossPercent = 100;
    match.loopback.advance(0.5);
    match.conditions.lossPercent = 0;
    connection.controls(0).release(Action::Forward);
    match.loopback.advance(1);
    EXPECT_GT(connection.corrections(), 0);
    EXPECT_EQ(connection.state(0).origin, match.server.snapshot().players[0].origin);
}

TEST(Events, ArriveOnceEachThroughLossAndReordering) {
    OfflineMatch match{{50, 60, 30}};
    std::vector<sim::Event> events = match.roam(3000);
    match.server.nextInput().suicides.push_back(0);
    const std::vector<sim::Event> last = match.roam(60);
    events.insert(events.end(), last.begin(), last.end());
    ASSERT_GT(events.size(), 20U);
    ASSERT_EQ(static_cast<int64_t>(events.size()), match.server.world().lastEvent);
    for (size_t index = 0; index < events.size(); ++index)
        EXPECT_EQ(events[index].number, static_cast<int64_t>(index) + 1);
}

TEST(Interpolation, MovesOthersEvenlyBetweenTicks) {
    OfflineMatch match{{30}};
    match.server.nextInput().joins.push_back({.slot = 1, .name = "Walker"});
    match.server.nextInput().teleports.push_back({1, {-550, -550, 60.125F}});
    match.loopback.advance(0.008);
    const uint8_t epoch = match.server.snapshot().players[1].epoch;
    float lastX = 0;
    for (int frame = 0; frame < 1600; ++frame) {  // of 2 ms, a quarter of a tick
        const sim::UserCmd walk{.number = frame + 1, .epoch = epoch, .forward = 127};
        if (frame % 4 == 0) match.server.nextInput().commands.push_back({1, walk});
        match.loopback.advance(0.002);
        const sim::PlayerView* walker = match.loopback.show().player(1);
        if (walker == nullptr) continue;
        if (frame > 1000) ASSERT_NEAR(walker->origin.x - lastX, 190 * 0.002, 0.05) << frame;
        lastX = walker->origin.x;
    }
    EXPECT_GT(lastX, 0);
}

TEST(LocalPlayers, ShareOneConnectionAndMoveApart) {
    OfflineMatch match{{}, {"One", "Two"}};
    match.loopback.connection().controls(1).press(Action::Back);
    match.loopback.advance(1);
    EXPECT_EQ(match.loopback.show().own.size(), 2U);
    EXPECT_EQ(match.server.statistics().travel(0).distance, 0);
    EXPECT_GT(match.server.statistics().travel(1).distance, 100);
}

// A client that speaks for itself.
struct Stranger : Host {
    explicit Stranger(const net::Packet& first) {
        server.connect(link.serverEnd());
        link.clientEnd().send(first);
        server.tick();
    }

    std::string refusal() {
        const net::Packet answer = link.clientEnd().receive().value_or(net::Packet{});
        return std::get<net::Refusal>(net::decodeServerMessage(answer, level)).reason;
    }

    net::MemoryLink link{1};
};

TEST(Server, SaysWhyItRefuses) {
    EXPECT_EQ(Stranger{net::encode(net::Hello{99, {"Future"}})}.refusal(),
              fmt::format("it speaks protocol {}, and this game 99", net::protocolVersion));
    EXPECT_EQ(Stranger{net::encode(net::Hello{})}.refusal(), "no player asked to join");
    EXPECT_EQ(Stranger(net::Packet{7, 7}).refusal(),
              "a packet from a client: unknown kind of message (at byte 1)");
}

TEST(Server, GivesNoSpeedToAClientThatSendsTooFast) {
    Stranger hasty{net::encode(net::Hello{.names = {"Hasty"}})};
    hasty.server.nextInput().teleports.push_back({0, {-550, -550, 60.125F}});
    hasty.server.tick();
    sim::UserCmd walk{.epoch = hasty.server.snapshot().players[0].epoch, .forward = 127};
    for (int tick = 0; tick < 250; ++tick) {
        net::Input input{.commands = {{}}};
        for (++walk.number; walk.number % 4 != 0; ++walk.number) input.commands[0].push_back(walk);
        hasty.link.clientEnd().send(net::encode(input));
        hasty.server.tick();
    }
    EXPECT_NEAR(hasty.server.statistics().travel(0).distance, 2 * 190, 25);
}

TEST(Messages, AreRefusedWhenCutShortOrOutOfRange) {
    OfflineMatch match{{}};
    const net::Packet whole = net::encode(match.server.snapshot(), match.level);
    const auto back = std::get<sim::Snapshot>(net::decodeServerMessage(whole, match.level));
    EXPECT_EQ(back.own[0].state, match.server.snapshot().own[0].state);
    for (size_t size = 0; size < whole.size(); ++size)
        EXPECT_REFUSED(net::decodeServerMessage(std::span{whole}.first(size), match.level),
                       "from the server");

    sim::Snapshot wrong = back;
    wrong.own[0].slot = 5;
    EXPECT_REFUSED(net::decodeServerMessage(net::encode(wrong, match.level), match.level),
                   "player is missing");
    wrong.own[0].health = -1;
    EXPECT_THROW(net::encode(wrong, match.level), base::Error);
}

}  // namespace
}  // namespace oiw::client
