// What lies over the whole view: a flashbang's glare, a stun's haze, and the stamp of Bodycam's recorder.
#pragma once

#include "ui/look.h"

namespace oiw::ui {

// From 0 to 1, where nothing can be seen.
float blindness(const sim::PlayerState& state);

void drawDaze(Canvas& canvas, const Moment& moment);
void drawRecorderStamp(Canvas& canvas, const Moment& moment);

}  // namespace oiw::ui
