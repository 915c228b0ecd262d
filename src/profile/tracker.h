// Turns what one local player is told of a match into XP, stats, challenges and history. It knows nothing but
// snapshots, so a match counts alike offline, online and in splitscreen.
#pragma once

#include "assets/weapon.h"
#include "profile/profile.h"
#include "sim/snapshot.h"

namespace oiw::profile {

class Tracker {
public:
    // The profile must outlive it. `weapons` are the level's, and are not kept.
    Tracker(Profile& profile, std::span<const assets::Weapon> weapons, std::string_view map);
    // A match that is under way goes into the history as one that was left.
    ~Tracker();
    Tracker(const Tracker&) = delete;
    Tracker& operator=(const Tracker&) = delete;

    // Give it each live snapshot, never a killcam's or a replay's. Snapshots may be skipped if their events
    // are not, and an event that comes twice counts once. It follows one match after another on a map.
    void see(const sim::Snapshot& snapshot, sim::Slot player);
    // The same, for events that were taken out of their snapshots.
    void see(const sim::Snapshot& snapshot, std::span<const sim::Event> events, sim::Slot player);

    // Other games' weapons enter a level during its matches.
    void renew(std::span<const assets::Weapon> weapons);

    // Where the matches that end from now on can be watched.
    void setReplay(std::string path);

    // The match so far or, from its end until the next begins, as it went into the history.
    const PlayedMatch& match() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace oiw::profile
