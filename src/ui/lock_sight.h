// What a launcher that locks on shows to the one who aims it.
#pragma once

#include "ui/look.h"

namespace oiw::ui {

// The frame of a sight that is a screen, where the weapon has one. The rest of the HUD goes over it.
void drawSightScreen(Canvas& canvas, const Moment& moment);

// What to do next, or how the lock stands. Empty where there is nothing to say.
std::string_view captionOfLock(const sim::OwnView& own, const assets::Weapon& weapon);

// That, and brackets that close on the target as the lock is made.
void drawLock(Canvas& canvas, const Moment& moment);

}  // namespace oiw::ui
