#include "formats/zone/t5/layout.h"

namespace oiw::formats::zone::t5 {

constexpr std::string_view weaponStructs = R"(
# A weapon is a variant, with what attachments change, of a definition that variants may share. A field that
# assets::Weapon has too bears its key.
asset 24 weapon Weapon 228 {
    name: string
    variantCount: i32
    definition: *WeaponDefinition shared
    displayName: string
    animations: *WeaponAnimations shared after altWeapon
    altWeapon: string
    hideTags: *symbol[32] shared
    altWeaponIndex clipSize reloadTime reloadEmptyTime reloadQuickTime reloadQuickEmptyTime
    adsTransInTime adsTransOutTime altRaiseTime: i32
    ammoName: string
    ammoIndex: i32
    clipName: string
    clipIndex: i32
    aimAssistRangeAds adsSwayHorizScale adsSwayVertScale adsViewKickCenterSpeed hipViewKickCenterSpeed
    adsZoomFov adsZoomFov2 adsZoomFov3 adsZoomInFrac adsZoomOutFrac overlayAlpha adsTransRates[2]: f32
    silenced dualMag fullMetalJacket hollowPoint rapidFire: u8
    adsOverlayShader adsOverlayShaderLowRes dpadIcon: *Material
    dpadIconRatio: i32
    leftHandPoses[6]: vec3
}
struct WeaponAnimations 264 {
    rootAnim idleAnim emptyIdleAnim fireAnim holdFireAnim lastShotAnim rechamberAnim meleeAnim
    meleeChargeAnim reloadAnim reloadRightAnim reloadEmptyAnim reloadStartAnim reloadEndAnim
    reloadQuickAnim reloadQuickEmptyAnim
    raiseAnim firstRaiseAnim dropAnim altRaiseAnim altDropAnim quickRaiseAnim
    quickDropAnim emptyRaiseAnim emptyDropAnim sprintInAnim sprintLoopAnim sprintOutAnim
    emptySprintAnims[3] lowReadyAnims[3] continuousFireAnims[3] deployAnim breakdownAnim detonateAnim
    nightVisionWearAnim nightVisionRemoveAnim adsFireAnim adsLastShotAnim adsRechamberAnim
    diveAnims[6] slideAnim mantleAnim cameraAnims[5] leftHandAnims[6] adsUpAnim adsDownAnim: string
}
struct ExtraExplosion 8 { effect: *Effect; pointsUp: u8 }
struct WeaponDefinition 2056 {
    AIOverlayDescription: string
    gunModels: *WeaponGunModels shared
    handModel: *Model
    modeName: string
    notetracks notetrackSounds: *symbol[20] shared
    playerAnimType weaponType weaponClass penetrateType impactType inventoryType fireType clipType
    itemIndex: i32
    parentWeapon: string
    jamTime tracerFrequency: i32
    tracerWidth tracerLength: f32
    overheatWeapon: i32
    overheatRate cooldownRate overheatEndVal: f32
    coolsWhileFiring hasFuelTank: u8
    tankTime offhandClass offhandSlot stance: i32
    viewFlashEffect worldFlashEffect: *Effect

    pickupSound pickupSoundPlayer ammoPickupSound ammoPickupSoundPlayer projectileSound
    pullbackSound pullbackSoundPlayer fireSound fireSoundPlayer loopFireSound loopFireSoundPlayer
    loopEndSounds[2] stopFireSound stopFireSoundPlayer lastShotSound lastShotSoundPlayer
    emptyFireSound emptyFireSoundPlayer crackSound whizSound meleeSwipeSound meleeSwipeSoundPlayer
    meleeHitSound meleeMissSound rechamberSound rechamberSoundPlayer reloadSound reloadSoundPlayer
    reloadEmptySound reloadEmptySoundPlayer reloadStartSound reloadStartSoundPlayer reloadEndSound
    reloadEndSoundPlayer rotateSounds[2] deploySounds[4] breakdownSounds[4] detonateSound
    detonateSoundPlayer nightVisionWearSound nightVisionWearSoundPlayer nightVisionRemoveSound
    nightVisionRemoveSoundPlayer altSwitchSound altSwitchSoundPlayer raiseSound raiseSoundPlayer
    firstRaiseSound firstRaiseSoundPlayer putawaySound putawaySoundPlayer overheatSounds[2]
    zoomSound: string
    bounceSounds: *string[31] shared
    standMountedWeapdef crouchMountedWeapdef proneMountedWeapdef: string
    mountedIndices[3]: i32

    shells: WeaponShellsAndReticle
    standing: WeaponStanding
    ducking: WeaponDucking
    duckedSprint sprint: WeaponPose
    lowReady[2]: vec3
    dive: WeaponPose
    mantle[2] slide[2]: vec3
    lying: WeaponLying
    strafe[2]: vec3
    poseRates: WeaponPoseRates
    worldModels: *WeaponWorldModels shared
    worldClipModel rocketModel mountedModel meleeModel: *Model
    hudIcon: *Material
    hudIconRatio: i32
    indicatorIcon: *Material after killIcon
    indicatorIconRatio: i32
    ammoCounterIcon: *Material
    ammoCounterIconRatio ammoCounterClip startAmmo heatIndex maxAmmo shotCount: i32
    sharedAmmoCapName: string
    sharedAmmoCapIndex sharedAmmoCap: i32
    unlimitedAmmo countsAmmoInClips: u8
    damage: i32
    damageDuration damageInterval: f32
    playerDamage meleeDamage damageType: i32
    explosionTag: symbol

    fireDelay meleeDelay meleeChargeDelay detonateDelay spinUpTime spinDownTime: i32
    spinRate: f32
    spinSounds[6]: string
    fireTime lastFireTime rechamberTime rechamberBoltTime holdFireTime detonateTime meleeTime
    meleeChargeTime reloadRightTime reloadLeftTime reloadShowRocketTime reloadEmptyLeftTime
    reloadAddTime reloadEmptyAddTime reloadQuickAddTime reloadQuickEmptyAddTime
    reloadStartTime reloadStartAddTime
    reloadEndTime dropTime raiseTime altDropTime quickDropTime quickRaiseTime firstRaiseTime
    emptyRaiseTime emptyDropTime sprintInTime sprintLoopTime sprintOutTime lowReadyTimes[3]
    continuousFireTimes[3] diveTimes[3] slideTime deployTime breakdownTime: i32
    lastTimes: WeaponLastTimes

    lockOnRadius lockOnSpeed: i32
    requireLockonToFire noAdsWhenMagEmpty avoidDropCleanup: u8
    stackedShots: u32
    stackSpread stackDecay: f32
    stackSound: string
    autoAimRange aimAssistRange: f32
    mountableWeapon: u8
    aimPadding enemyCrosshairRange: f32
    crosshairColorChange: u8
    moveSpeedScale adsMoveSpeedScale sprintDurationScale: f32
    adsOverlayReticle adsOverlayInterface: i32
    adsOverlayWidth adsOverlayHeight: f32
    spread: WeaponSpread
    sway: WeaponSway
    sharesAmmo rifleBullet armorPiercing boltAction usesOtherFlashTag rewindsLag isKillstreak
    aimDownSight rechamberWhileAds reloadsWhileAds: u8
    adsViewErrorMin adsViewErrorMax: f32
    cookOffHold clipOnly worksInVehicles noDropsOrRaises adsFire cancelAutoHolsterWhenEmpty
    suppressAmmoReserveDisplay laserSightDuringNightvision hiddenFromOthers bayonet isDual
    explodesOnGround canBeThrownBack canBeRetrieved diesOnRespawn noThirdPersonRaises
    firesContinuously noPing alwaysBounces stowsDroppedModel noQuickDropWhenEmpty keepsCrosshair
    usesAltHideTags: u8
    killIcon: *Material
    killIconRatio: i32
    flipKillIcon noPartialReload segmentedReload noAdsAutoReload: u8
    reloadAmmoAdd reloadStartAdd: i32
    spawnedGrenade otherHandWeapon: string
    otherHandIndex dropAmmoMin dropAmmoMax dropClipAmmo[2]: i32
    blocksProne showsIndicator: u8

    rolls explosionRadius explosionRadiusMin indicatorRadius explosionInnerDamage
    explosionOuterDamage: i32
    damageConeAngle: f32
    projectileSpeed projectileSpeedUp projectileSpeedRelativeUp projectileSpeedForward
    projectileActivateDist: i32
    projectileLifetime timeToAccelerate projectileCurvature: f32
    projectileModel: *Model
    projExplosionType: i32
    projExplosionEffect: *Effect
    projExplosionEffectForceNormalUp: u8
    moreExplosions[4]: ExtraExplosion
    projDudEffect: *Effect
    projExplosionSound projDudSound mortarShellSound tankShellSound: string
    projImpactExplode bulletsExplode: u8
    stickiness rotateType: i32
    isPlantable hasDetonator timedDetonation staysWhole rotate keepsRolling holdButtonToThrow
    throwCanBeCancelled freezeMovementWhenFiring: u8
    lowAmmoWarningThreshold meleeChargeRange: f32
    isMelee isCamera isAcousticSensor: u8
    parallelBounce perpendicularBounce: *f32[31] shared
    projTrailEffect: *Effect
    guidance: WeaponGuidance
    projIgnitionEffect: *Effect
    projIgnitionSound: string

    adsKick: WeaponAdsKick
    adsViewScatterMin adsViewScatterMax adsSpread: f32
    hipKick: WeaponHipKick
    hipViewScatterMin hipViewScatterMax fightDist maxDist: f32
    graphs: WeaponGraphs
    turret: WeaponTurret
    hints: WeaponHints
    script: string
    falloff: WeaponFalloff
    locationScales: *f32[19] shared
    fireRumble meleeImpactRumble reloadRumble: string
    adsDofStart adsDofEnd hipDofStart hipDofEnd scanSpeed scanAcceleration: f32
    scanPause: i32
    flameNames[2]: string
    flames[2]: *Flame shared
    preparationEffects[2]: *Effect
    gibs: u8
    gibDistance: f32
}
struct Flame 476 {
    stream[58] fire[14] drips[14] smoke[18] collision[2]: f32
    name: string
    materials[8]: *Material
    sounds[4]: string
}
)";

}  // namespace oiw::formats::zone::t5
