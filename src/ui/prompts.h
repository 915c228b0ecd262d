// What the HUD says that a player can do just now, and with which key.
#pragma once

#include "ui/hud.h"
#include "ui/look.h"

namespace oiw::ui {

struct Prompt {
    Label text;
    std::optional<Icon> icon;
};

// The most pressing one. None names a key that is not bound.
std::optional<Prompt> promptOf(const Moment& moment, const BoundKeys& keys);

// With Last Stand's timer.
void drawPrompt(Canvas& canvas, const Moment& moment, const BoundKeys& keys);

}  // namespace oiw::ui
