#include "launcher/folders.h"

#include "base/text.h"
#include "install/chosen_folders.h"
#include "install/game_search.h"

namespace oiw::launcher {
namespace {

constexpr std::string_view forgetWord = "forget ";

std::string readAnswer(std::FILE* answers) {
    fmt::print(stderr,
               "Type or drop a game's folder, or 'forget cod4' (or waw, blackops, mw2). Enter plays.\n> ");
    std::string line;
    for (int letter = std::fgetc(answers); letter != EOF && letter != '\n'; letter = std::fgetc(answers))
        line += static_cast<char>(letter);
    return std::string{base::trim(line)};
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

void showFolders() {
    install::GameSearch search;
    for (const install::Game& game : install::knownGames) {
        const install::Sighting sighting = search.find(game);
        std::string place = game == install::cod4 ? "not found (--folders chooses it)" : "not found";
        if (sighting.turnedOff) place = fmt::format("not looked for, since {} is none", game.variable);
        if (sighting.found) place = sighting.found->folder.string();
        fmt::print(stderr, "{:<18}{}\n", game.title, base::printable(place));
    }
}

void askForFolders(std::FILE* answers) {
    for (std::string answer = readAnswer(answers); !answer.empty(); answer = readAnswer(answers)) {
        try {
            takeAnswer(answer);
            showFolders();
        } catch (const base::Error& error) {
            fmt::print(stderr, "{}\n", error.what());
        }
    }
}

}  // namespace oiw::launcher
