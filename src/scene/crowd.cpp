#include "scene/crowd.h"

#include <bitset>

#include "assets/stand_ins.h"
#include "scene/wardrobe.h"

namespace oiw::scene {
namespace {

constexpr float leastLightOnBodies = 0.75F;
constexpr float bodyRadius = 64;  // about the hips, in any pose and with the gun's flash
constexpr float corpseSeconds = 9;
constexpr float sinkingSeconds = 2;

// From 0 to 1, as a corpse leaves through the floor.
float sunk(const BodyMotion& body) {
    return smooth((body.sinceDeath - corpseSeconds) / sinkingSeconds + 1);
}

size_t outfitNumberOf(const BodyMotion& body) {
    return indexOf(body.team) * names::bodyTypeCount + body.bodyType;
}

}  // namespace

Crowd::Crowd(const assets::Library& library, const sim::Level& level, std::string_view map,
             render::Renderer& renderer)
    : library_{library},
      renderer_{renderer},
      level_{level},
      scripts_{loadPlayerScript(library, assets::Family::BasePack),
               loadPlayerScript(library, assets::Family::Game)},
      guns_(level.weapons.size()) {
    for (const sim::Team team : {sim::Team::Allies, sim::Team::Axis}) {
        const names::Wardrobe& wardrobe = wardrobeOf(library, map, team);
        for (size_t type = 0; type < names::bodyTypeCount; ++type)
            soldiers_.emplace_back(library, outfits_.emplace_back(outfitOf(library, wardrobe, type)),
                                   scripts_, renderer);
    }
    for (const assets::Weapon& weapon : level.weapons) bodyTypes_.push_back(bodyTypeOf(library, weapon));
    gunOf(0);
}

const Crowd::Gun& Crowd::gunOf(size_t index) {
    std::optional<Gun>& loaded = guns_[index];
    if (loaded) return *loaded;
    Gun& gun = loaded.emplace();
    const assets::Weapon& weapon = level_.weapons[index];
    const assets::Model* model = assets::resolveModel(library_, weapon.worldModel);
    if (model == nullptr) return gun;
    gun.model = renderer_.model(*model);
    anim::Rig rig;
    rig.attach(*model);
    if (const auto muzzle = rig.findBone(names::muzzle)) gun.muzzle = anim::Pose{rig}.transform(*muzzle);
    if (weapon.hiddenTags.empty()) return gun;
    for (const std::string& tag : weapon.hiddenTags) rig.hide(tag);
    anim::Pose pose{rig};
    pose.solve();
    gun.bones.resize(model->bones.size());
    pose.skin(0, gun.bones);
    return gun;
}

std::string_view Crowd::handsOf(sim::Slot slot) const {
    return outfits_[outfitNumberOf(bodies_[slot])].hands;
}

void Crowd::advance(const sim::Snapshot& shown, float seconds) {
    for (BodyMotion& corpse : corpses_.items()) corpse.sinceDeath += seconds;
    std::bitset<sim::maxPlayers> present;
    for (const sim::PlayerView& player : shown.players) {
        present.set(player.slot);
        BodyMotion& body = bodies_[player.slot];
        if (body.known && !body.alive && player.alive && body.grounded) corpses_.add(body);
        const size_t bodyType = bodyTypes_[player.weapon].value_or(body.bodyType);
        body.advance(player, level_.weapons[player.weapon], seconds);
        body.bodyType = bodyType;
        soldiers_[outfitNumberOf(body)].stride(body, level_.weapons[player.weapon], seconds);
    }
    for (size_t slot = 0; slot < bodies_.size(); ++slot) bodies_[slot].known = present[slot];
    if (shown.match.ended()) corpses_.clear();
}

void Crowd::draw(std::span<const Onlooker> onlookers, const Effects& effects, render::Frame& frame) {
    for (sim::Slot slot = 0; slot < sim::maxPlayers; ++slot) {
        if (bodies_[slot].known) drawBody(bodies_[slot], slot, onlookers, effects, frame);
    }
    for (const BodyMotion& corpse : corpses_.items())
        drawBody(corpse, sim::nobody, onlookers, effects, frame);
}

void Crowd::drawBody(const BodyMotion& body, sim::Slot slot, std::span<const Onlooker> onlookers,
                     const Effects& effects, render::Frame& frame) {
    const Vec3 middle = body.origin + Vec3{0, 0, 32};
    const auto sees = [&](const Onlooker& onlooker) {
        return (slot == sim::nobody || onlooker.hidden != slot) &&
               onlooker.frustum.mayShow(middle, bodyRadius);
    };
    if (body.sinceDeath >= corpseSeconds || std::none_of(onlookers.begin(), onlookers.end(), sees)) return;

    render::ModelInstance instance{
        .placement = {toAxes({.yaw = body.view.yaw}), body.origin - Vec3{0, 0, 16 * sunk(body)}},
        .lightingOrigin = middle,
        .leastLight = leastLightOnBodies,
        .addedLight = flashLight(body.sinceShot)};
    parts_.clear();
    const Soldier::Drawn drawn = soldiers_[outfitNumberOf(body)].draw(body, level_.weapons[body.weapon],
                                                                      instance, frame.bones, parts_);
    instance.placement = drawn.gun;
    const Gun& gun = gunOf(body.weapon);
    instance.model = gun.model;
    instance.firstBone = static_cast<uint32_t>(frame.bones.size());
    instance.boneCount = static_cast<uint32_t>(gun.bones.size());
    frame.bones.insert(frame.bones.end(), gun.bones.begin(), gun.bones.end());
    parts_.push_back(instance);

    const std::optional<render::Sprite> shadow = shadowOf(body, drawn.hips, effects);
    for (size_t i = 0; i < onlookers.size(); ++i) {
        if (!sees(onlookers[i])) continue;
        render::View& view = frame.views[i];
        view.models.insert(view.models.end(), parts_.begin(), parts_.end());
        if (shadow) view.sprites.push_back(*shadow);
        effects.drawFlash(instance.placement * gun.muzzle, body.sinceShot, body.shots, false, view);
    }
}

std::optional<render::Sprite> Crowd::shadowOf(const BodyMotion& body, Vec3 hips,
                                              const Effects& effects) const {
    constexpr float farthest = 80;
    const auto ground = level_.collision.traceRay(
        body.origin + Vec3{0, 0, 8}, body.origin - Vec3{0, 0, farthest}, assets::contents::solid);
    if (!ground.hit() || ground.startSolid) return std::nullopt;
    const float lying = glm::max(body.stances.z, body.alive ? 0 : smooth(body.sinceDeath));
    const Vec3 forward = toAxes({.yaw = body.view.yaw}).forward;
    const float darkness = 0.6F * glm::min((1 - ground.fraction) * 1.1F, 1.0F) * (1 - sunk(body));
    return effects.shadow(ground.end + Vec3{Vec2{hips - body.origin}, 0}, ground.normal,
                          forward * (26 + 24 * lying), 24, darkness);
}

}  // namespace oiw::scene
