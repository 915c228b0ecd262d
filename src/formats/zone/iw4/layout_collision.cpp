#include "formats/zone/iw4/layout.h"

namespace oiw::formats::zone::iw4 {

constexpr std::string_view collisionStructs = R"(
asset 18 gameworldmp GameWorld 8 { name: string; glass: *GlassState }
struct GlassState 128 {
    panes: *PaneState[paneCount]
    paneCount: u32
    damageToWeaken damageToDestroy: u16
    groupCount: u32
    groups: *PaneGroup[groupCount]
    _[108]: u8
}
struct PaneState 12 { damage collapseTime: u16; changeTime: i32; impact[3]: u8 }
struct PaneGroup 12 { name: string; nameIndex count: u16; panes: *u16[count] }

asset 17 gameworldsp PathWorld 56 {
    name: string
    nodeCount: u32;         nodes: *PathNode[nodeCount]
    baseNodes: *PathBaseNode[nodeCount] in runtime
    chainCount: u32;        chainOfNode nodeOfChain: *u16[nodeCount]
    visibilitySize: i32;    visibility: *u8[visibilitySize]
    treeCount: i32;         tree: *PathTree[treeCount]
    tracks: *Track[trackCount] shared
    trackCount: u32
    glass: *GlassState
}
struct PathSearch 28 { frame: i32; nextOpen previousOpen parent: unused; costs[3]: f32 }
struct PathNode 136 {
    type: i32;  spawnFlags: u16;  names[5]: symbol
    script: i32;  place[8]: f32;  overlaps[2]: i16
    linkCount: u16;  links: *PathLink[linkCount]
    owner: unused
    times[8]: i32;  counts[3]: i16;  users isBadPlace: u8
    search: PathSearch
}
struct TrackPointer 4 { track: *Track shared }
struct Track 44 {
    name: string
    sectors: *TrackSector[sectorCount];         sectorCount: u32
    next: *TrackPointer[nextCount];             nextCount: u32
    previous: *TrackPointer[previousCount];     previousCount: u32
    endEdge: vec3
    length: f32
}
struct TrackSector 60 {
    startEdge leftEdge rightEdge: vec3
    length width lengthBefore lengthAfter: f32
    obstacles: *vec3[obstacleCount]
    obstacleCount: u32
}

struct Triggers 24 {
    modelCount: u32;    models: *TriggerModel[modelCount]
    hullCount: u32;     hulls: *TriggerHull[hullCount]
    slabCount: u32;     slabs: *TriggerSlab[slabCount]
}
struct TriggerModel 8 { contents: u32; hullCount firstHull: u16 }
struct TriggerHull 32 { box: Box; contents: u32; slabCount firstSlab: u16 }
struct TriggerSlab 20 { direction: vec3; middle halfSize: f32 }
asset 19 mapents MapEntities 44 {
    name: string
    text: *u8[size];    size: i32
    triggers: Triggers
    stages: *Stage[stageCount];     stageCount: u8
}
struct Stage 20 { name: string; origin: vec3; trigger: u16; sunLight: u8 }
asset 42 addonmapents AddedEntities 36 { name: string; text: *u8[size]; size: i32; triggers: Triggers }

asset 15 or 14 clipmap ClipMap 256 {
    name: string
    inUse planeCount: i32
    planes: *Plane[planeCount] shared
    staticModelCount: u32;  staticModels: *ClipStaticModel[staticModelCount]
    materialCount: u32;     materials: *ClipMaterial[materialCount]
    sideCount: u32;         sides: *BrushSide[sideCount]
    edgeCount: u32;         edges: *u8[edgeCount]
    nodeCount: u32;         nodes: *Node[nodeCount]
    leafCount: u32;         leaves: *Leaf[leafCount]
    brushNodeCount: u32;    brushNodes: *BrushNode[brushNodeCount] after leafBrushes
    leafBrushCount: u32;    leafBrushes: *u16[leafBrushCount]
    leafSurfaceCount: u32;  leafSurfaces: *u32[leafSurfaceCount]
    vertexCount: u32;       vertices: *vec3[vertexCount]
    triangleCount: i32;     indices: *u16[3 * triangleCount]
    walkableEdges: *u8[(3 * triangleCount + 31) / 32 * 4]
    borderCount: i32;       borders: *Border[borderCount]
    partitionCount: i32;    partitions: *Partition[partitionCount]
    treeNodeCount: i32;     treeNodes: *TerrainNode[treeNodeCount]
    modelCount: u32;        models: *ClipModel[modelCount]
    brushCount: u16;        brushes: *Brush[brushCount] align 128
    brushBoxes: *Box[brushCount] align 128
    brushContents: *u32[brushCount]
    entities: *MapEntities after modelNodes
    modelNodeCount: u16;    modelNodes: *StaticModelNode[modelNodeCount]

    dynamicCounts[2]: u16
    dynamicModels: *DynamicEntity[dynamicCounts[0]]
    dynamicBrushes: *DynamicEntity[dynamicCounts[1]]
    modelPoses: *f32[8 * dynamicCounts[0]] in runtime
    brushPoses: *f32[8 * dynamicCounts[1]] in runtime
    modelStates: *DynamicState[dynamicCounts[0]] in runtime
    brushStates: *DynamicState[dynamicCounts[1]] in runtime
    modelLinks: *u32[5 * dynamicCounts[0]] in runtime
    brushLinks: *u32[5 * dynamicCounts[1]] in runtime
    checksum: u32
    _: ClipMapPadding
}
struct ClipStaticModel 76 { model: *Model; origin inverseScaledAxes[3]: vec3; box: Box }
struct ClipMaterial 12 { name: string; surfaceFlags contents: u32 }
struct Leaf 40 {
    firstTreeNode treeNodeCount: u16
    brushContents terrainContents: u32
    box: Box
    brushNode: i32
}
struct ClipModel 68 { box: Box; radius: f32; leaf: Leaf }
struct Brush 36 {
    sideCount pane: u16
    sides: *BrushSide shared
    edges: *u8 shared
    axialMaterials[6]: i16
    firstAxialEdges[6] axialEdgeCounts[6]: u8
}
struct BrushSide 8 { plane: *Plane shared; material: u16; firstEdge edgeCount: u8 }
struct Partition 12 {
    triangleCount borderCount vertexSegment: u8
    firstTriangle: i32
    borders: *Border shared
}
struct StaticModelNode 28 { box: Box; firstChild childCount: u16 }
struct DynamicState 12 { body: unused; flags lighting: u16; health: i32 }
struct DynamicEntity 92 {
    type: u32
    rotation: vec4
    origin: vec3
    model: *Model
    brushModel physicsBrushModel: u16
    destroyEffect: *Effect
    physicsPreset: *PhysicsPreset
    health: i32
    mass: Mass
    contents: u32
}
)";

}  // namespace oiw::formats::zone::iw4
