// Controllers as the game reads them, for the test screen.
#pragma once

#include <string>

#include "input/pad.h"
#include "ui/canvas.h"

namespace oiw::ui {

struct TestedPad {
    std::string title;
    input::PadFamily family = input::PadFamily::Xbox;
    input::PadState state;
    Vec2 deadZones{0};  // of the left stick and the right
    bool hasGyro = false;
};

// The first four, in the middle of the canvas.
void drawPadTester(Canvas& canvas, std::span<const TestedPad> pads);

}  // namespace oiw::ui
