#include "formats/zone/t4/layout.h"

namespace oiw::formats::zone::t4 {

constexpr std::string_view weaponStructs = R"(
# A field that assets::Weapon has too bears its key.
asset 24 weapon Weapon 2476 {
    name displayName AIOverlayDescription: string
    gunModels: WeaponGunModels
    handModel: *Model
    rootAnim idleAnim emptyIdleAnim fireAnim holdFireAnim lastShotAnim rechamberAnim meleeAnim
    meleeChargeAnim reloadAnim reloadEmptyAnim reloadStartAnim reloadEndAnim raiseAnim
    firstRaiseAnim dropAnim altRaiseAnim altDropAnim quickRaiseAnim quickDropAnim emptyRaiseAnim
    emptyDropAnim sprintInAnim sprintLoopAnim sprintOutAnim deployAnim breakdownAnim detonateAnim
    nightVisionWearAnim nightVisionRemoveAnim adsFireAnim adsLastShotAnim adsRechamberAnim adsUpAnim
    adsDownAnim modeName: string
    hideTags[8] notetracks[20] notetrackSounds[20]: symbol
    playerAnimType weaponType weaponClass penetrateType impactType inventoryType fireType clipType
    overheatWeapon: i32
    overheatRate cooldownRate overheatEndVal: f32
    coolsWhileFiring offhandClass stance: i32
    viewFlashEffect worldFlashEffect: *Effect

    pickupSound pickupSoundPlayer ammoPickupSound ammoPickupSoundPlayer projectileSound
    pullbackSound pullbackSoundPlayer fireSound fireSoundPlayer loopFireSound loopFireSoundPlayer
    stopFireSound stopFireSoundPlayer lastShotSound lastShotSoundPlayer emptyFireSound
    emptyFireSoundPlayer crackSound whizSound meleeSwipeSound meleeSwipeSoundPlayer meleeHitSound
    meleeMissSound rechamberSound rechamberSoundPlayer reloadSound reloadSoundPlayer reloadEmptySound
    reloadEmptySoundPlayer reloadStartSound reloadStartSoundPlayer reloadEndSound
    reloadEndSoundPlayer rotateSounds[2] deploySounds[4] breakdownSounds[4] detonateSound
    detonateSoundPlayer nightVisionWearSound nightVisionWearSoundPlayer nightVisionRemoveSound
    nightVisionRemoveSoundPlayer altSwitchSound altSwitchSoundPlayer raiseSound raiseSoundPlayer
    firstRaiseSound firstRaiseSoundPlayer putawaySound putawaySoundPlayer
    overheatSounds[2]: *SoundName shared
    bounceSounds: *SoundPointer[31] shared
    standMountedWeapdef crouchMountedWeapdef proneMountedWeapdef: string
    mountedIndices[3]: i32

    shells: WeaponShellsAndReticle
    standing: WeaponStanding
    ducking: WeaponDucking
    duckedSprint sprint: WeaponPose
    lying: WeaponLying
    poseRates: WeaponPoseRates
    worldModels: WeaponWorldModels
    worldClipModel rocketModel knifeModel worldKnifeModel mountedModel: *Model
    hudIcon: *Material
    hudIconRatio: i32
    ammoCounterIcon: *Material
    ammoCounterIconRatio ammoCounterClip startAmmo: i32
    ammoName: string
    ammoIndex: i32
    clipName: string
    clipIndex heatIndex maxAmmo clipSize shotCount: i32
    sharedAmmoCapName: string
    sharedAmmoCapIndex sharedAmmoCap unlimitedAmmo damage damageDuration damageInterval playerDamage
    meleeDamage damageType: i32

    fireDelay meleeDelay meleeChargeDelay detonateDelay fireTime rechamberTime rechamberBoltTime
    holdFireTime detonateTime meleeTime meleeChargeTime reloadTime reloadShowRocketTime
    reloadEmptyTime reloadAddTime reloadEmptyAddTime reloadStartTime reloadStartAddTime reloadEndTime
    dropTime raiseTime altDropTime altRaiseTime quickDropTime quickRaiseTime firstRaiseTime
    emptyRaiseTime emptyDropTime sprintInTime sprintLoopTime sprintOutTime deployTime
    breakdownTime: i32
    lastTimes: WeaponLastTimes

    requireLockonToFire noAdsWhenMagEmpty avoidDropCleanup: i32
    autoAimRange aimAssistRange aimAssistRangeAds: f32
    mountableWeapon: i32
    aimPadding enemyCrosshairRange: f32
    crosshairColorChange: i32
    moveSpeedScale adsMoveSpeedScale sprintDurationScale adsZoomFov adsZoomInFrac
    adsZoomOutFrac: f32
    adsOverlayShader adsOverlayShaderLowRes: *Material
    adsOverlayReticle adsOverlayInterface: i32
    adsOverlayWidth adsOverlayHeight: f32
    spread: WeaponSpread
    adsTransInTime adsTransOutTime: i32
    sway: WeaponSway
    adsSwayHorizScale adsSwayVertScale: f32
    rifleBullet armorPiercing boltAction aimDownSight rechamberWhileAds: i32
    adsViewErrorMin adsViewErrorMax: f32
    cookOffHold clipOnly worksInVehicles noDropsOrRaises adsFire cancelAutoHolsterWhenEmpty
    suppressAmmoReserveDisplay enhanced laserSightDuringNightvision bayonet: i32
    killIcon: *Material
    killIconRatio flipKillIcon: i32
    dpadIcon: *Material
    dpadIconRatio noPartialReload segmentedReload noAdsAutoReload reloadAmmoAdd reloadStartAdd: i32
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
    projExplosionSound projDudSound mortarShellSound tankShellSound: *SoundName shared
    projImpactExplode stickiness hasDetonator timedDetonation rotate holdButtonToThrow
    freezeMovementWhenFiring: i32
    lowAmmoWarningThreshold parallelBounce[31] perpendicularBounce[31]: f32
    projTrailEffect: *Effect
    guidance: WeaponGuidance
    projIgnitionEffect: *Effect
    projIgnitionSound: *SoundName shared

    adsKick: WeaponAdsKick
    adsViewKickCenterSpeed adsViewScatterMin adsViewScatterMax adsSpread: f32
    hipKick: WeaponHipKick
    hipViewKickCenterSpeed hipViewScatterMin hipViewScatterMax fightDist maxDist: f32
    graphs: WeaponGraphs
    turret: WeaponTurret
    hints: WeaponHints
    script: string
    adsTransRates[2]: f32
    falloff: WeaponFalloff
    locationScales[19]: f32
    fireRumble meleeImpactRumble: string
    adsDofStart adsDofEnd hipDofStart hipDofEnd: f32
    flameNames[2]: string               # in the first and the third person
    flames[2]: *Flame shared
    preparationEffects[2]: *Effect
}
struct Flame 476 {
    stream[58] fire[14] drips[14] smoke[18] collision[2]: f32
    name: string
    materials[8]: *Material
    sounds[4]: *SoundName shared
}
)";

}  // namespace oiw::formats::zone::t4
