// All the bodies on the map, living and dead, with their shadows, and the weapons, objectives and aircraft
// among them.
#pragma once

#include <deque>

#include "render/frustum.h"
#include "scene/gunfire.h"
#include "scene/match_models.h"
#include "scene/soldier.h"
#include "scene/world_models.h"

namespace oiw::scene {

class Crowd {
public:
    // A view of the frame, and the body that it looks out of.
    struct Onlooker {
        render::Frustum frustum;
        sim::Slot hidden = sim::nobody;
        sim::Slot slot = sim::nobody;  // whose view it is, even if it shows their body
        bool seesHeat = false;
    };

    Crowd(const assets::Library& library, const sim::Level& level, std::string_view map,
          render::Renderer& renderer, Physics& physics);

    // The first-person arms that go with a player's body.
    std::string_view handsOf(sim::Slot slot) const;

    // Nothing unless their body is a ragdoll.
    std::optional<Vec3> limpHipsOf(sim::Slot slot) const;

    void advance(const sim::Snapshot& shown, float seconds);
    void renewWeapon(sim::WeaponId weapon);
    void shake(const Shockwave& wave) { ragdolls_.shake(wave); }
    void forget() {
        bodies_ = {};
        corpses_.clear();
        ragdolls_.clear();
    }

    // There is an onlooker for each of the frame's views. A body is posed once, and only if one sees it.
    void draw(std::span<const Onlooker> onlookers, Gunfire& gunfire, render::Frame& frame);

private:
    std::optional<size_t> soldierFor(sim::CharacterId character, bool looksAgain);
    void collapse(ShownBody& shown);
    void drawBody(const ShownBody& shown, sim::Slot slot, std::span<const Onlooker> onlookers,
                  Gunfire& gunfire, render::Frame& frame);
    void drawCase(const Soldier::Drawn& drawn, render::ModelInstance instance, render::Frame& frame);
    std::optional<render::Sprite> shadowOf(const ShownBody& shown, Vec3 hips) const;

    const assets::Library& library_;
    render::Renderer& renderer_;
    const sim::Level& level_;
    PlayerScripts scripts_;
    std::vector<std::optional<size_t>> bodyTypes_;  // for each of the level's weapons
    std::deque<Costume> costumes_;  // each team's by body type, then the characters that have been worn
    std::deque<Soldier> soldiers_;  // for each of those
    std::vector<sim::Character> characters_;
    std::map<sim::CharacterId, size_t> worn_;  // by a character's number
    float sinceLooked_ = 0;                    // for the models of characters that were missing
    render::MaterialHandle shadow_;
    WorldModels weapons_;
    MatchModels matchModels_;
    Ragdolls ragdolls_;
    sim::Bomb bomb_;
    std::array<ShownBody, sim::maxPlayers> bodies_;
    Recent<ShownBody, 8> corpses_;  // of players who have respawned
    std::vector<render::ModelInstance> parts_;
};

}  // namespace oiw::scene
