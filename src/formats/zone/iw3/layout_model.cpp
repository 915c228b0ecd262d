#include "formats/zone/iw3/layout.h"

namespace oiw::formats::zone::iw3 {

constexpr std::string_view modelStructs = R"(
asset 1 physpreset PhysicsPreset 44 {
    name: string
    type: i32
    mass bounce friction bulletForceScale explosiveForceScale: f32
    soundPrefix: string
    piecesSpread piecesUpwardSpeed: f32
    cylinder: u8
}

struct ModelLod 28 {
    distance: f32
    surfaceCount firstSurface: u16
    boneMask[4]: u32                    # bone 0 is the top bit
    level cacheIndex cacheBits: u8
}
asset 3 xmodel Model 220 {
    name: string
    boneCount rootCount surfaceCount lodRamp: u8
    boneNames: *symbol[boneCount] shared
    parentSteps: *u8[boneCount - rootCount] shared
    rotations: *i16[4 * (boneCount - rootCount)] shared
    translations: *f32[4 * (boneCount - rootCount)] shared   # three a bone, then slack
    hitLocations: *u8[boneCount] shared
    bindPose: *BonePose[boneCount] shared
    surfaces: *ModelSurface[surfaceCount]
    materials: *MaterialPointer[surfaceCount]
    lods[4]: ModelLod
    collisionSurfaces: *CollisionSurface[collisionSurfaceCount]
    collisionSurfaceCount: i32
    contents: u32
    boneBounds: *BoneBounds[boneCount]
    radius: f32
    mins maxs: vec3
    lodCount: u16
    collisionLod: i16
    streamInfo: u8
    memoryUse: i32
    flags bad: u8
    physicsPreset: *PhysicsPreset
    physicsShapes: *PhysicsShapes shared
}
struct BonePose 32 { rotation: vec4; translation: vec3; weight: f32 }
struct BoneBounds 40 { mins maxs centre: vec3; radiusSquared: f32 }

struct ModelSurface 56 {
    tileMode deformed: u8
    vertexCount triangleCount: u16
    zoneHandle: u8
    baseTriangle baseVertex: u16
    indices: *u16[3 * triangleCount] shared in index align 16 after rigidRuns
    blendCounts[4]: i16                 # vertices with one, two, three and four bones
    blends: *u16[blendCounts[0] + 3 * blendCounts[1] + 5 * blendCounts[2]
                 + 7 * blendCounts[3]] shared
    vertices: *ModelVertex[vertexCount] shared in vertex
    rigidRunCount: u32
    rigidRuns: *RigidRun[rigidRunCount] shared
    boneMask[4]: u32
}
struct ModelVertex 32 align 16 { position: vec3; binormalSign: f32; colour uv normal tangent: u32 }
struct RigidRun 12 {
    boneOffset vertexCount firstTriangle triangleCount: u16
    tree: *TriangleTree shared
}
struct TriangleTree 40 {
    translation scale: vec3
    nodeCount: u32
    nodes: *TriangleTreeNode[nodeCount]
    leafCount: u32
    leaves: *u16[leafCount]
}
struct TriangleTreeNode 16 align 16 { mins[3] maxs[3] firstChild childCount: u16 }

struct CollisionSurface 44 {
    triangles: *CollisionTriangle[triangleCount]
    triangleCount: i32
    mins maxs: vec3
    bone: i32
    contents surfaceFlags: u32
}
struct CollisionTriangle 48 { plane s t: vec4 }

struct Mass 36 { centre moments products: vec3 }
struct PhysicsShapes 44 { count: u32; shapes: *PhysicsShape[count] shared; mass: Mass }
struct PhysicsShape 68 {
    brush: *PhysicsBrush shared
    type: i32
    axes[3] offset halfLengths: vec3
}
struct PhysicsBrush 80 {
    mins: vec3
    contents: u32
    maxs: vec3
    sideCount: u32
    sides: *BrushSide[sideCount]
    axialMaterials[6]: i16
    edges: *u8[edgeCount]
    firstAxialEdges[6]: i16
    axialEdgeCounts[6]: u8
    edgeCount: i32
    planes: *Plane[sideCount] shared
}

asset 2 xanim Animation 88 {
    name: string
    byteCount shortCount intCount keyByteCount keyIntCount frameCount: u16
    loops hasRootMotion: u8
    boneCounts[10]: u8                  # by kind of track; the last is the total
    noteCount assetType isDefault: u8
    keyShortCount frameNumberCount: u32
    frameRate frequency: f32
    boneNames: *symbol[boneCounts[9]]
    bytes: *u8[byteCount]
    shorts: *i16[shortCount]
    ints: *u32[intCount]
    keyShorts: *i16[keyShortCount]
    keyBytes: *u8[keyByteCount]
    keyInts: *u32[keyIntCount]
    narrowFrames: *u8[frameNumberCount] if frameCount < 256
    or wideFrames: *u16[frameNumberCount] if frameCount >= 256
    notes: *Note[noteCount] after boneNames
    rootMotion: *RootMotion after notes
}
struct Note 8 { name: symbol; time: f32 }
struct RootMotion 8 { translation: *RootTranslation; rotation: *RootRotation }
struct RootTranslation 4 align pointer {
    lastKey: u16
    narrow: u8
    constant: tail vec3 if lastKey == 0
    keyed: tail RootTranslationKeys if lastKey > 0
}
struct RootTranslationKeys 28 {
    mins step: vec3
    narrowValues: *u8[3 * (RootTranslation.lastKey + 1)] if RootTranslation.narrow
    or wideValues: *u16[3 * (RootTranslation.lastKey + 1)] align 4 if RootTranslation.narrow == 0
    narrowFrames: tail u8[RootTranslation.lastKey + 1] if Animation.frameCount < 256
    wideFrames: tail u16[RootTranslation.lastKey + 1] if Animation.frameCount >= 256
}
struct RootRotation 4 align pointer {
    lastKey: u16
    constant: tail i16[2] if lastKey == 0
    keyed: tail RootRotationKeys if lastKey > 0
}
struct RootRotationKeys 4 {
    values: *i16[2 * (RootRotation.lastKey + 1)] align 4
    narrowFrames: tail u8[RootRotation.lastKey + 1] if Animation.frameCount < 256
    wideFrames: tail u16[RootRotation.lastKey + 1] if Animation.frameCount >= 256
}
)";

}  // namespace oiw::formats::zone::iw3
