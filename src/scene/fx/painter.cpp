#include "scene/fx/painter.h"

#include <algorithm>
#include <cmath>

#include "base/random.h"
#include "scene/fx/trails.h"

namespace oiw::scene {
namespace {

using assets::ElementType;

constexpr size_t specksInCloud = 1024;
constexpr size_t specksInView = 3072;
constexpr float faintest = 1 / 255.0F;

// So many bits that fall as the distance grows. A float's own bits are in order, and finest near zero.
uint64_t nearness(float distance, int bits) {
    return (~std::bit_cast<uint32_t>(distance) & 0x7FFFFFFFU) >> (31 - bits);
}

void paintModel(const Sighting& seen, render::View& view) {
    const float scale = lookOf(seen.particle, seen.age).scale;
    if (scale <= 0) return;
    const Axes axes = attitudeOf(seen.particle, seen.emitter.now, seen.age);
    view.models.push_back(
        {.model = seen.particle.visual->model,
         .placement = {{axes.forward * scale, axes.left * scale, axes.up * scale}, seen.position},
         .lightingOrigin = seen.position + Vec3{0, 0, 4},
         .firstPerson = seen.emitter.audience.firstPerson,
         .castsShadow = false});
}

}  // namespace

Look Sighting::look() const {
    Look look = lookOf(particle, age);
    const float lit = static_cast<float>(particle.element->lightingFraction) / 255;
    look.colour *= Vec4{glm::mix(Vec3{1}, emitter.light, lit), distanceFade(*particle.element, distance)};
    return look;
}

Painter::Painter(const collision::World& solid, size_t maxParticles) : solid_{solid} {
    base::Random random;
    while (speckPlaces_.size() < specksInCloud)
        speckPlaces_.push_back({random.between(-1, 1), random.between(-1, 1), random.between(-1, 1)});
    sprites_.reserve(maxParticles + specksInView);
    order_.reserve(maxParticles);
    trailPoints_.reserve(maxParticles);
}

// Effects go from far to near. Among those in one place the author's order comes first, and then few changes
// of material.
void Painter::order(const Sighting& seen, Vec3 eye, size_t firstSprite) {
    if (sprites_.size() == firstSprite) return;
    const Particle& particle = seen.particle;
    uint64_t key = nearness(glm::distance(seen.emitter.now.origin, eye), 18);
    key = key << 8 | (particle.element->sortOrder & 0xFF);
    key = key << 8 | (static_cast<uint32_t>(particle.visual->material) & 0xFF);
    key = key << 19 | nearness(seen.distance, 19);
    order_.push_back(
        {key, static_cast<uint32_t>(firstSprite), static_cast<uint32_t>(sprites_.size() - firstSprite)});
}

void Painter::paintSprite(const Sighting& seen, const render::Camera& camera) {
    const Particle& particle = seen.particle;
    const Look look = seen.look();
    if (look.colour.w < faintest) return;
    Vec3 centre = seen.position;
    Axes plane{{}, -camera.axes.left, camera.axes.up};
    if (particle.element->type == ElementType::OrientedSprite) plane = axesOf(particle, seen.emitter.now);
    if (particle.element->type == ElementType::Tail) {
        plane.up = normalizeOrZero(velocityOf(particle, seen.emitter.now, seen.age));
        centre -= plane.up * look.halfSize.y;
        plane.left = normalizeOrZero(glm::cross(plane.up, camera.origin - centre));
    }
    if (look.rotation != 0) plane = rolledAbout(plane, look.rotation);
    const auto [uvMin, uvMax] = cellOf(particle, seen.age);
    sprites_.push_back(
        {.corners = cornersAround(centre, plane.left * look.halfSize.x, plane.up * look.halfSize.y),
         .colour = look.colour,
         .material = particle.visual->material,
         .uvMin = uvMin,
         .uvMax = uvMax,
         .firstPerson = seen.emitter.audience.firstPerson});
}

// Specks that fill a cube, whose half side is the scale. Here the size is a speck's whole width and height,
// and one that is not square lies along the cloud's motion.
void Painter::paintCloud(const Sighting& seen, const render::Camera& camera, const render::Frustum& frustum) {
    // Of its distance. A cloud of smaller specks than this, about a pixel, has fewer of them.
    constexpr float finest = 0.001F;
    const Look look = seen.look();
    if (look.colour.w < faintest || look.scale == 0) return;
    Vec3 up = camera.axes.up;
    if (look.halfSize.x != look.halfSize.y) {
        const Vec3 motion = camera.axes.toLocal(velocityOf(seen.particle, seen.emitter.now, seen.age));
        const Vec3 across = normalizeOrZero(camera.axes.toWorld({0, motion.y, motion.z}));
        if (across != Vec3{0}) up = across;
    }
    const Vec3 right = glm::cross(camera.axes.forward, up) * (look.halfSize.x / 2);
    up *= look.halfSize.y / 2;

    const float size = std::max(std::abs(look.halfSize.x), std::abs(look.halfSize.y));
    const float share =
        std::min(size / (finest * std::max(seen.distance - std::abs(look.scale), 1.0F)), 1.0F);
    const Axes axes = attitudeOf(seen.particle, seen.emitter.now, seen.age);
    const size_t count = std::min(static_cast<size_t>(share * share * specksInCloud), specksLeft_);
    specksLeft_ -= count;
    for (const Vec3 place : std::span{speckPlaces_}.first(count)) {
        const Vec3 centre = seen.position + axes.toWorld(place * look.scale);
        if (!frustum.mayShow(centre, size)) continue;
        sprites_.push_back({.corners = cornersAround(centre, right, up),
                            .colour = look.colour,
                            .material = seen.particle.visual->material});
    }
}

void Painter::paintLight(const Sighting& seen, render::View& view) const {
    const Look look = lookOf(seen.particle, seen.age);
    render::PointLight light{seen.position, look.halfSize.x, Vec3{look.colour}};
    if (light.radius <= 1) return;
    // The renderer's lights shine all round, so a spot light is one of those inside the end of its beam.
    if (seen.particle.element->type == ElementType::SpotLight) {
        const Vec3 beam = axesOf(seen.particle, seen.emitter.now).forward * light.radius;
        const float share = std::min(
            solid_.traceRay(light.origin, light.origin + beam, assets::contents::solid).fraction, 0.8F);
        light = {light.origin + beam * (share * 0.75F), light.radius * share * 0.7F,
                 light.colour * (1.5F * (1 - share))};
    }
    view.lights.push_back(light);
}

void Painter::paint(std::span<const Particle> particles, std::span<const Emitter> emitters, double clock,
                    sim::Slot viewer, render::View& view) {
    const render::Camera& camera = view.camera;
    const float widest = std::max(camera.verticalFov, camera.firstPersonVerticalFov);
    const render::Frustum frustum{camera.origin, camera.axes,
                                  render::halfTangents(widest, view.viewport.size())};
    sprites_.clear();
    order_.clear();
    trailPoints_.clear();
    specksLeft_ = specksInView;
    for (const Particle& particle : particles) {
        const Emitter& emitter = emitters[particle.emitter];
        const ElementPlan& element = *particle.element;
        const auto age = static_cast<float>(clock - particle.born);
        if (age < 0 || element.isInstant() || !particle.visual->exists || !emitter.audience.includes(viewer))
            continue;
        if (element.type == ElementType::Trail) {
            const auto number = static_cast<uint64_t>(&element - emitter.plan->elements.data());
            trailPoints_.push_back({uint64_t{particle.emitter} << 40 | number << 32 | particle.sequence,
                                    static_cast<uint32_t>(&particle - particles.data())});
            continue;
        }
        const Vec3 position = positionOf(particle, emitter.now, age);
        if (!isInReach(position) || !frustum.mayShow(position, element.reach)) continue;
        const Sighting seen{particle, emitter, age, position, glm::distance(position, camera.origin)};
        const size_t firstSprite = sprites_.size();
        if (element.type == ElementType::Model) {
            paintModel(seen, view);
        } else if (element.type == ElementType::Cloud) {
            paintCloud(seen, camera, frustum);
        } else if (element.type > ElementType::Model) {
            paintLight(seen, view);
        } else {
            paintSprite(seen, camera);
        }
        order(seen, camera.origin, firstSprite);
    }

    std::ranges::sort(order_, {}, &Ordered::key);
    for (const Ordered& entry : order_) {
        const auto first = sprites_.begin() + entry.first;
        view.sprites.insert(view.sprites.end(), first, first + entry.count);
    }

    std::ranges::sort(trailPoints_, {}, &Ordered::key);
    TrailPainter trails{clock, frustum, view};
    for (const Ordered& entry : trailPoints_) {
        const Particle& point = particles[entry.first];
        trails.add(point, emitters[point.emitter]);
    }
    trails.finish();
}

}  // namespace oiw::scene
