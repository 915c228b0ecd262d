// Open ground with every mode's entities, and one player of each side on it.
#pragma once

#include "arena.h"

namespace oiw::sim {

struct Field : Arena {
    // In Sabotage, A is the allies' own target.
    static constexpr Vec3 siteA{-1000, 1000, 0};
    static constexpr Vec3 siteB{1000, 1000, 0};
    static constexpr Vec3 bombStart{0, -500, 0};
    static constexpr Vec3 fire{-4000, -4000, 0};
    static constexpr Vec3 mines{4000, -4000, 0};

    explicit Field(Mode mode) : Arena{levelFor(mode)} {
        place(Team::Allies, {-3000, 0, 0});
        place(Team::Axis, {3000, 0, 0}, 180);
    }

    const MatchState& match() const { return world.match; }

    float untilNotice(Notice notice, float limit = 30) {
        snapshot.events.clear();
        return until(
            [&] {
                return std::ranges::any_of(snapshot.events, [&](const Event& event) {
                    return event.kind == EventKind::Notice && event.notice == notice;
                });
            },
            limit);
    }

    // One shot in the belly, from close by.
    void shoot(Slot shooter, Slot victim) {
        const Vec3 feet = state(victim).origin;
        move(shooter, {feet.x, feet.y - 60, 0});
        input.gives.push_back({shooter, 0});
        tick();
        until([&] { return state(shooter).weapon.phase == WeaponPhase::Ready; });
        aim(shooter, feet + Vec3{0, 0, 38});
        tap(shooter, button::attack);
    }

    void kill(Slot shooter, Slot victim) {
        for (int shot = 0; shot < 4 && state(victim).alive; ++shot) shoot(shooter, victim);
        ASSERT_FALSE(state(victim).alive);
    }

private:
    using Keys = std::vector<std::pair<std::string, std::string>>;

    static Level levelFor(Mode mode) {
        // Brush model 1 is a trigger's box.
        const auto map = openGround().beginModel().box({-80, -80, 0}, {80, 80, 100});
        assets::MapEntities entities;
        const auto add = [&](const char* className, Vec3 at, const char* name, const char* keptIn,
                             Keys keys = {}) {
            keys.insert(keys.end(), {{"classname", className},
                                     {"origin", fmt::format("{} {} {}", at.x, at.y, at.z)},
                                     {"targetname", name},
                                     {"script_gameobjectname", keptIn}});
            entities.entities.push_back({keys});
        };
        for (const auto& [at, label] : {std::pair{siteB, "_b"}, {siteA, "_a"}}) {
            add("trigger_radius", at, "flag_primary", "dom",
                {{"script_label", label}, {"radius", "160"}, {"target", "flag"}});
            add("trigger_use_touch", at, "bombzone", "bombzone", {{"script_label", label}, {"model", "*1"}});
            add("script_model", at, "hq_hardpoint", "hq", {{"model", "oiw_hq_radio"}});
            add("trigger_multiple", at, "radiotrigger", "hq", {{"model", "*1"}});
        }
        add("script_model", siteA, "flag", "dom", {{"model", "prop_flag_neutral"}});
        add("script_model", siteA, "", "blocker sab", {{"model", "oiw_bomb_target"}});
        add("trigger_use_touch", siteA, "sab_bomb_allies", "sab", {{"model", "*1"}});
        add("trigger_use_touch", siteB, "sab_bomb_axis", "sab", {{"model", "*1"}});
        add("script_model", bombStart, "sd_bomb", "sd", {{"model", "prop_suitcase_bomb"}});
        add("script_model", bombStart, "sab_bomb", "sab", {{"model", "prop_suitcase_bomb"}});
        add("trigger_hurt", fire, "", "", {{"model", "*1"}, {"dmg", "5"}});
        add("trigger_multiple", mines, "minefield", "", {{"model", "*1"}});

        const auto node = [&](const char* name, const char* next, Vec3 at) {
            add("script_origin", at, name, "", {{"target", next}, {"script_airspeed", "30"}});
        };
        node("heli_start", "in", {-6000, 0, 1200});
        node("in", "near", {-5000, 0, 1200});
        node("near", "", {-2000, 0, 1000});
        node("heli_loop_start", "north", {0, 0, 1000});
        node("north", "east", {0, 2000, 1000});
        node("east", "south", {2000, 0, 1000});
        node("south", "north", {0, -2000, 1000});
        node("heli_crash_start", "wreck", {0, 0, 1000});
        node("wreck", "", {7000, 7000, 300});
        node("heli_leave", "", {0, 7000, 2000});

        std::vector<assets::Weapon> weapons = packWeapons();
        weapons[0] = test::plainRifle();
        Level level = makeLevel(map.build(), entities, test::builtPack(), std::move(weapons), mode);
        level.spawns = {{{-3000, -1000, 0.125F}}, {{3000, -1000, 0.125F}}, {{0, -3000, 0.125F}}};
        return level;
    }
};

}  // namespace oiw::sim
