// The games whose installs we know, and how to tell which one a folder holds.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "base/error.h"
#include "base/files.h"

namespace oiw::install {

struct Game {
    std::string_view id;  // in files and on the command line
    std::string_view title;
    const char* variable;  // names its folder, or is "none"
    uint32_t zoneVersion;
    std::string_view steamFolder;   // in a library's steamapps/common
    std::string_view discFolder;    // in Program Files/Activision; empty where only Steam installs it
    std::string_view registryName;  // its key in HKLM\SOFTWARE\Activision

    bool operator==(const Game& other) const { return id == other.id; }
};

inline constexpr std::array<Game, 4> knownGames{{
    {"cod4", "Call of Duty 4", "COD4_PATH", 5, "Call of Duty 4", "Call of Duty 4 - Modern Warfare",
     "Call of Duty 4"},
    {"waw", "World at War", "WAW_PATH", 387, "Call of Duty World at War", "Call of Duty - World at War",
     "Call of Duty WAW"},
    {"blackops", "Black Ops", "BLACKOPS_PATH", 473, "Call of Duty Black Ops", "", ""},
    {"mw2", "Modern Warfare 2", "MW2_PATH", 276, "Call of Duty Modern Warfare 2", "", ""},
}};
inline constexpr const Game& cod4 = knownGames[0];

// Throws for an id that no game has.
const Game& gameWithId(std::string_view id);

class DamagedGame : public base::Error {
public:
    using Error::Error;
};

// Goes by the version in the folder's common_mp.ff, since stores and patches rename all else. Throws an
// Error that gives the reason, without the folder's name, where that tells no game: a DamagedGame if the file
// is at fault.
const Game& identifyGame(const base::Path& folder);

// The install that a person means by `typed`, which may have quotes around it, start with "~/", be in the
// wrong letter case, or lead to the game's program or its main folder.
base::Path meantFolder(std::string_view typed);

}  // namespace oiw::install
