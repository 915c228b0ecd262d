#include "ui/chart.h"

#include <utility>

#include "assets/stand_ins.h"
#include "ui/asset_names.h"

namespace oiw::ui {

ChartKeeper::ChartKeeper(const assets::Library& library, const sim::Set& set,
                         const assets::MapEntities& entities, std::string_view mapName,
                         render::MaterialSource materials)
    : library_{&library},
      set_{&set},
      materials_{std::move(materials)},
      chart_{input::MapSheet::of(entities)},
      usualPicture_{findPicture(std::string{names::minimapStem}.append(mapName))} {
    chart_.picture = usualPicture_;
    follow({});
}

std::optional<render::MaterialHandle> ChartKeeper::findPicture(std::string_view name) const {
    if (name.empty() || !chart_.sheet.cornered || assets::findDrawable(*library_, name) == nullptr) return {};
    return materials_(name);
}

void ChartKeeper::follow(const sim::Staging& staging) {
    constexpr float shortestReach = 64;
    const sim::Atmosphere& air = sim::Stage{*set_, staging}.atmosphere();
    // `compassmaxrange` is from rim to rim.
    chart_.reach = air.minimapRange > 0 ? glm::max(air.minimapRange / 2, shortestReach) : usualMinimapReach;
    if (std::exchange(scriptsPicture_, air.minimap) == air.minimap) return;
    const auto picture = findPicture(set_->nameOf(air.minimap));
    chart_.picture = picture ? picture : usualPicture_;
}

}  // namespace oiw::ui
