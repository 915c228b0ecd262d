#include "formats/zone/t5/layout.h"

namespace oiw::formats::zone::t5 {

constexpr std::string_view effectStructs = R"(
asset 28 fx Effect 60 {
    name: string
    flags priority: u8
    totalSize loopingLife loopingCount oneShotCount emittedCount: i32
    elements: *Element[loopingCount + oneShotCount + emittedCount]
    boxSize: vec3
    sphere: vec4
}

# Types: 0-6 sprites, tails, lines, trails and clouds; 7 model; 8-9 lights; 10 sound; 11 decal; 12 effect.
struct Visual 4 {
    material: *Material if Element.type < 7
    or model: *Model if Element.type == 7
    or name: string if Element.type == 10 || Element.type == 12
}
struct Element 292 {
    flags: u32
    spawn[2]: i32
    spawnRange fadeInRange fadeOutRange: Range
    cullRadius: f32
    delay life: IntegerRange
    origin[3] offsetRadius offsetHeight angles[3] angularVelocity[3] rotation: Range
    rotationAxis: u32
    gravity bounce: Range
    atlasBehaviour atlasIndex atlasRate atlasLoops atlasColumnBits atlasRowBits: u8
    atlasEntriesAndRange: u16
    windShare: f32
    type visualCount velocityIntervals appearanceIntervals: u8
    velocities: *VelocitySample[velocityIntervals + 1]
    appearances: *AppearanceSample[appearanceIntervals + 1]
    decals: *Decal[visualCount] if type == 11
    or visuals: *Visual[visualCount] if type != 11 && visualCount > 1
    or visual: Visual if type != 11 && visualCount <= 1
    mins maxs: vec3
    effectOnImpact effectOnDeath effectEmitted: string
    emitDistance emitVariance: Range
    effectAttached: string
    trail: *Trail
    sortOrder lightingFraction _[2]: u8
    fadeTime strongestWind intervalInWind lifeInWind: u16
    trim: vec2
    or cloudDensity: IntegerRange
    spawnSound: string
    pivot: vec2
}
asset 29 fximpacttable ImpactTable 8 { name: string; rows: *ImpactRow[21] }

# Aliases and loaded sounds are no assets of their own, but lie in a bank.
asset 9 soundbank SoundBank 40 {
    name: string
    aliasCount: u32
    aliases: *Alias[aliasCount]
    aliasesByHash: *AliasLink[aliasCount]
    packHash packLocation: u32
    reverbCount: u32;       reverbs: *Reverb[reverbCount]
    snapshotCount: u32;     snapshots: *Snapshot[snapshotCount]
}
struct Alias 20 { name: string; id: u32; variants: *SoundVariant[count] shared; count sequence: i32 }
struct AliasLink 4 align 4 { alias next: u16 }
struct Reverb 96 { name[32]: u8; id: u32; figures[15]: f32 }
struct Snapshot 348 {
    name[32]: u8
    id: u32
    occlusionName[32]: u8
    occlusionId: u32
    fadeIn fadeOut distance: f32
    fadeCurves[2]: u32
    attenuation[64]: f32
}
struct SoundVariant 84 {
    name: string
    id: u32
    subtitle secondary: string
    file: *SoundFile shared
    flags duck context[2]: u32
    fluxTime startDelay reverbSend centreSend volume[2] teamVolume pitch[2] teamPitch: u16
    distance[2] reverbDistance envelop[2] envelopShare: u16
    priorityThreshold[2] probability occlusion[2] priority[2] pan curves[4] limits[2] snapshotGroup: u8
}
struct SoundFile 8 {
    loaded: *LoadedSound shared if type == 1
    or streamed: *StreamedSound shared if type != 1
    type exists: u8
}
struct StreamedSound 8 { name: string; primed: *PrimedSound shared }
struct LoadedSound 60 {
    name: string
    version frameCount rate channels headerSize blockSize bufferSize format speakers flags: u32
    packetCount: u32;   packetEnds: *u32[packetCount]
    size: u32;          samples: *u8[size] in physical align 2048
}
asset 10 soundpatch SoundPatch 20 {
    name: string
    wordCount: u32;     words: *u32[wordCount]
    fileCount: u32;     files: *SoundFile[fileCount] shared
}

asset 27 snddriverglobals SoundSettings 52 {
    name: string
    groupCount: u32;            groups: *SoundGroup[groupCount]
    curveCount: u32;            curves: *NamedCurve[curveCount]
    panCount: u32;              pans: *Pan[panCount]
    snapshotGroupCount: u32;    snapshotGroups: *u8[32 * snapshotGroupCount]
    contextCount: u32;          contexts: *SoundContext[contextCount]
    masterCount: u32;           masters: *MasterEffect[masterCount]
}
struct SoundGroup 80 { name[32] parentName[32]: u8; id parent category: u32; attenuation[2]: u16 }
struct NamedCurve 100 { name[32]: u8; id: u32; knots[8]: vec2 }
struct Pan 60 { name[32]: u8; id: u32; levels[6]: f32 }
struct SoundContext 40 { type count values[8]: u32 }
struct MasterEffect 176 { name[32]: u8; id: u32; figures[35]: f32 }
)";

}  // namespace oiw::formats::zone::t5
