// Where the gallery takes its pictures: a plain backdrop, and a camera that frames each exhibit.
#pragma once

#include "assets/gfx_world.h"
#include "render/renderer.h"
#include "scene/exhibits.h"

namespace oiw::scene {

// Nothing but light. A renderer must have loaded it to draw exhibits.
assets::GfxWorld studioWorld();

// Roughly: each vertex follows only its first bone. Those of hidden bones are left out.
void addPosedVertices(const assets::Model& model, std::span<const Transform> bones,
                      const Transform& placement, Bounds& bounds);

// Adds a view to the frame.
void drawExhibit(const Exhibit& exhibit, render::Viewport viewport, render::Renderer& renderer,
                 render::Frame& frame);

}  // namespace oiw::scene
