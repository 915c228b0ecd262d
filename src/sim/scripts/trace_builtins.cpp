// Traces and blasts.
#include <algorithm>

#include "sim/blasts.h"
#include "sim/scripts/builtins.h"
#include "sim/scripts/movers.h"

namespace oiw::sim {
namespace {

using script::Value;

// With what scripts have changed in this very frame.
collision::Space freshSpace(const Request& request) {
    request.host.spend(200 + request.world.shifts.pieces().size());
    if (request.backstage.entitiesChanged) {
        request.host.spend(4 * request.backstage.entities.size());
        publish(request.world, request.world.staging.nowMs);
    }
    return request.world.space();
}

struct Finding {
    collision::Trace trace;
    Value entity;
};

// The arguments are its start, its end, whether it hits players, and whom it passes through.
Finding traceArguments(const Request& request, uint32_t mask) {
    const Vec3 start = request.place(0);
    const Vec3 end = request.place(1);
    const script::Binding ignored = request.machine.binding(request.value(3));
    const collision::Trace wall = freshSpace(request)
                                      .without(ignored.kind == bound::entity ? ignored.index : noEntity)
                                      .traceRay(start, end, mask);
    Finding found{wall, wall.owner != noEntity ? request.host.objectOf(wall.owner) : Value{}};
    const float length = glm::distance(start, end);
    if (!request.has(2) || !request.truth(2) || length < 1e-3F) return found;

    const Vec3 direction = (end - start) / length;
    for (Slot slot = 0; slot < maxPlayers; ++slot) {
        const PlayerState& state = request.world.players[slot].state;
        if (!state.alive || ignored == script::Binding{bound::player, slot}) continue;
        request.host.spend(100);
        const auto hit = request.world.level->anatomy.hit(bodyOf(state), start, direction, false);
        if (!hit || hit->distance >= length * found.trace.fraction) continue;
        found = {{.fraction = hit->distance / length,
                  .end = start + direction * hit->distance,
                  .normal = -direction,
                  .surfaceFlags = static_cast<uint32_t>(assets::SurfaceType::Flesh) << 20},
                 request.host.playerOf(slot)};
    }
    return found;
}

void bulletTrace(Request& request) {
    const auto [trace, entity] = traceArguments(request, assets::contents::blocksBullets);
    const std::string_view surface =
        trace.hit() ? assets::surfaceTypeNames[static_cast<size_t>(assets::surfaceType(trace.surfaceFlags))]
                    : "none";
    const Vec3 normal = trace.hit() ? trace.normal : normalizeOrZero(request.place(1) - request.place(0));
    const auto entries =
        std::to_array<std::pair<std::string_view, Value>>({{"fraction", Value::of(trace.fraction)},
                                                           {"position", Value::of(trace.end)},
                                                           {"normal", Value::of(normal)},
                                                           {"surfacetype", request.machine.string(surface)},
                                                           {"entity", entity}});
    request.give(request.machine.dictionary(
        std::span{entries}.first(entries.size() - (request.machine.isDefined(entity) ? 0 : 1))));
}

void physicsTrace(Request& request, collision::Hull hull) {
    request.give(freshSpace(request)
                     .traceHull(request.place(0), request.place(1), hull, assets::contents::blocksPlayers)
                     .end);
}

// Cars and barrels go by the names that CoD4's maps give them. The hull that stands in for one has the name
// in a field of ours.
uint32_t factsOfWreck(const Request& request, EntityId source) {
    if (source >= request.backstage.entities.size()) return 0;
    for (const std::string_view field : {"oiw_wreck", "targetname"}) {
        const auto name =
            request.machine.toText(request.machine.field(request.backstage.entities[source].object, field));
        if (name == "destructible") return fact::car;
        if (name == "explodable_barrel") return fact::barrel;
    }
    return 0;
}

// The arguments are its centre, its radius, the damage at each of the two, and the attacker.
void radiusDamage(Request& request, EntityId source) {
    const auto whole = [&](size_t index) {
        return static_cast<int>(std::clamp(request.real(index), 0.0F, Course::farthest));
    };
    const assets::Explosion figures{.radius = whole(1), .innerDamage = whole(2), .outerDamage = whole(3)};
    freshSpace(request);
    request.host.spend(5000 + 2 * request.backstage.entities.size());
    blastFrom(request.world, source, request.attacker(4), request.place(0), figures,
              factsOfWreck(request, source), request.host.events);
}

void wouldTelefrag(Request& request) {
    constexpr collision::Hull hull = hullOf(Stance::Stand);
    const Vec3 place = request.place(0);
    request.give(std::ranges::any_of(request.world.players, [&](const Player& player) {
        const Vec3 offset = glm::abs(player.state.origin - place);
        return player.state.alive && std::max(offset.x, offset.y) < 2 * hull.radius && offset.z < hull.height;
    }));
}

constexpr std::array traceTable{
    function("bullettrace", bulletTrace),
    function("bullettracepassed",
             [](Request& r) { r.give(!traceArguments(r, assets::contents::blocksBullets).trace.hit()); }),
    function("sighttracepassed",
             [](Request& r) { r.give(!traceArguments(r, assets::contents::blocksSight).trace.hit()); }),
    function("physicstrace",
             [](Request& r) {
                 physicsTrace(r, {0, 0});
             }),
    function("playerphysicstrace", [](Request& r) { physicsTrace(r, hullOf(Stance::Stand)); }),
    function("positionwouldtelefrag", wouldTelefrag),
    function("radiusdamage", [](Request& r) { radiusDamage(r, noEntity); }),
    method("radiusdamage",
           [](Request& r) {
               const EntityId id = r.idOf(r.self);
               radiusDamage(r, id >= firstEntity ? id : noEntity);
           }),
};

}  // namespace

std::span<const Builtin> traceBuiltins() {
    return traceTable;
}

}  // namespace oiw::sim
