// Weapons: the figures and asset names of a CoD4 weapon file, and what later games add to them. Times are
// milliseconds, angles degrees.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "assets/surface.h"
#include "base/math.h"

namespace oiw::assets {

// The parts of a body, in the order of a weapon's damage multipliers.
// clang-format off
enum class HitLocation : uint8_t {
    None, Helmet, Head, Neck, UpperTorso, LowerTorso, RightUpperArm, LeftUpperArm, RightLowerArm, LeftLowerArm,
    RightHand, LeftHand, RightUpperLeg, LeftUpperLeg, RightLowerLeg, LeftLowerLeg, RightFoot, LeftFoot, Gun,
};
// clang-format on
inline constexpr size_t hitLocationCount = 19;

enum class WeaponType : uint8_t { Bullet, Grenade, Projectile, Binoculars };
enum class WeaponClass : uint8_t {
    Rifle,
    MachineGun,
    SubmachineGun,
    Shotgun,
    Pistol,
    Grenade,
    RocketLauncher,
    Turret,
    NonPlayer,
    Item
};
enum class Penetration : uint8_t { None, Small, Medium, Large };
enum class ImpactType : uint8_t {
    None,
    SmallBullet,
    LargeBullet,
    ArmourPiercing,
    Shotgun,
    GrenadeBounce,
    GrenadeBlast,
    RocketBlast,
    Dud
};
enum class InventoryType : uint8_t { Primary, Offhand, Item, AltMode };
enum class FireType : uint8_t { FullAuto, SingleShot, BurstOfTwo, BurstOfThree, BurstOfFour };
enum class OffhandClass : uint8_t { None, Frag, Smoke, Flash };
enum class TurretStance : uint8_t { Stand, Crouch, Prone };
enum class ActiveReticle : uint8_t { None, PipOnAStick, BouncingDiamond };
enum class IconRatio : uint8_t { Square, TwoToOne, FourToOne };
enum class AmmoCounter : uint8_t { None, Magazine, ShortMagazine, Shotgun, Rocket, Belt, AltWeapon };
enum class OverlayReticle : uint8_t { None, Crosshair };
enum class OverlayInterface : uint8_t { None, Javelin, TurretScope };
enum class ExplosionType : uint8_t { Grenade, Rocket, Flashbang, None, Dud, Smoke, Heavy };
enum class Stickiness : uint8_t { None, All, Ground, GroundKeepingYaw };
enum class Guidance : uint8_t { None, Sidewinder, Hellfire, Javelin };
// What stays where a missile has gone off.
enum class Residue : uint8_t { None, Fire, Gas, Flare };

inline constexpr uint32_t maxHiddenTags = 8;
inline constexpr uint32_t maxNoteSounds = 16;

struct WeaponAnimations {
    std::string idle;
    std::string fire;
    std::string adsFire;
    std::string reload;
    std::string reloadEmpty;
    std::string raise;
    std::string sprintIn;
    std::string sprintLoop;
    std::string sprintOut;
    std::string adsUp;
    std::string adsDown;
    std::string emptyIdle;
    std::string holdFire;
    std::string lastShot;
    std::string rechamber;
    std::string adsLastShot;
    std::string adsRechamber;
    std::string melee;
    std::string meleeCharge;
    std::string reloadStart;
    std::string reloadEnd;
    std::string drop;
    std::string firstRaise;
    std::string altRaise;
    std::string altDrop;
    std::string quickRaise;
    std::string quickDrop;
    std::string emptyRaise;
    std::string emptyDrop;
    std::string detonate;
    std::string nightVisionWear;
    std::string nightVisionRemove;
    std::string deploy;
    std::string breakdown;
    std::string quickReload;
    std::string quickReloadEmpty;
};

// Two aliases: what bystanders hear, and what the weapon's holder hears.
struct WeaponSound {
    std::string others;
    std::string player;
};

struct WeaponSounds {
    WeaponSound pickup;
    WeaponSound ammoPickup;
    WeaponSound pullback;
    WeaponSound fire;
    WeaponSound loopFire;
    WeaponSound stopFire;
    WeaponSound lastShot;
    WeaponSound emptyFire;
    WeaponSound meleeSwipe;
    WeaponSound rechamber;
    WeaponSound reload;
    WeaponSound reloadEmpty;
    WeaponSound reloadStart;
    WeaponSound reloadEnd;
    WeaponSound detonate;
    WeaponSound nightVisionWear;
    WeaponSound nightVisionRemove;
    WeaponSound altSwitch;
    WeaponSound raise;
    WeaponSound firstRaise;
    WeaponSound putAway;
    std::string meleeHit;
    std::string meleeMiss;
};

// An alias that plays when one of the weapon's animations reaches a note.
struct NoteSound {
    std::string note;
    std::string sound;
};

// Two effects: for the holder's own view, and for everyone else.
struct WeaponEffect {
    std::string view;
    std::string world;
};

// Each shot sets the view turning at a speed drawn from these ranges, in degrees a second. Positive
// pitch is up.
struct ViewKick {
    float pitchMin = 0;
    float pitchMax = 0;
    float yawMin = 0;
    float yawMax = 0;
    float centreSpeed = 0;  // the pull back to the centre, in degrees a second squared
};

// Like ViewKick, for the gun within the view.
struct GunKick {
    int reducedShots = 0;  // the first few kick less
    float reducedPercent = 0;
    float pitchMin = 0;
    float pitchMax = 0;
    float yawMin = 0;
    float yawMax = 0;
    float acceleration = 0;
    float maxSpeed = 0;
    float speedDecay = 0;
    float staticDecay = 0;
};

// How the gun lags behind a turning view, and drifts in still hands.
struct Sway {
    float maxAngle = 0;
    float lerpSpeed = 0;
    float pitchScale = 0;
    float yawScale = 0;
    float horizontalScale = 0;
    float verticalScale = 0;
    float idleAmount = 0;
    float idleSpeed = 0;
};

// How the gun shifts in one stance. Offsets are forward, right and up; turns are pitch, yaw and roll.
struct StanceMotion {
    Vec3 offset{0};  // always zero when standing
    Vec3 move{0};
    Vec3 turn{0};
    float moveMinSpeed = 0;
    float turnMinSpeed = 0;
};

// How a gun that has no animations for it is carried in a sprint. The axes are those of StanceMotion.
struct SprintPose {
    Vec3 offset{0};
    Vec3 turn{0};
    Vec2 bob{0};  // horizontal and vertical
};

struct GunMotion {
    std::array<StanceMotion, 3> stances;  // standing, crouched, prone
    float moveRate = 0;
    float proneMoveRate = 0;
    float turnRate = 0;
    float proneTurnRate = 0;
    float maxPitch = 0;
    float maxYaw = 0;
    float crouchedIdleFactor = 0;
    float proneIdleFactor = 0;
    float shellShockSway = 0;
    Sway hipSway;
    Sway adsSway;
    GunKick hipKick;
    GunKick adsKick;
    SprintPose sprint;
};

// Aiming down the sights.
struct Sights {
    bool exist = false;
    bool required = false;
    bool rechambers = false;
    bool leftWhenEmpty = false;
    float zoomInFraction = 0;
    float zoomOutFraction = 0;
    float crosshairInFraction = 0;
    float crosshairOutFraction = 0;
    float aimPitch = 0;
    float bobFactor = 0;
    float viewBobFactor = 0;
    float viewErrorMin = 0;
    float viewErrorMax = 0;
    float focusStart = 0;
    float focusEnd = 0;
    int reloadTransitionTime = 0;
    std::string overlay;
    std::string lowResolutionOverlay;
    Vec2 overlaySize{0};
    OverlayReticle overlayReticle = OverlayReticle::None;
    OverlayInterface overlayInterface = OverlayInterface::None;
    Vec2 otherZoomFovs{0};  // the second and third of a variable zoom's steps
    bool thermal = false;
    bool staysUnderLens = false;  // its aimed pose leaves a lens scope clear. Files have no key for it
};

struct WeaponHud {
    std::string reticleCentre;
    std::string reticleSide;
    int reticleCentreSize = 0;
    int reticleSideSize = 0;
    int reticleMinOffset = 0;
    float reticleSidePosition = 0;
    ActiveReticle activeReticle = ActiveReticle::None;
    float enemyCrosshairRange = 0;
    bool crosshairChangesColour = false;
    std::string icon;
    std::string ammoIcon;
    std::string dpadIcon;
    IconRatio iconRatio = IconRatio::Square;
    IconRatio ammoIconRatio = IconRatio::Square;
    IconRatio dpadIconRatio = IconRatio::Square;
    IconRatio killIconRatio = IconRatio::Square;
    bool flipsKillIcon = false;
    AmmoCounter ammoCounter = AmmoCounter::None;
    bool hidesReserveAmmo = false;
    float lowAmmoFraction = 0;
    std::string modeName;
    std::string useHint;
    std::string dropHint;
    std::string aiOverlayDescription;
};

struct Ammunition {
    std::string name;  // weapons with the same one share their reserve
    std::string clipName;
    std::string sharedCapName;
    int sharedCap = 0;
    int dropMin = 0;
    int dropMax = 0;
    bool clipOnly = false;
    bool noPartialReload = false;
    bool segmentedReload = false;
    int reloadAdd = 0;  // rounds for each segment
    int reloadStartAdd = 0;
};

// Beside those that a Weapon holds itself.
struct WeaponTimes {
    int fireDelay = 0;
    int holdFire = 0;
    int rechamber = 0;
    int rechamberBolt = 0;
    int melee = 0;
    int meleeDelay = 0;
    int meleeCharge = 0;
    int meleeChargeDelay = 0;
    int detonate = 0;
    int detonateDelay = 0;
    int reloadShowRocket = 0;
    int reloadStart = 0;
    int reloadStartAdd = 0;
    int reloadEnd = 0;
    int drop = 0;
    int altDrop = 0;
    int altRaise = 0;
    int quickDrop = 0;
    int quickRaise = 0;
    int firstRaise = 0;
    int emptyRaise = 0;
    int emptyDrop = 0;
    int nightVisionWear = 0;
    int nightVisionWearFadeOutEnd = 0;
    int nightVisionWearPowerUp = 0;
    int nightVisionRemove = 0;
    int nightVisionRemovePowerDown = 0;
    int nightVisionRemoveFadeInStart = 0;
    int fuse = 0;
    int aiFuse = 0;
};

struct Explosion {
    ExplosionType type = ExplosionType::Grenade;
    int radius = 0;
    int minRadius = 0;
    int innerDamage = 0;
    int outerDamage = 0;
    float coneAngle = 0;
    std::string effect;
    bool effectPointsUp = false;
    std::string sound;
    std::string dudEffect;
    std::string dudSound;
};

// Grenades and rockets.
struct Projectile {
    std::string model;
    std::string sound;
    std::string trailEffect;
    Vec3 lightColour{0};
    int speed = 0;
    int upSpeed = 0;
    int forwardSpeed = 0;
    int activateDistance = 0;
    float lifeSeconds = 0;
    float secondsToAccelerate = 0;
    float curvature = 0;
    bool explodesOnImpact = false;
    bool hasDetonator = false;
    bool timed = false;
    bool cooks = false;
    bool spins = false;
    bool heldToThrow = false;
    bool needsLockOn = false;  // it counts only with `locksOn`
    Stickiness stickiness = Stickiness::None;
    Guidance guidance = Guidance::None;
    float maxSteering = 0;
    int ignitionDelay = 0;
    std::string ignitionEffect;
    std::string ignitionSound;
    float destabilizationSeconds = 0;
    float destabilizationCurvature = 0;
    int destabilizationDistance = 0;
    // The share of its speed that it keeps, along and across each type of surface.
    std::array<float, surfaceTypeNames.size()> parallelBounce{};
    std::array<float, surfaceTypeNames.size()> perpendicularBounce{};
    std::string bounceSound;  // with "_" and the surface type added, an alias
    Explosion explosion;
    Residue residue = Residue::None;
    bool sticksToPlayers = false;
    bool locksOn = false;
    int triggerRadius = 0;  // of a mine that leaps up when an enemy comes this near
};

struct Turret {
    TurretStance stance = TurretStance::Stand;
    float leftArc = 0;
    float rightArc = 0;
    float topArc = 0;
    float bottomArc = 0;
    float accuracy = 0;
    float aiSpread = 0;
    float playerSpread = 0;
    Vec2 minTurnSpeed{0};  // horizontal and vertical
    Vec2 maxTurnSpeed{0};
    Vec2 viewJitter{0};
    float pitchConvergenceSeconds = 0;
    float yawConvergenceSeconds = 0;
    float suppressionSeconds = 0;
    float maxRange = 0;
    float animationTurnStep = 0;
    float playerDistance = 0;
};

struct Bipod {
    bool exists = false;
    // Standing, crouched and prone: the turrets whose arcs, rate and damage count while it is deployed.
    std::array<std::string, 3> mounts;
    int deployTime = 0;
    int breakdownTime = 0;
};

// It goes from 0 to 100, by so much a second. At 100 the weapon stops until it is down to `resumesAt`.
struct Heat {
    bool builds = false;
    float riseRate = 0;
    float fallRate = 0;
    float resumesAt = 0;
};

// Two magazines are taped together, so every other reload takes these times.
struct DualMagazine {
    bool exists = false;
    int reloadTime = 0;
    int reloadEmptyTime = 0;
    int addTime = 0;
    int emptyAddTime = 0;
};

// A gun in each hand. The clip is that of both, and the weapon's own animations are the right hand's.
struct Akimbo {
    bool exists = false;
    float offset = 0;  // how far to its side each gun is drawn
    WeaponAnimations left;
};

struct AimAssist {
    float autoAimRange = 0;
    float range = 0;
    float adsRange = 0;
    float padding = 0;
};

// For the soldiers of the single-player game.
struct WeaponAi {
    float fightDistance = 0;
    float maxDistance = 0;
    std::string accuracyAgainstAi;
    std::string accuracyAgainstPlayer;
    std::string script;
};

// The cone's half angle lies between a stance's minimum and maximum, by a fraction that moving, turning
// and firing raise and that decays.
struct HipSpread {
    std::array<float, 3> minimum{};  // standing, crouched, prone
    std::array<float, 3> maximum{};
    float decayRate = 0;
    float crouchedDecay = 1;
    float proneDecay = 1;
    float fireAdd = 0;
    float turnAdd = 0;
    float moveAdd = 0;
};

struct Weapon {
    std::string name;
    std::string displayName;  // a key into the localized strings
    std::string gunModel;
    std::string handModel;
    std::string worldModel;
    std::string killIcon;
    WeaponAnimations animations;

    int clipSize = 0;
    int startAmmo = 0;  // the loaded clip included
    int maxAmmo = 0;

    int damage = 0;  // up to maxDamageRange, then falling to minDamage at minDamageRange
    int minDamage = 0;
    float maxDamageRange = 0;
    float minDamageRange = 0;
    std::array<float, hitLocationCount> locationMultipliers{};

    int fireTime = 0;
    int reloadTime = 0;
    int reloadEmptyTime = 0;
    int reloadAddTime = 0;  // when the rounds count as loaded; 0 is at the end
    int raiseTime = 0;
    int sprintInTime = 0;
    int sprintLoopTime = 0;
    int sprintOutTime = 0;
    int adsInTime = 0;
    int adsOutTime = 0;

    float moveSpeedScale = 1;
    float adsMoveSpeedScale = 1;
    float sprintDurationScale = 1;
    float adsZoomFov = 65;
    float adsSpread = 0;
    HipSpread hipSpread;
    ViewKick hipKick;
    ViewKick adsKick;

    WeaponType type = WeaponType::Bullet;
    WeaponClass weaponClass = WeaponClass::Rifle;
    InventoryType inventory = InventoryType::Primary;
    OffhandClass offhandClass = OffhandClass::None;
    FireType fireType = FireType::FullAuto;
    Penetration penetration = Penetration::None;
    ImpactType impact = ImpactType::None;
    std::string playerAnimationType = "none";  // a word of mp/playeranimtypes.txt, or a mod's line number
    std::string altWeapon;
    int shotCount = 1;  // pellets
    int playerDamage = 0;
    int minPlayerDamage = 0;
    int meleeDamage = 0;
    bool rifleBullet = false;
    bool armourPiercing = false;
    bool boltAction = false;
    bool silenced = false;
    bool enhanced = false;
    bool blocksProne = false;
    bool freezesMovementWhenFiring = false;
    bool staysOutWhenEmpty = false;
    bool staysWhenDropped = false;
    bool laserInNightVision = false;

    // For camouflage 1 to 15. Where one is empty, the plain model serves.
    std::array<std::string, 15> camouflagedGunModels;
    std::array<std::string, 15> camouflagedWorldModels;
    std::string worldClipModel;
    std::string rocketModel;
    std::string knifeModel;
    std::string worldKnifeModel;
    std::vector<std::string> hiddenTags;  // the bones of attachments that it lacks
    std::vector<NoteSound> noteSounds;
    WeaponEffect flash;
    WeaponEffect shellEject;
    WeaponEffect lastShellEject;
    std::string fireRumble;
    std::string meleeRumble;

    WeaponSounds sounds;
    WeaponTimes times;
    Ammunition ammunition;
    Sights sights;
    GunMotion motion;
    WeaponHud hud;
    Projectile projectile;
    Turret turret;
    AimAssist aimAssist;
    WeaponAi ai;

    // CoD4 has none of these.
    bool flamethrower = false;  // its "shots" are licks of flame, which reach to minDamageRange
    bool bayonet = false;
    bool rapidFire = false;
    bool unlimitedAmmo = false;
    bool heartbeatSensor = false;
    bool replacesFrag = false;  // a class may carry it in the frag's place
    bool sidearm = false;       // or in the pistol's
    float penetrationScale = 1;
    Bipod bipod;
    Heat heat;
    DualMagazine dualMagazine;
    Akimbo akimbo;
};

// Throws unless the numbers are finite and the enumerations in range. Figures are otherwise as their author
// gave them, and mods write 999999999 for "without end": limit those that you compute with.
void validate(const Weapon& weapon);

}  // namespace oiw::assets
