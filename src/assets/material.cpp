#include "assets/material.h"

#include <cmath>

#include "base/error.h"

namespace oiw::assets {

void validate(const Material& material) {
    const auto isFactor = [](BlendFactor factor) {
        return factor >= BlendFactor::Zero && factor <= BlendFactor::InverseDestinationColour;
    };
    const RenderState& state = material.state;
    if (!isFactor(state.source) || !isFactor(state.destination) || state.polygonOffset > 3) {
        base::fail("material '{}': its render state is out of range", material.name);
    }
    for (const Vec4 constant :
         {material.colourTint, material.environment, Vec4{material.detailScale, 0, 0}, material.falloff,
          material.falloffBegin, material.falloffEnd, material.feather, material.distortionScale,
          material.eyeOffset, material.waterColour}) {
        if (!isFinite(Vec3{constant}) || !std::isfinite(constant.w)) {
            base::fail("material '{}': a constant is not a number", material.name);
        }
    }
}

}  // namespace oiw::assets
