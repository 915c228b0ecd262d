// Models with their animations as binary glTF 2.0 (.glb).
#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "assets/animation.h"
#include "assets/model.h"

namespace oiw::extract {

// For some materials by name, the path of their colour image as seen from the file.
using MaterialImages = std::map<std::string, std::string, std::less<>>;

// The finest level of detail, in metres with y up. It rests in its bind pose. An animation's notes go into
// its `extras`. The model and the animations must be valid.
std::vector<uint8_t> writeGlb(const assets::Model& model,
                              std::span<const assets::Animation* const> animations,
                              const MaterialImages& images);

}  // namespace oiw::extract
