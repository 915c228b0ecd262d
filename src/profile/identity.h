// How a player appears to others: name, clan tag, emblem and calling card.
#pragma once

#include "profile/profile.h"
#include "sim/card.h"

namespace oiw::profile {

inline constexpr size_t maxNameLetters = 16;

struct Identity {
    std::string name;  // until one is set, the profile's
    std::string clan;
    sim::Emblem emblem;
    int callingCard = 0;

    bool operator==(const Identity&) const = default;
};

Identity identityOf(const Profile& profile);
// Texts are cut to their limits. A calling card that is not yet earned is not taken.
void setIdentity(Profile& profile, const Identity& wanted);

struct CallingCard {
    std::string_view title;
    std::string_view milestone;
    std::string_view material;  // a camouflage's swatch
    Stat stat;
    int target;
};

inline constexpr std::array<CallingCard, sim::callingCardCount> callingCards{{
    {"Recruit", "Report for duty.", "ui_camoskin_brock", Stat::Kills, 0},
    {"Blooded", "Kill 100 enemies.", "ui_camoskin_bshdwl", Stat::Kills, 100},
    {"Victor", "Win 10 matches.", "ui_camoskin_bwmrpt", Stat::Wins, 10},
    {"Headhunter", "Kill 100 enemies with headshots.", "ui_camoskin_cmdtgr", Stat::Headshots, 100},
    {"Unstoppable", "Kill 15 enemies in one life.", "ui_camoskin_stagger", Stat::KillStreak, 15},
    {"Commander", "Reach level 55.", "ui_camoskin_gold", Stat::Rank, 54},
}};

// Once earned, in any mod, a card stays so.
bool hasEarned(const Profile& profile, int callingCard);
// Notes, with news, those whose milestones have been reached.
void awardCallingCards(Profile& profile);

// What a match is told of them, with their rank and the character that they wear.
sim::Card cardOf(const Profile& profile);

}  // namespace oiw::profile
