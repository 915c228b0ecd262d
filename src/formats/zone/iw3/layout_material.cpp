#include "formats/zone/iw3/layout.h"

namespace oiw::formats::zone::iw3 {

constexpr std::string_view materialStructs = R"(
asset 6 image Image 36 {
    shape: u32                          # 3 flat, 4 volume, 5 cube
    texture: *Texture in temp after name
    picmip[2] noPicmip semantic track: u8
    cardMemory[2]: i32
    width height depth: u16
    category delayLoad: u8
    name: string
}
struct Texture 16 {
    levelCount flags: u8                # flags as in an .iwi file
    width height depth: u16
    format: u32                         # a Direct3D 9 format
    size: u32                           # 0 when the pixels are in images/NAME.iwi
    pixels: tail u8[size]
}

asset 4 material Material 80 {
    name: string
    gameFlags sortKey atlasRows atlasColumns: u8
    drawKey[2] surfaceTypeBits: u32
    hashIndex _: u16
    stateOfTechnique[34]: u8            # 255 for none
    textureCount constantCount stateCount stateFlags cameraRegion: u8
    techniqueSet: *TechniqueSet
    textures: *MaterialTexture[textureCount] shared
    constants: *MaterialConstant[constantCount] shared
    states: *MaterialState[stateCount] shared
}
struct MaterialPointer 4 { material: *Material }
struct MaterialTexture 12 {
    nameHash: u32
    firstLetter lastLetter sampler semantic: u8
    image: *Image if semantic != 11
    or water: *Water shared if semantic == 11
}
struct MaterialConstant 32 align 16 { nameHash: u32; name[12]: u8; value: vec4 }
struct MaterialState 8 { bits[2]: u32 }
struct Water 68 {
    time: f32
    spectrum: *vec2[columns * rows]
    frequencies: *f32[columns * rows]
    columns rows: i32
    width length gravity windSpeed windDirection[2] amplitude constant[4]: f32
    image: *Image
}

struct TechniquePointer 4 { technique: *Technique shared }
asset 5 techniqueset TechniqueSet 148 {
    name: string
    worldVertexFormat uploaded: u8
    remapped: unused
    techniques[34]: TechniquePointer
}
struct Technique 8 {
    name: string
    flags passCount: u16
    passes: tail Pass[passCount]
}
struct Pass 20 {
    declaration: *VertexDeclaration shared
    vertexShader pixelShader: *Shader shared
    primitiveArguments objectArguments stableArguments samplerFlags: u8
    arguments: *ShaderArgument[primitiveArguments + objectArguments + stableArguments]
}
struct VertexDeclaration 100 { streamCount optional loaded _ routes[32]: u8; handles[16]: unused }
struct Shader 16 {
    name: string
    handle: unused
    program: *u32[wordCount]
    wordCount renderer: u16
}
struct ShaderArgument 8 {
    type destination: u16
    literal: *vec4 shared if type == 1 || type == 7
    or source: u32
}

asset 17 lightdef LightDefinition 16 {
    name: string
    attenuation: *Image
    sampler: u8
    lookupStart: i32
}

asset 19 font Font 24 {
    name: string
    pixelHeight glyphCount: i32
    material glowMaterial: *Material
    glyphs: *Glyph[glyphCount] shared
}
struct Glyph 24 {
    letter: u16
    left top: i8
    advance width height: u8
    uvMin uvMax: vec2
}
)";

}  // namespace oiw::formats::zone::iw3
