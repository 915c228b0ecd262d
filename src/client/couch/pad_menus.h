// Works a player's menus by pad: buttons become keys, and a footer says which.
#pragma once

#include "client/shell/shell.h"
#include "ui/on_screen_keyboard.h"

namespace oiw::client {

// A menu's binding of a pad's button has this before its commands.
inline constexpr std::string_view padBindingMark = "pad ";
inline constexpr std::string_view padTestMenu = "oiw_pad_test";

class PadMenus {
public:
    // It must outlive this.
    explicit PadMenus(Shell& shell) : shell_{shell} {}

    // Where several work one screen, the footer shows the buttons of whoever pressed last.
    void showButtonsOf(PadId pad) { pad_ = pad; }
    void press(input::PadButton button);
    void release(input::PadButton button);
    void releaseAll() { held_ = brush_ = std::nullopt; }
    // Repeats a direction that is held.
    void advance(double seconds);

    bool awaitsButton() const { return shell_.menus().awaitedBinding().starts_with(padBindingMark); }
    bool isTesting() const { return shell_.menus().isOpen(padTestMenu); }

    // The focus's frame, the footer and the keyboard.
    void draw(ui::Canvas& canvas) const;

private:
    void act(input::PadButton button);
    std::string footer() const;

    Shell& shell_;
    PadId pad_ = noPad;
    ui::OnScreenKeyboard keyboard_;
    std::optional<input::PadButton> held_;
    std::optional<input::PadButton> brush_;  // held on the emblem's grid, where it then draws a line
    double repeatIn_ = 0;
};

}  // namespace oiw::client
