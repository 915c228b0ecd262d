// What a player carries, and what their hands are doing with it.
#pragma once

#include <array>

#include "base/math.h"
#include "sim/limits.h"
#include "sim/variants.h"

namespace oiw::sim {

enum class WeaponPhase : uint8_t {
    Ready,
    Raising,
    Firing,
    Reloading,  // or one round of a reload that goes round by round
    ReloadingEmpty,
    LeavingSprint,  // begins anew in each tick of a sprint
    RaisingFirst,
    RaisingQuick,
    RaisingAlt,  // between a rifle and its launcher, or picking up a live grenade
    RaisingEmpty,
    Dropping,
    DroppingQuick,
    DroppingAlt,
    DroppingEmpty,
    Stowed,   // while the hands climb
    Cooling,  // between bursts
    Rechambering,
    StartingReload,
    EndingReload,
    Knifing,
    Lunging,
    Priming,  // pulling a pin
    Holding,  // until the button is let go
    Throwing,
    Detonating,
    Deploying,  // a bipod
    PackingUp,
    ReloadingQuick,  // with the second of two magazines
    ReloadingQuickEmpty,
};
inline constexpr WeaponPhase lastWeaponPhase = WeaponPhase::ReloadingQuickEmpty;

constexpr bool isReload(WeaponPhase phase) {
    using enum WeaponPhase;
    return phase == Reloading || phase == ReloadingEmpty || phase == StartingReload ||
           phase == EndingReload || phase >= ReloadingQuick;
}

constexpr bool isRaise(WeaponPhase phase) {
    using enum WeaponPhase;
    return phase == Raising || (phase >= RaisingFirst && phase <= RaisingEmpty);
}

constexpr bool isDrop(WeaponPhase phase) {
    return phase >= WeaponPhase::Dropping && phase <= WeaponPhase::DroppingEmpty;
}

constexpr bool isMelee(WeaponPhase phase) {
    return phase == WeaponPhase::Knifing || phase == WeaponPhase::Lunging;
}

constexpr bool isThrow(WeaponPhase phase) {
    return phase >= WeaponPhase::Priming && phase <= WeaponPhase::Throwing;
}

// The places in a player's kit.
enum class Holster : uint8_t {
    Primary,
    Secondary,
    PrimaryLauncher,
    SecondaryLauncher,
    Equipment,
    Frag,
    Special
};
inline constexpr size_t holsterCount = 7;

// The grenade that the off hand is busy with. A found one is someone's live frag, to be thrown back.
enum class Offhand : uint8_t { None, Frag, Special, Found };

// It is Offered where aiming would deploy it.
enum class BipodState : uint8_t { Folded, Offered, Deployed };

inline constexpr float maxHeat = 100;
inline constexpr uint8_t zoomStepCount = 3;

struct Carried {
    WeaponId weapon = noWeapon;
    uint8_t camo = 0;
    int clip = 0;             // all there is of grenades, C4 and claymores
    int reserve = 0;          // equal for all carried weapons that take the same ammunition
    bool spent = false;       // the bolt must be worked before the next shot
    bool unfamiliar = false;  // picked up, and not yet raised
    VariantId variant = 0;
    bool flipped = false;  // the second of two magazines is in, so the next reload is a whole one
    bool overheated = false;
    float heat = 0;

    bool exists() const { return weapon != noWeapon; }
    bool operator==(const Carried&) const = default;
};

inline constexpr float maxKickDegrees = 10;
inline constexpr float maxKickSpeed = 2000;
inline constexpr float maxSwayScale = 50;
inline constexpr float swayPeriod = 3600;
inline constexpr int inspectMs = 3400;

struct WeaponState {
    // What is in the hands: the held weapon, a grenade or a mounted gun.
    WeaponId weapon = 0;
    std::array<Carried, holsterCount> kit;
    Holster holster = Holster::Primary;  // of the held weapon, which is never empty
    Holster wanted = Holster::Primary;   // differs while switching
    Holster lastGun = Holster::Primary;  // the primary or the secondary
    Offhand offhand = Offhand::None;
    WeaponId found = noWeapon;
    int fuseMs = 0;  // what is left of a cooking grenade's, or 0

    WeaponPhase phase = WeaponPhase::Ready;
    int phaseMs = 0;  // its whole length, with perks
    int phaseLeftMs = 0;
    bool acted = false;     // the phase's shot, stab or round has happened
    bool cutShort = false;  // the trigger was pulled during a reload, or before the sights were up
    uint8_t pullShots = 0;  // since the trigger was pulled
    uint8_t shots = 0;      // counts each shot and throw, and wraps
    int inspectedMs = 0;    // how far an inspection has come, or 0

    float aim = 0;     // 0 at the hip, 1 down the sights
    float spread = 0;  // 0 at the stance's tightest hip cone, 1 at its widest
    Vec2 kick{0};      // recoil's pitch and yaw, added to the view
    Vec2 kickSpeed{0};
    Vec2 sway{0};  // likewise, of a scope or in Bodycam
    float swayPhase = 0;
    float swayScale = 1;  // falls while the breath is held, and rises with a gasp
    int breathMs = 0;     // how much breath is used up
    bool holdingBreath = false;
    float tuck = 0;  // in Bodycam, 0 to 1 as a wall pushes the gun up

    BipodState bipod = BipodState::Folded;
    uint8_t zoomStep = 0;
    // The left one of two guns.
    int leftWaitMs = 0;
    bool leftPulled = false;  // it has fired since its trigger was pulled
    uint8_t leftShots = 0;    // those of `shots` that were its

    Carried& operator[](Holster place) { return kit[static_cast<size_t>(place)]; }
    const Carried& operator[](Holster place) const { return kit[static_cast<size_t>(place)]; }
    Carried& held() { return (*this)[holster]; }
    const Carried& held() const { return (*this)[holster]; }
    uint8_t camo() const { return weapon == held().weapon ? held().camo : 0; }
    VariantId variant() const { return weapon == held().weapon ? held().variant : 0; }
    float scale(Quality quality) const { return variants()[variant()].scale(quality); }

    bool deployed() const { return bipod == BipodState::Deployed; }
    bool reloading() const { return isReload(phase); }
    // From 0 to 1 through the phase.
    float progress() const {
        return phaseMs > 0 ? 1 - static_cast<float>(phaseLeftMs) / static_cast<float>(phaseMs) : 1;
    }
    bool operator==(const WeaponState&) const = default;
};

}  // namespace oiw::sim
