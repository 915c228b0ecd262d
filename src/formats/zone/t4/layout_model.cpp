#include "formats/zone/t4/layout.h"

namespace oiw::formats::zone::t4 {

constexpr std::string_view modelStructs = R"(
asset 8 image Image
asset 4 xanim Animation

asset 6 material Material 112 {
    name: string
    gameFlags sortKey atlasRows atlasColumns: u8
    drawKey[2] surfaceTypeBits layeredSurfaceTypes: u32
    hashIndex _[3]: u16
    stateOfTechnique[59]: u8
    textureCount constantCount stateCount stateFlags cameraRegion: u8
    techniqueSet: *TechniqueSet
    textures: *MaterialTexture[textureCount] shared
    constants: *MaterialConstant[constantCount] shared
    states: *MaterialState[stateCount] shared
}
struct MaterialTexture 16 {
    nameHash: u32
    firstLetter lastLetter sampler semantic isMature: u8
    image: *Image if semantic != 11
    or water: *Water shared if semantic == 11
}
asset 7 techniqueset TechniqueSet 248 {
    name: string
    worldVertexFormat uploaded: u8
    remapped: unused
    techniques[59]: TechniquePointer
}
struct VertexDeclaration 104 { streamCount optional loaded _ routes[32]: u8; handles[17]: unused }

asset 5 xmodel Model 228 {
    name: string
    boneCount rootCount surfaceCount lodRamp: u8
    boneNames: *symbol[boneCount] shared
    parentSteps: *u8[boneCount - rootCount] shared
    rotations: *i16[4 * (boneCount - rootCount)] shared
    translations: *f32[4 * (boneCount - rootCount)] shared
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
    physicsShapes collisionShapes: *PhysicsShapes shared
    constraints: *Constraints
}
struct ModelSurface 64 {
    tileMode deformed: u8
    vertexCount triangleCount: u16
    zoneHandle: u8
    baseTriangle baseVertex: u16
    indices: *u16[3 * triangleCount] shared align 16 after rigidRuns
    blendCounts[4]: i16
    blends: *u16[blendCounts[0] + 3 * blendCounts[1] + 5 * blendCounts[2]
                 + 7 * blendCounts[3]] shared
    vertices: *ModelVertex[vertexCount] shared
    vertexBuffer: unused
    rigidRunCount: u32
    rigidRuns: *RigidRun[rigidRunCount] shared
    indexBuffer: unused
    boneMask[4]: u32
}
struct PhysicsShapes 20 { count: u32; shapes: *PhysicsShape[count] shared; centreOfMass: vec3 }
struct PhysicsBrush 96 {
    mins: vec3
    contents: u32
    maxs: vec3
    sideCount: u32
    sides: *BrushSide[sideCount]
    axialMaterials[6]: i16
    edges: *u8[edgeCount]
    firstAxialEdges[6]: i16
    axialEdgeCounts[6]: u8
    cornerCount: u32
    corners: *vec3[cornerCount] shared
    edgeCount: i32
    planes: *Plane[sideCount] shared
    _[8]: u8
}

asset 1 physpreset PhysicsPreset 48 {
    name: string
    type: i32
    mass bounce friction bulletForceScale explosiveForceScale: f32
    soundPrefix: string
    piecesSpread piecesUpwardSpeed: f32
    floats: i32
    gravityScale: f32
}
struct ConstraintEnd 16 { attachment index: i32; entity: symbol; bone: string }
struct Constraint 152 {
    name: symbol
    type: i32
    ends[2]: ConstraintEnd
    offset positions[2] direction: vec3
    flags timeout health[2]: i32
    distance damping power scale[3] spinScale angles[2]: f32
    material: *Material
    handle rope: i32
}
asset 2 physconstraints Constraints 2440 { name: string; count: u32; constraints[16]: Constraint }

asset 3 destructibledef Destructible 20 {
    name: string
    model: *Model
    pieceCount: i32
    pieces: *DestructiblePiece[pieceCount]
    clientOnly: i32
}
struct DestructibleStage 40 {
    model: *Model
    breakHealth: f32
    flags: u32
    breakEffect: *Effect
    breakSound: *SoundName shared
    breakNote loopSound: string
    debris[3]: *Model
}
struct DestructiblePiece 248 {
    stages[5]: DestructibleStage
    bone: string
    boneSymbol: symbol
    parent: u8
    parentShare bulletScale explosiveScale entityShare: f32
    constraints: *Constraints
    health: i32
    damageSound: *SoundName shared
    burnEffect: *Effect
    burnSound: *SoundName shared
    label: symbol
}
)";

}  // namespace oiw::formats::zone::t4
