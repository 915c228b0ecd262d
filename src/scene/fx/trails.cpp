#include "scene/fx/trails.h"

#include <cmath>
#include <utility>

namespace oiw::scene {
namespace {

constexpr size_t trailVerticesInView = 49152;

}  // namespace

TrailPainter::Hoop TrailPainter::hoopAt(const Particle& point) const {
    const auto age = static_cast<float>(clock_ - point.born);
    const Vec3 centre = positionOf(point, emitter_->now, age);
    const Look look =
        Sighting{point, *emitter_, age, centre, glm::distance(centre, view_.camera.origin)}.look();
    const Axes axes = rolledAbout(point.frame.axes, look.rotation);
    return {centre, axes.left * look.halfSize.x, -axes.up * look.halfSize.y, look.colour,
            point.trailDistance / static_cast<float>(point.element->trail.repeatDistance) - firstU_};
}

void TrailPainter::reach(const Hoop& hoop) {
    const Hoop from = std::exchange(last_, hoop);
    const ElementPlan& element = *newest_->element;
    std::vector<render::ShapeVertex>& vertices = view_.shapeVertices;
    const float radius = glm::distance(from.centre, hoop.centre) + 2 * element.reach;
    if (!isInReach(from.centre) || !isInReach(hoop.centre) || !frustum_.mayShow(hoop.centre, radius) ||
        vertices.size() - firstVertex_ > trailVerticesInView)
        return;

    const render::MaterialHandle material = newest_->visual->material;
    const bool firstPerson = emitter_->audience.firstPerson;
    if (vertices.size() == firstVertex_ || view_.shapes.back().material != material ||
        view_.shapes.back().firstPerson != firstPerson)
        view_.shapes.push_back({material, static_cast<uint32_t>(vertices.size()), 0, firstPerson});
    const assets::Trail& trail = element.trail;
    const Vec3 along = hoop.centre - from.centre;
    for (size_t edge = 0; edge < trail.indices.size(); edge += 2) {
        const Vec2 span =
            trail.vertices[trail.indices[edge + 1]].position - trail.vertices[trail.indices[edge]].position;
        const Vec3 normal = normalizeOrZero(glm::cross(along, hoop.across * span.x + hoop.down * span.y));
        // Ribbons that are seen edge-on fade, or a trail would be a star to whoever looks along it.
        const auto corner = [&](const Hoop& on, size_t index) {
            const assets::TrailVertex vertex = trail.vertices[trail.indices[index]];
            const float facing = std::abs(glm::dot(normal, normalizeOrZero(on.centre - view_.camera.origin)));
            return render::ShapeVertex{
                on.centre + on.across * vertex.position.x + on.down * vertex.position.y,
                {on.u, vertex.u},
                on.colour * Vec4{1, 1, 1, glm::smoothstep(0.03F, 0.25F, facing)}};
        };
        const auto near = corner(from, edge + 1);
        const auto far = corner(hoop, edge);
        vertices.insert(vertices.end(), {corner(from, edge), near, far, far, near, corner(hoop, edge + 1)});
        view_.shapes.back().vertexCount += 6;
    }
}

void TrailPainter::add(const Particle& point, const Emitter& emitter) {
    if (emitter_ == &emitter && newest_->element == point.element) {
        newest_ = &point;
        reach(hoopAt(point));
        return;
    }
    finish();
    emitter_ = &emitter;
    newest_ = &point;
    // Whole repeats are left out, to keep the coordinates small.
    const assets::Trail& trail = point.element->trail;
    firstU_ = std::floor(point.trailDistance / static_cast<float>(trail.repeatDistance));
    if (trail.scrollTime != 0) firstU_ += static_cast<float>(glm::fract(clock_ / trail.scrollTime));
    last_ = hoopAt(point);
    last_.colour.w = 0;
}

// A trail that is still being laid ends at its effect.
void TrailPainter::finish() {
    if (emitter_ != nullptr && emitter_->looping) {
        Particle head =
            makeParticle(*newest_->element, emitter_->first, emitter_->now, clock_, newest_->seed + 1);
        head.born = clock_;
        head.trailDistance =
            emitter_->travelled + glm::distance(emitter_->before.origin, emitter_->now.origin);
        reach(hoopAt(head));
    }
    emitter_ = nullptr;
}

}  // namespace oiw::scene
