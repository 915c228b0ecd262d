// A player's body, as others see it.
#pragma once

#include <map>

#include "scene/figure.h"
#include "sim/repertoire.h"
#include "sim/snapshot.h"

namespace oiw::scene {

// A body and what a snapshot does not say of it.
struct ShownBody {
    void advance(const sim::PlayerView& player, float seconds);

    bool known = false;
    bool alive = false;
    sim::Body body;  // of the dead, as they last lived, but for where they lie
    sim::Team team = sim::Team::Allies;
    size_t bodyType = 0;
    float sinceShot = 1000;
    float sinceDeath = 0;
    size_t wayToFall = 0;
};

// One body with its head and its animations.
class Soldier {
public:
    // In the world.
    struct Drawn {
        Transform gun;
        Transform knife;
        Vec3 hips;
    };

    // `scripts` are each family's, and must outlive the soldier.
    Soldier(const assets::Library& library, const names::Outfit& outfit,
            const std::array<anim::PlayerScript, 2>& scripts, render::Renderer& renderer);

    Drawn draw(const ShownBody& shown, const assets::Weapon& weapon, const render::ModelInstance& instance,
               std::vector<Transform>& bones, std::vector<render::ModelInstance>& models);

private:
    const sim::Repertoire& clipsFor(const assets::Weapon& weapon);

    Figure figure_;
    const anim::PlayerScript& script_;
    std::optional<size_t> gunTag_;
    std::optional<size_t> knifeTag_;
    std::optional<size_t> hips_;
    std::vector<size_t> spine_;
    std::map<std::pair<assets::WeaponClass, std::string>, sim::Repertoire>
        clips_;  // by class and animation type
};

}  // namespace oiw::scene
