#include "client/nav_overlay.h"

#include <utility>

#include "bots/bots.h"
#include "bots/ground.h"
#include "bots/level_mesh.h"

namespace oiw::client {
namespace {

// One shape of a view, as it is filled.
class Sketch {
public:
    explicit Sketch(render::View& view) : view_{view} {
        view.shapes.push_back({.firstVertex = static_cast<uint32_t>(view.shapeVertices.size())});
    }

    bool reaches(Vec3 point) const {
        constexpr float range = 2500;
        return glm::distance(point, view_.camera.origin) < range;
    }

    void triangle(Vec3 a, Vec3 b, Vec3 c, Vec4 colour) {
        constexpr Vec3 lift{0, 0, 3};  // clear of the ground, which the mesh follows only roughly
        for (const Vec3 corner : {a, b, c})
            view_.shapeVertices.push_back({.position = corner + lift, .colour = colour});
        view_.shapes.back().vertexCount += 3;
    }

    // It faces the camera, and is `width` thousandths of a radian wide at any distance.
    void line(Vec3 from, Vec3 to, Vec4 colour, float width) {
        const Vec3 eye = view_.camera.origin;
        const Vec3 aside = normalizeOrZero(glm::cross(to - from, from - eye)) * (width / 2000);
        const Vec3 atFrom = aside * glm::distance(from, eye);
        const Vec3 atTo = aside * glm::distance(to, eye);
        triangle(from - atFrom, from + atFrom, to + atTo, colour);
        triangle(from - atFrom, to + atTo, to - atTo, colour);
    }

private:
    render::View& view_;
};

Vec4 colourOfWay(nav::Way way) {
    switch (way) {
    case nav::Way::Ladder: return {1, 0.9F, 0.1F, 1};
    case nav::Way::Mantle: return {1, 0.5F, 0.1F, 1};
    case nav::Way::Drop: return {0.9F, 0.2F, 0.2F, 1};
    default: return {0.2F, 0.95F, 0.95F, 1};
    }
}

}  // namespace

NavOverlay::NavOverlay(const sim::Level& level, const bots::Bots* bots, base::Jobs& jobs) {
    constexpr Vec4 sheltered{0.1F, 0.35F, 1, 0.3F};
    constexpr Vec4 open{0.2F, 1, 0.2F, 0.3F};
    constexpr Vec4 low{0.8F, 0.2F, 1, 0.45F};
    const nav::Mesh mesh = bots::meshOf(level, jobs);
    for (nav::Patch& patch : mesh.patches()) {
        const Vec4 colour = patch.low ? low : glm::mix(sheltered, open, patch.exposure);
        floors_.push_back({std::move(patch.corners), patch.centre, colour});
    }
    for (const nav::Passage& passage : mesh.passages()) {
        const float top = std::max(passage.from.z, passage.to.z) + 10;
        const Vec3 bend{Vec2{passage.from.z < passage.to.z ? passage.from : passage.to}, top};
        passages_.push_back({passage.from, bend, colourOfWay(passage.way)});
        passages_.push_back({bend, passage.to, colourOfWay(passage.way)});
    }
    const bots::Ground ground = bots != nullptr ? bots->ground() : bots::Ground{level, mesh, {}};
    for (const bots::Post& post : ground.posts) {
        const Vec4 colour{1, 1, 1, 0.35F + 0.65F * post.worth};
        const Vec3 head = post.place.point + Vec3{0, 0, 48};
        posts_.push_back({post.place.point, head, colour});
        for (const Vec3 watched : std::span{post.watches}.first(post.watchCount))
            posts_.push_back({head, head + normalizeOrZero(watched - head) * 28.0F, colour});
    }
}

void NavOverlay::drawMesh(render::View& view) const {
    Sketch sketch{view};
    for (const auto& [corners, centre, colour] : floors_) {
        if (!sketch.reaches(centre)) continue;
        for (size_t index = 0; index < corners.size(); ++index) {
            const Vec3 next = corners[(index + 1) % corners.size()];
            sketch.triangle(centre, corners[index], next, colour);
            sketch.line(corners[index], next, {Vec3{colour} / 2.0F, 0.6F}, 1.5F);
        }
    }
    for (const auto& [from, to, colour] : passages_) {
        if (sketch.reaches(from)) sketch.line(from, to, colour, 3.5F);
    }
}

void NavOverlay::drawPlans(const bots::Bots* bots, const sim::Snapshot& shown, render::View& view) const {
    constexpr std::array<Vec4, 2> sides{{{0.6F, 0.85F, 1, 1}, {1, 0.45F, 0.7F, 1}}};
    constexpr Vec3 knee{0, 0, 12};
    Sketch sketch{view};
    for (const auto& [from, to, colour] : posts_) {
        if (sketch.reaches(from)) sketch.line(from, to, colour, 3);
    }
    if (bots == nullptr) return;
    for (const sim::PlayerView& player : shown.players) {
        Vec3 last = player.origin;
        for (const Vec3 corner : bots->routeOf(player.slot))
            sketch.line(std::exchange(last, corner) + knee, corner + knee, sides[indexOf(player.team)], 5);
    }
}

}  // namespace oiw::client
