// What a career is made of, as the string tables of the game, its mod and the base pack say. Titles are
// localized already. References are in lower case.
#pragma once

#include <deque>
#include <memory>
#include <string>
#include <vector>

#include "sim/characters.h"

namespace oiw::profile {

enum class ItemKind : uint8_t { Primary, Sidearm, Grenade, OtherWeapon, Perk, Feature };

// A row of the table of stats.
struct Item {
    std::string reference;  // "m16", "flash_grenade", "specialty_rof", "claymore_mp", "feature_cac"
    ItemKind kind = ItemKind::OtherWeapon;
    int number = 0;     // as a class stores it
    int stat = 0;       // that says whether it is open
    std::string group;  // "weapon_smg"; of a perk, "perk1" to "perk3"
    std::string title;
    std::string description;
    std::string icon;
    std::vector<std::string> attachments;  // that a gun takes
    std::vector<std::string> camos;        // that a gun of another game takes

    bool isGun() const { return kind == ItemKind::Primary || kind == ItemKind::Sidearm; }
};

// An attachment or a camouflage.
struct Fitting {
    std::string reference;  // "reflex", "camo_tigerred"
    bool camo = false;
    int number = 0;  // as a class stores it; a camouflage's is also that of sim::Loadout
    int bit = 0;     // in its gun's stat
    std::string title;
    std::string description;
    std::string icon;
    std::vector<std::string> clashes;  // the attachments that one of another game does not go with
};

// What another game brings. See armoury.h.
struct Armoury {
    struct Group {
        std::string reference;
        std::string title;
    };

    std::string game;  // its namespace
    std::string title;
    size_t mostAttachments = 1;  // on one gun
    std::vector<Group> groups;   // in the order of its menus
    std::vector<Item> items;
    std::vector<Fitting> fittings;
};

// An item, or a gun's fitting.
struct Unlock {
    std::string item;
    std::string fitting;

    bool operator==(const Unlock&) const = default;
};

struct Rank {
    int level = 1;  // as it is shown
    int leastXp = 0;
    int nextXp = 0;  // where the next begins, or the last one ends
    std::string title;
    std::string shortTitle;
    std::vector<std::string> icons;  // by prestige; never empty
    std::vector<Unlock> unlocks;
};

struct Stage {
    std::string title;
    std::string description;
    int target = 1;
    int xp = 0;
    std::vector<Unlock> unlocks;
};

struct Challenge {
    std::string reference;  // without the number of a stage: "ch_marksman_m16"
    int tier = 0;           // an index into Tables::tiers
    std::string gun;        // of a Marksman or an Expert
    int stateStat = 0;
    int progressStat = 0;
    int unit = 1;               // divide progress and targets by this to show them: inches in a mile
    std::vector<Stage> stages;  // by rising target; never empty
};

struct Tier {
    std::string title;
    std::vector<Unlock> unlocks;  // for finishing all its challenges
};

// The stats that the career counts in, by their names in the table of a player's stats.
// clang-format off
enum class Stat : uint8_t {
    Xp, Score, Kills, KillStreak, Deaths, DeathStreak, Assists, Headshots, TeamKills, Suicides,
    SecondsAsAllies, SecondsAsAxis, SecondsAsOther, Seconds, KillRatio, Wins, Losses, Ties, WinStreak,
    CurrentWinStreak, WinRatio, Hits, Misses, Shots, Accuracy, Prestige, Rank, LeastXp, NextXp, LastXp,
};
// clang-format on
inline constexpr size_t namedStatCount = 30;

inline constexpr int statCount = 3498;
inline constexpr int firstWideStat = 2000;  // those before it are bytes
inline constexpr int classCount = 5;
inline constexpr int firstClassStat = 200;
inline constexpr int statsInClass = 10;

struct Tables {
    std::vector<Item> items;
    std::vector<Fitting> fittings;
    std::vector<Rank> ranks;  // by rising XP; never empty
    std::vector<Tier> tiers;
    std::vector<Challenge> challenges;
    // Those that can be worn. Whoever knows that one's zone is not installed takes it out.
    std::vector<sim::Character> characters;
    std::array<int, namedStatCount> namedStats{};
    std::array<int, size_t{classCount} * statsInClass> stockClasses{};  // the stats of the five
    // Whoever reads the other games adds to these, and never takes one away.
    std::shared_ptr<const std::deque<Armoury>> armouries = std::make_shared<std::deque<Armoury>>();

    // Null where there is none.
    const Armoury* armoury(std::string_view game) const;
    const Item* item(std::string_view reference) const;
    const Fitting* fitting(std::string_view reference) const;
    // Of that gun's game.
    const Fitting* fittingOf(std::string_view gun, std::string_view reference) const;
    const Challenge* challenge(std::string_view reference) const;
    // By a weapon's name in a match, such as "m4_reflex_mp". A rifle's launcher is the item "gl".
    const Item* itemOfWeapon(std::string_view weapon) const;

    // CoD4's, and then the other games'.
    std::vector<const Item*> everyItem() const;

    int indexOf(Stat stat) const { return namedStats[static_cast<size_t>(stat)]; }
    // An index into `ranks`.
    int rankAt(int xp) const;
    const std::string& rankIcon(int rank, int prestige) const;
    // Such as "New Weapon: M4 Carbine".
    std::string announce(const Unlock& unlock) const;
    // Whether a rank or a challenge gives it. All else is open from the start.
    bool mustBeEarned(const Unlock& unlock) const;
    // What it takes, such as "Unlocked at Sergeant (level 10)". Empty for what is open from the start.
    std::string requirementOf(const Unlock& unlock) const;
};

// Rows that make no sense are left out. Characters of the campaign are among them only `withCampaign`.
Tables readTables(const assets::Library& library, bool withCampaign = false);

}  // namespace oiw::profile
