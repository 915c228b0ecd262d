#include <algorithm>
#include <cmath>
#include <tuple>

#include "collision/box_tree.h"
#include "mapc/geometry/polygon.h"

namespace oiw::mapc {
namespace {

constexpr float jointReach = 0.04F;            // inches
constexpr float sharpestSmoothCrease = 0.45F;  // the cosine between two normals

struct Joint {
    Vec3 position{0};
    uint32_t model = 0;
};

class Joints {
public:
    // Numbers the polygons' corners, and moves each onto its joint.
    explicit Joints(std::vector<Polygon>& polygons) {
        std::vector<std::pair<Joint, Corner*>> corners;
        for (Polygon& polygon : polygons) {
            for (Corner& corner : polygon.corners)
                corners.push_back({{corner.position, polygon.model}, &corner});
        }
        const auto key = [](const Joint& joint) {
            return std::tie(joint.model, joint.position.x, joint.position.y, joint.position.z);
        };
        std::sort(corners.begin(), corners.end(),
                  [&](const auto& a, const auto& b) { return key(a.first) < key(b.first); });
        std::vector<collision::BoxTree::Item> items;
        for (const auto& [joint, corner] : corners) {
            if (all_.empty() || key(all_.back()) != key(joint)) {
                items.push_back({{joint.position, joint.position}, 1, static_cast<uint32_t>(all_.size())});
                all_.push_back({joint.position + 0.0F, joint.model});  // which makes -0 into 0
            }
            corner->joint = items.back().id;
        }
        tree_ = collision::BoxTree{std::move(items)};

        leaders_.assign(all_.size(), none);
        for (uint32_t joint = 0; joint < all_.size(); ++joint) {
            if (leaders_[joint] != none) continue;
            leaders_[joint] = joint;
            forEachNear(joint, Vec3{0},
                        [&](uint32_t other) { leaders_[other] = std::min(leaders_[other], joint); });
        }
        for (const auto& [joint, corner] : corners) {
            corner->joint = leaders_[corner->joint];
            corner->position = all_[corner->joint].position;
        }
    }

    // Adds a corner for each joint that lies between the two, in order.
    void addBetween(const Corner& from, const Corner& to, std::vector<Corner>& corners) const {
        const glm::dvec3 edge = glm::dvec3{to.position} - glm::dvec3{from.position};
        std::vector<std::pair<float, uint32_t>> found;
        forEachNear(from.joint, Vec3{edge}, [&](uint32_t joint) {
            if (leaders_[joint] != joint || joint == from.joint || joint == to.joint) return;
            const glm::dvec3 offset = glm::dvec3{all_[joint].position} - glm::dvec3{from.position};
            const double share = glm::dot(offset, edge) / glm::dot(edge, edge);
            if (share > 0 && share < 1 && glm::distance(offset, edge * share) < jointReach)
                found.emplace_back(share, joint);
        });
        std::sort(found.begin(), found.end());
        for (const auto& [share, joint] : found) {
            Corner corner{all_[joint].position,
                          from.normal,
                          glm::mix(from.uv, to.uv, share),
                          glm::mix(from.chartUv, to.chartUv, share),
                          {},
                          joint};
            for (size_t i = 0; i < 4; ++i)
                corner.colour[i] =
                    static_cast<uint8_t>(std::lround(glm::mix<float>(from.colour[i], to.colour[i], share)));
            corners.push_back(corner);
        }
    }

private:
    template <typename Visit>
    void forEachNear(uint32_t start, Vec3 delta, Visit visit) const {
        tree_.sweep({all_[start].position, delta, Vec3{jointReach}, 1}, [&](uint32_t joint) {
            if (all_[joint].model == all_[start].model) visit(joint);
            return 1.0F;
        });
    }

    std::vector<Joint> all_;
    std::vector<uint32_t> leaders_;  // the joint that each has been merged into
    collision::BoxTree tree_;
};

// Of a corner over the line between its neighbours. Negative where the outline bends inwards.
float earHeight(const Polygon& polygon, const std::array<uint32_t, 3>& ear) {
    const Vec3 tip = polygon.corners[ear[1]].position - polygon.corners[ear[0]].position;
    const Vec3 base = polygon.corners[ear[2]].position - polygon.corners[ear[0]].position;
    return glm::dot(glm::cross(normalizeOrZero(base), tip), polygon.normal);
}

}  // namespace

void mendJunctions(std::vector<Polygon>& polygons, Work& work) {
    const Joints joints{polygons};
    work.forEach("junctions", polygons.size(), [&](size_t index) {
        std::vector<Corner>& own = polygons[index].corners;
        std::vector<Corner> mended;
        for (size_t i = 0; i < own.size(); ++i) {
            const Corner& next = own[(i + 1) % own.size()];
            if (own[i].joint == next.joint) continue;
            mended.push_back(own[i]);
            joints.addBetween(own[i], next, mended);
        }
        own = std::move(mended);
    });
    std::erase_if(polygons, [](const Polygon& polygon) { return polygon.corners.size() < 3; });
}

void smoothNormals(std::vector<Polygon>& polygons) {
    struct Wedge {
        Corner* corner;
        Vec3 normal;
        float angle;
    };
    std::vector<Wedge> wedges;
    for (Polygon& polygon : polygons) {
        const size_t count = polygon.smooth ? polygon.corners.size() : 0;
        for (size_t i = 0; i < count; ++i) {
            const Vec3 back = polygon.corners[(i + count - 1) % count].position - polygon.corners[i].position;
            const Vec3 ahead = polygon.corners[(i + 1) % count].position - polygon.corners[i].position;
            wedges.push_back(
                {&polygon.corners[i], polygon.normal,
                 atan2Degrees(glm::length(glm::cross(back, ahead)), glm::dot(back, ahead)) + 0.01F});
        }
    }
    std::stable_sort(wedges.begin(), wedges.end(),
                     [](const Wedge& a, const Wedge& b) { return a.corner->joint < b.corner->joint; });
    for (auto first = wedges.begin(); first != wedges.end();) {
        const std::span meeting{first, std::find_if(first, wedges.end(), [&](const Wedge& wedge) {
                                    return wedge.corner->joint != first->corner->joint;
                                })};
        for (const Wedge& wedge : meeting) {
            Vec3 sum{0};
            for (const Wedge& other : meeting) {
                if (glm::dot(wedge.normal, other.normal) > sharpestSmoothCrease)
                    sum += other.normal * other.angle;
            }
            wedge.corner->normal = glm::normalize(sum);
        }
        first += std::ssize(meeting);
    }
}

// Cuts off the ear with the shortest base, again and again. Corners along a straight edge are no ears, and an
// ear must leave some area behind, or its base would pass them by.
std::vector<std::array<uint32_t, 3>> triangulate(const Polygon& polygon) {
    constexpr float leastEarHeight = 1e-3F;
    std::vector<uint32_t> left(polygon.corners.size());
    for (uint32_t i = 0; i < left.size(); ++i) left[i] = i;
    std::vector<std::array<uint32_t, 3>> triangles;
    while (left.size() >= 3) {
        const auto at = [&](size_t i) { return left[i % left.size()]; };
        size_t best = 0;
        std::pair bestRank{-1, 0.0F};
        for (size_t i = 0; i < left.size(); ++i) {
            const float room =
                left.size() == 3 ? jointReach * 2
                                 : std::min(earHeight(polygon, {at(i + 2), at(i + 3), at(i)}),
                                            earHeight(polygon, {at(i + 2), at(i + left.size() - 1), at(i)}));
            const float height = std::min(earHeight(polygon, {at(i), at(i + 1), at(i + 2)}), room);
            const std::pair rank = height > jointReach
                                       ? std::pair{1, -glm::distance(polygon.corners[at(i)].position,
                                                                     polygon.corners[at(i + 2)].position)}
                                       : std::pair{0, height};
            if (rank > bestRank) std::tie(best, bestRank) = std::pair{i, rank};
        }
        const std::array ear{at(best), at(best + 1), at(best + 2)};
        if (earHeight(polygon, ear) > leastEarHeight) triangles.push_back(ear);
        left.erase(left.begin() + static_cast<ptrdiff_t>((best + 1) % left.size()));
    }
    return triangles;
}

}  // namespace oiw::mapc
