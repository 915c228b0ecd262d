// The map from above, turned so that the player looks up it, with their team and the enemies who give
// themselves away.
#pragma once

#include "assets/entities.h"
#include "ui/look.h"

namespace oiw::ui {

// Where a map's picture lies in the world. Its top is north.
struct MapSheet {
    float northYaw = 0;
    Vec2 northWest{0};  // inches to the north and to the west
    Vec2 size{0};       // zero without two corners

    static MapSheet of(const assets::MapEntities& map);

    // Inches to the right of the picture's top left corner, and below it.
    Vec2 place(Vec3 point) const;
};

class Minimap {
public:
    Minimap(const assets::MapEntities& map, std::optional<render::MaterialHandle> picture)
        : sheet_{MapSheet::of(map)}, picture_{picture} {}

    void advance(const sim::Snapshot& shown, const sim::Level& level, float seconds);
    void draw(Canvas& canvas, const Moment& moment) const;

private:
    static constexpr float pingSeconds = 2;

    struct Ping {
        Vec3 at{0};
        sim::Team team = sim::Team::Allies;
        float age = pingSeconds;
    };

    void drawSheet(Canvas& canvas, Vec3 middle, float yaw) const;

    MapSheet sheet_;
    std::optional<render::MaterialHandle> picture_;
    std::array<Ping, sim::maxPlayers> pings_;
};

}  // namespace oiw::ui
