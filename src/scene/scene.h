// Turns snapshots into frame descriptions: cameras, soldiers, first-person weapons, props and effects.
// It keeps what a snapshot does not say, such as how far a reload's animation has come, and changes nothing
// in the game.
#pragma once

#include <memory>
#include <span>

#include "render/renderer.h"
#include "scene/player_camera.h"
#include "scene/scenery.h"
#include "sim/level.h"
#include "sim/snapshot.h"

namespace oiw::scene {

struct EffectSound;

// A local player. One who is not in the snapshot sees the map's overview.
struct Viewer {
    sim::Slot slot = 0;
    render::Viewport viewport;
    CameraChoices choices;
    bool drawGun = true;
    std::optional<Transform> camera;  // in place of their own
    float widening = 1;               // multiplies the tangents of the fields of view
};

// For a view that has a part of the screen. One that is flatter than the screen shows less above and below,
// and one that is narrower shows more, so that neither stretches its sides nor becomes a keyhole.
float wideningFor(const render::Viewport& view, const render::Viewport& screen);

class Scene {
public:
    // Asks a loaded renderer for every model and material that will be needed. All that the arguments
    // refer to must outlive the scene.
    Scene(const assets::Library& library, const sim::Level& level, const Scenery& map,
          render::Renderer& renderer);
    ~Scene();
    Scene(Scene&& other) noexcept;
    Scene& operator=(Scene&& other) noexcept;

    // Once a frame, before `draw`. `shown` holds the events that became due in this frame, and names only
    // weapons of the level.
    void advance(const sim::Snapshot& shown, float seconds);

    // Those that its effects began in the last `advance`.
    std::span<const EffectSound> sounds() const;

    // One of the level's weapons has changed, or what the library has of it.
    void renewWeapon(sim::WeaponId weapon);

    // Time has jumped: the bodies, marks and smoke of the moment before are gone.
    void forget();

    // Fills a cleared frame's bones, and its views: one for each viewer, in order. A scope's picture goes
    // in the overlay, under the HUD.
    void draw(const sim::Snapshot& shown, std::span<const Viewer> viewers, render::Frame& frame);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace oiw::scene
