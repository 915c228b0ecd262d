#include "pack/models/occlusion.h"

#include <algorithm>
#include <cmath>

namespace oiw::pack {
namespace {

constexpr int depthMapSize = 192;
constexpr int depthMapCount = 40;

}  // namespace

Occlusion::Occlusion(std::span<const Mesh> meshes, bool onGround) : onGround_{onGround} {
    Bounds bounds;
    for (const Mesh& mesh : meshes) bounds.add(mesh.bounds());
    centre_ = bounds.centre();
    texel_ = std::max(glm::length(bounds.size()), 0.001F) / depthMapSize;

    constexpr float goldenAngle = 137.508F;  // a spiral of these covers a sphere evenly
    std::vector<Vec3> projected;
    for (int index = 0; index < depthMapCount; ++index) {
        const auto step = static_cast<float>(index);
        const float z = 1 - (2 * step + 1) / depthMapCount;
        const Vec3 across{-sinDegrees(step * goldenAngle), cosDegrees(step * goldenAngle), 0};
        const Vec3 towards{Vec2{across.y, -across.x} * std::sqrt(1 - z * z), z};
        View view{{across, glm::cross(towards, across), towards},
                  std::vector<float>(size_t{depthMapSize} * depthMapSize, -depthMapSize)};
        for (const Mesh& mesh : meshes) {
            if (mesh.mapping == Mapping::Cards) continue;  // they are mostly holes
            projected.clear();
            for (const MeshPoint& point : mesh.points) projected.push_back(project(view, point.position));
            for (const auto& [a, b, c] : mesh.triangles) draw(view, projected[a], projected[b], projected[c]);
        }
        views_.push_back(std::move(view));
    }
}

Vec3 Occlusion::project(const View& view, Vec3 position) const {
    return view.axes.toLocal(position - centre_) / texel_ + Vec3{depthMapSize / 2, depthMapSize / 2, 0};
}

// Samples at whole coordinates. The meshes are closed, so triangles that face away are always hidden.
void Occlusion::draw(View& view, Vec3 a, Vec3 b, Vec3 c) {
    const auto edge = [](Vec3 from, Vec3 to, Vec2 at) {
        return (to.x - from.x) * (at.y - from.y) - (to.y - from.y) * (at.x - from.x);
    };
    const float area = edge(a, b, c);
    if (area <= 1e-6F) return;
    const glm::ivec2 first = glm::max(glm::ceil(Vec2{glm::min(a, glm::min(b, c))}), 0.0F);
    const glm::ivec2 last = glm::min(Vec2{glm::max(a, glm::max(b, c))}, depthMapSize - 1.0F);
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            const Vec2 at{x, y};
            const Vec3 shares{edge(b, c, at), edge(c, a, at), edge(a, b, at)};
            if (shares.x < 0 || shares.y < 0 || shares.z < 0) continue;
            float& height = view.height[y * depthMapSize + x];
            height = std::max(height, glm::dot(shares, {a.z, b.z, c.z}) / area);
        }
    }
}

float Occlusion::openness(Vec3 position, Vec3 normal) const {
    constexpr float groundReach = 16;  // inches
    // Lifted off its surface, a point does not shade itself.
    const Vec3 lifted = position + normal * texel_;
    float open = 0;
    float total = 0;
    for (const View& view : views_) {
        const float facing = glm::dot(normal, view.axes.up);
        if (facing <= 0) continue;
        total += facing;
        const Vec3 at = project(view, lifted);
        const glm::ivec2 texel = glm::clamp(Vec2{at} + 0.5F, 0.0F, depthMapSize - 1.0F);
        const float cover = view.height[texel.y * depthMapSize + texel.x] - at.z;
        float seen = glm::clamp(1.25F - cover / 2, 0.0F, 1.0F);
        if (onGround_ && view.axes.up.z < 0) seen *= glm::clamp(position.z / groundReach, 0.0F, 1.0F);
        open += facing * seen;
    }
    return total > 0 ? open / total : 1;
}

}  // namespace oiw::pack
