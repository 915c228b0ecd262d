#include "formats/zone/iw3/layout.h"

namespace oiw::formats::zone::iw3 {
namespace {

constexpr std::string_view streamStructs = R"(
pointers 4 blockbits 4

block temp temporary
block runtime runtime
block largeRuntime runtime
block physicalRuntime runtime
block virtual default
block large
block physical
block vertex
block index

struct Contents 16 {
    symbolCount: i32
    symbols: *string[symbolCount]
    entryCount: i32
    entries: *Entry[entryCount]
}
struct Entry 8 { type: u32; asset: *any(type) }

struct vec2 8 { x y: f32 }
struct vec3 12 { x y z: f32 }
struct vec4 16 { x y z w: f32 }
struct Plane 20 { normal: vec3; distance: f32; type signBits: u8 }

asset 22 localize Localized 8 { value name: string }

# Listed in one boot zone, but nothing follows, whatever its pointer says.
asset 24 snddriverglobals

asset 31 rawfile RawFile 12 {
    name: string
    size: i32
    bytes: *u8[size + 1]
}

asset 32 stringtable StringTable 16 in virtual {
    name: string
    columnCount rowCount: i32
    cells: *string[columnCount * rowCount]
}
)";

}  // namespace

std::string description() {
    return joinChapters({streamStructs, materialStructs, modelStructs, worldStructs, collisionStructs,
                         effectStructs, menuStructs, weaponStructs});
}

const Layout& layout() {
    static const Layout parsed = parseLayout(description());
    return parsed;
}

}  // namespace oiw::formats::zone::iw3
