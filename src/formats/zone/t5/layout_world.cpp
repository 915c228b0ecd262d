#include "formats/zone/t5/layout.h"

namespace oiw::formats::zone::t5 {

constexpr std::string_view worldStructs = R"(
asset 13 comworld CommonWorld
struct PrimaryLight 220 {
    type castsShadow exponent priority: u8
    cullDistance: i16
    colour direction origin: vec3
    radius cosOuter cosInner cosExpanded rotationLimit translationLimit mipDistance: f32
    diffuse specular attenuation falloff angles shape cookie[3]: vec4
    definition: string
}

struct SunSettings 180 {
    name[64]: u8
    treeScatter[2]: f32
    control: u32
    angles: vec3
    ambient diffuse specular sky ground: vec4
    exposure shadowSampleSize skyScale: f32
}
struct LightGrid 56 {
    hasRegions: u8
    sunLight: u32
    mins[3] maxs[3]: u16
    rowAxis columnAxis: u32
    rowStarts: *u16[maxs[rowAxis] - mins[rowAxis] + 1]
    rowByteCount: u32;  rowBytes: *u8[rowByteCount] align 4
    entryCount: u32;    entries: *LightGridEntry[entryCount]
    colourCount: u32;   colours: *LightGridColours[colourCount]
}
asset 17 gfxworld World 1084 {
    name baseName: string
    planeCount nodeCount surfaceCount: i32
    streamNodeCount: i32;   streamNodes: *StreamNode[streamNodeCount]
    streamItemCount: i32;   streamItems: *i32[streamItemCount]
    skySurfaceCount: i32;   skySurfaces: *i32[skySurfaceCount]
    skyImage: *Image
    skySampler: u8
    skyModel: string
    sunSettings: SunSettings
    sun: *Light shared
    compiledSunColour: vec3
    sunLight lightCount: u32
    cullGroupCount: i32
    coronaCount: u32;           coronas: *Corona[coronaCount]
    shadowVolumeCount: u32;     shadowVolumes: *ShadowVolume[shadowVolumeCount]
    shadowPlaneCount: u32;      shadowPlanes: *vec4[shadowPlaneCount]
    exposureVolumeCount: u32;   exposureVolumes: *ExposureVolume[exposureVolumeCount]
    exposurePlaneCount: u32;    exposurePlanes: *vec4[exposurePlaneCount]
    skyAngles[2] skyFactors[2]: f32

    cellCount: i32
    planes: *Plane[planeCount] shared
    nodes: *u16[nodeCount]
    entityCellBits: *u32[cellCount * 512] in runtime
    cellBitsSize: i32
    cells: *Cell[cellCount]

    probeCount: u32;        probes: *ReflectionProbe[probeCount]
    probeTextures: *unused[probeCount] in runtime
    lightmapCount: i32;     lightmaps: *Lightmap[lightmapCount]
    lightmapTextures[3]: *unused[lightmapCount] in runtime
    scorchImages[31]: *Image
    vertexCount: u32;       vertices: *WorldVertex[vertexCount]
    vertexBuffer: unused
    layerByteCount: u32;    layerBytes: *u8[layerByteCount]
    layerBuffer: unused
    secondStreamSize: u32
    indexCount: i32;        indices: *u16[indexCount]

    lightGrid: LightGrid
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

    staticModelCount movingModelCount staticSurfaceCount: u32
    litRange[2] decalRange[2] emissiveRange[2] modelWords surfaceWords: u32
    modelVisibility[3]: *u8[staticModelCount] in runtime
    surfaceVisibility[3]: *u8[staticSurfaceCount] in runtime
    savedModelVisibility: *u8[staticModelCount] in runtime
    savedSurfaceVisibility: *u8[staticSurfaceCount] in runtime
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
    waterMaterial coronaMaterial ropeMaterial: *Material
    occluderCount: u32;     occluders: *Occluder[occluderCount]
    outdoorBoxCount: u32;   outdoorBoxes: *Box[outdoorBoxCount]
    heroLightCount heroNodeCount: u32
    heroLights: *HeroLight[heroLightCount]
    heroNodes: *Box[heroNodeCount]
}
struct Box 24 { mins maxs: vec3 }
struct StreamNode 32 { firstItem itemCount firstChild childCount: u16; mins maxs: vec3 }
struct ShadowVolume 16 { control _[3]: u32 }
struct ExposureVolume 24 { control: u32; exposure riseScale fallScale featherRange featherAdjust: f32 }
struct Occluder 68 { flags: u32; name[16]: u8; corners[4]: vec3 }
struct Light 368 align 16 {
    type castsShadow: u8
    cullDistance: i16
    colour direction origin: vec3
    radius cosOuter cosInner: f32
    exponent spotShadow: i32
    angles: vec3
    shadowDistance: f32
    diffuse specular shadow falloff attenuation shape cookie[3]: vec4
    _: u32
    view[4] projection[4]: vec4
    definition: *LightDefinition
}
struct ReflectionProbe 24 { origin: vec3; image: *Image; volumes: *vec4[6 * volumeCount]; volumeCount: u32 }
struct Lightmap 12 { primary secondary third: *Image }
struct WorldBrushModel 60 {
    movedMins movedMaxs: vec3
    mipRadiusSquared: f32
    mins maxs: vec3
    surfaceCount firstSurface: u32
}
struct WorldSurface 80 align 16 {
    triangleMins: vec3
    layerOffset: i32
    triangleMaxs: vec3
    firstVertex: i32
    vertexCount triangleCount: u16
    firstIndex: i32
    mipRadiusSquared: f32
    secondStreamOffset: i32
    material: *Material
    lightmap probe primaryLight flags: u8
    mins maxs: vec3
}
struct StaticModel 76 {
    cullDistance: f32
    origin axes[3]: vec3
    scale: f32
    model: *Model
    flags: u32
    cacheIndices[4] lightingHandle: u16
    probe primaryLight: u8
}
struct StaticModelBounds 40 { mins maxs lightingOrigin: vec3; groundLighting: u32 }

asset 41 glasses Panes 56 {
    name: string
    count: u32
    panes: *Pane[count]
    workMemory: unused
    limits[10]: u32
}
struct Pane 124 {
    kind: *PaneKind shared
    index brushModel: u32
    origin angles mins maxs: vec3
    isFlat cornerCount: u8
    corners: *vec2[cornerCount]
    outlineAxes[3] outlineOrigin: vec3
    uvScale thickness: f32
}
struct PaneKind 60 {
    name: string
    health: i32
    thickness shardSize[2] shardSurvival: f32
    shardLimit: i32
    pristine cracked shard: *Material
    crackSound shatterSound collapseSound: string
    crackEffect shatterEffect: *Effect
}
)";

}  // namespace oiw::formats::zone::t5
