// The sprites of a match: what its events and missiles look like, muzzle flashes, and contact shadows.
#pragma once

#include "render/renderer.h"
#include "scene/particles.h"
#include "sim/level.h"
#include "sim/snapshot.h"

namespace oiw::scene {

// The light that a shot throws on whoever fired it.
Vec3 flashLight(float sinceShot);

class Effects {
public:
    // The level must outlive it.
    Effects(const sim::Level& level, const render::MaterialSource& materials);

    // Once a frame. `shown` holds the events that became due in this frame.
    void advance(const sim::Snapshot& shown, float seconds);
    void draw(const sim::Snapshot& shown, render::View& view) const;

    // What explosions throw on a model there. Walls cast no shadow in it.
    Vec3 lightAt(Vec3 point) const;

    // `shots` gives each flash its own shape.
    void drawFlash(const Transform& muzzle, float sinceShot, uint8_t shots, bool firstPerson,
                   render::View& view, bool silenced = false) const;

    // `reach` is from the centre to the front edge, and is laid onto the ground.
    render::Sprite shadow(Vec3 centre, Vec3 normal, Vec3 reach, float halfWidth, float darkness) const;

private:
    struct Tracer {
        Vec3 start{0};
        Vec3 direction{0};
        float range = 0;
        float age = 0;
    };
    struct Glare {
        Vec3 origin{0};
        Vec3 colour{0};
        float age = 0;
    };

    void note(const sim::Event& event);
    void addBullet(const sim::Event& leg);
    void addExplosion(const sim::Event& blast);
    void addUnownedBlast(const sim::Event& blast);
    void followMatch(const sim::MatchState& match, float seconds);
    void addScorch(Vec3 near, Vec3 normal, float radius);
    void drawThing(const sim::Thing& thing, render::View& view) const;

    const sim::Level* level_;
    Particles particles_;
    render::MaterialHandle shadow_;
    Recent<Tracer, 64> tracers_;
    Recent<Glare, 4> glares_;
    std::optional<Vec3> falling_;  // where a crashing helicopter was last
};

}  // namespace oiw::scene
