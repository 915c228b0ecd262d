#include <algorithm>

#include "base/error.h"
#include "sim/scripts/builtins.h"

namespace oiw::sim {

Entity& Request::entityOf(script::Value object) const {
    const script::Binding binding = machine.binding(object);
    if (binding.kind == bound::player) base::fail("a player cannot do this");
    if (binding.kind != bound::entity)
        base::fail("{}", machine.isDefined(object) ? "it is not an entity" : "the entity is undefined");
    return backstage.entities[binding.index];
}

Slot Request::slotOf(script::Value object) const {
    const script::Binding binding = machine.binding(object);
    if (binding.kind != bound::player)
        base::fail("{}", machine.isDefined(object) ? "it is not a player" : "the player is undefined");
    return static_cast<Slot>(binding.index);
}

EntityId Request::idOf(script::Value object) const {
    return machine.binding(object).kind == bound::player ? slotOf(object) : entityOf(object).look.id;
}

Entity& Request::changed() const {
    backstage.entitiesChanged = true;
    return entity();
}

PlayerState& Request::overruled() const {
    PlayerState& state = player().state;
    ++state.nudges;
    return state;
}

HudElement& Request::element() const {
    const script::Binding binding = machine.binding(self);
    if (binding.kind != bound::hud) base::fail("it is not a HUD element");
    backstage.hudChanged = true;
    return backstage.hud[binding.index].element;
}

Slot Request::attacker(size_t index) const {
    const script::Binding binding = machine.binding(value(index));
    const bool plays = binding.kind == bound::player && world.players[binding.index].plays();
    return plays ? static_cast<Slot>(binding.index) : nobody;
}

Vec3 Request::place(size_t index) const {
    return glm::clamp(vector(index), -maxCoordinate, maxCoordinate);
}

int Request::milliseconds(size_t index) const {
    constexpr float longestSeconds = 1e6F;
    const float seconds = real(index);
    if (seconds < 0) base::fail("parameter {} is a time, and cannot be negative", index + 1);
    return toMs(std::min(seconds, longestSeconds));
}

NameId Request::name(size_t index) const {
    const script::Value given = value(index);
    if (given.type != script::Type::String) return nameId(text(index));
    host.spend(machine.text(given).size() / 8);
    return nameId(machine.text(given));
}

Phrase Request::phrase(size_t first) const {
    Phrase said;
    for (size_t index = first; index < arguments.size(); ++index) {
        const script::Value piece = arguments[index];
        if (!has(index)) continue;
        if (piece.type == script::Type::String || piece.type == script::Type::LocalizedString) {
            said.append(machine.text(piece), piece.type == script::Type::LocalizedString);
        } else {
            said.append(machine.binding(piece).kind == bound::player ? world.players[slotOf(piece)].name
                                                                     : text(index));
        }
    }
    return said;
}

Team Request::team(size_t index) const {
    const auto named = teamNamed(text(index));
    if (!named) base::fail(R"(parameter {} must be "allies" or "axis")", index + 1);
    return *named;
}

WeaponId Request::weapon(size_t index) const {
    host.spend(world.level->weapons.size());
    return findWeapon(world.level->weapons, text(index));
}

}  // namespace oiw::sim
