// All that the search for games knows of the computer, so that a test can make one up.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/files.h"

namespace oiw::install {

struct Machine {
    std::function<std::optional<std::string>(const char* name)> environment;
    std::function<std::optional<std::string>(const std::string& key, const std::string& value)> registry;
    base::Path settingsFolder;
    std::optional<base::Path> homeFolder;
    std::vector<base::Path> drives;        // laid out as on Windows; on Linux, Wine's
    std::vector<base::Path> mediaFolders;  // where Linux mounts SD cards, one or two levels down
};

Machine thisMachine();

// The library folders of each Steam on the machine, once each. What stood in the way goes to `notes`.
std::vector<base::Path> findSteamLibraries(const Machine& machine, std::vector<std::string>& notes);

// The folders in which people and installers usually put a game's own.
std::vector<base::Path> usualShelves(const Machine& machine);

}  // namespace oiw::install
