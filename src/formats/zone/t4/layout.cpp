#include "formats/zone/t4/layout.h"

#include "formats/zone/iw3/layout.h"
#include "formats/zone/later/layout.h"

namespace oiw::formats::zone::t4 {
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
asset 32 rawfile RawFile
asset 33 stringtable StringTable

# These can be listed, but nothing follows.
asset 0 xmodelpieces
asset 19 uimap
asset 28 aitype
asset 29 mptype
asset 30 character
asset 31 xmodelalias

asset 34 packindex PackIndex 28 {
    name: string
    magic time count alignment dataStart: u32
    entries: *PackEntry[count]
}
struct PackEntry 12 { hash offset size: u32 }
)";

std::string ownStructs() {
    return joinChapters({streamStructs, modelStructs, worldStructs, collisionStructs, effectStructs,
                         menuStructs, weaponStructs});
}

std::string borrowedStructs() {
    return joinChapters({iw3::description(), later::sharedStructs});
}

}  // namespace

const Layout& layout() {
    static const Layout parsed = parseLayout(ownStructs(), borrowedStructs());
    return parsed;
}

std::string lentStructs() {
    return borrowedStructs() + ownStructs();
}

}  // namespace oiw::formats::zone::t4
