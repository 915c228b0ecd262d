#include "sim/card.h"

#include <algorithm>

#include "base/letters.h"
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

}  // namespace

const Emblem& stockEmblem(int number) {
    return stockEmblems[static_cast<size_t>(number) % stockEmblems.size()];
}

std::string cutToLetters(std::string_view text, size_t letters, size_t bytes) {
    std::string cut;
    for (text = base::trim(text); !text.empty() && letters > 0; --letters) {
        const size_t size = base::firstCharacter(text).value_or(base::Utf8Character{}).bytes;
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
    if (wanted.character > maxCharacter) wanted.character = 0;
    return wanted;
}

}  // namespace oiw::sim
