// The colours of the screens that code paints, which match content/menus/style.inc.
#pragma once

#include "base/math.h"

namespace oiw::client::ink {

inline constexpr Vec4 plain{0.95F, 0.95F, 0.92F, 1};
inline constexpr Vec4 quiet{0.66F, 0.70F, 0.73F, 1};
inline constexpr Vec4 faint{0.5F, 0.52F, 0.54F, 1};
inline constexpr Vec4 accent{1, 0.80F, 0.34F, 1};
inline constexpr Vec4 good{0.48F, 0.85F, 0.5F, 1};
inline constexpr Vec4 bad{1, 0.42F, 0.32F, 1};
inline constexpr Vec4 pane{0.03F, 0.045F, 0.06F, 0.72F};
inline constexpr Vec4 atRest{1, 1, 1, 0.045F};
inline constexpr Vec4 inFocus{1, 0.80F, 0.34F, 0.2F};
inline constexpr Vec4 rule{1, 1, 1, 0.14F};

}  // namespace oiw::client::ink
