// What is marked on the minimap and on the airstrike's map: objectives, aircraft, team mates, and the enemies
// who fire or whom a UAV finds.
#pragma once

#include "ui/chart.h"
#include "ui/waypoints.h"

namespace oiw::ui {

// How the world is laid onto the canvas.
struct MapLens {
    Vec2 centre{0};
    Vec3 middle{0};  // what is shown there
    float yaw = 0;   // the way that is up
    float scale = 1;
    Vec2 reach{1};  // marks that lie farther out stay at the rim
    bool round = false;

    Vec2 place(Vec3 point) const;
};

class MapMarks {
public:
    void advance(const sim::Snapshot& shown, const sim::Level& level, sim::Slot slot, float seconds);
    void draw(Canvas& canvas, const Moment& moment, const Waypoints& waypoints, const MapLens& lens) const;

private:
    static constexpr float never = 1000;

    struct Ping {
        Vec3 at{0};
        sim::Team team = sim::Team::Allies;
        float age = never;
    };

    void drawSweep(Canvas& canvas, const Moment& moment, const MapLens& lens) const;

    std::array<Ping, sim::maxPlayers> shots_;
    std::array<Ping, sim::maxPlayers> swept_;
};

}  // namespace oiw::ui
