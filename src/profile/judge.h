// Decides which challenges a player's deeds count for. One serves for one match.
#pragma once

#include <bitset>

#include "profile/arms.h"
#include "profile/profile.h"
#include "sim/snapshot.h"

namespace oiw::profile {

class Judge {
public:
    Judge(Profile& profile, const Arms& arms) : profile_{profile}, arms_{arms} {}

    // Each of these is the player's own, and is against an enemy. `inLife` is false for a kill from the
    // grave.
    void wounded(const sim::Event& blow);
    void killed(const sim::Event& kill, const sim::Snapshot& now, bool inLife);
    void heard(const sim::Event& notice);

    // Anyone's, after the above.
    void noteDeath(const sim::Event& kill);
    void lived(int64_t timeMs, const sim::PlayerView& player);
    void endLife() { life_ = {}; }
    void endRound(const sim::Snapshot& now, const sim::PlayerView& player);
    void endMatch(const sim::Snapshot& now, const sim::PlayerView& player, const PlayedMatch& played,
                  bool fromTheStart);

private:
    using Slots = std::bitset<sim::maxPlayers + 1>;

    struct Life {
        int kills = 0;
        int knifings = 0;
        int killsNearDeath = 0;  // in a row
        int mountedKills = 0;
        int recoveries = 0;
        int64_t timeMs = 0;
        Slots victims;
    };

    void countIf(bool holds, std::string_view challenge);
    // Whether the bullet or the missile that dealt it has killed before.
    bool isSecondOfItsKind(const sim::Event& kill);
    void judgeBullet(const sim::Event& kill, const Arm& arm);
    void judgeBlast(const sim::Event& kill, const Arm& arm);
    void judgeOtherMeans(const sim::Event& kill, const Arm& arm);
    void judgeVictim(const sim::Event& kill, const sim::Snapshot& now);
    void judgeLife(const sim::Event& kill, const sim::Snapshot& now);
    void judgeCall(sim::Streak streak);

    Profile& profile_;
    const Arms& arms_;
    Life life_;
    std::array<int, sim::maxPlayers + 1> killsOf_{};
    Slots victims_;
    Slots woundedByPrimary_;  // in their present life
    int killsOfBest_ = 0;
    int airstrikeKills_ = 0;
    std::array<int, 4> calls_{};  // by sim::Streak
    sim::Event lastKill_;         // the player's
    sim::Slot lastKiller_ = sim::nobody;
};

}  // namespace oiw::profile
