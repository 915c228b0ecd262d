#include "sim/riding.h"

#include <algorithm>

namespace oiw::sim {
namespace {

constexpr uint32_t riderMask = assets::contents::blocksPlayers;

Vec3 shiftOf(Vec3 point, const Transform& from, const Transform& to) {
    const Vec3 offset = point - from.origin;
    const Vec3 local = from.axes.toLocal(offset);
    return to.origin - from.origin + (to.axes.toWorld(local) - from.axes.toWorld(local));
}

// A script that sets an entity's origin puts it there at once, and nobody goes along.
bool isLeap(Vec3 shift, StageMs tookMs) {
    constexpr float fastest = 4;  // inches a millisecond
    return glm::length(shift) > fastest * static_cast<float>(std::max<StageMs>(std::abs(tookMs), 2 * tickMs));
}

// Along whatever is in the way, so that a wall sweeps a rider off and a slope lets them be pushed up it.
Vec3 shove(const collision::Space& rest, Vec3 origin, Vec3 shift, collision::Hull hull) {
    for (int bump = 0; bump < 3 && shift != Vec3{0}; ++bump) {
        const collision::Trace trace = rest.traceHull(origin, origin + shift, hull, riderMask);
        // Another mover has reached the hull too, and will have its own turn.
        if (trace.allSolid && trace.owner != noEntity)
            return rest.onlyFixed().traceHull(origin, origin + shift, hull, riderMask).end;
        origin = trace.end;
        if (!trace.hit() || trace.allSolid) break;
        shift *= 1 - trace.fraction;
        shift -= trace.normal * (glm::dot(shift, trace.normal) * 1.001F);
    }
    return origin;
}

bool isInside(const collision::Piece& piece, Vec3 origin, collision::Hull hull) {
    return piece.traceHull(origin, origin, hull, riderMask).startSolid;
}

// Where the piece pushes a hull that is at `origin`, and would be at `carried` had it gone along. Nothing if
// it finds no room.
std::optional<Vec3> pushedBy(const collision::Piece& piece, Vec3 carried, Vec3 origin, collision::Hull hull,
                             const collision::Space& rest) {
    // As the piece sees it, the hull comes to meet it.
    const collision::Trace meeting = piece.traceHull(carried, origin, hull, riderMask);
    if (meeting.startSolid ? !isInside(piece, origin, hull) : !meeting.hit()) return origin;
    // A hull stays upright, so a floor that tilts or a wall that turns may reach into it even where it is
    // carried.
    const std::array ways{meeting.startSolid ? normalizeOrZero(carried - origin) : meeting.normal,
                          Vec3{0, 0, 1}};
    for (const float extra : {0.0F, collision::surfaceGap, 1.0F, 4.0F}) {
        for (const Vec3 outward : std::span{ways}.first(meeting.startSolid ? 2 : 1)) {
            const float depth =
                std::max(glm::dot((meeting.startSolid ? carried : meeting.end) - origin, outward), 0.0F);
            const Vec3 pushed = shove(rest, origin, outward * (depth + extra), hull);
            if (!isInside(piece, pushed, hull)) return pushed;
        }
    }
    return std::nullopt;
}

}  // namespace

StageMs moverTimeOf(const UserCmd& command, const Staging& staging) {
    return std::clamp(command.viewTimeMs - staging.startMs,
                      std::max<StageMs>(staging.nowMs - longestMoverLagMs, 0), staging.nowMs);
}

Vec3 carriedTo(StageMs timeMs, const PlayerState& state, const Stage& stage) {
    if (state.riding == noEntity) return state.origin;
    const Vec3 shift = shiftOf(state.origin, stage.placementOf(state.riding, state.moverTimeMs),
                               stage.placementOf(state.riding, timeMs));
    const bool stays = !state.isHeld(restraint::tether) && isLeap(shift, timeMs - state.moverTimeMs);
    return stays ? state.origin : glm::clamp(state.origin + shift, -maxCoordinate, maxCoordinate);
}

Ride rideTo(StageMs timeMs, const PlayerState& state, const Level& level, const Staging& staging,
            Shifts& shifts) {
    // As far as a command looks: a lunge.
    constexpr float reach = 200;
    const Stage stage{level.set, staging};
    const Vec3 carried = carriedTo(timeMs, state, stage);
    shifts.gather(stage, timeMs,
                  Bounds{glm::min(carried, state.origin) - reach, glm::max(carried, state.origin) + reach});
    if (state.isHeld(restraint::tether)) return {carried};
    if (shifts.pieces().empty() || state.carriage == Carriage::Mounted) return {state.origin};

    const collision::Hull hull = hullOf(state.stance);
    const collision::Space space = shifts.over(level.collision);
    Ride ride{shove(space.without(state.riding), state.origin, carried - state.origin, hull)};
    const StageMs lastMs = state.moverTimeMs;
    const Bounds body{ride.origin - Vec3{hull.radius + 1, hull.radius + 1, 1},
                      ride.origin + Vec3{hull.radius + 1, hull.radius + 1, hull.height + 1}};
    for (const collision::Piece& piece : shifts.pieces()) {
        if (!piece.bounds.overlaps(body)) continue;
        const Transform before = stage.placementOf(piece.owner, lastMs);
        const Vec3 shift = shiftOf(state.origin, before, piece.placement);
        if (shift == Vec3{0} || isLeap(shift, timeMs - lastMs)) continue;
        // What turned solid around a player, or was put there, does not push them.
        if (isInside({*piece.shape, before, piece.owner}, state.origin, hull)) continue;
        const auto pushed =
            pushedBy(piece, state.origin + shift, ride.origin, hull, space.without(piece.owner));
        pushed ? void(ride.origin = *pushed) : void(ride.crusher = piece.owner);
    }
    for (const collision::Piece& piece : shifts.pieces()) {
        if (!piece.bounds.overlaps(body) || !isInside(piece, ride.origin, hull)) continue;
        // Nobody falls through a floor that has only just come up around their feet.
        const Vec3 lifted = ride.origin + Vec3{0, 0, 18};
        const collision::Trace down = space.traceHull(lifted, ride.origin, hull, riderMask);
        down.startSolid ? void(ride.around = piece.owner) : void(ride.origin = down.end);
    }
    ride.origin = glm::clamp(ride.origin, -maxCoordinate, maxCoordinate);
    return ride;
}

}  // namespace oiw::sim
