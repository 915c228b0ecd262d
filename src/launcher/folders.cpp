#include "launcher/folders.h"

#include "base/text.h"
#include "install/chosen_folders.h"
#include "install/game_search.h"
#include "launcher/system.h"

namespace oiw::launcher {
namespace {

constexpr std::string_view forgetWord = "forget ";

std::string readAnswer() {
    fmt::print(stderr, "Press Enter to play.\n"
                       "Or type or drop a game's folder, or 'forget cod4' (or waw, blackops, mw2).\n> ");
    return std::string{base::trim(readTypedLine())};
}

void takeAnswer(std::string_view answer) {
    // Linux's terminals put a dropped folder in single quotes.
    if (answer.size() > 2 && answer.starts_with('\'') && answer.ends_with('\''))
        answer = answer.substr(1, answer.size() - 2);
    if (answer.starts_with(forgetWord))
        install::forgetFolder(base::settingsFolder(),
                              install::gameWithId(base::trim(answer.substr(forgetWord.size()))));
    else
        install::chooseFolder(base::settingsFolder(), install::meantFolder(answer));
}

}  // namespace

bool showFolders() {
    bool lacksCod4 = false;
    install::GameSearch search;
    for (const install::Game& game : install::knownGames) {
        const install::Sighting sighting = search.find(game);
        std::string place = game == install::cod4 ? "not found (--folders chooses it)" : "not found";
        if (sighting.turnedOff) place = fmt::format("not looked for, since {} is none", game.variable);
        if (sighting.found) place = sighting.found->folder.string();
        fmt::print(stderr, "{:<18}{}\n", game.title, base::printable(place));
        if (game == install::cod4) lacksCod4 = !sighting.found && !sighting.turnedOff;
    }
    return lacksCod4;
}

void askForFolders() {
    for (std::string answer = readAnswer(); !answer.empty(); answer = readAnswer()) {
        try {
            takeAnswer(answer);
            showFolders();
        } catch (const base::Error& error) {
            fmt::print(stderr, "{}\n", error.what());
        }
    }
}

}  // namespace oiw::launcher
