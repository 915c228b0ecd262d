// The fog, vision, ambience and effects of a later game's map. Its scripts cannot run here, so they are read,
// and a script of CoD4's is written in their place.
#pragma once

#include <span>

#include "assets/bundle.h"
#include "formats/text/map_script.h"
#include "install/other_games.h"

namespace oiw::install {

class Atmosphere {
public:
    // The first of the zones that has a file gives it. The entities are the map's.
    Atmosphere(OtherName map, std::span<const assets::Bundle> zones, const assets::MapEntities& entities);

    // Moves what it plays and shows into the map's bundle.
    void borrow(std::span<assets::Bundle> lenders, assets::Bundle& map) const;
    // Once that is in the namespace: adds the script and the vision, and names the minimap as the HUD asks
    // for it.
    void addTo(assets::Bundle& map) const;

private:
    std::string writeScript(const assets::Bundle& map) const;

    OtherName name_;
    formats::MapScript script_;
    std::optional<assets::Fog> fog_;
    std::string vision_;  // its text
};

// The nearest that our fog comes, for an eye at that height. `exposure` is Black Ops'.
assets::Fog evenFog(const formats::LayeredFog& layered, float eyeHeight, float exposure);

}  // namespace oiw::install
