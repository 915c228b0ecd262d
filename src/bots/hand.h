// A hand on a mouse. It crosses a distance in strokes, each planned whole: a stroke takes the time that
// Fitts's law gives it, speeds up and slows down smoothly, and ends a little long or short, so that another
// must correct it. Between and under the strokes it follows a steady motion.
#pragma once

#include "base/math.h"
#include "base/random.h"
#include "bots/aim_network.h"
#include "bots/traits.h"

namespace oiw::bots {

// How wide a body looks from that far, in degrees.
float widthInView(float distance);
// What Traits::flickMsPerBit is multiplied by. Both are in degrees.
float flickBits(float length, float width);
// What Traits::aimError is multiplied by: part of it is a matter of degrees, and part of inches at the
// target.
float errorScaleAt(float distance);
// About normally distributed, so that half of all draws lie between -1 and 1.
float middlingError(base::Random& random);

// Directions are a pitch and a yaw. Each function that moves it stands for one tick.
class Hand {
public:
    explicit Hand(Vec2 view) : view_{view} {}

    Vec2 view() const { return view_; }
    Vec2 speed() const { return speed_; }  // in degrees a second
    Vec2 offsetTo(Vec2 wanted) const { return {wanted.x - view_.x, wrapDegrees(wanted.y - view_.y)}; }

    // What it is after has changed.
    void startOver();
    // Without hurry or error, as when looking along a street.
    void drift(Vec2 wanted, float topSpeed);
    // Onto something `width` degrees across, and along with it.
    void reach(Vec2 wanted, float width, float topSpeed, const Traits& traits, base::Random& random);
    // The same, as the network has learned to.
    void imitate(Vec2 wanted, float width, float topSpeed, const AimNetwork& network);

private:
    void move(Vec2 speed, float topSpeed);
    void planStroke(Vec2 offset, float width, float topSpeed, const Traits& traits, base::Random& random);

    Vec2 view_;
    Vec2 speed_{0};

    bool following_ = false;
    Vec2 lastWanted_{0};
    Vec2 pursuit_{0};  // the speed of what it follows, as far as it has picked that up

    Vec2 stroke_{0};
    float strokeMs_ = 0;
    float sinceStrokeMs_ = 0;  // since its start
    float restMs_ = 0;         // after its end, while the eye judges it
};

}  // namespace oiw::bots
