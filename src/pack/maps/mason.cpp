#include "pack/maps/mason.h"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "mapc/tools.h"

namespace oiw::pack {

std::vector<Facet> facetsOf(const Finish& finish, const Bounds& box) {
    std::vector<Facet> facets;
    for (int axis = 0; axis < 3; ++axis) {
        Vec3 outward{0};
        outward[axis] = 1;
        facets.push_back({-outward, box.mins, &finish});
        facets.push_back({outward, box.maxs, &finish});
    }
    return facets;
}

Mason Mason::within(Vec3 origin, float yaw) const {
    Mason inner = *this;
    inner.frame_ = frame_ * Transform{toAxes({.yaw = yaw}), origin};
    return inner;
}

Mason Mason::ghostly() const {
    Mason copy = *this;
    copy.ghostly_ = true;
    return copy;
}

Mason Mason::withTexels(float inches) const {
    Mason copy = *this;
    copy.texelInches_ = inches;
    return copy;
}

Mason Mason::onLine(int line) const {
    Mason copy = *this;
    copy.line_ = line;
    return copy;
}

// Radiant projects an image along the nearest world axis, so it is turned and narrowed to follow the frame.
formats::map::Face Mason::faceOf(const Facet& facet) const {
    constexpr float lightmapTexels = 512;
    const Vec3 normal = glm::normalize(frame_.axes.toWorld(facet.outward));
    const base::Point point{frame_.apply(facet.point)};
    const auto [across, up] = base::planeAxes(glm::normalize(base::Point{normal}));
    formats::map::Face face{.points = {point + across * 64.0, point, point + up * 64.0},
                            .material = facet.finish->material,
                            .texture = {.size = Vec2{facet.finish->inches}, .rotation = facet.finish->turn},
                            .lightmap = {.size = Vec2{texelInches_ * lightmapTexels}}};
    const Vec3 lean = glm::abs(normal);
    if (lean.z >= std::max(lean.x, lean.y)) {
        face.texture.rotation += toAngles(frame_.axes.forward).yaw;
    } else {
        face.texture.size[facet.finish->turn == 0 ? 0 : 1] *=
            std::max(lean.x, lean.y) / glm::length(Vec2{lean});
    }
    return face;
}

void Mason::solid(std::span<const Facet> facets) const {
    formats::map::Brush brush{.traits = {.line = line_, .nonColliding = ghostly_}};
    for (const Facet& facet : facets) brush.faces.push_back(faceOf(facet));
    source_->entities[entity_].brushes.push_back(std::move(brush));
}

void Mason::box(const Finish& finish, const Bounds& box, const BoxStyle& style) const {
    const Vec3 size = box.size();
    if (std::min({size.x, size.y, size.z}) < 0.05F) return;
    std::vector<Facet> facets = facetsOf(finish, box);
    // Nobody sees what lies on the ground from below, so it needs no light.
    static const Finish hidden{"caulk"};
    if (frame_.origin.z + box.mins.z <= 0 && !mapc::findTool(finish.material)) facets[4].finish = &hidden;
    for (const auto& [index, other] : {std::pair{3, style.back}, {4, style.under}, {5, style.top}}) {
        if (other != nullptr) facets[index].finish = other;
    }
    const auto bevel = [&](Vec3 outward) {
        facets.push_back({outward, box.centre() + outward * (size - style.bevel) / 2.0F, &finish});
    };
    for (const float side : {-1.0F, 1.0F}) {
        if (style.bevel == 0) break;
        for (const Vec3 outward : {Vec3{side, -1, 0}, {side, 1, 0}, {side, 0, 1}, {0, side, 1}})
            bevel(outward);
    }
    solid(facets);
}

void Mason::rod(const Finish& finish, Vec3 from, Vec3 to, Vec2 radii, int sides) const {
    const Axes axes = toAxes(toAngles(to - from));
    const float length = glm::distance(from, to);
    std::vector<Facet> facets{{-axes.forward, from, &finish}, {axes.forward, to, &finish}};
    for (int side = 0; side < sides; ++side) {
        const float angle = 360.0F * static_cast<float>(side) / static_cast<float>(sides);
        const Vec3 outward = axes.up * cosDegrees(angle) + axes.left * sinDegrees(angle);
        facets.push_back(
            {outward * length + axes.forward * (radii.x - radii.y), from + outward * radii.x, &finish});
    }
    solid(facets);
    if (sides > 8) smoothLastSolid(2);
}

void Mason::dome(const Finish& finish, Vec3 centre, float radius, float height) const {
    constexpr int sides = 16;
    std::vector<Facet> facets{{{0, 0, -1}, centre, &finish}};
    const Vec3 radii{radius, radius, height};
    for (const float rise : {6.0F, 24.0F, 42.0F, 58.0F, 72.0F}) {
        for (int side = 0; side < sides; ++side) {
            const Vec3 outward = toAxes({-rise, 360.0F * static_cast<float>(side) / sides, 0}).forward;
            facets.push_back({outward / radii, centre + outward * radii, &finish});
        }
    }
    solid(facets);
    smoothLastSolid(1);
}

void Mason::smoothLastSolid(size_t firstFace) const {
    for (formats::map::Face& face :
         std::span{source_->entities[entity_].brushes.back().faces}.subspan(firstFace))
        face.smooth = true;
}

void Mason::ramp(const Finish& finish, const Bounds& box) const {
    std::vector<Facet> facets = facetsOf(finish, box);
    facets.back().outward = {-box.size().z, 0, box.size().x};
    solid(facets);
}

void Mason::stairs(const Finish& finish, const Bounds& box, bool filled) const {
    constexpr float riser = 8;
    const int count = std::max(static_cast<int>(std::lround(box.size().z / riser)), 1);
    const Vec3 stride = box.size() / static_cast<float>(count);
    for (int step = 0; step < count; ++step) {
        const Vec3 corner = box.mins + stride * static_cast<float>(step);
        const float bottom = filled ? box.mins.z : std::max(corner.z - riser, box.mins.z);
        this->box(finish,
                  {{corner.x, box.mins.y, bottom}, {corner.x + stride.x, box.maxs.y, corner.z + stride.z}});
    }
}

void Mason::sheet(const Finish& finish, size_t rows, std::vector<formats::map::ControlPoint> points) const {
    source_->entities[entity_].patches.push_back({.traits = {.line = line_, .nonColliding = ghostly_},
                                                  .material = finish.material,
                                                  .columns = points.size() / rows,
                                                  .rows = rows,
                                                  .sampleSize = texelInches_ / 2,
                                                  .points = std::move(points)});
}

void Mason::picture(const Finish& finish, Vec2 size, bool isUpright) const {
    constexpr float lift = 0.3F;
    std::vector<formats::map::ControlPoint> corners;
    for (const Vec2 uv : {Vec2{0, 0}, {0, 1}, {1, 0}, {1, 1}}) {
        const Vec2 offset = (uv - 0.5F) * size;
        corners.push_back(
            {frame_.apply(isUpright ? Vec3{lift, offset.x, -offset.y} : Vec3{offset.x, -offset.y, lift}),
             uv});
    }
    // Clockwise, as the compiler wants them, the points run across before they run down.
    std::swap(corners[1], corners[2]);
    ghostly().sheet(finish, 2, std::move(corners));
}

Mason Mason::entity(std::string_view className, assets::Entity keys) const {
    const Vec3 at = frame_.origin;
    keys.fields.insert(keys.fields.begin(),
                       {{"classname", std::string{className}},
                        {"origin", fmt::format("{:.1f} {:.1f} {:.1f}", at.x, at.y, at.z)}});
    if (keys.text("angles").empty())
        keys.fields.emplace_back("angles", fmt::format("0 {:.1f} 0", toAngles(frame_.axes.forward).yaw));
    source_->entities.push_back({.line = line_, .keys = std::move(keys)});
    Mason inside = *this;
    inside.entity_ = source_->entities.size() - 1;
    return inside;
}

}  // namespace oiw::pack
