#include "scene/tracers.h"

namespace oiw::scene {

void Tracers::add(Vec3 from, Vec3 to) {
    tracers_.add({from, normalizeOrZero(to - from), glm::distance(from, to)});
}

void Tracers::advance(float seconds) {
    constexpr float speed = 7500;
    for (Tracer& tracer : tracers_.items()) tracer.flown += seconds * speed;
}

void Tracers::draw(render::View& view) const {
    constexpr float length = 200;
    const Vec3 eye = view.camera.origin;
    for (const Tracer& tracer : tracers_.items()) {
        if (tracer.flown >= tracer.range) continue;
        const Vec3 tail = tracer.start + tracer.direction * tracer.flown;
        const Vec3 head = tracer.start + tracer.direction * glm::min(tracer.flown + length, tracer.range);
        const Vec3 side = normalizeOrZero(glm::cross(tracer.direction, eye - tail));
        // It widens with distance, or it would fall between the pixels.
        const auto across = [&](Vec3 end) { return side * (glm::distance(end, eye) * 0.0016F + 0.35F); };
        view.sprites.push_back(
            {.corners = {tail + across(tail), head + across(head), head - across(head), tail - across(tail)},
             .colour = {1, 1, 1, 0.85F},
             .material = material_});
    }
}

}  // namespace oiw::scene
