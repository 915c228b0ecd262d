// What a career needs to know of each weapon of a match.
#pragma once

#include <map>

#include "assets/weapon.h"
#include "profile/tables.h"
#include "sim/limits.h"

namespace oiw::profile {

struct Arm {
    // clang-format off
    enum class Role : uint8_t {
        Other, Primary, Pistol, Frag, Martyrdom, Flash, Stun, C4, Claymore, Rocket, Launcher, Airstrike, Helicopter,
    };
    // clang-format on

    Role role = Role::Other;
    const Item* item = nullptr;  // if the tables have one
    bool silenced = false;

    bool isOfGroup(std::string_view group) const { return item != nullptr && item->group == group; }
};

class Arms {
public:
    Arms(const Tables& tables, std::span<const assets::Weapon> weapons);

    // Learns of those that have entered the level since.
    void renew(std::span<const assets::Weapon> weapons);

    Arm operator[](sim::WeaponId id) const { return id < arms_.size() ? arms_[id] : Arm{}; }

private:
    Arm armOf(const assets::Weapon& weapon);

    const Tables& tables_;
    std::vector<Arm> arms_;
    std::vector<sim::WeaponId> unnamed_;  // spare places
    std::map<std::string, Item> others_;  // another game's count whether or not its tables have been read
};

}  // namespace oiw::profile
