// Reads the soldiers of World at War, Black Ops and Modern Warfare 2, as their own scripts put them together.
// What comes back is in the game's namespace, and shares no memory with a zone. docs/other-characters.md has
// the rules.
#pragma once

#include <span>

#include "assets/bundle.h"
#include "install/other_games.h"

namespace oiw::install {

struct CastRole {
    std::string reference;  // its look is assets::lookName of this
    std::string recipe;     // as formats::readLook takes it
    std::string hands;      // for a script that names none
    size_t variety = 0;
};

// Where a soldier may be.
struct CastHome {
    std::vector<base::Path> zones;  // the one with his script and body, and then any that may have more
    bool isSearched = false;        // nothing says that he is here, so his absence is no fault
};

// `zones` are names between spaces: the one that holds the bodies, and any that hold more. That gives one
// home. With a "?" before the first, his level is not known: that one is tried first, and then each of the
// campaign's. Zones that the install lacks are left out, and none is opened.
std::vector<CastHome> findHomes(const OtherInstall& install, std::string_view zones);

// Their looks and models. Zones after the first are read only while something is lacking. What is damaged or
// missing is left out, and costs the install one warning.
assets::Bundle readRoles(const OtherGames& games, const Game& game, const CastHome& home,
                         std::span<const CastRole> roles);

// mp/playeranim.script, and the animations that it names. Damage is treated likewise.
assets::Bundle readPlayerMoves(const OtherGames& games, const Game& game);

// The uniforms (assets::uniformName) of the two factions whose bodies are among the zones. The first is the
// map's own, whose models are not repeated.
assets::Bundle readFactions(const Game& game, std::span<const assets::Bundle* const> zones);

}  // namespace oiw::install
