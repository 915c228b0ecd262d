// Matches over a network, good and poor.
#include "net/withheld.h"
#include "online/marksman.h"
#include "online/online_test.h"
#include "server/admin/dedicated.h"
#include "server/recording.h"
#include "sim/rules.h"
#include "sim/scripts/screenplay.h"

namespace oiw::test {
namespace {

using OnlinePlay = OnlineTest;
using SlowOnlinePlay = OnlineTest;
using input::Action;

constexpr net::LinkConditions poorLink{75, 20, 5};
constexpr net::LinkConditions awfulLink{150, 20, 10};

TEST_F(OnlinePlay, TakesFourClientsThroughAMatchAndAMapChangeInEachMode) {
    const std::array<std::string_view, 7> modes{"war", "dm", "dom", "sd", "koth", "sab", "war"};
    std::string configuration = "set net_ip 127.0.0.1; set net_port 0; set g_log \"\"; set sv_mapRotation \"";
    for (const std::string_view mode : modes)
        configuration += fmt::format("gametype {} map mp_oiw_yard ", mode);
    configuration += "\"; set scr_sd_roundlimit 1; set scr_sd_scorelimit 1";
    for (const std::string_view mode : modes)
        configuration += fmt::format("; set scr_{}_timelimit 0.1", mode);
    server::Dedicated dedicated{{}};
    ASSERT_TRUE(dedicated.console().runText(configuration));
    dedicated.start();
    for (const char* name : {"One", "Two", "Three", "Four"}) {
        ScriptedClient& client = clients.emplace_back(dedicated.host().address(), visitor(name));
        client.roams = client.fights = true;
    }
    double now = 0;
    const auto runUntilAll = [&](auto holds) {
        for (const double end = now + 150; now < end && !std::ranges::all_of(clients, holds); now += 0.008) {
            advanceNetworkClock(sim::tickMs);
            for (ScriptedClient& client : clients) client.tick();
            dedicated.tick(now);
        }
        return std::ranges::all_of(clients, holds);
    };

    for (int64_t map = 1; map <= std::ssize(modes); ++map) {
        SCOPED_TRACE(modes[map - 1]);
        ASSERT_TRUE(runUntilAll(
            [&](const ScriptedClient& client) { return client.visit.offers() == map && client.isAlive(); }));
        EXPECT_EQ(sim::rulesOf(clients.front().shown->match.mode).name(), modes[map - 1]);
        if (map == std::ssize(modes)) break;
        ASSERT_TRUE(runUntilAll(
            [](const ScriptedClient& client) { return client.shown && client.shown->match.ended(); }));
        const server::Server& truth = dedicated.match().server();
        for (const ScriptedClient& client : clients) {
            EXPECT_EQ(client.shown->match.teamScores, truth.snapshot().match.teamScores);
            EXPECT_EQ(client.shown->players.size(), 4U);
            EXPECT_GT(truth.statistics().travel(client.slot()).distance, 100);
        }
    }
    EXPECT_EQ(dedicated.host().counters().admitted, 4);
    clients.clear();
}

TEST_F(SlowOnlinePlay, HitsTheDrawnHeadOfARunnerOnAPoorLink) {
    useRange();
    start();
    const Tally tally = shootAtRunner(*this, poorLink, 40);
    EXPECT_EQ(tally.shots, 40);
    EXPECT_GE(tally.headHits, 38);
}

TEST_F(SlowOnlinePlay, MakesUpForNoMoreThanAQuarterOfASecond) {
    useRange();
    start();
    const Tally tally = shootAtRunner(*this, {200}, 10);
    EXPECT_EQ(tally.shots, 10);
    EXPECT_LE(tally.headHits, 2);
}

TEST_F(SlowOnlinePlay, NeverCorrectsAFreePlayerByAUnitOnAPoorLink) {
    ScriptedClient& client = join(visitor("Roamer"), poorLink);
    client.roams = true;
    run(60);
    EXPECT_GT(server().statistics().travel(client.slot()).distance, 6000);
    EXPECT_LE(client.connection().largestCorrection(), 1);
}

TEST_F(SlowOnlinePlay, DropsNobodyOnAnAwfulLinkEvenAtAChangeOfMap) {
    for (const char* name : {"One", "Two", "Three"}) {
        ScriptedClient& client = join(visitor(name), awfulLink);
        client.roams = client.fights = true;
    }
    run(30);
    start();
    run(15);
    for (const ScriptedClient& client : clients)
        EXPECT_TRUE(client.hasJoined() && client.visit.offers() == 2) << client.parting();
    EXPECT_THAT(comings, ElementsAre("+One", "+Two", "+Three"));
}

TEST_F(SlowOnlinePlay, TellsEachKillOnceThroughLoss) {
    options.bots = 7;
    options.skill = 1;
    ScriptedClient& client = join(visitor("Victim"), awfulLink);
    client.roams = true;
    run(1);
    std::vector<sim::Tick> happened;
    std::vector<sim::Tick> told;
    const sim::Tick from = server().snapshot().tick;
    const sim::Tick until = from + 40000 / sim::tickMs;
    eachTick = [&] {
        const auto gather = [&](const sim::Snapshot& snapshot, std::vector<sim::Tick>& kills) {
            for (const sim::Event& event : snapshot.events) {
                if (event.kind == sim::EventKind::Kill && event.tick > from && event.tick < until)
                    kills.push_back(event.tick);
            }
        };
        gather(server().snapshot(), happened);
        gather(*client.shown, told);
    };
    run(44);
    EXPECT_GT(happened.size(), 5U);
    EXPECT_THAT(told, testing::UnorderedElementsAreArray(happened));
}

TEST_F(OnlinePlay, ShowsTheVictimTheirKillcamThroughLoss) {
    useRange();
    const ScriptedClient& killer = join("Killer");
    const ScriptedClient& victim = join(visitor("Victim"), awfulLink);
    place(killer, {0, -600});
    place(victim, {100, -600});
    run(3);
    killer.connection().controls(0).press(Action::Aim);
    const auto tap = [&] {
        killer.connection().controls(0).press(Action::Attack);
        killer.connection().controls(0).release(Action::Attack);
        run(0.4);
    };
    for (int count = 0; count < 10 && player(victim).alive; ++count) tap();
    const client::KillcamPlayer& killcam = victim.connection().killcam(0);
    ASSERT_TRUE(runUntil([&] { return killcam.past() != nullptr; }, 4));
    EXPECT_EQ(killcam.killcam().killer, "Killer");
    run(2);
    ASSERT_NE(killcam.past(), nullptr);
    EXPECT_NEAR(killcam.past()->player(victim.slot())->origin.x, 100, 1);
}

TEST_F(SlowOnlinePlay, ShowsOthersMovingEvenlyThroughJitter) {
    useRange();
    const ScriptedClient& watcher = join(visitor("Watcher"), poorLink);
    const ScriptedClient& walker = join(visitor("Walker"), poorLink);
    place(watcher, {0, -1100}, 90);
    place(walker, {-1100, -500});
    walker.connection().controls(0).press(Action::Forward);
    run(5);
    int uneven = 0;
    for (int count = 0; count < 500; ++count) {
        const float before = watcher.shown->player(walker.slot())->origin.x;
        tick();
        const float step = watcher.shown->player(walker.slot())->origin.x - before;
        uneven += std::abs(step / (player(walker).velocity.x * sim::tickSeconds) - 1) > 0.5F ? 1 : 0;
    }
    EXPECT_LT(uneven, 50);
}

TEST_F(OnlinePlay, WithholdsAnEnemyUntilTheyCanBeSeenOrHeard) {
    useRange();
    const ScriptedClient& seeker = join("Seeker");
    const ScriptedClient& hider = join("Hider");
    const ScriptedClient& mate = join("Mate");
    ASSERT_EQ(player(mate).team, player(seeker).team);
    const auto isWithheld = [&](const ScriptedClient& other) {
        return net::isWithheld(*seeker.connection().newest().player(other.slot()));
    };
    place(seeker, {-700, 800});
    place(hider, {700, 800});
    place(mate, {700, 1000});
    run(2);
    EXPECT_TRUE(isWithheld(hider));
    EXPECT_FALSE(isWithheld(mate));

    hider.connection().controls(0).press(Action::Attack);
    EXPECT_TRUE(runUntil([&] { return !isWithheld(hider); }, 0.2));
    hider.connection().controls(0).release(Action::Attack);
    run(2);
    EXPECT_TRUE(isWithheld(hider));

    // Whoever comes round the wall is known before they can be seen.
    place(seeker, {-1000, -600});
    place(hider, {500, 900}, -90);
    run(2);
    ASSERT_TRUE(isWithheld(hider));
    hider.connection().controls(0).press(Action::Forward);
    const collision::Space space = server().world().space();
    const auto eyeOf = [&](const ScriptedClient& client) { return player(client).origin + Vec3{0, 0, 60}; };
    ASSERT_TRUE(
        runUntil([&] { return !space.blocks(eyeOf(seeker), eyeOf(hider), assets::contents::solid); }));
    EXPECT_LT(glm::distance(seeker.shown->player(hider.slot())->origin, player(hider).origin), 20);

    settings.hidesEnemies = false;
    place(seeker, {-700, 800});
    place(hider, {700, 800}, 0);
    run(2);
    EXPECT_FALSE(isWithheld(hider));
}

TEST_F(OnlinePlay, SeatsASplitScreenAndLetsItsPlayersComeAndGo) {
    settings.maxPlayers = 3;
    client::Visitor pair = visitor("Couch");
    pair.seats = 2;
    ScriptedClient& couch = join(pair, poorLink);
    client::Connection& connection = couch.connection();
    couch.roams = true;
    for (const size_t expected : {3U, 3U}) {
        connection.addPlayer("Guest");
        ASSERT_TRUE(runUntil([&] { return !connection.isAdding(); }));
        EXPECT_EQ(connection.players(), expected);
    }
    run(3);
    for (size_t index = 0; index < 3; ++index)
        EXPECT_GT(server().statistics().travel(connection.slot(index)).distance, 100);
    EXPECT_EQ(join("Late").parting(), "The server is full.");

    connection.removePlayer(1);
    run(2);
    EXPECT_EQ(server().snapshot().players.size(), 2U);
    EXPECT_EQ(couch.shown->player(connection.slot(1))->name, "Guest");
    EXPECT_TRUE(join("In time").isAlive());
}

TEST_F(SlowOnlinePlay, CarriesARiderUpTheLiftUncorrectedAndInOthersSight) {
    const ScriptedClient& rider = join(visitor("Rider"), poorLink);
    const ScriptedClient& watcher = join(visitor("Watcher"), poorLink);
    settings.hidesEnemies = false;
    server().nextInput().teleports.push_back({rider.slot(), {-572, -10, 66}, {.yaw = 180}});
    run(3);
    const sim::Level& level = match->level();
    const auto lift = std::ranges::find(level.screenplay->parts, "container_lift",
                                        [](const sim::Part& part) { return part.keys.text("targetname"); });
    const auto overLift = [&](const ScriptedClient& viewer) {
        const sim::Staging& staging = viewer.shown->staging;
        return viewer.shown->player(rider.slot())->origin.z -
               sim::Stage{level.set, staging}.placementOf(lift->look.id, staging.nowMs).origin.z;
    };
    const float atRest = overLift(rider);
    Vec2 worst{0};
    eachTick = [&] { worst = glm::max(worst, glm::abs(Vec2{overLift(rider), overLift(watcher)} - atRest)); };
    rider.connection().controls(0).press(Action::Use);
    run(0.1);
    rider.connection().controls(0).release(Action::Use);
    run(3.5);
    EXPECT_GT(player(rider).origin.z, 90);
    EXPECT_LT(worst.x, 0.1F);
    EXPECT_LT(worst.y, 2.5F);  // the coarsest step is 2
    EXPECT_EQ(rider.connection().corrections(), 0);
}

TEST_F(OnlinePlay, IgnoresAClassThatTheRulesForbid) {
    useRange();
    const ScriptedClient& client = join("Greedy");
    const auto armedBy = [&](const sim::Loadout& loadout) {
        client.connection().wishes(0).loadout = loadout;
        run(0.2);
        client.match->kill(client.slot());
        run(0.2);
        EXPECT_TRUE(runUntil([&] { return client.isAlive(); }));
        return player(client).weapon;
    };
    const sim::Loadout sniper = match->level().arsenal.classes[4].loadout;
    sim::Loadout greedy = sniper;
    greedy.perks = {sim::Perks::all};
    EXPECT_NE(armedBy(greedy), sniper.primary);
    EXPECT_EQ(armedBy(sniper), sniper.primary);
}

// No piece leans on one before it, or on what a client has confirmed.
TEST_F(SlowOnlinePlay, HasAReplayThatOpensInTheMiddleWithTheLiveStates) {
    useRange();
    start();
    server().keepReplay();
    ScriptedClient& client = join(visitor("Star"), net::LinkConditions{200});
    client.roams = true;
    std::map<sim::Tick, sim::PlayerState> live;
    eachTick = [&] { live[server().snapshot().tick] = server().snapshot().ownView(client.slot())->state; };
    run(6);
    server().copyReplay(folder / "so far.replay");

    server::Recording recording{{base::readFile(folder / "so far.replay"), "so far.replay"}, match->level()};
    const server::ReplayPiece piece = recording.piece(recording.pieceOf(live.begin()->first + 400));
    ASSERT_GT(piece.snapshots.size(), 10U);
    EXPECT_NE(live.at(piece.snapshots.front().tick).origin, live.at(piece.snapshots.back().tick).origin);
    for (const sim::Snapshot& snapshot : piece.snapshots)
        EXPECT_EQ(snapshot.ownView(client.slot())->state, live.at(snapshot.tick));
}

TEST_F(SlowOnlinePlay, KeepsFewFramesForAClientThatIsCutOffAndGoesOnWhenItIsBack) {
    useRange();
    const ScriptedClient& client = join(visitor("Absent"), net::LinkConditions{});
    relays.back().conditions.lossPercent = 100;
    const int64_t before = host->counters().packetsOut;
    run(5);
    EXPECT_LT(host->counters().packetsOut - before, 62);  // a second's worth
    relays.back().conditions = {};
    run(0.1);
    EXPECT_LE(server().snapshot().tick - client.connection().newest().tick, 3);
}

// As while it loads a map: only its thread answers.
TEST_F(OnlinePlay, KeepsItsPlayersWhileTheServerIsBusyForLongerThanTheirTimeout) {
    useRange();
    settings.timeoutSeconds = 5;
    ScriptedClient& client = join("Patient");
    for (int step = 0; step < 10; ++step) {
        const int64_t before = client.visit.flow().packetsIn;
        advanceNetworkClock(2500);
        for (const base::Stopwatch waited;
             client.visit.flow().packetsIn == before && waited.seconds() < 20;) {
            base::sleepSeconds(0.005);
            client.visit.poll();
        }
    }
    run(1);
    EXPECT_TRUE(client.hasJoined()) << client.parting();
    EXPECT_THAT(comings, ElementsAre("+Patient"));
}

TEST_F(SlowOnlinePlay, CatchesUpAfterTheServerHasStalled) {
    useRange();
    ScriptedClient& client = join("Patient");
    place(client, {-1100, -500});
    client.connection().controls(0).press(Action::Forward);
    run(1);
    for (int count = 0; count < 100; ++count) client.tick();
    run(3);
    EXPECT_LT(client.connection().state(0).origin.x - player(client).origin.x, 20);
}

TEST_F(SlowOnlinePlay, GivesNoSpeedToAClientWhoseClockRunsFast) {
    useRange();
    ScriptedClient& client = join("Hasty");
    place(client, {-1100, -500});
    run(1);
    client.connection().controls(0).press(Action::Forward);
    eachTick = [&] { client.tick(); };
    run(8);
    EXPECT_LT(player(client).origin.x + 1100, 190 * 8.3);
    EXPECT_GT(player(client).origin.x + 1100, 150 * 8);
}

// Three together have more than the world holds at once.
TEST_F(OnlinePlay, DeliversABurstOfFiveHundredOfAScriptsVariablesInOrderThroughLoss) {
    options.developer = 1;  // so that the loose script counts
    base::writeFile(useRange() / "maps/mp/mp_range.gsc", base::asBytes(R"(main() {
            for (;;) {
                level waittill("connected", player);
                player setClientDvar("cg_fovScale", 1.1);
                for (i = 0; i < 500; i++) player setClientDvar("v" + i, "x" + i);
            }
        })"));
    for (const char* name : {"One", "Two", "Three", "Four"}) {
        ScriptedClient& client = join(visitor(name), awfulLink);
        ASSERT_TRUE(runUntil([&] { return client.hasJoined() && !client.shown->staging.notes.empty(); }));
        const std::vector<sim::Note>& notes = client.shown->staging.notes;
        const size_t count = notes.size() - 1;
        ASSERT_EQ(count, 500U);
        for (size_t age = 0; age < count; ++age)
            EXPECT_EQ(notes[count - age].text.first(), fmt::format("x{}", 499 - age));
    }
    run(2);
    for (const ScriptedClient& client : clients) {
        ASSERT_TRUE(client.hasJoined()) << client.parting();
        EXPECT_EQ(client.shown->staging.settingFor(client.slot(), "cg_fovscale"), 1.1F);
        EXPECT_EQ(client.shown->staging.notes.size(), 501U);
    }
}

TEST_F(OnlinePlay, DeliversBurstsOfFiveHundredVariablesToFourPlayersInOneFrame) {
    options.developer = 1;
    base::writeFile(useRange() / "maps/mp/mp_range.gsc", base::asBytes(R"(main() {
            for (i = 0; i < 4; i++) {
                level waittill("connected", player);
                players[i] = player;
            }
            for (i = 0; i < 4; i++) players[i] thread tell();
        }
        tell() {
            for (i = 0; i < 500; i++) self setClientDvar("v" + i, "x" + i);
            wait 0.1;
            self setClientDvar("v0", "new");
        })"));
    for (const char* name : {"One", "Two", "Three", "Four"}) join(visitor(name), awfulLink);
    const auto valuesIn = [](const sim::Snapshot& shown, sim::Slot slot) {
        std::multimap<sim::NameId, std::string> values;
        for (const sim::Note& note : shown.staging.notes) {
            if (note.audience == slot) values.emplace(note.name, note.text.first());
        }
        return values;
    };
    std::multimap<sim::NameId, std::string> told{{sim::nameId("v0"), "new"}};
    for (int index = 1; index < 500; ++index)
        told.emplace(sim::nameId(fmt::format("v{}", index)), fmt::format("x{}", index));
    run(1);
    std::vector<sim::Slot> slots;
    for (const ScriptedClient& client : clients) {
        EXPECT_TRUE(runUntil([&] { return valuesIn(*client.shown, client.slot()) == told; }, 5));
        slots.push_back(client.slot());
    }
    // As four players on one screen have them.
    const net::Packet packet = net::encode(sim::cutFor(server().snapshot(), slots), match->level());
    const net::ServerMessage heard = net::decodeServerMessage(packet, match->level());
    for (const sim::Slot slot : slots) EXPECT_TRUE(valuesIn(std::get<sim::Snapshot>(heard), slot) == told);
}

TEST_F(SlowOnlinePlay, KeepsAScriptsWaitsToTheirLength) {
    options.developer = 1;
    base::writeFile(useRange() / "maps/mp/mp_range.gsc", base::asBytes(R"(main() { level thread count(); }
        count() {
            level waittill("player_spawned", player);
            wait 1;
            player setClientDvar("begun", 1);
            for (i = 0; i < 200; i++) wait 0.05;
            player setClientDvar("done", 1);
        })"));
    const ScriptedClient& client = join("Timer");
    ASSERT_TRUE(runUntil([&] { return client.shown->staging.notes.size() == 1; }));
    const int64_t startMs = server().snapshot().timeMs();
    ASSERT_TRUE(runUntil([&] { return client.shown->staging.notes.size() == 2; }));
    EXPECT_EQ(server().snapshot().timeMs() - startMs, 10000);
}

TEST_F(SlowOnlinePlay, HasRoomForSixtyFour) {
    options.map = "mp_oiw_town";
    for (int index = 0; index < 64; ++index) {
        client::Visitor one = visitor(fmt::format("Player {}", index));
        one.local.host += static_cast<uint32_t>(index);
        call(one).roams = true;
    }
    ASSERT_TRUE(runUntil([&] { return std::ranges::all_of(clients, &ScriptedClient::isAlive); }));
    EXPECT_EQ(join("One too many").parting(), "The server is full.");
    EXPECT_EQ(clients.front().shown->players.size(), 64U);
}

}  // namespace
}  // namespace oiw::test
