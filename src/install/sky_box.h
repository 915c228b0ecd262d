// World at War and Black Ops draw their sky as a model around the eye. Ours is a cube of images, so the model
// is painted into one.
#pragma once

#include <functional>
#include <optional>
#include <span>

#include "assets/image.h"
#include "assets/material.h"
#include "assets/model.h"
#include "base/jobs.h"

namespace oiw::install {

struct SkyBoxParts {
    const assets::Model& model;
    std::span<const assets::Material> materials;
    std::function<std::optional<assets::Pixels>(const std::string& image)> pixels;
    std::string backdrop;  // a cube that shows through its gaps; may be empty
};

// As seen from the model's origin, unlit, and only as fine as its images are worth. Nothing if none of its
// surfaces has pixels.
std::optional<assets::Pixels> paintSkyBox(const SkyBoxParts& parts, uint32_t mostSide, base::Jobs& jobs);

}  // namespace oiw::install
