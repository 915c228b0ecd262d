#include "sim/scripts/triggers.h"

#include <algorithm>
#include <utility>

#include "collision/placing.h"
#include "sim/combat.h"
#include "sim/scripts/entities.h"

namespace oiw::sim {
namespace {

using script::Value;

// CoD4's reach of the use button, and how nearly a player must face what they use.
constexpr float useReach = 128;
constexpr float leastFacing = 0.76F;

// A player, from the last frame to this one.
struct Visitor {
    Slot slot = 0;
    Vec3 from{0};
    Vec3 feet{0};
    collision::Hull hull;
    Bounds way;
    // The use trigger that suits them best so far.
    EntityId usable = noEntity;
    float worth = -2;
};

class TriggerRound {
public:
    explicit TriggerRound(ScriptHost& host) : host_{host}, entities_{host.backstage.entities} {
        for (Slot slot = 0; slot < maxPlayers; ++slot) {
            if (host.world.players[slot].state.alive && host.world.match.inPlay())
                visitors_[count_++] = visitorFor(slot);
        }
    }

    void run() {
        for (size_t id = firstEntity; id < entities_.size(); ++id) {
            const Entity& entity = entities_[id];
            if (!entity.isTrigger() || entity.role == Role::Damage) continue;
            const bool matters =
                entity.role == Role::Hurt || entity.role == Role::Use || entity.role == Role::UseTouch;
            if (matters || host_.machine.isWatched(entity.object, "trigger"))
                visit(static_cast<EntityId>(id));
        }
        std::erase_if(host_.world.staging.notes,
                      [](const Note& note) { return note.kind == Note::Kind::Hint; });
        for (Guest& guest : host_.backstage.guests) guest.trigger = noEntity;
        for (const Visitor& visitor : visitors()) offerUse(visitor);
    }

private:
    std::span<Visitor> visitors() { return {visitors_.data(), count_}; }

    Visitor visitorFor(Slot slot) {
        const PlayerState& state = host_.world.players[slot].state;
        Guest& guest = host_.backstage.guests[slot];
        const Vec3 feet = state.riding == noEntity ? state.origin : placementOf(host_, slot).origin;
        const bool walked = std::exchange(guest.lastEpoch, state.epoch) == state.epoch;
        const Vec3 from = walked ? guest.lastOrigin : feet;
        guest.lastOrigin = feet;
        const collision::Hull hull = hullOf(state.stance);
        const Vec3 side{hull.radius, hull.radius, 0};
        return {slot,
                from,
                feet,
                hull,
                {glm::min(from, feet) - side, glm::max(from, feet) + side + Vec3{0, 0, hull.height}}};
    }

    // A script may have moved or killed them since the frame began.
    bool isStillThere(const Visitor& visitor) const {
        const PlayerState& state = host_.world.players[visitor.slot].state;
        return state.alive && state.epoch == host_.backstage.guests[visitor.slot].lastEpoch;
    }

    // Nobody falls through a thin trigger between two frames.
    bool hasTouched(const Entity& entity, const Transform& placement, const Visitor& visitor) const {
        const int steps =
            static_cast<int>(std::min(glm::distance(visitor.from, visitor.feet) / 30, 32.0F)) + 1;
        for (int step = 0; step < steps; ++step) {
            const Vec3 feet =
                glm::mix(visitor.feet, visitor.from, static_cast<float>(step) / static_cast<float>(steps));
            if (touches(entity, placement, feet, visitor.hull, host_.level.set)) return true;
        }
        return false;
    }

    void visit(EntityId id) {
        const Transform placement = placementOf(host_, id);
        const Bounds extent = extentOf(entities_[id], host_.level.set);
        if (extent.empty()) return;
        const Bounds box = entities_[id].volume.brushModel != 0 ? collision::placeBox(extent, placement)
                                                                : extent.movedBy(placement.origin);
        const Bounds reach{box.mins - useReach, box.maxs + useReach};
        for (Visitor& visitor : visitors()) {
            const Entity& entity = entities_[id];
            if (entity.role != Role::LookAt && !reach.overlaps(visitor.way)) continue;
            const Player& player = host_.world.players[visitor.slot];
            if (!entity.isTrigger() || !isStillThere(visitor) ||
                entity.team.value_or(player.team) != player.team)
                continue;
            if (entity.role == Role::Use || entity.role == Role::UseTouch) {
                considerUse(entity, placement, extent, visitor);
            } else if (entity.role == Role::LookAt) {
                if (isLookedAt(extent, placement, player.state)) fire(id, visitor.slot);
            } else if (box.overlaps(visitor.way) && hasTouched(entity, placement, visitor)) {
                touch(id, visitor);
            }
        }
    }

    bool isLookedAt(const Bounds& extent, const Transform& placement, const PlayerState& state) const {
        constexpr float range = 15000;
        const Vec3 end = state.eye() + toAxes(state.view).forward * range;
        const auto share = enterExtent(extent, placement, state.eye(), end);
        return share && !host_.world.space().blocks(state.eye(), glm::mix(state.eye(), end, *share),
                                                    assets::contents::solid);
    }

    void considerUse(const Entity& entity, const Transform& placement, const Bounds& extent,
                     Visitor& visitor) const {
        const PlayerState& state = host_.world.players[visitor.slot].state;
        const Vec3 eye = state.eye() + (visitor.feet - state.origin);
        const Vec3 middle = placement.apply(extent.centre());
        const Vec3 gaze = toAxes(state.view).forward;
        const auto met = enterExtent(extent, placement, eye, eye + gaze * useReach);
        const float facing = met ? 1 : glm::dot(normalizeOrZero(middle - eye), gaze);
        if (facing <= visitor.worth || (entity.needsLook && facing < leastFacing)) return;
        if (entity.role == Role::UseTouch) {
            if (!touches(entity, placement, visitor.feet, visitor.hull, host_.level.set)) return;
        } else {
            const Vec3 aim = met ? eye + gaze * (useReach * *met) : middle;
            const float share = met ? 1 : enterExtent(extent, placement, eye, middle).value_or(1);
            if (glm::distance(eye, aim) > useReach ||
                host_.world.space().blocks(eye, glm::mix(eye, aim, share * 0.9F), assets::contents::solid))
                return;
        }
        visitor.usable = entity.look.id;
        visitor.worth = facing;
    }

    void touch(EntityId id, const Visitor& visitor) {
        constexpr int slowMs = 1000;
        Entity& entity = entities_[id];
        if (entity.role == Role::Touch) {
            if ((entity.flags & spawn_flag::notPlayers) == 0) fire(id, visitor.slot);
            return;
        }
        const StageMs sinceMs = host_.nowMs() - entity.hurtAtMs;
        const bool rests = (entity.flags & spawn_flag::hurtsSlowly) != 0 && sinceMs > 0 && sinceMs < slowMs;
        if (rests || (entity.flags & spawn_flag::hurtIsOff) != 0) return;
        entity.hurtAtMs = host_.nowMs();
        hurt(host_.world, {.target = visitor.slot, .from = visitor.feet, .cause = DamageCause::Hazard},
             static_cast<float>(entity.damage), host_.events);
        fire(id, visitor.slot);
    }

    void fire(EntityId id, Slot slot) {
        const Value player = host_.playerOf(slot);
        if (player.type != script::Type::Undefined) host_.tell(entities_[id].object, "trigger", {player});
        Entity& entity = entities_[id];
        if (!entity.once) return;
        entity.role == Role::Hurt ? void(entity.flags |= spawn_flag::hurtIsOff) : deleteEntity(host_, id);
    }

    // One that no script listens to and that has no hint is not worth a prompt.
    void offerUse(const Visitor& visitor) {
        const Entity& entity = entities_[visitor.usable];
        if (!entity.isTrigger() || !isStillThere(visitor)) return;
        if (entity.hint.empty() && !host_.machine.isWatched(entity.object, "trigger")) return;
        Guest& guest = host_.backstage.guests[visitor.slot];
        guest.trigger = visitor.usable;
        if (!host_.world.players[visitor.slot].bot)
            host_.addNote({.kind = Note::Kind::Hint, .audience = visitor.slot, .text = entity.hint});
        if ((guest.pressed & button::use) != 0) fire(visitor.usable, visitor.slot);
    }

    ScriptHost& host_;
    std::vector<Entity>& entities_;
    std::array<Visitor, maxPlayers> visitors_;
    size_t count_ = 0;
};

}  // namespace

void fireTriggers(ScriptHost& host) {
    TriggerRound{host}.run();
}

bool isAtTrigger(const World& world, Slot slot) {
    return world.backstage->guests[slot].trigger != noEntity;
}

}  // namespace oiw::sim
