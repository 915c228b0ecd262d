#include "formats/zone/iw3/layout.h"

namespace oiw::formats::zone::iw3 {

constexpr std::string_view weaponStructs = R"(
# A weapon names its sounds through one more pointer.
struct SoundName 4 { name: string }
struct SoundPointer 4 { sound: *SoundName shared }

# Fields bear their keys in the game's weapon files. Times that are integers are milliseconds.
asset 23 weapon Weapon 2168 {
    name displayName AIOverlayDescription: string
    gunModel gunModel2 gunModel3 gunModel4 gunModel5 gunModel6 gunModel7 gunModel8 gunModel9
    gunModel10 gunModel11 gunModel12 gunModel13 gunModel14 gunModel15 gunModel16 handModel: *Model
    rootAnim idleAnim emptyIdleAnim fireAnim holdFireAnim lastShotAnim rechamberAnim meleeAnim
    meleeChargeAnim reloadAnim reloadEmptyAnim reloadStartAnim reloadEndAnim raiseAnim
    firstRaiseAnim dropAnim altRaiseAnim altDropAnim quickRaiseAnim quickDropAnim emptyRaiseAnim
    emptyDropAnim sprintInAnim sprintLoopAnim sprintOutAnim detonateAnim nightVisionWearAnim
    nightVisionRemoveAnim adsFireAnim adsLastShotAnim adsRechamberAnim adsUpAnim adsDownAnim
    modeName: string
    hideTags[8] notetracks[16] notetrackSounds[16]: symbol
    playerAnimType weaponType weaponClass penetrateType impactType inventoryType fireType
    offhandClass stance: i32
    viewFlashEffect worldFlashEffect: *Effect

    pickupSound pickupSoundPlayer ammoPickupSound ammoPickupSoundPlayer projectileSound
    pullbackSound pullbackSoundPlayer fireSound fireSoundPlayer loopFireSound loopFireSoundPlayer
    stopFireSound stopFireSoundPlayer lastShotSound lastShotSoundPlayer emptyFireSound
    emptyFireSoundPlayer meleeSwipeSound meleeSwipeSoundPlayer meleeHitSound meleeMissSound
    rechamberSound rechamberSoundPlayer reloadSound reloadSoundPlayer reloadEmptySound
    reloadEmptySoundPlayer reloadStartSound reloadStartSoundPlayer reloadEndSound
    reloadEndSoundPlayer detonateSound detonateSoundPlayer nightVisionWearSound
    nightVisionWearSoundPlayer nightVisionRemoveSound nightVisionRemoveSoundPlayer altSwitchSound
    altSwitchSoundPlayer raiseSound raiseSoundPlayer firstRaiseSound firstRaiseSoundPlayer
    putawaySound putawaySoundPlayer: *SoundName shared
    bounceSounds: *SoundPointer[29] shared

    viewShellEjectEffect worldShellEjectEffect viewLastShotEjectEffect
    worldLastShotEjectEffect: *Effect
    reticleCenter reticleSide: *Material
    reticleCenterSize reticleSideSize reticleMinOfs activeReticleType: i32
    standMoveF standMoveR standMoveU standRotP standRotY standRotR duckedOfsF duckedOfsR duckedOfsU
    duckedMoveF duckedMoveR duckedMoveU duckedRotP duckedRotY duckedRotR proneOfsF proneOfsR
    proneOfsU proneMoveF proneMoveR proneMoveU proneRotP proneRotY proneRotR
    posMoveRate posProneMoveRate standMoveMinSpeed duckedMoveMinSpeed proneMoveMinSpeed
    posRotRate posProneRotRate standRotMinSpeed duckedRotMinSpeed proneRotMinSpeed: f32
    worldModel worldModel2 worldModel3 worldModel4 worldModel5 worldModel6 worldModel7 worldModel8
    worldModel9 worldModel10 worldModel11 worldModel12 worldModel13 worldModel14 worldModel15
    worldModel16 worldClipModel rocketModel knifeModel worldKnifeModel: *Model
    hudIcon: *Material
    hudIconRatio: i32
    ammoCounterIcon: *Material
    ammoCounterIconRatio ammoCounterClip startAmmo: i32
    ammoName: string
    ammoIndex: i32
    clipName: string
    clipIndex maxAmmo clipSize shotCount: i32
    sharedAmmoCapName: string
    sharedAmmoCapIndex sharedAmmoCap damage playerDamage meleeDamage damageType: i32

    fireDelay meleeDelay meleeChargeDelay detonateDelay fireTime rechamberTime rechamberBoltTime
    holdFireTime detonateTime meleeTime meleeChargeTime reloadTime reloadShowRocketTime
    reloadEmptyTime reloadAddTime reloadStartTime reloadStartAddTime reloadEndTime dropTime
    raiseTime altDropTime altRaiseTime quickDropTime quickRaiseTime firstRaiseTime emptyRaiseTime
    emptyDropTime sprintInTime sprintLoopTime sprintOutTime nightVisionWearTime
    nightVisionWearTimeFadeOutEnd nightVisionWearTimePowerUp nightVisionRemoveTime
    nightVisionRemoveTimePowerDown nightVisionRemoveTimeFadeInStart fuseTime aifuseTime: i32

    requireLockonToFire noAdsWhenMagEmpty avoidDropCleanup: i32
    autoAimRange aimAssistRange aimAssistRangeAds aimPadding enemyCrosshairRange: f32
    crosshairColorChange: i32
    moveSpeedScale adsMoveSpeedScale sprintDurationScale adsZoomFov adsZoomInFrac
    adsZoomOutFrac: f32
    adsOverlayShader adsOverlayShaderLowRes: *Material
    adsOverlayReticle adsOverlayInterface: i32
    adsOverlayWidth adsOverlayHeight adsBobFactor adsViewBobMult hipSpreadStandMin
    hipSpreadDuckedMin hipSpreadProneMin hipSpreadMax hipSpreadDuckedMax hipSpreadProneMax
    hipSpreadDecayRate hipSpreadFireAdd hipSpreadTurnAdd hipSpreadMoveAdd hipSpreadDuckedDecay
    hipSpreadProneDecay hipReticleSidePos: f32
    adsTransInTime adsTransOutTime: i32
    adsIdleAmount hipIdleAmount adsIdleSpeed hipIdleSpeed idleCrouchFactor idleProneFactor
    gunMaxPitch gunMaxYaw swayMaxAngle swayLerpSpeed swayPitchScale swayYawScale swayHorizScale
    swayVertScale swayShellShockScale adsSwayMaxAngle adsSwayLerpSpeed adsSwayPitchScale
    adsSwayYawScale adsSwayHorizScale adsSwayVertScale: f32
    rifleBullet armorPiercing boltAction aimDownSight rechamberWhileAds: i32
    adsViewErrorMin adsViewErrorMax: f32
    cookOffHold clipOnly adsFire cancelAutoHolsterWhenEmpty suppressAmmoReserveDisplay enhanced
    laserSightDuringNightvision: i32
    killIcon: *Material
    killIconRatio flipKillIcon: i32
    dpadIcon: *Material
    dpadIconRatio noPartialReload segmentedReload reloadAmmoAdd reloadStartAdd: i32
    altWeapon: string
    altWeaponIndex dropAmmoMin dropAmmoMax blocksProne silenced: i32

    explosionRadius explosionRadiusMin explosionInnerDamage explosionOuterDamage: i32
    damageConeAngle: f32
    projectileSpeed projectileSpeedUp projectileSpeedForward projectileActivateDist: i32
    projectileLifetime timeToAccelerate projectileCurvature: f32
    projectileModel: *Model
    projExplosionType: i32
    projExplosionEffect: *Effect
    projExplosionEffectForceNormalUp: i32
    projDudEffect: *Effect
    projExplosionSound projDudSound: *SoundName shared
    projImpactExplode stickiness hasDetonator timedDetonation rotate holdButtonToThrow
    freezeMovementWhenFiring: i32
    lowAmmoWarningThreshold parallelDefaultBounce parallelBarkBounce parallelBrickBounce
    parallelCarpetBounce parallelClothBounce parallelConcreteBounce parallelDirtBounce
    parallelFleshBounce parallelFoliageBounce parallelGlassBounce parallelGrassBounce
    parallelGravelBounce parallelIceBounce parallelMetalBounce parallelMudBounce parallelPaperBounce
    parallelPlasterBounce parallelRockBounce parallelSandBounce parallelSnowBounce
    parallelWaterBounce parallelWoodBounce parallelAsphaltBounce parallelCeramicBounce
    parallelPlasticBounce parallelRubberBounce parallelCushionBounce parallelFruitBounce
    parallelPaintedMetalBounce perpendicularDefaultBounce perpendicularBarkBounce
    perpendicularBrickBounce perpendicularCarpetBounce perpendicularClothBounce
    perpendicularConcreteBounce perpendicularDirtBounce perpendicularFleshBounce
    perpendicularFoliageBounce perpendicularGlassBounce perpendicularGrassBounce
    perpendicularGravelBounce perpendicularIceBounce perpendicularMetalBounce perpendicularMudBounce
    perpendicularPaperBounce perpendicularPlasterBounce perpendicularRockBounce
    perpendicularSandBounce perpendicularSnowBounce perpendicularWaterBounce perpendicularWoodBounce
    perpendicularAsphaltBounce perpendicularCeramicBounce perpendicularPlasticBounce
    perpendicularRubberBounce perpendicularCushionBounce perpendicularFruitBounce
    perpendicularPaintedMetalBounce: f32
    projTrailEffect: *Effect
    projectileRed projectileGreen projectileBlue: f32
    guidedMissileType: i32
    maxSteeringAccel: f32
    projIgnitionDelay: i32
    projIgnitionEffect: *Effect
    projIgnitionSound: *SoundName shared

    adsAimPitch adsCrosshairInFrac adsCrosshairOutFrac: f32
    adsGunKickReducedKickBullets: i32
    adsGunKickReducedKickPercent adsGunKickPitchMin adsGunKickPitchMax adsGunKickYawMin
    adsGunKickYawMax adsGunKickAccel adsGunKickSpeedMax adsGunKickSpeedDecay adsGunKickStaticDecay
    adsViewKickPitchMin adsViewKickPitchMax adsViewKickYawMin adsViewKickYawMax
    adsViewKickCenterSpeed adsViewScatterMin adsViewScatterMax adsSpread: f32
    hipGunKickReducedKickBullets: i32
    hipGunKickReducedKickPercent hipGunKickPitchMin hipGunKickPitchMax hipGunKickYawMin
    hipGunKickYawMax hipGunKickAccel hipGunKickSpeedMax hipGunKickSpeedDecay hipGunKickStaticDecay
    hipViewKickPitchMin hipViewKickPitchMax hipViewKickYawMin hipViewKickYawMax
    hipViewKickCenterSpeed hipViewScatterMin hipViewScatterMax fightDist maxDist: f32

    # Both copies of a graph go by the first one's count.
    aiVsAiAccuracyGraph: string
    aiVsPlayerAccuracyGraph: string after originalAiKnots
    aiKnots: *vec2[knotCounts[0]] shared
    playerKnots: *vec2[knotCounts[1]] shared after aiVsPlayerAccuracyGraph
    originalAiKnots: *vec2[knotCounts[0]] shared
    originalPlayerKnots: *vec2[knotCounts[1]] shared
    knotCounts[2] originalKnotCounts[2] adsReloadTransTime: i32

    leftArc rightArc topArc bottomArc accuracy aiSpread playerSpread minVertTurnSpeed
    minHorTurnSpeed maxVertTurnSpeed maxHorTurnSpeed pitchConvergenceTime yawConvergenceTime
    suppressionTime maxRange animHorRotateInc playerPositionDist: f32
    useHintString dropHintString: string
    useHintIndex dropHintIndex: i32
    horizViewJitter vertViewJitter: f32
    script: string
    adsTransRates[2]: f32
    minDamage minPlayerDamage: i32
    maxDamageRange minDamageRange destabilizationRateTime destabilizationCurvatureMax: f32
    destabilizeDistance: i32
    locNone locHelmet locHead locNeck locTorsoUpper locTorsoLower locRightArmUpper locLeftArmUpper
    locRightArmLower locLeftArmLower locRightHand locLeftHand locRightLegUpper locLeftLegUpper
    locRightLegLower locLeftLegLower locRightFoot locLeftFoot locGun: f32
    fireRumble meleeImpactRumble: string
    adsDofStart adsDofEnd: f32
}
)";

}  // namespace oiw::formats::zone::iw3
