// The last step for a model: its meshes become packed surfaces at each level of detail.
#pragma once

#include <optional>
#include <vector>

#include "assets/model.h"
#include "pack/models/mesh.h"
#include "pack/source.h"

namespace oiw::pack {

struct DetailLevel {
    float error = 0;        // inches that the surface may move
    float distance = 1e6F;  // used up to this far away
};

struct ModelDraft {
    std::vector<assets::Bone> bones;
    std::vector<Mesh> meshes;
    std::vector<DetailLevel> levels;  // none is one level, with all the detail
    float occlusion = 0;              // how much darker a buried point is, 0 to 1
    float vertexSpacing = 1e6F;       // inches; the longest edge of the first level
    bool onGround = false;
    std::vector<uint8_t> apart;         // bones whose shapes neither shade the others nor are shaded by them
    std::optional<assets::Model> base;  // what the meshes are added to
};

// `source` is the `model` statement, which has the name.
assets::Model assembleModel(const ModelDraft& draft, const Statement& source);

}  // namespace oiw::pack
