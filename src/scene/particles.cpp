#include "scene/particles.h"

#include "scene/easing.h"

namespace oiw::scene {
namespace {

constexpr float markSeconds = 30;

std::array<Vec3, 4> cornersOf(const Mote& particle, float radius, const render::Camera& camera) {
    if (particle.look == Guise::Streak) {
        constexpr float shutterSeconds = 0.03F;
        const Vec3 tail = particle.origin - particle.velocity * shutterSeconds;
        return ribbon(tail, particle.origin, Vec2{radius}, camera.origin);
    }
    const Axes plane = particle.facing == Vec3{0} ? camera.axes : toAxes(toAngles(particle.facing));
    return rolledSquare(plane, particle.origin, radius, particle.roll);
}

}  // namespace

std::array<Vec3, 4> rolledSquare(const Axes& plane, Vec3 centre, float radius, float roll) {
    const Vec2 turn = Vec2{cosDegrees(roll), sinDegrees(roll)} * radius;
    return cornersAround(centre, plane.up * turn.y - plane.left * turn.x,
                         plane.up * turn.x + plane.left * turn.y);
}

std::array<Vec3, 4> ribbon(Vec3 from, Vec3 to, Vec2 halfWidths, Vec3 eye) {
    const Vec3 side = normalizeOrZero(glm::cross(to - from, eye - from));
    return {from + side * halfWidths.x, to + side * halfWidths.y, to - side * halfWidths.y,
            from - side * halfWidths.x};
}

Vec3 dustColour(assets::SurfaceType surface) {
    using enum assets::SurfaceType;
    switch (surface) {
    case Flesh: return {0.62F, 0.05F, 0.03F};
    case Bark:
    case Wood: return {0.8F, 0.66F, 0.48F};
    case Brick: return {0.82F, 0.62F, 0.52F};
    case Dirt:
    case Mud:
    case Grass:
    case Foliage: return {0.62F, 0.54F, 0.42F};
    case Sand: return {0.9F, 0.8F, 0.6F};
    case Snow:
    case Ice:
    case Water: return {0.95F, 0.98F, 1};
    default: return {0.86F, 0.84F, 0.8F};
    }
}

void Particles::add(Mote particle) {
    particle.roll = between(0, 360);
    particles_.add(particle);
}

void Particles::addMark(Guise look, Vec3 centre, Vec3 normal, float radius) {
    marks_.add({{.corners = rolledSquare(toAxes(toAngles(normal)), centre, radius, between(0, 360)),
                 .material = material(look)}});
}

Vec3 Particles::scattered(Vec3 direction, float spread) {
    for (int axis = 0; axis < 3; ++axis) direction[axis] += between(-spread, spread);
    return normalizeOrZero(direction);
}

void Particles::advance(float seconds) {
    for (Mark& mark : marks_.items()) mark.age += seconds;
    for (Mote& particle : particles_.items()) {
        if (particle.age >= particle.life) continue;
        particle.age += seconds;
        if (particle.age < 0) continue;
        particle.velocity *= std::exp(-particle.drag * seconds);
        particle.velocity.z -= particle.gravity * seconds;
        particle.origin += particle.velocity * seconds;
    }
}

void Particles::draw(render::View& view) const {
    for (const Mark& mark : marks_.items()) {
        if (mark.age >= markSeconds) continue;
        view.sprites.push_back(mark.sprite);
        view.sprites.back().colour.w = glm::min((markSeconds - mark.age) / 3, 1.0F);
    }
    // One material at a time, so that each is one draw.
    for (const Guise look :
         {Guise::Smoke, Guise::Puff, Guise::Debris, Guise::Fire, Guise::Flash, Guise::Glow, Guise::Streak}) {
        for (const Mote& particle : particles_.items()) {
            if (particle.look != look || particle.age < 0 || particle.age >= particle.life) continue;
            const float left = 1 - particle.age / particle.life;
            const float radius = glm::mix(particle.radius.y, particle.radius.x, left * left);
            // What drifts into the eye would fill the picture.
            const float distance = glm::distance(particle.origin, view.camera.origin);
            const float clear = smooth(distance / glm::max(24.0F, radius / 2) - 1);
            if (clear == 0) continue;
            view.sprites.push_back({.corners = cornersOf(particle, radius, view.camera),
                                    .colour = particle.colour * Vec4{1, 1, 1, left * clear},
                                    .material = material(look)});
        }
    }
}

}  // namespace oiw::scene
