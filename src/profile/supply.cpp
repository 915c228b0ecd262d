#include "profile/supply.h"

#include <algorithm>
#include <cmath>
#include <random>

#include <fmt/core.h>

#include "base/random.h"
#include "profile/armoury.h"
#include "profile/opening_keys.h"

namespace oiw::profile {
namespace {

constexpr auto supplyPart = Profile::Part::Common;

// In percent, by sim::Rarity.
constexpr std::array<uint32_t, 4> rarityChances{55, 27, 13, 5};
constexpr float characterChance = 0.3F;

std::string variantsKey(std::string_view gun) {
    return fmt::format("variants/{}", gun);
}

std::string characterKey(const sim::Character& character) {
    return "character/" + character.reference;
}

bool holdsPrize(const Profile& profile, const Prize& prize) {
    return prize.gun.empty() ? holdsCharacter(profile, prize.character)
                             : holdsVariant(profile, prize.gun, prize.variant);
}

sim::Rarity drawRarity(base::Random& random) {
    uint32_t roll = random.below(100);
    size_t rarity = 0;
    for (; roll >= rarityChances[rarity]; ++rarity) roll -= rarityChances[rarity];
    return static_cast<sim::Rarity>(rarity);
}

// Each game is as likely as another, however many guns it has.
std::string_view drawGame(const Tables& tables, base::Random& random) {
    const auto others = static_cast<uint32_t>(tables.armouries->size());
    const uint32_t roll = others > 0 ? random.below(others + 1) : 0;
    return roll < others ? std::string_view{tables.armouries->at(roll).game} : "";
}

// What is lacking comes first, then the rarity, the kind and the game that were drawn, and then guns that can
// be used.
Prize drawPrize(const Profile& profile, std::span<const Prize> prizes, base::Random& random) {
    const sim::Rarity rarity = drawRarity(random);
    const bool wantsCharacter = random.chance(characterChance);
    const std::string_view game = drawGame(profile.tables(), random);
    const Prize* picked = &prizes.front();
    int best = -1;
    uint32_t equals = 0;
    for (const Prize& prize : prizes) {
        const int fit = (holdsPrize(profile, prize) ? 0 : 16) + (prize.rarity == rarity ? 8 : 0) +
                        (prize.gun.empty() == wantsCharacter ? 4 : 0) +
                        (prize.gun.empty() || gameOf(prize.gun) == game ? 2 : 0) +
                        (prize.gun.empty() || profile.isOpen({prize.gun}) ? 1 : 0);
        if (fit > best) equals = 0;
        best = std::max(best, fit);
        if (fit == best && random.below(++equals) == 0) picked = &prize;
    }
    Prize prize = *picked;
    prize.duplicate = holdsPrize(profile, prize);
    return prize;
}

// A profile has its own luck, so quitting before a drop is saved brings the same one again.
base::Random luckOf(Profile& profile) {
    if (profile.number(supplyPart, luckKey) == 0) giveLuck(profile, std::random_device{}());
    const auto seed = static_cast<uint64_t>(profile.number(supplyPart, luckKey));
    const auto opened = static_cast<uint64_t>(profile.number(supplyPart, "drops_opened"));
    return {base::Random{seed << 20 ^ opened}.next()};
}

int64_t supplySeconds(const Profile& profile) {
    return std::max<int64_t>(profile.number(supplyPart, "drop_seconds"), 0);
}

}  // namespace

void giveLuck(Profile& profile, uint32_t seed) {
    if (profile.number(supplyPart, luckKey) == 0)
        profile.change(supplyPart, {std::string{luckKey}, Change::How::Set, int64_t{seed} + 1});
}

int dropsWaiting(const Profile& profile) {
    const int64_t left = supplySeconds(profile) / secondsForDrop - profile.number(supplyPart, "drops_opened");
    return static_cast<int>(std::clamp<int64_t>(left, 0, INT32_MAX));
}

int secondsToNextDrop(const Profile& profile) {
    return secondsForDrop - static_cast<int>(supplySeconds(profile) % secondsForDrop);
}

void addSupplyTime(Profile& profile, int seconds) {
    const Profile::Together together{profile};
    const int before = dropsWaiting(profile);
    luckOf(profile);
    profile.change(supplyPart, {"drop_seconds", Change::How::Add, std::max(seconds, 0)});
    for (int drop = before; drop < dropsWaiting(profile); ++drop)
        profile.tell({News::Kind::Drop, "Supply Drop Earned!", "Open it from the main menu."});
}

std::vector<Prize> openDrop(Profile& profile, const CharacterFilter& isInstalled) {
    const std::vector<Prize> prizes = allPrizes(profile.tables(), isInstalled);
    if (dropsWaiting(profile) == 0 || prizes.empty()) return {};
    const Profile::Together together{profile};
    base::Random random = luckOf(profile);
    std::vector<Prize> drop;
    while (drop.size() < itemsInDrop) {
        const Prize& prize = drop.emplace_back(drawPrize(profile, prizes, random));
        if (const auto* character = sim::findCharacter(profile.tables().characters, prize.character)) {
            profile.change(supplyPart, {characterKey(*character), Change::How::Set, 1});
        } else {
            profile.change(supplyPart,
                           {variantsKey(prize.gun), Change::How::SetBits, int64_t{1} << prize.variant});
        }
    }
    // Two games that open the same drop get the same items, and use up that one drop.
    profile.change(supplyPart,
                   {"drops_opened", Change::How::Raise, profile.number(supplyPart, "drops_opened") + 1});
    std::ranges::stable_sort(drop, {}, &Prize::rarity);
    return drop;
}

std::vector<Prize> allPrizes(const Tables& tables, const CharacterFilter& isInstalled) {
    std::vector<Prize> prizes;
    for (const Item* item : tables.everyItem()) {
        if (!item->isGun()) continue;
        for (const sim::VariantId id : sim::variantsOf(item->reference)) {
            const sim::Variant& variant = sim::variants()[id];
            prizes.push_back({.gun = item->reference,
                              .variant = id,
                              .rarity = variant.rarity,
                              .title = fmt::format("{} {}", item->title, variant.name)});
        }
    }
    for (const sim::Character& character : tables.characters) {
        if (character.game.empty() || (isInstalled && isInstalled(character)))
            prizes.push_back(
                {.character = character.number, .rarity = character.rarity, .title = character.title});
    }
    return prizes;
}

std::vector<std::string> changesOf(sim::VariantId variant) {
    std::vector<std::string> lines;
    for (const int steps : {2, 1, -1}) {
        for (size_t index = 0; index < sim::qualities.size() && variant <= sim::maxVariant; ++index) {
            if (sim::variants()[variant].steps[index] != steps) continue;
            const float percent =
                std::round(static_cast<float>(steps) * sim::qualities[index].step * 1000) / 10;
            lines.push_back(fmt::format("{:+}% {}", percent, sim::qualities[index].title));
        }
    }
    return lines;
}

bool holdsVariant(const Profile& profile, std::string_view gun, sim::VariantId variant) {
    return variant == 0 || (sim::hasVariant(gun, variant) &&
                            (profile.number(supplyPart, variantsKey(gun)) >> variant & 1) != 0);
}

sim::VariantId equippedVariant(const Profile& profile, std::string_view gun) {
    const auto variant =
        static_cast<sim::VariantId>(profile.number(supplyPart, fmt::format("equipped/{}", gun)));
    return holdsVariant(profile, gun, variant) ? variant : 0;
}

void equipVariant(Profile& profile, std::string_view gun, sim::VariantId variant) {
    if (holdsVariant(profile, gun, variant))
        profile.change(supplyPart, {fmt::format("equipped/{}", gun), Change::How::Set, variant});
}

bool holdsCharacter(const Profile& profile, sim::CharacterId character) {
    const sim::Character* found = sim::findCharacter(profile.tables().characters, character);
    return character == 0 || (found != nullptr && profile.number(supplyPart, characterKey(*found)) != 0);
}

sim::CharacterId wornCharacter(const Profile& profile) {
    const auto& characters = profile.tables().characters;
    const auto worn =
        std::ranges::find(characters, profile.text(supplyPart, "character"), &sim::Character::reference);
    return worn != characters.end() && holdsCharacter(profile, worn->number) ? worn->number : 0;
}

void wearCharacter(Profile& profile, sim::CharacterId character) {
    if (!holdsCharacter(profile, character)) return;
    const sim::Character* found = sim::findCharacter(profile.tables().characters, character);
    profile.change(
        supplyPart,
        {.key = "character", .how = Change::How::Text, .text = found != nullptr ? found->reference : ""});
}

}  // namespace oiw::profile
