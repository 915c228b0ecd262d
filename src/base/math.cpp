#include "base/math.h"

#include <cmath>
#include <numbers>

namespace oiw {
namespace {

constexpr double radiansPerDegree = std::numbers::pi / 180;

// Brings an angle into the turn that starts at `lowest`. Most are there or in the turn below, and need no
// division.
double intoTurn(double degrees, double lowest) {
    if (degrees >= lowest && degrees < lowest + 359) return degrees;
    if (degrees >= lowest - 359 && degrees < lowest - 1) return degrees + 360;
    return degrees - 360 * std::floor((degrees - lowest) / 360);
}

// The sine's Taylor series, after folding the angle into [-90, 90]. The error is below 1e-11.
double sine(double degrees) {
    degrees = intoTurn(degrees, -90);
    if (degrees > 90) degrees = 180 - degrees;
    const double x = degrees * radiansPerDegree;
    double sum = 1;
    for (const double ratio : {1.0 / 210, 1.0 / 156, 1.0 / 110, 1.0 / 72, 1.0 / 42, 1.0 / 20, 1.0 / 6}) {
        sum = 1 - sum * x * x * ratio;
    }
    return x * sum;
}

// For a slope in [0, 1]. Halving the angle first makes the series converge quickly.
double arcTangentDegrees(double slope) {
    const double x = slope / (1 + std::sqrt(1 + slope * slope));
    double sum = 0;
    for (const double term :
         {1.0 / 17, 1.0 / 15, 1.0 / 13, 1.0 / 11, 1.0 / 9, 1.0 / 7, 1.0 / 5, 1.0 / 3, 1.0}) {
        sum = term - sum * x * x;
    }
    return 2 * x * sum / radiansPerDegree;
}

}  // namespace

float sinDegrees(float angle) {
    return angle == 0 ? angle : static_cast<float>(sine(angle));
}

float cosDegrees(float angle) {
    return angle == 0 ? 1 : static_cast<float>(sine(static_cast<double>(angle) + 90));
}

float atan2Degrees(float y, float x) {
    const double across = std::abs(x);
    const double up = std::abs(y);
    if (across == 0 && up == 0) return 0;
    double angle = up <= across ? arcTangentDegrees(up / across) : 90 - arcTangentDegrees(across / up);
    if (x < 0) angle = 180 - angle;
    return static_cast<float>(y < 0 ? -angle : angle);
}

float wrapDegrees(float angle) {
    return static_cast<float>(intoTurn(angle, -180));
}

Axes toAxes(Angles angles) {
    const float sinPitch = sinDegrees(angles.pitch);
    const float cosPitch = cosDegrees(angles.pitch);
    const float sinYaw = sinDegrees(angles.yaw);
    const float cosYaw = cosDegrees(angles.yaw);
    const Axes level{{cosPitch * cosYaw, cosPitch * sinYaw, -sinPitch},
                     {-sinYaw, cosYaw, 0},
                     {sinPitch * cosYaw, sinPitch * sinYaw, cosPitch}};
    if (angles.roll == 0) return level;
    const float sinRoll = sinDegrees(angles.roll);
    const float cosRoll = cosDegrees(angles.roll);
    return {level.forward, level.left * cosRoll + level.up * sinRoll,
            level.up * cosRoll - level.left * sinRoll};
}

Angles toAngles(Vec3 direction) {
    return {-atan2Degrees(direction.z, glm::length(Vec2{direction})), atan2Degrees(direction.y, direction.x)};
}

bool isFinite(Vec3 vector) {
    return std::isfinite(vector.x) && std::isfinite(vector.y) && std::isfinite(vector.z);
}

}  // namespace oiw
