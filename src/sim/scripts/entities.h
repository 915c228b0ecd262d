// Making, placing and deleting a map's entities.
#pragma once

#include "sim/scripts/host.h"

namespace oiw::sim {

// Gives scripts the map's own entities, and returns the array of its structs.
script::Value castEntities(ScriptHost& host);

// Throws where there is no room. References to other entities do not outlive this.
Entity& spawnEntity(ScriptHost& host, Role role, std::string_view className, Vec3 origin);
void deleteEntity(ScriptHost& host, EntityId id);

// In the world, now. `id` may be a player's.
Transform placementOf(const ScriptHost& host, EntityId id);
Transform placementOf(const Backstage& backstage, const Entity& entity, StageMs timeMs);

// Puts it at rest at that place in the world, or in its parent's coordinates.
void settle(Entity& entity, const Transform& placement);
// It stays where it is.
void unlink(ScriptHost& host, Entity& entity);

// The box around a trigger's volume, a solid or a model, in its own coordinates. Empty for a point.
Bounds extentOf(const Entity& entity, const Set& set);
// Where a segment enters such a box, as a share of its length.
std::optional<float> enterExtent(const Bounds& extent, const Transform& placement, Vec3 from, Vec3 to);
// Whether a hull touches its volume or brushes.
bool touches(const Entity& entity, const Transform& placement, Vec3 feet, collision::Hull hull,
             const Set& set);

}  // namespace oiw::sim
