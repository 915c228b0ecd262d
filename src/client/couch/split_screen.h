// How local players divide the picture.
#pragma once

#include "render/frame.h"

namespace oiw::client {

// Two have a half each, and four a quarter. Of three, the first has a half: the top, or the left.
render::Viewport shareOf(render::Viewport area, size_t player, size_t playerCount, bool sideBySide);

}  // namespace oiw::client
