// A player's body, as others see it.
#pragma once

#include <map>

#include "scene/figure.h"
#include "scene/physics/ragdolls.h"
#include "scene/player_scripts.h"
#include "scene/wardrobe.h"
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
    std::optional<size_t> character;  // which of the crowd's soldiers, in place of the uniform
    float sinceShot = 1000;
    float sinceDeath = 0;
    size_t wayToFall = 0;
    std::optional<sim::Event> kill;    // the one that ended this life
    std::optional<RagdollId> ragdoll;  // once the fall has had its chance to become one
};

// One body with its head and its animations.
class Soldier {
public:
    // In the world.
    struct Drawn {
        Transform gun;
        Transform knife;
        Vec3 hips;
        std::optional<Transform> prop;  // where a skeleton has a tag for what the other hand holds
    };

    // `scripts` must outlive the soldier.
    Soldier(const assets::Library& library, const Costume& costume, PlayerScripts& scripts,
            render::Renderer& renderer);

    Drawn draw(const ShownBody& shown, const assets::Weapon& weapon, const render::ModelInstance& instance,
               std::vector<Transform>& bones, std::vector<render::ModelInstance>& models);

    // Makes a ragdoll of the body as its death has posed it. `fall` says what else moves it. None for a model
    // without a soldier's joints.
    RagdollId collapse(ShownBody shown, const assets::Weapon& weapon, Ragdolls::Fall fall,
                       Ragdolls& ragdolls);
    // `instance` is placed near the ragdoll, and the body is drawn `sunk` inches lower.
    void draw(const Ragdolls& ragdolls, RagdollId id, render::ModelInstance instance, float sunk,
              std::vector<Transform>& bones, std::vector<render::ModelInstance>& models);

private:
    const sim::Repertoire& clipsFor(const assets::Weapon& weapon);
    void animate(const ShownBody& shown, const assets::Weapon& weapon);
    std::optional<Transform> propInHand(const Transform& placement);

    Figure figure_;
    PlayerScripts& scripts_;
    std::string prefix_;
    const Choreography* source_ = nullptr;  // what `clips_` come from
    std::optional<size_t> gunTag_;
    std::optional<size_t> knifeTag_;
    std::optional<size_t> propTag_;
    std::optional<size_t> leftWrist_;
    std::optional<size_t> hips_;
    std::vector<size_t> spine_;
    std::optional<Skeleton> skeleton_;
    std::vector<Transform> posed_;  // each of the rig's bones
    std::vector<Transform> posedEarlier_;
    std::map<std::pair<assets::WeaponClass, std::string>, sim::Repertoire>
        clips_;  // by class and animation type
};

}  // namespace oiw::scene
