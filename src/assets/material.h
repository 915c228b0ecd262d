// Materials: which images a surface uses, and how it is blended into the picture.
#pragma once

#include <cstdint>
#include <string>

#include "assets/surface.h"
#include "base/math.h"

namespace oiw::assets {

// Numbered as in CoD4's state bits.
enum class BlendFactor : uint8_t {
    Zero = 1,
    One,
    SourceColour,
    InverseSourceColour,
    SourceAlpha,
    InverseSourceAlpha,
    DestinationAlpha,
    InverseDestinationAlpha,
    DestinationColour,
    InverseDestinationColour,
};
enum class AlphaTest : uint8_t { None, AboveZero, BelowHalf, AtLeastHalf };
enum class Cull : uint8_t { None, Back, Front };  // front faces are clockwise

// The state bits of the technique that draws the material in the ordinary view.
struct RenderState {
    BlendFactor source = BlendFactor::One;
    BlendFactor destination = BlendFactor::Zero;
    AlphaTest alphaTest = AlphaTest::None;
    Cull cull = Cull::Back;
    bool depthWrite = true;
    bool depthTest = true;
    uint8_t polygonOffset = 0;  // 0 to 3; decals use it

    bool blends() const { return source != BlendFactor::One || destination != BlendFactor::Zero; }
    bool operator==(const RenderState&) const = default;
};

enum class Shading : uint8_t { Lit, Unlit, Sky, Water, Invisible };

struct Texture {
    std::string image;  // empty where the material has none
    bool clampU = false;
    bool clampV = false;
};

struct Material {
    std::string name;
    std::string techniqueSet;  // such as "wc_l_sm_r0c0n0s0"
    Shading shading = Shading::Lit;
    RenderState state;
    uint8_t sortKey = 4;  // lower is drawn first: 4 opaque, 5 sky, 9 to 15 decals, 43 blended, 48 effects
    SurfaceType surfaceType = SurfaceType::Default;
    Texture colourMap;
    Texture normalMap;
    Texture specularMap;
    Texture detailMap;
    Vec4 colourTint{1};
    Vec4 environment{0.8F, 4, 2.5F, 0.625F};  // envMapParms: Fresnel minimum, maximum and power; sun glint
    Vec2 detailScale{1};
    // These count only where the technique set's name has the word for them.
    // "distfalloff": scale and bias of the distance. "falloff": the same of the squared cosine between the
    // normal and the line of sight. A result of 1 tints with the first colour, and of 0 with the second.
    Vec4 falloff{0, 1, 1, 0};
    Vec4 falloffBegin{1};
    Vec4 falloffEnd{0};
    Vec4 feather{0.05F, 20, 0, 0};       // "zfeather": y is the inches over which it fades before a surface
    Vec4 distortionScale{10, 10, 0, 0};  // "distortion"
    Vec4 eyeOffset{0};                   // "eyeoffset": x is how many inches nearer it is drawn
    Vec4 waterColour{0.12F, 0.18F, 0.18F, 1};
    uint8_t atlasRows = 1;  // the cells of an effect's animated image
    uint8_t atlasColumns = 1;
};

// Throws unless the state is in range and the constants are finite.
void validate(const Material& material);

}  // namespace oiw::assets
