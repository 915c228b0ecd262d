// What the menus show in three dimensions: a gun or a soldier on a turntable, before a dark backdrop.
#pragma once

#include "scene/figure.h"
#include "scene/wardrobe.h"

namespace oiw::scene {

struct Turntable {
    render::Viewport viewport;
    float yaw = 0;                   // degrees. At 0 a gun points left, and a soldier faces the camera
    float pitch = 0;                 // positive looks from above
    Vec3 glow{0.2F, 0.235F, 0.28F};  // of the backdrop's middle
};

// The library and the renderer's handles must outlive each of these.
class GunShowcase {
public:
    GunShowcase(const assets::Library& library, const assets::Weapon& weapon, uint8_t camo,
                render::Renderer& renderer);

    // Adds a view. However it is turned, the gun stays whole and of one size.
    void draw(const Turntable& table, render::Frame& frame);

private:
    Figure figure_;
    Bounds bounds_;
};

class SoldierShowcase {
public:
    // `weapon` may be null.
    SoldierShowcase(const assets::Library& library, const Costume& costume, const assets::Weapon* weapon,
                    uint8_t camo, render::Renderer& renderer);

    void draw(const Turntable& table, double seconds, render::Frame& frame);

private:
    Figure figure_;
    anim::Clip idle_;
};

}  // namespace oiw::scene
