// As in CoD4, each plane of a brush is pushed out by the capsule's reach, and the capsule's centre is traced
// through the result. Edges therefore stay square: a player can stand on a ledge with one inch of overlap.
#include <limits>

#include "collision/placing.h"
#include "collision/sweep.h"

namespace oiw::collision {
namespace {

// The part of a move that lies behind every plane seen so far.
struct Passage {
    double enter = -std::numeric_limits<double>::infinity();
    double leave = 1;
    bool startsOutside = false;
    bool endsOutside = false;
    Vec3 normal{0};
    uint32_t surfaceFlags = 0;

    // Takes the distances in front of the plane at both ends. False if the move stays clear of it.
    bool cut(double from, double to, Vec3 planeNormal, uint32_t planeFlags) {
        if (from > 0) {
            if (!closesIn(from, to)) return false;
            startsOutside = true;
            const double time = (from - surfaceGap) / (from - to);
            if (time > enter) {
                enter = time;
                normal = planeNormal;
                surfaceFlags = planeFlags;
            }
        } else if (to > 0) {
            endsOutside = true;
            // The slack keeps a move that grazes an edge from being rounded into the brush.
            leave = std::min(leave, (from - gapSlack) / (from - to));
        }
        return true;
    }
};

bool cutByBox(Passage& passage, const Sweep& sweep, const Brush& brush) {
    for (int axis = 2; axis >= 0; --axis) {
        Vec3 normal{0};
        normal[axis] = 1;
        const double reach = sweep.radius + (axis == 2 ? sweep.halfAxis : 0);
        const double above = sweep.start[axis] - brush.bounds.maxs[axis] - reach;
        const double below = brush.bounds.mins[axis] - sweep.start[axis] - reach;
        if (!passage.cut(above, above + sweep.delta[axis], normal, brush.boxFlags[1][axis])) return false;
        normal[axis] = -1;
        if (!passage.cut(below, below - sweep.delta[axis], normal, brush.boxFlags[0][axis])) return false;
    }
    return true;
}

bool cutBySide(Passage& passage, const Sweep& sweep, const Side& side) {
    const Point normal{side.normal};
    const double from = glm::dot(sweep.start, normal) - side.distance - sweep.reach(normal);
    return passage.cut(from, from + glm::dot(sweep.delta, normal), side.normal, side.surfaceFlags);
}

void record(Sweep& sweep, const Passage& passage, const Brush& brush) {
    Trace& result = sweep.result;
    if (!passage.startsOutside) {
        result.startSolid = true;
        result.allSolid = result.allSolid || !passage.endsOutside;
        if (result.allSolid || !result.hit()) result.contents = brush.contents;
    } else if (passage.enter < passage.leave && passage.enter < sweep.contactTime) {
        sweep.contactTime = passage.enter;
        result.fraction = static_cast<float>(std::max(passage.enter, 0.0));
        result.normal = passage.normal;
        result.surfaceFlags = passage.surfaceFlags;
        result.contents = brush.contents;
    }
}

}  // namespace

void clipToBrush(Sweep& sweep, const Brush& brush, std::span<const Side> sides) {
    Passage passage;
    if (!cutByBox(passage, sweep, brush)) return;
    for (const Side& side : sides) {
        if (!cutBySide(passage, sweep, side)) return;
    }
    record(sweep, passage, brush);
}

void clipToBrush(Sweep& sweep, const Brush& brush, std::span<const Side> sides, const Transform& placement) {
    Passage passage;
    const auto cut = [&](const Side& side) { return cutBySide(passage, sweep, side); };
    if (cutByBox(passage, sweep, placeBrush(brush, placement)) &&
        forEachPlacedSide(brush, sides, placement, cut))
        record(sweep, passage, brush);
}

}  // namespace oiw::collision
