#include "formats/zone/later/layout.h"

namespace oiw::formats::zone::later {

constexpr std::string_view sharedStructs = R"(
struct Bits64 8 align 8 { low high: u32 }
struct ModelPointer 4 { model: *Model }
struct ImagePointer 4 { image: *Image }
struct TableCell 8 { text: string; hash: i32 }
struct ImpactRow 140 { surfaces[31] flesh[4]: *Effect }
struct HeroLight 56 { type: u8; colour direction origin: vec3; radius cosOuter cosInner: f32; exponent: i32 }
struct TerrainNode 32 align 16 { centre: vec3; material childCount: u16; halfSize: vec3; index: i32 }

# Runs of a weapon's fields. A struct whose name starts with Weapon counts as a part of the one that holds it.
struct WeaponGunModels 64 {
    gunModel gunModel2 gunModel3 gunModel4 gunModel5 gunModel6 gunModel7 gunModel8 gunModel9
    gunModel10 gunModel11 gunModel12 gunModel13 gunModel14 gunModel15 gunModel16: *Model
}
struct WeaponWorldModels 64 {
    worldModel worldModel2 worldModel3 worldModel4 worldModel5 worldModel6 worldModel7 worldModel8
    worldModel9 worldModel10 worldModel11 worldModel12 worldModel13 worldModel14 worldModel15
    worldModel16: *Model
}
struct WeaponShellsAndReticle 40 {
    viewShellEjectEffect worldShellEjectEffect viewLastShotEjectEffect
    worldLastShotEjectEffect: *Effect
    reticleCenter reticleSide: *Material
    reticleCenterSize reticleSideSize reticleMinOfs activeReticleType: i32
}
struct WeaponStanding 24 { standMoveF standMoveR standMoveU standRotP standRotY standRotR: f32 }
struct WeaponDucking 24 { duckedOfsF duckedOfsR duckedOfsU duckedMoveF duckedMoveR duckedMoveU: f32 }
struct WeaponLying 48 {
    duckedRotP duckedRotY duckedRotR proneOfsF proneOfsR proneOfsU proneMoveF proneMoveR proneMoveU
    proneRotP proneRotY proneRotR: f32
}
struct WeaponPoseRates 40 {
    posMoveRate posProneMoveRate standMoveMinSpeed duckedMoveMinSpeed proneMoveMinSpeed
    posRotRate posProneRotRate standRotMinSpeed duckedRotMinSpeed proneRotMinSpeed: f32
}
struct WeaponPose 36 { offset rotation: vec3; bob: vec2; cycleScale: f32 }
struct WeaponLastTimes 32 {
    nightVisionWearTime nightVisionWearTimeFadeOutEnd nightVisionWearTimePowerUp nightVisionRemoveTime
    nightVisionRemoveTimePowerDown nightVisionRemoveTimeFadeInStart fuseTime aifuseTime: i32
}
struct WeaponSpread 60 {
    adsBobFactor adsViewBobMult hipSpreadStandMin hipSpreadDuckedMin hipSpreadProneMin hipSpreadMax
    hipSpreadDuckedMax hipSpreadProneMax hipSpreadDecayRate hipSpreadFireAdd hipSpreadTurnAdd
    hipSpreadMoveAdd hipSpreadDuckedDecay hipSpreadProneDecay hipReticleSidePos: f32
}
struct WeaponSway 76 {
    adsIdleAmount hipIdleAmount adsIdleSpeed hipIdleSpeed idleCrouchFactor idleProneFactor
    gunMaxPitch gunMaxYaw swayMaxAngle swayLerpSpeed swayPitchScale swayYawScale swayHorizScale
    swayVertScale swayShellShockScale adsSwayMaxAngle adsSwayLerpSpeed adsSwayPitchScale
    adsSwayYawScale: f32
}
struct WeaponGuidance 24 {
    projectileRed projectileGreen projectileBlue: f32
    guidedMissileType: i32
    maxSteeringAccel: f32
    projIgnitionDelay: i32
}
struct WeaponAdsKick 68 {
    adsAimPitch adsCrosshairInFrac adsCrosshairOutFrac: f32
    adsGunKickReducedKickBullets: i32
    adsGunKickReducedKickPercent adsGunKickPitchMin adsGunKickPitchMax adsGunKickYawMin
    adsGunKickYawMax adsGunKickAccel adsGunKickSpeedMax adsGunKickSpeedDecay adsGunKickStaticDecay
    adsViewKickPitchMin adsViewKickPitchMax adsViewKickYawMin adsViewKickYawMax: f32
}
struct WeaponHipKick 56 {
    hipGunKickReducedKickBullets: i32
    hipGunKickReducedKickPercent hipGunKickPitchMin hipGunKickPitchMax hipGunKickYawMin
    hipGunKickYawMax hipGunKickAccel hipGunKickSpeedMax hipGunKickSpeedDecay hipGunKickStaticDecay
    hipViewKickPitchMin hipViewKickPitchMax hipViewKickYawMin hipViewKickYawMax: f32
}
# Both copies of a graph go by the first one's count.
struct WeaponGraphs 40 {
    aiVsAiAccuracyGraph: string
    aiVsPlayerAccuracyGraph: string after originalAiKnots
    aiKnots: *vec2[knotCounts[0]] shared
    playerKnots: *vec2[knotCounts[1]] shared after aiVsPlayerAccuracyGraph
    originalAiKnots: *vec2[knotCounts[0]] shared
    originalPlayerKnots: *vec2[knotCounts[1]] shared
    knotCounts[2] originalKnotCounts[2]: i32
}
struct WeaponTurret 72 {
    adsReloadTransTime: i32
    leftArc rightArc topArc bottomArc accuracy aiSpread playerSpread minVertTurnSpeed
    minHorTurnSpeed maxVertTurnSpeed maxHorTurnSpeed pitchConvergenceTime yawConvergenceTime
    suppressionTime maxRange animHorRotateInc playerPositionDist: f32
}
struct WeaponHints 24 {
    useHintString dropHintString: string
    useHintIndex dropHintIndex: i32
    horizViewJitter vertViewJitter: f32
}
struct WeaponFalloff 28 {
    minDamage minPlayerDamage: i32
    maxDamageRange minDamageRange destabilizationRateTime destabilizationCurvatureMax: f32
    destabilizeDistance: i32
}
)";

}  // namespace oiw::formats::zone::later
