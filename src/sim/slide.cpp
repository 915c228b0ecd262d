#include "sim/slide.h"

#include <cmath>
#include <utility>

namespace oiw::sim {
namespace {

// The planes that a hull touches during one slide. Its velocity must not point into any of them.
class Contacts {
public:
    void add(Vec3 normal) { normals_[count_++] = normal; }

    // The nearest thing to `velocity` that is allowed: itself, along one plane, along the crease between
    // two, or nothing.
    Vec3 constrain(Vec3 velocity) const {
        if (allows(velocity)) return velocity;
        for (size_t i = 0; i < count_; ++i) {
            const float into = glm::dot(velocity, normals_[i]);
            // Slightly more than is needed, so that rounding cannot leave the hull heading inwards.
            const Vec3 along = velocity - normals_[i] * (into * 1.001F);
            if (into < 0 && allows(along)) return along;
        }
        for (size_t i = 0; i < count_; ++i) {
            for (size_t j = 0; j < i; ++j) {
                const Vec3 crease = normalizeOrZero(glm::cross(normals_[i], normals_[j]));
                const Vec3 along = crease * glm::dot(velocity, crease);
                if (along != Vec3{0} && allows(along)) return along;
            }
        }
        return Vec3{0};
    }

    bool has(Vec3 normal) const {
        for (size_t i = 0; i < count_; ++i) {
            if (glm::dot(normal, normals_[i]) > 0.999F) return true;
        }
        return false;
    }

    static constexpr int maxBumps = 4;

private:
    bool allows(Vec3 velocity) const {
        for (size_t i = 0; i < count_; ++i) {
            if (glm::dot(velocity, normals_[i]) < -0.01F) return false;
        }
        return true;
    }

    std::array<Vec3, maxBumps + 1> normals_{};
    size_t count_ = 0;
};

struct Slid {
    Motion motion;
    bool bumped = false;
};

Slid slide(Motion motion, const SlideRules& rules, const Surroundings& around) {
    // Moving at the mean of the tick's first and last velocity makes a jump an exact parabola.
    const Vec3 halfFall{0, 0, -rules.gravity * tickSeconds / 2};
    Contacts contacts;
    if (rules.ground) contacts.add(*rules.ground);
    Vec3 velocity = contacts.constrain(motion.velocity + halfFall);

    bool bumped = false;
    float secondsLeft = tickSeconds;
    for (int bump = 0; bump < Contacts::maxBumps && velocity != Vec3{0}; ++bump) {
        const auto trace = around.trace(motion.origin, motion.origin + velocity * secondsLeft, rules.stance);
        if (trace.allSolid) return {{motion.origin, Vec3{0}}, true};
        motion.origin = trace.end;
        if (!trace.hit()) break;
        bumped = true;
        secondsLeft *= 1 - trace.fraction;
        // Meeting a plane again means that it curves, or that rounding hid the last turn: push off it.
        if (contacts.has(trace.normal)) velocity += trace.normal;
        contacts.add(trace.normal);
        velocity = contacts.constrain(velocity);
    }
    motion.velocity = contacts.constrain(velocity + halfFall);
    return {motion, bumped};
}

// Lowers a hull onto whatever lies within `depth` below it.
std::optional<Motion> settle(Motion motion, float depth, const SlideRules& rules,
                             const Surroundings& around) {
    const auto down = around.trace(motion.origin, motion.origin - Vec3{0, 0, depth}, rules.stance);
    if (down.startSolid || !isWalkable(down)) return std::nullopt;
    return Motion{down.end, alongSlope(motion.velocity, down.normal)};
}

// CoD4's bounce. A jump that steps on to a slope too steep to stand on is turned along it with all its
// speed, unless it was falling faster than that would make it rise.
Vec3 bounce(Vec3 velocity, Vec3 normal) {
    const Vec3 tilted{velocity.x, velocity.y, -(velocity.x * normal.x + velocity.y * normal.y) / normal.z};
    const float length = glm::length(tilted);
    const bool turns = length > glm::length(velocity) || tilted.z < 0 || velocity.z > 0;
    return turns && length > 0 ? tilted * (glm::length(velocity) / length) : velocity;
}

// The same move again, from a step higher up.
std::optional<Motion> climb(const Motion& start, const SlideRules& rules, const Surroundings& around) {
    // A capsule that has only just reached a ledge of triangles rests on its edge, at a steep angle.
    constexpr float steepestEdge = 0.3F;
    const auto up = around.trace(start.origin, start.origin + Vec3{0, 0, rules.stepUp}, rules.stance);
    const float lift = up.end.z - start.origin.z;
    if (lift < 1) return std::nullopt;

    SlideRules lifted = rules;
    lifted.ground.reset();
    const Motion over = slide({up.end, start.velocity}, lifted, around).motion;
    const auto down = around.trace(over.origin, over.origin - Vec3{0, 0, lift}, rules.stance);
    if (!down.hit()) return Motion{down.end, over.velocity};
    const bool onPlayer = (down.contents & assets::contents::body) != 0;
    if (down.startSolid || onPlayer || down.normal.z < steepestEdge) return std::nullopt;
    if (isWalkable(down)) return Motion{down.end, alongSlope(over.velocity, down.normal)};
    return Motion{down.end, rules.jumpTop ? bounce(over.velocity, down.normal) : over.velocity};
}

// The move that gets farthest: `slid`, or one that steps up.
Motion bestStep(const Motion& start, const Motion& slid, SlideRules rules, const Surroundings& around) {
    const auto gains = [&](const std::optional<Motion>& end) {
        return end && glm::dot(Vec2{end->origin - slid.origin}, Vec2{start.velocity}) > 0.001F;
    };
    const auto climbed = climb(start, rules, around);
    if (climbed && gains(climbed)) return *climbed;
    if (rules.stepDown == 0 || rules.stance == Stance::Prone) return slid;

    // A full step in a doorway puts the head against the lintel. A low hull finds how high the lip is.
    const Stance stance = std::exchange(rules.stance, Stance::Prone);
    const auto crawled = climb(start, rules, around);
    if (!crawled || !gains(crawled)) return slid;
    rules.stance = stance;
    rules.stepUp = glm::max(crawled->origin.z - start.origin.z + collision::surfaceGap, 1.01F);
    const auto ducked = climb(start, rules, around);
    return ducked && gains(ducked) ? *ducked : slid;
}

}  // namespace

Vec3 alongSlope(Vec3 velocity, Vec3 normal) {
    const Vec3 tilted{velocity.x, velocity.y, -(velocity.x * normal.x + velocity.y * normal.y) / normal.z};
    const float length = glm::length(tilted);
    // A fall's speed is not turned into speed along the ground.
    const float wanted = glm::length(velocity);
    return length > wanted ? tilted * (wanted / length) : tilted;
}

Motion slideAndStep(Motion motion, const SlideRules& rules, const Surroundings& around) {
    const Slid slid = slide(motion, rules, around);
    Motion result = slid.motion;
    if (slid.bumped && rules.stepUp > 0) result = bestStep(motion, slid.motion, rules, around);
    if (rules.jumpTop && result.origin.z > slid.motion.origin.z) {
        const float left = glm::max(*rules.jumpTop - result.origin.z, 0.0F);
        result.velocity.z = glm::min(result.velocity.z, std::sqrt(2 * rules.gravity * left));
    }
    if (rules.stepDown > 0) {
        result = settle(result, rules.stepDown, rules, around).value_or(result);
        // As in CoD4, a step of the full height costs four fifths of the speed.
        const float stepped = glm::abs(result.origin.z - slid.motion.origin.z);
        if (stepped > 0.5F) result.velocity *= 1 - 0.8F * glm::min(stepped / rules.stepUp, 1.0F);
    }
    return result;
}

}  // namespace oiw::sim
