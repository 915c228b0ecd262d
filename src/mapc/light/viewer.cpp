#include "mapc/light/viewer.h"

#include <algorithm>
#include <cmath>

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
        const glm::uvec2 place{pixel % width, pixel / width};
        Vec3 sum{0};
        for (int y = 0; y < raysPerSide; ++y) {
            for (int x = 0; x < raysPerSide; ++x)
                sum +=
                    see(rayAt((Vec2{place} + (Vec2{x, y} + 0.5F) / steps) / Vec2{width, height}), backdrop);
        }
        picture.set(pixel, {sum / (steps * steps), 1});
    });
    return picture;
}

Viewer Viewer::inFog(const assets::Fog& fog) const {
    Viewer viewer = *this;
    viewer.fog_ = fog;
    return viewer;
}

Vec3 Viewer::fogged(Vec3 colour, float distance) const {
    if (fog_.halfway == 0) return colour;
    return glm::mix(fog_.colour, colour, std::exp2(std::min(fog_.start - distance, 0.0F) / fog_.halfway));
}

Vec3 Viewer::see(const Ray& ray, const std::optional<Vec3>& backdrop) const {
    constexpr float skyFogDepth = 300;  // as in shaders/sky.frag
    const Sighting seen = scene_.obstacles.find(ray, [&](const Obstacle& obstacle, const RayHit& hit) {
        if (obstacle.isSky) return !backdrop;
        if (obstacle.triangle == none) return obstacle.coverage == 1 || textureAt(obstacle, hit).a >= 0.5F;
        const Paint& paint = scene_.palette[obstacle.material];
        const bool isCulled =
            glm::dot(obstacle.normal, ray.direction) > 0 && paint.look.state.cull != assets::Cull::None;
        return paint.role == Role::Drawn && !isCulled &&
               (obstacle.coverage == 1 || textureAt(obstacle, hit).a >= 0.5F);
    });
    if (seen.obstacle != nullptr) return fogged(colourOf(seen, ray), seen.hit.distance);
    if (backdrop) return *backdrop;
    return fogged(skyAt(ray.direction), fog_.start + skyFogDepth / std::max(ray.direction.z, 1e-4F));
}

Vec3 Viewer::colourOf(const Sighting& seen, const Ray& ray) const {
    const Vec3 colour = textureAt(*seen.obstacle, seen.hit);
    if (scene_.palette[seen.obstacle->material].look.shading == assets::Shading::Unlit) return colour;
    if (seen.obstacle->triangle != none)
        return colour *
               light_.shownAt(scene_, scene_.mesh.triangles[seen.obstacle->triangle], seen.hit.weights);
    const Vec3 normal = seen.isFromBehind ? -seen.obstacle->normal : seen.obstacle->normal;
    const assets::GridLight around =
        assets::sampleLightGrid(grid_, ray.origin + ray.direction * seen.hit.distance).value_or(outsideGrid_);
    const assets::PrimaryLight& sun = scene_.lights.primaries[sunLight];
    Vec3 light = sun.colour * around.sunVisibility * std::max(glm::dot(normal, sun.direction), 0.0F);
    for (int axis = 0; axis < 3; ++axis)
        light += around.ambient[2 * axis + (normal[axis] < 0 ? 1 : 0)] * normal[axis] * normal[axis];
    return colour * light;
}

// A stand-in is drawn at its own size, whatever the source's was.
Vec4 Viewer::textureAt(const Obstacle& obstacle, const RayHit& hit) const {
    const Paint& paint = scene_.palette[obstacle.material];
    if (const assets::ModelSurface* surface = obstacle.propSurface) {
        const Vec3 weights{1 - hit.weights.x - hit.weights.y, hit.weights};
        Vec2 uv{0};
        Vec3 tint{0};
        for (int corner = 0; corner < 3; ++corner) {
            const assets::ModelVertex& vertex =
                surface->vertices[surface->indices[obstacle.firstIndex + corner]];
            uv += assets::unpackUv(vertex.uv) * weights[corner];
            tint += Vec3{vertex.colour[2], vertex.colour[1], vertex.colour[0]} * weights[corner];
        }
        return paint.picture->at(uv) * paint.look.colourTint * Vec4{tint / 255.0F, 1};
    }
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
