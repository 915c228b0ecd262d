#include "formats/zone/iw4/layout.h"

namespace oiw::formats::zone::iw4 {

constexpr std::string_view weaponStructs = R"(
# A weapon is a variant, with what attachments change, of a definition that variants may share. A field that
# assets::Weapon has too bears its key.
asset 28 weapon Weapon 116 {
    name: string
    definition: *WeaponDefinition shared
    displayName: string
    hideTags: *symbol[32] shared
    animations: *WeaponAnimations shared
    adsZoomFov: f32
    adsTransInTime adsTransOutTime clipSize impactType fireTime dpadIconRatio: i32
    penetrateMultiplier adsViewKickCenterSpeed hipViewKickCenterSpeed: f32
    altWeapon: string
    altWeaponIndex altRaiseTime: i32
    killIcon dpadIcon: *Material
    fireAnimLength firstRaiseTime dropAmmoMax: i32
    adsDofStart adsDofEnd: f32
    knotCounts[2]: u16
    aiKnots: *vec2[knotCounts[0]] shared
    playerKnots: *vec2[knotCounts[1]] shared
    motionTracker enhanced dpadShowsAmmo: u8
}
struct WeaponAnimations 148 {
    rootAnim idleAnim emptyIdleAnim fireAnim holdFireAnim lastShotAnim rechamberAnim meleeAnim
    meleeChargeAnim reloadAnim reloadEmptyAnim reloadStartAnim reloadEndAnim raiseAnim
    firstRaiseAnim breachRaiseAnim dropAnim altRaiseAnim altDropAnim quickRaiseAnim quickDropAnim
    emptyRaiseAnim emptyDropAnim sprintInAnim sprintLoopAnim sprintOutAnim stunnedAnims[3] detonateAnim
    nightVisionWearAnim nightVisionRemoveAnim adsFireAnim adsLastShotAnim adsRechamberAnim adsUpAnim
    adsDownAnim: string
}
struct WeaponDefinition 1668 {
    AIOverlayDescription: string
    gunModels: *WeaponGunModels shared
    handModel: *Model
    rightHandAnims leftHandAnims: *string[37] shared
    modeName: string
    notetracks notetrackSounds rumbleNotes rumbles: *symbol[16] shared
    playerAnimType weaponType weaponClass penetrateType inventoryType fireType offhandClass stance: i32
    viewFlashEffect worldFlashEffect: *Effect

    pickupSound pickupSoundPlayer ammoPickupSound ammoPickupSoundPlayer projectileSound
    pullbackSound pullbackSoundPlayer fireSound fireSoundPlayer akimboFireSound loopFireSound
    loopFireSoundPlayer stopFireSound stopFireSoundPlayer lastShotSound lastShotSoundPlayer
    emptyFireSound emptyFireSoundPlayer meleeSwipeSound meleeSwipeSoundPlayer meleeHitSound
    meleeMissSound rechamberSound rechamberSoundPlayer reloadSound reloadSoundPlayer reloadEmptySound
    reloadEmptySoundPlayer reloadStartSound reloadStartSoundPlayer reloadEndSound
    reloadEndSoundPlayer detonateSound detonateSoundPlayer nightVisionWearSound
    nightVisionWearSoundPlayer nightVisionRemoveSound nightVisionRemoveSoundPlayer altSwitchSound
    altSwitchSoundPlayer raiseSound raiseSoundPlayer firstRaiseSound firstRaiseSoundPlayer
    putawaySound putawaySoundPlayer scanSound: *SoundName shared
    bounceSounds: *SoundPointer[31] shared

    shells: WeaponShellsAndReticle
    standing: WeaponStanding
    strafe[2]: vec3
    ducking: WeaponDucking
    lying: WeaponLying
    poseRates: WeaponPoseRates
    worldModels: *WeaponWorldModels shared
    worldClipModel rocketModel knifeModel worldKnifeModel: *Model
    hudIcon: *Material
    hudIconRatio: i32
    pickupIcon: *Material
    pickupIconRatio: i32
    ammoCounterIcon: *Material
    ammoCounterIconRatio ammoCounterClip startAmmo: i32
    ammoName: string
    ammoIndex: i32
    clipName: string
    clipIndex maxAmmo shotCount: i32
    sharedAmmoCapName: string
    sharedAmmoCapIndex sharedAmmoCap damage playerDamage meleeDamage damageType: i32

    fireDelay meleeDelay meleeChargeDelay detonateDelay rechamberTime oneHandedRechamberTime
    rechamberBoltTime holdFireTime detonateTime meleeTime meleeChargeTime reloadTime
    reloadShowRocketTime reloadEmptyTime reloadAddTime reloadStartTime reloadStartAddTime
    reloadEndTime dropTime raiseTime altDropTime quickDropTime quickRaiseTime breachRaiseTime
    emptyRaiseTime emptyDropTime sprintInTime sprintLoopTime sprintOutTime stunnedTimes[3]: i32
    lastTimes: WeaponLastTimes

    autoAimRange aimAssistRange aimAssistRangeAds aimPadding enemyCrosshairRange moveSpeedScale
    adsMoveSpeedScale sprintDurationScale adsZoomInFrac adsZoomOutFrac: f32
    adsOverlayShader adsOverlayShaderLowRes jammedOverlays[2]: *Material
    adsOverlayReticle adsOverlayInterface: i32
    adsOverlayWidth adsOverlayHeight splitscreenOverlaySize[2]: f32
    spread: WeaponSpread
    sway: WeaponSway
    adsSwayHorizScale adsSwayVertScale adsViewErrorMin adsViewErrorMax: f32
    physicsShapes: *PhysicsShapes
    dualWieldViewModelOffset: f32
    killIconRatio reloadAmmoAdd reloadStartAdd dropAmmoMin dropClipShare[2]: i32

    explosionRadius explosionRadiusMin explosionInnerDamage explosionOuterDamage: i32
    damageConeAngle bulletBlastDamageScale bulletBlastRadiusScale: f32
    projectileSpeed projectileSpeedUp projectileSpeedForward projectileActivateDist: i32
    projectileLifetime timeToAccelerate projectileCurvature: f32
    projectileModel: *Model
    projExplosionType: i32
    projExplosionEffect projDudEffect: *Effect
    projExplosionSound projDudSound: *SoundName shared
    stickiness: i32
    lowAmmoWarningThreshold ricochetChance: f32
    parallelBounce perpendicularBounce: *f32[31] shared
    projTrailEffect beaconEffect: *Effect
    guidance: WeaponGuidance
    projIgnitionEffect: *Effect
    projIgnitionSound: *SoundName shared

    adsKick: WeaponAdsKick
    adsViewScatterMin adsViewScatterMax adsSpread: f32
    hipKick: WeaponHipKick
    hipViewScatterMin hipViewScatterMax fightDist maxDist: f32
    aiVsAiAccuracyGraph: string
    aiVsPlayerAccuracyGraph: string after originalAiKnots
    originalAiKnots: *vec2[Weapon.knotCounts[0]] shared
    originalPlayerKnots: *vec2[Weapon.knotCounts[1]] shared
    originalKnotCounts[2]: u16
    turret: WeaponTurret
    hints: WeaponHints
    scanSpeed scanAcceleration: f32
    scanPause: i32
    script: string
    adsTransRates[2]: f32
    falloff: WeaponFalloff
    locationScales: *f32[20] shared
    fireRumble meleeImpactRumble: string
    tracer: *Tracer
    turretZoom[3] turretHeat[3]: f32
    overheatSound: *SoundName shared
    overheatEffect: *Effect
    spinRumble: string
    spinSpeed spinUpSeconds spinDownSeconds: f32
    spinSounds[9] missileSounds[2]: *SoundName shared
    missileSoundCone[13]: f32

    sharesAmmo lockonSupported requireLockonToFire hasBigExplosion noAdsWhenMagEmpty avoidDropCleanup
    inheritsPerks crosshairColorChange rifleBullet armorPiercing boltAction aimDownSight
    rechamberWhileAds bulletsExplode cookOffHold clipOnly noAmmoPickup adsFire
    cancelAutoHolsterWhenEmpty noSwitchWhenEmpty suppressAmmoReserveDisplay
    laserSightDuringNightvision takesMarks noAkimbo flipKillIcon noPartialReload segmentedReload
    blocksProne silenced rolls projExplosionEffectForceNormalUp projImpactExplode stickToPlayers
    hasDetonator cannotFire timedDetonation rotate holdButtonToThrow freezeMovementWhenFiring
    thermalScope altModeIsSameWeapon spins missileSoundSwitches[3] throwCanBeCancelled: u8
}

struct VehiclePhysics 180 {
    isEnabled: i32
    presetName: string
    preset: *PhysicsPreset
    accelerationGraph: string
    steeringAxle powerAxle brakingAxle: i32
    handling[38]: f32
}
struct VehicleSound 8 { sound: *SoundName shared; figure: f32 }
struct VehicleRamp 8 { sound: *SoundName shared; length: i32 }
asset 41 vehicle Vehicle 720 {
    name: string
    type: i32
    useHint: string
    health hasFourBarrels: i32
    treadScale motion[6] bodySway[9] boatMotion[9] collisionDamage collisionSpeed: f32
    killcamOffset: vec3
    protectsPlayer takesDamage[6]: i32
    physics: VehiclePhysics
    boost[3] suspensionTravel steering[4]: f32
    cameraLooks: i32
    camera[6]: f32
    turretName: string
    turret: *Weapon
    turretArcs[4] turretRate: f32
    turretSounds[2]: *SoundName shared
    hasTrophy: i32
    trophyRadii[2]: f32
    trophyAmmo: i32
    trophyReload: f32
    trophyTags[4]: symbol
    friendlyIcon enemyIcon: *Material
    iconSize[2]: i32
    engineLoops[4]: *SoundName shared
    engineSoundSpeed: f32
    startUp: VehicleRamp
    shutdownSound idleSound sustainSound: *SoundName shared
    rampUp rampDown: VehicleRamp
    softSuspension hardSuspension collision speed: VehicleSound
    surfaceSoundPrefix: string
    surfaceSounds[31]: *SoundName shared
    surfaceBlendSpeed slideVolume slideBlendSpeed pitchInAir: f32
}
)";

}  // namespace oiw::formats::zone::iw4
