#include "formats/zone/iw4/layout.h"

namespace oiw::formats::zone::iw4 {

constexpr std::string_view worldStructs = R"(
asset 16 comworld CommonWorld
struct LightImage 8 { image: *Image; sampler: u8 }
asset 22 lightdef LightDefinition 16 { name: string; attenuation: LightImage; lookupStart: i32 }

asset 21 gfxworld World 628 {
    name baseName: string
    planeCount nodeCount surfaceCount skyCount: i32
    skies: *Sky[skyCount]
    sunLight lightCount sortKeys[4]: u32

    cellCount: i32
    planes: *Plane[planeCount] shared
    nodes: *u16[nodeCount]
    entityCellBits: *u32[cellCount * 512] in runtime
    treeSizes: *CellTreeSize[cellCount]
    trees: *CellTree[cellCount] align 128 beside treeSizes
    cells: *Cell[cellCount]

    probeCount: u32
    probeImages: *ImagePointer[probeCount]
    probeOrigins: *vec3[probeCount]
    probeTextures: *unused[probeCount] in runtime
    lightmapCount: i32
    lightmaps: *Lightmap[lightmapCount]
    primaryTextures secondaryTextures: *unused[lightmapCount] in runtime
    overridingLightmap: Lightmap
    vertexCount: u32;       vertices: *WorldVertex[vertexCount]
    vertexBuffer: unused
    layerByteCount: u32;    layerBytes: *u8[layerByteCount]
    layerBuffer: unused
    indexCount: u32;        indices: *u16[indexCount]

    lightGrid: LightGrid
    brushModelCount: i32
    brushModels: *WorldBrushModel[brushModelCount]
    box: Box
    checksum: u32
    materialMemoryCount: i32
    materialMemory: *MaterialMemory[materialMemoryCount]
    sunFlare: SunFlare
    outdoorLookup[4]: vec4
    outdoorImage: *Image

    cellCasterBits: *u32[cellCount * ((cellCount + 31) / 32)] in runtime
    sunlitCellBits: *u32[(cellCount + 31) / 32] in runtime
    sceneModels: *u16[3 * dynamicCounts[0]] in runtime align 4
    sceneBrushes: *u32[dynamicCounts[1]] in runtime
    entityShadowBits: *u32[(lightCount - sunLight - 1) * 8192] in runtime
    modelShadowBits: *u32[(lightCount - sunLight - 1) * dynamicCounts[0]] in runtime
    brushShadowBits: *u32[(lightCount - sunLight - 1) * dynamicCounts[1]] in runtime
    dynamicModelLights: *u8[dynamicCounts[0]] in runtime
    shadowCasters: *ShadowCasters[lightCount]
    lightRegions: *LightRegion[lightCount]

    staticModelCount staticSurfaceCount undecalledSurfaceCount: u32
    opaqueRange[2] blendedRange[2] casterRange[2] emissiveRange[2] modelWords surfaceWords: u32
    modelVisibility[3]: *u8[staticModelCount] in runtime
    surfaceVisibility[3]: *u8[staticSurfaceCount] in runtime
    sortedSurfaces: *u16[staticSurfaceCount + undecalledSurfaceCount]
    staticModelBounds: *StaticModelBounds[staticModelCount]
    surfaces: *WorldSurface[surfaceCount]
    surfaceBoxes: *Box[surfaceCount]
    staticModels: *StaticModel[staticModelCount]
    drawKeys: *Bits64[surfaceCount] in runtime
    sunShadowBits: *u32[surfaceWords] in runtime align 128
    usageCount: i32
    or _: unused                        # it is padded to a pointer's width

    dynamicWords[2] dynamicCounts[2]: u32
    modelCellBits: *u32[dynamicWords[0] * cellCount] in runtime
    brushCellBits: *u32[dynamicWords[1] * cellCount] in runtime
    dynamicModelVisibility[3]: *u8[32 * dynamicWords[0]] in runtime align 16
    dynamicBrushVisibility[3]: *u8[32 * dynamicWords[1]] in runtime align 16

    vertexChecksum heroLightCount: u32
    heroLights: *HeroLight[heroLightCount]
    fogTypes: u8
}
struct Sky 16 { surfaceCount: i32; surfaces: *i32[surfaceCount]; image: *Image; sampler: u8 }
struct CellTreeSize 4 { count: i32 }
struct CellTree 4 { nodes: *CellNode[CellTreeSize.count] }
struct CellNode 44 {
    box: Box
    childCount surfaceCount firstSurface undecalledCount firstUndecalled modelCount: u16
    models: *u16[modelCount] shared
    childrenOffset: i32
}
struct Cell 40 {
    box: Box
    portalCount: i32;   portals: *Portal[portalCount]
    probeCount: u8;     probes: *u8[probeCount]
}
struct Portal 60 {
    walkState[4]: u8
    hull queuedParent: unused
    plane: vec4
    vertices: *vec3[vertexCount]
    cell: u16
    vertexCount: u8
    hullAxes[2]: vec3
}
struct WorldBrushModel 60 {
    movedBox box: Box
    radius: f32
    surfaceCount firstSurface undecalledSurfaceCount: u16
}
struct WorldSurface 24 {
    layerOffset firstVertex: u32
    vertexCount triangleCount: u16
    firstIndex: u32
    material: *Material
    lightmap probe primaryLight flags: u8
}
struct StaticModel 76 {
    origin axes[3]: vec3
    scale: f32
    model: *Model
    cullDistance lightingHandle: u16
    probe primaryLight flags firstSkin: u8
    groundLighting: u32
    cacheIndices[4]: u16
}
struct StaticModelBounds 36 { box: Box; lightingOrigin: vec3 }

# Panes of glass, as they are drawn.
asset 20 fxworld GlassWorld 116 {
    name: string
    time previousTime: i32
    kindCount pieceLimit pieceWords paneCount cellCount activeCount firstFree cornerLimit cornersInUse
    cornerCount: u32
    kinds: *PaneKind[kindCount]
    places states: *u32[8 * pieceLimit] in runtime
    motions: *PaneMotion[pieceLimit] in runtime
    pieceCorners: *u32[cornerLimit] in runtime
    useBits: *u32[pieceWords] in runtime
    cellBits: *u32[pieceWords * cellCount] in runtime
    visibility: *u8[(pieceLimit + 15) / 16 * 16] in runtime align 16
    linkOrigins: *vec3[pieceLimit] in runtime
    halfThicknesses: *f32[(pieceLimit + 3) / 4 * 4] in runtime align 16
    lightingHandles: *u16[paneCount]
    panes: *Pane[paneCount]
    corners: *i16[2 * cornerCount] align 4
    needsCompacting startCount: u8
    effectChance: f32
    lastRemoval: i32
}
struct PaneKind 36 {
    halfThickness: f32
    uvAxes[2]: vec2
    colour: u32
    material shattered: *Material
    physicsPreset: *PhysicsPreset before material
}
struct PaneMotion 36 { fallTime: i32; body joint: unused; velocity spin: vec3 }
struct Pane 52 {
    rotation: vec4
    origin: vec3
    radius: f32
    uvOrigin: vec2
    supports: u32
    doubleArea: f32
    kind cornerCount fanCount: u8
}
)";

}  // namespace oiw::formats::zone::iw4
