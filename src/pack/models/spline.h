// The one curve behind both smooth shapes and smooth motion.
#pragma once

#include <array>

#include "base/math.h"

namespace oiw::pack {

// The value at `time`, between the middle two of four keys, on a cubic that never overshoots a key
// (Fritsch and Butland's slopes). So a held pose stays still, and a thin ring stays thin. Where an outer
// key has its neighbour's time, the curve meets that end in a straight line.
inline float splineAt(const std::array<float, 4>& times, const std::array<float, 4>& values, float time) {
    const float span = times[2] - times[1];
    if (span <= 0) return values[1];
    const float slope = (values[2] - values[1]) / span;
    const auto slopeBeside = [&](size_t first) {
        const float outerSpan = times[first + 1] - times[first];
        if (outerSpan <= 0) return slope;
        const float outer = (values[first + 1] - values[first]) / outerSpan;
        return outer * slope > 0 ? 2 * outer * slope / (outer + slope) : 0;
    };
    const float t = glm::clamp((time - times[1]) / span, 0.0F, 1.0F);
    const float bend = (1 - t) * (slopeBeside(0) - slope) - t * (slopeBeside(2) - slope);
    return values[1] + span * t * (slope + (1 - t) * bend);
}

template <typename Vector>
Vector splineAt(const std::array<float, 4>& times, const std::array<Vector, 4>& values, float time) {
    Vector result{0};
    for (int axis = 0; axis < Vector::length(); ++axis) {
        const std::array components{values[0][axis], values[1][axis], values[2][axis], values[3][axis]};
        result[axis] = splineAt(times, components, time);
    }
    return result;
}

}  // namespace oiw::pack
