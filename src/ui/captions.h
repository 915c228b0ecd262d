// What the announcer says, in writing.
#pragma once

#include "ui/canvas.h"

namespace oiw::ui {

// Nothing for an empty one. It keeps above `lowest`.
void drawCaption(Canvas& canvas, std::string_view caption, float lowest);

}  // namespace oiw::ui
