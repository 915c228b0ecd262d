// What `nav_show` draws into the world: the navigation mesh, and what the bots make of it.
#pragma once

#include <vector>

#include "render/frame.h"

namespace oiw::base {
class Jobs;
}

namespace oiw::bots {
class Bots;
}

namespace oiw::sim {
struct Level;
struct Snapshot;
}  // namespace oiw::sim

namespace oiw::client {

class NavOverlay {
public:
    // Reads or builds the level's mesh. `bots` may be null; what they have learned is shown if not.
    NavOverlay(const sim::Level& level, const bots::Bots* bots, base::Jobs& jobs);

    // The floor and its passages.
    void drawMesh(render::View& view) const;
    // The holding spots, and each bot's route.
    void drawPlans(const bots::Bots* bots, const sim::Snapshot& shown, render::View& view) const;

private:
    struct Floor {
        std::vector<Vec3> corners;
        Vec3 centre;
        Vec4 colour;
    };

    struct Stroke {
        Vec3 from;
        Vec3 to;
        Vec4 colour;
    };

    std::vector<Floor> floors_;
    std::vector<Stroke> passages_;
    std::vector<Stroke> posts_;
};

}  // namespace oiw::client
