// The ways from one piece of floor to another that are no walk.
#pragma once

#include <cstdint>
#include <string_view>

#include "base/math.h"

namespace oiw::nav {

// How one leg of a route is covered. All from Ladder on are passages.
enum class Way : uint32_t { Walk, Crouch, Ladder, Mantle, Drop, Leap, Hop };
inline constexpr std::array<std::string_view, 7> wayNames{"walk", "crouch", "ladder", "mantle",
                                                          "drop", "leap",   "hop"};

constexpr bool isPassage(Way way) {
    return way >= Way::Ladder;
}

// It leads one way. A ladder has one for each direction.
struct Passage {
    Way way = Way::Drop;
    Vec3 from{0};
    Vec3 to{0};
    Vec3 brink{0};  // where a ladder is held or a jump begins
    float yaw = 0;  // to face meanwhile
};

inline constexpr size_t maxPassages = 8192;

}  // namespace oiw::nav
