// A dedicated server in this process, with players who come over loopback.
#include <cstdlib>
#include <list>
#include <regex>

#include <gmock/gmock.h>

#include "base/text.h"
#include "base/transcript.h"
#include "hosting/caller.h"
#include "support/corpus.h"
#include "support/refusal.h"
#include "support/scratch_folder.h"

namespace oiw::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class DedicatedServer : public testing::Test {
public:
    // The servers share a home for the sake of its cache. Each has its own files.
    static void SetUpTestSuite() {
        static const ScratchFolder home;
        setenv("OPENIW3_HOME", home.path().c_str(), 1);
        setenv("COD4_PATH", "none", 1);
    }

    void start(const std::string& commands = "") {
        callers.clear();
        server.emplace(server::MatchOptions{.map = "mp_oiw_yard"});
        configuring = say(commands);
        server::DedicatedSettings& settings = server->settings();
        settings.bind = "127.0.0.1";
        settings.port = 0;
        settings.gameLog = (folder / "games_mp.log").string();
        settings.moderation.banFile = (folder / "bans.json").string();
        server->start();
    }

    std::string say(const std::string& commands) {
        const base::CapturedLines output;
        server->console().runText(commands);
        return output.text();
    }

    void run(int ticks) {
        for (; ticks > 0; --ticks) {
            server->tick(now += 0.008);
            for (Caller& caller : callers) caller.poll();
        }
    }

    void runUntil(const std::function<bool()>& holds) {
        for (int tick = 0; tick < 5000 && !holds(); ++tick) {
            run(1);
            if (tick > 100) base::sleepSeconds(0.001);
        }
        EXPECT_TRUE(holds());
    }

    Caller& join(const std::string& name, const net::KeyPair& key = {}) {
        Caller& caller = callers.emplace_back(*server, name, key);
        runUntil([&] { return caller.isIn() || caller.parting; });
        run(30);
        return caller;
    }

    // Without their times.
    std::vector<std::string> logged() const {
        const base::Bytes bytes = base::readFile(folder / "games_mp.log");
        std::vector<std::string> lines;
        for (const std::string_view line : base::split(base::asText(bytes.bytes()), '\n')) {
            if (!line.empty()) lines.emplace_back(line.substr(line.find(':') + 4));
        }
        return lines;
    }

    std::ptrdiff_t count(bool bot, std::optional<sim::Team> team = std::nullopt) const {
        return std::ranges::count_if(
            server->match().server().snapshot().players, [&](const sim::PlayerView& player) {
                return player.bot == bot && !player.spectator && team.value_or(player.team) == player.team;
            });
    }

    ScratchFolder folder;
    std::optional<server::Dedicated> server;
    std::list<Caller> callers;
    std::string configuring;
    double now = 0;
};

// Each map takes a second to load under the sanitizers.
using SlowDedicatedServer = DedicatedServer;

TEST_F(DedicatedServer, FillsWithBotsThatGiveWayAndSpreadsThePeople) {
    start("sv_botFill 12");
    run(2);
    EXPECT_EQ(count(true), 12);
    for (int person = 0; person < 6; ++person) join("Person " + std::to_string(person));
    EXPECT_EQ(count(false, sim::Team::Allies), 3);
    EXPECT_EQ(count(false, sim::Team::Axis), 3);
    EXPECT_EQ(count(true, sim::Team::Allies), 3);
    EXPECT_EQ(count(true, sim::Team::Axis), 3);
    EXPECT_THAT(say("status"), testing::ContainsRegex("0{32} \\[BOT\\]"));
    callers.clear();
    runUntil([&] { return count(true) == 12; });
}

TEST_F(DedicatedServer, KeepsNamesAndChatWithinTheirLogLines) {
    start();
    const std::vector<std::pair<std::string, std::string>> names{
        {"a;1;b\"c\\d", "a,1,b'c/d"},
        {"^1^2", "Player"},
        {"^3[BOT]Fake", "_^3[BOT]Fake"},
        {"ЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖ", "ЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖ"},
        {"x\n  1:00 K;", "x?  1:00 K,"}};
    for (const auto& [wanted, listed] : names) {
        const net::KeyPair key;
        Caller& caller = join(sim::cleanName(wanted), key);
        caller.tell(net::Say{caller.slot, false, "hi;quit\" 0:00 K;a;0"});
        runUntil([&] { return logged().back().starts_with("say"); });
        const std::string who = fmt::format("{};{};{}", key.identity().guid(), caller.slot, listed);
        EXPECT_THAT(logged(), testing::Contains("J;" + who));
        EXPECT_EQ(logged().back(), "say;" + who + ";hi,quit' 0:00 K,a,0");
    }
    EXPECT_EQ(logged().size(), 2 + 2 * names.size());
    EXPECT_FALSE(server->wantsToQuit());
}

// Whatever got past the wire's own checks.
TEST_F(SlowDedicatedServer, HasALogThatHoldsAnyTextToOneLine) {
    start();
    server::GameLog log{folder / "games_mp.log"};
    log.beginMap("");
    sim::Snapshot full;
    full.players.emplace_back().name = "a\r\nJ;\xFF";
    log.observe(full, server->match().level(), [](sim::Slot) { return "guid"; });
    log.chat(0, true, "b\n  0:01 Q;x\u2028");
    EXPECT_EQ(logged().back(), "sayteam;guid;0;a??J,?;b?  0:01 Q,x???");
}

TEST_F(SlowDedicatedServer, LogsAMatchInCoD4sFormAndGoesOnToTheNextMapThatLoads) {
    start(R"(sv_bots 8; scr_war_scorelimit 20; sv_mapRotation "map mp_absent gametype dm map mp_oiw_yard")");
    for (int tick = 0; tick < 30000 && server->mapsLoaded() == 1; ++tick) run(1);
    EXPECT_THAT(say("g_gametype"), HasSubstr(R"("g_gametype" is: "dm^7")"));
    const std::string party = "([0-9a-f]{32};[0-9]+;(allies|axis);[^;]+|;-1;world;)";
    const std::regex forms{
        "-{60}|InitGame: \\\\.*|ExitLevel: executed|ShutdownGame:|[JQ];[0-9a-f]{32};[0-9]+;[^;]+|"
        "Weapon;[0-9a-f]{32};[0-9]+;[^;]+;\\w+|[KD];" +
        party + ";" + party + ";\\w+;[0-9]+;MOD_[A-Z_]+;[a-z_]+"};
    std::map<std::string, int> kinds;
    for (const std::string& line : logged()) {
        EXPECT_TRUE(std::regex_match(line, forms)) << line;
        ++kinds[line.substr(0, line.find_first_of(";:"))];
    }
    EXPECT_GE(kinds["K"], 2);
    EXPECT_EQ(kinds["Q"], 8);
    EXPECT_EQ(kinds["ExitLevel"], 1);
    EXPECT_EQ(kinds["InitGame"], 2);
}

TEST_F(DedicatedServer, KeepsItsPlayersThroughAChangeOfMapAndAFailedOne) {
    start();
    const Caller& caller = join("Soap");
    EXPECT_THAT(say("map mp_absent"), HasSubstr("mp_absent"));
    say("g_gametype sd; map_restart; say Hello there");
    runUntil([&] { return caller.isIn() && !caller.chat.empty(); });
    EXPECT_EQ(server->match().level().mode, sim::Mode::SearchAndDestroy);
    EXPECT_EQ(caller.chat.at(0), "Hello there");
    EXPECT_EQ(server->host().counters().admitted, 1);
}

TEST_F(DedicatedServer, GoesOnToAnotherMapWhenItsOwnIsDamaged) {
    const base::Path map = folder / "mp_oiw_yard.ff";
    std::filesystem::copy_file(base::basePackFolder() / "zone/english/mp_oiw_yard.ff", map);
    start(fmt::format(R"(map "{}"; sv_mapRotation "map mp_oiw_yard")", map.string()));
    base::writeFile(map, base::asBytes(std::string_view{"damaged"}));
    EXPECT_THAT(say("map_restart"), HasSubstr(map.string()));
    EXPECT_EQ(server->mapsLoaded(), 2);
    EXPECT_TRUE(join("Soap").isIn());
}

TEST_F(DedicatedServer, KicksWhomTheAdminMeans) {
    start();
    const Caller& first = join("^1Ghost");
    const Caller& second = join("0");
    EXPECT_THAT(say("kick nobody"), HasSubstr("is nobody's"));
    say("kick 0 spawn camping");
    runUntil([&] { return first.parting.has_value(); });
    EXPECT_EQ(first.parting.value().reason, "You were kicked: spawn camping");
    EXPECT_TRUE(second.isIn());
    EXPECT_THAT(say("status"), Not(HasSubstr("Ghost")));
}

TEST_F(SlowDedicatedServer, KeepsABanOverARestartUntilItIsLifted) {
    const net::KeyPair key;
    start();
    join("Cheat", key);
    say("ban cheat wallhack");
    start();
    EXPECT_EQ(join("Another name", key).parting.value().reason, "You are banned from this server: wallhack");
    EXPECT_TRUE(join("Honest").isIn());
    say("unban " + key.identity().guid());
    EXPECT_TRUE(join("Reformed", key).isIn());
}

TEST_F(SlowDedicatedServer, PlaysOnAfterAMonthAndWithoutItsLog) {
    std::filesystem::create_directory(folder / "games_mp.log");
    now = 31 * 86400;
    start();
    EXPECT_TRUE(join("Soap").isIn());
    std::filesystem::remove(folder / "games_mp.log");
    say("map_restart");
    EXPECT_THAT(base::asText(base::readFile(folder / "games_mp.log").bytes()),
                HasSubstr("44640:00 InitGame"));
}

TEST_F(SlowDedicatedServer, ShowsBrowsersNoSecret) {
    start("sets _Admin me; sets g_password hush; sets rcon_password hushhush; sets sv_privatePassword hush");
    const std::string shown = say("serverinfo");
    EXPECT_THAT(shown, testing::ContainsRegex("_Admin +me"));
    EXPECT_THAT(shown, testing::ContainsRegex("pswrd +1"));
    EXPECT_THAT(shown, Not(HasSubstr("hush")));
    EXPECT_THAT(server->console().runRemote({}, "exec ../../etc/passwd").output,
                HasSubstr("only .cfg files"));
}

TEST_F(SlowDedicatedServer, RunsTheSampleConfigurationWithoutAWarning) {
    start("exec \"" OPENIW3_PACKAGING "/server.cfg\"; sv_botFill 0");
    EXPECT_EQ(configuring, "");
    EXPECT_EQ(server->settings().host.maxPlayers, 18);
}

TEST_F(DedicatedServer, TakesRealConfigurationsAndNamesWhatItIgnores) {
    SKIP_WITHOUT_CORPUS();
    for (const auto& [name, clients] :
         {std::pair{"promod", 12}, {"pam4", 32}, {"deathrun", 32}, {"openwarfare", 32}}) {
        server.emplace(server::MatchOptions{});
        const std::string said =
            say(fmt::format(R"(exec "{}/configs/server/{}_server.cfg")", corpusFolder().string(), name));
        EXPECT_EQ(server->settings().host.maxPlayers, clients) << name;
        EXPECT_EQ(server->settings().host.name, "PLACEHOLDER") << name;
        EXPECT_THAT(said, testing::ContainsRegex("_server.cfg:[0-9]+: there is no setting '")) << name;
    }
}

}  // namespace
}  // namespace oiw::test
