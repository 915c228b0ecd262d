// A frame's overlay lies over all its views, so a view among the menus needs a hole.
#pragma once

#include "render/frame.h"

namespace oiw::client::career {

// Takes `hole` out of the upright quads so far, and removes the views that it overlaps.
void cutOut(render::Viewport hole, render::Frame& frame);

}  // namespace oiw::client::career
