#include "formats/zone/iw4/layout.h"

#include "formats/zone/iw3/layout.h"
#include "formats/zone/later/layout.h"

namespace oiw::formats::zone::iw4 {
namespace {

constexpr std::string_view blockList = R"(
block temp temporary
block physical
block runtime runtime
block virtual default
block large
block callback
block vertex
block index
)";

// The two widths differ in more than their pointers.
constexpr std::string_view narrowStructs = R"(
asset 13 loadedsound LoadedSound
struct ClipMapPadding 48 { _[48]: u8 }
)";

constexpr std::string_view wideStructs = R"(
asset 13 loadedsound LoadedSound 64 {
    name: string
    format channels: u16
    rate byteRate: u32
    blockSize bits: u16
    _[2] size _[5]: u32
    samples: *u8[size] in temp
}
struct ClipMapPadding 108 { _[108]: u8 }
struct ChannelMap 16 { count: u8; levels: *u32[2 * count] }
struct Water 96 {
    time: f32
    reals imaginaries frequencies: *f32[columns * rows]
    columns rows: i32
    width length gravity windSpeed windDirection[2] amplitude constant[4]: f32
    image: *Image
}
)";

constexpr std::string_view streamStructs = R"(
asset 24 font Font
asset 25 menulist MenuList
asset 27 localize Localized
asset 29 snddriverglobals

struct Box 24 { centre halfSize: vec3 }

asset 36 rawfile RawFile 16 {
    name: string
    packedSize size: i32
    packed: *u8[packedSize] if packedSize > 0
    or bytes: *u8[size + 1] if packedSize <= 0
}
asset 37 stringtable StringTable 16 {
    name: string
    columnCount rowCount: i32
    cells: *TableCell[columnCount * rowCount]
}

asset 38 leaderboard Leaderboard 24 {
    name: string
    id columnCount experienceColumn prestigeColumn: i32
    columns: *LeaderboardColumn[columnCount]
}
struct LeaderboardColumn 32 {
    name: string
    id property: i32
    isHidden: u8
    stat: string
    type precision aggregation: i32
}

# The layout of a player's stats, in each of its versions.
asset 39 structureddatadef Schema 12 { name: string; count: u32; versions: *SchemaVersion[count] }
struct SchemaType 8 { category detail: i32 }
struct SchemaVersion 52 {
    version checksum: u32
    enumCount: i32;         enums: *SchemaEnum[enumCount]
    structCount: i32;       structs: *SchemaStruct[structCount]
    arrayCount: i32;        arrays: *SchemaArray[arrayCount]
    enumArrayCount: i32;    enumArrays: *SchemaArray[enumArrayCount]
    root: SchemaType
    size: u32
}
struct SchemaEnum 12 { count room: i32; members: *SchemaName[count] }
struct SchemaName 8 { name: string; index: u16 }
struct SchemaStruct 16 { count: i32; members: *SchemaMember[count]; size bitOffset: i32 }
struct SchemaMember 16 { name: string; type: SchemaType; offset: u32 }
struct SchemaArray 16 { sizeOrEnum: i32; element: SchemaType; elementSize: u32 }
)";

Layout parseWith(std::string_view preamble, std::string_view structsOfWidth) {
    return parseLayout(
        joinChapters({preamble, blockList, structsOfWidth, streamStructs, modelStructs, worldStructs,
                      collisionStructs, effectStructs, menuStructs, weaponStructs}),
        joinChapters({iw3::description(), later::sharedStructs}));
}

}  // namespace

const Layout& layout() {
    static const Layout parsed = parseWith("pointers 4 blockbits 4", narrowStructs);
    return parsed;
}

const Layout& wideLayout() {
    static const Layout parsed = parseWith("pointers 8 blockbits 4 unchecked", wideStructs);
    return parsed;
}

}  // namespace oiw::formats::zone::iw4
