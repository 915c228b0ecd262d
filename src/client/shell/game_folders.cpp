#include "client/shell/game_folders.h"

#include "base/text.h"
#include "install/chosen_folders.h"
#include "install/game_search.h"

namespace oiw::client {
namespace {

constexpr std::string_view folderPrefix = "ui_folder_";

std::string noteOn(const install::Sighting& sighting) {
    if (sighting.turnedOff) return fmt::format("Turned off by {}=none.", sighting.game->variable);
    if (sighting.found) {
        const std::string& source = sighting.found->source;
        return source == "chosen" ? "You chose this folder."
               : source == "environment"
                   ? fmt::format("Named by {}, which comes before your choice.", sighting.game->variable)
                   : "Found automatically.";
    }
    if (sighting.passedOver.empty()) return "Not found.";
    return fmt::format("Not usable: {} ({})", sighting.passedOver[0].reason,
                       sighting.passedOver[0].folder.string());
}

}  // namespace

std::optional<std::string> GameFolders::variable(const std::string& name) const {
    if (!name.starts_with("ui_folder")) return std::nullopt;
    if (variables_.empty()) {
        install::GameSearch search;
        for (const install::Game& game : install::knownGames) {
            const install::Sighting sighting = search.find(game);
            variables_[fmt::format("{}{}", folderPrefix, game.id)] =
                sighting.found ? sighting.found->folder.string() : "";
            variables_[fmt::format("ui_foldernote_{}", game.id)] = noteOn(sighting);
        }
    }
    const auto found = variables_.find(name);
    return found != variables_.end() ? std::optional{found->second} : std::nullopt;
}

bool GameFolders::choose(const std::string& name, const std::string& folder) {
    if (!name.starts_with(folderPrefix) || variable(name) == folder) return false;
    const std::string ownVariable = fmt::format("{}{}", folderPrefix, install::cod4.id);
    const auto before = variable(ownVariable);
    if (base::trim(folder).empty()) {
        install::forgetFolder(base::settingsFolder(), install::gameWithId(name.substr(folderPrefix.size())));
    } else {
        install::chooseFolder(base::settingsFolder(), install::meantFolder(folder));
    }
    variables_.clear();
    return variable(ownVariable) != before;
}

}  // namespace oiw::client
