// The emitters' pool, and what callers do with handles.
#include "scene/fx/player.h"

#include <algorithm>

namespace oiw::scene {
namespace {

constexpr size_t maxEyes = 8;
constexpr size_t maxSoundsAFrame = 64;

bool isUsable(const Transform& placement) {
    const auto isUnit = [](Vec3 axis) { return glm::dot(axis, axis) < 4; };
    return isInReach(placement.origin) && isUnit(placement.axes.forward) && isUnit(placement.axes.left) &&
           isUnit(placement.axes.up);
}

// Gives 0 for what is not a number.
double millisecondsWithin(float seconds, double least, double most) {
    return std::isnan(seconds) ? 0 : std::clamp(seconds * 1000.0, least, most);
}

constexpr double longestLeapMs = 3'600'000;

}  // namespace

EffectPlayer::EffectPlayer(const assets::Library& library, const collision::World& solid,
                           const assets::GfxWorld& drawn, Supplies supplies)
    : solid_{solid},
      drawn_{drawn},
      outsideGrid_{assets::lightOutsideGrid(drawn.lightGrid)},
      plans_{library, std::move(supplies)},
      marks_{library, drawn},
      painter_{solid, maxParticles},
      emitters_(maxEmitters) {
    live_.reserve(maxEmitters);
    for (size_t index = maxEmitters; index-- > 0;) free_.push_back(static_cast<uint16_t>(index));
    particles_.reserve(maxParticles);
    sounds_.reserve(maxSoundsAFrame);
    eyes_.reserve(maxEyes);
    nextEyes_.reserve(maxEyes);
}

std::optional<uint16_t> EffectPlayer::indexOfHandle(EffectHandle handle) const {
    const auto number = static_cast<uint32_t>(handle);
    const auto index = static_cast<uint16_t>((number & 0xFFFF) - 1);
    if (index >= maxEmitters || emitters_[index].plan == nullptr ||
        emitters_[index].generation != number >> 16)
        return std::nullopt;
    return index;
}

uint16_t EffectPlayer::indexOfEmitter(const Emitter& emitter) const {
    return static_cast<uint16_t>(&emitter - emitters_.data());
}

Emitter* EffectPlayer::open(const EffectPlan& plan, const Transform& placement, double when) {
    if (free_.empty() || left_.spawns <= 0 || !isUsable(placement)) return nullptr;
    --left_.spawns;
    const uint16_t index = free_.back();
    free_.pop_back();
    live_.push_back(index);
    Emitter& emitter = emitters_[index];
    emitter = {.plan = &plan,
               .generation = static_cast<uint16_t>(emitter.generation + 1),
               .owner = index,
               .looping = plan.loops,
               .born = when,
               .spawnedUntil = when,
               .loopsUntil = std::numeric_limits<double>::infinity(),
               .first = placement,
               .before = placement,
               .now = placement};
    return &emitter;
}

EffectHandle EffectPlayer::play(const EffectPlan* effect, const Transform& placement, const Playing& how) {
    if (effect == nullptr) return EffectHandle::None;
    Emitter* emitter =
        open(*effect, placement, clock_ - millisecondsWithin(how.age, -longestLeapMs, longestLeapMs));
    if (emitter == nullptr) return EffectHandle::None;
    emitter->audience = how.audience;
    emitter->hasImpacts = how.hasImpacts;
    emitter->hasMarks = how.hasMarks;
    emitter->loopsUntil = emitter->born + millisecondsWithin(how.longest, 0, emitter->loopsUntil);
    emitter->seed = how.seed.value_or(static_cast<uint32_t>(random_.next()));
    const size_t firstParticle = particles_.size();
    begin(*emitter);
    settle(firstParticle);
    return static_cast<EffectHandle>(uint32_t{emitter->generation} << 16 | (emitter->owner + 1U));
}

void EffectPlayer::move(EffectHandle handle, const Transform& placement) {
    const auto owner = indexOfHandle(handle);
    if (!owner || !isUsable(placement)) return;
    emitters_[*owner].now = placement;
    for (const uint16_t index : live_) {
        Emitter& emitter = emitters_[index];
        if (emitter.owner == *owner && emitter.follows) emitter.now = placement * emitter.fromOwner;
    }
}

void EffectPlayer::stop(EffectHandle handle) {
    const auto owner = indexOfHandle(handle);
    if (!owner) return;
    for (const uint16_t index : live_) {
        Emitter& emitter = emitters_[index];
        if (emitter.owner == *owner) emitter.loopsUntil = std::min(emitter.loopsUntil, clock_);
    }
}

void EffectPlayer::remove(EffectHandle handle) {
    const auto owner = indexOfHandle(handle);
    if (!owner) return;
    std::erase_if(particles_, [&](const Particle& particle) {
        Emitter& emitter = emitters_[particle.emitter];
        if (emitter.owner == *owner) --emitter.holds;
        return emitter.owner == *owner;
    });
    for (const uint16_t index : live_) {
        if (emitters_[index].owner == *owner) emitters_[index].looping = false;
    }
    release();
}

void EffectPlayer::clear() {
    particles_.clear();
    for (const uint16_t index : live_) {
        emitters_[index].plan = nullptr;
        free_.push_back(index);
    }
    live_.clear();
    sounds_.clear();
    eyes_.clear();
    nextEyes_.clear();
    marks_.clear();
    left_ = {};
}

// An owner is older than all that it owns, so going backwards frees it in the same pass as they.
void EffectPlayer::release() {
    for (auto index = live_.rbegin(); index != live_.rend(); ++index) {
        Emitter& emitter = emitters_[*index];
        if (emitter.looping || emitter.holds > 0) continue;
        if (emitter.owner != *index) --emitters_[emitter.owner].holds;
        emitter.plan = nullptr;
        free_.push_back(*index);
    }
    std::erase_if(live_, [&](uint16_t index) { return emitters_[index].plan == nullptr; });
}

// Smoke scatters what it gets from all sides, so it is brighter than a surface that takes the mean of them.
Vec3 EffectPlayer::lightAt(Vec3 point) const {
    const assets::GridLight grid = assets::sampleLightGrid(drawn_.lightGrid, point).value_or(outsideGrid_);
    Vec3 light = drawn_.sun.colour * (grid.sunVisibility * 0.6F);
    for (const Vec3 side : grid.ambient) light += side * 0.23F;
    // A low sun and a blue sky would add up to pink.
    return glm::mix(light, Vec3{(light.r + light.g + light.b) / 3}, 0.4F);
}

void EffectPlayer::advance(float seconds) {
    clock_ += millisecondsWithin(seconds, 0, longestLeapMs);
    left_ = {};
    sounds_.clear();
    if (!nextEyes_.empty()) std::swap(eyes_, nextEyes_);
    nextEyes_.clear();
    for (const uint16_t index : live_) {
        if (emitters_[index].looping) spawnLooping(emitters_[index]);
    }
    settle(0);
    release();
}

void EffectPlayer::draw(render::View& view, sim::Slot viewer) {
    if (nextEyes_.size() < maxEyes) nextEyes_.push_back(view.camera.origin);
    marks_.draw(view);
    painter_.paint(particles_, emitters_, clock_, viewer, view);
}

}  // namespace oiw::scene
