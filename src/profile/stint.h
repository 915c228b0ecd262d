// A player's time in one match: it counts what they do into their profile.
#pragma once

#include "profile/judge.h"
#include "profile/record.h"

namespace oiw::profile {

class Stint {
public:
    // `played` is filled in as the match goes.
    Stint(Profile& profile, const Arms& arms, PlayedMatch& played, const sim::MatchState& match);

    // The snapshot's new events, and then the snapshot.
    void hear(const sim::Event& event, const sim::Snapshot& now, const sim::PlayerView& player);
    void see(const sim::Snapshot& now, const sim::PlayerView& player);

    // Either of these is the last call.
    void finish(const sim::Snapshot& now, const sim::PlayerView& player);
    void leave();

private:
    // Shots and time come too often to be saved each, and wait here for a few seconds.
    struct Unsaved {
        std::vector<WeaponRecord> weapons;
        int shots = 0;
        int hits = 0;
        std::array<int, 2> seconds{};  // by sim::Team
    };

    // A blank one where the tables lack the weapon.
    WeaponRecord& recordOf(sim::WeaponId weapon);
    void countShot(const sim::Event& event);
    void countWound(const sim::Event& blow);
    void countKill(const sim::Event& kill, const sim::Snapshot& now, const sim::PlayerView& player);
    void countDeath(const sim::Event& kill);
    void countNotice(const sim::Event& notice);
    void countTime(int64_t timeMs, const sim::PlayerView& player);
    void countOutcome();
    void readScores(const sim::Snapshot& now, const sim::PlayerView& player);
    void save();
    void close();

    Profile& profile_;
    const Arms& arms_;
    PlayedMatch& played_;
    Judge judge_;
    Unsaved unsaved_;
    WeaponRecord unlisted_;
    int firstXp_;
    bool fromTheStart_;

    int round_;
    bool roundHasEnded_;
    int64_t elapsedMs_;
    int64_t playedMs_ = 0;
    sim::WeaponId held_ = sim::noWeapon;
    bool shotIsOpen_ = false;  // the last one has hit nobody yet
    uint16_t lastMissileToHit_ = 0;
    std::optional<sim::Tick> diedAt_;  // until they are seen alive again
    int streak_ = 0;
    int deathStreak_ = 0;
};

}  // namespace oiw::profile
