#include "formats/zone/t5/layout.h"

namespace oiw::formats::zone::t5 {

constexpr std::string_view modelStructs = R"(
asset 8 image Image 52 {
    texture: *Texture in temp after name
    shape semantic category delayLoad picmip[2] noPicmip track: u8
    cardMemory[2]: i32
    width height depth: u16
    levelCount streaming: u8
    baseSize: u32
    pixels: unused
    loadedSize: u32
    skippedMips: u8
    name: string
    nameHash: u32
}
struct Texture 12 { levelCount flags: u8; format size: u32; pixels: tail u8[size] }

asset 6 material Material 192 {
    name: string
    gameFlags: u32
    _ sortKey atlasRows atlasColumns: u8
    _ drawKey[2] surfaceTypeBits layeredSurfaceTypes: u32
    hashIndex _[3]: u16
    stateOfTechnique[130]: u8
    textureCount constantCount stateCount stateFlags cameraRegion streamedMips: u8
    techniqueSet: *TechniqueSet
    textures: *MaterialTexture[textureCount] shared
    constants: *MaterialConstant[constantCount] shared
    states: *MaterialState[stateCount] shared
}
asset 7 techniqueset TechniqueSet 528 {
    name: string
    worldVertexFormat: u8
    flags: u16
    techniques[130]: TechniquePointer
}
struct VertexDeclaration 108 { streamCount optional loaded _ routes[32]: u8; handles[18]: unused }

asset 4 xanim Animation 104 {
    name: string
    byteCount shortCount intCount keyByteCount keyIntCount frameCount: u16
    loops hasRootMotion gripsWithLeftHand streams: u8
    streamedSize: u32
    boneCounts[10] noteCount assetType isDefault: u8
    keyShortCount frameNumberCount: u32
    frameRate frequency primedLength loopStart: f32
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

struct ModelLod 32 {
    distance: f32
    surfaceCount firstSurface: u16
    boneMask[5]: u32
    level cacheIndex cacheBits: u8
}
asset 5 xmodel Model 252 {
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
    hasAutomaticLods: u8
    collisionSurfaces: *CollisionSurface[collisionSurfaceCount]
    collisionSurfaceCount: i32
    contents: u32
    boneBounds: *BoneBounds[boneCount]
    radius: f32
    mins maxs: vec3
    lodCount: u16
    collisionLod: i16
    streamSpheres: *vec4[surfaceCount]
    memoryUse: i32
    flags: u32
    bad: u8
    physicsPreset: *PhysicsPreset
    shapeListCount: u8
    shapeLists: *PhysicsShapesPointer[shapeListCount]
    constraints: *Constraints
}
struct BoneBounds 44 { mins maxs centre: vec3; radiusSquared: f32; shapeList: u8 }
struct ModelSurface 68 {
    tileMode rigidRunCount: u8
    flags vertexCount triangleCount baseTriangle baseVertex: u16   # flag 128: deformed
    indices: *u16[3 * triangleCount] shared align 16 after rigidRuns
    blendCounts[4]: i16
    blends: *u16[blendCounts[0] + 3 * blendCounts[1] + 5 * blendCounts[2]
                 + 7 * blendCounts[3]] shared
    tension: *f32[12 * (blendCounts[0] + blendCounts[1] + blendCounts[2] + blendCounts[3])] shared
    vertices: *ModelVertex[vertexCount] shared
    vertexBuffer: unused
    rigidRuns: *RigidRun[rigidRunCount] shared
    indexBuffer: unused
    boneMask[5]: u32
}
struct PhysicsShapesPointer 4 { shapes: *PhysicsShapes }
struct PhysicsShapes 12 { count: u32; shapes: *PhysicsShape[count] align 16; contents: u32 }
struct PhysicsBrush 96 align 16 {
    mins: vec3
    contents: u32
    maxs: vec3
    sideCount: u32
    sides: *BrushSide[sideCount]
    axialContents[6] axialSurfaceFlags[6] cornerCount: u32
    corners: *vec3[cornerCount] shared
    planes: *Plane[sideCount] shared
}

asset 1 physpreset PhysicsPreset 84 {
    name: string
    flags: u32
    mass bounce friction bulletForceScale explosiveForceScale: f32
    soundPrefix: string
    piecesSpread piecesUpwardSpeed: f32
    floats: i32
    gravityScale: f32
    centreOfMass buoyancyMins buoyancyMaxs: vec3
}
struct Constraint 168 {
    name: symbol
    type: i32
    ends[2]: ConstraintEnd
    offset positions[2] direction: vec3
    flags timeout health[2]: i32
    distance damping power scale[3] spinScale angles[2]: f32
    material: *Material
    handle rope entities[4]: i32
}
asset 2 physconstraints Constraints 2696 { name: string; count: u32; constraints[16]: Constraint }

asset 3 destructibledef Destructible 24 {
    name: string
    model pristineModel: *Model
    pieceCount: i32
    pieces: *DestructiblePiece[pieceCount]
    clientOnly: i32
}
struct DestructibleStage 48 {
    shownBone: symbol
    breakHealth longestTime: f32
    flags: u32
    breakEffect: *Effect
    breakSound breakNote loopSound: string
    debris[3]: *Model
    physicsPreset: *PhysicsPreset
}
struct DestructiblePiece 312 {
    stages[5]: DestructibleStage
    parent: u8
    parentShare bulletScale explosiveScale meleeScale impactScale entityShare: f32
    constraints: *Constraints
    health: i32
    damageSound: string
    burnEffect: *Effect
    burnSound: string
    label: symbol
    hiddenBones[5]: u32
}
)";

}  // namespace oiw::formats::zone::t5
