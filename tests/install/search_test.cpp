#include <fmt/core.h>

#include "install/chosen_folders.h"
#include "install/game_search.h"
#include "install/steam_libraries.h"
#include "support/corpus.h"
#include "support/scratch_folder.h"
#include "text_files.h"

namespace oiw::install {
namespace {

// A computer with nothing but what a test puts in its folder.
class Search : public testing::Test {
public:
    test::ScratchFolder folder;
    std::map<std::string, std::string> variables;  // and registry keys

    void putGame(const base::Path& where, uint32_t version = 5, const char* zones = "zone/english") const {
        // A 64-bit zone of Modern Warfare 2 starts like a 32-bit one.
        std::string header = version == 276 ? "IWff0100" : "IWffu100";
        header.append(reinterpret_cast<const char*>(&version), sizeof version);
        putText(folder / where / zones / "common_mp.ff", header);
    }

    Sighting find(const Game& game) const {
        const auto lookUp = [this](const std::string& name) {
            return variables.contains(name) ? std::optional{variables.at(name)} : std::nullopt;
        };
        return GameSearch{{.environment = lookUp,
                           .registry = [=](const std::string& key,
                                           const std::string& value) { return lookUp(key + ':' + value); },
                           .settingsFolder = folder / "settings",
                           .homeFolder = folder / "home",
                           .drives = {folder / "c"},
                           .mediaFolders = {folder / "media"}}}
            .find(game);
    }

    std::string placeOf(const Game& game = cod4) const {
        const auto found = find(game).found;
        return found ? found->source + ' ' + found->folder.lexically_relative(folder.path()).string()
                     : "nowhere";
    }
};

TEST_F(Search, GoesFromTheVariableToTheUsualFolders) {
    EXPECT_EQ(placeOf(), "nowhere");
    putGame("c/program files (x86)/Activision/Call of Duty 4 - Modern Warfare");
    EXPECT_EQ(placeOf(), "usual c/program files (x86)/Activision/Call of Duty 4 - Modern Warfare");
    putGame("disc");
    variables[R"(HKLM\SOFTWARE\WOW6432Node\Activision\Call of Duty 4:InstallPath)"] = folder / "disc";
    EXPECT_EQ(placeOf(), "registry disc");
    for (const std::string library :
         {"media/deck/card", "home/snap/steam/common/.local/share/Steam",
          "home/.var/app/com.valvesoftware.Steam/.local/share/Steam", "home/.local/share/Steam"}) {
        putGame(library + "/steamapps/common/Call of Duty 4");
        EXPECT_EQ(placeOf(), "steam " + library + "/steamapps/common/Call of Duty 4");
    }
    putGame("mine");
    chooseFolder(folder / "settings", folder / "mine");
    EXPECT_EQ(placeOf(), "chosen mine");
    putGame("Named");
    variables["COD4_PATH"] = '"' + (folder / "named").string() + '"';
    EXPECT_EQ(placeOf(), "environment Named");
    EXPECT_EQ(find(cod4).passedOver.size(), 7U);
}

TEST_F(Search, TellsGamesByTheirZonesAndSaysWhyItPassesAFolderOver) {
    putText(folder / "home/.steam/steam/steamapps/libraryfolders.vdf",
            fmt::format(R"("LibraryFolders" {{ "1" "{}" "2" {{ "path" "{}" }} }})", (folder / "old").string(),
                        (folder / "new").string()));
    putGame("old/SteamApps/common/Call of Duty 4", 387);
    putGame("new/steamapps/common/Call of Duty Black Ops", 473, "zone/Common");
    putGame("new/steamapps/common/cod6", 276);
    putText(folder / "new/steamapps/common/Call of Duty Modern Warfare 2/zone/english/common.ff", "");
    EXPECT_EQ(placeOf(), "nowhere");
    EXPECT_EQ(find(cod4).passedOver.at(0).reason, "it holds World at War");
    EXPECT_EQ(placeOf(gameWithId("waw")), "steam old/SteamApps/common/Call of Duty 4");
    EXPECT_EQ(placeOf(gameWithId("blackops")), "steam new/steamapps/common/Call of Duty Black Ops");
    EXPECT_EQ(placeOf(gameWithId("mw2")), "steam new/steamapps/common/cod6");
    EXPECT_TRUE(
        find(gameWithId("mw2")).passedOver.at(0).reason.starts_with("its multiplayer is not installed"));
}

TEST_F(Search, ReadsChoicesOfVersion1) {
    putGame("my games/CoD4");
    putText(folder / "settings/games.txt", "version 1\ncod4 " + (folder / "my games/CoD4").string() + "\n");
    EXPECT_EQ(placeOf(), "chosen my games/CoD4");
}

TEST(SteamLibraries, RealListsOfEachLayoutRead) {
    SKIP_WITHOUT_CORPUS();
    const auto librariesOf = [](const std::string& name) {
        return parseSteamLibraries(
            contentsOf(test::corpusFolder() / "configs/steam" / (name + "_libraryfolders.vdf")), name);
    };
    using Paths = std::vector<std::string>;
    EXPECT_EQ(librariesOf("new_windows"),
              (Paths{R"(C:\Games\Steam)", R"(D:\SteamLibrary)", R"(F:\SteamLibrary)"}));
    EXPECT_EQ(librariesOf("old_windows"), (Paths{R"(D:\StLibrary)", R"(B:\SteamLibrary)", R"(G:\Steam)"}));
    EXPECT_EQ(librariesOf("old_macos"), Paths{"/Users/user/Desktop/ExternalSteamLibraryFolder"});
    EXPECT_TRUE(librariesOf("old_no_libraries").empty() && librariesOf("transitional_empty").empty());
}

}  // namespace
}  // namespace oiw::install
