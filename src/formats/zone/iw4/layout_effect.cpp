#include "formats/zone/iw4/layout.h"

namespace oiw::formats::zone::iw4 {

constexpr std::string_view effectStructs = R"(
asset 30 fx Effect

# Types: 0-6 sprites, tails, trails (3), clouds and fountains (6); 7 model; 8-9 lights; 10 sound; 11 decal;
# 12 effect.
struct Visual 4 {
    material: *Material if Element.type < 7
    or model: *Model if Element.type == 7
    or name: string if Element.type == 10 || Element.type == 12
}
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
    decals: *Decal[visualCount] if type == 11
    or visuals: *Visual[visualCount] if type != 11 && visualCount > 1
    or visual: Visual if type != 11 && visualCount <= 1
    box: Box
    effectOnImpact effectOnDeath effectEmitted: string
    emitDistance emitVariance: Range
    trail: *Trail if type == 3
    or fountain: *Fountain if type == 6
    or extra: *u8 if type != 3 && type != 6
    sortOrder lightingFraction usesItemClip fade: u8
}
struct Trail 36 {
    scrollTime repeatDistance: i32
    splitsPerUnit splitsPerArc splitsPerTime: f32
    vertexCount: i32;   vertices: *TrailVertex[vertexCount]
    indexCount: i32;    indices: *u16[indexCount]
}
struct Fountain 52 {
    gravity bounce bounceSpread spacing length: f32
    count: i32
    loopTime speed[2] cone restSpeed boostTime boost: f32
}
asset 31 impactfx ImpactTable 8 { name: string; rows: *ImpactRow[15] }

asset 40 tracer Tracer 112 {
    name: string
    material: *Material
    interval: u32
    speed length width screwRadius screwDistance: f32
    colours[5]: vec4
}

asset 11 sound Sound
struct SoundVariant 100 {
    name subtitle secondary chain mixerGroup: string
    file: *SoundFile shared
    sequence: i32
    volume[2] pitch[2] distance[2] leastSpeed: f32
    flags: u32
    slaveShare probability lowFrequencyShare centreShare: f32
    startDelay: i32
    falloff: *SoundCurve
    envelopMin envelopMax envelopShare: f32
    speakers: *SpeakerMap shared
}
asset 12 soundcurve SoundCurve 136 { name: string; knotCount: u16; knots[16]: vec2 }
)";

}  // namespace oiw::formats::zone::iw4
