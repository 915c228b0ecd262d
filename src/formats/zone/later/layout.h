// What the descriptions of World at War, Black Ops and Modern Warfare 2 have in common.
#pragma once

#include <string_view>

namespace oiw::formats::zone::later {

// Lent to all three, along with CoD4's.
extern const std::string_view sharedStructs;

}  // namespace oiw::formats::zone::later
