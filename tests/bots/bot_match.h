// A match of bots with no server around it, and a record of what each did.
#pragma once

#include "bots/bots.h"
#include "sim/world.h"

namespace oiw::test {

sim::Level levelOf(const assets::ClipMap& map, const assets::MapEntities& entities = {});
sim::Level corpusLevel(const std::string& name);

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
    // A player who stands at `feet`, and does nothing if they have no skill.
    sim::Slot place(sim::Team team, Vec3 feet, float yaw, std::optional<float> skill = {});

    void tick();
    void run(float seconds);
    // The seconds until `slot` first does something of that kind.
    std::optional<float> timeUntil(sim::EventKind kind, sim::Slot slot, float limitSeconds);

    sim::Level level;
    base::Jobs jobs{1};
    nav::Mesh mesh;
    sim::World world;
    bots::Bots bots;
    sim::TickInput input;  // for the next tick
    sim::Snapshot snapshot;
    std::vector<BotRecord> records;  // by slot

private:
    void record(const sim::Snapshot& before);
};

}  // namespace oiw::test
