#include "assets/weapon_fields.h"

namespace oiw::assets {
namespace {

constexpr std::array typeWords{"bullet", "grenade", "projectile", "binoculars"};
constexpr std::array classWords{"rifle",          "mg",     "smg",        "spread", "pistol", "grenade",
                                "rocketlauncher", "turret", "non-player", "item"};
constexpr std::array penetrationWords{"none", "small", "medium", "large"};
constexpr std::array impactWords{"none",          "bullet_small",   "bullet_large",    "bullet_ap",
                                 "shotgun",       "grenade_bounce", "grenade_explode", "rocket_explode",
                                 "projectile_dud"};
constexpr std::array inventoryWords{"primary", "offhand", "item", "altmode"};
constexpr std::array fireWords{"Full Auto", "Single Shot", "2-Round Burst", "3-Round Burst", "4-Round Burst"};
constexpr std::array offhandWords{"None", "Frag Grenade", "Smoke Grenade", "Flash Grenade"};
constexpr std::array stanceWords{"stand", "duck", "prone"};
constexpr std::array activeReticleWords{"None", "Pip-On-A-Stick", "Bouncing diamond"};
constexpr std::array ratioWords{"1:1", "2:1", "4:1"};
constexpr std::array ammoCounterWords{"None",   "Magazine", "ShortMagazine", "Shotgun",
                                      "Rocket", "Beltfed",  "AltWeapon"};
constexpr std::array overlayReticleWords{"none", "crosshair"};
constexpr std::array overlayInterfaceWords{"None", "Javelin", "Turret Scope"};
constexpr std::array explosionWords{"grenade", "rocket", "flashbang",      "none",
                                    "dud",     "smoke",  "heavy explosive"};
constexpr std::array stickinessWords{"Don't stick", "Stick to all", "Stick to ground",
                                     "Stick to ground, maintain yaw"};
constexpr std::array guidanceWords{"None", "Sidewinder", "Hellfire", "Javelin"};
constexpr std::array residueWords{"none", "fire", "gas", "flare"};
constexpr std::array locationWords{"None",
                                   "Helmet",
                                   "Head",
                                   "Neck",
                                   "TorsoUpper",
                                   "TorsoLower",
                                   "RightArmUpper",
                                   "LeftArmUpper",
                                   "RightArmLower",
                                   "LeftArmLower",
                                   "RightHand",
                                   "LeftHand",
                                   "RightLegUpper",
                                   "LeftLegUpper",
                                   "RightLegLower",
                                   "LeftLegLower",
                                   "RightFoot",
                                   "LeftFoot",
                                   "Gun"};

class FieldList {
public:
    template <typename Member>
    void add(std::string_view key, Member& member) {
        push(key, &member);
    }
    void addTime(std::string_view key, int& member) { push(key, WeaponField::Time{&member}); }

    template <typename Enumeration>
    void addChoice(std::string_view key, Enumeration& member, std::span<const char* const> words) {
        static_assert(sizeof member == 1);
        push(key, WeaponField::Word{reinterpret_cast<uint8_t*>(&member), words});
    }

    void addSound(std::string_view key, WeaponSound& sound) {
        add(key, sound.others);
        add(std::string{key} + "Player", sound.player);
    }

    // Three keys, each ending in one of the `axes`.
    void addVector(const std::string& stem, std::string_view axes, Vec3& vector) {
        for (int axis = 0; axis < 3; ++axis) add(stem + axes[axis], vector[axis]);
    }

    std::vector<WeaponField> fields;

private:
    // Inlining this at each of its hundreds of uses would make the file slow to compile.
    [[gnu::noinline]] void push(std::string_view key, const decltype(WeaponField::member)& member) {
        fields.push_back({std::string{key}, member});
    }
};

void addKinds(FieldList& list, Weapon& weapon) {
    list.add("displayName", weapon.displayName);
    list.add("playerAnimType", weapon.playerAnimationType);
    list.add("altWeapon", weapon.altWeapon);
    list.addChoice("weaponType", weapon.type, typeWords);
    list.addChoice("weaponClass", weapon.weaponClass, classWords);
    list.addChoice("inventoryType", weapon.inventory, inventoryWords);
    list.addChoice("offhandClass", weapon.offhandClass, offhandWords);
    list.addChoice("fireType", weapon.fireType, fireWords);
    list.addChoice("penetrateType", weapon.penetration, penetrationWords);
    list.addChoice("impactType", weapon.impact, impactWords);
    list.add("rifleBullet", weapon.rifleBullet);
    list.add("armorPiercing", weapon.armourPiercing);
    list.add("boltAction", weapon.boltAction);
    list.add("silenced", weapon.silenced);
    list.add("enhanced", weapon.enhanced);
    list.add("blocksProne", weapon.blocksProne);
    list.add("freezeMovementWhenFiring", weapon.freezesMovementWhenFiring);
    list.add("cancelAutoHolsterWhenEmpty", weapon.staysOutWhenEmpty);
    list.add("avoidDropCleanup", weapon.staysWhenDropped);
    list.add("laserSightDuringNightvision", weapon.laserInNightVision);
    list.add("moveSpeedScale", weapon.moveSpeedScale);
    list.add("adsMoveSpeedScale", weapon.adsMoveSpeedScale);
    list.add("sprintDurationScale", weapon.sprintDurationScale);
}

void addLooks(FieldList& list, Weapon& weapon) {
    list.add("gunModel", weapon.gunModel);
    list.add("worldModel", weapon.worldModel);
    for (size_t index = 0; index < weapon.camouflagedGunModels.size(); ++index) {
        list.add("gunModel" + std::to_string(index + 2), weapon.camouflagedGunModels[index]);
        list.add("worldModel" + std::to_string(index + 2), weapon.camouflagedWorldModels[index]);
    }
    list.add("handModel", weapon.handModel);
    list.add("worldClipModel", weapon.worldClipModel);
    list.add("rocketModel", weapon.rocketModel);
    list.add("knifeModel", weapon.knifeModel);
    list.add("worldKnifeModel", weapon.worldKnifeModel);
    list.add("hideTags", weapon.hiddenTags);
    list.add("notetrackSoundMap", weapon.noteSounds);
    list.add("viewFlashEffect", weapon.flash.view);
    list.add("worldFlashEffect", weapon.flash.world);
    list.add("viewShellEjectEffect", weapon.shellEject.view);
    list.add("worldShellEjectEffect", weapon.shellEject.world);
    list.add("viewLastShotEjectEffect", weapon.lastShellEject.view);
    list.add("worldLastShotEjectEffect", weapon.lastShellEject.world);
    list.add("fireRumble", weapon.fireRumble);
    list.add("meleeImpactRumble", weapon.meleeRumble);
    list.add("killIcon", weapon.killIcon);
}

void addAnimations(FieldList& list, WeaponAnimations& animations) {
    list.add("idleAnim", animations.idle);
    list.add("emptyIdleAnim", animations.emptyIdle);
    list.add("fireAnim", animations.fire);
    list.add("holdFireAnim", animations.holdFire);
    list.add("lastShotAnim", animations.lastShot);
    list.add("rechamberAnim", animations.rechamber);
    list.add("meleeAnim", animations.melee);
    list.add("meleeChargeAnim", animations.meleeCharge);
    list.add("reloadAnim", animations.reload);
    list.add("reloadEmptyAnim", animations.reloadEmpty);
    list.add("reloadStartAnim", animations.reloadStart);
    list.add("reloadEndAnim", animations.reloadEnd);
    list.add("raiseAnim", animations.raise);
    list.add("dropAnim", animations.drop);
    list.add("firstRaiseAnim", animations.firstRaise);
    list.add("altRaiseAnim", animations.altRaise);
    list.add("altDropAnim", animations.altDrop);
    list.add("quickRaiseAnim", animations.quickRaise);
    list.add("quickDropAnim", animations.quickDrop);
    list.add("emptyRaiseAnim", animations.emptyRaise);
    list.add("emptyDropAnim", animations.emptyDrop);
    list.add("sprintInAnim", animations.sprintIn);
    list.add("sprintLoopAnim", animations.sprintLoop);
    list.add("sprintOutAnim", animations.sprintOut);
    list.add("detonateAnim", animations.detonate);
    list.add("nightVisionWearAnim", animations.nightVisionWear);
    list.add("nightVisionRemoveAnim", animations.nightVisionRemove);
    list.add("adsFireAnim", animations.adsFire);
    list.add("adsLastShotAnim", animations.adsLastShot);
    list.add("adsRechamberAnim", animations.adsRechamber);
    list.add("adsUpAnim", animations.adsUp);
    list.add("adsDownAnim", animations.adsDown);
}

void addSounds(FieldList& list, WeaponSounds& sounds) {
    list.addSound("pickupSound", sounds.pickup);
    list.addSound("ammoPickupSound", sounds.ammoPickup);
    list.addSound("pullbackSound", sounds.pullback);
    list.addSound("fireSound", sounds.fire);
    list.addSound("loopFireSound", sounds.loopFire);
    list.addSound("stopFireSound", sounds.stopFire);
    list.addSound("lastShotSound", sounds.lastShot);
    list.addSound("emptyFireSound", sounds.emptyFire);
    list.addSound("meleeSwipeSound", sounds.meleeSwipe);
    list.addSound("rechamberSound", sounds.rechamber);
    list.addSound("reloadSound", sounds.reload);
    list.addSound("reloadEmptySound", sounds.reloadEmpty);
    list.addSound("reloadStartSound", sounds.reloadStart);
    list.addSound("reloadEndSound", sounds.reloadEnd);
    list.addSound("detonateSound", sounds.detonate);
    list.addSound("nightVisionWearSound", sounds.nightVisionWear);
    list.addSound("nightVisionRemoveSound", sounds.nightVisionRemove);
    list.addSound("altSwitchSound", sounds.altSwitch);
    list.addSound("raiseSound", sounds.raise);
    list.addSound("firstRaiseSound", sounds.firstRaise);
    list.addSound("putawaySound", sounds.putAway);
    list.add("meleeHitSound", sounds.meleeHit);
    list.add("meleeMissSound", sounds.meleeMiss);
}

void addDamage(FieldList& list, Weapon& weapon) {
    list.add("damage", weapon.damage);
    list.add("minDamage", weapon.minDamage);
    list.add("playerDamage", weapon.playerDamage);
    list.add("minPlayerDamage", weapon.minPlayerDamage);
    list.add("meleeDamage", weapon.meleeDamage);
    list.add("maxDamageRange", weapon.maxDamageRange);
    list.add("minDamageRange", weapon.minDamageRange);
    list.add("shotCount", weapon.shotCount);
    for (size_t location = 0; location < hitLocationCount; ++location) {
        list.add(std::string{"loc"} + locationWords[location], weapon.locationMultipliers[location]);
    }
}

void addAmmunition(FieldList& list, Weapon& weapon) {
    list.add("clipSize", weapon.clipSize);
    list.add("startAmmo", weapon.startAmmo);
    list.add("maxAmmo", weapon.maxAmmo);
    Ammunition& ammunition = weapon.ammunition;
    list.add("ammoName", ammunition.name);
    list.add("clipName", ammunition.clipName);
    list.add("sharedAmmoCapName", ammunition.sharedCapName);
    list.add("sharedAmmoCap", ammunition.sharedCap);
    list.add("dropAmmoMin", ammunition.dropMin);
    list.add("dropAmmoMax", ammunition.dropMax);
    list.add("clipOnly", ammunition.clipOnly);
    list.add("noPartialReload", ammunition.noPartialReload);
    list.add("segmentedReload", ammunition.segmentedReload);
    list.add("reloadAmmoAdd", ammunition.reloadAdd);
    list.add("reloadStartAdd", ammunition.reloadStartAdd);
}

void addTimes(FieldList& list, Weapon& weapon) {
    list.addTime("fireTime", weapon.fireTime);
    list.addTime("reloadTime", weapon.reloadTime);
    list.addTime("reloadEmptyTime", weapon.reloadEmptyTime);
    list.addTime("reloadAddTime", weapon.reloadAddTime);
    list.addTime("raiseTime", weapon.raiseTime);
    list.addTime("sprintInTime", weapon.sprintInTime);
    list.addTime("sprintLoopTime", weapon.sprintLoopTime);
    list.addTime("sprintOutTime", weapon.sprintOutTime);
    list.addTime("adsTransInTime", weapon.adsInTime);
    list.addTime("adsTransOutTime", weapon.adsOutTime);
    WeaponTimes& times = weapon.times;
    list.addTime("fireDelay", times.fireDelay);
    list.addTime("meleeDelay", times.meleeDelay);
    list.addTime("meleeChargeDelay", times.meleeChargeDelay);
    list.addTime("detonateDelay", times.detonateDelay);
    list.addTime("holdFireTime", times.holdFire);
    list.addTime("rechamberTime", times.rechamber);
    list.addTime("rechamberBoltTime", times.rechamberBolt);
    list.addTime("meleeTime", times.melee);
    list.addTime("meleeChargeTime", times.meleeCharge);
    list.addTime("detonateTime", times.detonate);
    list.addTime("reloadShowRocketTime", times.reloadShowRocket);
    list.addTime("reloadStartTime", times.reloadStart);
    list.addTime("reloadStartAddTime", times.reloadStartAdd);
    list.addTime("reloadEndTime", times.reloadEnd);
    list.addTime("dropTime", times.drop);
    list.addTime("altDropTime", times.altDrop);
    list.addTime("altRaiseTime", times.altRaise);
    list.addTime("quickDropTime", times.quickDrop);
    list.addTime("quickRaiseTime", times.quickRaise);
    list.addTime("firstRaiseTime", times.firstRaise);
    list.addTime("emptyRaiseTime", times.emptyRaise);
    list.addTime("emptyDropTime", times.emptyDrop);
    list.addTime("nightVisionWearTime", times.nightVisionWear);
    list.addTime("nightVisionRemoveTime", times.nightVisionRemove);
    list.addTime("fuseTime", times.fuse);
    list.addTime("aifuseTime", times.aiFuse);
    list.addTime("nightVisionWearTimeFadeOutEnd", times.nightVisionWearFadeOutEnd);
    list.addTime("nightVisionWearTimePowerUp", times.nightVisionWearPowerUp);
    list.addTime("nightVisionRemoveTimePowerDown", times.nightVisionRemovePowerDown);
    list.addTime("nightVisionRemoveTimeFadeInStart", times.nightVisionRemoveFadeInStart);
}

void addSpread(FieldList& list, HipSpread& spread) {
    list.add("hipSpreadStandMin", spread.minimum[0]);
    list.add("hipSpreadDuckedMin", spread.minimum[1]);
    list.add("hipSpreadProneMin", spread.minimum[2]);
    list.add("hipSpreadMax", spread.maximum[0]);
    list.add("hipSpreadDuckedMax", spread.maximum[1]);
    list.add("hipSpreadProneMax", spread.maximum[2]);
    list.add("hipSpreadDecayRate", spread.decayRate);
    list.add("hipSpreadDuckedDecay", spread.crouchedDecay);
    list.add("hipSpreadProneDecay", spread.proneDecay);
    list.add("hipSpreadFireAdd", spread.fireAdd);
    list.add("hipSpreadTurnAdd", spread.turnAdd);
    list.add("hipSpreadMoveAdd", spread.moveAdd);
}

// `aim` is "hip" or "ads".
void addKick(FieldList& list, const std::string& aim, ViewKick& view, GunKick& gun, Sway& sway) {
    list.add(aim + "ViewKickPitchMin", view.pitchMin);
    list.add(aim + "ViewKickPitchMax", view.pitchMax);
    list.add(aim + "ViewKickYawMin", view.yawMin);
    list.add(aim + "ViewKickYawMax", view.yawMax);
    list.add(aim + "ViewKickCenterSpeed", view.centreSpeed);
    list.add(aim + "GunKickReducedKickBullets", gun.reducedShots);
    list.add(aim + "GunKickReducedKickPercent", gun.reducedPercent);
    list.add(aim + "GunKickPitchMin", gun.pitchMin);
    list.add(aim + "GunKickPitchMax", gun.pitchMax);
    list.add(aim + "GunKickYawMin", gun.yawMin);
    list.add(aim + "GunKickYawMax", gun.yawMax);
    list.add(aim + "GunKickAccel", gun.acceleration);
    list.add(aim + "GunKickSpeedMax", gun.maxSpeed);
    list.add(aim + "GunKickSpeedDecay", gun.speedDecay);
    list.add(aim + "GunKickStaticDecay", gun.staticDecay);
    list.add(aim + "IdleAmount", sway.idleAmount);
    list.add(aim + "IdleSpeed", sway.idleSpeed);
    const std::string stem = aim == "hip" ? "sway" : "adsSway";
    list.add(stem + "MaxAngle", sway.maxAngle);
    list.add(stem + "LerpSpeed", sway.lerpSpeed);
    list.add(stem + "PitchScale", sway.pitchScale);
    list.add(stem + "YawScale", sway.yawScale);
    list.add(stem + "HorizScale", sway.horizontalScale);
    list.add(stem + "VertScale", sway.verticalScale);
}

void addMotion(FieldList& list, GunMotion& motion) {
    size_t index = 0;
    for (const std::string stem : {"stand", "ducked", "prone"}) {
        StanceMotion& stance = motion.stances[index++];
        if (stem != "stand") list.addVector(stem + "Ofs", "FRU", stance.offset);
        list.addVector(stem + "Move", "FRU", stance.move);
        list.addVector(stem + "Rot", "PYR", stance.turn);
        list.add(stem + "MoveMinSpeed", stance.moveMinSpeed);
        list.add(stem + "RotMinSpeed", stance.turnMinSpeed);
    }
    list.add("posMoveRate", motion.moveRate);
    list.add("posProneMoveRate", motion.proneMoveRate);
    list.add("posRotRate", motion.turnRate);
    list.add("posProneRotRate", motion.proneTurnRate);
    list.add("gunMaxPitch", motion.maxPitch);
    list.add("gunMaxYaw", motion.maxYaw);
    list.add("idleCrouchFactor", motion.crouchedIdleFactor);
    list.add("idleProneFactor", motion.proneIdleFactor);
    list.add("swayShellShockScale", motion.shellShockSway);
}

void addSights(FieldList& list, Weapon& weapon) {
    list.add("adsZoomFov", weapon.adsZoomFov);
    list.add("adsSpread", weapon.adsSpread);
    Sights& sights = weapon.sights;
    list.add("aimDownSight", sights.exist);
    list.add("adsFire", sights.required);
    list.add("rechamberWhileAds", sights.rechambers);
    list.add("noAdsWhenMagEmpty", sights.leftWhenEmpty);
    list.add("adsZoomInFrac", sights.zoomInFraction);
    list.add("adsZoomOutFrac", sights.zoomOutFraction);
    list.add("adsCrosshairInFrac", sights.crosshairInFraction);
    list.add("adsCrosshairOutFrac", sights.crosshairOutFraction);
    list.add("adsAimPitch", sights.aimPitch);
    list.add("adsBobFactor", sights.bobFactor);
    list.add("adsViewBobMult", sights.viewBobFactor);
    list.add("adsViewErrorMin", sights.viewErrorMin);
    list.add("adsViewErrorMax", sights.viewErrorMax);
    list.add("adsDofStart", sights.focusStart);
    list.add("adsDofEnd", sights.focusEnd);
    list.add("adsOverlayShader", sights.overlay);
    list.add("adsOverlayShaderLowRes", sights.lowResolutionOverlay);
    list.add("adsOverlayWidth", sights.overlaySize.x);
    list.add("adsOverlayHeight", sights.overlaySize.y);
    list.addTime("adsReloadTransTime", sights.reloadTransitionTime);
    list.addChoice("adsOverlayReticle", sights.overlayReticle, overlayReticleWords);
    list.addChoice("adsOverlayInterface", sights.overlayInterface, overlayInterfaceWords);
}

void addHud(FieldList& list, WeaponHud& hud) {
    list.add("reticleCenter", hud.reticleCentre);
    list.add("reticleSide", hud.reticleSide);
    list.add("reticleCenterSize", hud.reticleCentreSize);
    list.add("reticleSideSize", hud.reticleSideSize);
    list.add("reticleMinOfs", hud.reticleMinOffset);
    list.add("hipReticleSidePos", hud.reticleSidePosition);
    list.add("enemyCrosshairRange", hud.enemyCrosshairRange);
    list.add("crosshairColorChange", hud.crosshairChangesColour);
    list.add("hudIcon", hud.icon);
    list.add("ammoCounterIcon", hud.ammoIcon);
    list.add("dpadIcon", hud.dpadIcon);
    list.add("flipKillIcon", hud.flipsKillIcon);
    list.add("suppressAmmoReserveDisplay", hud.hidesReserveAmmo);
    list.add("lowAmmoWarningThreshold", hud.lowAmmoFraction);
    list.add("modeName", hud.modeName);
    list.add("useHintString", hud.useHint);
    list.add("dropHintString", hud.dropHint);
    list.add("AIOverlayDescription", hud.aiOverlayDescription);
    list.addChoice("activeReticleType", hud.activeReticle, activeReticleWords);
    list.addChoice("hudIconRatio", hud.iconRatio, ratioWords);
    list.addChoice("ammoCounterIconRatio", hud.ammoIconRatio, ratioWords);
    list.addChoice("dpadIconRatio", hud.dpadIconRatio, ratioWords);
    list.addChoice("killIconRatio", hud.killIconRatio, ratioWords);
    list.addChoice("ammoCounterClip", hud.ammoCounter, ammoCounterWords);
}

void addProjectile(FieldList& list, Projectile& projectile) {
    list.add("projectileModel", projectile.model);
    list.add("projectileSound", projectile.sound);
    list.add("projTrailEffect", projectile.trailEffect);
    list.add("projectileRed", projectile.lightColour.r);
    list.add("projectileGreen", projectile.lightColour.g);
    list.add("projectileBlue", projectile.lightColour.b);
    list.add("projectileSpeed", projectile.speed);
    list.add("projectileSpeedUp", projectile.upSpeed);
    list.add("projectileSpeedForward", projectile.forwardSpeed);
    list.add("projectileActivateDist", projectile.activateDistance);
    list.add("projectileLifetime", projectile.lifeSeconds);
    list.add("timeToAccelerate", projectile.secondsToAccelerate);
    list.add("projectileCurvature", projectile.curvature);
    list.add("projImpactExplode", projectile.explodesOnImpact);
    list.add("hasDetonator", projectile.hasDetonator);
    list.add("timedDetonation", projectile.timed);
    list.add("cookOffHold", projectile.cooks);
    list.add("rotate", projectile.spins);
    list.add("holdButtonToThrow", projectile.heldToThrow);
    list.add("requireLockonToFire", projectile.needsLockOn);
    list.add("maxSteeringAccel", projectile.maxSteering);
    list.add("projIgnitionDelay", projectile.ignitionDelay);
    list.add("projIgnitionEffect", projectile.ignitionEffect);
    list.add("projIgnitionSound", projectile.ignitionSound);
    list.add("destabilizationRateTime", projectile.destabilizationSeconds);
    list.add("destabilizationCurvatureMax", projectile.destabilizationCurvature);
    list.add("destabilizeDistance", projectile.destabilizationDistance);
    list.add("bounceSound", projectile.bounceSound);
    list.addChoice("stickiness", projectile.stickiness, stickinessWords);
    list.addChoice("guidedMissileType", projectile.guidance, guidanceWords);
    for (size_t surface = 0; surface < surfaceTypeNames.size(); ++surface) {
        std::string word{surfaceTypeNames[surface]};
        word[0] = static_cast<char>(word[0] - 'a' + 'A');
        if (static_cast<SurfaceType>(surface) == SurfaceType::PaintedMetal) word = "PaintedMetal";
        list.add("parallel" + word + "Bounce", projectile.parallelBounce[surface]);
        list.add("perpendicular" + word + "Bounce", projectile.perpendicularBounce[surface]);
    }
}

void addExplosion(FieldList& list, Explosion& explosion) {
    list.addChoice("projExplosionType", explosion.type, explosionWords);
    list.add("explosionRadius", explosion.radius);
    list.add("explosionRadiusMin", explosion.minRadius);
    list.add("explosionInnerDamage", explosion.innerDamage);
    list.add("explosionOuterDamage", explosion.outerDamage);
    list.add("damageConeAngle", explosion.coneAngle);
    list.add("projExplosionEffect", explosion.effect);
    list.add("projExplosionEffectForceNormalUp", explosion.effectPointsUp);
    list.add("projExplosionSound", explosion.sound);
    list.add("projDudEffect", explosion.dudEffect);
    list.add("projDudSound", explosion.dudSound);
}

void addTurret(FieldList& list, Turret& turret) {
    list.addChoice("stance", turret.stance, stanceWords);
    list.add("leftArc", turret.leftArc);
    list.add("rightArc", turret.rightArc);
    list.add("topArc", turret.topArc);
    list.add("bottomArc", turret.bottomArc);
    list.add("accuracy", turret.accuracy);
    list.add("aiSpread", turret.aiSpread);
    list.add("playerSpread", turret.playerSpread);
    list.add("minHorTurnSpeed", turret.minTurnSpeed.x);
    list.add("minVertTurnSpeed", turret.minTurnSpeed.y);
    list.add("maxHorTurnSpeed", turret.maxTurnSpeed.x);
    list.add("maxVertTurnSpeed", turret.maxTurnSpeed.y);
    list.add("horizViewJitter", turret.viewJitter.x);
    list.add("vertViewJitter", turret.viewJitter.y);
    list.add("pitchConvergenceTime", turret.pitchConvergenceSeconds);
    list.add("yawConvergenceTime", turret.yawConvergenceSeconds);
    list.add("suppressionTime", turret.suppressionSeconds);
    list.add("maxRange", turret.maxRange);
    list.add("animHorRotateInc", turret.animationTurnStep);
    list.add("playerPositionDist", turret.playerDistance);
}

void addAiming(FieldList& list, AimAssist& assist, WeaponAi& ai) {
    list.add("autoAimRange", assist.autoAimRange);
    list.add("aimAssistRange", assist.range);
    list.add("aimAssistRangeAds", assist.adsRange);
    list.add("aimPadding", assist.padding);
    list.add("fightDist", ai.fightDistance);
    list.add("maxDist", ai.maxDistance);
    list.add("aiVsAiAccuracyGraph", ai.accuracyAgainstAi);
    list.add("aiVsPlayerAccuracyGraph", ai.accuracyAgainstPlayer);
    list.add("script", ai.script);
}

// These keys are as in the files of the games that have them.
void addLaterKeys(FieldList& list, Weapon& weapon) {
    list.add("bayonet", weapon.bayonet);
    list.add("rapidFire", weapon.rapidFire);
    list.add("unlimitedAmmo", weapon.unlimitedAmmo);
    list.add("motionTracker", weapon.heartbeatSensor);
    list.add("penetrateMultiplier", weapon.penetrationScale);
    list.add("thermalScope", weapon.sights.thermal);
    list.add("adsZoomFov2", weapon.sights.otherZoomFovs.x);
    list.add("adsZoomFov3", weapon.sights.otherZoomFovs.y);
    list.add("stickToPlayers", weapon.projectile.sticksToPlayers);
    list.add("dualWieldViewModelOffset", weapon.akimbo.offset);

    list.addVector("sprintOfs", "FRU", weapon.motion.sprint.offset);
    list.addVector("sprintRot", "PYR", weapon.motion.sprint.turn);
    list.add("sprintBobH", weapon.motion.sprint.bob.x);
    list.add("sprintBobV", weapon.motion.sprint.bob.y);

    list.add("lockonSupported", weapon.projectile.locksOn);

    list.add("mountableWeapon", weapon.bipod.exists);
    list.add("standMountedWeapdef", weapon.bipod.mounts[0]);
    list.add("crouchMountedWeapdef", weapon.bipod.mounts[1]);
    list.add("proneMountedWeapdef", weapon.bipod.mounts[2]);
    list.addTime("deployTime", weapon.bipod.deployTime);
    list.addTime("breakdownTime", weapon.bipod.breakdownTime);
    list.add("deployAnim", weapon.animations.deploy);
    list.add("breakdownAnim", weapon.animations.breakdown);

    list.add("overheatWeapon", weapon.heat.builds);
    list.add("overheatRate", weapon.heat.riseRate);
    list.add("cooldownRate", weapon.heat.fallRate);
    list.add("overheatEndVal", weapon.heat.resumesAt);

    list.add("dualMag", weapon.dualMagazine.exists);
    list.addTime("reloadQuickTime", weapon.dualMagazine.reloadTime);
    list.addTime("reloadQuickEmptyTime", weapon.dualMagazine.reloadEmptyTime);
    list.addTime("reloadQuickAddTime", weapon.dualMagazine.addTime);
    list.addTime("reloadQuickEmptyAddTime", weapon.dualMagazine.emptyAddTime);
    list.add("reloadQuickAnim", weapon.animations.quickReload);
    list.add("reloadQuickEmptyAnim", weapon.animations.quickReloadEmpty);
}

// These are ours, for what those games leave to their scripts or say in other ways.
void addOwnKeys(FieldList& list, Weapon& weapon) {
    list.add("flamethrower", weapon.flamethrower);
    list.add("replacesFrag", weapon.replacesFrag);
    list.add("sidearm", weapon.sidearm);
    list.addChoice("residue", weapon.projectile.residue, residueWords);
    list.add("triggerRadius", weapon.projectile.triggerRadius);
    list.add("akimbo", weapon.akimbo.exists);
    const size_t first = list.fields.size();
    addAnimations(list, weapon.akimbo.left);
    for (WeaponField& field : std::span{list.fields}.subspan(first)) field.key.insert(0, "left_");
}

}  // namespace

std::string_view wordOf(WeaponClass weaponClass) {
    return classWords.at(static_cast<size_t>(weaponClass));
}

std::vector<WeaponField> fieldsOf(Weapon& weapon, WeaponKeySet keys) {
    FieldList list;
    list.fields.reserve(640);
    addKinds(list, weapon);
    addLooks(list, weapon);
    addAnimations(list, weapon.animations);
    addSounds(list, weapon.sounds);
    addDamage(list, weapon);
    addAmmunition(list, weapon);
    addTimes(list, weapon);
    addSpread(list, weapon.hipSpread);
    addKick(list, "hip", weapon.hipKick, weapon.motion.hipKick, weapon.motion.hipSway);
    addKick(list, "ads", weapon.adsKick, weapon.motion.adsKick, weapon.motion.adsSway);
    addMotion(list, weapon.motion);
    addSights(list, weapon);
    addHud(list, weapon.hud);
    addProjectile(list, weapon.projectile);
    addExplosion(list, weapon.projectile.explosion);
    addTurret(list, weapon.turret);
    addAiming(list, weapon.aimAssist, weapon.ai);
    if (keys == WeaponKeySet::All) {
        addLaterKeys(list, weapon);
        addOwnKeys(list, weapon);
    }
    return std::move(list.fields);
}

std::vector<WeaponField> fieldsOf(WeaponAnimations& animations) {
    FieldList list;
    addAnimations(list, animations);
    return std::move(list.fields);
}

std::vector<std::string> companionsOf(const Weapon& weapon) {
    std::vector<std::string> names{weapon.altWeapon};
    if (weapon.bipod.exists)
        names.insert(names.end(), weapon.bipod.mounts.begin(), weapon.bipod.mounts.end());
    std::erase(names, std::string{});
    return names;
}

}  // namespace oiw::assets
