// Chooses the effects of a match: one for each thing that happens in it.
#pragma once

#include "scene/carried_effects.h"
#include "scene/gunfire.h"
#include "scene/tracers.h"

namespace oiw::scene {

class MatchEffects {
public:
    // Loads all that a match can play. The library, the level and the player must outlive it.
    MatchEffects(const assets::Library& library, const sim::Level& level, EffectPlayer& player,
                 const render::MaterialSource& materials);
    MatchEffects(const MatchEffects&) = delete;
    MatchEffects& operator=(const MatchEffects&) = delete;
    ~MatchEffects() = default;

    // Once a frame, and these three do the same to the player. `shown` holds the events that became due in
    // this frame.
    void advance(const sim::Snapshot& shown, float seconds);
    void draw(render::View& view, sim::Slot viewer);
    void forget();

    void renewWeapon(const assets::Library& library, sim::WeaponId weapon) {
        weapons_[weapon] = loadWeaponEffects(library, level_, weapon, player_);
    }
    Gunfire& gunfire() { return gunfire_; }

private:
    void note(const sim::Event& event, const sim::Snapshot& shown);
    void noteBullet(const sim::Event& leg, std::span<const sim::Event> events);
    void noteExplosion(const sim::Event& blast);
    void noteNotice(const sim::Event& notice, const sim::MatchState& match);
    // Turned at random about `normal`.
    void play(const EffectPlan* effect, Vec3 origin, Vec3 normal, Playing how = {});

    const sim::Level& level_;
    EffectPlayer& player_;
    std::vector<WeaponEffects> weapons_;
    Impacts impacts_;
    Gunfire gunfire_;
    CarriedEffects carried_;
    Tracers tracers_;
    const EffectPlan* stab_;
    const EffectPlan* clusterBurst_;
    const EffectPlan* bomblet_;
    const EffectPlan* helicopterCrash_;
    const EffectPlan* bombBlast_;
    Vec3 strikeHeading_{1, 0, 0};  // of the latest cluster bomb
    base::Random random_;
};

}  // namespace oiw::scene
