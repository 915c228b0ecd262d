#include "mapc/light/viewer.h"

#include <algorithm>
#include <cmath>

namespace oiw::mapc {
namespace {

Vec4 tintOf(assets::Bgra colour) {
    return Vec4{colour[2], colour[1], colour[0], colour[3]} / 255.0F;
}

template <typename ValueAt>
auto blendOfCorners(const RayHit& hit, ValueAt valueAt) {
    return valueAt(0) * (1 - hit.weights.x - hit.weights.y) + valueAt(1) * hit.weights.x +
           valueAt(2) * hit.weights.y;
}

template <typename ValueOf>
auto blendOfProp(const Obstacle& obstacle, const RayHit& hit, ValueOf valueOf) {
    const assets::ModelSurface& surface = *obstacle.propSurface;
    return blendOfCorners(hit, [&](size_t corner) {
        return valueOf(surface.vertices[surface.indices[obstacle.firstIndex + corner]]);
    });
}

}  // namespace

Viewer::Viewer(const LitScene& scene, const SurfaceLight& light, const assets::LightGrid& grid,
               std::vector<Picture> sky)
    : scene_{scene},
      light_{light},
      grid_{grid},
      outsideGrid_{assets::lightOutsideGrid(grid)},
      sky_{std::move(sky)} {
    std::vector<Vec3> corners;
    for (uint32_t index = 0; index < scene.mesh.triangles.size(); ++index) {
        const Triangle& triangle = scene.mesh.triangles[index];
        const Paint& paint = scene.palette[triangle.material];
        if (paint.role != Role::Drawn || paint.look.shading == assets::Shading::Invisible ||
            !paint.look.state.blends())
            continue;
        films_.push_back({triangle.normal, index, triangle.material});
        for (const Corner& corner : triangle.corners) corners.push_back(corner.position);
    }
    filmRays_ = std::make_shared<Rays>(corners);
}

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
    if (seen.obstacle == nullptr) {
        const float distance = fog_.start + skyFogDepth / std::max(ray.direction.z, 1e-4F);
        return behindFilms(backdrop ? *backdrop : fogged(skyAt(ray.direction), distance), ray);
    }
    // A layer of ground lies in the plane of what it covers.
    return behindFilms(fogged(colourOf(*seen.obstacle, seen.hit), seen.hit.distance),
                       {ray.origin, ray.direction, ray.start, seen.hit.distance + 0.5F});
}

Vec3 Viewer::behindFilms(Vec3 colour, Ray ray) const {
    constexpr int mostFilms = 8;
    Vec3 sum{0};
    float clear = 1;
    for (int count = 0; count < mostFilms; ++count) {
        const std::optional<RayHit> hit = filmRays_->cast(ray);
        if (!hit) break;
        ray.start = hit->distance * (1 + 1e-5F) + 0.01F;
        const Obstacle& film = films_[hit->triangle];
        const assets::RenderState& state = scene_.palette[film.material].look.state;
        if (glm::dot(film.normal, ray.direction) > 0 && state.cull != assets::Cull::None) continue;
        if (state.destination == assets::BlendFactor::One) sum += colourOf(film, *hit) * clear;
        if (state.destination != assets::BlendFactor::InverseSourceAlpha) continue;
        const float alpha = textureAt(film, *hit).a;
        sum += fogged(colourOf(film, *hit), hit->distance) * alpha * clear;
        clear *= 1 - alpha;
    }
    return sum + colour * clear;
}

Vec3 Viewer::colourOf(const Obstacle& obstacle, const RayHit& hit) const {
    const Vec3 colour = textureAt(obstacle, hit);
    if (scene_.palette[obstacle.material].look.shading == assets::Shading::Unlit) return colour;
    if (obstacle.triangle != none)
        return colour * light_.shownAt(scene_, scene_.mesh.triangles[obstacle.triangle], hit.weights);

    const assets::StaticModel& placed = obstacle.prop->placed;
    const Vec3 normal = normalizeOrZero(
        placed.placement.axes.toWorld(blendOfProp(obstacle, hit, [](const assets::ModelVertex& vertex) {
            return assets::unpackVector(vertex.normal);
        })));
    const assets::GridLight around =
        assets::sampleLightGrid(grid_, placed.lightingOrigin).value_or(outsideGrid_);
    const assets::PrimaryLight& sun = scene_.lights.primaries[sunLight];
    Vec3 light = sun.colour * around.sunVisibility * std::max(glm::dot(normal, sun.direction), 0.0F);
    for (int axis = 0; axis < 3; ++axis)
        light += around.ambient[2 * axis + (normal[axis] < 0 ? 1 : 0)] * normal[axis] * normal[axis];
    return colour * light;
}

// A stand-in is drawn at its own size, whatever the source's was.
Vec4 Viewer::textureAt(const Obstacle& obstacle, const RayHit& hit) const {
    const Paint& paint = scene_.palette[obstacle.material];
    if (obstacle.prop != nullptr) {
        const Vec2 uv = blendOfProp(
            obstacle, hit, [](const assets::ModelVertex& vertex) { return assets::unpackUv(vertex.uv); });
        const Vec4 tint = blendOfProp(
            obstacle, hit, [](const assets::ModelVertex& vertex) { return tintOf(vertex.colour); });
        return paint.picture->at(uv) * paint.look.colourTint * tint;
    }
    const Triangle& triangle = scene_.mesh.triangles[obstacle.triangle];
    Vec2 uv = triangle.at(&Corner::uv, hit.weights);
    if (paint.repeatInches > 0) {
        const Vec3 position = triangle.at(&Corner::position, hit.weights) / paint.repeatInches;
        const Vec3 facing = glm::abs(triangle.normal);
        uv = facing.z > 0.7F ? Vec2{position}
                             : Vec2{facing.x > facing.y ? position.y : position.x, -position.z};
    }
    return paint.picture->at(uv) * paint.look.colourTint *
           blendOfCorners(hit, [&](size_t corner) { return tintOf(triangle.corners[corner].colour); });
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
