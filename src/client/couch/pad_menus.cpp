#include "client/couch/pad_menus.h"

#include "client/career/screen.h"
#include "ui/look.h"
#include "ui/pad_glyphs.h"

namespace oiw::client {
namespace {

using Button = input::PadButton;

constexpr double firstRepeatSeconds = 0.35;
constexpr double repeatSeconds = 0.09;
constexpr double fastRepeatSeconds = 0.03;
// On the test screen every button is under test, so leaving takes a long press.
constexpr double leavingSeconds = 1;

bool isRightStick(Button button) {
    return button >= Button::RightUp;
}

// The left stick does as the D-pad does.
Button plainFormOf(Button button) {
    if (button < Button::LeftUp || isRightStick(button)) return button;
    return static_cast<Button>(static_cast<int>(button) - static_cast<int>(Button::LeftUp) +
                               static_cast<int>(Button::Up));
}

std::string_view menuKeyOf(Button button) {
    switch (button) {
    case Button::A: return "ENTER";
    case Button::B: return "ESCAPE";
    case Button::Up: return "UPARROW";
    case Button::Down: return "DOWNARROW";
    case Button::Left: return "LEFTARROW";
    case Button::Right: return "RIGHTARROW";
    case Button::LeftShoulder: return "PGUP";
    case Button::RightShoulder: return "PGDN";
    default: return input::keyOf(button);
    }
}

bool focusIsOn(const menu::Menus& menus, career::Widget widget) {
    const std::optional<menu::Focus> focus = menus.focus();
    return focus && focus->source->window.ownerDraw == static_cast<int>(widget);
}

bool focusIsOnModel(const menu::Menus& menus) {
    using enum career::Widget;
    return focusIsOn(menus, ClassSoldier) || focusIsOn(menus, ClassGun) || focusIsOn(menus, WeaponGun) ||
           focusIsOn(menus, CharacterSoldier);
}

bool isDirection(Button button) {
    return button >= Button::Up && button <= Button::Right;
}

}  // namespace

void PadMenus::act(Button button) {
    menu::Menus& menus = shell_.menus();
    if (menus.isTyping()) {
        const ui::OnScreenKeyboard::Stroke stroke = keyboard_.press(button);
        if (!stroke.text.empty()) menus.type(stroke.text);
        if (!stroke.key.empty()) shell_.press(std::string{stroke.key});
    } else if (button == Button::Start) {
        // It resumes a match from our first menu, and else goes back.
        if (menus.variable("cl_ingame") == "1") shell_.press("ESCAPE");
    } else {
        shell_.press(std::string{menuKeyOf(button)});
        if (!focusIsOn(menus, career::Widget::EmblemGrid)) brush_.reset();
        if (brush_ && isDirection(button)) shell_.press(std::string{menuKeyOf(*brush_)});
    }
}

void PadMenus::press(Button button) {
    held_.reset();
    if (shell_.menus().awaitsBinding()) {
        if (static_cast<size_t>(button) >= input::bindablePadButtons) return;
        shell_.press(
            std::string{awaitsButton() && button != Button::Start ? input::keyOf(button) : "ESCAPE"});
    } else if (isTesting()) {
        if (button == Button::B) held_ = button;
        repeatIn_ = leavingSeconds;
    } else {
        const Button plain = plainFormOf(button);
        const bool erases = button == Button::X && shell_.menus().isTyping();
        if ((button == Button::A || button == Button::X) &&
            focusIsOn(shell_.menus(), career::Widget::EmblemGrid))
            brush_ = button;
        if (isDirection(plain) || isRightStick(button) || erases) held_ = button;
        repeatIn_ = isRightStick(button) ? fastRepeatSeconds : firstRepeatSeconds;
        act(plain);
    }
}

void PadMenus::release(Button button) {
    if (held_ == button) held_.reset();
    if (brush_ == button) brush_.reset();
}

void PadMenus::advance(double seconds) {
    if (!shell_.menus().anyOpen()) held_.reset();
    repeatIn_ -= seconds;
    if (!held_ || repeatIn_ > 0) return;
    const Button button = *held_;
    repeatIn_ = isRightStick(button) ? fastRepeatSeconds : repeatSeconds;
    if (button == Button::B) held_.reset();
    act(plainFormOf(button));
}

std::string PadMenus::footer() const {
    using enum input::PadButton;
    const menu::Menus& menus = shell_.menus();
    const ShellNeeds& needs = shell_.needs();
    const Pad* pad = needs.seat.options.pad.glyphs == 0 ? needs.party.pads().find(pad_) : nullptr;
    const input::PadFamily family = pad != nullptr ? pad->family : needs.party.familyOf(needs.seat);
    const auto glyph = [&](Button button) { return ui::padGlyph(button, family); };
    if (isTesting()) return fmt::format("Hold {} to leave", glyph(B));
    if (menus.awaitsBinding()) return fmt::format("{} Cancel", glyph(awaitsButton() ? Start : B));
    if (menus.isTyping()) {
        return fmt::format("{} Type    {} Erase    {} Space    {}{} Letters    {} Done    {} Cancel",
                           glyph(A), glyph(X), glyph(Y), glyph(LeftTrigger), glyph(RightTrigger),
                           glyph(Start), glyph(B));
    }
    if (focusIsOn(menus, career::Widget::EmblemGrid)) {
        return fmt::format("{} Paint    {} Erase    {} Undo    {}{} Colour    {} Back", glyph(A), glyph(X),
                           glyph(Y), glyph(LeftShoulder), glyph(RightShoulder), glyph(B));
    }
    const std::optional<menu::Focus> focus = menus.focus();
    std::string text = focus && focus->steps   ? fmt::format("{}{} Change    ", glyph(Left), glyph(Right))
                       : focusIsOnModel(menus) ? fmt::format("{} Turn    ", glyph(RightStick))
                                               : fmt::format("{} Select    ", glyph(A));
    if (menus.heedsKey("PGDN"))
        text = fmt::format("{}{} Page    {}", glyph(LeftShoulder), glyph(RightShoulder), text);
    return text + fmt::format("{} Back", glyph(B));
}

void PadMenus::draw(ui::Canvas& canvas) const {
    const menu::Menus& menus = shell_.menus();
    if (!menus.isWorkable()) return;
    const std::optional<menu::Focus> focus = menus.focus();
    if (menus.isTyping()) {
        const auto [typed, cursor] = menus.typed();
        keyboard_.draw(canvas, typed, cursor);
    } else if (focus && !isTesting()) {
        canvas.framePixels(focus->corner, focus->size, ui::colours::own);
    }
    // The menus' own hints lie at the left of the same line.
    const ui::TextStyle style{.size = 17, .colour = ui::colours::plain, .align = ui::Align::Right};
    const std::string text = footer();
    const Vec2 end = canvas.size() - Vec2{14, 15};
    const Vec2 panel{canvas.width(text, style) + 28, 30};
    canvas.fill(canvas.size() - panel, panel, ui::faded(ui::colours::panel, 0.92F));
    canvas.text(end, text, style);
}

}  // namespace oiw::client
