#include "sim/characters.h"

#include <algorithm>

#include "assets/tables.h"
#include "base/text.h"

namespace oiw::sim {

std::vector<Character> findCharacters(const assets::Library& library) {
    enum Column : uint8_t {
        Number,
        Reference,
        Title,
        Grade,
        Side,
        Body,
        Head,
        Attached,
        Hands,
        Zone,
        Game,
        Script
    };
    const auto* table = library.find<assets::StringTable>("openiw3/characterTable.csv");
    std::vector<Character> characters;
    if (table == nullptr) return characters;
    for (const std::vector<std::string>& row : table->rows) {
        const int number = row.size() > Game ? base::parseInt(row[Number]).value_or(0) : 0;
        if (number < 1 || number > maxCharacter ||
            findCharacter(characters, static_cast<CharacterId>(number)) != nullptr)
            continue;
        const auto* grade = std::ranges::find_if(
            rarityNames, [&](std::string_view name) { return base::equalsIgnoringCase(name, row[Grade]); });
        const std::vector<std::string_view> attached = base::words(row[Attached]);
        const bool isScripted = row.size() > Script && !row[Script].empty();
        characters.push_back(
            {.number = static_cast<CharacterId>(number),
             .reference = row[Reference],
             .title = std::string{localized(library, row[Title])},
             .rarity = static_cast<Rarity>((grade - rarityNames.begin()) % std::ssize(rarityNames)),
             .side = row[Side] == nameOf(Team::Axis) ? Team::Axis : Team::Allies,
             .body = row[Body],
             .head = row[Head],
             .attached = {attached.begin(), attached.end()},
             .hands = row[Hands],
             .zone = row[Zone],
             .campaign = isScripted ? !row[Zone].starts_with("mp_") && !row[Zone].starts_with("localized_mp_")
                                    : row[Game] == "campaign",
             .game = isScripted ? row[Game] : "",
             .script = isScripted ? row[Script] : ""});
    }
    return characters;
}

const Character* findCharacter(std::span<const Character> characters, CharacterId number) {
    const auto found = std::ranges::find(characters, number, &Character::number);
    return found != characters.end() ? &*found : nullptr;
}

std::string_view gameOfCharacter(std::span<const Character> characters, CharacterId number) {
    const Character* character = findCharacter(characters, number);
    return character != nullptr ? std::string_view{character->game} : "";
}

}  // namespace oiw::sim
