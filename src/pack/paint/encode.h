// Planes of floats to the mips and pixel formats that images are stored in.
#pragma once

#include <array>

#include "assets/image.h"
#include "pack/paint/plane.h"

namespace oiw::pack {

using RgbaPlanes = std::array<Plane, 4>;  // from 0 to 1

// One mip of one face, as Bgra8, Bgr8, LuminanceAlpha8, Dxt1 or Dxt5.
base::Bytes encodeSurface(const RgbaPlanes& planes, assets::PixelFormat format);

// With every mip. `cutOut` keeps the share of texels that pass an alpha test the same in each, so
// that leaves do not thin out with distance.
assets::Pixels encodeWithMips(RgbaPlanes planes, assets::PixelFormat format, bool cutOut = false);

// The slopes of a height field in texels, as CoD4 stores them: across in alpha, down in green.
RgbaPlanes normalMapOf(const Plane& height);

}  // namespace oiw::pack
