#include "formats/zone/iw3/layout.h"

namespace oiw::formats::zone::iw3 {

constexpr std::string_view worldStructs = R"(
asset 12 comworld CommonWorld 16 {
    name: string
    inUse: i32
    lightCount: u32
    lights: *PrimaryLight[lightCount]
}
struct PrimaryLight 68 {
    type castsShadow exponent: u8
    colour direction origin: vec3
    radius cosOuter cosInner cosExpanded rotationLimit translationLimit: f32
    definition: string
}

asset 14 gameworldmp GameWorld 4 { name: string }

struct SunSettings 128 {
    name[64]: u8
    ambientScale: f32
    ambientColour: vec3
    diffuseFraction sunLight: f32
    sunColour diffuseColour: vec3
    hasDiffuseColour: u8
    angles: vec3
}
struct SunFlare 96 {
    valid: u8
    sprite flare: *Material
    spriteSize flareMinSize flareMinDot flareMaxSize flareMaxDot flareMaxAlpha: f32
    flareFadeIn flareFadeOut: i32
    blindMinDot blindMaxDot blindMaxDarken: f32
    blindFadeIn blindFadeOut: i32
    glareMinDot glareMaxDot glareMaxLighten: f32
    glareFadeIn glareFadeOut: i32
    position: vec3
}
struct LightGrid 56 {
    hasRegions: u8
    sunLight: u32
    mins[3] maxs[3]: u16
    rowAxis columnAxis: u32
    rowStarts: *u16[maxs[rowAxis] - mins[rowAxis] + 1]
    rowByteCount: u32
    rowBytes: *u8[rowByteCount]
    entryCount: u32
    entries: *LightGridEntry[entryCount]
    colourCount: u32
    colours: *LightGridColours[colourCount]
}
struct LightGridEntry 4 align 4 { colours: u16; primaryLight needsTrace: u8 }
struct LightGridColours 168 align 4 { rgb[168]: u8 }

# What lies "in runtime" is the original renderer's scratch memory. It takes no bytes from the file,
# but its sizes count towards the self-check.
asset 16 gfxworld World 732 {
    name baseName: string
    planeCount nodeCount indexCount: i32
    indices: *u16[indexCount]
    surfaceCount: i32
    streamInfo: u8
    skySurfaceCount: i32
    skySurfaces: *i32[skySurfaceCount]
    skyImage: *Image
    skySampler: u8
    vertexCount: u32
    vertices: *WorldVertex[vertexCount] after materialMemory
    vertexBuffer: unused
    layerByteCount: u32
    layerBytes: *u8[layerByteCount] after vertices
    layerBuffer: unused
    sunSettings: SunSettings
    sun: *Light shared
    compiledSunColour: vec3
    sunLight lightCount: u32
    cullGroupCount: i32
    probeCount: u32
    probes: *ReflectionProbe[probeCount]
    probeTextures: *unused[probeCount] in runtime

    cellCount: i32
    planes: *Plane[planeCount] shared
    nodes: *u16[nodeCount]
    entityCellBits: *u32[cellCount * 256] in runtime
    cellBitsSize: i32
    cells: *Cell[cellCount]

    lightmapCount: i32
    lightmaps: *Lightmap[lightmapCount]
    lightGrid: LightGrid
    primaryTextures secondaryTextures: *unused[lightmapCount] in runtime
    brushModelCount: i32
    brushModels: *WorldBrushModel[brushModelCount]
    mins maxs: vec3
    checksum: u32
    materialMemoryCount: i32
    materialMemory: *MaterialMemory[materialMemoryCount]
    sunFlare: SunFlare
    outdoorLookup[4]: vec4
    outdoorImage: *Image

    cellCasterBits: *u32[cellCount * ((cellCount + 31) / 32)] in runtime
    sceneModels: *u16[3 * dynamicCounts[0]] in runtime align 4
    sceneBrushes: *u32[dynamicCounts[1]] in runtime
    entityShadowBits: *u32[(lightCount - sunLight - 1) * 4096] in runtime
    modelShadowBits: *u32[(lightCount - sunLight - 1) * dynamicCounts[0]] in runtime
    brushShadowBits: *u32[(lightCount - sunLight - 1) * dynamicCounts[1]] in runtime
    dynamicModelLights: *u8[dynamicCounts[0]] in runtime
    shadowCasters: *ShadowCasters[lightCount]
    lightRegions: *LightRegion[lightCount]

    staticModelCount staticSurfaceCount undecalledSurfaceCount: u32
    litRange[2] decalRange[2] emissiveRange[2] modelWords surfaceWords: u32
    modelVisibility[3]: *u8[staticModelCount] in runtime
    surfaceVisibility[3]: *u8[staticSurfaceCount] in runtime
    lodBits: *u32[2 * modelWords] in runtime align 128
    sortedSurfaces: *u16[staticSurfaceCount + undecalledSurfaceCount]
    staticModelBounds: *StaticModelBounds[staticModelCount]
    surfaces: *WorldSurface[surfaceCount]
    cullGroups: *CullGroup[cullGroupCount]
    staticModels: *StaticModel[staticModelCount]
    drawKeys: *u32[2 * staticSurfaceCount] in runtime
    sunShadowBits: *u32[surfaceWords] in runtime align 128
    usageCount: i32

    dynamicWords[2] dynamicCounts[2]: u32   # models, then brushes
    modelCellBits: *u32[dynamicWords[0] * cellCount] in runtime
    brushCellBits: *u32[dynamicWords[1] * cellCount] in runtime
    dynamicModelVisibility[3]: *u8[32 * dynamicWords[0]] in runtime align 16
    dynamicBrushVisibility[3]: *u8[32 * dynamicWords[1]] in runtime align 16
}
struct WorldVertex 44 {
    position: vec3
    binormalSign: f32
    colour: u32
    uv lightmapUv: vec2
    normal tangent: u32
}
struct WorldSurface 48 {
    layerOffset firstVertex: i32
    vertexCount triangleCount: u16
    firstIndex: i32
    material: *Material
    lightmap probe primaryLight flags: u8
    mins maxs: vec3
}
struct WorldBrushModel 56 {
    movedMins movedMaxs mins maxs: vec3
    surfaceCount firstSurface undecalledSurfaceCount: u16
}
struct StaticModel 76 {
    cullDistance: f32
    origin axes[3]: vec3
    scale: f32
    model: *Model
    cacheIndices[4]: u16
    probe primaryLight: u8
    lightingHandle: u16
    flags: u8
}
struct StaticModelBounds 28 { mins maxs: vec3; groundLighting: u32 }
struct Light 64 {
    type castsShadow: u8
    colour direction origin: vec3
    radius cosOuter cosInner: f32
    exponent spotShadow: i32
    definition: *LightDefinition
}
struct ReflectionProbe 16 { origin: vec3; image: *Image }
struct Lightmap 8 { primary secondary: *Image }
struct MaterialMemory 8 { material: *Material; size: i32 }
struct CullGroup 32 { mins maxs: vec3; surfaceCount firstSurface: i32 }

struct Cell 56 {
    mins maxs: vec3
    nodeCount: i32
    nodes: *CellNode[nodeCount]
    portalCount: i32
    portals: *Portal[portalCount]
    cullGroupCount: i32
    cullGroups: *i32[cullGroupCount]
    probeCount: u8
    probes: *u8[probeCount]
}
struct CellNode 44 {
    mins maxs: vec3
    childCount surfaceCount firstSurface undecalledCount firstUndecalled modelCount: u16
    models: *u16[modelCount] shared
    childrenOffset: i32
}
struct Portal 68 {
    walkState[4]: u8
    hull queuedParent: unused
    plane: vec4
    sides[4]: u8
    cell: *Cell shared
    vertices: *vec3[vertexCount]
    vertexCount: u8
    hullAxes[2]: vec3
}

struct ShadowCasters 12 {
    surfaceCount modelCount: u16
    surfaces: *u16[surfaceCount]
    models: *u16[modelCount]
}
struct LightRegion 8 { hullCount: u32; hulls: *LightHull[hullCount] }
struct LightHull 80 { middles[9] halfSizes[9]: f32; axisCount: u32; axes: *LightAxis[axisCount] }
struct LightAxis 20 { direction: vec3; middle halfSize: f32 }
)";

}  // namespace oiw::formats::zone::iw3
