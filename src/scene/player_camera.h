// What a local player sees from: their eyes, their helmet or their shoulder while they live, then a spot
// above their body, and between matches the map's overview.
#pragma once

#include "render/frame.h"
#include "scene/death_camera.h"
#include "scene/helmet_camera.h"
#include "scene/scope_view.h"
#include "scene/shoulder_camera.h"

namespace oiw::scene {

// CoD4 states a field of view as its width on a 4:3 screen. Wider screens see more at the sides.
float verticalFov(float horizontalFovAt4To3);

render::Camera overviewCamera(const sim::Level& level, float fov);

struct CameraChoices {
    float fov = 65;  // horizontal degrees at 4:3
    bool thirdPerson = false;
    ScopeStyle scopeStyle = ScopeStyle::Classic;
};

struct Outlook {
    render::Camera camera;
    render::LensLook look;
    Transform sight;  // what the hands hang from: the eye, looking where the player steers the gun
    bool showsHands = false;
    bool showsBody = false;
    bool inScope = false;
};

class PlayerCamera {
public:
    // `limpHips` are those of the player's ragdoll, once there is one.
    void advance(const sim::Snapshot& shown, const sim::OwnView& own, const sim::Level& level, float seconds,
                 std::optional<Vec3> limpHips = {});
    Outlook outlook(const sim::PlayerState& state, const sim::Level& level,
                    const CameraChoices& choices) const;

    // The walk and the last landing, for the gun to move with: inches to the left and up.
    Vec2 bob() const;
    float dip() const;

private:
    void feel(const sim::Event& event, const sim::OwnView& own, const sim::Level& level);
    void advanceWalk(const sim::PlayerState& state, const sim::PlayerState& before, float seconds);
    void advanceAlive(const sim::Snapshot& shown, const sim::OwnView& own, const sim::Level& level,
                      float seconds);
    Transform steadySight(const sim::PlayerState& state, const sim::Level& level) const;
    Transform sight(const sim::PlayerState& state, const sim::Level& level) const;
    void wearOnHelmet(const sim::PlayerState& state, Outlook& outlook) const;

    std::optional<sim::PlayerState> last_;
    float clock_ = 0;
    float stepLag_ = 0;    // how far the eyes are above where they belong, after a stair
    float walkPhase_ = 0;  // one turn for two steps
    float walkSway_ = 0;
    float landingDepth_ = 0;
    float sinceLanding_ = 0;
    float flinch_ = 0;  // degrees of roll
    float flinchTarget_ = 0;
    Vec2 posture_{0};   // degrees of pitch and roll, of a climb or of Last Stand
    Vec3 mountLag_{0};  // the way still to go on to a mounted gun, or back from it
    float quake_ = 0;   // degrees
    float zoom_ = 0;
    bool aimRising_ = true;

    HelmetCamera helmet_;
    ShoulderCamera shoulder_;
    std::optional<DeathCamera> death_;
    sim::Slot killer_ = sim::nobody;
};

}  // namespace oiw::scene
