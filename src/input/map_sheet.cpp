#include "input/map_sheet.h"

namespace oiw::input {
namespace {

Vec2 northAndWest(Vec3 point, float northYaw) {
    return toAxes({.yaw = northYaw}).toLocal(point);
}

}  // namespace

MapSheet MapSheet::of(const assets::MapEntities& map) {
    MapSheet sheet;
    if (!map.entities.empty()) sheet.northYaw = map.entities.front().number("northyaw").value_or(0);
    Bounds corners;
    Bounds land;
    int cornerCount = 0;
    bool hasSpawns = false;
    for (const assets::Entity& entity : map.entities) {
        constexpr Vec3 beyond{600, 600, 0};
        const Vec3 at{northAndWest(entity.origin(), sheet.northYaw), 0};
        const std::string_view kind = entity.text("classname");
        if (entity.text("targetname") == "minimap_corner") {
            corners.add(at);
            ++cornerCount;
        } else if (kind.find("_spawn") != std::string_view::npos || kind.starts_with("info_player_")) {
            land.add(at - beyond);
            land.add(at + beyond);
            hasSpawns = true;
        }
    }
    sheet.cornered = cornerCount == 2 && corners.size().x >= 1 && corners.size().y >= 1;
    if (!sheet.cornered && !hasSpawns) return sheet;
    const Bounds& area = sheet.cornered ? corners : land;
    sheet.northWest = area.maxs;
    sheet.size = glm::max(Vec2{area.size().y, area.size().x}, 1.0F);
    return sheet;
}

Vec2 MapSheet::place(Vec3 point) const {
    const Vec2 inward = northWest - northAndWest(point, northYaw);
    return {inward.y, inward.x};
}

Vec2 MapSheet::pointAt(Vec2 placed) const {
    return toAxes({.yaw = northYaw}).toWorld({northWest - Vec2{placed.y, placed.x}, 0});
}

}  // namespace oiw::input
