// What CoD4's zones look like, in the language of layout.h. Numbers after a struct's name are its
// size in bytes, which the parser checks. docs/fastfiles.md says where the facts come from.
#pragma once

#include <string_view>

#include "formats/zone/layout.h"

namespace oiw::formats::zone::iw3 {

// The whole description, parsed on first use.
const Layout& layout();

// Its chapters. A struct that is held by value must come before the struct that holds it.
std::string_view materialStructs();
std::string_view modelStructs();
std::string_view worldStructs();
std::string_view collisionStructs();
std::string_view effectStructs();
std::string_view menuStructs();
std::string_view weaponStructs();

}  // namespace oiw::formats::zone::iw3
