// CoD4's perks. Equipment takes the first perk's place too, but is a weapon: see Loadout.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace oiw::sim {

// clang-format off
enum class Perk : uint8_t {
    SpecialGrenades, Frags, Bandolier, BombSquad,
    StoppingPower, Juggernaut, SleightOfHand, DoubleTap, Overkill, UavJammer, SonicBoom,
    ExtremeConditioning, SteadyAim, LastStand, Martyrdom, DeepImpact, IronLungs, DeadSilence, Eavesdrop,
};
// clang-format on

struct PerkName {
    std::string_view reference;  // in CoD4's tables, and the name of its icon
    std::string_view title;
    int tier;
};

inline constexpr auto perkNames = std::to_array<PerkName>({
    {"specialty_specialgrenade", "Special Grenades x3", 1},
    {"specialty_fraggrenade", "Frag x3", 1},
    {"specialty_extraammo", "Bandolier", 1},
    {"specialty_detectexplosive", "Bomb Squad", 1},
    {"specialty_bulletdamage", "Stopping Power", 2},
    {"specialty_armorvest", "Juggernaut", 2},
    {"specialty_fastreload", "Sleight of Hand", 2},
    {"specialty_rof", "Double Tap", 2},
    {"specialty_twoprimaries", "Overkill", 2},
    {"specialty_gpsjammer", "UAV Jammer", 2},
    {"specialty_explosivedamage", "Sonic Boom", 2},
    {"specialty_longersprint", "Extreme Conditioning", 3},
    {"specialty_bulletaccuracy", "Steady Aim", 3},
    {"specialty_pistoldeath", "Last Stand", 3},
    {"specialty_grenadepulldeath", "Martyrdom", 3},
    {"specialty_bulletpenetration", "Deep Impact", 3},
    {"specialty_holdbreath", "Iron Lungs", 3},
    {"specialty_quieter", "Dead Silence", 3},
    {"specialty_parabolic", "Eavesdrop", 3},
});

struct Perks {
    static constexpr uint32_t all = (1U << perkNames.size()) - 1;

    uint32_t bits = 0;

    constexpr bool has(Perk perk) const { return (bits >> static_cast<int>(perk) & 1) != 0; }
    constexpr Perks with(Perk perk) const { return {bits | 1U << static_cast<int>(perk)}; }
    bool operator==(const Perks&) const = default;
};

}  // namespace oiw::sim
