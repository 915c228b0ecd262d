// The passes of a frame. Each declares how it uses its targets, which places the barriers, so a new pass
// (shadows before the scene, tone mapping after it) needs no change to the others.
#pragma once

#include "render/recorder.h"
#include "render/targets.h"

namespace oiw::render {

// Draws all views, and leaves them in the picture, or in the lens source if any has a look. What no view
// covers is black.
void scenePass(Recorder& recorder, Targets& targets);

// Draws the lens source into the picture, giving each view its look.
void lensPass(Recorder& recorder, Targets& targets);

// Draws the HUD over the picture.
void overlayPass(Recorder& recorder, Targets& targets);

// Copies the picture to the processor's memory, and waits for that.
Capture capturePass(const Device& device, Targets& targets);

}  // namespace oiw::render
