// A World on a made-up map, whose players hold their commands until told otherwise.
#pragma once

#include <algorithm>
#include <map>

#include "base/text.h"
#include "pack/built_pack.h"
#include "sim/world.h"
#include "support/test_maps.h"
#include "support/test_weapons.h"

namespace oiw::sim {

inline Level levelWithSpawn(const test::MapBuilder& map, std::vector<assets::Weapon> weapons,
                            const assets::MapEntities& entities = {}, Mode mode = Mode::TeamDeathmatch) {
    Level level = makeLevel(map.build(), entities, test::builtPack(), std::move(weapons), mode);
    level.spawns = {{{0, 0, 0.125F}}, {{-300, 300, 0.125F}}, {{300, -300, 0.125F}}};
    return level;
}

inline const std::vector<assets::Weapon>& packWeapons() {
    static const std::vector<assets::Weapon> weapons = findWeapons(test::builtPack());
    return weapons;
}

inline test::MapBuilder openGround() {
    return test::MapBuilder{}.floor(8192, {.flags = test::flagsOf(assets::SurfaceType::Concrete)});
}

class Arena {
public:
    explicit Arena(const test::MapBuilder& map = openGround(),
                   const assets::Weapon& weapon = test::plainRifle(), uint64_t seed = 1)
        : Arena{levelWithSpawn(map, {weapon}), seed} {}
    explicit Arena(Level playedOn, uint64_t seed = 1) : level{std::move(playedOn)}, world{level, seed} {}

    // Adds a player, and waits until they stand there with their weapon ready.
    // `kit` is as the `class` command takes it.
    Slot place(Team team, Vec3 feet, float yaw = 0, std::string_view kit = "") {
        const auto slot = static_cast<Slot>(held.size());
        input.joins.push_back({.slot = slot, .name = "Someone", .team = team});
        if (!kit.empty()) input.joins.back().loadout = parseLoadout(base::words(kit), level);
        input.teleports.push_back({slot, feet + Vec3{0, 0, 60.125F}, {.yaw = yaw}});
        held[slot].setView({.yaw = yaw});
        run(0.6F);
        until([&] { return state(slot).weapon.phase == WeaponPhase::Ready; });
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
        step(world, std::exchange(input, {}), snapshot);
        events.insert(events.end(), snapshot.events.begin(), snapshot.events.end());
    }

    void run(float seconds) {
        for (float done = tickSeconds / 2; done < seconds; done += tickSeconds) tick();
    }

    // Returns the seconds until it is so, or -1 if that is not within the limit.
    float until(const auto& isSo, float limit = 30) {
        for (int ticks = 0; static_cast<float>(ticks) * tickSeconds < limit; ++ticks) {
            if (isSo()) return static_cast<float>(ticks) * tickSeconds;
            tick();
        }
        return -1;
    }

    float untilNext(EventKind kind, float limit = 30) {
        const size_t before = eventsOf(kind).size();
        return until([&] { return eventsOf(kind).size() > before; }, limit);
    }

    // Holds the buttons for one tick.
    void tap(Slot slot, Buttons buttons) {
        held[slot].buttons |= buttons;
        tick();
        held[slot].buttons &= ~buttons;
    }

    void tune(float Tuning::*figure, float value) {
        Tuning tuning = input.tuning.value_or(world.match.tuning);
        tuning.*figure = value;
        input.tuning = tuning;
    }

    void move(Slot slot, Vec3 feet) {
        input.teleports.push_back(
            {slot, feet + Vec3{0, 0, state(slot).eyeHeight + 0.125F}, held[slot].view()});
        tick();
    }

    WeaponId idOf(std::string_view name) const { return findWeapon(level.weapons, name); }
    const std::string& inHands(Slot slot) const { return level.weapons[state(slot).weapon.weapon].name; }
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

// With the base pack's weapons, which have CoD4's figures.
struct Range : Arena {
    explicit Range(const test::MapBuilder& map = openGround(), const assets::MapEntities& entities = {},
                   Mode mode = Mode::TeamDeathmatch)
        : Arena{levelWithSpawn(map, packWeapons(), entities, mode)} {}
};

}  // namespace oiw::sim
