#include "sim/card.h"

#include <algorithm>

#include "base/text.h"

namespace oiw::sim {
namespace {

// The left half of a picture that mirrors it, two rows to a string. `#` is the figure and `o` its trim.
struct HalfEmblem {
    int figure;
    int trim;
    std::array<std::string_view, 2> cells;
};

// clang-format off
constexpr std::array<HalfEmblem, stockEmblemCount> halfEmblems{{
    {8, 4, {"........" ".......o" "......oo" ".....ooo" "....ooo." "...ooo.#" "..ooo.##" "..oo.###",
            "..o.###." "...###.#" "..###.##" "..##.###" "..#.###." "...###.." "..###..." "........"}},  // chevrons
    {4, 6, {"........" ".....###" "...#####" "..######" "..######" "..#...##" "..#.o.##" "..#...##",
            "..#####." "...####." "....####" "....#.#." "....#.#." "....####" ".....###" "........"}},  // a skull
    {8, 7, {".......#" ".......#" "......##" "......##" ".....##o" "#######o" ".#####oo" "..###ooo",
            "...###oo" "....###o" "....####" "...#####" "...####." "..###..." "..#....." "........"}},  // a star
    {14, 4, {"........" ".ooooooo" ".o######" ".o#####o" ".o#####o" ".o##oooo" ".o##oooo" ".o#####o",
             ".o#####o" "..o####o" "..o#####" "...o####" "....o###" ".....oo#" ".......o" "........"}},  // a shield
    {6, 4, {".......o" ".....##o" "...##..o" "..#....o" "..#....o" ".#......" ".#......" "ooooo..#",
            "ooooo..#" ".#......" ".#......" "..#....o" "..#....o" "...##..o" ".....##o" ".......o"}},  // crosshairs
    {3, 8, {"........" "#......." "##.....o" "###...oo" "####...o" ".#####.o" "..#####o" "#...###o",
            ".######o" "...####o" "..#..##o" "...###.o" ".......o" "......oo" ".....o.o" "........"}},  // wings
    {13, 4, {".......o" "......o#" ".....o##" "....o###" "...o####" "..o#####" ".o######" ".o######",
             ".o######" ".o######" "..o###o#" "...ooo.o" ".......o" "......oo" ".....ooo" "........"}},  // a spade
    {12, 10, {".......#" "......##" ".....###" "....####" "......##" "....####" "...#####" "..######",
              ".....###" "...#####" "..######" ".#######" ".......o" ".......o" "......oo" "........"}},  // a fir
}};
// clang-format on

constexpr Emblem mirror(const HalfEmblem& half) {
    constexpr int width = Emblem::side / 2;
    Emblem emblem;
    for (int y = 0; y < Emblem::side; ++y) {
        for (int x = 0; x < width; ++x) {
            const char cell = half.cells[y / width][y % width * width + x];
            const int colour = cell == '#' ? half.figure : cell == 'o' ? half.trim : 0;
            emblem.paint(x, y, colour);
            emblem.paint(Emblem::side - 1 - x, y, colour);
        }
    }
    return emblem;
}

constexpr auto stockEmblems = [] {
    std::array<Emblem, stockEmblemCount> emblems;
    std::ranges::transform(halfEmblems, emblems.begin(), mirror);
    return emblems;
}();

// The bytes of the UTF-8 character that `text` starts with, or 0 if it starts with none.
size_t letterBytes(std::string_view text) {
    const auto byte = [&](size_t index) { return index < text.size() ? text[index] & 0xFF : 0; };
    const int lead = byte(0);
    if (lead < 0x80) return 1;
    if (lead < 0xC2 || lead > 0xF4) return 0;
    const size_t size = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    const int least = lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
    const int most = lead == 0xED ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF;
    for (size_t index = 2; index < size; ++index) {
        if ((byte(index) & 0xC0) != 0x80) return 0;
    }
    return byte(1) >= least && byte(1) <= most ? size : 0;
}

}  // namespace

const Emblem& stockEmblem(int number) {
    return stockEmblems[static_cast<size_t>(number) % stockEmblems.size()];
}

std::string cutToLetters(std::string_view text, size_t letters, size_t bytes) {
    std::string cut;
    for (text = base::trim(text); !text.empty() && letters > 0; --letters) {
        const size_t size = letterBytes(text);
        const std::string_view letter = size > 0 ? text.substr(0, size) : "?";
        if (cut.size() + letter.size() > bytes) break;
        cut += letter;
        text.remove_prefix(std::max<size_t>(size, 1));
    }
    return base::printable(base::trim(cut));
}

Card cleanCard(Card wanted) {
    wanted.clan = cutToLetters(wanted.clan, maxClanLetters, maxClanBytes);
    wanted.prestige = std::min<uint8_t>(wanted.prestige, maxPrestige);
    if (wanted.callingCard >= callingCardCount) wanted.callingCard = 0;
    return wanted;
}

}  // namespace oiw::sim
