// What happens to particles between birth and death: collisions, and the effects, sounds and marks that they
// give rise to.
#include <algorithm>
#include <utility>

#include "scene/fx/player.h"

namespace oiw::scene {
namespace {

using assets::ElementType;
namespace element_flags = assets::element_flags;

// A path is traced ahead in straight pieces this long, whatever the frame rate.
constexpr float lookAheadMs = 50;
constexpr uint32_t stopsParticles = assets::contents::solid | assets::contents::glass | assets::contents::sky;
constexpr uint32_t itemClip = 0x400;

collision::Trace traceParticle(const collision::World& world, const ElementPlan& element, Vec3 from,
                               Vec3 to) {
    const uint32_t mask = stopsParticles | (element.usesItemClip ? itemClip : 0);
    const float radius = element.hullRadius;
    if (radius == 0) return world.traceRay(from, to, mask);
    const Vec3 toFoot{0, 0, -radius};
    collision::Trace trace = world.traceHull(from + toFoot, to + toFoot, {radius, 2 * radius}, mask);
    trace.end -= toFoot;
    return trace;
}

}  // namespace

// Children join the end of the list, so this reaches them too.
void EffectPlayer::settle(size_t firstParticle) {
    for (size_t index = firstParticle; index < particles_.size();) {
        if (live(particles_[index])) {
            ++index;
            continue;
        }
        --emitters_[particles_[index].emitter].holds;
        particles_[index] = particles_.back();
        particles_.pop_back();
    }
}

bool EffectPlayer::live(Particle& particle) {
    const ElementPlan& element = *particle.element;
    const auto age = static_cast<float>(clock_ - particle.born);
    if (age < 0) return true;
    if (element.isInstant()) {
        if (particle.visual->exists) fire(particle, age);
        return false;
    }
    const float lived = std::min(age, particle.life);
    const bool flies = !element.has(element_flags::collides) || fly(particle, lived);
    if (element.emitted != nullptr) emit(particle, flies ? lived : particle.clearAge);
    if (flies && age < particle.life) return true;
    if (element.onDeath != nullptr) {
        const Transform& effect = emitters_[particle.emitter].now;
        const float last = flies ? lived : particle.clearAge;
        playChild(*element.onDeath, particle, {axesOf(particle, effect), positionOf(particle, effect, last)},
                  last);
    }
    return false;
}

void EffectPlayer::fire(const Particle& particle, float age) {
    constexpr float stalestSoundMs = 250;
    const ElementPlan& element = *particle.element;
    const Emitter& emitter = emitters_[particle.emitter];
    const Transform& effect = element.frame == assets::MotionFrame::Effect ? emitter.now : particle.frame;
    Transform at{effect.axes, effect.apply(particle.start)};
    if (!isInReach(at.origin)) return;
    if (element.type == ElementType::Runner) {
        if (element.has(element_flags::runnerTurnsAtRandom))
            at.axes = rolledAbout(at.axes, roll(particle.seed, Roll::Rotation) * fullTurn);
        playChild(*particle.visual->effect, particle, at, 0, true);
    } else if (element.type == ElementType::Sound) {
        if (age < stalestSoundMs && sounds_.size() < sounds_.capacity())
            sounds_.push_back({particle.visual->sound, at.origin});
    } else if (emitter.hasMarks && left_.marks > 0) {
        --left_.marks;
        const Look look = lookOf(particle, 0);
        marks_.add({.placement = {rolledAbout(at.axes, look.rotation), at.origin},
                    .radius = look.halfSize.x,
                    .colour = look.colour,
                    .cell = cellOf(particle, 0),
                    .onWorld = particle.visual->material,
                    .onModels = particle.visual->onModels});
    }
}

bool EffectPlayer::fly(Particle& particle, float age) {
    const Transform& effect = emitters_[particle.emitter].now;
    while (!particle.resting && particle.clearAge <= age && left_.traces > 0) {
        if (particle.hitNormal != Vec3{0}) {
            if (!bounce(particle)) return false;
            continue;
        }
        if (particle.clearAge >= particle.life) break;
        --left_.traces;
        const float until = std::min(particle.clearAge + lookAheadMs, particle.life);
        const Vec3 from = positionOf(particle, effect, particle.clearAge);
        const Vec3 to = positionOf(particle, effect, until);
        if (!isInReach(from) || !isInReach(to)) return false;
        const collision::Trace trace = traceParticle(solid_, *particle.element, from, to);
        const bool hits = trace.hit() && !trace.startSolid;
        particle.clearAge = hits ? glm::mix(particle.clearAge, until, trace.fraction) : until;
        if (!hits) continue;
        particle.hitPoint = trace.end;
        particle.hitNormal = trace.normal;
    }
    return true;
}

bool EffectPlayer::bounce(Particle& particle) {
    // Any slower, and the next hop would be shorter than one piece of its path.
    constexpr float restingSpeed = 0.03F;
    constexpr uint8_t mostBounces = 12;
    const ElementPlan& element = *particle.element;
    const Emitter& emitter = emitters_[particle.emitter];
    const Vec3 normal = std::exchange(particle.hitNormal, Vec3{0});
    const float age = particle.clearAge;
    if (element.onImpact != nullptr && emitter.hasImpacts)
        playChild(*element.onImpact, particle, {axesAlong(normal), particle.hitPoint}, age);

    const float kept = std::clamp(within(element.bounce, roll(particle.seed, Roll::Bounce)), 0.0F, 1.0F);
    const Vec3 velocity = glm::reflect(velocityOf(particle, emitter.now, age), normal) * kept;
    const bool onGround = normal.z > 0.7F;
    if ((onGround && glm::dot(velocity, normal) < restingSpeed) || ++particle.bounces == mostBounces) {
        particle.frame.axes = axesOf(particle, emitter.now);
        particle.resting = true;
        particle.shift = particle.hitPoint;
        particle.kickAge = age;
    } else {
        redirect(particle, emitter.now, age, particle.hitPoint, velocity);
    }
    return !element.has(element_flags::diesOnTouch);
}

void EffectPlayer::emit(Particle& particle, float age) {
    constexpr int mostAFrame = 32;
    const ElementPlan& element = *particle.element;
    const auto nextGap = [&] {
        return std::max(within(element.emitDistance, roll(particle.seed, Roll::Emission)) +
                            within(element.emitVariance, random_.unit()),
                        1.0F);
    };
    const Vec3 to = positionOf(particle, emitters_[particle.emitter].now, age);
    const Vec3 from = std::exchange(particle.emitOrigin, to);
    const float since = std::exchange(particle.emitAge, age);
    const float length = glm::distance(from, to);
    if (!isInReach(from) || !isInReach(to) || length == 0) return;
    float along = particle.emitIn > 0 ? particle.emitIn : nextGap();
    for (int count = 0; along <= length && count < mostAFrame; ++count, along += nextGap()) {
        const float share = along / length;
        playChild(*element.emitted, particle, {axesAlong((to - from) / length), glm::mix(from, to, share)},
                  glm::mix(since, age, share));
    }
    particle.emitIn = along - length;
}

}  // namespace oiw::scene
