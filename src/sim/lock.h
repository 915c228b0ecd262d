// What a launcher that locks on is trained at.
#pragma once

#include "base/math.h"

namespace oiw::sim {

enum class LockStage : uint8_t { None, TooClose, Seeking, Locked };

struct Lock {
    LockStage stage = LockStage::None;
    bool onHelicopter = false;
    Vec3 place{0};     // otherwise
    int wholeMs = 0;   // that seeking takes
    int soughtMs = 0;  // of that
    int hiddenMs = 0;  // since the helicopter was last in sight

    bool operator==(const Lock&) const = default;
};

}  // namespace oiw::sim
