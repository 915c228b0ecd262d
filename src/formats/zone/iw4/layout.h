// What the zones of Modern Warfare 2 look like, in the language of layout.h. A struct that is named but not
// defined is borrowed from CoD4. docs/other-games.md says where the facts come from.
#pragma once

#include "formats/zone/layout.h"

namespace oiw::formats::zone::iw4 {

// Each is parsed on first use. The wide one has pointers of 8 bytes.
const Layout& layout();
const Layout& wideLayout();

// Its chapters.
extern const std::string_view modelStructs;
extern const std::string_view worldStructs;
extern const std::string_view collisionStructs;
extern const std::string_view effectStructs;
extern const std::string_view menuStructs;
extern const std::string_view weaponStructs;

}  // namespace oiw::formats::zone::iw4
