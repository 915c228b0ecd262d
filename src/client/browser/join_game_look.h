// The inks and the lettering of our Join Game screen, as content/menus/style.inc has them.
#pragma once

#include "base/math.h"

namespace oiw::client::table {

inline constexpr Vec4 ink{0.95F, 0.95F, 0.92F, 1};
inline constexpr Vec4 quiet{0.66F, 0.70F, 0.73F, 1};
inline constexpr Vec4 dull{0.48F, 0.51F, 0.54F, 1};
inline constexpr Vec4 accent{1, 0.80F, 0.34F, 1};
inline constexpr Vec4 good{0.45F, 0.85F, 0.5F, 1};
inline constexpr Vec4 bad{1, 0.46F, 0.36F, 1};
inline constexpr float small = 0.26F;

}  // namespace oiw::client::table
