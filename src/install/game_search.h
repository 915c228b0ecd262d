// Finding the player's games. docs/installs.md gives the order of the search. It only reads.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "install/games.h"
#include "install/machine.h"

namespace oiw::install {

struct Candidate {
    base::Path folder;
    std::string source;      // "environment", "chosen", "steam", "registry" or "usual"
    std::string reason;      // why it was passed over
    bool isDamaged = false;  // its common_mp.ff is no fastfile
};

struct Sighting {
    const Game* game = nullptr;
    std::optional<Candidate> found;
    std::vector<Candidate> passedOver;
    bool turnedOff = false;  // its variable is "none"
};

class GameSearch {
public:
    explicit GameSearch(Machine machine = thisMachine());

    Sighting find(const Game& game);

    // What has stood in the way so far, such as a damaged list of Steam libraries.
    const std::vector<std::string>& notes() const { return notes_; }

private:
    struct Places;
    const Places& places();
    std::vector<Candidate> candidatesFor(const Game& game);

    Machine machine_;
    std::vector<std::string> notes_;
    std::shared_ptr<const Places> places_;
};

// The folder of Call of Duty 4 on this machine. Logs why a folder that the player named, or the only
// ones that there are, cannot be used. Without a sound copy it gives a damaged one, whose maps may still
// load.
std::optional<base::Path> findInstall();

}  // namespace oiw::install
