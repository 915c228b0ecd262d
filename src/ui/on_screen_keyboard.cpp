#include "ui/on_screen_keyboard.h"

#include "ui/look.h"
#include "ui/text.h"

namespace oiw::ui {
namespace {

constexpr int keyColumns = 11;
constexpr int keyRows = 4;
constexpr auto keyPages = std::to_array<std::string_view>({
    "1234567890-qwertyuiop_asdfghjkl:/zxcvbnm,.'@",
    "1234567890-QWERTYUIOP_ASDFGHJKL:/ZXCVBNM,.'@",
    "!\"#$%&()*+;<=>?[\\]^{|}~àáâäåçèéêëíñóöøßúüÄÖÜ",
    "абвгдеёжзийклмнопрстуфхцчшщъыьэюя1234567890-",
    "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ1234567890-",
});

}  // namespace

std::string_view OnScreenKeyboard::keyAt(int column, int row) const {
    std::string_view rest = keyPages[page_];
    for (int skipped = 0; skipped < row * keyColumns + column; ++skipped) takeCharacter(rest);
    const std::string_view start = rest;
    takeCharacter(rest);
    return start.substr(0, start.size() - rest.size());
}

OnScreenKeyboard::Stroke OnScreenKeyboard::press(input::PadButton button) {
    using enum input::PadButton;
    switch (button) {
    case A: return {std::string{keyAt(column_, row_)}};
    case Y: return {" "};
    case X: return {.key = "BACKSPACE"};
    case B: return {.key = "ESCAPE"};
    case Start: return {.key = "ENTER"};
    case LeftShoulder: return {.key = "LEFTARROW"};
    case RightShoulder: return {.key = "RIGHTARROW"};
    case LeftTrigger: page_ = (page_ + keyPages.size() - 1) % keyPages.size(); break;
    case RightTrigger: page_ = (page_ + 1) % keyPages.size(); break;
    case Left: column_ = (column_ + keyColumns - 1) % keyColumns; break;
    case Right: column_ = (column_ + 1) % keyColumns; break;
    case Up: row_ = (row_ + keyRows - 1) % keyRows; break;
    case Down: row_ = (row_ + 1) % keyRows; break;
    default: break;
    }
    return {};
}

void OnScreenKeyboard::draw(Canvas& canvas, std::string_view typed, size_t cursor) const {
    constexpr Vec2 pitch{52, 46};
    constexpr float rim = 16;
    constexpr float fieldHeight = 44;
    const Vec2 keys = pitch * Vec2{keyColumns, keyRows} - 4.0F;
    const Vec2 size = keys + Vec2{2 * rim, 3 * rim + fieldHeight};
    const Vec2 corner = canvas.centre() - size / 2.0F;
    canvas.fill({0, 0}, canvas.size(), faded(colours::panel, 0.6F));
    canvas.fill(corner, size, {0.06F, 0.08F, 0.1F, 1});
    canvas.fill(corner, {size.x, 2}, colours::own);

    const TextStyle style{.size = 24, .colour = colours::plain, .maxWidth = keys.x - 24};
    std::string_view before = typed.substr(0, cursor);
    while (canvas.width(before, {.size = style.size}) > style.maxWidth - 40) takeCharacter(before);
    const Vec2 pen = corner + rim + Vec2{12, fieldHeight / 2};
    canvas.fill(corner + rim, {keys.x, fieldHeight}, {0, 0, 0, 0.6F});
    canvas.text(pen, typed.substr(cursor - before.size()), style);
    canvas.fill(pen + Vec2{canvas.width(before, style), -13}, {2, 26}, colours::own);

    for (int row = 0; row < keyRows; ++row) {
        for (int column = 0; column < keyColumns; ++column) {
            const bool chosen = row == row_ && column == column_;
            const Vec2 at = corner + Vec2{rim, 2 * rim + fieldHeight} + pitch * Vec2{column, row};
            canvas.fill(at, pitch - 4.0F, chosen ? faded(colours::own, 0.4F) : Vec4{1, 1, 1, 0.07F});
            canvas.text(at + (pitch - 4.0F) / 2.0F, keyAt(column, row),
                        {.size = 24, .colour = colours::plain, .align = Align::Centre});
        }
    }
}

}  // namespace oiw::ui
