// Rigid bodies that fall and tumble through a map, for show: each client moves its own, and the simulation
// knows nothing of them. Bullet does the work, and only this folder sees it. Units are inches, seconds and
// pounds.
#pragma once

#include <memory>
#include <optional>
#include <span>

#include "collision/world.h"

namespace oiw::scene {

// A convex part of a body, in the body's space. Round ones lie along their x, and their radius is y.
struct BodyPart {
    enum class Form : uint8_t { Box, Cylinder, Capsule, Brush };

    Form form = Form::Box;
    Transform placement;
    Vec3 halfSize{1};
    std::span<const Vec4> sides;  // these cut a brush's box: a normal and a distance
};

struct BodyPlan {
    std::span<const BodyPart> parts;  // about the centre of mass
    Transform placement;
    float mass = 1;
    float bounce = 0;
    float friction = 0.5F;
    bool isLimb = false;  // limbs pass through each other, and bullets through them
};

// A cone about the x axis, or with `isHinge` a turn about z alone. Limits are degrees.
struct JointPlan {
    Transform inFirst;
    Transform inSecond;
    bool isHinge = false;
    Vec2 swing{0};  // about y and z, either way; of a hinge, the least and the most
    float twist = 0;
};

enum class BodyId : uint32_t {};

class Physics {
public:
    // The world must outlive it.
    explicit Physics(const collision::World& world);
    ~Physics();
    Physics(const Physics&) = delete;
    Physics& operator=(const Physics&) = delete;

    // It sleeps where it is until something pushes it. Figures out of bounds are brought within them.
    BodyId add(const BodyPlan& plan);
    // Its joints go with it, and its id may be given out again.
    void remove(BodyId id);
    void join(BodyId first, BodyId second, const JointPlan& plan);

    // Adds to its speed, and to its spin in radians a second.
    void push(BodyId id, Vec3 speed, Vec3 spin = Vec3{0});
    // It costs nothing while all bodies sleep. Otherwise it leaves a second thread to work out the next step,
    // which whatever changes or casts at a body waits for. So call it last.
    void advance(float seconds);

    const Transform& placementOf(BodyId id) const;
    size_t awakeCount() const;

    struct Hit {
        BodyId body{};
        Vec3 point{0};
        Vec3 normal{0};
    };
    // The first body on the way that is no limb.
    std::optional<Hit> cast(Vec3 from, Vec3 to) const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace oiw::scene
