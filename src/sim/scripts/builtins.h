// The functions, methods and fields that the game adds to the script language. Each file of built-ins lists
// its own, and docs/scripting.md lists them all.
#pragma once

#include "sim/scripts/host.h"

namespace oiw::sim {

// One call of a built-in. The accessors throw for what a script got wrong, which ends its thread.
class Request : public script::Call {
public:
    Request(ScriptHost& runBy, const script::Call& call)
        : Call{call}, host{runBy}, world{runBy.world}, backstage{runBy.backstage} {}

    // What it was called on.
    Entity& entity() const { return entityOf(self); }
    Slot slot() const { return slotOf(self); }
    Player& player() const { return world.players[slot()]; }
    // Their state, which a client must then take from the server.
    PlayerState& overruled() const;
    HudElement& element() const;
    // The same, to change it.
    Entity& changed() const;

    Entity& entityOf(script::Value object) const;
    Slot slotOf(script::Value object) const;
    // Of an entity or a player.
    EntityId idOf(script::Value object) const;
    // Nobody for anything but a player.
    Slot attacker(size_t index) const;

    Vec3 place(size_t index) const;
    int milliseconds(size_t index) const;  // given in seconds
    NameId name(size_t index) const;
    Phrase phrase(size_t first) const;  // of that argument and those after it
    Team team(size_t index) const;
    WeaponId weapon(size_t index) const;  // noWeapon for one that the match lacks
    bool truth(size_t index) const { return real(index) != 0; }

    void give(script::Value value) { result = value; }
    void give(std::string_view text) { result = machine.string(text); }
    template <typename Plain>
    requires(std::is_arithmetic_v<Plain> || std::is_same_v<Plain, Vec3>) void give(Plain plain) {
        result = script::Value::of(plain);
    }

    ScriptHost& host;
    World& world;
    Backstage& backstage;
    script::Value result;
};

struct Builtin {
    using Run = void (*)(Request&);

    script::Native native;
    Run run = nullptr;
};

constexpr Builtin function(std::string_view name, Builtin::Run run) {
    return {{name, false}, run};
}

constexpr Builtin method(std::string_view name, Builtin::Run run) {
    return {{name, true}, run};
}

// `get` gives its value, and `set` takes it as argument 0. Without `set` it cannot be changed.
struct BoundField {
    std::string_view name;
    uint8_t of = 0;  // one of `bound`
    Builtin::Run get = nullptr;
    Builtin::Run set = nullptr;
};

std::span<const Builtin> entityBuiltins();
std::span<const Builtin> moverBuiltins();
std::span<const Builtin> playerBuiltins();
std::span<const Builtin> weaponBuiltins();
std::span<const Builtin> hudBuiltins();
std::span<const Builtin> noteBuiltins();
std::span<const Builtin> showBuiltins();
std::span<const Builtin> traceBuiltins();
std::span<const Builtin> matchBuiltins();

std::span<const BoundField> entityFields();
std::span<const BoundField> playerFields();
std::span<const BoundField> hudFields();

inline Vec3 vectorOf(Angles angles) {
    return {angles.pitch, angles.yaw, angles.roll};
}

}  // namespace oiw::sim
