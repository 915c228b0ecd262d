#include "launcher/launch.h"

#include <algorithm>

#include "base/log.h"
#include "base/text.h"
#include "install/disk.h"
#include "launcher/folders.h"
#include "launcher/source.h"
#include "launcher/versions.h"

namespace oiw::launcher {
namespace {

constexpr std::string_view launcherHelp = R"(Keeps OpenIW3 up to date, and starts it.
Usage: openiw3-launcher [OPTIONS] [GAME ARGUMENTS]

Options:
  -h,--help                   Print this help message and exit
  --version                   Display program version information and exit
  --folders                   Asks for your games' folders first
  --offline                   Does not look for an update
  --previous                  Starts the version before the newest
  --build                     Builds the game from source instead
  --source FOLDER|URL         The checkout or git address for --build

The first argument that is none of these, and all after it, go to the game.
)";

struct Options {
    bool showsHelp = false;
    bool showsVersion = false;
    bool asksForFolders = false;
    bool isOffline = false;
    bool wantsPrevious = false;
    bool builds = false;
    std::string source;
    CommandWords forGame;
};

class WrongUsage : public base::Error {
public:
    using Error::Error;
};

Options readOptions(const CommandWords& arguments) {
    Options options;
    const std::pair<std::string_view, bool*> flags[] = {
        {"-h", &options.showsHelp},           {"--help", &options.showsHelp},
        {"--version", &options.showsVersion}, {"--folders", &options.asksForFolders},
        {"--offline", &options.isOffline},    {"--previous", &options.wantsPrevious},
        {"--build", &options.builds}};
    auto word = arguments.begin();
    for (; word != arguments.end(); ++word) {
        const auto* flag = std::ranges::find_if(flags, [&](const auto& each) { return each.first == *word; });
        if (flag != std::end(flags)) {
            *flag->second = true;
        } else if (*word == "--source") {
            ++word;
            if (word == arguments.end() || word->empty())
                throw WrongUsage{"--source takes a folder or a git address"};
            options.source = *word;
        } else {
            break;
        }
    }
    if (!options.source.empty() && !options.builds) throw WrongUsage{"--source needs --build"};
    if (options.wantsPrevious && options.builds) throw WrongUsage{"--previous excludes --build"};
    options.forGame.assign(word, arguments.end());
    return options;
}

base::Path dataFolder() {
    if (const auto home = base::environment("OPENIW3_HOME")) return *home;
    if (const auto data = base::environment(base::isWindows ? "LOCALAPPDATA" : "XDG_DATA_HOME"))
        return base::Path{*data} / "openiw3";
    return base::homeFolder().value_or(".") / ".local/share/openiw3";
}

[[noreturn]] void startGame(const base::Path& program, CommandWords arguments) {
    arguments.insert(arguments.begin(), program.string());
    become(arguments);
}

std::string sourceToBuild(const Setup& setup, const Options& options) {
    if (!options.source.empty()) return options.source;
    // In a checkout, the launcher is build/bin/openiw3-launcher.
    const base::Path around = setup.home.parent_path();
    if (install::isFile(around / "run") && install::isFolder(around / "src/launcher")) return around.string();
    if (setup.source.empty()) throw WrongUsage{"--build needs --source, since this launcher knows of none"};
    return setup.source;
}

// The newest first. The game beside the launcher stands in for a download of its version.
std::vector<InstalledGame> gamesAtHand(const Setup& setup, const base::Path& store) {
    std::vector<InstalledGame> games;
    if (!setup.channel.feed.empty()) games = listVersions(store);
    if (install::isFile(gameProgramIn(setup.home))) {
        std::erase_if(games, [&](const InstalledGame& game) { return game.version == setup.version; });
        games.push_back({setup.version, gameProgramIn(setup.home)});
    }
    std::ranges::sort(games, std::ranges::greater{}, &InstalledGame::version);
    return games;
}

[[noreturn]] void updateAndPlay(const Setup& setup, const Options& options) {
    const base::Path store = dataFolder() / "versions";
    std::vector<InstalledGame> games = gamesAtHand(setup, store);
    if (!setup.channel.feed.empty() && !options.isOffline && !options.wantsPrevious) {
        try {
            update(setup.channel, store, games.empty() ? std::nullopt : std::optional{games[0].version});
        } catch (const std::exception& error) {
            base::logWarning("no update: {}", error.what());
        }
        games = gamesAtHand(setup, store);
    }
    for (size_t index = options.wantsPrevious ? 1 : 0; index < games.size(); ++index) {
        try {
            startGame(games[index].program, options.forGame);
        } catch (const base::Error& error) {
            base::logWarning("{}", error.what());
        }
    }
    if (options.wantsPrevious) base::fail("there is no earlier version to start");
    base::fail("there is no game to start, in {} or in {}", (setup.home / "bin").string(), store.string());
}

}  // namespace

int launch(const Setup& setup, const CommandWords& arguments) {
    try {
        const Options options = readOptions(arguments);
        if (options.showsHelp || options.showsVersion) {
            const std::string version = fmt::format("openiw3-launcher {}\n", versionText(setup.version));
            fmt::print("{}", options.showsHelp ? launcherHelp : version);
            return 0;
        }
        const std::string source = options.builds ? sourceToBuild(setup, options) : "";
        const bool lacksCod4 = showFolders();
        // Whoever has double-clicked the launcher has no way to give --folders. Once the game has run, its
        // Options have the same choice.
        const bool isNewcomer = base::ownsConsole() && install::listFolder(base::settingsFolder()).empty();
        if (options.asksForFolders || (lacksCod4 && isNewcomer)) askForFolders();
        if (options.builds)
            startGame(prepareGame(checkoutOf(source, dataFolder() / "sources"), setup.home), options.forGame);
        updateAndPlay(setup, options);
    } catch (const WrongUsage& error) {
        base::complain(fmt::format("openiw3-launcher: {} (see --help)", error.what()));
        return 2;
    } catch (const std::exception& error) {
        base::complain("openiw3-launcher: " + base::printable(error.what()));
        return 1;
    }
}

}  // namespace oiw::launcher
