// openiw3-server and openiw3-master as an admin runs them, seen by qstat, curl and openiw3-tool.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "base/stopwatch.h"
#include "support/process.h"

namespace oiw::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

class HostingPrograms : public testing::Test {
public:
    static std::string lastWordOf(Process& process) {
        const std::string line = process.readLine().value_or("");
        EXPECT_FALSE(line.empty()) << process.errors();
        return line.substr(line.rfind(' ') + 1);
    }

    void startServer(const std::string& config, const Words& more = {}) {
        base::writeFile(folder / "my server.cfg", base::asBytes(config));
        Words command{program("openiw3-server"),
                      "--bind",
                      "127.0.0.1",
                      "--port",
                      "0",
                      "--map",
                      "mp_oiw_yard",
                      "--config",
                      "my server.cfg"};
        command.insert(command.end(), more.begin(), more.end());
        address = lastWordOf(server.emplace(folder.path(), command, Words{"COD4_PATH=none"}));
    }

    std::string output(const Words& command, const Words& environment = {}) const {
        const Outcome outcome = run(folder.path(), command, environment);
        return fmt::format("{}\n{}exit {}", fmt::join(outcome.lines, "\n"), outcome.errors, outcome.status);
    }

    ScratchFolder folder;
    std::optional<Process> server;
    std::string address;
};

TEST_F(HostingPrograms, AreListedByQstatDirectlyAndThroughTheMaster) {
    Process master{folder.path(), {program("openiw3-master"), "--bind", "127.0.0.1", "--port", "0"}};
    const std::string masterAddress = lastWordOf(master);
    startServer("sets sv_hostname \"Crew ^1Expendable\"\r\nset sv_maxclients 18\r\nsets _Admin Price\r\n",
                {"--master", masterAddress});
    const auto awaitMaster = [&](const std::string& words) {
        for (int tries = 0; tries < 1000 && master.errors().find(words) == std::string::npos; ++tries)
            base::sleepSeconds(0.02);
    };
    const auto qstat = [&](const std::string& type, const std::string& target) {
        return output({"quakestat", "-srcip", "127.0.0.1", "-raw", "|", "-R", type, target});
    };
    awaitMaster("is listed");
    const std::string line = "COD4S|" + address + "|Crew Expendable|mp_oiw_yard|18|0|";
    EXPECT_THAT(qstat("-cod4s", address), testing::AllOf(HasSubstr(line), HasSubstr("_Admin=Price")));
    EXPECT_THAT(qstat("-cod4m", masterAddress), HasSubstr(line));

    EXPECT_EQ(server->terminate(), 0);
    EXPECT_EQ(server->readLine(), "stopped");
    awaitMaster("has stopped");
    EXPECT_THAT(master.errors(), HasSubstr(address + " has stopped"));
    EXPECT_THAT(base::asText(base::readFile(folder / "games_mp.log").bytes()), HasSubstr("ShutdownGame:"));
    EXPECT_EQ(master.terminate(), 0);
}

TEST_F(HostingPrograms, AnswerAnOrchestratorAndTheRemoteConsole) {
    startServer("set rcon_password \"open sesame\"", {"--metrics", "0"});
    const std::string url = lastWordOf(*server);
    const auto get = [&](const std::string& path) {
        return output({"curl", "-sf", "--noproxy", "*", url + path});
    };
    const auto rcon = [&](const std::string& command, const std::string& password = "open sesame") {
        return output({program("openiw3-tool"), "rcon", address, command},
                      {"OPENIW3_RCON_PASSWORD=" + password});
    };
    EXPECT_THAT(rcon("g_gametype dom; map_restart; status"), ContainsRegex("map: mp_oiw_yard.*exit 0"));
    EXPECT_THAT(rcon("kick 5"), ContainsRegex("nobody's slot.*exit 1"));
    EXPECT_THAT(rcon("quit", "a bad guess"), ContainsRegex("the password is wrong.*exit 1"));
    EXPECT_THAT(get("/health"), HasSubstr(R"({"status":"ok","map":"mp_oiw_yard","mode":"dom","players":0)"));
    EXPECT_THAT(get("/metrics"), testing::AllOf(HasSubstr("\nopeniw3_maps_total 2\n"),
                                                HasSubstr("\nopeniw3_rcon_failures_total 1\n")));
    EXPECT_THAT(get("/bans.json"), HasSubstr("exit 22"));

    const std::string port = address.substr(address.find(':') + 1);
    EXPECT_THAT(output({program("openiw3-server"), "--bind", "127.0.0.1", "--port", port}),
                ContainsRegex(port + ".*exit 1"));
}

TEST_F(HostingPrograms, TakeCommandsFromStandardInputAndCoD4sCommandLine) {
    base::writeFile(folder / "server.cfg",
                    base::asBytes(std::string_view{"set sv_mapRotation \"gametype dm map mp_oiw_yard\""}));
    const std::string script =
        R"(printf 'nonsense\ng_gametype\nquit\n' | "$0" +set dedicated 2 +set net_ip 127.0.0.1 +set net_port 0 +exec server +map_rotate)";
    EXPECT_THAT(output({"sh", "-c", script, program("openiw3-server")}, {"COD4_PATH=none"}),
                ContainsRegex("is: \"dm\\^7\".*stopped.*Unknown command 'nonsense'.*exit 0"));
}

}  // namespace
}  // namespace oiw::test
