#include "formats/zone/t5/layout.h"

#include "formats/zone/t4/layout.h"

namespace oiw::formats::zone::t5 {
namespace {

constexpr std::string_view streamStructs = R"(
pointers 4 blockbits 3

block temp temporary
block runtime runtime
block largeRuntime runtime
block physicalRuntime runtime
block virtual default
block large
block physical

asset 16 mapents MapEntities
asset 18 lightdef LightDefinition
asset 20 font Font
asset 21 menulist MenuList
asset 23 localize Localized
asset 36 rawfile RawFile
asset 38 packindex PackIndex

asset 37 stringtable StringTable 20 {
    name: string
    columnCount rowCount: i32
    cells: *TableCell[columnCount * rowCount]
    cellsByHash: *i16[columnCount * rowCount]
}

asset 39 xglobals Globals 40 {
    name: string
    animationBufferSize videoWidth videoHeight extraCameraSize reserve: i32
    clearColour: vec4
}

# The layout of a player's stats, in each of its versions.
asset 40 ddl Schema 8 { name: string; newest: *SchemaVersion }
struct SchemaVersion 28 {
    version size: i32
    structs: *SchemaStruct[structCount];    structCount: i32
    enums: *SchemaEnum[enumCount];          enumCount: i32
    next: *SchemaVersion
}
struct SchemaStruct 16 { name: string; size count: i32; members: *SchemaMember[count] }
struct SchemaMember 48 {
    name: string
    size offset type structIndex range[2] deltas[2] arraySize enumIndex permission: i32
}
struct SchemaEnum 12 { name: string; count: i32; members: *string[count] }

# The one asset without a name.
asset 42 emblemset Emblems 44 {
    colourCount: i32
    layerCount: i32;        layers: *EmblemLayer[layerCount]
    categoryCount: i32;     categories: *EmblemCategory[categoryCount]
    iconCount: i32;         icons: *EmblemIcon[iconCount]
    backgroundCount: i32;   backgrounds: *EmblemBackground[backgroundCount]
    lookupCount: i32;       backgroundLookup: *i16[lookupCount]
}
struct EmblemLayer 12 { cost level prestige: i32 }
struct EmblemCategory 8 { name description: string }
struct EmblemIcon 40 {
    image: *Image
    description: string
    outline: f32
    colour cost level prestige revealedAt sortKey category: i32
}
struct EmblemBackground 24 { material: *Material; description: string; cost level prestige revealedAt: i32 }
)";

}  // namespace

const Layout& layout() {
    static const Layout parsed =
        parseLayout(joinChapters({streamStructs, modelStructs, worldStructs, collisionStructs, effectStructs,
                                  menuStructs, weaponStructs}),
                    t4::lentStructs());
    return parsed;
}

}  // namespace oiw::formats::zone::t5
