// The layout language and the stream, on a small made-up game whose zones are spelled out word by word.
#include <gtest/gtest.h>

#include "base/byte_reader.h"
#include "formats/zone/draft.h"
#include "formats/zone/record.h"
#include "formats/zone/walker.h"

namespace oiw::formats::zone {
namespace {

constexpr std::string_view toyPreamble = R"(
pointers 4 blockbits 4
block temp temporary
block scratch runtime
block main default
struct Contents 16 { symbolCount: i32; symbols: *string[symbolCount]; entryCount: i32; entries: *Entry[entryCount] }
struct Entry 8 { type: u32; asset: *any(type) }
)";

const Layout& toyLayout() {
    static const Layout layout = parseLayout(std::string{toyPreamble} + R"(
        asset 1 tile Tile 4 { name: string }
        asset 2 floor Floor 28 {
            name: string
            count: i16; tag: symbol
            some: *u32[2] shared after all
            all: *u32[count] align 16
            work: *u32[count * 10] in scratch
            tile spare: *Tile
        }
        asset 3 silence
        asset 4 chain Chain 8 { name: string; first: *Link }
        struct Link 4 { next: *Link }
    )");
    return layout;
}

using Words = std::vector<uint32_t>;

constexpr uint32_t inMain(uint32_t offset) {
    return (2U << 28 | offset) + 1;
}

std::vector<uint8_t> toyStream(const Words& blockSizes, const Words& body) {
    std::vector<uint8_t> stream;
    for (const Words& part : {Words{static_cast<uint32_t>(4 * body.size()), 0}, blockSizes, body}) {
        for (const uint32_t word : part) base::appendValue(stream, word);
    }
    return stream;
}

// Three entries: a floor with a tile inside it, that tile again, and an asset that has no data.
struct ToyFloor {
    Words blockSizes{48, 120, 52};
    Words body{
        0,
        0,
        3,
        dataFollows,  // 0: Contents
        2,
        dataFollows,
        1,
        inMain(44),
        3,
        dataFollows,  // 4: entries, at 0 in main
        dataFollows,
        3,
        inMain(36),
        dataFollows,
        dataFollows,  // 10: the floor...
        dataFollowsWithSlot,
        inMain(44),  // 15: ...and its two tiles
        0x00636261,  // 17: "abc", at 24
        7,
        8,
        9,  // 18: `all`, at 32; the slot at 44
        dataFollows,
        0x007A7978,  // 21: the tile, and "xyz" at 48
    };
};

std::string errorOfStream(std::vector<uint8_t> stream) {
    try {
        readStream(toyLayout(), stream);
    } catch (const base::Error& error) {
        return error.what();
    }
    return "no error";
}

std::string errorWithWord(size_t index, uint32_t value) {
    ToyFloor toy;
    toy.body[index] = value;
    return errorOfStream(toyStream(toy.blockSizes, toy.body));
}

TEST(ZoneStream, ResolvesSlotsAliasesAndOffsetsIntoArrays) {
    const ToyFloor toy;
    std::vector<uint8_t> stream = toyStream(toy.blockSizes, toy.body);
    const LinkedZone zone = readStream(toyLayout(), stream);
    RecordSource source{zone, {nullptr, stream}};

    ASSERT_EQ(zone.assets.size(), 2U);
    EXPECT_EQ(source.asset(zone.assets[0]).assetName(), "xyz");
    const Record floor = source.asset(zone.assets[1]);
    EXPECT_EQ(floor.assetName(), "abc");
    EXPECT_EQ(floor.text("spare"), "xyz");
    const auto some = floor.array("some").bulk<uint32_t>();
    EXPECT_EQ((Words{some[0], some[1]}), (Words{8, 9}));
    EXPECT_EQ(some.bytes().data(), &stream[20 + 4 * 19]) << "bulk data stays where it is";
}

TEST(ZoneStream, WritesWhatItRead) {
    const ToyFloor toy;
    const std::vector<uint8_t> original = toyStream(toy.blockSizes, toy.body);
    std::vector<uint8_t> stream = original;
    EXPECT_EQ(writeStream(readStream(toyLayout(), stream)), original);
}

TEST(ZoneStream, SaysWhichFieldIsWrong) {
    EXPECT_EQ(errorWithWord(12, inMain(40)),
              "pointer 0x20000029 leads outside the data loaded so far (in floor.some)");
    EXPECT_EQ(errorWithWord(12, inMain(28)),
              "pointer 0x2000001d leads outside the data loaded so far (in floor.some)");
    EXPECT_EQ(errorWithWord(16, inMain(4)), "pointer 0x20000005 names no earlier Tile (in floor.spare)");
    EXPECT_EQ(errorWithWord(11, 0xFFFF), "a count of -1 is out of range (in floor.all)");
    EXPECT_EQ(errorWithWord(11, 0x10003), "script string 1 is beyond the zone's 0 (in floor.tag)");
    EXPECT_EQ(errorWithWord(11, 99), "396 bytes are wanted at byte 92, beyond the end (in floor.all)");
    EXPECT_EQ(errorWithWord(8, 9), "asset type 9 is none that zones hold (in Contents.entries.asset)");
}

TEST(ZoneStream, MustEndExactlyAsDeclared) {
    ToyFloor toy;
    EXPECT_EQ(errorOfStream(toyStream({48, 124, 52}, toy.body)),
              "the scratch block comes to 120 bytes, not the declared 124");
    EXPECT_EQ(errorOfStream(toyStream({16, 120, 52}, toy.body)),
              "the temp block comes to 32 bytes, not the declared 16");
    toy.body.push_back(0);
    EXPECT_EQ(errorOfStream(toyStream(toy.blockSizes, toy.body)), "4 bytes are left after the last asset");
}

TEST(ZoneStream, StopsAnEndlessChain) {
    Words body{0, 0, 1, dataFollows, 4, dataFollows, 0};
    body.resize(100'000, dataFollows);
    EXPECT_TRUE(errorOfStream(toyStream({0, 0, 0}, body)).starts_with("pointers nest more than 400 deep"));
}

TEST(ZoneStream, RefusesToHandOutTheSameDataWithoutEnd) {
    ZoneDraft draft{toyLayout()};
    draft.addAsset("Tile", std::string(100'000, 'x'));
    std::vector<uint8_t> stream = writeStream(draft.finish());
    const LinkedZone zone = readStream(toyLayout(), stream);
    RecordSource source{zone, {nullptr, stream}};
    const Record tile = source.asset(zone.assets[0]);
    EXPECT_THROW(for (int copy = 0; copy < 1000; ++copy) tile.assetName(), base::Error);
}

TEST(ZoneLayout, WidensWithItsPointers) {
    const Layout layout = parseLayout(R"(
        pointers 8 blockbits 4
        block temp temporary
        block main default
        struct Contents 32 { symbolCount: i32; symbols: *string[symbolCount]; entryCount: i32; entries: *Entry[entryCount] }
        struct Entry 16 { type: u32; asset: *any(type) }
        asset 1 note Note 24 { size: u8; name: string; text: *u8[size] }
    )");
    EXPECT_EQ(layout.type("Note").field("text").offset, 16U);

    ZoneDraft draft{layout};
    const Draft note = draft.addAsset("Note", "n");
    note.set("size", 2);
    note.setArray("text", std::vector<uint8_t>{'h', 'i'});
    std::vector<uint8_t> stream = writeStream(draft.finish());
    EXPECT_EQ(base::asText(stream).substr(16 + 32 + 16 + 8),
              std::string(16, '\xFF') + std::string("n\0hi", 4));
    const LinkedZone zone = readStream(layout, stream);
    RecordSource source{zone, {nullptr, stream}};
    EXPECT_EQ(source.asset(zone.assets.at(0)).assetName(), "n");
}

TEST(ZoneLayout, RefusesAFaultyDescription) {
    for (const char* fault :
         {"struct A 4 { a: u8; b: u32 }", "struct A 4 { a: *B }", "struct A 4 { a: *u8[n] }",
          "struct A 8 { a: f32; b: *u8[a] }", "struct A 2 { a a: u8 }", "struct A 4 { a: A }",
          "struct A 4 { a: *u8 in nowhere }", "struct A 4 { a: u32"}) {
        EXPECT_THROW(parseLayout(std::string{toyPreamble} + fault), std::logic_error) << fault;
    }
}

}  // namespace
}  // namespace oiw::formats::zone
