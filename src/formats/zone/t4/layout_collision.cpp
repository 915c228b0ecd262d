#include "formats/zone/t4/layout.h"

namespace oiw::formats::zone::t4 {

constexpr std::string_view collisionStructs = R"(
struct Paths 40 {
    nodeCount: u32;         nodes: *PathNode[nodeCount]
    baseNodes: *PathBaseNode[nodeCount] in runtime
    chainCount: u32;        chainOfNode nodeOfChain: *u16[nodeCount]
    visibilitySize: i32;    visibility: *u8[visibilitySize]
    treeCount: i32;         tree: *PathTree[treeCount]
}
asset 14 gameworldsp PathWorld 44 { name: string; paths: Paths }
asset 15 gameworldmp GameWorld 44 { name: string; paths: Paths }

# Of the four kinds of dynamic entity, the first two are the client's models and brushes.
struct Dynamics 60 {
    originalCount counts[4]: u16
    models: *DynamicEntity[counts[0]]
    brushes: *DynamicEntity[counts[1]]
    modelPoses: *f32[8 * counts[0]] in runtime
    brushPoses: *f32[8 * counts[1]] in runtime
    modelStates: *DynamicState[counts[0]] in runtime
    brushStates: *DynamicState[counts[1]] in runtime
    serverModelStates: *u32[2 * counts[2]] in runtime
    serverBrushStates: *u32[2 * counts[3]] in runtime
    modelLinks: *u32[8 * counts[0]] in runtime
    brushLinks: *u32[8 * counts[1]] in runtime
    serverModelLinks: *u32[8 * counts[2]] in runtime
    serverBrushLinks: *u32[8 * counts[3]] in runtime
}
struct DynamicState 16 { body: i32; flags lighting: u16; health: i32; burnTime fadeTime: u16 }

asset 12 or 11 clipmap ClipMap 332 {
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
    checksum: u32
}
struct Brush 80 align 16 {
    mins: vec3
    contents: u32
    maxs: vec3
    sideCount: u32
    sides: *BrushSide shared
    axialMaterials[6]: i16
    edges: *u8 shared
    firstAxialEdges[6]: i16
    axialEdgeCounts[6]: u8
    cornerCount: u32
    corners: *vec3 shared
}
struct Partition 20 {
    triangleCount borderCount: u8
    firstTriangle uniqueCount firstUnique: i32
    borders: *Border shared
}
struct DynamicEntity 84 {
    type: u32
    rotation: vec4
    origin: vec3
    model: *Model
    brushModel physicsBrushModel: u16
    destroyEffect: *Effect
    pieces: *Pieces shared
    physicsPreset: *PhysicsPreset
    constraints[4]: u8
    health: i32
    centreOfMass: vec3
    flags contents: u32
    name: symbol
}
)";

}  // namespace oiw::formats::zone::t4
