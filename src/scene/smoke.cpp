#include "scene/smoke.h"

#include "scene/easing.h"
#include "scene/particles.h"

namespace oiw::scene {
namespace {

constexpr float fullRadius = 205;  // a little more than hides a player from bots
constexpr float growingSeconds = 2.5F;
constexpr float thinningSeconds = 3;
constexpr Vec3 smokeColour{1.2F, 1.24F, 1.22F};  // above 1, as light passes through it

struct Billow {
    Vec3 centre{0};
    float radius = 0;
    float roll = 0;
    float shade = 1;
    float distance = 0;
};

}  // namespace

void drawSmoke(const sim::Thing& cloud, render::MaterialHandle billow, render::View& view) {
    const render::Camera& camera = view.camera;
    const float age = toSeconds(cloud.ageMs);
    const float grown = 1 - std::exp(-3 * age / growingSeconds);
    const float density = smooth(age * 2) * smooth((toSeconds(sim::smokeMs) - age) / thinningSeconds);
    const float radius = fullRadius * grown;

    // A spiral covers the ground evenly. Those near its middle are piled higher.
    std::array<Billow, 22> billows;
    base::Random random{cloud.id};
    for (size_t index = 0; index < billows.size(); ++index) {
        const float out = std::sqrt(static_cast<float>(index) / static_cast<float>(billows.size()));
        const float around = static_cast<float>(index) * 137.5F + age * random.between(-3, 3);
        const float height = index % 2 == 0 ? random.between(0.12F, 0.2F) : 0.7F - 0.45F * out;
        Billow& each = billows[index];
        each.centre =
            cloud.origin +
            Vec3{cosDegrees(around) * out * 0.72F, sinDegrees(around) * out * 0.72F, height} * radius;
        each.radius = radius * random.between(0.48F, 0.6F);
        each.roll = random.between(-40, 40);
        each.roll += age * random.between(-5, 5);
        each.shade = 0.88F + height * 0.2F;
        each.distance = glm::distance(each.centre, camera.origin);
    }
    std::ranges::sort(billows, std::greater{}, &Billow::distance);
    for (const Billow& each : billows) {
        const float clear = smooth(each.distance / glm::max(each.radius, 1.0F) * 2 - 0.8F);
        if (clear * density <= 0) continue;
        view.sprites.push_back({.corners = rolledSquare(camera.axes, each.centre, each.radius, each.roll),
                                .colour = {smokeColour * each.shade, density * clear},
                                .material = billow});
    }

    // The billows near the eye are left out, and the middle of one is stretched over the view instead.
    const Vec3 middle = cloud.origin + Vec3{0, 0, 0.25F * radius};
    const float inside = smooth((1 - glm::distance(camera.origin, middle) / glm::max(radius, 1.0F)) * 3);
    if (inside * density <= 0) return;
    for (const auto& [ahead, opacity] : {std::pair{90.0F, 1.0F}, {45.0F, 0.7F}, {16.0F, 0.6F}}) {
        view.sprites.push_back(
            {.corners = rolledSquare(camera.axes, camera.origin + camera.axes.forward * ahead, ahead * 4, 0),
             .colour = {smokeColour, inside * density * opacity},
             .material = billow,
             .uvMin = Vec2{0.4F},
             .uvMax = Vec2{0.6F}});
    }
}

}  // namespace oiw::scene
