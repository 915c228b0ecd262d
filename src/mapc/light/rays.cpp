#include "mapc/light/rays.h"

#include <algorithm>
#include <numeric>

#include "base/error.h"

#ifdef OPENIW3_HAS_EMBREE
#include <embree3/rtcore.h>
#else
#include "collision/box_tree.h"
#endif

namespace oiw::mapc {

Rays::~Rays() = default;

#ifdef OPENIW3_HAS_EMBREE

struct Rays::Tree {
    // A tree built on several threads may differ from run to run, and with it which of two equal hits wins.
    std::unique_ptr<RTCDeviceTy, void (*)(RTCDevice)> device{rtcNewDevice("threads=1"), rtcReleaseDevice};
    std::unique_ptr<RTCSceneTy, void (*)(RTCScene)> scene{nullptr, rtcReleaseScene};

    void check() const {
        if (const RTCError error = rtcGetDeviceError(device.get()); error != RTC_ERROR_NONE)
            base::fail("Embree, which traces the light, failed with error {}", static_cast<int>(error));
    }
};

Rays::Rays(std::span<const Vec3> corners) : tree_{std::make_unique<Tree>()} {
    tree_->check();
    tree_->scene.reset(rtcNewScene(tree_->device.get()));
    RTCScene scene = tree_->scene.get();
    rtcSetSceneFlags(scene, RTC_SCENE_FLAG_ROBUST);
    if (!corners.empty()) {
        const std::unique_ptr<RTCGeometryTy, void (*)(RTCGeometry)> geometry{
            rtcNewGeometry(tree_->device.get(), RTC_GEOMETRY_TYPE_TRIANGLE), rtcReleaseGeometry};
        auto* vertices = static_cast<Vec3*>(rtcSetNewGeometryBuffer(
            geometry.get(), RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3, sizeof(Vec3), corners.size()));
        auto* indices = static_cast<uint32_t*>(
            rtcSetNewGeometryBuffer(geometry.get(), RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3,
                                    3 * sizeof(uint32_t), corners.size() / 3));
        tree_->check();
        std::copy(corners.begin(), corners.end(), vertices);
        std::iota(indices, indices + corners.size(), 0);
        rtcCommitGeometry(geometry.get());
        rtcAttachGeometry(scene, geometry.get());
    }
    rtcCommitScene(scene);
    tree_->check();
}

std::optional<RayHit> Rays::cast(const Ray& ray) const {
    RTCIntersectContext context;
    rtcInitIntersectContext(&context);
    RTCRayHit query{.ray = {.org_x = ray.origin.x,
                            .org_y = ray.origin.y,
                            .org_z = ray.origin.z,
                            .tnear = ray.start,
                            .dir_x = ray.direction.x,
                            .dir_y = ray.direction.y,
                            .dir_z = ray.direction.z,
                            .tfar = ray.end,
                            .mask = ~0U},
                    .hit = {.geomID = RTC_INVALID_GEOMETRY_ID}};
    rtcIntersect1(tree_->scene.get(), &context, &query);
    if (query.hit.geomID == RTC_INVALID_GEOMETRY_ID) return std::nullopt;
    return RayHit{query.hit.primID, query.ray.tfar, {query.hit.u, query.hit.v}};
}

#else

struct Rays::Tree {
    std::vector<Vec3> corners;
    collision::BoxTree boxes;
};

Rays::Rays(std::span<const Vec3> corners) : tree_{std::make_unique<Tree>()} {
    std::vector<collision::BoxTree::Item> items(corners.size() / 3);
    for (uint32_t corner = 0; corner < corners.size(); ++corner) {
        items[corner / 3].bounds.add(corners[corner]);
        items[corner / 3].contents = 1;
        items[corner / 3].id = corner / 3;
    }
    *tree_ = {{corners.begin(), corners.end()}, collision::BoxTree{std::move(items)}};
}

std::optional<RayHit> Rays::cast(const Ray& ray) const {
    constexpr float overlap = 1e-5F;  // so that no ray slips between two triangles
    std::optional<RayHit> nearest;
    float end = ray.end;
    tree_->boxes.sweep({ray.origin, ray.direction * ray.end, Vec3{0.02F}, 1}, [&](uint32_t triangle) {
        const Vec3* corners = &tree_->corners[size_t{3} * triangle];
        const Vec3 edgeA = corners[1] - corners[0];
        const Vec3 edgeB = corners[2] - corners[0];
        const Vec3 normal = glm::cross(edgeA, edgeB);
        const Vec3 offset = ray.origin - corners[0];
        const Vec3 swept = glm::cross(offset, ray.direction);
        const Vec3 solved = Vec3{glm::dot(swept, edgeB), -glm::dot(swept, edgeA), glm::dot(offset, normal)} /
                            -glm::dot(ray.direction, normal);
        if (solved.x >= -overlap && solved.y >= -overlap && solved.x + solved.y <= 1 + overlap &&
            solved.z >= ray.start && solved.z < end) {
            end = solved.z;
            nearest = {triangle, end, Vec2{solved}};
        }
        return end / ray.end;
    });
    return nearest;
}

#endif

}  // namespace oiw::mapc
