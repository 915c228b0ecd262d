// Which soldiers a team is made of, and which of them goes with a gun.
#pragma once

#include "assets/library.h"
#include "assets/weapon.h"
#include "scene/asset_names.h"
#include "scene/figure.h"
#include "sim/characters.h"
#include "sim/set.h"

namespace oiw::scene {

// The models of one soldier, by their names in the library.
struct Costume {
    std::string body;
    std::vector<std::string> worn;  // a head, a hat
    std::string hands;
    bool isOurs = false;  // the base pack's, even where the game has a body of that name

    assets::Family familyIn(const assets::Library& library) const;
    // The namespace that the body lies in, such as "t5:". Empty for CoD4's.
    std::string prefix() const { return body.substr(0, body.find(':') + 1); }
    // They point into the costume.
    std::vector<Figure::Part> parts() const;
};

Costume costumeOf(const names::Outfit& outfit);

// Nothing until its body and head are at hand. Among an install's soldiers, the base pack's likeness of one
// of them does not serve.
std::optional<Costume> costumeOf(const assets::Library& library, const sim::Character& character);

// What the team wears with that type of gun, on a map that brings its own factions.
std::optional<Costume> uniformOf(const assets::Library& library, sim::Team team, size_t bodyType);

// The set that the map's zone holds most of. Failing that, the one that its script or the table of maps
// names, or else the desert's.
const names::Wardrobe& wardrobeOf(const assets::Library& library, const sim::Set& set, std::string_view map,
                                  sim::Team team);

// An index into a wardrobe. Nothing for a weapon that is no primary, such as a pistol.
std::optional<size_t> bodyTypeOf(const assets::Library& library, const assets::Weapon& weapon);

// The outfit of that type, unless the game has only the wardrobe's first.
const names::Outfit& outfitOf(const assets::Library& library, const names::Wardrobe& wardrobe, size_t type);

}  // namespace oiw::scene
