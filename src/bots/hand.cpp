#include "bots/hand.h"

#include <algorithm>
#include <cmath>

#include "sim/user_cmd.h"

namespace oiw::bots {
namespace {

// The share of a stroke that is done at that share of its time, along the path of least jerk.
float strokeDone(float time) {
    const float t = std::min(time, 1.0F);
    return t * t * t * (10 + t * (6 * t - 15));
}

}  // namespace

float widthInView(float distance) {
    constexpr float bodyWidth = 24;
    return bodyWidth * 57.3F / std::max(distance, 60.0F);
}

float flickBits(float length, float width) {
    // C libraries differ in a logarithm's last bit, and rounding a double's hides that.
    return 1 + static_cast<float>(std::log2(double{1 + length / width}));
}

float errorScaleAt(float distance) {
    return 0.5F + 300 / std::max(distance, 100.0F);
}

float middlingError(base::Random& random) {
    constexpr float middling = 0.353F;  // of the sum of three
    float sum = -1.5F;
    for (int draw = 0; draw < 3; ++draw) sum += random.unit();
    return sum / middling;
}

void Hand::startOver() {
    following_ = false;
    pursuit_ = Vec2{0};
    strokeMs_ = sinceStrokeMs_ = restMs_ = 0;
}

void Hand::move(Vec2 speed, float topSpeed) {
    const float pace = glm::length(speed);
    speed_ = pace > topSpeed ? speed * (topSpeed / pace) : speed;
    view_ += speed_ * sim::tickSeconds;
    view_ = {std::clamp(view_.x, -sim::maxPitch, sim::maxPitch), wrapDegrees(view_.y)};
}

void Hand::drift(Vec2 wanted, float topSpeed) {
    constexpr float stiffness = 9;  // of a critically damped spring, in radians a second
    startOver();
    move(speed_ + (offsetTo(wanted) * stiffness - 2.0F * speed_) * (stiffness * sim::tickSeconds), topSpeed);
}

void Hand::planStroke(Vec2 offset, float width, float topSpeed, const Traits& traits, base::Random& random) {
    constexpr float peakOverMean = 1.875F;
    constexpr float sidewaysShare = 0.3F;
    const float length = glm::length(offset);
    const float along = std::max(1 + traits.flickError * middlingError(random), 0.2F);
    const float aside = traits.flickError * sidewaysShare * middlingError(random);
    stroke_ = offset * along + Vec2{-offset.y, offset.x} * aside;
    strokeMs_ = std::max(traits.flickMsPerBit * flickBits(length, width) * random.between(0.85F, 1.15F),
                         1000 * peakOverMean * length * along / topSpeed);
    sinceStrokeMs_ = 0;
    restMs_ = traits.flickMsPerBit * random.between(0.5F, 1);
}

void Hand::reach(Vec2 wanted, float width, float topSpeed, const Traits& traits, base::Random& random) {
    constexpr float pickUp = 0.15F;  // of the change in the target's speed, each tick
    constexpr float fastestPursuit = 200;
    constexpr float easing = 5;  // how much of a small offset closes in a second
    if (following_) {
        const Vec2 moved{wanted.x - lastWanted_.x, wrapDegrees(wanted.y - lastWanted_.y)};
        // Anything faster is a jump to another place, which takes a stroke.
        if (glm::length(moved) < fastestPursuit * sim::tickSeconds)
            pursuit_ += (moved / sim::tickSeconds - pursuit_) * pickUp;
    }
    following_ = true;
    lastWanted_ = wanted;

    const Vec2 offset = offsetTo(wanted);
    const bool isOff = glm::length(offset) > std::max(width * 0.6F, 0.4F);
    if (isOff && sinceStrokeMs_ >= strokeMs_ + restMs_) planStroke(offset, width, topSpeed, traits, random);
    Vec2 speed = pursuit_;
    if (sinceStrokeMs_ < strokeMs_) {
        const float share =
            strokeDone((sinceStrokeMs_ + sim::tickMs) / strokeMs_) - strokeDone(sinceStrokeMs_ / strokeMs_);
        speed += stroke_ * (share / sim::tickSeconds);
    } else if (!isOff) {
        speed += offset * easing;
    }
    sinceStrokeMs_ += sim::tickMs;
    move(speed, topSpeed);
}

void Hand::imitate(Vec2 wanted, float width, float topSpeed, const AimNetwork& network) {
    Vec2 speed = speed_;
    if (static_cast<int>(sinceStrokeMs_) % aimStepMs == 0) {
        const Vec2 moved{wanted.x - lastWanted_.x, wrapDegrees(wanted.y - lastWanted_.y)};
        const Vec2 targetSpeed = following_ ? moved * (1000.0F / aimStepMs) : Vec2{0};
        speed = network.handSpeed({offsetTo(wanted), targetSpeed, speed_, width, sinceStrokeMs_});
        following_ = true;
        lastWanted_ = wanted;
    }
    sinceStrokeMs_ += sim::tickMs;
    move(speed, topSpeed);
}

}  // namespace oiw::bots
