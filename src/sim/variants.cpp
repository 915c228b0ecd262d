#include "sim/variants.h"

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

}  // namespace oiw::sim
