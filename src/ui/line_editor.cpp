#include "ui/line_editor.h"

#include <algorithm>

#include "base/letters.h"
#include "ui/text.h"

namespace oiw::ui {
namespace {

float wholeWidth(const Canvas& canvas, std::string_view text, const TextStyle& style) {
    return canvas.width(text, {.size = style.size, .maxWidth = 1e6F});
}

void drawCaret(Canvas& canvas, Vec2 at, std::string_view textBefore, const TextStyle& style) {
    canvas.fill(at + Vec2{wholeWidth(canvas, textBefore, style), -style.size / 2}, {2, style.size},
                style.colour);
}

// In bytes, and at least one character.
size_t lengthThatFits(const Canvas& canvas, std::string_view text, const TextStyle& style) {
    if (wholeWidth(canvas, text, style) <= style.maxWidth) return text.size();
    float room = style.maxWidth - 1;
    size_t length = 0;
    for (std::string_view rest = text; !rest.empty(); length = text.size() - rest.size()) {
        takeCharacter(rest);
        room -= wholeWidth(canvas, text.substr(length, text.size() - rest.size() - length), style);
        if (room < 0 && length > 0) break;
    }
    return length;
}

}  // namespace

std::vector<std::string_view> wrapText(const Canvas& canvas, std::string_view text, const TextStyle& style) {
    std::vector<std::string_view> rows;
    while (!text.empty() || rows.empty()) {
        size_t length = lengthThatFits(canvas, text, style);
        const size_t space = text.substr(0, length).rfind(' ');
        if (length < text.size() && space != std::string_view::npos) length = space + 1;
        rows.push_back(text.substr(0, length));
        text.remove_prefix(length);
    }
    return rows;
}

size_t LineEditor::before(size_t place) const {
    while (place > 0 && base::continuesCharacter(text_[--place])) {
    }
    return place;
}

size_t LineEditor::after(size_t place) const {
    while (place < text_.size() && base::continuesCharacter(text_[++place])) {
    }
    return place;
}

void LineEditor::set(std::string_view text) {
    text_.clear();
    caret_ = 0;
    insert(text);
}

void LineEditor::insert(std::string_view typed) {
    size_t length = std::min(typed.size(), maxBytes - text_.size());
    while (length > 0 && length < typed.size() && base::continuesCharacter(typed[length])) --length;
    std::string clean{typed.substr(0, length)};
    std::ranges::replace_if(
        clean, [](char byte) { return static_cast<uint8_t>(byte) < ' ' || byte == 0x7F; }, ' ');
    text_.insert(caret_, clean);
    caret_ += length;
}

bool LineEditor::press(std::string_view key) {
    if (key == "LEFTARROW") {
        caret_ = before(caret_);
    } else if (key == "RIGHTARROW") {
        caret_ = after(caret_);
    } else if (key == "HOME") {
        caret_ = 0;
    } else if (key == "END") {
        caret_ = text_.size();
    } else if (key == "DEL") {
        text_.erase(caret_, after(caret_) - caret_);
    } else if (key == "BACKSPACE") {
        const size_t start = before(caret_);
        text_.erase(start, caret_ - start);
        caret_ = start;
    } else {
        return false;
    }
    return true;
}

void LineEditor::draw(Canvas& canvas, Vec2 at, const TextStyle& style) const {
    const std::string_view text = text_;
    // Room is left for the dots that stand for the rest.
    float room = style.maxWidth - 2 * style.size;
    size_t start = caret_;
    for (; start > 0 && room > 0; start = before(start))
        room -= wholeWidth(canvas, text.substr(before(start), start - before(start)), style);
    canvas.text(at, text.substr(start), style);
    drawCaret(canvas, at, text.substr(start, caret_ - start), style);
}

void LineEditor::drawWrapped(Canvas& canvas, Vec2 at, const TextStyle& style, size_t rows) const {
    const std::vector<std::string_view> all = wrapText(canvas, text_, style);
    size_t caretRow = 0;
    size_t column = caret_;
    for (; caretRow + 1 < all.size() && column >= all[caretRow].size(); ++caretRow)
        column -= all[caretRow].size();
    const size_t first = caretRow < rows ? 0 : caretRow + 1 - rows;
    for (size_t row = first; row < std::min(first + rows, all.size()); ++row) {
        canvas.text(at, all[row], {.size = style.size, .colour = style.colour});
        if (row == caretRow) drawCaret(canvas, at, all[row].substr(0, column), style);
        at.y += style.size * 1.25F;
    }
}

}  // namespace oiw::ui
