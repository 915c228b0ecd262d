#include "formats/zone/iw4/layout.h"

namespace oiw::formats::zone::iw4 {

constexpr std::string_view modelStructs = R"(
asset 10 image Image 32 {
    texture: *Texture in temp after name
    shape semantic category isSrgb picmip[2] noPicmip track: u8
    cardMemory[2]: i32
    width height depth: u16
    delayLoad: u8
    name: string
}
struct Texture 16 { levelCount: u8; flags format size: u32; pixels: tail u8[size] }

asset 5 material Material 96 {
    name: string
    gameFlags sortKey atlasRows atlasColumns: u8
    drawKey: Bits64
    surfaceTypeBits: u32
    hashIndex _: u16
    stateOfTechnique[48]: u8
    textureCount constantCount stateCount stateFlags cameraRegion: u8
    techniqueSet: *TechniqueSet
    textures: *MaterialTexture[textureCount] shared
    constants: *MaterialConstant[constantCount] shared
    states: *MaterialState[stateCount] shared
}
asset 9 techniqueset TechniqueSet 204 {
    name: string
    worldVertexFormat uploaded: u8
    remapped: unused
    techniques[48]: TechniquePointer
}
struct Pass 20 {
    declaration: *VertexDeclaration
    vertexShader: *VertexShader
    pixelShader: *PixelShader
    primitiveArguments objectArguments stableArguments samplerFlags: u8
    arguments: *ShaderArgument[primitiveArguments + objectArguments + stableArguments]
}
struct Program 12 { handle: unused; words: *u32[wordCount]; wordCount renderer: u16 }
asset 6 pixelshader PixelShader 16 { name: string; program: Program }
asset 7 vertexshader VertexShader 16 { name: string; program: Program }
struct Routing 92 { routes[26]: u8; handles[16]: unused }
asset 8 vertexdecl VertexDeclaration 100 { name: string; streamCount optional: u8; routing: Routing }

asset 2 xanim Animation 88 {
    name: string
    byteCount shortCount intCount keyByteCount keyIntCount frameCount: u16
    flags: u8                           # 1: it loops
    boneCounts[10] noteCount assetType isDefault: u8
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
struct RootMotion 12 { translation: *RootTranslation; rotation: *RootRotation; tumble: *RootTumble }
struct RootTumble 4 align pointer {
    lastKey: u16
    constant: tail i16[4] if lastKey == 0
    keyed: tail RootTumbleKeys if lastKey > 0
}
struct RootTumbleKeys 4 {
    values: *i16[4 * (RootTumble.lastKey + 1)] align 4
    narrowFrames: tail u8[RootTumble.lastKey + 1] if Animation.frameCount < 256
    wideFrames: tail u16[RootTumble.lastKey + 1] if Animation.frameCount >= 256
}

struct ModelLod 44 {
    distance: f32
    surfaceCount firstSurface: u16      # which counts through the model's materials
    mesh: *Mesh
    boneMask[6]: u32
    surfaces: unused
    level cacheIndex cacheMask cacheBucket: u8
}
# The game counts by the level of detail. Only IW4x lists one of these by itself.
asset 3 xmodelsurfs Mesh 36 {
    name: string
    surfaces: *ModelSurface[ModelLod.surfaceCount else surfaceCount]
    surfaceCount: u16
    boneMask[6]: u32
}
asset 4 xmodel Model 304 {
    name: string
    boneCount rootCount surfaceCount lodRamp: u8
    scale: f32
    unscaledBones[6]: u32
    boneNames: *symbol[boneCount] shared
    parentSteps: *u8[boneCount - rootCount] shared
    rotations: *i16[4 * (boneCount - rootCount)] shared
    translations: *f32[3 * (boneCount - rootCount)] shared
    hitLocations: *u8[boneCount] shared
    bindPose: *BonePose[boneCount] shared
    materials: *MaterialPointer[surfaceCount]
    lods[4]: ModelLod
    firstLoadedLod lodCount collisionLod flags: u8
    collisionSurfaces: *CollisionSurface[collisionSurfaceCount]
    collisionSurfaceCount: i32
    contents: u32
    boneBounds: *BoneBounds[boneCount]
    radius: f32
    centre halfSize: vec3
    memoryUse: i32
    bad: u8
    physicsPreset: *PhysicsPreset
    physicsShapes: *PhysicsShapes
}
struct BoneBounds 28 { centre halfSize: vec3; radiusSquared: f32 }
struct ModelSurface 64 {
    tileMode deformed: u8
    vertexCount triangleCount: u16
    zoneHandle: u8
    baseTriangle baseVertex: u16
    indices: *u16[3 * triangleCount] shared in index align 16 after rigidRuns
    blendCounts[4]: i16
    blends: *u16[blendCounts[0] + 3 * blendCounts[1] + 5 * blendCounts[2]
                 + 7 * blendCounts[3]] shared
    vertices: *ModelVertex[vertexCount] shared in vertex
    rigidRunCount: u32
    rigidRuns: *RigidRun[rigidRunCount] shared
    boneMask[6]: u32
}
struct CollisionSurface 44 {
    triangles: *CollisionTriangle[triangleCount]
    triangleCount: i32
    centre halfSize: vec3
    bone: i32
    contents surfaceFlags: u32
}

asset 0 physpreset PhysicsPreset 44 {
    name: string
    type: i32
    mass bounce friction bulletForceScale explosiveForceScale: f32
    soundPrefix: string
    piecesSpread piecesUpwardSpeed: f32
    cylinder soundBySurface: u8
}
asset 1 physcollmap PhysicsShapes 72 {
    name: string
    count: u32
    shapes: *PhysicsShape[count]
    mass: Mass
    box: Box
}
struct PhysicsShape 68 { brush: *PhysicsBrush; type: i32; axes[3]: vec3; box: Box }
struct PhysicsBrush 68 {
    box: Box
    sideCount pane: u16
    sides: *BrushSide[sideCount]
    edges: *u8[edgeCount]
    axialMaterials[6]: i16
    firstAxialEdges[6] axialEdgeCounts[6]: u8
    edgeCount: i32
    planes: *Plane[sideCount] shared
}
)";

}  // namespace oiw::formats::zone::iw4
