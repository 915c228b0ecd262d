// Typing with a pad.
#pragma once

#include <string>

#include "input/pad.h"
#include "ui/canvas.h"

namespace oiw::ui {

class OnScreenKeyboard {
public:
    // What to hand to the field: text, or else a key such as BACKSPACE, or neither.
    struct Stroke {
        std::string text;
        std::string_view key;
    };

    Stroke press(input::PadButton button);
    // `typed` is what the field holds, and `cursor` a place in its bytes.
    void draw(Canvas& canvas, std::string_view typed, size_t cursor) const;

private:
    std::string_view keyAt(int column, int row) const;

    int column_ = 0;
    int row_ = 1;
    size_t page_ = 0;
};

}  // namespace oiw::ui
