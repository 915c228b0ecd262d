// In a town most triangles in the frustum face away, are behind a wall, or fall between the pixels. The
// world's solid depth is drawn first. A kernel then sifts the shot's other depth and opaque draws against it,
// and the raster units get only the triangles that may show, in their order. So a view costs by its pixels,
// and four small ones not much more than a large one.
#pragma once

#include "render/draw_list.h"

namespace oiw::render {

// The kernel's buffer holds a frame's indices, and then their indirect commands: Mesa 22's software driver
// would ignore an offset of the indices. Draws that do not fit are drawn whole.
inline constexpr uint32_t mostSiftedCommands = 65535;
inline constexpr uint32_t mostSiftedTriangles = 4 << 20;
inline constexpr VkDeviceSize siftedCommandsOffset = 3 * sizeof(uint32_t) * mostSiftedTriangles;
inline constexpr VkDeviceSize siftedBytes =
    siftedCommandsOffset + sizeof(VkDrawIndexedIndirectCommand) * mostSiftedCommands;

// The pixels across a texel of the two images of farthest depths. shaders/farthest.comp has the same.
inline constexpr uint32_t fineDepthStep = 4;
inline constexpr uint32_t coarseDepthStep = 32;

// Gives the shot's draws their commands.
void planSifting(Shot& shot, DrawList& list);

}  // namespace oiw::render
