// Variants of guns, which supply drops hold. Each trades some of a gun's figures against another. They are
// part of the rules, so a client can ask for nothing stronger than one of these.
#pragma once

#include <span>

#include "sim/rarity.h"

namespace oiw::sim {

enum class Quality : uint8_t { Damage, Accuracy, Range, FireRate, Handling, Mobility };

struct QualityFacts {
    std::string_view title;
    float step;  // the share that one step adds
};

// Accuracy divides spread and recoil, and handling the times to aim and to reload.
inline constexpr auto qualities = std::to_array<QualityFacts>({{"Damage", 0.05F},
                                                               {"Accuracy", 0.1F},
                                                               {"Range", 0.1F},
                                                               {"Fire Rate", 0.06F},
                                                               {"Handling", 0.08F},
                                                               {"Mobility", 0.025F}});

struct Variant {
    std::string_view name;  // it follows the gun's
    Rarity rarity = Rarity::Enlisted;
    std::array<int, qualities.size()> steps{};  // by Quality
    uint8_t camo = 0;                           // worn unless the class has chosen another

    constexpr float scale(Quality quality) const {
        const auto index = static_cast<size_t>(quality);
        return 1 + static_cast<float>(steps[index]) * qualities[index].step;
    }
};

// An index into `variants`, which profiles and replays store. The first is the gun as it comes.
using VariantId = uint8_t;
inline constexpr VariantId maxVariant = 24;

std::span<const Variant> variants();

}  // namespace oiw::sim
