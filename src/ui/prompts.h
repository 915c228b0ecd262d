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

// What the player is busy with, for a progress bar.
struct Work {
    Label text;
    float done = 0;
    bool contested = false;
};

std::optional<Work> workOf(const Moment& moment);

// Its middle: below the reticle, and above the gauges.
Vec2 placeOfPrompt(const Canvas& canvas);

// With Last Stand's timer and the bar of the player's work. Hardcore has no prompts.
void drawPrompt(Canvas& canvas, const Moment& moment, const BoundKeys& keys);

}  // namespace oiw::ui
