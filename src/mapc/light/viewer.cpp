#include "mapc/light/viewer.h"

#include <algorithm>

namespace oiw::mapc {

Viewer::Viewer(const LitScene& scene, const SurfaceLight& light, const assets::LightGrid& grid,
               std::vector<Picture> sky)
    : scene_{scene},
      light_{light},
      grid_{grid},
      outsideGrid_{assets::lightOutsideGrid(grid)},
      sky_{std::move(sky)} {}

Picture Viewer::draw(uint32_t width, uint32_t height, int raysPerSide, const std::function<Ray(Vec2)>& rayAt,
                     Work& work, std::optional<Vec3> backdrop) const {
    Picture picture{width, height, std::vector<uint8_t>(size_t{4} * width * height)};
    const auto steps = static_cast<float>(raysPerSide);
    work.forEach("pictures", size_t{width} * height, [&](size_t pixel) {
        base::Random random{pixel};
        const glm::uvec2 place{pixel % width, pixel / width};
        Vec3 sum{0};
        for (int y = 0; y < raysPerSide; ++y) {
            for (int x = 0; x < raysPerSide; ++x)
                sum += see(rayAt((Vec2{place} + (Vec2{x, y} + 0.5F) / steps) / Vec2{width, height}), backdrop,
                           random);
        }
        picture.set(pixel, {sum / (steps * steps), 1});
    });
    return picture;
}

Vec3 Viewer::see(const Ray& ray, const std::optional<Vec3>& backdrop, base::Random& random) const {
    const Sighting seen = scene_.obstacles.find(ray, [&](const Obstacle& obstacle, const RayHit& hit) {
        if (obstacle.isSky) return !backdrop;
        if (obstacle.triangle == none) return random.chance(obstacle.coverage);
        const Paint& paint = scene_.palette[obstacle.material];
        const bool isCulled =
            glm::dot(obstacle.normal, ray.direction) > 0 && paint.look.state.cull != assets::Cull::None;
        return paint.role == Role::Drawn && !isCulled &&
               (obstacle.coverage == 1 || textureAt(obstacle, hit).a >= 0.5F);
    });
    if (seen.obstacle == nullptr) return backdrop ? *backdrop : skyAt(ray.direction);

    const Paint& paint = scene_.palette[seen.obstacle->material];
    if (seen.obstacle->triangle != none) {
        const Vec3 colour = textureAt(*seen.obstacle, seen.hit);
        if (paint.look.shading == assets::Shading::Unlit) return colour;
        return colour *
               light_.shownAt(scene_, scene_.mesh.triangles[seen.obstacle->triangle], seen.hit.weights);
    }
    const Vec3 normal = seen.isFromBehind ? -seen.obstacle->normal : seen.obstacle->normal;
    const assets::GridLight around =
        assets::sampleLightGrid(grid_, ray.origin + ray.direction * seen.hit.distance).value_or(outsideGrid_);
    const assets::PrimaryLight& sun = scene_.lights.primaries[sunLight];
    Vec3 light = sun.colour * around.sunVisibility * std::max(glm::dot(normal, sun.direction), 0.0F);
    for (int axis = 0; axis < 3; ++axis)
        light += around.ambient[2 * axis + (normal[axis] < 0 ? 1 : 0)] * normal[axis] * normal[axis];
    return paint.colour * light;
}

// A stand-in is drawn at its own size, whatever the source's was.
Vec4 Viewer::textureAt(const Obstacle& obstacle, const RayHit& hit) const {
    const Paint& paint = scene_.palette[obstacle.material];
    const Triangle& triangle = scene_.mesh.triangles[obstacle.triangle];
    Vec2 uv = triangle.at(&Corner::uv, hit.weights);
    if (paint.repeatInches > 0) {
        const Vec3 position = triangle.at(&Corner::position, hit.weights) / paint.repeatInches;
        const Vec3 facing = glm::abs(triangle.normal);
        uv = facing.z > 0.7F ? Vec2{position}
                             : Vec2{facing.x > facing.y ? position.y : position.x, -position.z};
    }
    return paint.picture->at(uv) * paint.look.colourTint;
}

Vec3 Viewer::skyAt(Vec3 direction) const {
    const auto* face =
        std::max_element(cubeFaces.begin(), cubeFaces.end(), [&](const Axes& a, const Axes& b) {
            return glm::dot(a.forward, direction) < glm::dot(b.forward, direction);
        });
    const Vec3 local = face->toLocal(direction);
    return sky_[face - cubeFaces.begin()].at(Vec2{local.y, local.z} / local.x * 0.4999F + 0.5F);
}

}  // namespace oiw::mapc
