// A small neural network that moves the mouse as a recorded player did: from where the target is and how the
// hand moves, it gives the hand's speed for the next step. `openiw3-tool train-aim` makes one.
#pragma once

#include <array>
#include <string>

#include "base/math.h"

namespace oiw::bots {

inline constexpr int aimStepMs = 24;
inline constexpr size_t maxAimNetworkBytes = size_t{256} << 10;

// Pairs are a pitch and a yaw, in degrees or degrees a second.
struct AimMoment {
    Vec2 offset{0};  // of the target from the crosshair
    Vec2 targetSpeed{0};
    Vec2 handSpeed{0};
    float width = 1;
    float sinceMs = 0;  // the hand set off
};

struct AimNetwork {
    static constexpr size_t inputs = 10;
    static constexpr size_t hidden = 24;
    static constexpr std::array<size_t, 4> widths{inputs, hidden, hidden, 2};
    static constexpr size_t weightCount = (inputs + 1) * hidden + (hidden + 1) * (hidden + 2);

    using Layer = std::array<float, hidden>;
    using Activations = std::array<Layer, widths.size()>;

    // Layer by layer, and in each, unit by unit: its inputs' weights, and then its bias.
    std::array<float, weightCount> weights{};

    // The hidden layers pass their sums through x / (1 + |x|).
    Activations activate(const AimMoment& moment) const;
    Vec2 handSpeed(const AimMoment& moment) const;

    // A speed on the scale of the last layer.
    static Vec2 squashSpeed(Vec2 speed);
};

// Throws, naming `source`, for anything but a whole network of a known version.
AimNetwork readAimNetwork(std::string_view bytes, std::string_view source);
std::string writeAimNetwork(const AimNetwork& network);

}  // namespace oiw::bots
