#include "scene/fx/particle.h"

#include <algorithm>
#include <cmath>

namespace oiw::scene {
namespace {

using assets::MotionFrame;

constexpr float usualGravity = 800e-6F;  // inches a millisecond squared

// Where an age lies in a graph, and the weights of the samples on either side in the area up to there.
struct GraphPlace {
    GraphPlace(const Particle& particle, float age, size_t samples) {
        const auto intervals = static_cast<float>(samples - 1);
        const float along = std::clamp(age / particle.life, 0.0F, 1.0F) * intervals;
        index = std::min(static_cast<size_t>(along), samples - 2);
        share = along - static_cast<float>(index);
        later = share * share / 2;
        earlier = share - later;
    }

    size_t index;
    float share;
    float earlier;
    float later;
};

Vec3 rolled(const std::array<assets::Spread<float>, 3>& ranges, uint32_t seed, Roll purpose) {
    return {within(ranges[0], roll(seed, purpose, 0)), within(ranges[1], roll(seed, purpose, 1)),
            within(ranges[2], roll(seed, purpose, 2))};
}

float rolledTime(assets::Spread<int> range, float share) {
    return static_cast<float>(range.base) + static_cast<float>(range.spread) * share;
}

Vec3 offsetOf(const ElementPlan& element, const Axes& effect, uint32_t seed) {
    if (element.offsetShape == assets::OffsetShape::None) return Vec3{0};
    const float radius = within(element.offsetRadius, roll(seed, Roll::Radius));
    const float around = roll(seed, Roll::Around) * fullTurn;
    const Vec2 ring = Vec2{std::cos(around), std::sin(around)} * radius;
    const float height = roll(seed, Roll::Height);
    if (element.offsetShape == assets::OffsetShape::Cylinder)
        return effect.toWorld({within(element.offsetHeight, height), ring});
    const float z = 2 * height - 1;
    return {ring * std::sqrt(1 - z * z), z * radius};
}

// Turns it by the least that lays its longest side on the ground.
Axes laidFlat(const Axes& axes, int longestAxis, float share) {
    std::array sides{axes.forward, axes.left, axes.up};
    Vec3& longest = sides[longestAxis];
    Vec3& next = sides[(longestAxis + 1) % 3];
    longest = normalizeOrZero({Vec2{longest}, longest.z * (1 - share)});
    next = normalizeOrZero(next - longest * glm::dot(next, longest));
    sides[(longestAxis + 2) % 3] = glm::cross(longest, next);
    return {sides[0], sides[1], sides[2]};
}

}  // namespace

Axes axesAlong(Vec3 forward) {
    const Vec3 sky = std::abs(forward.z) < 0.999F ? Vec3{0, 0, 1} : Vec3{0, 1, 0};
    const Vec3 left = normalizeOrZero(glm::cross(sky, forward));
    return {forward, left, glm::cross(forward, left)};
}

Axes rolledAbout(const Axes& axes, float radians) {
    const float sine = std::sin(radians);
    const float cosine = std::cos(radians);
    return {axes.forward, axes.left * cosine + axes.up * sine, axes.up * cosine - axes.left * sine};
}

Particle makeParticle(const ElementPlan& element, const Transform& first, const Transform& current,
                      double when, uint32_t seed) {
    const auto choice =
        static_cast<size_t>(roll(seed, Roll::Choice) * static_cast<float>(element.choices.size()));
    const bool staysBehind = (element.frame == MotionFrame::Spawn || element.frame == MotionFrame::Offset) &&
                             !element.isInstant() && element.type != assets::ElementType::Trail;
    Particle particle{
        .element = &element,
        .visual = &element.choices[std::min(choice, element.choices.size() - 1)],
        .born = when + rolledTime(element.delay, roll(seed, Roll::Delay)),
        .life = std::max(rolledTime(element.life, roll(seed, Roll::Life)), 1.0F),
        .seed = seed,
        .frame = staysBehind ? first : current,
        .pathRoll = {roll(seed, Roll::Path, 0), roll(seed, Roll::Path, 1), roll(seed, Roll::Path, 2)},
        .gravity = within(element.gravity, roll(seed, Roll::Gravity)) * usualGravity};

    const Axes axes = particle.frame.axes;
    Vec3 origin = rolled(element.origin, seed, Roll::Origin);
    if (element.has(assets::element_flags::spawnsInEffectAxes)) origin = axes.toWorld(origin);
    const Vec3 offset = offsetOf(element, axes, seed);
    if (element.frame == MotionFrame::Offset && staysBehind) {
        const Vec3 outward = normalizeOrZero(offset);
        particle.frame = {outward == Vec3{0} ? Axes{} : axesAlong(outward),
                          particle.frame.origin + origin + offset};
    } else {
        particle.start = axes.toLocal(origin + offset);
    }
    return particle;
}

const Axes& axesOf(const Particle& particle, const Transform& effect) {
    static constexpr Axes world;
    const MotionFrame frame = particle.element->frame;
    return frame == MotionFrame::World    ? world
           : frame == MotionFrame::Effect ? effect.axes
                                          : particle.frame.axes;
}

Vec3 positionOf(const Particle& particle, const Transform& effect, float age) {
    if (particle.resting) return particle.shift;
    const ElementPlan& element = *particle.element;
    const float sinceKick = age - particle.kickAge;
    Vec3 position = (element.frame == MotionFrame::Effect ? effect : particle.frame).apply(particle.start) +
                    particle.shift + particle.kick * sinceKick;
    position.z -= particle.gravity * sinceKick * sinceKick / 2;
    if (element.path.empty()) return position;

    const GraphPlace at{particle, age, element.path.size()};
    const auto travelled = [&](const assets::VelocityFrame& before, const assets::VelocityFrame& after) {
        return within(before.travelled, particle.pathRoll) +
               within(before.velocity, particle.pathRoll) * at.earlier +
               within(after.velocity, particle.pathRoll) * at.later;
    };
    const assets::VelocitySample& before = element.path[at.index];
    const assets::VelocitySample& after = element.path[at.index + 1];
    return position + (axesOf(particle, effect).toWorld(travelled(before.local, after.local)) +
                       travelled(before.world, after.world)) *
                          particle.life;
}

Vec3 velocityOf(const Particle& particle, const Transform& effect, float age) {
    if (particle.resting) return Vec3{0};
    const ElementPlan& element = *particle.element;
    const Vec3 velocity = particle.kick - Vec3{0, 0, particle.gravity * (age - particle.kickAge)};
    if (element.path.empty()) return velocity;

    const GraphPlace at{particle, age, element.path.size()};
    const auto sampled = [&](const assets::VelocitySample& sample) {
        return axesOf(particle, effect).toWorld(within(sample.local.velocity, particle.pathRoll)) +
               within(sample.world.velocity, particle.pathRoll);
    };
    return velocity +
           glm::mix(sampled(element.path[at.index]), sampled(element.path[at.index + 1]), at.share) *
               static_cast<float>(element.path.size() - 1);
}

Axes attitudeOf(const Particle& particle, const Transform& effect, float age) {
    constexpr float settlingMs = 120;
    const ElementPlan& element = *particle.element;
    const float spun = particle.resting ? particle.kickAge : age;
    const Vec3 turns = (rolled(element.angles, particle.seed, Roll::Tilt) +
                        rolled(element.angularVelocity, particle.seed, Roll::Spin) * spun) /
                       fullTurn;
    const Vec3 degrees = glm::fract(turns) * 360.0F;
    const Transform own{toAxes({degrees.x, degrees.y, degrees.z})};
    const Axes axes =
        (Transform{particle.resting ? particle.frame.axes : axesOf(particle, effect)} * own).axes;
    if (!particle.resting) return axes;
    return laidFlat(axes, particle.visual->longestAxis, std::min((age - spun) / settlingMs, 1.0F));
}

void redirect(Particle& particle, const Transform& effect, float age, Vec3 position, Vec3 velocity) {
    particle.kickAge = age;
    particle.shift = particle.kick = Vec3{0};
    particle.shift = position - positionOf(particle, effect, age);
    particle.kick = velocity - velocityOf(particle, effect, age);
}

Look lookOf(const Particle& particle, float age) {
    const ElementPlan& element = *particle.element;
    const GraphPlace at{particle, age, element.looks.size()};
    const LookSample& before = element.looks[at.index];
    const LookSample& after = element.looks[at.index + 1];
    const auto sampled = [&](auto member, auto share) {
        return glm::mix(within(before.*member, share), within(after.*member, share), at.share);
    };
    const uint32_t seed = particle.seed;
    Vec2 halfSize = sampled(&LookSample::halfSize, Vec2{roll(seed, Roll::Width), roll(seed, Roll::Tallness)});
    if (!element.has(assets::element_flags::separateHeight)) halfSize.y = halfSize.x;
    const float turning = roll(seed, Roll::Turning);
    const float turned = within(before.turned, turning) + within(before.turning, turning) * at.earlier +
                         within(after.turning, turning) * at.later;
    return {.colour = sampled(&LookSample::colour, roll(seed, Roll::Colour)),
            .halfSize = halfSize,
            .scale = sampled(&LookSample::scale, roll(seed, Roll::Scale)),
            .rotation = within(element.rotation, roll(seed, Roll::Rotation)) + turned * particle.life};
}

std::pair<Vec2, Vec2> cellOf(const Particle& particle, float age) {
    using enum assets::Atlas::Start;
    const assets::Atlas& atlas = particle.element->atlas;
    if (atlas.cellCount == 1 || particle.visual->isStandIn) return {Vec2{0}, Vec2{1}};
    const auto cells = static_cast<float>(atlas.cellCount);
    int64_t cell = atlas.start == Fixed    ? atlas.index
                   : atlas.start == Random ? static_cast<int64_t>(roll(particle.seed, Roll::Cell) * cells)
                                           : static_cast<int64_t>(particle.sequence) % atlas.cellCount;
    cell +=
        static_cast<int64_t>(atlas.playsOverLife ? cells * age / particle.life
                                                 : static_cast<float>(atlas.framesPerSecond) * age / 1000);
    if (atlas.stopsAfterLoops && cell >= int64_t{atlas.cellCount} * atlas.loops) cell = atlas.cellCount - 1;
    cell %= atlas.cellCount;
    const Vec2 size = 1.0F / Vec2{1 << atlas.columnBits, 1 << atlas.rowBits};
    const Vec2 corner = Vec2{cell & ((1 << atlas.columnBits) - 1), cell >> atlas.columnBits} * size;
    return {corner, corner + size};
}

// The editor names them for a viewer who comes nearer: it fades in from afar, and out from close by.
float distanceFade(const ElementPlan& element, float distance) {
    const auto past = [&](assets::Spread<float> range) {
        return std::clamp((distance - range.base) / range.spread, 0.0F, 1.0F);
    };
    return std::min(element.fadeInRange.spread > 0 ? 1 - past(element.fadeInRange) : 1,
                    element.fadeOutRange.spread > 0 ? past(element.fadeOutRange) : 1);
}

}  // namespace oiw::scene
