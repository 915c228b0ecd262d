#include "scene/crowd.h"

#include <bitset>

#include "scene/easing.h"
#include "scene/wardrobe.h"
#include "sim/posing.h"

namespace oiw::scene {
namespace {

constexpr float leastLightOnBodies = 0.75F;
constexpr float bodyRadius = 64;  // about the hips, in any pose and with the gun's flash
constexpr float corpseSeconds = 9;
constexpr float sinkingSeconds = 2;

// From 0 to 1, as a corpse leaves through the floor.
float sunk(const ShownBody& body) {
    return smooth((body.sinceDeath - corpseSeconds) / sinkingSeconds + 1);
}

size_t outfitNumberOf(const ShownBody& body) {
    return indexOf(body.team) * names::bodyTypeCount + body.bodyType;
}

}  // namespace

Crowd::Crowd(const assets::Library& library, const sim::Level& level, std::string_view map,
             render::Renderer& renderer)
    : level_{level},
      scripts_{sim::loadPlayerScript(library, assets::Family::BasePack),
               sim::loadPlayerScript(library, assets::Family::Game)},
      weapons_{library, level, renderer},
      matchModels_{library, level, map, renderer} {
    for (const sim::Team team : {sim::Team::Allies, sim::Team::Axis}) {
        const names::Wardrobe& wardrobe = wardrobeOf(library, map, team);
        for (size_t type = 0; type < names::bodyTypeCount; ++type)
            soldiers_.emplace_back(library, outfits_.emplace_back(outfitOf(library, wardrobe, type)),
                                   scripts_, renderer);
    }
    for (const assets::Weapon& weapon : level.weapons) bodyTypes_.push_back(bodyTypeOf(library, weapon));
}

std::string_view Crowd::handsOf(sim::Slot slot) const {
    return outfits_[outfitNumberOf(bodies_[slot])].hands;
}

void Crowd::advance(const sim::Snapshot& shown, float seconds) {
    for (ShownBody& corpse : corpses_.items()) corpse.sinceDeath += seconds;
    weapons_.advance(shown, seconds);
    matchModels_.advance(shown, seconds);
    std::bitset<sim::maxPlayers> present;
    for (const sim::PlayerView& player : shown.players) {
        if (player.spectator) continue;
        present.set(player.slot);
        ShownBody& body = bodies_[player.slot];
        if (body.known && !body.alive && player.alive && body.body.onGround) corpses_.add(body);
        // A body keeps the type of the gun that it spawned with.
        const bool spawned = player.alive && (!body.known || player.epoch != body.body.epoch);
        if (spawned) body.bodyType = bodyTypes_[player.weapon].value_or(body.bodyType);
        body.advance(player, seconds);
    }
    for (size_t slot = 0; slot < bodies_.size(); ++slot) bodies_[slot].known = present[slot];
    if (shown.match.ended() || (shown.match.round > 1 && shown.match.elapsedMs < 100)) corpses_.clear();
}

void Crowd::draw(std::span<const Onlooker> onlookers, const Effects& effects, render::Frame& frame) {
    weapons_.draw(frame);
    matchModels_.draw(frame);
    for (sim::Slot slot = 0; slot < sim::maxPlayers; ++slot) {
        if (bodies_[slot].known) drawBody(bodies_[slot], slot, onlookers, effects, frame);
    }
    for (const ShownBody& corpse : corpses_.items()) drawBody(corpse, sim::nobody, onlookers, effects, frame);
}

void Crowd::drawBody(const ShownBody& shown, sim::Slot slot, std::span<const Onlooker> onlookers,
                     const Effects& effects, render::Frame& frame) {
    const sim::Body& body = shown.body;
    const assets::Weapon& weapon = level_.weapons[body.weapon];
    const Vec3 middle = body.origin + Vec3{0, 0, 32};
    const bool mounted =
        shown.alive && body.carriage == sim::Carriage::Mounted && body.turret < level_.turrets.size();
    const auto flash = [&](const Transform& muzzle, render::View& view) {
        if (weapon.type != assets::WeaponType::Grenade)
            effects.drawFlash(muzzle, shown.sinceShot, body.shots, false, view, weapon.silenced);
    };
    for (size_t i = 0; i < onlookers.size() && mounted; ++i)
        flash(weapons_.muzzleOfTurret(body.turret), frame.views[i]);
    const auto sees = [&](const Onlooker& onlooker) {
        return (slot == sim::nobody || onlooker.hidden != slot) &&
               onlooker.frustum.mayShow(middle, bodyRadius);
    };
    if (shown.sinceDeath >= corpseSeconds || std::none_of(onlookers.begin(), onlookers.end(), sees)) return;

    const bool lit = weapon.type != assets::WeaponType::Grenade && !weapon.silenced;
    render::ModelInstance instance{.placement = sim::placementOf(body),
                                   .lightingOrigin = middle,
                                   .leastLight = leastLightOnBodies,
                                   .addedLight = lit ? flashLight(shown.sinceShot) : Vec3{0}};
    instance.placement.origin.z -= 16 * sunk(shown);
    parts_.clear();
    const Soldier::Drawn drawn =
        soldiers_[outfitNumberOf(shown)].draw(shown, weapon, instance, frame.bones, parts_);

    // The dead have dropped theirs.
    const bool thrown = body.weaponPhase == sim::WeaponPhase::Throwing && shown.sinceShot < 1;
    const bool holds = shown.alive && !mounted && !thrown && body.carriage != sim::Carriage::Ladder;
    const WorldModels::Rigid* gun = holds ? &weapons_.gun(body.weapon, body.camo) : nullptr;
    instance.placement = drawn.gun;
    if (gun != nullptr) gun->emit(instance, frame.bones, parts_);
    instance.placement = drawn.knife;
    if (shown.alive && sim::isMelee(body.weaponPhase))
        weapons_.knife(body.weapon).emit(instance, frame.bones, parts_);

    const std::optional<render::Sprite> shadow = shadowOf(shown, drawn.hips, effects);
    for (size_t i = 0; i < onlookers.size(); ++i) {
        if (!sees(onlookers[i])) continue;
        render::View& view = frame.views[i];
        view.models.insert(view.models.end(), parts_.begin(), parts_.end());
        if (shadow) view.sprites.push_back(*shadow);
        if (gun != nullptr) flash(drawn.gun * gun->muzzle, view);
    }
}

std::optional<render::Sprite> Crowd::shadowOf(const ShownBody& shown, Vec3 hips,
                                              const Effects& effects) const {
    constexpr float farthest = 80;
    const sim::Body& body = shown.body;
    const auto ground = level_.collision.traceRay(
        body.origin + Vec3{0, 0, 8}, body.origin - Vec3{0, 0, farthest}, assets::contents::solid);
    if (!ground.hit() || ground.startSolid) return std::nullopt;
    const float lying =
        glm::max(sim::stanceShares(body.eyeHeight).z, shown.alive ? 0 : smooth(shown.sinceDeath));
    const Vec3 forward = toAxes({.yaw = body.gait.legsYaw}).forward;
    const float darkness = 0.6F * glm::min((1 - ground.fraction) * 1.1F, 1.0F) * (1 - sunk(shown));
    return effects.shadow(ground.end + Vec3{Vec2{hips - body.origin}, 0}, ground.normal,
                          forward * (26 + 24 * lying), 24, darkness);
}

}  // namespace oiw::scene
