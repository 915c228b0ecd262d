// What the zones of Black Ops look like, in the language of layout.h. A struct that is named but not
// defined is borrowed from World at War or CoD4. docs/other-games.md says where the facts come from.
#pragma once

#include "formats/zone/layout.h"

namespace oiw::formats::zone::t5 {

// Parsed on first use.
const Layout& layout();

// Its chapters.
extern const std::string_view modelStructs;
extern const std::string_view worldStructs;
extern const std::string_view collisionStructs;
extern const std::string_view effectStructs;
extern const std::string_view menuStructs;
extern const std::string_view weaponStructs;

}  // namespace oiw::formats::zone::t5
