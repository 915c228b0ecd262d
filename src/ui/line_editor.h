// One line of UTF-8 text that someone is typing, with a caret that moves by whole characters.
#pragma once

#include <string>

#include "ui/canvas.h"

namespace oiw::ui {

class LineEditor {
public:
    static constexpr size_t maxBytes = 2000;

    const std::string& text() const { return text_; }
    // In bytes from the start.

    // The caret goes to the end.
    void set(std::string_view text);
    // At the caret. Control characters become spaces, so a pasted line break runs nothing.
    void insert(std::string_view typed);
    // `key` is in capitals. Returns whether it is one that edits or moves the caret.
    bool press(std::string_view key);

    // From `at` to the right, scrolled so that the caret is within `style.maxWidth`.
    void draw(Canvas& canvas, Vec2 at, const TextStyle& style) const;
    // In rows of `style.maxWidth`: the `rows` that end at the caret's, or the first.
    void drawWrapped(Canvas& canvas, Vec2 at, const TextStyle& style, size_t rows) const;

private:
    size_t before(size_t place) const;
    size_t after(size_t place) const;

    std::string text_;
    size_t caret_ = 0;
};

// Pieces that add up to `text` and each fit `style.maxWidth`, broken after a space where there is one.
std::vector<std::string_view> wrapText(const Canvas& canvas, std::string_view text, const TextStyle& style);

}  // namespace oiw::ui
