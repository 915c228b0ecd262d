// The tool and the server on Windows.
#include "base/text.h"
#include "support/corpus.h"
#include "support/made_up_install.h"
#include "support/tiny_bsp.h"
#include "wine/wine.h"

namespace oiw::test {
namespace {

TEST_F(Wine, TheToolFindsAnInstallThroughTheRegistryAndReadsAllOfIt) {
    const base::Path root = folder() / "Spiele für Jörg/Игры/CoD4";
    writeMadeUpInstall(root, {.language = "german", .isUpperCase = true});
    EXPECT_EQ(jsonOf(windows("openiw3-tool", {"games", "--json"}, {"COD4_PATH="}))["games"][0]["found"],
              false);

    const std::string key = R"(HKLM\SOFTWARE\WOW6432Node\Activision\Call of Duty 4)";
    ASSERT_EQ(
        runInPrefix({"wine", "reg", "add", key, "/v", "InstallPath", "/d", onDriveZ(root), "/f"}).status, 0);
    const nlohmann::json game =
        jsonOf(windows("openiw3-tool", {"games", "--json"}, {"COD4_PATH="}))["games"][0];
    EXPECT_EQ(game["source"], "registry");
    EXPECT_EQ(game["path"], onDriveZ(root));
    EXPECT_EQ(game["language"], "german");

    // The miniature lacks most names that the engine asks for, and so has faults of that one kind.
    const nlohmann::json checks =
        jsonOf(runInPrefix({"wine", shipped("openiw3-tool"), "doctor", "--json"}, {"COD4_PATH="}))["checks"];
    for (const char* subject : {"zones", "archives", "maps", "images", "sounds"}) {
        EXPECT_GT(checks[subject]["tried"], 0) << subject;
        EXPECT_EQ(checks[subject]["failed"], 0) << subject;
    }
    runInPrefix({"wine", "reg", "delete", key, "/f"});
}

TEST_F(Wine, TheToolReadsAnInstallBeyondTheOldLimitOf260Letters) {
    const base::Path root = folder() / std::string(150, 'a') / std::string(150, 'b') / "CoD4";
    writeMadeUpInstall(root, {});
    const nlohmann::json checks = jsonOf(runInPrefix({"wine", shipped("openiw3-tool"), "doctor", "--json"},
                                                     {"COD4_PATH=" + onDriveZ(root)}))["checks"];
    for (const char* subject : {"zones", "archives", "images"}) {
        EXPECT_GT(checks[subject]["tried"], 0) << subject;
        EXPECT_EQ(checks[subject]["failed"], 0) << subject;
    }
}

TEST_F(Wine, TheToolListsTheCorpus) {
    SKIP_WITHOUT_CORPUS();
    int zones = 0;
    for (const char* shelf : {"maps", "mods", "made-up"}) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator{corpusFolder() / shelf}) {
            if (entry.path().extension() != ".ff") continue;
            const base::Bytes expected = base::readFile(
                (corpusFolder() / "expected" / entry.path().lexically_relative(corpusFolder())) += ".assets");
            std::string listed;
            for (const std::string& line : windows("openiw3-tool", {"list", onDriveZ(entry)}).lines)
                listed += line + '\n';
            EXPECT_TRUE(listed == base::asText(expected.bytes())) << entry;
            ++zones;
        }
    }
    EXPECT_GT(zones, 10);
}

TEST_F(Wine, EachSystemRunsTheOthersReplayToItsHash) {
    base::writeFile(folder() / "mp_tiny.d3dbsp", TinyBsp{}.file().bytes());
    Words maps{"mp_tiny.d3dbsp"};
    if (const base::Path real = corpusFolder() / "maps/mp_surv_testmap"; std::filesystem::exists(real)) {
        std::filesystem::copy(real, folder() / "mp_real");
        maps.emplace_back("mp_real");
    }
    for (const std::string& map : maps) {
        const Words record{"--map", map, "--bots", "12", "--simulate", "60", "--save-replay", "match"};
        Words onLinux = record;
        onLinux.insert(onLinux.begin(), program("openiw3-server"));
        const Words outcome = run(folder(), onLinux).lines;
        ASSERT_EQ(outcome.size(), 1U);
        EXPECT_EQ(outcome[0].find("allies 0,"), std::string::npos) << "nothing happened";
        EXPECT_EQ(windows("openiw3-server", {"--replay", "match"}).lines, outcome);

        const Words onWindows = windows("openiw3-server", record).lines;
        EXPECT_EQ(run(folder(), {program("openiw3-server"), "--replay", "match"}).lines, onWindows);
    }
}

TEST_F(Wine, ASeededSimulationGivesTheSameHashOnBothSystems) {
    Words match{"--map", "mp_oiw_yard", "--mode", "dom", "--bots", "12", "--seed", "7", "--simulate", "60"};
    const Words onWindows = windows("openiw3-server", match).lines;
    ASSERT_EQ(onWindows.size(), 1U);
    match.insert(match.begin(), program("openiw3-server"));
    // With a cache of its own, so that it builds its own navigation mesh.
    EXPECT_EQ(run(ScratchFolder{}.path(), match).lines, onWindows);
}

}  // namespace
}  // namespace oiw::test
