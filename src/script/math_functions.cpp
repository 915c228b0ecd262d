#include <algorithm>
#include <cmath>

#include "script/core_functions.h"

namespace oiw::script {
namespace {

Value randomInteger(CoreCall& call, int low, int high) {
    if (high <= low) base::fail("no integer is at least {} and below {}", low, high);
    const uint32_t offset = call.host.random().below(static_cast<uint32_t>(int64_t{high} - low));
    return Value::of(static_cast<int32_t>(low + int64_t{offset}));
}

Value randomIntRange(CoreCall& call) {
    const int low = call.integer(0);
    return randomInteger(call, low, call.integer(1));
}

Value randomFloatRange(CoreCall& call) {
    const float low = call.real(0);
    const float high = call.real(1);
    if (high <= low) base::fail("no number is at least {} and below {}", low, high);
    return Value::of(call.host.random().between(low, high));
}

// Exact, and it keeps a huge angle within the range of the series.
float angleOf(float degrees) {
    return std::fmod(degrees, 360.0F);
}

Value tangent(CoreCall& call) {
    const float angle = angleOf(call.real(0));
    if (cosDegrees(angle) == 0) base::fail("division by zero");
    return Value::of(sinDegrees(angle) / cosDegrees(angle));
}

// The cosine for a sine, or the other way round.
float otherSide(float side) {
    if (std::abs(side) > 1) base::fail("{} is outside -1 to 1", side);
    return static_cast<float>(std::sqrt(1 - double{side} * side));
}

// In order, so that every compiler reports the same bad parameter.
template <size_t Count>
std::array<Vec3, Count> vectorsOf(const CoreCall& call) {
    std::array<Vec3, Count> vectors{};
    for (size_t index = 0; index < Count; ++index) vectors[index] = call.vector(index);
    return vectors;
}

Vec3 separation(const CoreCall& call) {
    const auto [from, to] = vectorsOf<2>(call);
    return to - from;
}

float lengthSquared(Vec3 vector) {
    return glm::dot(vector, vector);
}

// How far from `start` to `end` the foot of the perpendicular from `point` lies.
float fractionAlong(Vec3 start, Vec3 end, Vec3 point) {
    if (lengthSquared(end - start) == 0) base::fail("the line's two points are the same");
    return glm::dot(end - start, point - start) / lengthSquared(end - start);
}

Value vectorFromLineToPoint(CoreCall& call) {
    const auto [start, end, point] = vectorsOf<3>(call);
    return Value::of((point - start) - (end - start) * fractionAlong(start, end, point));
}

Value pointOnSegmentNearestToPoint(CoreCall& call) {
    const auto [start, end, point] = vectorsOf<3>(call);
    const float fraction = fractionAlong(start, end, point);
    return Value::of(fraction > 1 ? end : fraction >= 0 ? start + (end - start) * fraction : start);
}

Value closer(CoreCall& call) {
    const auto [origin, first, second] = vectorsOf<3>(call);
    return Value::of(lengthSquared(first - origin) < lengthSquared(second - origin));
}

Value vectorDot(CoreCall& call) {
    const auto [first, second] = vectorsOf<2>(call);
    return Value::of(glm::dot(first, second));
}

Value vectorLerp(CoreCall& call) {
    const auto [from, to] = vectorsOf<2>(call);
    return Value::of(from + (to - from) * call.real(2));
}

// Pitch and yaw in [0, 360], as in the original: straight up is a pitch of 270.
Vec3 anglesOf(Vec3 direction) {
    if (direction == Vec3{0}) return {90, 0, 0};
    const Angles angles = toAngles(direction);
    // Adding zero turns a negative zero, which would be printed as "-0", into a plain one.
    const auto positive = [](float angle) { return angle < 0 ? angle + 360 : angle + 0.0F; };
    return {positive(angles.pitch), positive(angles.yaw), 0};
}

Axes axesOf(const CoreCall& call, size_t index) {
    const Vec3 angles = call.vector(index);
    call.heap.budget.charge(40);
    return toAxes({angleOf(angles.x), angleOf(angles.y), angleOf(angles.z)});
}

Value combineAngles(CoreCall& call) {
    const Axes outer = axesOf(call, 0);
    const Axes inner = axesOf(call, 1);
    Vec3 angles = anglesOf(outer.toWorld(inner.forward));
    const Axes unrolled = toAxes({angles.x, angles.y, 0});
    const Vec3 left = unrolled.toLocal(outer.toWorld(inner.left));
    angles.z = atan2Degrees(left.z, left.y);
    return Value::of(angles);
}

Value lesser(CoreCall& call) {
    const float first = call.real(0);
    return Value::of(std::min(first, call.real(1)));
}

Value greater(CoreCall& call) {
    const float first = call.real(0);
    return Value::of(std::max(first, call.real(1)));
}

Value randomFloat(CoreCall& call) {
    const float high = call.real(0);
    return Value::of(call.host.random().between(0, high));
}

constexpr CoreFunction mathTable[] = {
    {"randomint", [](CoreCall& call) { return randomInteger(call, 0, call.integer(0)); }},
    {"randomintrange", randomIntRange},
    {"randomfloat", randomFloat},
    {"randomfloatrange", randomFloatRange},
    {"abs", [](CoreCall& call) { return Value::of(std::abs(call.real(0))); }},
    {"min", lesser},
    {"max", greater},
    {"floor", [](CoreCall& call) { return Value::of(std::floor(call.real(0))); }},
    {"ceil", [](CoreCall& call) { return Value::of(std::ceil(call.real(0))); }},
    {"sqrt", [](CoreCall& call) { return Value::of(std::sqrt(call.real(0))); }},
    {"sin", [](CoreCall& call) { return Value::of(sinDegrees(angleOf(call.real(0)))); }},
    {"cos", [](CoreCall& call) { return Value::of(cosDegrees(angleOf(call.real(0)))); }},
    {"tan", tangent},
    {"asin", [](CoreCall& call) { return Value::of(atan2Degrees(call.real(0), otherSide(call.real(0)))); }},
    {"acos", [](CoreCall& call) { return Value::of(atan2Degrees(otherSide(call.real(0)), call.real(0))); }},
    {"atan", [](CoreCall& call) { return Value::of(atan2Degrees(call.real(0), 1)); }},
    {"distance", [](CoreCall& call) { return Value::of(glm::length(separation(call))); }},
    {"distance2d", [](CoreCall& call) { return Value::of(glm::length(Vec2{separation(call)})); }},
    {"distancesquared", [](CoreCall& call) { return Value::of(lengthSquared(separation(call))); }},
    {"length", [](CoreCall& call) { return Value::of(glm::length(call.vector(0))); }},
    {"lengthsquared", [](CoreCall& call) { return Value::of(lengthSquared(call.vector(0))); }},
    {"closer", closer},
    {"vectordot", vectorDot},
    {"vectornormalize", [](CoreCall& call) { return Value::of(normalizeOrZero(call.vector(0))); }},
    {"vectortoangles", [](CoreCall& call) { return Value::of(anglesOf(call.vector(0))); }},
    {"vectorlerp", vectorLerp},
    {"anglestoforward", [](CoreCall& call) { return Value::of(axesOf(call, 0).forward); }},
    {"anglestoright", [](CoreCall& call) { return Value::of(Vec3{0} - axesOf(call, 0).left); }},
    {"anglestoup", [](CoreCall& call) { return Value::of(axesOf(call, 0).up); }},
    {"combineangles", combineAngles},
    {"vectorfromlinetopoint", vectorFromLineToPoint},
    {"pointonsegmentnearesttopoint", pointOnSegmentNearestToPoint},
};

}  // namespace

std::span<const CoreFunction> mathFunctions() {
    return mathTable;
}

}  // namespace oiw::script
