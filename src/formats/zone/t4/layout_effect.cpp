#include "formats/zone/t4/layout.h"

namespace oiw::formats::zone::t4 {

constexpr std::string_view effectStructs = R"(
asset 26 fx Effect 36 {
    name: string
    flags: u32
    totalSize loopingLife loopingCount oneShotCount emittedCount: i32
    priority: u8
    elements: *Element[loopingCount + oneShotCount + emittedCount]
}

# Types: 0-5 sprites, tails, trails and clouds; 6 model; 7-8 lights; 9 sound; 10 decal; 11 effect.
struct Visual 4 {
    material: *Material if Element.type < 6
    or model: *Model if Element.type == 6
    or name: string if Element.type == 9 || Element.type == 11
}
struct Element 256 {
    flags: u32
    spawn[2]: i32
    spawnRange fadeInRange fadeOutRange: Range
    cullRadius: f32
    delay life: IntegerRange
    origin[3] offsetRadius offsetHeight angles[3] angularVelocity[3]: Range
    rotation gravity bounce: Range
    atlasBehaviour atlasIndex atlasRate atlasLoops atlasColumnBits atlasRowBits: u8
    atlasEntries: i16
    windShare: f32
    type visualCount velocityIntervals appearanceIntervals: u8
    velocities: *VelocitySample[velocityIntervals + 1]
    appearances: *AppearanceSample[appearanceIntervals + 1]
    decals: *Decal[visualCount] if type == 10
    or visuals: *Visual[visualCount] if type != 10 && visualCount > 1
    or visual: Visual if type != 10 && visualCount <= 1
    mins maxs: vec3
    effectOnImpact effectOnDeath effectEmitted: string
    emitDistance emitVariance: Range
    trail: *Trail
    sortOrder lightingFraction usesItemClip: u8
}
asset 27 impactfx ImpactTable 8 { name: string; rows: *ImpactRow[16] }

asset 9 sound Sound
struct SoundVariant 184 {
    name: string
    nameHash: u32
    subtitle secondary chain: string
    file: *SoundFile shared
    sequence: i32
    volume[2] pitch[2] distance[2] reverbDistance: f32
    slaveShare probability lowFrequencyShare centreShare envelopMin envelopMax envelopShare: f32
    priority[2] priorityThreshold[2] reverbSend: f32
    _[2]: u32
    occlusion[2]: f32
    moveTime startDelay speakerMap flags curves[4] limits[4] randomization _[3]: u32
}
struct StreamedSound 16 { hash: u32; folder name: string; primed: *PrimedSound shared }
struct PrimedSound 12 { name: string; bytes: *u8[size] in large align 2048; size: u32 }
struct SoundFile 20 {
    type exists: u8
    loaded: *LoadedSound if type == 1
    or streamed: StreamedSound if type != 1
}
# It holds a whole RIFF file.
asset 10 loadedsound LoadedSound 12 { name: string; file: *u8[size]; size: i32 }

struct Reverb 80 { name[32]: u8; figures[12]: f32 }
struct Bus 64 {
    name[32]: u8
    volume: f32
    voiceLimit isRestricted pauses stopsOnDeath isMusic category limitType: i32
}
struct NamedCurve 100 { name[32]: u8; knotCount: i32; knots[8]: vec2 }
struct Mix 72 { inputs outputs: i32; levels[16]: f32 }
struct NamedMixes 320 { name[32]: u8; mixes[4]: Mix }
struct MasterEffect 56 { name[32]: u8; figures[6]: f32 }
asset 25 snddriverglobals SoundSettings 23556 {
    name: string
    reverbs[64]: Reverb
    buses[64]: Bus
    curves[32]: NamedCurve
    speakerMaps[32]: NamedMixes
    masterEffects[16]: MasterEffect
}
)";

}  // namespace oiw::formats::zone::t4
