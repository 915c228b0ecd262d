#include "formats/demo/message.h"

#include <array>
#include <bit>

#include "base/error.h"

namespace oiw::formats {
namespace {

// Each byte's code, with its first bit lowest and a 1 above its last. The game arrives at these by training
// an adaptive tree on a table of frequencies, and then never changes it.
constexpr std::array<uint16_t, 256> demoByteCodes{
    9,   37,   91,   107,  95,   83,   32,  92,   245, 198,  176,  423, 323, 331,  477,  218,  196,  146,
    422, 370,  895,  983,  200,  498,  298, 527,  503, 368,  406,  360, 262, 355,  74,   699,  244,  639,
    963, 557,  891,  547,  711,  812,  940, 738,  444, 519,  715,  821, 130, 140,  431,  303,  315,  314,
    306, 434,  317,  336,  823,  605,  971, 655,  310, 391,  250,  269, 463, 338,  152,  272,  523,  751,
    468, 883,  967,  636,  597,  1023, 194, 238,  312, 656,  643,  912, 574, 630,  870,  948,  999,  814,
    952, 707,  685,  648,  852,  442,  407, 344,  839, 813,  296,  830, 290, 861,  464,  892,  1623, 572,
    259, 763,  1011, 591,  490,  958,  767, 743,  925, 1087, 651,  862, 504, 982,  1022, 845,  703,  563,
    354, 277,  100,  405,  483,  509,  466, 564,  589, 701,  279,  686, 820, 734,  404,  618,  439,  691,
    879, 876,  874,  930,  621,  1111, 696, 752,  797, 886,  565,  534, 907, 936,  680,  615,  438,  788,
    666, 1399, 990,  1655, 1008, 1095, 938, 1981, 755, 1599, 674,  567, 684, 692,  493,  899,  556,  516,
    682, 941,  492,  803,  1019, 772,  904, 702,  727, 959,  783,  376, 204, 414,  286,  855,  282,  558,
    726, 877,  472,  1020, 1871, 1607, 635, 998,  922, 541,  831,  620, 693, 828,  1359, 3517, 902,  532,
    469, 790,  1911, 614,  853,  742,  911, 264,  295, 949,  669,  766, 637, 1143, 596,  893,  871,  606,
    646, 764,  947,  994,  775,  388,  461, 819,  942, 955,  1007, 627, 779, 488,  342,  623,  502,  294,
    382, 397,  419,  78};
constexpr int longestDemoCode = 11;

struct DemoSymbol {
    uint8_t byte = 0;
    uint8_t length = 0;  // 0 for the one code that stands for no byte
};

constexpr auto demoSymbols = [] {
    std::array<DemoSymbol, 1 << longestDemoCode> symbols{};
    for (size_t byte = 0; byte < demoByteCodes.size(); ++byte) {
        const size_t mark = std::bit_floor(demoByteCodes[byte]);
        for (size_t next = demoByteCodes[byte] - mark; next < symbols.size(); next += mark)
            symbols[next] = {static_cast<uint8_t>(byte), static_cast<uint8_t>(std::countr_zero(mark))};
    }
    return symbols;
}();

}  // namespace

void expandDemoMessage(base::ByteSpan packed, std::vector<uint8_t>& plain) {
    plain.clear();
    uint32_t window = 0;
    int held = 0;
    size_t next = 0;
    while (plain.size() < maxDemoMessageBytes) {
        for (; held <= 24 && next < packed.size(); held += 8) window |= uint32_t{packed[next++]} << held;
        const DemoSymbol symbol = demoSymbols[window % demoSymbols.size()];
        if (symbol.length == 0 || symbol.length > held) return;
        plain.push_back(symbol.byte);
        window >>= symbol.length;
        held -= symbol.length;
    }
}

void DemoMessage::overrun() {
    base::fail("a message ends too soon");
}

uint32_t DemoMessage::bits(int count) {
    uint32_t value = 0;
    for (int place = 0; place < count; ++place) value |= uint32_t{bit()} << place;
    return value;
}

uint32_t DemoMessage::bytes(int count) {
    uint32_t value = 0;
    for (int place = 0; place < count; ++place) value |= byte() << 8 * place;
    return value;
}

uint32_t DemoMessage::number(int width) {
    const uint32_t low = bits(width % 8);
    return low | bytes(width / 8) << width % 8;
}

std::string DemoMessage::text() {
    std::string text;
    for (uint32_t letter = byte(); letter != 0; letter = byte()) text += static_cast<char>(letter);
    return text;
}

}  // namespace oiw::formats
