// The scripts that say what bodies play: each family's, and those of other games' soldiers.
#pragma once

#include <array>
#include <map>

#include "anim/player_script.h"
#include "assets/library.h"

namespace oiw::scene {

// A script, and what the names of its animations start with in the library.
struct Choreography {
    anim::PlayerScript script;
    std::string prefix;
};

class PlayerScripts {
public:
    explicit PlayerScripts(const assets::Library& library) : library_{library} {}

    // That of the namespace `prefix`, such as "t5:", once it is in the library with its animations. Until
    // then, and for an empty prefix, the family's. It stays in place.
    const Choreography& of(assets::Family family, const std::string& prefix);

private:
    const Choreography* ofNamespace(const std::string& prefix);

    const assets::Library& library_;
    std::array<std::optional<Choreography>, 2> families_;
    std::map<std::string, std::optional<Choreography>> others_;  // nothing for a faulty one
};

}  // namespace oiw::scene
