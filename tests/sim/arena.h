// A World on a made-up map, whose players hold their commands until told otherwise.
#pragma once

#include <map>

#include "sim/world.h"
#include "support/test_maps.h"
#include "support/test_weapons.h"

namespace oiw::sim {

inline Level levelWithSpawn(const test::MapBuilder& map, const assets::Weapon& weapon) {
    Level level = makeLevel(map.build(), {}, {weapon});
    level.spawns = {{{0, 0, 0.125F}}, {{-300, 300, 0.125F}}, {{300, -300, 0.125F}}};
    return level;
}

class Arena {
public:
    explicit Arena(const test::MapBuilder& map = test::MapBuilder{}.floor(8192),
                   const assets::Weapon& weapon = test::plainRifle(), uint64_t seed = 1)
        : level{levelWithSpawn(map, weapon)}, world{level, seed} {}

    // Adds a player, and waits until they stand there with their weapon ready.
    Slot place(Team team, Vec3 feet, float yaw = 0) {
        const auto slot = static_cast<Slot>(held.size());
        input.joins.push_back({.slot = slot, .name = "Someone", .team = team});
        input.teleports.push_back({slot, feet + Vec3{0, 0, 60.125F}, {.yaw = yaw}});
        held[slot].setView({.yaw = yaw});
        run(0.6F);
        return slot;
    }

    void aim(Slot slot, Vec3 at) { held[slot].setView(toAngles(at - state(slot).eye())); }

    void tick() {
        for (auto& [slot, command] : held) {
            ++command.number;
            command.epoch = state(slot).epoch;
            command.viewTimeMs = world.tick * tickMs - lagMs;
            input.commands.push_back({slot, command});
        }
        snapshot = step(world, std::exchange(input, {}));
        events.insert(events.end(), snapshot.events.begin(), snapshot.events.end());
    }

    void run(float seconds) {
        for (float done = tickSeconds / 2; done < seconds; done += tickSeconds) tick();
    }

    // Holds the buttons for one tick.
    void tap(Slot slot, uint16_t buttons) {
        held[slot].buttons |= buttons;
        tick();
        held[slot].buttons &= static_cast<uint16_t>(~buttons);
    }

    const PlayerState& state(Slot slot) const { return world.players[slot].state; }
    int health(Slot slot) const { return world.players[slot].health; }

    std::vector<Event> eventsOf(EventKind kind) const {
        std::vector<Event> found = events;
        std::erase_if(found, [&](const Event& event) { return event.kind != kind; });
        return found;
    }

    Level level;
    World world;
    TickInput input;  // for the next tick
    std::map<Slot, UserCmd> held;
    int lagMs = 0;  // how old the players' picture is
    Snapshot snapshot;
    std::vector<Event> events;
};

}  // namespace oiw::sim
