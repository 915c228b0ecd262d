#include "scene/effects.h"

#include "scene/asset_names.h"
#include "scene/easing.h"

namespace oiw::scene {
namespace {

constexpr float flashSeconds = 0.045F;
constexpr float tracerSpeed = 7000;
constexpr float tracerLength = 220;
constexpr float markSeconds = 30;

std::array<Vec3, 4> cornersAround(Vec3 centre, Vec3 right, Vec3 up) {
    return {centre - right + up, centre + right + up, centre + right - up, centre - right - up};
}

std::array<Vec3, 4> rolledSquare(const Axes& plane, Vec3 centre, float radius, float roll) {
    const Vec2 turn = Vec2{cosDegrees(roll), sinDegrees(roll)} * radius;
    return cornersAround(centre, plane.up * turn.y - plane.left * turn.x,
                         plane.up * turn.x + plane.left * turn.y);
}

// A ribbon that turns about its own length to face the eye.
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

}  // namespace

Vec3 flashLight(float sinceShot) {
    return Vec3{0.55F, 0.36F, 0.16F} * glm::max(1 - sinceShot / (1.5F * flashSeconds), 0.0F);
}

Effects::Effects(render::Renderer& renderer)
    : flash_{renderer.material(names::muzzleFlash)},
      tracer_{renderer.material(names::tracer)},
      puff_{renderer.material(names::puff)},
      mark_{renderer.material(names::bulletMark)},
      shadow_{renderer.material(names::contactShadow)} {}

void Effects::advance(float seconds) {
    for (Tracer& tracer : tracers_.items()) tracer.age += seconds;
    for (Mark& mark : marks_.items()) mark.age += seconds;
    for (Particle& particle : particles_.items()) {
        if (particle.age >= particle.life) continue;
        particle.age += seconds;
        particle.velocity *= std::exp(-particle.drag * seconds);
        particle.velocity.z -= particle.gravity * seconds;
        particle.origin += particle.velocity * seconds;
    }
}

void Effects::addShot(const sim::Event& shot) {
    // Bullets leave the eye, but are seen to leave the gun.
    const Vec3 start = shot.from + toAxes(toAngles(shot.to - shot.from)).toWorld({40, -5, -4.5F});
    constexpr float shortestTraced = 150;
    if (glm::distance(shot.from, shot.to) > shortestTraced)
        tracers_.add({start, normalizeOrZero(shot.to - start), glm::distance(start, shot.to)});

    if (shot.impact != sim::Impact::None) addImpact(shot);
    if (shot.impact == sim::Impact::MarkedSurface && shot.surface != assets::SurfaceType::Water) {
        const float radius = random_.between(1.9F, 2.6F);
        const auto corners =
            rolledSquare(toAxes(toAngles(shot.normal)), shot.to, radius, random_.between(0, 360));
        marks_.add({{.corners = corners, .material = mark_}});
    }
}

Vec3 Effects::scattered(Vec3 direction, float spread) {
    for (int axis = 0; axis < 3; ++axis) direction[axis] += random_.between(-spread, spread);
    return normalizeOrZero(direction);
}

void Effects::addImpact(const sim::Event& shot) {
    using enum assets::SurfaceType;
    const Vec3 colour = dustColour(shot.surface);
    const bool flesh = shot.surface == Flesh;
    const bool metal = shot.surface == Metal || shot.surface == PaintedMetal;
    for (const float speed : {25.0F, 80.0F, 150.0F}) {
        particles_.add({.origin = shot.to + shot.normal * 2.5F,
                        .velocity = scattered(shot.normal, 0.3F) * (flesh ? speed / 3 : speed),
                        .colour = {colour, metal ? 0.3F : 0.75F},
                        .radius = {3, random_.between(9, 15)},
                        .gravity = flesh ? 120.0F : 20.0F,
                        .drag = 7,
                        .roll = random_.between(0, 360),
                        .life = random_.between(0.5F, 0.9F) * (flesh ? 0.5F : 1)});
    }
    for (int chip = 0; chip < 4; ++chip) {
        particles_.add({.origin = shot.to + shot.normal,
                        .velocity = scattered(shot.normal, 0.8F) * random_.between(90, 240),
                        .colour = metal ? Vec4{1} : Vec4{colour * 0.6F, 1},
                        .radius = Vec2{random_.between(0.5F, 0.9F)},
                        .gravity = 700,
                        .life = random_.between(0.2F, 0.4F),
                        .glows = metal});
    }
    if (flesh) return;
    particles_.add({.origin = shot.to + shot.normal * 2.0F,
                    .colour = {1, 1, 1, metal ? 1 : 0.5F},
                    .radius = {4, 6},
                    .roll = random_.between(0, 360),
                    .life = flashSeconds,
                    .glows = true});
}

void Effects::draw(render::View& view) const {
    const render::Camera& camera = view.camera;
    for (const Mark& mark : marks_.items()) {
        if (mark.age >= markSeconds) continue;
        view.sprites.push_back(mark.sprite);
        view.sprites.back().colour.w = glm::min((markSeconds - mark.age) / 3, 1.0F);
    }
    // One material at a time, so that each is one draw.
    for (const bool glowing : {false, true}) {
        for (const Particle& particle : particles_.items()) {
            if (particle.age >= particle.life || particle.glows != glowing) continue;
            const float left = 1 - particle.age / particle.life;
            const float radius = glm::mix(particle.radius.y, particle.radius.x, left * left);
            // What drifts into the eye would fill the picture.
            const float clear = smooth(glm::distance(particle.origin, camera.origin) / 24 - 1);
            if (clear == 0) continue;
            view.sprites.push_back(
                {.corners = rolledSquare(camera.axes, particle.origin, radius, particle.roll),
                 .colour = particle.colour * Vec4{1, 1, 1, left * clear},
                 .material = glowing ? flash_ : puff_});
        }
    }
    for (const Tracer& tracer : tracers_.items()) {
        const float flown = tracer.age * tracerSpeed;
        if (flown >= tracer.range) continue;
        const Vec3 tail = tracer.start + tracer.direction * flown;
        const Vec3 head = tracer.start + tracer.direction * glm::min(flown + tracerLength, tracer.range);
        // It widens with distance, or it would fall between the pixels.
        const Vec2 halfWidths =
            Vec2{glm::distance(tail, camera.origin), glm::distance(head, camera.origin)} * 0.0016F + 0.35F;
        view.sprites.push_back({.corners = ribbon(tail, head, halfWidths, camera.origin),
                                .colour = {1, 1, 1, 0.85F},
                                .material = tracer_});
    }
}

void Effects::drawFlash(const Transform& muzzle, float sinceShot, uint8_t shots, bool firstPerson,
                        render::View& view) const {
    if (sinceShot >= flashSeconds) return;
    base::Random random{shots};
    const float size = random.between(0.8F, 1.15F) * (firstPerson ? 6.5F : 11);
    const Vec4 colour{1, 1, 1, 1 - 0.6F * sinceShot / flashSeconds};
    const auto along = [&](float sizes) { return muzzle.origin + muzzle.axes.forward * (size * sizes); };
    view.sprites.push_back(
        {.corners = rolledSquare(view.camera.axes, along(0.3F), size, random.between(0, 360)),
         .colour = colour,
         .material = flash_,
         .firstPerson = firstPerson});
    view.sprites.push_back(
        {.corners = ribbon(along(-0.5F), along(2.4F), Vec2{size * 0.5F}, view.camera.origin),
         .colour = colour,
         .material = flash_,
         .firstPerson = firstPerson});
}

render::Sprite Effects::shadow(Vec3 centre, Vec3 normal, Vec3 reach, float halfWidth, float darkness) const {
    const Vec3 along = reach - normal * glm::dot(reach, normal);
    return {.corners = cornersAround(centre, normalizeOrZero(glm::cross(along, normal)) * halfWidth, along),
            .colour = {1, 1, 1, darkness},
            .material = shadow_};
}

}  // namespace oiw::scene
