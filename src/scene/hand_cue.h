// What a player's state asks their hands to show.
#pragma once

#include "assets/weapon.h"
#include "sim/weapon_state.h"

namespace oiw::scene {

// Each is one of a weapon's animations. A gun's shots are not among them: their animation outlasts the
// weapon's phase, and is laid under whatever comes next.
enum class HandAction : uint8_t {
    Idle,
    Rechamber,
    Reload,
    ReloadEmpty,
    ReloadStart,
    ReloadEnd,
    Raise,
    FirstRaise,
    QuickRaise,
    EmptyRaise,
    AltRaise,
    Drop,
    QuickDrop,
    EmptyDrop,
    AltDrop,
    Knife,
    Lunge,
    Prime,  // a pin is pulled, or a charge drawn back
    Throw,
    LastThrow,
    Detonate,
    Deploy,
    PackUp,
    QuickReload,
    QuickReloadEmpty,
};
inline constexpr size_t handActionCount = static_cast<size_t>(HandAction::QuickReloadEmpty) + 1;

// The animation for an action, and the one that serves where the weapon has none.
std::array<std::string_view, 2> animationsFor(HandAction action, const assets::WeaponAnimations& all);

struct HandCue {
    sim::WeaponId weapon = 0;  // what is in the hands, which may be an offhand grenade
    HandAction action = HandAction::Idle;
    float progress = 0;  // from 0 to 1
    bool empty = false;
    bool showsRocket = false;
    bool stowed = false;                       // the hands are needed for climbing
    const assets::Weapon* bombCase = nullptr;  // seen in the place of `weapon`
};

HandCue handCue(const sim::WeaponState& gun, const assets::Weapon& weapon);

}  // namespace oiw::scene
