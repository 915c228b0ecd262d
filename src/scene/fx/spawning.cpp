// When an emitter's elements give birth to particles.
#include <algorithm>
#include <cmath>

#include "scene/fx/player.h"

namespace oiw::scene {
namespace {

using assets::ElementRole;
using assets::ElementType;

// These end an effect that plays itself, and keep one element from taking a whole frame's share.
constexpr uint8_t deepestChild = 8;
constexpr int mostAtOnce = 512;

Transform partWay(const Transform& from, const Transform& to, double share) {
    const auto weight = static_cast<float>(share);
    const Vec3 origin = glm::mix(from.origin, to.origin, weight);
    return {weight < 0.5F ? from.axes : to.axes, origin};
}

bool hasOffspring(const ElementPlan& element) {
    return element.type == ElementType::Runner || element.onImpact != nullptr || element.onDeath != nullptr ||
           element.emitted != nullptr;
}

// How long after its spawning there may still be something to see.
double afterglowOf(const ElementPlan& element) {
    constexpr double ofOffspring = 20'000;
    return std::max(element.delay.base, 0) + std::max<double>(element.delay.spread, 0) + element.life.base +
           std::max(element.life.spread, 0) + (hasOffspring(element) ? ofOffspring : 0);
}

uint32_t seedOf(const Emitter& emitter, const ElementPlan& element, uint32_t sequence) {
    const auto number = static_cast<uint64_t>(&element - emitter.plan->elements.data());
    return static_cast<uint32_t>(base::Random{uint64_t{emitter.seed} << 32 ^ number << 24 ^ sequence}.next());
}

}  // namespace

bool EffectPlayer::isWanted(const ElementPlan& element, Vec3 origin) const {
    if (element.spawnRange.spread == 0 || eyes_.empty() || element.type == ElementType::Trail) return true;
    return std::ranges::any_of(eyes_, [&](Vec3 eye) {
        const float past = glm::distance(eye, origin) - element.spawnRange.base;
        return past >= 0 && past <= element.spawnRange.spread;
    });
}

Particle* EffectPlayer::spawn(Emitter& emitter, const ElementPlan& element, const Transform& at, double when,
                              uint32_t sequence) {
    --left_.spawns;
    if (particles_.size() == maxParticles || !isWanted(element, at.origin)) return nullptr;
    Particle particle = makeParticle(element, emitter.first, at, when, seedOf(emitter, element, sequence));
    const bool isOver = particle.born + particle.life <= clock_ && !element.isInstant();
    if ((isOver || !particle.visual->exists) && !hasOffspring(element)) return nullptr;
    particle.sequence = sequence;
    particle.emitter = indexOfEmitter(emitter);
    if (element.emitted != nullptr) particle.emitOrigin = positionOf(particle, at, 0);
    ++emitter.holds;
    return &particles_.emplace_back(particle);
}

void EffectPlayer::begin(Emitter& emitter) {
    // An impact lies on its surface, where the grid may have no point.
    emitter.litAt = emitter.now.origin;
    if (emitter.plan->takesLight) emitter.light = lightAt(emitter.now.apply({8, 0, 0}));
    for (const ElementPlan& element : emitter.plan->elements) {
        int64_t count = std::min(element.count.base, 1);
        if (element.type == ElementType::Trail) {
            count = element.role == ElementRole::Looping ? 1 : 0;
        } else if (element.role == ElementRole::OneShot) {
            const double extra =
                (element.count.spread + 1.0) * roll(seedOf(emitter, element, 0), Roll::Emission);
            count = std::min<int64_t>(element.count.base + static_cast<int64_t>(extra), mostAtOnce);
        }
        for (uint32_t sequence = 0; sequence < count && left_.spawns > 0; ++sequence)
            spawn(emitter, element, emitter.now, emitter.born, sequence);
    }
    if (emitter.looping) spawnLooping(emitter);
}

void EffectPlayer::playChild(const EffectPlan& plan, const Particle& parent, const Transform& placement,
                             float age, bool follows) {
    const Emitter& elder = emitters_[parent.emitter];
    Emitter* child = elder.depth < deepestChild ? open(plan, placement, parent.born + age) : nullptr;
    if (child == nullptr) return;
    Emitter& owner = emitters_[elder.owner];
    ++owner.holds;
    child->owner = elder.owner;
    child->depth = static_cast<uint8_t>(elder.depth + 1);
    child->follows = follows && (elder.follows || elder.depth == 0);
    if (child->follows) child->fromOwner = owner.now.inverse() * placement;
    // A case that has landed is part of the world.
    if (follows) child->audience = elder.audience;
    child->hasImpacts = elder.hasImpacts;
    child->hasMarks = elder.hasMarks;
    child->loopsUntil = owner.loopsUntil;
    child->seed = static_cast<uint32_t>(
        base::Random{uint64_t{parent.seed} << 32 | std::bit_cast<uint32_t>(age)}.next());
    begin(*child);
}

void EffectPlayer::spawnRepeats(Emitter& emitter, const ElementPlan& element, double until) {
    const auto lastBy = [&](double time) { return std::floor((time - emitter.born) / element.interval); };
    const double last = std::min(lastBy(until), element.count.base - 1.0);
    const double first = std::max(
        {lastBy(emitter.spawnedUntil) + 1, lastBy(clock_ - afterglowOf(element)), last + 1 - mostAtOnce});
    if (first > last) return;
    for (auto number = static_cast<uint32_t>(first); number <= last && left_.spawns > 0; ++number) {
        const double when = emitter.born + static_cast<double>(number) * element.interval;
        const double share = (when - emitter.spawnedUntil) / std::max(clock_ - emitter.spawnedUntil, 1e-3);
        spawn(emitter, element, partWay(emitter.before, emitter.now, share), when, number);
    }
}

// A trail has a point at each whole multiple of its split distance, and one more where it ends.
void EffectPlayer::spawnTrail(Emitter& emitter, const ElementPlan& element, double until) {
    const double step = glm::distance(emitter.before.origin, emitter.now.origin);
    const double split = element.trail.splitDistance;
    const auto lay = [&](double distance, double number) {
        const double share = step > 0 ? (distance - emitter.travelled) / step : 1;
        const double when = glm::mix(emitter.spawnedUntil, until, share);
        const auto sequence = static_cast<uint32_t>(static_cast<uint64_t>(number));
        if (Particle* point =
                spawn(emitter, element, partWay(emitter.before, emitter.now, share), when, sequence))
            point->trailDistance = static_cast<float>(distance);
    };
    const double last = std::floor((emitter.travelled + step) / split);
    const double first = std::max(std::floor(emitter.travelled / split) + 1, last + 1 - mostAtOnce);
    for (int point = 0; first + point <= last && left_.spawns > 0; ++point)
        lay((first + point) * split, first + point);
    if (!emitter.looping) lay(emitter.travelled + step, last + 1);
}

void EffectPlayer::spawnLooping(Emitter& emitter) {
    constexpr float relitAfter = 96;
    if (clock_ < emitter.born) return;
    const double end = std::min(emitter.loopsUntil, emitter.born + emitter.plan->loopingLife);
    const double until = std::clamp(end, std::min(emitter.spawnedUntil, clock_), clock_);
    emitter.looping = clock_ <= end;
    for (const ElementPlan& element : emitter.plan->elements) {
        if (element.role != ElementRole::Looping) break;
        if (element.type == ElementType::Trail) {
            spawnTrail(emitter, element, until);
        } else {
            spawnRepeats(emitter, element, until);
        }
    }
    emitter.travelled += glm::distance(emitter.before.origin, emitter.now.origin);
    emitter.before = emitter.now;
    emitter.spawnedUntil = clock_;

    // All of an effect's particles share one light, so it changes by degrees.
    if (emitter.plan->takesLight && glm::distance(emitter.litAt, emitter.now.origin) > relitAfter) {
        emitter.litAt = emitter.now.origin;
        emitter.light = glm::mix(emitter.light, lightAt(emitter.litAt), 0.1F);
    }
}

}  // namespace oiw::scene
