#include <nlohmann/json.hpp>

#include "base/text.h"
#include "command.h"
#include "install/chosen_folders.h"
#include "install/game_folder.h"
#include "install/game_search.h"

namespace oiw::tool {
namespace {

using install::Candidate;
using install::Sighting;

// Black Ops keeps its zones in a folder for all languages.
std::optional<std::string> languageIn(const Candidate& found) {
    std::string language = install::openGameFolder(found.folder, assets::Family::Game).language;
    if (language == "common") return std::nullopt;
    return language;
}

std::string_view sourceInWords(const Candidate& candidate, const install::Game& game) {
    if (candidate.source == "environment") return game.variable;
    if (candidate.source == "chosen") return "your choice";
    if (candidate.source == "steam") return "Steam";
    return candidate.source == "registry" ? "the registry" : "a usual folder";
}

std::string gamesAsText(const std::vector<Sighting>& sightings, const std::vector<std::string>& notes) {
    std::string text;
    const auto addLine = [&](const std::string& line) { text += base::printable(line) + '\n'; };
    for (const auto& [game, found, passedOver, turnedOff] : sightings) {
        if (found) {
            const auto language = languageIn(*found);
            addLine(fmt::format("{}: {} ({}{})", game->title, found->folder.string(),
                                sourceInWords(*found, *game), language ? ", " + *language : ""));
        } else if (turnedOff) {
            addLine(fmt::format("{}: not looked for, since {} is none", game->title, game->variable));
        } else {
            addLine(fmt::format("{}: not found", game->title));
        }
        for (const Candidate& other : passedOver)
            addLine(fmt::format("  passed over {} ({}): {}", other.folder.string(),
                                sourceInWords(other, *game), other.reason));
    }
    for (const std::string& note : notes) addLine("Note: " + note);
    if (!sightings.front().found && !sightings.front().turnedOff)
        addLine("If you have a game elsewhere, run: openiw3-tool games --choose FOLDER");
    return text;
}

std::string gamesAsJson(const std::vector<Sighting>& sightings, const std::vector<std::string>& notes) {
    using Json = nlohmann::ordered_json;
    Json games = Json::array();
    for (const auto& [game, found, passedOver, turnedOff] : sightings) {
        Json others = Json::array();
        for (const Candidate& other : passedOver)
            others.push_back(
                {{"path", other.folder.string()}, {"source", other.source}, {"reason", other.reason}});
        const auto language = found ? languageIn(*found) : std::nullopt;
        games.push_back({{"id", game->id},
                         {"title", game->title},
                         {"found", found.has_value()},
                         {"path", found ? Json(found->folder.string()) : Json()},
                         {"source", found ? Json(found->source) : Json()},
                         {"language", language ? Json(*language) : Json()},
                         {"passed_over", others}});
    }
    return Json{{"games", games}, {"notes", notes}}.dump(2, ' ', false, Json::error_handler_t::replace) +
           '\n';
}

int runGames(const Arguments& arguments) {
    if (arguments.contains("--forget"))
        install::forgetFolder(base::settingsFolder(), install::gameWithId(arguments.at("--forget")));
    if (arguments.contains("--choose"))
        install::chooseFolder(base::settingsFolder(), install::meantFolder(arguments.at("--choose")));

    install::GameSearch search;
    std::vector<Sighting> sightings;
    sightings.reserve(install::knownGames.size());
    for (const install::Game& game : install::knownGames) sightings.push_back(search.find(game));
    print((arguments.contains("--json") ? gamesAsJson : gamesAsText)(sightings, search.notes()));
    return exitDone;
}

}  // namespace

Command gamesCommand() {
    return {
        "games",
        "Say which games are installed, and why other folders were passed over",
        {{"--choose", "Remember this folder for the game that it holds", Parameter::Kind::Optional},
         {"--forget", "Forget the folder chosen for cod4, waw, blackops or mw2", Parameter::Kind::Optional},
         {"--json", "Print JSON", Parameter::Kind::Flag}},
        runGames};
}

}  // namespace oiw::tool
