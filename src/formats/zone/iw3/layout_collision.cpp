#include "formats/zone/iw3/layout.h"

namespace oiw::formats::zone::iw3 {

constexpr std::string_view collisionStructs = R"(
struct Leaf 44 {
    firstTreeNode treeNodeCount: u16
    brushContents terrainContents: u32
    mins maxs: vec3
    brushNode: i32
    cluster: i16
}
struct ClipModel 72 { mins maxs: vec3; radius: f32; leaf: Leaf }

# The single-player game's paths. Only the doctor meets them.
asset 13 gameworldsp PathWorld 44 {
    name: string
    nodeCount: u32;         nodes: *PathNode[nodeCount]
    baseNodes: *PathBaseNode[nodeCount] in runtime
    chainCount: u32;        chainOfNode nodeOfChain: *u16[nodeCount]
    visibilitySize: i32;    visibility: *u8[visibilitySize]
    treeCount: i32;         tree: *PathTree[treeCount]
}
struct PathNode 128 {
    type: i32;  spawnFlags: u16;  names[5]: symbol
    script: i32;  place[8]: f32;  chain[5]: i16
    linkCount: u16;  links: *PathLink[linkCount]
    state[15]: u32
}
struct PathLink 12 { distance: f32; node: u16; state[6]: u8 }
struct PathBaseNode 16 align 16 { origin[3]: f32; type: u32 }
struct PathTree 16 {
    axis: i32;  distance: f32
    front: *PathTree shared if axis >= 0
    or nodeCount: i32
    back: *PathTree shared if axis >= 0
    or nodes: *u16[nodeCount] if axis < 0
}

# Single-player zones give it the second number.
asset 11 or 10 clipmap ClipMap 284 {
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
    brushCount: u16;        brushes: *Brush[brushCount]
    clusterCount clusterBytes: i32
    visibility: *u8[clusterCount * clusterBytes]
    hasVisibility: i32
    entities: *MapEntities
    boxBrush: *Brush shared
    boxModel: ClipModel

    dynamicCounts[2]: u16               # models, then brushes
    dynamicModels: *DynamicEntity[dynamicCounts[0]]
    dynamicBrushes: *DynamicEntity[dynamicCounts[1]]
    modelPoses: *f32[8 * dynamicCounts[0]] in runtime
    brushPoses: *f32[8 * dynamicCounts[1]] in runtime
    modelStates: *u32[3 * dynamicCounts[0]] in runtime
    brushStates: *u32[3 * dynamicCounts[1]] in runtime
    modelLinks: *u32[5 * dynamicCounts[0]] in runtime
    brushLinks: *u32[5 * dynamicCounts[1]] in runtime
    checksum: u32
}
struct ClipStaticModel 80 {
    next: u16
    model: *Model
    origin inverseScaledAxes[3] mins maxs: vec3
}
struct ClipMaterial 72 { name[64]: u8; surfaceFlags contents: u32 }
struct Node 8 { plane: *Plane shared; children[2]: i16 }

# The sides and edges of a brush are runs within the clip map's arrays; the pointers name the first.
struct Brush 80 align 16 {
    mins: vec3
    contents: u32
    maxs: vec3
    sideCount: u32
    sides: *BrushSide shared
    axialMaterials[6]: i16              # -x -y -z +x +y +z
    edges: *u8 shared
    firstAxialEdges[6]: i16
    axialEdgeCounts[6]: u8
}
struct BrushSide 12 { plane: *Plane shared; material: u32; firstEdge: i16; edgeCount: u8 }
struct BrushSplit 12 { distance range: f32; childSteps[2]: u16 }
struct BrushNode 20 {
    axis: u8
    brushCount: i16                     # below 0: a split, and the next node counts too
    contents: u32
    brushes: *u16[brushCount] shared if brushCount > 0
    or split: BrushSplit
}

struct TerrainNode 32 {
    centre halfSize: vec3
    material childCount: u16
    index: i32                          # of the first child or, with no children, of a partition
}
struct Partition 12 { triangleCount borderCount: u8; firstTriangle: i32; borders: *Border shared }
struct Border 28 { line: vec3; baseHeight slope start length: f32 }

struct DynamicEntity 96 {
    type: u32
    rotation: vec4
    origin: vec3
    model: *Model
    brushModel physicsBrushModel: u16
    destroyEffect: *Effect
    pieces: *Pieces shared
    physicsPreset: *PhysicsPreset
    health: i32
    mass: Mass
    contents: u32
}
struct Pieces 12 { name: string; count: i32; pieces: *Piece[count] }
struct Piece 16 { model: *Model; offset: vec3 }

asset 15 mapents MapEntities 12 { name: string; text: *u8[size]; size: i32 }
)";

}  // namespace oiw::formats::zone::iw3
