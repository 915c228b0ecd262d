#include "scene/physics/physics.h"

#include <algorithm>
#include <utility>

#include <glm/trigonometric.hpp>

#include "anim/placement.h"
#include "base/errand_thread.h"
#include "scene/physics/ground.h"

namespace oiw::scene {
namespace {

constexpr float stepSeconds = 1.0F / 60;
constexpr int mostStepsAFrame = 3;
constexpr float pullOfGravity = 640;
constexpr float fastestBody = 900;
constexpr float fastestSpin = 25;
// Whatever still moves this long after its last push is jittering, or falling out of the map.
constexpr float longestAwake = 5;
constexpr float stillSeconds = 0.25F;

float bounded(float value, float least, float most) {
    return value >= least ? std::min(value, most) : least;
}

Vec3 boundedLength(Vec3 vector, float most) {
    const float length = glm::length(vector);
    return length <= most ? vector : std::isfinite(length) ? vector * (most / length) : Vec3{0};
}

// With square axes of length one, and near enough for floats.
Transform soundPlacement(const Transform& placement, float farthest) {
    const Vec3 forward = normalizeOrZero(boundedLength(placement.axes.forward, 1));
    const Vec3 up = normalizeOrZero(boundedLength(glm::cross(forward, placement.axes.left), 1));
    return {up == Vec3{0} ? Axes{} : Axes{forward, glm::cross(up, forward), up},
            boundedLength(placement.origin, farthest)};
}

// A map may put all its clutter in one place, where each piece would meet every other.
struct PairRation : btOverlapFilterCallback {
    explicit PairRation(const btOverlappingPairCache& known) : pairs{known} {}

    bool needBroadphaseCollision(btBroadphaseProxy* first, btBroadphaseProxy* second) const override {
        constexpr int mostPairs = 4096;
        const bool withMap =
            ((first->m_collisionFilterGroup | second->m_collisionFilterGroup) & mapGroup) != 0;
        return (first->m_collisionFilterGroup & second->m_collisionFilterMask) != 0 &&
               (withMap || pairs.getNumOverlappingPairs() < mostPairs);
    }

    const btOverlappingPairCache& pairs;
};

struct RigidBody {
    BulletShape shape;
    std::optional<btRigidBody> rigid;
    std::unique_ptr<btTypedConstraint> joint;  // to an earlier body
    Transform before;                          // a step ago
    float reach = 0;
    float core = 8;  // the radius of a ball that fits inside it, up to this
    float awakeFor = 0;
    bool moved = false;  // in the latest step

    // A step that is under way leaves these alone.
    Transform from;
    Transform to;
    Transform shown;  // between those two, while it glides
    bool glides = false;
};

}  // namespace

struct Physics::State {
    explicit State(const collision::World& solid) : map{solid}, ground{solid, world} {
        world.setGravity(bulletPoint({0, 0, -pullOfGravity}));
        world.setForceUpdateAllAabbs(false);
        world.getPairCache()->setOverlapFilterCallback(&ration);
        // By default a small body loses each contact by the next step, and rocks its way into the ground.
        dispatcher.setDispatcherFlags(0);
    }
    State(const State&) = delete;
    State& operator=(const State&) = delete;
    ~State() {
        stepper.wait();
        for (size_t index = 0; index < bodies.size(); ++index) remove(index);
    }

    // Bullet's own pools take 5 MB unless told otherwise.
    static btDefaultCollisionConstructionInfo smallPools() {
        btDefaultCollisionConstructionInfo pools;
        pools.m_defaultMaxPersistentManifoldPoolSize = pools.m_defaultMaxCollisionAlgorithmPoolSize = 1024;
        return pools;
    }

    RigidBody& at(BodyId id) { return *bodies[static_cast<size_t>(id)]; }
    void remove(size_t index);
    void step();
    void showStep();
    void keepInMap(RigidBody& body) const;

    const collision::World& map;
    btDefaultCollisionConfiguration configuration{smallPools()};
    btCollisionDispatcher dispatcher{&configuration};
    btDbvtBroadphase broadphase;
    PairRation ration{*broadphase.getOverlappingPairCache()};
    btSequentialImpulseConstraintSolver solver;
    btDiscreteDynamicsWorld world{&dispatcher, &broadphase, &solver, &configuration};
    Ground ground;
    std::vector<std::unique_ptr<RigidBody>> bodies;  // null where one was removed
    size_t awake = 0;
    float unstepped = 0;   // seconds
    bool isAhead = false;  // by a step that is not shown yet, and that may be under way
    base::ErrandThread stepper{[this] { step(); }};
};

void Physics::State::remove(size_t index) {
    if (bodies[index] == nullptr) return;
    btRigidBody& rigid = *bodies[index]->rigid;
    while (rigid.getNumConstraintRefs() > 0) {
        btTypedConstraint* joint = rigid.getConstraintRef(0);
        world.removeConstraint(joint);
        bodies[joint->getRigidBodyB().getUserIndex()]->joint.reset();
    }
    world.removeRigidBody(&rigid);
    bodies[index].reset();
}

// A small body can pass a thin wall in one step, so its middle is also traced.
void Physics::State::keepInMap(RigidBody& body) const {
    btRigidBody& rigid = *body.rigid;
    Transform now = ourTransform(rigid.getWorldTransform());
    Vec3 speed = boundedLength(ourPoint(rigid.getLinearVelocity()), fastestBody);
    rigid.setAngularVelocity(
        bulletDirection(boundedLength(ourDirection(rigid.getAngularVelocity()), fastestSpin)));
    const float gone = glm::distance(now.origin, body.before.origin);
    if (!(gone < fastestBody) || !isFinite(now.axes.forward + now.axes.left)) {
        rigid.setCenterOfMassTransform(bulletTransform(body.before));
    } else if (const auto wall = map.traceRay(body.before.origin, now.origin, stopsBodies);
               wall.hit() && !wall.startSolid) {
        now.origin = wall.end + wall.normal * (body.core * 0.7F);
        speed -= wall.normal * (std::min(glm::dot(speed, wall.normal), 0.0F) * (1 + rigid.getRestitution()));
        rigid.setCenterOfMassTransform(bulletTransform(now));
    }
    rigid.setLinearVelocity(bulletPoint(speed));
}

void Physics::State::step() {
    ground.trim();
    for (const auto& body : bodies) {
        if (body == nullptr || (!body->moved && !body->rigid->isActive())) continue;
        body->before = ourTransform(body->rigid->getWorldTransform());
        const float reach = body->reach + fastestBody * stepSeconds;
        ground.cover({body->before.origin - reach, body->before.origin + reach});
    }
    world.stepSimulation(stepSeconds, 0);
    for (const auto& body : bodies) {
        if (body == nullptr) continue;
        btRigidBody& rigid = *body->rigid;
        body->moved = rigid.isActive();
        body->awakeFor = body->moved ? body->awakeFor + stepSeconds : 0;
        if (!body->moved) continue;
        keepInMap(*body);
        // Bullet would let it lie still for two seconds, and that setting is global.
        if (rigid.getDeactivationTime() > stillSeconds) rigid.setDeactivationTime(2 * gDeactivationTime);
        if (body->awakeFor > longestAwake) rigid.setActivationState(ISLAND_SLEEPING);
    }
}

void Physics::State::showStep() {
    awake = 0;
    for (const auto& body : bodies) {
        if (body == nullptr) continue;
        // It may have been pushed since the step.
        if (body->moved || body->rigid->isActive()) ++awake;
        if (!body->moved && !body->glides) continue;
        body->glides = body->moved;
        body->shown = body->from = body->before;
        body->to = ourTransform(body->rigid->getWorldTransform());
    }
}

Physics::Physics(const collision::World& world) : state_{std::make_unique<State>(world)} {}
Physics::~Physics() = default;

BodyId Physics::add(const BodyPlan& plan) {
    constexpr size_t mostParts = 16;
    constexpr float largest = 200;
    state_->stepper.finish();
    auto& bodies = state_->bodies;
    const auto index = static_cast<size_t>(std::find(bodies.begin(), bodies.end(), nullptr) - bodies.begin());
    if (index == bodies.size()) bodies.emplace_back();
    RigidBody& body = *(bodies[index] = std::make_unique<RigidBody>());
    for (BodyPart part : plan.parts.first(std::min(plan.parts.size(), mostParts))) {
        part.placement = soundPlacement(part.placement, largest);
        for (int axis = 0; axis < 3; ++axis)
            part.halfSize[axis] = bounded(part.halfSize[axis], 0.4F, largest);
        body.shape.add(part);
        body.core = std::min({body.core, part.halfSize.x, part.halfSize.y});
        if (part.form == BodyPart::Form::Box) body.core = std::min(body.core, part.halfSize.z);
        body.reach = std::max(body.reach, glm::length(part.placement.origin) + glm::length(part.halfSize));
    }
    if (body.shape.size() == 0) body.shape.add(BodyPart{});
    body.shown = body.before = soundPlacement(plan.placement, 1e6F);

    const float mass = bounded(plan.mass, 0.05F, 1e4F);
    btVector3 inertia;
    body.shape.get()->calculateLocalInertia(mass, inertia);
    // Limbs that are harder to turn do not flail.
    btRigidBody::btRigidBodyConstructionInfo made{mass, nullptr, body.shape.get(),
                                                  inertia * (plan.isLimb ? 3.0F : 1.0F)};
    made.m_startWorldTransform = bulletTransform(body.shown);
    made.m_friction = bounded(plan.friction, 0.05F, 2);
    made.m_restitution = bounded(plan.bounce, 0, 0.8F);
    made.m_linearDamping = 0.1F;
    made.m_angularDamping = plan.isLimb ? 0.9F : 0.6F;
    made.m_linearSleepingThreshold = 8 * unitsInInch;
    made.m_angularSleepingThreshold = 1.5F;
    btRigidBody& rigid = body.rigid.emplace(made);
    rigid.setUserIndex(static_cast<int>(index));
    state_->world.addRigidBody(&rigid, plan.isLimb ? limbGroup : looseGroup,
                               mapGroup | looseGroup | (plan.isLimb ? 0 : limbGroup));
    rigid.setActivationState(ISLAND_SLEEPING);
    return static_cast<BodyId>(index);
}

void Physics::remove(BodyId id) {
    state_->stepper.wait();
    state_->remove(static_cast<size_t>(id));
}

void Physics::join(BodyId first, BodyId second, const JointPlan& plan) {
    state_->stepper.finish();
    btRigidBody& parent = *state_->at(first).rigid;
    RigidBody& child = state_->at(second);
    OIW_ASSERT(child.joint == nullptr);
    const btTransform inFirst = bulletTransform(soundPlacement(plan.inFirst, 200));
    const btTransform inSecond = bulletTransform(soundPlacement(plan.inSecond, 200));
    const Vec2 swing = glm::radians(plan.swing);
    if (plan.isHinge) {
        auto hinge = std::make_unique<btHingeConstraint>(parent, *child.rigid, inFirst, inSecond);
        hinge->setLimit(swing.x, swing.y);
        child.joint = std::move(hinge);
    } else {
        auto cone = std::make_unique<btConeTwistConstraint>(parent, *child.rigid, inFirst, inSecond);
        cone->setLimit(swing.y, swing.x, glm::radians(plan.twist), 1, 0.15F);
        child.joint = std::move(cone);
    }
    state_->world.addConstraint(child.joint.get(), true);
}

void Physics::push(BodyId id, Vec3 speed, Vec3 spin) {
    state_->stepper.finish();
    RigidBody& body = state_->at(id);
    btRigidBody& rigid = *body.rigid;
    rigid.activate(true);
    rigid.setLinearVelocity(
        bulletPoint(boundedLength(ourPoint(rigid.getLinearVelocity()) + speed, fastestBody)));
    rigid.setAngularVelocity(
        bulletDirection(boundedLength(ourDirection(rigid.getAngularVelocity()) + spin, fastestSpin)));
    body.awakeFor = 0;
    state_->awake = std::max<size_t>(state_->awake, 1);
}

void Physics::advance(float seconds) {
    State& state = *state_;
    if (state.awake == 0) return;
    if (!std::exchange(state.isAhead, true)) {
        // What has just woken shows its first step from the next frame on.
        state.unstepped = stepSeconds;
        state.stepper.start();
        return;
    }
    state.unstepped = bounded(state.unstepped + seconds, 0, mostStepsAFrame * stepSeconds);
    while (state.unstepped >= stepSeconds) {
        state.unstepped -= stepSeconds;
        state.stepper.finish();
        if (!std::exchange(state.isAhead, false)) state.step();
        state.showStep();
    }
    // Bodies are shown between their last two steps.
    const float share = state.unstepped / stepSeconds;
    for (const auto& body : state.bodies) {
        if (body == nullptr || !body->glides) continue;
        body->shown = {anim::axesOf(anim::interpolate(anim::rotationOf(body->from.axes),
                                                      anim::rotationOf(body->to.axes), share)),
                       glm::mix(body->from.origin, body->to.origin, share)};
    }
    if (state.awake > 0 && !std::exchange(state.isAhead, true)) state.stepper.start();
}

const Transform& Physics::placementOf(BodyId id) const {
    return state_->at(id).shown;
}

size_t Physics::awakeCount() const {
    return state_->awake;
}

std::optional<Physics::Hit> Physics::cast(Vec3 from, Vec3 to) const {
    if (!(glm::distance(from, to) > 0.01F)) return std::nullopt;
    state_->stepper.finish();
    btCollisionWorld::ClosestRayResultCallback ray{bulletPoint(from), bulletPoint(to)};
    ray.m_collisionFilterGroup = ray.m_collisionFilterMask = looseGroup;
    state_->world.rayTest(ray.m_rayFromWorld, ray.m_rayToWorld, ray);
    if (!ray.hasHit()) return std::nullopt;
    return Hit{static_cast<BodyId>(ray.m_collisionObject->getUserIndex()), ourPoint(ray.m_hitPointWorld),
               ourDirection(ray.m_hitNormalWorld)};
}

}  // namespace oiw::scene
