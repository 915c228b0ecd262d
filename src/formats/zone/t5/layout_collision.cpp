#include "formats/zone/t5/layout.h"

namespace oiw::formats::zone::t5 {

constexpr std::string_view collisionStructs = R"(
# There is room for 128 nodes that are made during play.
struct Paths 40 {
    nodeCount: u32;         nodes: *PathNode[nodeCount + 128]
    baseNodes: *PathBaseNode[nodeCount + 128] in runtime
    chainCount: u32;        chainOfNode nodeOfChain: *u16[nodeCount]
    visibilitySize: i32;    visibility: *u8[visibilitySize]
    treeCount: i32;         tree: *PathTree[treeCount]
}
asset 14 gameworldsp PathWorld
asset 15 gameworldmp GameWorld

asset 12 or 11 clipmap ClipMap 332 {
    name: string
    inUse planeCount: i32
    planes: *Plane[planeCount] shared
    staticModelCount: u32;  staticModels: *ClipStaticModel[staticModelCount]
    materialCount: u32;     materials: *ClipMaterial[materialCount]
    sideCount: u32;         sides: *BrushSide[sideCount]
    nodeCount: u32;         nodes: *Node[nodeCount]
    leafCount: u32;         leaves: *Leaf[leafCount]
    brushNodeCount: u32;    brushNodes: *BrushNode[brushNodeCount] after leafBrushes
    leafBrushCount: u32;    leafBrushes: *u16[leafBrushCount]
    leafSurfaceCount: u32;  leafSurfaces: *u32[leafSurfaceCount]
    vertexCount: u32;       vertices: *vec3[vertexCount]
    cornerCount: u32;       corners: *vec3[cornerCount]
    uniqueCount: u32;       uniqueIndices: *u16[uniqueCount]
    triangleCount: i32;     indices: *u16[3 * triangleCount]
    walkableEdges: *u8[(3 * triangleCount + 31) / 32 * 4]
    borderCount: i32;       borders: *Border[borderCount]
    partitionCount: i32;    partitions: *Partition[partitionCount]
    treeNodeCount: i32;     treeNodes: *TerrainNode[treeNodeCount]
    modelCount: u32;        models: *ClipModel[modelCount]
    brushCount: u16;        brushes: *Brush[brushCount]
    clusterCount clusterBytes: i32
    visibility: *u8[clusterCount * clusterBytes]
    hasVisibility: i32
    entities: *MapEntities
    boxBrush: *Brush shared
    boxModel: ClipModel
    dynamics: Dynamics
    constraintCount: i32;   constraints: *Constraint[constraintCount]
    ropeCount: i32;         ropes: *u32[797 * ropeCount] in runtime
    checksum: u32
}
struct Brush 96 align 16 {
    mins: vec3
    contents: u32
    maxs: vec3
    sideCount: u32
    sides: *BrushSide shared
    axialContents[6] axialSurfaceFlags[6] cornerCount: u32
    corners: *vec3 shared
}
struct BrushSide 12 { plane: *Plane shared; contents surfaceFlags: u32 }
struct DynamicState 20 {
    body: i32
    flags lighting: u16
    health: i32
    burnTime fadeTime: u16
    startTime: i32
}
struct DynamicEntity 84 {
    type: u32
    rotation: vec4
    origin: vec3
    model destroyedModel: *Model
    brushModel physicsBrushModel: u16
    destroyEffect: *Effect
    destroySound: u32
    pieces: *Pieces shared
    physicsPreset: *PhysicsPreset
    constraints[4]: i16
    health: i32
    flags contents: u32
    name target: symbol
}
)";

}  // namespace oiw::formats::zone::t5
