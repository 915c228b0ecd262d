// What the four games' clip maps have in common in their brushes and those brushes' materials.
#pragma once

#include <algorithm>
#include <array>

#include "assets/clip_map.h"
#include "formats/zone/record.h"

namespace oiw::formats::zone::iw3 {

// The name of a material that holds its letters itself.
inline std::string readClipMaterialName(const Record& material) {
    const auto letters = material.get<std::array<char, 64>>("name");
    return {letters.begin(), std::ranges::find(letters, '\0')};
}

// `out` has the brush's box and contents. `materials` numbers those of its six faces, and of each further
// side. The sides are copied out of wherever its pointer leads, so they end up in the brushes' order.
void addBrush(const Record& brush, assets::Brush out, auto& materials, assets::ClipMap& map) {
    out.firstSide = static_cast<uint32_t>(map.sides.size());
    out.sideCount = brush.get<uint32_t>("sideCount");
    const auto faces = materials.ofBoxFaces(brush);
    for (size_t face = 0; face < faces.size(); ++face) out.boxMaterials[face / 3][face % 3] = faces[face];
    const Records sides = brush.array("sides", out.sideCount);
    for (size_t index = 0; index < out.sideCount; ++index) {
        const Record side = sides[index];
        const Record plane = side.child("plane");
        map.sides.push_back(
            {plane.get<Vec3>("normal"), plane.get<float>("distance"), materials.ofSide(side)});
    }
    map.brushes.push_back(out);
}

// For every game but Black Ops.
struct NumberedMaterials {
    static std::array<uint16_t, 6> ofBoxFaces(const Record& brush) {
        return brush.get<std::array<uint16_t, 6>>("axialMaterials");
    }
    static uint32_t ofSide(const Record& side) { return side.get<uint32_t>("material"); }
};

}  // namespace oiw::formats::zone::iw3
