#include "assets/vertex.h"

#include <cmath>

#include <glm/packing.hpp>

namespace oiw::assets {

PackedVector packVector(Vec3 unit) {
    const auto component = [](float value) {
        return static_cast<uint8_t>(std::lround(glm::clamp(value, -1.0F, 1.0F) * 127) + 127);
    };
    return {component(unit.x), component(unit.y), component(unit.z), 63};
}

Vec3 unpackVector(PackedVector packed) {
    return (Vec3{packed[0], packed[1], packed[2]} - 127.0F) * (static_cast<float>(packed[3] + 192) / 32385);
}

uint32_t packUv(Vec2 uv) {
    return glm::packHalf2x16({uv.y, uv.x});
}

Vec2 unpackUv(uint32_t packed) {
    const Vec2 lowThenHigh = glm::unpackHalf2x16(packed);
    return {lowThenHigh.y, lowThenHigh.x};
}

}  // namespace oiw::assets
