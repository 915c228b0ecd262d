#include "render/point_lights.h"

#include <algorithm>

namespace oiw::render {

void choosePointLights(std::span<const PointLight> lights, const Viewpoint& viewpoint, uint32_t limit,
                       ViewData& data) {
    std::array<float, maxPointLights> weights{};
    data.lightCount = 0;
    for (const PointLight& light : lights) {
        if (!(light.radius > 0) || !viewpoint.frustum.mayShow(light.origin, light.radius)) continue;
        const Vec3 offset = light.origin - viewpoint.origin;
        // Its brightness, times how large it looks.
        const float weight = (light.colour.x + light.colour.y + light.colour.z) * light.radius /
                             (light.radius + glm::length(offset));
        const auto weakest =
            static_cast<size_t>(std::min_element(weights.begin(), weights.begin() + limit) - weights.begin());
        if (!(weight > weights[weakest])) continue;
        weights[weakest] = weight;
        data.lights[weakest] = {{offset, 1 / light.radius}, {light.colour, 0}};
        data.lightCount = std::min(data.lightCount + 1, limit);
    }
}

}  // namespace oiw::render
