// A dead player's camera. It backs away from their body and turns towards their killer, with the body just
// above the middle of the picture, clear of the HUD's banner.
#pragma once

#include <optional>

#include "sim/level.h"
#include "sim/snapshot.h"

namespace oiw::scene {

class DeathCamera {
public:
    // Starts from where the living player's camera was.
    DeathCamera(Vec3 origin, Angles view) : start_{origin}, origin_{origin}, view_{view}, orbit_{view} {}

    // It goes along with `limpHips`, which a blast may throw far from where the player fell. `killer` may be
    // null.
    void advance(const sim::PlayerState& state, std::optional<Vec3> limpHips, const sim::PlayerView* killer,
                 const sim::Level& level, float seconds);

    Transform place() const { return {toAxes(view_), origin_}; }

private:
    Vec3 followBody(Vec3 fell, std::optional<Vec3> limpHips, float seconds);

    Vec3 start_;
    Vec3 origin_;
    Angles view_;
    Angles orbit_;  // the camera is behind the body, as seen this way
    float seconds_ = 0;
    std::optional<Vec3> hips_;  // where they were last seen
    float limpness_ = 0;        // rises to 1 from the moment that they are known
};

// A blast throws the body away from the killer, and so at the camera, which rises to let it pass.
Vec3 clearOfBody(Vec3 camera, Vec3 hips, const collision::World& world);

}  // namespace oiw::scene
