#include "formats/zone/t4/layout.h"

namespace oiw::formats::zone::t4 {

constexpr std::string_view worldStructs = R"(
asset 13 comworld CommonWorld 64 {
    name: string
    inUse: i32
    lightCount: u32
    lights: *PrimaryLight[lightCount]
    waterRange[4]: i32
    waterCellCount: u32
    waterCells: *WaterCell[waterCellCount]
    burnableRange[4]: i32
    burnableCellCount: u32
    burnableCells: *BurnableCell[burnableCellCount]
}
struct PrimaryLight 72 {
    type castsShadow exponent priority: u8
    cullDistance: i16
    colour direction origin: vec3
    radius cosOuter cosInner cosExpanded rotationLimit translationLimit: f32
    definition: string
}
struct WaterCell 8 align 4 { height: i16; floorOffset shoreDistance colour[4]: u8 }
struct BurnableCell 12 { x y: i32; states: *u8[32] }

struct WaterBuffer 8 { size: u32; data: *vec4[size / 16] }
asset 17 gfxworld World 800 {
    name baseName: string
    planeCount nodeCount indexCount: i32
    indices: *u16[indexCount]
    surfaceCount streamInfo skySurfaceCount: i32
    skySurfaces: *i32[skySurfaceCount]
    skyImage: *Image
    skySampler: u8
    skyModel: string
    vertexCount: u32
    vertices: *WorldVertex[vertexCount] after materialMemory
    vertexBuffer: unused
    layerByteCount: u32
    layerBytes: *u8[layerByteCount] after vertices
    layerBuffer: unused
    secondStreamSize: u32
    sunSettings: SunSettings
    treeScatter[2]: f32
    sun: *Light shared
    compiledSunColour: vec3
    sunLight lightCount: u32
    cullGroupCount: i32
    probeCount: u32
    probes: *ReflectionProbe[probeCount]
    probeTextures: *unused[probeCount] in runtime
    coronaCount: u32
    coronas: *Corona[coronaCount]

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
    entityShadowBits: *u32[(lightCount - sunLight - 1) * 8192] in runtime
    modelShadowBits: *u32[(lightCount - sunLight - 1) * dynamicCounts[0]] in runtime
    brushShadowBits: *u32[(lightCount - sunLight - 1) * dynamicCounts[1]] in runtime
    dynamicModelLights: *u8[dynamicCounts[0]] in runtime
    shadowCasters: *ShadowCasters[lightCount]
    lightRegions: *LightRegion[lightCount]

    staticModelCount staticSurfaceCount: u32
    litRange[2] decalRange[2] emissiveRange[2] modelWords surfaceWords: u32
    modelVisibility[3]: *u8[staticModelCount] in runtime
    surfaceVisibility[3]: *u8[staticSurfaceCount] in runtime
    lodBits: *u32[2 * modelWords] in runtime align 128
    sortedSurfaces: *u16[staticSurfaceCount]
    staticModelBounds: *StaticModelBounds[staticModelCount]
    surfaces: *WorldSurface[surfaceCount]
    cullGroups: *CullGroup[cullGroupCount]
    staticModels: *StaticModel[staticModelCount]
    drawKeys: *u32[2 * staticSurfaceCount] in runtime
    sunShadowBits: *u32[surfaceWords] in runtime align 128
    usageCount: i32

    dynamicWords[2] dynamicCounts[2]: u32
    modelCellBits: *u32[dynamicWords[0] * cellCount] in runtime
    brushCellBits: *u32[dynamicWords[1] * cellCount] in runtime
    dynamicModelVisibility[3]: *u8[32 * dynamicWords[0]] in runtime align 16
    dynamicBrushVisibility[3]: *u8[32 * dynamicWords[1]] in runtime align 16

    lodChainCount: u32;     lodChains: *LodChain[lodChainCount]
    lodCount: u32;          lods: *WorldLod[lodCount]
    lodSurfaceCount: u32;   lodSurfaces: *u32[lodSurfaceCount]
    waterDirection: f32
    waterBuffers[2]: WaterBuffer
    waterMaterial: *Material
}
struct Corona 32 { origin: vec3; radius: f32; colour: vec3; intensity: f32 }
struct LodChain 24 { origin: vec3; lastDistance: f32; firstLod: u32; lodCount: u16 }
struct WorldLod 12 { distance: f32; firstSurface: u32; surfaceCount: u16 }
struct WorldBrushModel 56 { movedMins movedMaxs mins maxs: vec3; surfaceCount firstSurface: u32 }
struct WorldSurface 52 {
    layerOffset firstVertex: i32
    vertexCount triangleCount: u16
    firstIndex _: i32
    material: *Material
    lightmap probe primaryLight flags: u8
    mins maxs: vec3
}
struct StaticModel 92 {
    cullDistance: f32
    origin axes[3]: vec3
    scale: f32
    model: *Model
    lodFade lightSetting: u32
    _[2] probe primaryLight: u8
    flags cacheIndices[4]: u32
}
struct CellNode 40 {
    mins maxs: vec3
    childCount surfaceCount firstSurface modelCount: u16
    models: *u16[modelCount] shared
    childrenOffset: i32
}
)";

}  // namespace oiw::formats::zone::t4
