// Working out a throw.
#pragma once

#include "bots/situation.h"

namespace oiw::bots {

struct Lob {
    Vec3 direction{0};  // to look in
    Vec3 landing{0};
    float seconds = 0;
};

// The flattest arc on which `missile` first strikes something near `mark`, if there is one.
std::optional<Lob> findLob(const Situation& now, const assets::Weapon& missile, Vec3 mark);

}  // namespace oiw::bots
