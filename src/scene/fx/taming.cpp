#include "scene/fx/taming.h"

#include <algorithm>
#include <cmath>

namespace oiw::scene {
namespace {

using assets::Spread;

constexpr size_t maxTrailIndices = 64;

float tamed(float value) {
    constexpr float most = 1e5F;
    return std::isnan(value) ? 0 : std::clamp(value, -most, most);
}

Vec2 tamed(Vec2 value) {
    return {tamed(value.x), tamed(value.y)};
}

Vec3 tamed(Vec3 value) {
    return {tamed(value.x), tamed(value.y), tamed(value.z)};
}

int tamed(int value) {
    constexpr int most = 1'000'000'000;
    return std::clamp(value, -most, most);
}

template <typename Value>
Spread<Value> tamed(Spread<Value> range) {
    return {tamed(range.base), tamed(range.spread)};
}

Vec4 rgbaOf(assets::Bgra colour) {
    return Vec4{colour[2], colour[1], colour[0], colour[3]} / 255.0F;
}

void tameFigures(ElementPlan& plan) {
    for (Spread<float>* range :
         {&plan.spawnRange, &plan.fadeInRange, &plan.fadeOutRange, &plan.offsetRadius, &plan.offsetHeight,
          &plan.rotation, &plan.gravity, &plan.bounce, &plan.emitDistance, &plan.emitVariance})
        *range = tamed(*range);
    for (auto* ranges : {&plan.origin, &plan.angles, &plan.angularVelocity}) {
        for (Spread<float>& range : *ranges) range = tamed(range);
    }
    plan.delay = tamed(plan.delay);
    plan.life = tamed(plan.life);
    plan.interval = std::max(plan.interval, 1);
    plan.lightingFraction = std::clamp(plan.lightingFraction, 0, 255);
    plan.atlas.cellCount = std::max(plan.atlas.cellCount, 1);

    constexpr float widestHull = 32;
    const Vec3 hull = tamed(plan.hull.size());
    plan.hullRadius = std::clamp(std::min({hull.x, hull.y, hull.z}) / 2, 0.0F, widestHull);
}

void tameGraphs(ElementPlan& plan) {
    bool moves = false;
    for (assets::VelocitySample sample : plan.velocities) {
        for (assets::VelocityFrame* frame : {&sample.local, &sample.world}) {
            *frame = {tamed(frame->velocity), tamed(frame->travelled)};
            moves = moves || frame->velocity.base != Vec3{0} || frame->velocity.spread != Vec3{0};
        }
        plan.path.push_back(sample);
    }
    if (!moves || plan.path.size() < 2) plan.path.clear();

    for (const auto [base, spread] : plan.appearances) {
        plan.looks.push_back({.colour = {rgbaOf(base.colour), rgbaOf(spread.colour) - rgbaOf(base.colour)},
                              .halfSize = {tamed(base.halfSize), tamed(spread.halfSize)},
                              .scale = {tamed(base.scale), tamed(spread.scale)},
                              .turning = {tamed(base.rotationDelta), tamed(spread.rotationDelta)},
                              .turned = {tamed(base.rotationTotal), tamed(spread.rotationTotal)}});
    }
    if (plan.looks.empty()) plan.looks.push_back({.colour = {Vec4{1}, Vec4{0}}, .scale = {1, 0}});
    if (plan.looks.size() == 1) plan.looks.push_back(plan.looks.front());
    for (const LookSample& look : plan.looks) {
        const Vec2 size = glm::abs(look.halfSize.base) + glm::abs(look.halfSize.spread);
        const float cloud = std::abs(look.scale.base) + std::abs(look.scale.spread);
        plan.reach = std::max(plan.reach, 2 * std::max(size.x, size.y) + 2 * cloud);
    }
}

void tameTrail(assets::Trail& trail) {
    trail.splitDistance = std::max(trail.splitDistance, 1);
    trail.repeatDistance = std::max(trail.repeatDistance, 1);
    std::vector<assets::TrailVertex> vertices;
    for (const assets::TrailVertex vertex : trail.vertices)
        vertices.push_back({tamed(vertex.position), tamed(vertex.normal), tamed(vertex.u)});
    trail.vertices = base::Bulk{std::move(vertices)};
    trail.indices = trail.indices.slice(0, std::min(trail.indices.size() / 2 * 2, maxTrailIndices));
}

// The original gives such a model to its physics engine, with the speed that its graph starts at.
void throwAsBody(ElementPlan& plan) {
    plan.flags |= assets::element_flags::collides;
    plan.gravity = {1, 0};
    plan.bounce = {0.25F, 0.15F};
    if (plan.frame == assets::MotionFrame::Effect) plan.frame = assets::MotionFrame::Spawn;
    for (size_t index = 0; index < plan.path.size(); ++index) {
        plan.path[index] = plan.path.front();
        const auto intervals = static_cast<float>(index);
        for (assets::VelocityFrame* frame : {&plan.path[index].local, &plan.path[index].world})
            frame->travelled = {frame->velocity.base * intervals, frame->velocity.spread * intervals};
    }
}

}  // namespace

ElementPlan tamedElement(const assets::EffectElement& source) {
    ElementPlan plan{source};
    tameFigures(plan);
    tameGraphs(plan);
    tameTrail(plan.trail);
    if (plan.type == assets::ElementType::Model && plan.has(assets::element_flags::modelUsesPhysics))
        throwAsBody(plan);
    return plan;
}

}  // namespace oiw::scene
