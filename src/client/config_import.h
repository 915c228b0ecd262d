// What a player's config_mp.cfg from CoD4 means here. Nothing in it is run: such a file also holds rules of
// the match, cheats and other games' variables, and only preferences and keys are taken.
#pragma once

#include "base/console.h"
#include "input/bindings.h"

namespace oiw::client {

struct ImportedConfig {
    std::map<std::string, std::string> preferences;  // valid, and by their names in lower case
    input::Bindings bindings;
    int keysTaken = 0;
    int keysLeft = 0;  // these two count what has no counterpart here
    int settingsLeft = 0;
    std::vector<std::string> faults;  // bad values, each with its line
};

// The file's keys are laid over `present`. Throws if it holds no preference and no key.
ImportedConfig readPlayerConfig(std::string_view file, std::string_view source,
                                const input::Bindings& present);

// The text that `bind KEY` is given by the words after the key.
std::string boundText(base::Arguments words);

}  // namespace oiw::client
