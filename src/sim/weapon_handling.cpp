#include "sim/weapon_handling.h"

#include <cmath>
#include <utility>

#include "sim/aiming.h"
#include "sim/bipod.h"
#include "sim/kit.h"
#include "sim/turn.h"
#include "sim/weapon_phases.h"

namespace oiw::sim {
namespace {

// One tick of one player's hands.
class Hands {
public:
    explicit Hands(Turn& turn) : turn_{turn}, state_{turn.state}, gun_{turn.state.weapon} {}

    void run() {
        cook();
        trackHeat();
        advance();
        countDown(gun_.leftWaitMs);
        if (state_.working) return;
        if (state_.carriage == Carriage::Mounted) {
            if (gun_.phase == Ready && turn_.holds(button::attack)) begin(Firing);
            return;
        }
        chooseWeapon();
        if (!turn_.holds(button::attack) && !isMidBurst()) gun_.pullShots = 0;
        if (gun_.reloading() && turn_.pressed(button::attack)) gun_.cutShort = true;
        if (gun_.phase == Holding && !turn_.holds(throwButton())) begin(Throwing);
        if (gun_.offhand != Offhand::None || isThrow(gun_.phase) || isMelee(gun_.phase)) return;
        if (stowForClimbing() || startKnife() || startOffhand() || switchWeapon()) return;
        if (!isRaise(gun_.phase)) workWeapon();
        if (weapon().akimbo.exists) workLeftGun();
        if (turn_.pressed(button::melee) && gun_.aim == 1 && hasVariableZoom(weapon()))
            gun_.zoomStep = static_cast<uint8_t>((gun_.zoomStep + 1) % zoomStepCount);
        inspect();
    }

private:
    using enum WeaponPhase;

    const assets::Weapon& weapon() const { return turn_.weapon(); }

    // Rapid fire is the perk, built into the gun.
    float firingScale() const {
        if (weapon().flamethrower) return 1;
        const bool hastened = weapon().rapidFire || state_.perks.has(Perk::DoubleTap);
        return (hastened ? turn_.tuning.doubleTap : 1) / gun_.scale(Quality::FireRate);
    }

    // What gives the rate and the cone of its fire.
    const assets::Weapon& barrel() const {
        const WeaponId mount = mountOf(state_, turn_.level);
        return mount != noWeapon ? turn_.level.weapons[mount] : weapon();
    }

    PhaseTimes timesWithPerks(WeaponPhase phase) const {
        if (phase == Cooling) return {toMs(turn_.tuning.burstCooldown)};
        float scale = 1;
        if (isReload(phase))
            scale = turn_.scaleWith(Perk::SleightOfHand, turn_.tuning.sleightOfHand) /
                    gun_.scale(Quality::Handling);
        if ((phase == Firing || phase == Rechambering) && state_.carriage != Carriage::Mounted)
            scale = firingScale();
        const auto scaled = [&](int timeMs) {
            return static_cast<int>(std::rint(static_cast<float>(timeMs) * scale));
        };
        const PhaseTimes times = timesOf(phase, phase == Firing ? barrel() : weapon());
        return {scaled(times.lengthMs), scaled(times.actionMs)};
    }

    void begin(WeaponPhase phase) {
        beginPhase(gun_, phase, timesWithPerks(phase).lengthMs, lateMs_);
        if (phase == Firing || phase == Throwing || isMelee(phase)) actIfDue();
    }

    void actIfDue() {
        const bool due = gun_.phaseMs - gun_.phaseLeftMs >= timesWithPerks(gun_.phase).actionMs;
        if (gun_.acted || (!due && gun_.phaseLeftMs > 0)) return;
        // One command fires once. A second shot waits for the next.
        if (turn_.result.shot && (gun_.phase == Firing || gun_.phase == Throwing)) return;
        gun_.acted = true;
        act();
    }

    void advance() {
        if (gun_.phase == Ready || gun_.phase == Stowed || gun_.phase == Holding) return;
        const int leftMs = gun_.phaseLeftMs - tickMs;
        gun_.phaseLeftMs = std::max(leftMs, 0);
        actIfDue();
        if (leftMs > 0) return;
        lateMs_ = std::min(-leftMs, tickMs - 1);
        finish();
    }

    void act() {
        const assets::Ammunition& ammunition = weapon().ammunition;
        switch (gun_.phase) {
        case Firing:
        case Throwing: shoot(); break;
        case Rechambering: gun_.held().spent = false; break;
        case StartingReload: load(ammunition.reloadStartAdd); break;
        case Reloading:
        case ReloadingEmpty: load(ammunition.reloadAdd > 0 ? ammunition.reloadAdd : maxRounds); break;
        case ReloadingQuick:
        case ReloadingQuickEmpty: load(maxRounds); break;
        case Knifing:
        case Lunging: turn_.result.stabs = true; break;
        case Detonating: turn_.result.detonates = true; break;
        default: break;
        }
    }

    void finish() {
        const WeaponPhase ended = gun_.phase;
        if (isDrop(ended)) {
            changeHands();
        } else if (ended == Priming || (ended == RaisingAlt && gun_.offhand == Offhand::Found)) {
            const assets::Projectile& figures = weapon().projectile;
            if (ended == Priming && figures.cooks && figures.timed)
                gun_.fuseMs = std::max(weapon().times.fuse, 1);
            begin(Holding);
        } else if (ended == Throwing && gun_.offhand != Offhand::None) {
            // A switch that was asked for meanwhile needs no putting away.
            gun_.holster = gun_.wanted;
            raiseHeld(gun_, turn_.level, RaisingQuick, lateMs_);
        } else if (ended == Firing && burstLength() > 1 && !isMidBurst()) {
            begin(Cooling);
        } else if (weapon().ammunition.segmentedReload && (ended == StartingReload || ended == Reloading)) {
            const bool feedsOn = canReload() && !(gun_.cutShort && gun_.held().clip > 0);
            begin(feedsOn ? Reloading : weapon().times.reloadEnd > 0 ? EndingReload : Ready);
        } else {
            begin(Ready);
        }
    }

    // Ammunition.

    Carried* source() {
        if (state_.carriage == Carriage::Mounted || gun_.offhand == Offhand::Found) return nullptr;
        if (gun_.offhand == Offhand::None) return &gun_.held();
        return &gun_[gun_.offhand == Offhand::Frag ? Holster::Frag : Holster::Special];
    }

    void shoot(bool dropped = false) {
        const float spread =
            gun_.deployed() ? barrel().turret.playerSpread : spreadDegrees(state_, weapon(), turn_.tuning);
        turn_.result.shot = {.weapon = gun_.weapon,
                             .from = state_.eye(),
                             .aim = state_.aimAngles(),
                             .spreadDegrees = spread,
                             .fuseMs = std::exchange(gun_.fuseMs, 0),
                             .dropped = dropped,
                             .found = gun_.offhand == Offhand::Found,
                             .variant = gun_.variant(),
                             .mount = mountOf(state_, turn_.level),
                             .burst = gun_.pullShots};
        ++gun_.shots;
        gun_.pullShots = static_cast<uint8_t>(std::min(gun_.pullShots + 1, UINT8_MAX));
        if (Carried* carried = source()) {
            if (!weapon().unlimitedAmmo) carried->clip = std::max(carried->clip - 1, 0);
            carried->spent = weapon().boltAction;
        }
        if (gun_.phase == Firing) recoil(turn_);
    }

    void load(int most) {
        Carried& held = gun_.held();
        const int rounds = std::clamp(weapon().clipSize - held.clip, 0, std::min(held.reserve, most));
        held.clip += rounds;
        held.spent = false;
        held.flipped = gun_.phase >= ReloadingQuick;
        setReserve(gun_, held.weapon, held.reserve - rounds, turn_.level);
    }

    bool canReload() const {
        const assets::Ammunition& ammunition = weapon().ammunition;
        const int lacking = weapon().clipSize - gun_.held().clip;
        const int whole =
            ammunition.reloadAdd > 0 ? std::min(ammunition.reloadAdd, weapon().clipSize) : weapon().clipSize;
        return gun_.held().reserve > 0 && lacking >= std::max(ammunition.noPartialReload ? whole : 1, 1);
    }

    void startReload() {
        const bool segmented = weapon().ammunition.segmentedReload;
        const bool empty = gun_.held().clip == 0 && weapon().type == assets::WeaponType::Bullet;
        gun_.pullShots = 0;
        if (segmented) {
            begin(weapon().times.reloadStart > 0 ? StartingReload : Reloading);
        } else if (weapon().dualMagazine.exists && !gun_.held().flipped) {
            begin(empty ? ReloadingQuickEmpty : ReloadingQuick);
        } else {
            begin(empty ? ReloadingEmpty : Reloading);
        }
        gun_.cutShort = false;
    }

    // The trigger.

    // 0 for an automatic weapon.
    int burstLength() const { return static_cast<int>(weapon().fireType); }
    bool isMidBurst() const {
        return gun_.pullShots > 0 && gun_.pullShots < burstLength() && gun_.held().clip > 0;
    }

    bool triggerReleases() const {
        if (isMidBurst() || gun_.cutShort) return true;
        const bool repeats = burstLength() == 0 && weapon().type != assets::WeaponType::Grenade;
        return turn_.holds(button::attack) && (repeats || gun_.pullShots == 0);
    }

    void pullTrigger() {
        if (weapon().type == assets::WeaponType::Grenade) {
            begin(Priming);
        } else if (firesOnlyLocked(weapon()) && !state_.lockedOn) {
            gun_.cutShort = false;
        } else if (weapon().sights.required && weapon().sights.exist && gun_.aim < 1 - gun_.tuck) {
            gun_.cutShort = true;
        } else {
            begin(Firing);
        }
    }

    void workWeapon() {
        const Carried& held = gun_.held();
        const bool committed = gun_.phase == Detonating || (gun_.phase == Firing && !gun_.acted);
        if (state_.sprinting) {
            // This also abandons a reload, as in CoD4, but no sprint shortens the time between shots.
            const bool waits = gun_.phase == Firing || gun_.phase == Cooling || gun_.phase == Rechambering;
            gun_.pullShots = 0;
            if (!committed && !waits) begin(LeavingSprint);
        } else if (canReload() && !gun_.reloading() && !committed &&
                   (turn_.holds(button::reload) || (gun_.phase == Ready && held.clip == 0))) {
            startReload();
        } else if (gun_.phase != Ready) {
            return;
        } else if (weapon().projectile.hasDetonator &&
                   turn_.pressed(held.clip == 0 ? button::aim | button::attack : button::aim)) {
            begin(Detonating);
        } else if (held.clip > 0 && held.spent) {
            begin(Rechambering);
        } else if (held.clip > 0 && !held.overheated && triggerReleases()) {
            pullTrigger();
        }
    }

    // The aim button is its trigger.
    void workLeftGun() {
        gun_.leftPulled = gun_.leftPulled && turn_.holds(button::aim);
        const bool isUp = gun_.phase == Ready || gun_.phase == Firing || gun_.phase == Cooling ||
                          gun_.phase == Rechambering;
        const int promised = gun_.phase == Firing && !gun_.acted ? 1 : 0;
        if (!turn_.holds(button::aim) || !isUp || gun_.leftWaitMs > 0 || gun_.held().clip <= promised ||
            turn_.result.shot || (gun_.leftPulled && burstLength() > 0))
            return;
        const uint8_t rightsShots = gun_.pullShots;
        const bool rightIsSpent = gun_.held().spent;
        shoot();
        if (gun_.phase != Firing) recoil(turn_);
        gun_.pullShots = rightsShots;
        gun_.held().spent = rightIsSpent;
        const int boltMs = weapon().boltAction ? timesWithPerks(Rechambering).lengthMs : 0;
        gun_.leftWaitMs = std::min(timesWithPerks(Firing).lengthMs + boltMs, maxTimerMs);
        gun_.leftPulled = true;
        gun_.inspectedMs = 0;
        ++gun_.leftShots;
    }

    // What is put away cools too.
    void trackHeat() {
        for (Carried& carried : gun_.kit) {
            const bool fires = &carried == source() && gun_.phase == Firing;
            if (!carried.exists() || (carried.heat == 0 && !fires)) continue;
            const assets::Heat& figures = turn_.level.weapons[carried.weapon].heat;
            if (!figures.builds) continue;
            carried.heat = fires ? approach(carried.heat, maxHeat, figures.riseRate)
                                 : approach(carried.heat, 0, figures.fallRate);
            carried.overheated =
                carried.heat == maxHeat || (carried.overheated && carried.heat > figures.resumesAt);
        }
    }

    void inspect() {
        const bool idle = gun_.phase == Ready && gun_.aim == 0;
        const bool goesOn = gun_.inspectedMs > 0 || turn_.pressed(button::inspect);
        gun_.inspectedMs =
            idle && goesOn && gun_.inspectedMs + tickMs < inspectMs ? gun_.inspectedMs + tickMs : 0;
    }

    // Changing what is in the hands.

    bool isClimbing() const {
        return state_.carriage == Carriage::Ladder || state_.carriage == Carriage::Mantle;
    }

    bool isUsable(Holster holster) const {
        const Carried& carried = gun_[holster];
        if (!carried.exists()) return false;
        return holster != Holster::Equipment || carried.clip + carried.reserve > 0 ||
               turn_.level.weapons[carried.weapon].projectile.hasDetonator;
    }

    bool hasRounds(Holster holster) const { return gun_[holster].clip + gun_[holster].reserve > 0; }

    void chooseWeapon() {
        const Holster other = gun_.wanted == Holster::Primary || gun_.wanted == Holster::PrimaryLauncher
                                  ? Holster::Secondary
                                  : Holster::Primary;
        Holster wanted = gun_.wanted;
        if (turn_.pressed(button::primary)) wanted = Holster::Primary;
        if (turn_.pressed(button::secondary)) wanted = Holster::Secondary;
        if (turn_.pressed(button::nextWeapon))
            wanted = gun_.wanted == Holster::Equipment ? gun_.lastGun : other;
        if (turn_.pressed(button::equipment))
            wanted = gun_.wanted > Holster::Secondary ? gun_.lastGun : equipmentOf(gun_);
        if (isUsable(wanted)) gun_.wanted = wanted;
        if (gun_.phase == Ready && !isUsable(gun_.wanted)) gun_.wanted = gun_.lastGun;
        // One that has just fired its last round gives way to a gun that has some.
        if (gun_.phase != Firing || gun_.wanted != gun_.holster || hasRounds(gun_.holster)) return;
        for (const Holster holster : {Holster::Secondary, Holster::Primary, gun_.lastGun}) {
            if (hasRounds(holster)) gun_.wanted = holster;
        }
    }

    bool switchWeapon() {
        if (gun_.wanted == gun_.holster) {
            // Switching back before the gun is down leaves it ready at once, as in CoD4.
            if (isDrop(gun_.phase) && gun_.phase != DroppingQuick) begin(Ready);
            return isDrop(gun_.phase);
        }
        if (isDrop(gun_.phase)) return true;
        if (gun_.phase == Firing || gun_.phase == Detonating) return false;
        const bool toPistol =
            turn_.level.weapons[gun_[gun_.wanted].weapon].weaponClass == assets::WeaponClass::Pistol;
        begin(isAltSwitch()           ? DroppingAlt
              : gun_.held().clip == 0 ? DroppingEmpty
              : toPistol              ? DroppingQuick
                                      : Dropping);
        return true;
    }

    bool isAltSwitch() const {
        const auto [gun, launcher] = std::minmax(gun_.holster, gun_.wanted);
        return gun <= Holster::Secondary && launcher == launcherOf(gun);
    }

    void changeHands() {
        if (gun_.offhand != Offhand::None) {
            const Carried* grenade = source();
            gun_.weapon = grenade != nullptr ? grenade->weapon : gun_.found;
            begin(grenade != nullptr ? Priming : RaisingAlt);
        } else if (isClimbing()) {
            begin(Stowed);
        } else {
            const bool alt = gun_.phase == DroppingAlt && isAltSwitch();
            const bool quick = gun_.phase == DroppingQuick || gun_.phase == Stowed;
            gun_.holster = gun_.wanted;
            const Carried& held = gun_.held();
            const WeaponPhase plain = held.clip == 0    ? RaisingEmpty
                                      : held.unfamiliar ? RaisingFirst
                                                        : Raising;
            raiseHeld(gun_, turn_.level,
                      alt                         ? RaisingAlt
                      : quick && !held.unfamiliar ? RaisingQuick
                                                  : plain,
                      lateMs_);
        }
    }

    bool stowForClimbing() {
        if (gun_.phase == Stowed) {
            if (!isClimbing()) changeHands();
            return true;
        }
        if (isClimbing() && !isDrop(gun_.phase)) begin(DroppingQuick);
        return isClimbing();
    }

    // Grenades.

    Buttons throwButton() const {
        if (gun_.offhand == Offhand::None) return button::attack;
        return gun_.offhand == Offhand::Special ? button::special : button::frag;
    }

    bool startOffhand() {
        const auto asks = [&](Buttons pressed, Holster holster) {
            return turn_.holds(pressed) && gun_[holster].clip > 0;
        };
        if (!handsAreFree(state_)) return false;
        if (asks(button::frag, Holster::Frag)) {
            gun_.offhand = Offhand::Frag;
        } else if (asks(button::special, Holster::Special)) {
            gun_.offhand = Offhand::Special;
        } else {
            return false;
        }
        begin(DroppingQuick);
        return true;
    }

    void cook() {
        if (gun_.fuseMs == 0) return;
        gun_.fuseMs = std::max(gun_.fuseMs - tickMs, 1);
        if (gun_.fuseMs > 1) return;
        if (gun_.offhand == Offhand::Found) gun_.weapon = gun_.found;
        shoot(true);
        raiseHeld(gun_, turn_.level, RaisingQuick);
    }

    // The knife.

    // The way to the nearest enemy who is in reach, in sight and about under the crosshair.
    std::optional<Vec3> findLunge() const {
        constexpr float halfWidth = 24;
        constexpr float bayonetLunge = 200;
        const float range = std::max(turn_.tuning.lungeRange, weapon().bayonet ? bayonetLunge : 0);
        const Axes view = toAxes(state_.view);
        std::optional<Vec3> nearest;
        for (const Obstacle& other : turn_.around.others) {
            const Vec3 offset = other.origin - state_.origin;
            const float distance = glm::length(offset);
            if (!other.enemy || distance > range || (nearest && distance >= glm::length(*nearest))) continue;
            const float halfHeight = hullOf(other.stance).height / 2;
            const Vec3 middle = other.origin + Vec3{0, 0, halfHeight};
            const Vec3 seen = view.toLocal(middle - state_.eye());
            if (seen.x > 0 && glm::abs(seen.y) < halfWidth && glm::abs(seen.z) < halfHeight + halfWidth &&
                !turn_.around.level.blocks(state_.eye(), middle, assets::contents::blocksPlayers))
                nearest = offset;
        }
        return nearest;
    }

    bool startKnife() {
        if (!turn_.pressed(button::melee) || weapon().meleeDamage == 0 || !handsAreFree(state_)) return false;
        if (isRaise(gun_.phase) || (gun_.aim > 0 && hasScope(weapon()))) return false;
        const bool onFeet =
            state_.onGround && state_.stance != Stance::Prone && weapon().times.meleeCharge > 0;
        const std::optional<Vec3> lunge = onFeet ? findLunge() : std::nullopt;
        gun_.pullShots = 0;
        if (lunge) {
            const float speed = std::sqrt(2 * turn_.tuning.lungeFriction * glm::length(Vec2{*lunge}));
            state_.facing = wrapDegrees(atan2Degrees(lunge->y, lunge->x));
            state_.velocity = flatForward(state_.facing) * speed;
            state_.lungeMs = toMs(speed / turn_.tuning.lungeFriction);
        }
        begin(lunge ? Lunging : Knifing);
        return true;
    }

    Turn& turn_;
    PlayerState& state_;
    WeaponState& gun_;
    int lateMs_ = 0;
};

}  // namespace

bool handsAreFree(const PlayerState& state) {
    const WeaponState& gun = state.weapon;
    const bool onFloor = state.carriage == Carriage::Free || state.carriage == Carriage::Downed;
    return state.alive && !state.working && onFloor && gun.offhand == Offhand::None && !isThrow(gun.phase) &&
           !isMelee(gun.phase) && !isDrop(gun.phase) && gun.phase != WeaponPhase::Detonating;
}

void handleWeapon(Turn& turn) {
    Hands{turn}.run();
}

}  // namespace oiw::sim
