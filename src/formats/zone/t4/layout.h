// What the zones of World at War look like, in the language of layout.h. A struct that is named but not
// defined is borrowed from CoD4. docs/other-games.md says where the facts come from.
#pragma once

#include "formats/zone/layout.h"

namespace oiw::formats::zone::t4 {

// Parsed on first use.
const Layout& layout();

// The text with all that it borrows, for lending on.
std::string lentStructs();

// Its chapters.
extern const std::string_view modelStructs;
extern const std::string_view worldStructs;
extern const std::string_view collisionStructs;
extern const std::string_view effectStructs;
extern const std::string_view menuStructs;
extern const std::string_view weaponStructs;

}  // namespace oiw::formats::zone::t4
