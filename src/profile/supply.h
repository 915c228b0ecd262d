// Supply drops, and the collection of variants and characters that they fill.
#pragma once

#include <functional>

#include "profile/profile.h"
#include "sim/gun_variants.h"

namespace oiw::profile {

inline constexpr int secondsForDrop = 600;
inline constexpr size_t itemsInDrop = 3;

// A gun's variant, or else a character.
struct Prize {
    std::string gun;
    sim::VariantId variant = 0;
    sim::CharacterId character = 0;
    sim::Rarity rarity = sim::Rarity::Enlisted;
    std::string title;  // "M16A4 Hot Load"
    // Held already. A drop holds such a one only when the collection is whole.
    bool duplicate = false;
};

// Whether a character of another game is installed. Without one, none is.
using CharacterFilter = std::function<bool(const sim::Character&)>;

int dropsWaiting(const Profile& profile);
int secondsToNextDrop(const Profile& profile);
// Time in a match, with news of each drop that it earns.
void addSupplyTime(Profile& profile, int seconds);

// Decides what all its drops will hold, unless that is decided already. Left alone, a profile draws its own.
void giveLuck(Profile& profile, uint32_t seed);

// Its items, by rising rarity, are in the collection at once. Empty if none was waiting.
std::vector<Prize> openDrop(Profile& profile, const CharacterFilter& isInstalled = {});

// All that drops can hold.
std::vector<Prize> allPrizes(const Tables& tables, const CharacterFilter& isInstalled = {});
// "+10% Damage", then "-6% Fire Rate".
std::vector<std::string> changesOf(sim::VariantId variant);

// 0, the plain gun or the side's uniform, is always held. What is not held is not equipped or worn.
bool holdsVariant(const Profile& profile, std::string_view gun, sim::VariantId variant);
sim::VariantId equippedVariant(const Profile& profile, std::string_view gun);
void equipVariant(Profile& profile, std::string_view gun, sim::VariantId variant);

bool holdsCharacter(const Profile& profile, sim::CharacterId character);
sim::CharacterId wornCharacter(const Profile& profile);
void wearCharacter(Profile& profile, sim::CharacterId character);

}  // namespace oiw::profile
