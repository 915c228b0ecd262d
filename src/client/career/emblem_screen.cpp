#include "client/career/emblem_screen.h"

#include "client/shell/shell.h"
#include "profile/identity.h"

namespace oiw::client::career {
namespace {

constexpr glm::ivec2 gridCells{sim::Emblem::side};
constexpr glm::ivec2 paletteCells{8, 2};
constexpr int paletteSize = sim::emblemPalette.size();

// False at the edge, where the focus goes on to another item.
bool moveCursor(glm::ivec2& cursor, menu::Step step, glm::ivec2 cells) {
    constexpr std::array<glm::ivec2, 4> moves{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};
    if (static_cast<size_t>(step) >= moves.size()) return false;
    const glm::ivec2 to = glm::clamp(cursor + moves.at(static_cast<size_t>(step)), glm::ivec2{0}, cells - 1);
    return std::exchange(cursor, to) != to;
}

// What is clear shows as a chequer.
void paintCell(const Easel& easel, Vec2 corner, Vec2 size, int colour) {
    if (colour != EmblemEditor::eraser) {
        easel.fill(corner, size, ui::emblemColour(colour));
        return;
    }
    easel.fill(corner, size, {0.13F, 0.15F, 0.18F, 1});
    for (const Vec2 quarter : {Vec2{0}, size / 2.0F})
        easel.fill(corner + quarter, size / 2.0F, {0.17F, 0.19F, 0.22F, 1});
}

void paintCursor(const Easel& easel, Vec2 corner, Vec2 size, Vec4 colour) {
    outline(easel, corner - 1.0F, size + 2.0F, {0, 0, 0, 1}, 3.5F);
    outline(easel, corner, size, colour, 1.5F);
}

}  // namespace

EmblemScreen::EmblemScreen(Shell& shell, Career& career) : career_{career}, cards_{shell} {
    addScript("oiwemblem", [this, &shell](const std::string& deed) {
        profile::Identity identity = profile::identityOf(career_.profile());
        if (deed == "begin") editor_ = EmblemEditor{identity.emblem};
        if (deed == "eraser") colour_ = EmblemEditor::eraser;
        if (deed == "undo") editor_.undo();
        if (deed == "clear") editor_.replace({});
        if (deed == "reset") editor_.replace(sim::stockEmblem(0));
        if (deed == "leave" && editor_.emblem() != identity.emblem) {
            shell.menus().open("oiw_emblem_discard");
        } else if (deed == "leave") {
            shell.menus().close("oiw_emblem");
        }
        identity.emblem = editor_.emblem();
        if (deed == "save") profile::setIdentity(career_.profile(), identity);
    });
    addWidget(
        Widget::EmblemGrid, [this](const Easel& easel) { paintGrid(easel); },
        [this](const menu::Touch& touch) { return touchGrid(touch); });
    addWidget(
        Widget::EmblemPalette, [this](const Easel& easel) { paintPalette(easel); },
        [this](const menu::Touch& touch) { return touchPalette(touch); });
    addWidget(Widget::EmblemPreview, [this](const Easel& easel) {
        sim::Card card = profile::cardOf(career_.profile());
        card.emblem = editor_.emblem();
        cards_.paint(easel, profile::identityOf(career_.profile()).name, card);
    });
}

void EmblemScreen::paintGrid(const Easel& easel) {
    cellSide_ = easel.size().x / sim::Emblem::side;
    for (int y = 0; y < gridCells.y; ++y) {
        for (int x = 0; x < gridCells.x; ++x)
            paintCell(easel, Vec2{x, y} * cellSide_, Vec2{cellSide_}, editor_.emblem().at(x, y));
    }
    for (int line = 1; line < sim::Emblem::side; ++line) {
        const Vec4 colour{0, 0, 0, line * 2 == sim::Emblem::side ? 0.7F : 0.3F};
        easel.fill({static_cast<float>(line) * cellSide_, 0}, {0.6F, easel.size().y}, colour);
        easel.fill({0, static_cast<float>(line) * cellSide_}, {easel.size().x, 0.6F}, colour);
    }
    if (easel.hasFocus()) paintCursor(easel, Vec2{cursor_} * cellSide_, Vec2{cellSide_}, ink::accent);
}

void EmblemScreen::dab(int colour) {
    editor_.beginStroke();
    editor_.paint(cursor_, cursor_, colour);
}

bool EmblemScreen::press(std::string_view key) {
    if (key == "PGUP" || key == "PGDN" || key.starts_with("MWHEEL")) {
        colour_ = (colour_ + (key.ends_with("UP") ? paletteSize - 1 : 1)) % paletteSize;
    } else if (key == "DEL" || key == "BUTTON_X") {
        dab(EmblemEditor::eraser);
    } else if (key == "BACKSPACE" || key == "BUTTON_Y") {
        editor_.undo();
    } else {
        return false;
    }
    return true;
}

bool EmblemScreen::touchGrid(const menu::Touch& touch) {
    using enum menu::Touch::Kind;
    const glm::ivec2 under = glm::floor(touch.place / cellSide_);
    switch (touch.kind) {
    case Hover: cursor_ = glm::clamp(under, glm::ivec2{0}, gridCells - 1); return true;
    case Press:
        strokeColour_ = touch.mainButton ? colour_ : EmblemEditor::eraser;
        dab(strokeColour_);
        return true;
    case Drag: editor_.paint(std::exchange(cursor_, under), under, strokeColour_); return true;
    case Release: cursor_ = glm::clamp(cursor_, glm::ivec2{0}, gridCells - 1); return true;
    case Key: return press(touch.key);
    case Step:
        if (touch.step == menu::Step::Accept) dab(colour_);
        return touch.step == menu::Step::Accept || moveCursor(cursor_, touch.step, gridCells);
    default: return false;
    }
}

void EmblemScreen::paintPalette(const Easel& easel) {
    constexpr float gap = 2;
    swatchSize_ = easel.size() / Vec2{paletteCells};
    const auto cornerOf = [&](int colour) {
        return Vec2{colour % paletteCells.x, colour / paletteCells.x} * swatchSize_ + gap;
    };
    const Vec2 size = swatchSize_ - 2 * gap;
    for (int colour = 0; colour < paletteSize; ++colour) paintCell(easel, cornerOf(colour), size, colour);
    paintCursor(easel, cornerOf(colour_) - 1.0F, size + 2.0F, ink::plain);
    if (easel.hasFocus()) paintCursor(easel, Vec2{swatch_} * swatchSize_, swatchSize_, ink::accent);
}

bool EmblemScreen::touchPalette(const menu::Touch& touch) {
    using enum menu::Touch::Kind;
    if (touch.kind == Key) return press(touch.key);
    if (touch.kind == Hover)
        swatch_ = glm::clamp(glm::ivec2{touch.place / swatchSize_}, glm::ivec2{0}, paletteCells - 1);
    if (touch.kind == Press || (touch.kind == Step && touch.step == menu::Step::Accept))
        colour_ = swatch_.y * paletteCells.x + swatch_.x;
    return touch.kind == Step && moveCursor(swatch_, touch.step, paletteCells);
}

}  // namespace oiw::client::career
