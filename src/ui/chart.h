// A map's place in the world and its picture, for the minimap and the airstrike's map.
#pragma once

#include "input/map_sheet.h"
#include "render/renderer.h"
#include "sim/set.h"

namespace oiw::ui {

inline constexpr float usualMinimapReach = 1250;

struct Chart {
    input::MapSheet sheet;
    std::optional<render::MaterialHandle> picture;
    float reach = usualMinimapReach;  // inches from the player to the minimap's rim
};

// The picture and the reach are what the map's script says, or else `compass_map_MAP` and the usual.
class ChartKeeper {
public:
    // The library and the set must outlive it.
    ChartKeeper(const assets::Library& library, const sim::Set& set, const assets::MapEntities& entities,
                std::string_view mapName, render::MaterialSource materials);

    void follow(const sim::Staging& staging);
    const Chart& chart() const { return chart_; }

private:
    std::optional<render::MaterialHandle> findPicture(std::string_view name) const;

    const assets::Library* library_;
    const sim::Set* set_;
    render::MaterialSource materials_;
    Chart chart_;
    std::optional<render::MaterialHandle> usualPicture_;
    sim::NameId scriptsPicture_ = sim::noName;
};

}  // namespace oiw::ui
