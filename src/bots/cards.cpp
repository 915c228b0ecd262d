#include "bots/cards.h"

#include <algorithm>

namespace oiw::bots {

sim::Card inventCard(float skill, base::Random random) {
    constexpr std::array clans{"", "", "", "", "141", "ACE", "K9", "RAID"};
    constexpr float lastRank = 54;
    const float standing = std::clamp(skill + random.between(-0.15F, 0.15F), 0.0F, 1.0F);
    return {.clan = clans[random.below(clans.size())],
            .rank = static_cast<uint8_t>(standing * lastRank),
            .callingCard = static_cast<uint8_t>(random.between(0, standing * sim::callingCardCount)),
            .emblem = sim::stockEmblem(static_cast<int>(random.below(sim::stockEmblemCount)))};
}

std::vector<sim::Character> pickCast(std::span<const sim::Character> characters, base::Random random,
                                     std::string_view map) {
    std::vector<sim::Character> cast;
    std::string_view game = map.substr(0, map.find('-'));
    if (std::ranges::count(characters, game, &sim::Character::game) == 0) game = {};
    std::ranges::copy_if(characters, std::back_inserter(cast), [&](const sim::Character& character) {
        return !character.campaign && character.game == game;
    });
    if (cast.empty()) return cast;
    const std::string zone = cast[random.below(static_cast<uint32_t>(cast.size()))].zone;
    std::erase_if(cast,
                  [&](const sim::Character& other) { return !other.zone.empty() && other.zone != zone; });
    return cast;
}

sim::CharacterId pickCharacter(std::span<const sim::Character> cast, sim::Team side, base::Random random) {
    if (random.chance(0.5F)) return 0;
    sim::CharacterId picked = 0;
    uint32_t seen = 0;
    for (const sim::Character& character : cast) {
        if (character.side == side && random.below(++seen) == 0) picked = character.number;
    }
    return picked;
}

}  // namespace oiw::bots
