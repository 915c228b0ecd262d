// The computer's players. They read snapshots and answer with commands, as a client does. The same seed
// and snapshots give the same commands.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "bots/schooling.h"
#include "nav/mesh.h"
#include "sim/snapshot.h"
#include "sim/tick_input.h"

namespace oiw::bots {

struct Ground;

class Bots {
public:
    // The level and the mesh must outlive them.
    Bots(const sim::Level& level, const nav::Mesh& mesh, uint64_t seed, Schooling schooling = {});
    ~Bots();
    Bots(const Bots&) = delete;
    Bots& operator=(const Bots&) = delete;

    // `skill` goes from 0 to 1. The bot acts once its slot appears in a snapshot: joining is the caller's
    // job. Returns the class that it wants.
    sim::Loadout add(sim::Slot slot, float skill);
    // The same at a skill about `level`, as `dealSkill` gives it. Under a profile they all stay close to
    // that.
    sim::Loadout addMixed(sim::Slot slot, float level, float spread, size_t place);
    void remove(sim::Slot slot);
    // In place of the profile that they were schooled with. It allocates nothing.
    void retune(const Profile& profile);

    // Appends a card for each bot that has joined or changed sides.
    void introduce(const sim::Snapshot& full, std::vector<sim::Introduction>& out);

    // Appends one command for each bot. Call it once with each tick's full snapshot.
    void think(const sim::Snapshot& full, std::vector<sim::PlayerCommand>& out);

    // What it is about, in words. Empty for a slot that holds no bot.
    std::string describe(sim::Slot slot) const;
    std::optional<float> skillOf(sim::Slot slot) const;
    // The corners that it still has to walk to. They last until the next `think`.
    std::span<const Vec3> routeOf(sim::Slot slot) const;
    const Ground& ground() const;

private:
    struct Roster;
    std::unique_ptr<Roster> roster_;
};

// A callsign. Each index has its own.
std::string botName(size_t index);

}  // namespace oiw::bots
