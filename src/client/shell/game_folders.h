// The Game Folders page: where each game was found, and choosing another place.
#pragma once

#include <map>
#include <optional>
#include <string>

namespace oiw::client {

class GameFolders {
public:
    // `ui_folder_GAME` and `ui_foldernote_GAME`. The games are looked for when one is first read.
    std::optional<std::string> variable(const std::string& name) const;

    // Sets `ui_folder_GAME`; empty text forgets the choice. True where Call of Duty 4's has changed. Throws
    // for a folder that holds no game.
    bool choose(const std::string& name, const std::string& folder);

private:
    mutable std::map<std::string, std::string> variables_;
};

}  // namespace oiw::client
