// The figures of the Combat Record. Challenges are in Profile::standing, and history in Profile::matches.
#pragma once

#include "profile/profile.h"

namespace oiw::profile {

// Over all of a weapon's attachments and variants.
struct WeaponRecord {
    const Item* item = nullptr;
    int64_t kills = 0;
    int64_t headshots = 0;
    int64_t deaths = 0;  // with it in hand
    int64_t shots = 0;
    int64_t hits = 0;
    int64_t secondsHeld = 0;

    float accuracy() const { return shots > 0 ? static_cast<float>(hits) / static_cast<float>(shots) : 0; }
};

struct Overview {
    int kills = 0;
    int deaths = 0;
    float killRatio = 0;  // with no deaths, the kills
    int wins = 0;
    int losses = 0;
    int ties = 0;
    float winRatio = 0;
    int seconds = 0;
    int headshots = 0;
    int assists = 0;
    int bestStreak = 0;
    int bestWinStreak = 0;
    float accuracy = 0;  // from 0 to 1
    int stagesDone = 0;  // of challenges
    int stages = 0;
    std::vector<WeaponRecord> favourites;  // up to three, of those that have killed
};

Overview overviewOf(const Profile& profile);

// One for each weapon of the tables, by falling kills and then time held.
std::vector<WeaponRecord> weaponRecords(const Profile& profile);

// Adds these figures to the item's.
void addToWeapon(Profile& profile, const WeaponRecord& more);

}  // namespace oiw::profile
