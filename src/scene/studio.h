// Where the gallery takes its pictures: a plain backdrop, and a camera that frames each exhibit.
#pragma once

#include "assets/gfx_world.h"
#include "render/renderer.h"
#include "scene/exhibits.h"

namespace oiw::scene {

// Nothing but light. A renderer must have loaded it to draw exhibits.
assets::GfxWorld studioWorld();

// Adds a view to the frame.
void drawExhibit(const Exhibit& exhibit, render::Viewport viewport, render::Renderer& renderer,
                 render::Frame& frame);

}  // namespace oiw::scene
