// The weapons that are seen in the world: in others' hands, on the ground, in flight and on their mounts.
#pragma once

#include <deque>
#include <map>

#include "scene/figure.h"
#include "scene/gunfire.h"
#include "sim/level.h"
#include "sim/snapshot.h"

namespace oiw::scene {

// The weapon whose model others see. A launcher's file shows the gun that it names, and so lacks the sight or
// the silencer of any other that bears it.
sim::WeaponId modelledWeaponOf(const sim::Body& body, std::span<const assets::Weapon> weapons);

class WorldModels {
public:
    // A model that no animation moves.
    struct Rigid {
        // `instance` says where, and with what light.
        void emit(render::ModelInstance instance, std::vector<Transform>& frameBones,
                  std::vector<render::ModelInstance>& models) const;

        render::ModelHandle model = render::ModelHandle::None;
        GunTags tags;                  // here in the model's space
        std::vector<Transform> bones;  // only where some are hidden
    };

    WorldModels(const assets::Library& library, const sim::Level& level, render::Renderer& renderer);

    // Each is loaded at its first use.
    const Rigid& gun(sim::WeaponId weapon, uint8_t camo);
    const Rigid& knife(sim::WeaponId weapon);
    // The weapon in a body's hands, with the sight of the gun that bears it.
    const Rigid& heldBy(const sim::Body& body);
    // Null for a case that has no model of its own.
    const Rigid* bombCase(const assets::Weapon& weapon);
    const Rigid& bomb();

    void renew(sim::WeaponId weapon) {
        std::erase_if(loaded_, [&](const auto& entry) { return entry.first.second == weapon; });
    }
    void advance(const sim::Snapshot& shown, float seconds);

    // Adds the things and the mounted guns to every view.
    void draw(render::Frame& frame);

    // As last drawn.
    const GunTags& tagsOfTurret(size_t turret) const { return mounts_[turret].tags; }

private:
    struct Mount {
        Mount(const assets::Library& library, const sim::Turret& turret, render::Renderer& renderer);

        Figure figure;
        std::vector<size_t> pivots;
        std::optional<size_t> flashTag;
        std::optional<size_t> brassTag;
        Angles aim;  // from its rest
        GunTags tags;
    };

    const Rigid& load(const std::string& name, sim::WeaponId weapon, std::span<const std::string> hiddenTags);

    const assets::Library& library_;
    const sim::Level& level_;
    render::Renderer& renderer_;
    std::map<std::pair<const std::string*, sim::WeaponId>, Rigid> loaded_;
    std::deque<Mount> mounts_;
    std::vector<sim::Thing> things_;
    std::vector<render::ModelInstance> parts_;
};

}  // namespace oiw::scene
