#include "sim/scripts/movers.h"

#include <algorithm>
#include <utility>

#include "sim/riding.h"
#include "sim/scripts/entities.h"

namespace oiw::sim {
namespace {

bool isCarriedAlong(const Backstage& backstage, EntityId id) {
    for (int depth = 0; id != noEntity && id < backstage.entities.size() && depth <= deepestLink; ++depth) {
        if (backstage.entities[id].look.moves()) return true;
        id = backstage.entities[id].look.parent;
    }
    return false;
}

void holdBack(Backstage& backstage, EntityId id, collision::Owners& held) {
    for (int depth = 0; id != noEntity && !held[id] && depth <= deepestLink; ++depth) {
        held.set(id);
        Fixture& look = backstage.entities[id].look;
        for (Course* course : {&look.origin, &look.angles}) course->startMs += course->moves() ? tickMs : 0;
        id = look.parent;
    }
    backstage.entitiesChanged = true;
}

void carryThings(World& world, const collision::Piece& piece, const Transform& next) {
    constexpr float depth = 4;
    const Bounds near{piece.bounds.mins - depth, piece.bounds.maxs + depth};
    for (LiveThing& thing : world.things) {
        if (!thing.present || !thing.resting || !near.overlaps({thing.origin, thing.origin})) continue;
        const Vec3 above = thing.origin + thing.normal;
        if (!piece
                 .traceHull(above, thing.origin - thing.normal * depth, {0, 0},
                            assets::contents::blocksMissiles)
                 .hit())
            continue;
        const Transform shift = next * piece.placement.inverse();
        thing.origin = glm::clamp(shift.apply(thing.origin), -maxCoordinate, maxCoordinate);
        if (next.axes.forward == piece.placement.axes.forward && next.axes.up == piece.placement.axes.up)
            continue;
        thing.normal = glm::clamp(normalizeOrZero(shift.axes.toWorld(thing.normal)), -1.0F, 1.0F);
        thing.angles = anglesOf((shift * Transform{toAxes(thing.angles)}).axes);
    }
}

// Returns whether it has just ended.
bool finish(Course& course, StageMs nowMs, bool isAngles) {
    if (!course.moves() || nowMs < course.startMs + course.lengthMs) return false;
    const Vec3 end = course.at(nowMs);
    const Angles turned = anglesOf(end);
    course = {isAngles ? Vec3{turned.pitch, turned.yaw, turned.roll} : end};
    return true;
}

// Whether a command that is on its way may need to know what the entity was.
bool leavesPast(const Entity& entity) {
    const auto bears = [](const Fixture& fixture) { return fixture.solid && fixture.brushModel != 0; };
    const Fixture& was = entity.shown;
    const Fixture& is = entity.look;
    return (entity.isParent || bears(was) || bears(is)) &&
           (bears(was) != bears(is) || was.parent != is.parent || was.origin != is.origin ||
            was.angles != is.angles);
}

void listFixtures(World& world, StageMs fromMs) {
    Staging& staging = world.staging;
    std::vector<Entity>& entities = world.backstage->entities;
    const std::vector<Fixture>& set = world.level->set.fixtures;
    collision::Owners stirred;
    for (size_t id = firstEntity; id < entities.size(); ++id) {
        Entity& entity = entities[id];
        if (staging.nowMs > 0 && leavesPast(entity) && staging.past.size() < maxPastFixtures)
            staging.past.push_back({entity.shown, fromMs});
        entity.shown = entity.look;
        stirred[id] = entity.look.moves() || id >= set.size() || entity.look != set[id];
    }
    collision::Owners hasPast;
    for (const PastFixture& past : staging.past) hasPast.set(past.fixture.id);
    stirred |= hasPast;

    staging.fixtures.clear();
    for (size_t id = firstEntity; id < std::max(entities.size(), set.size()); ++id) {
        const bool wasSet = id < set.size() && set[id].matters();
        if (id >= entities.size()) {
            if (wasSet) staging.fixtures.push_back({.id = static_cast<EntityId>(id)});
            continue;
        }
        const Entity& entity = entities[id];
        if (!wasSet && !entity.look.matters() && !entity.isParent && !hasPast[id]) continue;
        size_t link = id;
        for (int depth = 0; link != noEntity && !stirred[link] && depth < deepestLink; ++depth)
            link = entities[link].look.parent;
        if (link != noEntity) staging.fixtures.push_back(entity.look);
    }
}

// Nobody looks at a bot's screen.
void listHud(World& world) {
    world.staging.hud.clear();
    for (const HudSlot& slot : world.backstage->hud) {
        const Audience audience = slot.element.audience;
        if (slot.exists() && (audience >= maxPlayers || !world.players[audience].bot))
            world.staging.hud.push_back(slot.element);
    }
}

}  // namespace

void steerMovers(ScriptHost& host, StageMs nextMs) {
    World& world = host.world;
    const auto pieces = world.shifts.pieces();
    const auto moves = [&](const collision::Piece& piece) {
        return isCarriedAlong(host.backstage, piece.owner);
    };
    if (std::ranges::none_of(pieces, moves)) return;

    // A player is where their last command left them, which may be behind a fast mover.
    constexpr float margin = 256;
    Bounds danger;
    for (const collision::Piece& piece : pieces) {
        if (moves(piece)) danger.add(Bounds{piece.bounds.mins - margin, piece.bounds.maxs + margin});
    }
    collision::Owners held;
    for (const Player& player : world.players) {
        if (!player.state.alive || !danger.overlaps({player.state.origin, player.state.origin})) continue;
        const Ride ride = rideTo(nextMs, player.state, host.level, world.staging, world.nearShifts);
        if (ride.crusher != noEntity) holdBack(host.backstage, ride.crusher, held);
    }
    for (const collision::Piece& piece : pieces) {
        if (moves(piece))
            carryThings(world, piece,
                        placementOf(host.backstage, host.backstage.entities[piece.owner], nextMs));
    }
}

void followWearers(ScriptHost& host) {
    for (Entity& entity : host.backstage.entities) {
        if (entity.wearer == nobody) continue;
        settle(entity, placementOf(host, entity.wearer) * entity.worn);
        host.backstage.entitiesChanged = true;
    }
}

void finishMoves(ScriptHost& host) {
    // A script that is told may spawn entities, which moves the others.
    std::vector<Entity>& entities = host.backstage.entities;
    for (size_t id = firstEntity; id < entities.size(); ++id) {
        if (!entities[id].look.moves()) continue;
        const bool moved = finish(entities[id].look.origin, host.nowMs(), false);
        const bool turned = finish(entities[id].look.angles, host.nowMs(), true);
        host.backstage.entitiesChanged = host.backstage.entitiesChanged || moved || turned;
        if (moved) host.tell(entities[id].object, "movedone");
        if (turned) host.tell(entities[id].object, "rotatedone");
    }
}

void publish(World& world, StageMs fromMs) {
    Backstage& backstage = *world.backstage;
    Staging& staging = world.staging;
    const size_t forgotten = std::erase_if(staging.past, [&](const PastFixture& past) {
        return past.untilMs < staging.nowMs - longestMoverLagMs;
    });
    const bool changed = std::exchange(backstage.entitiesChanged, false) || forgotten > 0;
    if (changed) listFixtures(world, fromMs);
    if (std::exchange(backstage.hudChanged, false)) listHud(world);
    if (changed || std::ranges::any_of(staging.fixtures, &Fixture::moves))
        world.shifts.gather(world.stage(), staging.nowMs);
}

}  // namespace oiw::sim
