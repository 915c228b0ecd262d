// Several attachments on one gun, from the weapons that have one each.
#pragma once

#include <span>

#include "assets/weapon.h"

namespace oiw::assets {

// The plain gun with the changes of each of `fitted`. Changes of figures add up. Of other changes the last
// counts, except that a silencer's models and a sight's way of aiming always do.
Weapon fitAttachments(const Weapon& plain, std::span<const Weapon* const> fitted, std::string name);

}  // namespace oiw::assets
