// A dead player's camera. It backs away from their body and turns towards their killer, with the body just
// above the middle of the picture, clear of the HUD's banner.
#pragma once

#include "sim/level.h"
#include "sim/snapshot.h"

namespace oiw::scene {

class DeathCamera {
public:
    // Starts from where the living player's camera was.
    DeathCamera(Vec3 origin, Angles view) : start_{origin}, origin_{origin}, view_{view}, orbit_{view} {}

    // `killer` may be null.
    void advance(const sim::PlayerState& state, const sim::PlayerView* killer, const sim::Level& level,
                 float seconds);

    Transform place() const { return {toAxes(view_), origin_}; }

private:
    Vec3 start_;
    Vec3 origin_;
    Angles view_;
    Angles orbit_;  // the camera is behind the body, as seen this way
    float seconds_ = 0;
};

// A blast throws the body away from the killer, and so at the camera, which rises to let it pass.
Vec3 clearOfBody(Vec3 camera, Vec3 hips, const collision::World& world);

}  // namespace oiw::scene
