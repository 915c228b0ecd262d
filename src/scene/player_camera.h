// What a local player sees from: their eyes while they live, then a spot above their body, and between
// matches the map's overview.
#pragma once

#include "render/frame.h"
#include "sim/level.h"
#include "sim/snapshot.h"

namespace oiw::scene {

// CoD4 states a field of view as its width on a 4:3 screen. Wider screens see more at the sides.
float verticalFov(float horizontalFovAt4To3);

render::Camera overviewCamera(const sim::Level& level, float fov);

class PlayerCamera {
public:
    void advance(const sim::Snapshot& shown, const sim::OwnView& own, const sim::Level& level, float seconds);
    render::Camera camera(const sim::OwnView& own, const sim::Level& level, float fov) const;

    // Whether the camera is far enough from its player to show their body.
    bool seesOwnBody(const sim::OwnView& own) const;

    // The walk and the last landing, for the gun to move with: inches to the left and up.
    Vec2 bob() const;
    float dip() const;

private:
    void advanceAlive(const sim::PlayerState& state, float seconds);
    void advanceDead(const sim::Snapshot& shown, const sim::PlayerState& state, const sim::Level& level,
                     float seconds);

    std::optional<sim::PlayerState> last_;
    float stepLag_ = 0;    // how far the eyes are above where they belong, after a stair
    float walkPhase_ = 0;  // one turn for two steps
    float walkSway_ = 0;
    float landingDepth_ = 0;
    float sinceLanding_ = 0;
    float flinch_ = 0;  // degrees of roll
    float flinchTarget_ = 0;

    sim::Slot killer_ = sim::nobody;
    float deadSeconds_ = 0;
    Vec3 deadOrigin_{0};
    Angles deadView_;
};

}  // namespace oiw::scene
