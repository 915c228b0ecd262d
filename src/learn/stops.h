// Finding where a player stood still.
#pragma once

#include <optional>

#include "learn/play.h"

namespace oiw::learn {

inline constexpr size_t compassSectors = 24;

struct Stop {
    Vec3 feet{0};
    float seconds = 0;
    float lowSeconds = 0;                              // crouched or prone
    std::array<float, compassSectors> watchSeconds{};  // by yaw, with the first centred on 0
};

class StopFinder {
public:
    // Gives the stop that this sample ends. It leaves out those under a second, and those of someone who has
    // not yet left their spawn point or seems to have left the keyboard.
    std::optional<Stop> add(const Sample& sample);
    bool isInStop() const { return stop_.seconds > 0; }

private:
    std::optional<Sample> last_;
    Stop stop_;
    bool hasMoved_ = false;
};

}  // namespace oiw::learn
