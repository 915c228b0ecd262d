#include "support/test_maps.h"

namespace oiw::test {
namespace {

constexpr float slabThickness = 16;

}  // namespace

MapBuilder::MapBuilder() {
    map_.name = "mp_test";
    beginModel();
}

MapBuilder& MapBuilder::box(Vec3 mins, Vec3 maxs, Surface surface) {
    assets::Brush brush{.bounds = {mins, maxs},
                        .contents = surface.contents,
                        .firstSide = static_cast<uint32_t>(map_.sides.size())};
    for (auto& materials : brush.boxMaterials) materials.fill(materialOf(surface));
    map_.models.back().brushes.push_back(static_cast<uint32_t>(map_.brushes.size()));
    map_.models.back().bounds.add(brush.bounds);
    map_.brushes.push_back(brush);
    return *this;
}

MapBuilder& MapBuilder::floor(float halfWidth, Surface surface) {
    return box({-halfWidth, -halfWidth, -slabThickness}, {halfWidth, halfWidth, 0}, surface);
}

MapBuilder& MapBuilder::room(Vec3 mins, Vec3 maxs, Surface surface) {
    for (int axis = 0; axis < 3; ++axis) {
        Bounds low{mins - slabThickness, maxs + slabThickness};
        Bounds high = low;
        low.maxs[axis] = mins[axis];
        high.mins[axis] = maxs[axis];
        box(low.mins, low.maxs, surface).box(high.mins, high.maxs, surface);
    }
    return *this;
}

MapBuilder& MapBuilder::ramp(Vec3 mins, Vec3 maxs, Vec2 rise, Surface surface) {
    const Vec3 size = maxs - mins;
    const float run = glm::dot(glm::abs(rise), Vec2{size});
    return box(mins, maxs, surface).cut({-rise * size.z, run}, (mins + maxs) * 0.5F, surface);
}

MapBuilder& MapBuilder::cut(Vec3 normal, Vec3 point, Surface surface) {
    const Vec3 unit = glm::normalize(normal);
    map_.sides.push_back({unit, glm::dot(unit, point), materialOf(surface)});
    ++map_.brushes.back().sideCount;
    return *this;
}

MapBuilder& MapBuilder::triangle(Vec3 a, Vec3 b, Vec3 c, Surface surface) {
    const auto first = static_cast<uint32_t>(map_.vertices.size());
    for (const Vec3& corner : {a, b, c}) {
        map_.vertices.push_back(corner);
        map_.models.back().bounds.add(corner);
    }
    map_.models.back().triangles.push_back({{first, first + 1, first + 2}, materialOf(surface)});
    return *this;
}

MapBuilder& MapBuilder::terrain(Vec2 mins, Vec2 maxs, int cells, const std::function<float(Vec2)>& heightAt,
                                Surface surface) {
    const auto corner = [&](int x, int y) {
        const Vec2 point = mins + (maxs - mins) * Vec2{x, y} / static_cast<float>(cells);
        return Vec3{point, heightAt(point)};
    };
    for (int y = 0; y < cells; ++y) {
        for (int x = 0; x < cells; ++x) {
            triangle(corner(x, y), corner(x, y + 1), corner(x + 1, y + 1), surface);
            triangle(corner(x, y), corner(x + 1, y + 1), corner(x + 1, y), surface);
        }
    }
    return *this;
}

MapBuilder& MapBuilder::beginModel() {
    map_.models.emplace_back();
    return *this;
}

uint32_t MapBuilder::materialOf(Surface surface) {
    for (uint32_t i = 0; i < map_.materials.size(); ++i) {
        const assets::MapMaterial& material = map_.materials[i];
        if (material.contents == surface.contents && material.surfaceFlags == surface.flags) return i;
    }
    map_.materials.push_back(
        {"test" + std::to_string(map_.materials.size()), surface.flags, surface.contents});
    return static_cast<uint32_t>(map_.materials.size() - 1);
}

}  // namespace oiw::test
