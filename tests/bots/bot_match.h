// A match of bots with no server around it, and a record of what each did.
#pragma once

#include <functional>

#include "bots/bots.h"
#include "sim/world.h"
#include "support/test_maps.h"

namespace oiw::test {

sim::Level levelOf(const assets::ClipMap& map, const assets::MapEntities& entities = {});
sim::Level corpusLevel(const std::string& name);
// With all the base pack's weapons, and one spawn point at the origin.
sim::Level armedLevel(const MapBuilder& map, sim::Mode mode = sim::Mode::TeamDeathmatch);

// Two pillars too thin to walk on, `distance` apart, so that a duel stays at its range.
MapBuilder pillars(float distance);

struct BotRecord {
    float distance = 0;
    float stuckSeconds = 0;  // pushing the stick on the ground, and hardly moving
    float sprintSeconds = 0;
    float fastestTurn = 0;  // in degrees a second
    int shots = 0;
    int sightedShots = 0;
    int hits = 0;
    int falls = 0;  // that hurt
    int reloads = 0;
};

class BotMatch {
public:
    explicit BotMatch(sim::Level playedOn, uint64_t seed = 1, bots::Schooling schooling = {});

    void addBots(size_t count, float skill);
    // A player who stands at `feet`, and does nothing if they have no skill. `kit` is as the `class` command
    // takes it.
    sim::Slot place(sim::Team team, Vec3 feet, float yaw, std::optional<float> skill = {},
                    std::string_view kit = "");
    // For one who has no skill: keeps those buttons down from now on.
    void hold(sim::Slot slot, sim::Buttons buttons, Angles view);

    void tick();
    void run(float seconds);
    // The seconds until `slot` first does something of that kind.
    std::optional<float> timeUntil(sim::EventKind kind, sim::Slot slot, float limitSeconds);
    std::optional<float> timeUntil(const std::function<bool()>& isSo, float limitSeconds);
    // The seconds until a bot's account of itself has those words.
    std::optional<float> timeUntilSaid(sim::Slot slot, std::string_view words, float limitSeconds);
    const sim::PlayerState& state(sim::Slot slot) const { return snapshot.own[slot].state; }

    sim::Level level;
    base::Jobs jobs{1};
    nav::Mesh mesh;
    sim::World world;
    bots::Bots bots;
    sim::TickInput input;  // for the next tick
    sim::Snapshot snapshot;
    std::vector<BotRecord> records;              // by slot
    std::vector<sim::Event> events;              // so far
    std::function<void(sim::Snapshot&)> doctor;  // may change each snapshot before the bots see it

private:
    void record(const sim::Snapshot& before);

    std::vector<sim::PlayerCommand> held_;
};

}  // namespace oiw::test
