// What the rules of classes share with their storage.
#pragma once

#include "profile/armoury.h"
#include "profile/classes.h"

namespace oiw::profile {

inline constexpr std::string_view overkill = "specialty_twoprimaries";

inline bool isPerkPart(ClassPart part) {
    return part >= ClassPart::Perk1 && part <= ClassPart::Perk3;
}

inline size_t tierOf(ClassPart perk) {
    return static_cast<size_t>(perk) - static_cast<size_t>(ClassPart::Perk1);
}

auto& heldIn(auto& of, ClassPart part) {
    if (isPerkPart(part)) return of.perks[tierOf(part)];
    if (part == ClassPart::Primary) return of.primary.gun;
    if (part == ClassPart::Secondary) return of.secondary.gun;
    return part == ClassPart::Frag ? of.frag : of.special;
}

inline bool isOthers(std::string_view reference) {
    return !gameOf(reference).empty();
}

// Its game is not installed, or has not been read yet. It stays in its class as it is.
inline bool isOutOfSight(const Tables& tables, std::string_view reference) {
    return isOthers(reference) && tables.armoury(gameOf(reference)) == nullptr;
}

// The class without whatever breaks a rule. What it must have and then lacks is the first that is free.
CustomClass settled(const Tables& tables, CustomClass of);

// "m4 reflex silencer".
std::string gunText(const FittedGun& fitted);

}  // namespace oiw::profile
