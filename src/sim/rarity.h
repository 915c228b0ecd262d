// How seldom a supply drop holds something.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace oiw::sim {

enum class Rarity : uint8_t { Enlisted, Veteran, Professional, Elite };

inline constexpr std::array<std::string_view, 4> rarityNames{"Enlisted", "Veteran", "Professional", "Elite"};

constexpr std::string_view nameOf(Rarity rarity) {
    return rarityNames[static_cast<size_t>(rarity)];
}

}  // namespace oiw::sim
