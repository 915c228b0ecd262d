#include "sim/variants.h"

#include <algorithm>

#include "base/random.h"
#include "sim/gun_variants.h"

namespace oiw::sim {

std::span<const Variant> variants() {
    using enum Rarity;
    // Damage, accuracy, range, fire rate, handling and mobility.
    static constexpr std::array<Variant, maxVariant + 1> all{{
        {},
        {"Hot Load", Enlisted, {1, -1, 0, 0, 0, 0}},
        {"Benchrest", Enlisted, {0, 1, 0, 0, 0, -1}},
        {"Long Barrel", Enlisted, {0, 0, 1, 0, -1, 0}},
        {"Light Bolt", Enlisted, {0, 0, -1, 1, 0, 0}},
        {"Worn In", Enlisted, {0, 0, 0, -1, 1, 0}},
        {"Stripped", Enlisted, {0, -1, 0, 0, 0, 1}},
        {"Anvil", Veteran, {1, 0, 1, 0, 0, -1}},
        {"Surveyor", Veteran, {0, 1, 1, -1, 0, 0}},
        {"Doorkicker", Veteran, {0, 0, -1, 1, 1, 0}},
        {"Courier", Veteran, {0, -1, 0, 0, 1, 1}},
        {"Metronome", Veteran, {0, 1, 0, 1, -1, 0}},
        {"Outrider", Veteran, {0, 0, 1, -1, 0, 1}},
        {"Sledge", Professional, {2, 0, 0, -1, 0, 0}},
        {"Needle", Professional, {0, 2, 0, 0, -1, 0}},
        {"Horizon", Professional, {0, 0, 2, 0, 0, -1}},
        {"Buzzsaw", Professional, {0, -1, 0, 2, 0, 0}},
        {"Quickdraw", Professional, {0, 0, -1, 0, 2, 0}},
        {"Greyhound", Professional, {-1, 0, 0, 0, 0, 2}},
        {"Warlord", Elite, {2, 0, 1, 0, 0, -1}, 4},
        {"Verdict", Elite, {1, 2, 0, -1, 0, 0}, 3},
        {"Longbow", Elite, {0, 1, 2, 0, -1, 0}, 2},
        {"Wildfire", Elite, {0, -1, 0, 2, 1, 0}, 4},
        {"Riptide", Elite, {0, 0, -1, 0, 2, 1}, 5},
        {"Sirocco", Elite, {0, 0, -1, 1, 0, 2}, 1},
    }};
    return all;
}

// They follow from the name's first word, so that a mod's guns have some too. Saved collections depend on it.
std::array<VariantId, 8> variantsOf(std::string_view gun) {
    constexpr uint32_t ofEachRarity = maxVariant / 4;
    base::Random random;
    for (const char letter : gun.substr(0, gun.find('_'))) {
        const bool isCapital = letter >= 'A' && letter <= 'Z';
        random.state = random.next() + static_cast<uint8_t>(isCapital ? letter - 'A' + 'a' : letter);
    }
    std::array<VariantId, 8> ids{};
    for (size_t place = 0, first = 1; place < ids.size(); place += 2, first += ofEachRarity) {
        const uint32_t one = random.below(ofEachRarity);
        const uint32_t other = (one + 1 + random.below(ofEachRarity - 1)) % ofEachRarity;
        ids[place] = static_cast<VariantId>(first + std::min(one, other));
        ids[place + 1] = static_cast<VariantId>(first + std::max(one, other));
    }
    return ids;
}

bool hasVariant(std::string_view gun, VariantId variant) {
    return variant == 0 || std::ranges::count(variantsOf(gun), variant) != 0;
}

}  // namespace oiw::sim
