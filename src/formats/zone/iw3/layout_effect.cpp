#include "formats/zone/iw3/layout.h"

namespace oiw::formats::zone::iw3 {

constexpr std::string_view effectStructs = R"(
struct Range 8 { base spread: f32 }
struct IntegerRange 8 { base spread: i32 }

asset 25 fx Effect 32 {
    name: string
    flags: u32
    totalSize loopingLife loopingCount oneShotCount emittedCount: i32
    elements: *Element[loopingCount + oneShotCount + emittedCount]
}

# Types: 0-4 sprites, tails, trails and clouds; 5 model; 6-7 lights; 8 sound; 9 decal; 10 effect.
struct Visual 4 {
    material: *Material if Element.type < 5
    or model: *Model if Element.type == 5
    or name: string if Element.type == 8 || Element.type == 10
}
struct Decal 8 { materials[2]: *Material }
struct Element 252 {
    flags: u32
    spawn[2]: i32
    spawnRange fadeInRange fadeOutRange: Range
    cullRadius: f32
    delay life: IntegerRange
    origin[3] offsetRadius offsetHeight angles[3] angularVelocity[3]: Range
    rotation gravity bounce: Range
    atlasBehaviour atlasIndex atlasRate atlasLoops atlasColumnBits atlasRowBits: u8
    atlasEntries: i16
    type visualCount velocityIntervals appearanceIntervals: u8
    velocities: *VelocitySample[velocityIntervals + 1]
    appearances: *AppearanceSample[appearanceIntervals + 1]
    decals: *Decal[visualCount] if type == 9
    or visuals: *Visual[visualCount] if type != 9 && visualCount > 1
    or visual: Visual if type != 9 && visualCount <= 1
    mins maxs: vec3
    effectOnImpact effectOnDeath effectEmitted: string
    emitDistance emitVariance: Range
    trail: *Trail
    sortOrder lightingFraction usesItemClip: u8
}
struct Velocity 48 { base spread totalBase totalSpread: vec3 }
struct VelocitySample 96 { local world: Velocity }
struct Appearance 24 { colour[4]: u8; rotationDelta rotationTotal size[2] scale: f32 }
struct AppearanceSample 48 { base spread: Appearance }
struct Trail 28 {
    scrollTime repeatDistance splitDistance vertexCount: i32
    vertices: *TrailVertex[vertexCount]
    indexCount: i32
    indices: *u16[indexCount]
}
struct TrailVertex 20 { position normal: vec2; u: f32 }

asset 26 impactfx ImpactTable 8 { name: string; rows: *ImpactRow[12] }
struct ImpactRow 132 { surfaces[29] flesh[4]: *Effect }

asset 7 sound Sound 12 { name: string; variants: *SoundVariant[count] shared; count: i32 }
struct SoundVariant 92 {
    name subtitle secondary chain: string
    file: *SoundFile shared
    sequence: i32
    volume[2] pitch[2] distance[2]: f32
    flags: u32
    slaveShare probability lowFrequencyShare centreShare: f32
    startDelay: i32
    falloff: *SoundCurve
    envelopMin envelopMax envelopShare: f32
    speakers: *SpeakerMap shared
}
struct StreamedSound 8 { folder name: string }
struct SoundFile 12 {
    type exists: u8
    loaded: *LoadedSound if type == 1
    or streamed: StreamedSound if type != 1
}
struct SpeakerLevels 16 { speaker levelCount: i32; levels[2]: f32 }
struct ChannelMap 100 { speakerCount: i32; speakers[6]: SpeakerLevels }
struct SpeakerMap 408 { isDefault: u8; name: string; channelMaps[4]: ChannelMap }

asset 8 soundcurve SoundCurve 72 { name: string; knotCount: i32; knots[8]: vec2 }

asset 9 loadedsound LoadedSound 44 {
    name: string
    format: u32
    cursor: unused
    size rate bits channels sampleCount blockSize: u32
    start: unused
    samples: *u8[size] in temp
}
)";

}  // namespace oiw::formats::zone::iw3
