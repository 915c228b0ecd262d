// The passes that make the picture of the scene's light.
#pragma once

#include "render/recorder.h"

namespace oiw::render {

// Makes black what no view will cover.
void backgroundPass(const Recorder& recorder);

// Meters, grades and smooths a view, and draws it through its lens into the picture.
void developPasses(Recorder& recorder, std::span<const DescribedView> views);

// Draws the HUD over the picture. It reads no shadows, but its shaders must find some bound.
void overlayPass(Recorder& recorder, Target& shadows);

// Copies the picture to the processor's memory, and waits for that.
Capture capturePass(const Device& device, Targets& targets);

}  // namespace oiw::render
