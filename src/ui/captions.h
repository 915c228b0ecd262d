// What the announcer says, in writing.
#pragma once

#include "ui/canvas.h"

namespace oiw::ui {

// Nothing for an empty one. It keeps above `lowest`, and clear of the killer's card if that is shown.
void drawCaption(Canvas& canvas, std::string_view caption, float lowest, bool besideCard);

}  // namespace oiw::ui
