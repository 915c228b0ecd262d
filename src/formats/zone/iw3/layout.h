// What CoD4's zones look like, in the language of layout.h. Numbers after a struct's name are its
// size in bytes, which the parser checks. docs/fastfiles.md says where the facts come from.
#pragma once

#include <string_view>

#include "formats/zone/layout.h"

namespace oiw::formats::zone::iw3 {

std::string description();

// The description, parsed on first use.
const Layout& layout();

// Its chapters. A struct that is held by value must come before the struct that holds it.
extern const std::string_view materialStructs;
extern const std::string_view modelStructs;
extern const std::string_view worldStructs;
extern const std::string_view collisionStructs;
extern const std::string_view effectStructs;
extern const std::string_view menuStructs;
extern const std::string_view weaponStructs;

}  // namespace oiw::formats::zone::iw3
