// Moving, turning and linking entities.
#include <algorithm>

#include "base/error.h"
#include "sim/orders.h"
#include "sim/scripts/entities.h"
#include "sim/scripts/tags.h"

namespace oiw::sim {
namespace {

Vec3 bounded(Vec3 value) {
    return glm::clamp(value, -Course::farthest, Course::farthest);
}

Course& originOf(const Request& request) {
    return request.changed().look.origin;
}

Course& turnOf(const Request& request) {
    return request.changed().look.angles;
}

// The arguments after the first are the whole time, and the times to speed up and to slow down.
Course timed(const Request& request, const Course& last) {
    const StageMs nowMs = request.host.nowMs();
    if (request.real(1) <= 0) base::fail("the time must be positive");
    const int lengthMs = std::max(request.milliseconds(1), 1);
    const int inMs = request.has(2) ? request.milliseconds(2) : 0;
    const int outMs = request.has(3) ? request.milliseconds(3) : 0;
    if (inMs - 1 > lengthMs - outMs)
        base::fail("the times to speed up and to slow down are more than the whole");
    return {last.at(nowMs),
            Course::Kind::Eased,
            Vec3{0},
            nowMs,
            lengthMs,
            std::min(inMs, lengthMs),
            std::min(outMs, lengthMs - std::min(inMs, lengthMs))};
}

// A linked entity goes with its parent. Its script still hears that the move is done.
void follow(const Request& request, Course& course, Course next, Vec3 to) {
    next.to = request.entity().look.parent == noEntity ? bounded(to) : next.from;
    course = next;
}

void stepAlong(Request& request, Course& course, int axis) {
    const Course next = timed(request, course);
    Vec3 to = next.from;
    to[axis] += request.real(0);
    follow(request, course, next, to);
}

void moveTo(Request& request) {
    follow(request, originOf(request), timed(request, originOf(request)), request.vector(0));
}

// The short way round.
void rotateTo(Request& request) {
    const Course next = timed(request, turnOf(request));
    const Angles turn = anglesOf(bounded(request.vector(0)) - next.from);
    follow(request, turnOf(request), next,
           next.from + Vec3{wrapDegrees(turn.pitch), wrapDegrees(turn.yaw), wrapDegrees(turn.roll)});
}

void rotateVelocity(Request& request) {
    const Course next = timed(request, turnOf(request));
    const float seconds =
        (static_cast<float>(next.lengthMs) - static_cast<float>(next.easeInMs + next.easeOutMs) / 2) / 1000;
    follow(request, turnOf(request), next, next.from + bounded(request.vector(0)) * seconds);
}

void moveGravity(Request& request) {
    Course next = timed(request, originOf(request));
    if (request.entity().look.parent == noEntity) next.kind = Course::Kind::Thrown;
    follow(request, originOf(request), next, request.vector(0));
}

// It rocks towards a direction, by so many degrees, once in a period, for a time.
void vibrate(Request& request) {
    Course& course = turnOf(request);
    const StageMs nowMs = request.host.nowMs();
    const Vec3 from = course.kind == Course::Kind::Shaken ? course.from : course.at(nowMs);
    const Vec3 way = toAxes(anglesOf(from)).toLocal(normalizeOrZero(request.place(0)));
    const Vec3 swing = Vec3{way.x, 0, -way.y} * std::clamp(request.real(1), -360.0F, 360.0F);
    course = {from, Course::Kind::Shaken, swing, nowMs, request.milliseconds(3), request.milliseconds(2)};
}

void tether(Request& request, EntityId parent, const std::optional<Transform>& place) {
    if (parent < firstEntity) base::fail("a player cannot be linked to a player");
    PlayerState& state = request.overruled();
    const Vec3 origin = place ? place->origin : placementOf(request.host, request.slot()).origin;
    teleport(request.world, {request.slot(), origin + Vec3{0, 0, state.eyeHeight}, state.view});
    state.restraints |= restraint::tether;
    state.riding = parent;
    state.moverTimeMs = request.world.staging.nowMs;
}

bool hangsFrom(const Backstage& backstage, EntityId link, EntityId ancestor) {
    for (int depth = 1; link >= firstEntity; ++depth) {
        if (link == ancestor || depth == deepestLink) return true;
        link = backstage.entities[link].look.parent;
    }
    return false;
}

// With offsets it goes to that place at the tag; without, it stays where it is.
void linkTo(Request& request) {
    Backstage& backstage = request.backstage;
    const EntityId parent = request.idOf(request.value(0));
    const EntityId id = request.idOf(request.self);
    const Transform base = placementOf(request.host, parent);
    std::optional<Transform> place;
    if (request.has(2))
        place = base * tagOf(request, request.value(0), 1) *
                Transform{toAxes(anglesOf(request.has(3) ? request.place(3) : Vec3{0})), request.place(2)};
    if (id >= firstEntity && hangsFrom(backstage, parent, id))
        base::fail("the links would form a ring, or a chain of more than {}", deepestLink);
    if (parent >= firstEntity) backstage.entities[parent].isParent = true;
    backstage.entitiesChanged = true;
    if (id < firstEntity) {
        tether(request, parent, place);
        return;
    }
    const Transform local = base.inverse() * place.value_or(placementOf(request.host, id));
    Entity& entity = request.entity();
    unlink(request.host, entity);
    if (parent >= firstEntity) {
        settle(entity, local);
        entity.look.parent = parent;
        return;
    }
    // It would stop its own wearer.
    entity.look.solid = false;
    entity.wearer = static_cast<Slot>(parent);
    entity.worn = {toAxes(anglesOf(local.axes)), bounded(local.origin)};
    backstage.anyIsWorn = true;
}

void unlinkSelf(Request& request) {
    if (request.idOf(request.self) >= firstEntity) {
        unlink(request.host, request.entity());
    } else if (PlayerState& state = request.player().state; state.isHeld(restraint::tether)) {
        const Vec3 origin = placementOf(request.host, request.slot()).origin;
        state.restraints &= ~restraint::tether;
        teleport(request.world, {request.slot(), origin + Vec3{0, 0, state.eyeHeight}, state.view});
    }
}

Transform placedTag(const Request& request) {
    return placementOf(request.host, request.idOf(request.self)) * tagOf(request, request.self, 0);
}

constexpr std::array moverTable{
    method("moveto", moveTo),
    method("movex", [](Request& r) { stepAlong(r, originOf(r), 0); }),
    method("movey", [](Request& r) { stepAlong(r, originOf(r), 1); }),
    method("movez", [](Request& r) { stepAlong(r, originOf(r), 2); }),
    method("movegravity", moveGravity),
    method("rotateto", rotateTo),
    method("rotatepitch", [](Request& r) { stepAlong(r, turnOf(r), 0); }),
    method("rotateyaw", [](Request& r) { stepAlong(r, turnOf(r), 1); }),
    method("rotateroll", [](Request& r) { stepAlong(r, turnOf(r), 2); }),
    method("rotatevelocity", rotateVelocity),
    method("vibrate", vibrate),
    method("linkto", linkTo),
    method("unlink", unlinkSelf),
    method("gettagorigin", [](Request& r) { r.give(placedTag(r).origin); }),
    method("gettagangles", [](Request& r) { r.give(vectorOf(anglesOf(placedTag(r).axes))); }),
};

}  // namespace

std::span<const Builtin> moverBuiltins() {
    return moverTable;
}

}  // namespace oiw::sim
