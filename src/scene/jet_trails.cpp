#include "scene/jet_trails.h"

namespace oiw::scene {

// A jet flies straight, so its trails follow from where it is.
void drawJetTrails(const sim::Thing& jet, const Particles& particles, render::View& view) {
    constexpr int pieces = 24;
    constexpr float longest = 12000;
    const Axes axes = toAxes(jet.angles);
    const Vec3 eye = view.camera.origin;
    const float length = glm::min(glm::length(jet.velocity) * static_cast<float>(jet.ageMs) / 1000, longest);
    for (const float side : {-1.0F, 1.0F}) {
        const Vec3 wingtip = jet.origin + axes.toWorld({-150, 222 * side, 0});
        for (int piece = 0; piece < pieces; ++piece) {
            const Vec2 shares = Vec2{piece, piece + 1} / float{pieces};
            view.sprites.push_back(
                {.corners = ribbon(wingtip - axes.forward * (length * shares.x),
                                   wingtip - axes.forward * (length * shares.y), 9.0F + 70.0F * shares, eye),
                 .colour = {1.5F, 1.5F, 1.5F, 0.8F * (1 - shares.x)},
                 .material = particles.material(Guise::Puff),
                 .uvMin = {0.5F, 0},
                 .uvMax = {0.5F, 1}});
        }
        const Vec3 nozzle = jet.origin + axes.toWorld({-286, 34 * side, -12});
        view.sprites.push_back(
            {.corners = ribbon(nozzle + axes.forward * 70.0F, nozzle - axes.forward * 230.0F, Vec2{34}, eye),
             .material = particles.material(Guise::Fire)});
        view.sprites.push_back(
            {.corners = rolledSquare(view.camera.axes, nozzle - axes.forward * 20.0F, 70, 0),
             .colour = {1, 0.6F, 0.3F, 1},
             .material = particles.material(Guise::Glow)});
    }
}

}  // namespace oiw::scene
