// What a player shows of their career to the others in a match. The simulation only passes it on.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace oiw::sim {

// A picture of 16 by 16 cells, each one of `emblemPalette`.
struct Emblem {
    static constexpr int side = 16;

    std::array<uint64_t, side> rows{};  // from the top; the leftmost cell is in the lowest four bits

    constexpr int at(int x, int y) const { return static_cast<int>(rows[y] >> 4 * x & 15); }
    constexpr void paint(int x, int y, int colour) {
        rows[y] = (rows[y] & ~(uint64_t{15} << 4 * x)) | static_cast<uint64_t>(colour & 15) << 4 * x;
    }
    bool operator==(const Emblem&) const = default;
};

// As 0xRRGGBBAA, in sRGB. The first is clear, and is what the eraser paints.
inline constexpr std::array<uint32_t, 16> emblemPalette{
    0x00000000, 0x141414FF, 0x5A5F63FF, 0xAAB0B4FF, 0xF5F5F0FF, 0x8C1C18FF, 0xE03A2EFF, 0xF08A24FF,
    0xF5D03BFF, 0xC2A878FF, 0x6B4A2BFF, 0x4B5D2AFF, 0x5FBF4AFF, 0x4FC3E0FF, 0x2857B8FF, 0x9A4FC4FF};

// Those that bots wear. The first is a new player's.
inline constexpr int stockEmblemCount = 8;
const Emblem& stockEmblem(int number);

inline constexpr int callingCardCount = 6;
inline constexpr int maxPrestige = 15;
inline constexpr size_t maxClanLetters = 4;
inline constexpr size_t maxClanBytes = 15;

using CharacterId = uint16_t;
inline constexpr CharacterId maxCharacter = 1023;

struct Card {
    std::string clan;
    uint8_t rank = 0;  // from 0, as in the table of ranks
    uint8_t prestige = 0;
    uint8_t callingCard = 0;
    CharacterId character = 0;  // a Character's number, or 0 for their side's uniform
    Emblem emblem = stockEmblem(0);

    bool operator==(const Card&) const = default;
};

// One line of at most that many characters and bytes, without white space at its ends.
std::string cutToLetters(std::string_view text, size_t letters, size_t bytes);

// With each field brought within its limits.
Card cleanCard(Card wanted);

}  // namespace oiw::sim
