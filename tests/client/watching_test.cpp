#include <gtest/gtest.h>

#include "base/command_text.h"
#include "base/jobs.h"
#include "client/live_match.h"
#include "client/theatre.h"
#include "net/following.h"
#include "sim/arena.h"
#include "support/refusal.h"
#include "support/scratch_folder.h"

namespace oiw::client {
namespace {

constexpr sim::Slot gunman = 8;
constexpr sim::Slot bystander = 9;

// Local players, and a gunman who shoots the first of them when told to.
struct Ambush {
    explicit Ambush(GameOptions wanted = {}, const std::vector<std::string>& names = {"Victim"})
        : options{std::move(wanted)}, server{level, options.match, jobs, {}}, live{server, names, options} {
        live.seat(0, options, console);
        const sim::Team own = server.snapshot().player(0)->team;
        server.nextInput().joins = {{.slot = gunman, .name = "Gunman", .team = sim::opposing(own)},
                                    {.slot = bystander, .name = "Bystander", .team = own}};
        run(0.1);
        EXPECT_TRUE(until([&] { return !server.snapshot().ownView(gunman)->state.frozen; }, 30));
        server.nextInput().teleports = {{gunman, {1000, 2000, 60.125F}}};
        run(6);
    }

    void frame() {
        if (const sim::PlayerView* player = server.snapshot().player(gunman)) {
            ++command.number;
            command.epoch = player->epoch;
            command.viewTimeMs = server.snapshot().timeMs();
            server.nextInput().commands.push_back({gunman, command});
        }
        live.advance(0.008);
        showing = &live.show();
    }

    bool until(const std::function<bool()>& isSo, double seconds) {
        for (int tick = 0; tick * sim::tickMs < seconds * 1000; ++tick) {
            frame();
            if (isSo()) return true;
        }
        return false;
    }

    void run(double seconds) {
        until([] { return false; }, seconds);
    }

    // Returns the tick of the kill.
    sim::Tick kill() {
        server.nextInput().teleports = {{0, {1200, 2000, 60.125F}}};
        run(0.3);
        command.buttons = sim::button::attack;
        command.setView({.pitch = 4});
        EXPECT_TRUE(until([&] { return !server.snapshot().player(0)->alive; }, 2));
        command.buttons = 0;
        return server.snapshot().tick;
    }

    bool killcamStarts() {
        return until([&] { return sight().past != nullptr; }, 3);
    }
    const Sight& sight(size_t player = 0) const { return showing->sights[player]; }
    void type(std::string_view line) const { console.run(base::parseCommands(line)[0].words); }

    sim::Level level = sim::levelWithSpawn(sim::openGround(), {test::plainRifle()});
    base::Jobs jobs{1};
    GameOptions options;
    server::Server server;
    LiveMatch live;
    base::Console console;
    sim::UserCmd command;
    const Showing* showing = nullptr;
};

TEST(Killcam, ShowsTheLastFiveSecondsThroughTheKillersEyesOnAnyLink) {
    for (const net::LinkConditions link : {net::LinkConditions{}, {120, 60, 10}}) {
        Ambush match{{.link = link}};
        const sim::Tick killed = match.kill();
        ASSERT_TRUE(match.killcamStarts());
        EXPECT_NEAR((match.server.snapshot().tick - killed) * sim::tickMs, 1500 + link.delayMs, 100);
        EXPECT_NEAR((killed - match.sight().past->tick) * sim::tickMs, 5000, 80);
        EXPECT_EQ(match.sight().watching.killcam->killer, "Gunman");
        EXPECT_EQ(match.sight().past->own.size(), 1U);
        EXPECT_NEAR(match.sight().past->ownView(gunman)->state.origin.x, 1000, 1);

        std::map<sim::EventKind, int> seen;
        for (; match.sight().past != nullptr; match.frame()) {
            for (const sim::Event& event : match.sight().past->events) ++seen[event.kind];
        }
        EXPECT_EQ(seen[sim::EventKind::Shot], 3);
        EXPECT_EQ(seen[sim::EventKind::Kill], 1);
        EXPECT_TRUE(match.until([&] { return match.showing->now->own[0].state.alive; }, 0.3));
    }
}

TEST(Killcam, IsSkippedByTheUseButton) {
    Ambush match;
    match.kill();
    ASSERT_TRUE(match.killcamStarts());
    match.type("+activate");
    match.run(0.1);
    EXPECT_EQ(match.sight().past, nullptr);
    EXPECT_TRUE(match.showing->now->own[0].state.alive);
    EXPECT_FALSE(match.killcamStarts());
}

TEST(Killcam, GoesOnUntilTheRespawnWhenTheKillerLeaves) {
    Ambush match;
    match.kill();
    match.server.nextInput().leaves.push_back(gunman);
    ASSERT_TRUE(match.killcamStarts());
    match.run(2);
    ASSERT_NE(match.sight().past, nullptr);
    EXPECT_NE(match.sight().past->ownView(gunman), nullptr);
    EXPECT_EQ(match.sight().watching.killcam->killer, "Gunman");
    EXPECT_TRUE(match.until([&] { return match.sight().past == nullptr; }, 4));
}

TEST(Killcam, IsNotShownForASuicideNorToOtherLocalPlayers) {
    Ambush match{{}, {"One", "Two", "Three", "Four"}};
    match.server.nextInput().suicides.push_back(1);
    match.kill();
    ASSERT_TRUE(match.killcamStarts());
    for (size_t player = 1; player < 4; ++player) EXPECT_EQ(match.sight(player).past, nullptr);
}

TEST(Killcam, OfTheLastKillComesToEveryoneBeforeTheScoreboard) {
    Ambush match{{}, {"One", "Two", "Three", "Four"}};
    base::Console settings;
    server::addSettings(settings, match.options.match);
    settings.run(base::parseCommands("scr_war_scorelimit 10")[0].words);
    match.kill();
    const auto showsScores = [&] { return match.showing->now->match.ended(); };
    EXPECT_FALSE(match.until(showsScores, 4));
    for (size_t player = 0; player < 4; ++player) {
        ASSERT_NE(match.sight(player).past, nullptr);
        EXPECT_TRUE(match.sight(player).watching.killcam->final);
    }
    EXPECT_TRUE(match.until(showsScores, 4));
    EXPECT_EQ(match.sight().past, nullptr);
    EXPECT_TRUE(match.until([&] { return match.live.hasRunOut(); }, 6));
}

TEST(Killcam, RidesTheMissileAndStaysWhereItWentOff) {
    const sim::Level level = sim::levelWithSpawn(sim::openGround(), {test::plainRifle()});
    const sim::Event kill{.kind = sim::EventKind::Kill, .cause = sim::DamageCause::Blast, .thing = 7};
    scene::ChaseCamera camera;
    camera.advance({}, kill, level, 0.1F);
    EXPECT_FALSE(camera.place());
    camera.advance({.things = {{.id = 7, .origin = {500, 0, 200}, .velocity = {900, 0, 0}}}}, kill, level,
                   0.1F);
    EXPECT_NEAR(camera.place().value_or(Transform{}).origin.x, 456, 1);
    camera.advance({}, kill, level, 1);
    EXPECT_NEAR(glm::distance(camera.place().value_or(Transform{}).origin, Vec3{500, 0, 200}), 260, 15);
}

TEST(Spectator, FliesAndFollows) {
    GameOptions options;
    options.match.spectate = true;
    Ambush match{options};
    match.type("setviewpos 0 0 500 90 0");
    match.type("+forward");
    match.run(1);
    EXPECT_NEAR(match.sight().camera.value_or(Transform{}).origin.y, 460, 10);
    EXPECT_EQ(match.showing->now->own.size(), 1U);

    for (const auto& [line, slot] : {std::pair{"follownext", gunman},
                                     {"follownext", bystander},
                                     {"follownext", gunman},
                                     {"followprev", bystander},
                                     {"follow gunman", gunman}}) {
        match.type(line);
        match.run(0.1);
        EXPECT_EQ(match.sight().slot, slot) << line;
        EXPECT_FALSE(match.sight().camera);
        EXPECT_NE(match.showing->now->ownView(slot), nullptr);
    }
    EXPECT_REFUSED(match.type("follow Nobody"), "try Gunman, Bystander");
    match.type("freecam");
    match.run(0.1);
    EXPECT_TRUE(match.sight().camera);
}

TEST(Teams, APlayerWhoWasMovedCanAskForTheSameTeamAgain) {
    Ambush match;
    for (int time = 0; time < 2; ++time) {
        match.server.nextInput().teamChoices = {{0, sim::Allegiance::Spectator}};
        match.run(0.1);
        ASSERT_TRUE(match.server.snapshot().player(0)->spectator);
        match.type("team axis");
        match.run(0.1);
        EXPECT_FALSE(match.server.snapshot().player(0)->spectator) << time;
    }
}

TEST(Following, IsDeniedToALivingPlayerWhoAsks) {
    Ambush match;
    for (const sim::Slot target : {gunman, bystander}) {
        match.live.connection().wishes(0).follow = target;
        match.live.advance(0.2);
        EXPECT_EQ(match.live.connection().show(0).own.size(), 1U);
    }
    EXPECT_REFUSED(match.type("freecam"), "only a spectator");
}

TEST(Following, IsOnlyOfLivingTeamMatesForAPlayerWhoStaysDead) {
    Ambush match;
    match.kill();
    sim::Snapshot full = match.server.snapshot();
    const auto may = [&](sim::Slot target) { return net::mayFollow(full, 0, target); };
    EXPECT_FALSE(may(bystander));
    full.own[0].respawnInMs = -1;
    EXPECT_TRUE(may(bystander));
    EXPECT_FALSE(may(gunman));
    full.players.back().alive = false;
    EXPECT_FALSE(may(bystander));
}

// One player walks along x for ten seconds.
class Replays : public testing::Test {
public:
    Replays() { record({}); }

    void record(const std::function<void(sim::Snapshot&)>& spoil) {
        sim::Arena arena;
        server::ReplayWriter writer{folder / "a", {.weapons = {"plain_rifle"}}};
        arena.input.joins.push_back({.name = "Walker"});
        arena.held[0] = {};
        for (int tick = 1; tick <= 1250; ++tick) {
            arena.tick();
            arena.snapshot.own[0].state.origin.x = static_cast<float>(tick);
            if (spoil && tick == 700) spoil(arena.snapshot);
            writer.add({}, arena.world, arena.snapshot);
        }
    }

    server::ReplayReader open(size_t share = 100) const {
        const base::Bytes file = base::readFile(folder / "a");
        return {file.slice(0, file.bytes().size() * share / 100), "a"};
    }

    static float xOf(Theatre& theatre) { return theatre.show().now->own[0].state.origin.x; }

    test::ScratchFolder folder;
    sim::Level level = sim::levelWithSpawn(sim::openGround(), {test::plainRifle()});
    base::Jobs jobs{1};
    server::MatchOptions options;
    server::Server server{level, options, jobs, {}};
};

TEST_F(Replays, PlayPauseAndSeekBetweenTheirSnapshots) {
    Theatre theatre{open(), server};
    base::Console console;
    theatre.seat(0, {}, console);
    for (const auto& [line, x] : {std::pair{"replay_seek 8.016", 1002 + 62.5},
                                  {"replay_speed 4", 1250},
                                  {"replay_seek 1.016", 127 + 250},
                                  {"replay_pause", 377},
                                  {"replay_skip -2", 127},
                                  {"replay_skip -60", 5}}) {
        console.run(base::parseCommands(line)[0].words);
        theatre.advance(0.5);
        EXPECT_NEAR(xOf(theatre), x, 0.01) << line;
        EXPECT_EQ(theatre.hasRunOut(), x == 1250);
    }
    EXPECT_EQ(theatre.show().sights[0].watching.spectator->followed, "Walker");
}

TEST_F(Replays, PlayUpToACut) {
    Theatre theatre{open(55), server};
    theatre.seek(100);
    EXPECT_NEAR(xOf(theatre), 625, 125);
}

TEST_F(Replays, AreRefusedWhereTheyNameWhatIsNotThere) {
    using Spoil = std::function<void(sim::Snapshot&)>;
    for (const auto& [spoil, cause] :
         {std::pair<Spoil, std::string>{[](auto& view) { view.players[0].carriage = sim::Carriage::Mounted; },
                                        "no such mounted gun"},
          {[](auto& view) { view.own[0].slot = 3; }, "a: in second 6, a local player is missing"},
          {[](auto& view) { view.match.siteCount = 1, view.match.sites[0].volume = 9; }, "a volume"},
          {[](auto& view) { view.own.clear(); }, "a player has no view"},
          {[](auto& view) { view.tick = 3; }, "out of order"}}) {
        record(spoil);
        Theatre theatre{open(), server};
        EXPECT_REFUSED(theatre.seek(5.5), cause);
    }
}

}  // namespace
}  // namespace oiw::client
