#include "scene/world_models.h"

#include "assets/bomb_case_names.h"
#include "assets/stand_ins.h"
#include "base/text.h"
#include "scene/easing.h"

namespace oiw::scene {
namespace {

constexpr float leastLightOnThings = 0.6F;
// The gun hangs from this, and the gunner's eye from the other.
constexpr std::string_view animatedPivotTag = "tag_aim_animated";

}  // namespace

sim::WeaponId modelledWeaponOf(const sim::Body& body, std::span<const assets::Weapon> weapons) {
    const bool isFitted =
        body.bearer != sim::noWeapon &&
        !base::equalsIgnoringCase(weapons[body.bearer].name, weapons[body.weapon].altWeapon);
    return isFitted ? body.bearer : body.weapon;
}

void WorldModels::Rigid::emit(render::ModelInstance instance, std::vector<Transform>& frameBones,
                              std::vector<render::ModelInstance>& models) const {
    instance.model = model;
    instance.firstBone = static_cast<uint32_t>(frameBones.size());
    instance.boneCount = static_cast<uint32_t>(bones.size());
    frameBones.insert(frameBones.end(), bones.begin(), bones.end());
    models.push_back(instance);
}

WorldModels::Mount::Mount(const assets::Library& library, const sim::Turret& turret,
                          render::Renderer& renderer)
    : figure{library, familyOfModel(library, turret.model), std::array<Figure::Part, 1>{{{turret.model}}},
             renderer},
      flashTag{figure.rig().findBone(names::muzzle)},
      brassTag{figure.rig().findBone(names::ejectionPort)} {
    const auto animated = figure.rig().findBone(animatedPivotTag);
    if (const auto pivot = animated ? animated : figure.rig().findBone(sim::turretPivotTag))
        pivots.push_back(*pivot);
}

WorldModels::WorldModels(const assets::Library& library, const sim::Level& level, render::Renderer& renderer)
    : library_{library}, level_{level}, renderer_{renderer} {
    for (const sim::Turret& turret : level.turrets) mounts_.emplace_back(library, turret, renderer);
    gun(0, 0);
}

const WorldModels::Rigid& WorldModels::load(const std::string& name, sim::WeaponId weapon,
                                            std::span<const std::string> hiddenTags) {
    const auto [entry, isNew] = loaded_.try_emplace({&name, weapon});
    Rigid& rigid = entry->second;
    const assets::Model* model = isNew && !name.empty() ? assets::resolveModel(library_, name) : nullptr;
    if (model == nullptr) return rigid;
    rigid.model = renderer_.model(*model);
    anim::Rig rig;
    rig.attach(*model);
    if (const auto muzzle = rig.findBone(names::muzzle))
        rigid.tags.muzzle = anim::Pose{rig}.transform(*muzzle);
    if (const auto port = rig.findBone(names::ejectionPort))
        rigid.tags.port = anim::Pose{rig}.transform(*port);
    if (hiddenTags.empty()) return rigid;
    for (const std::string& tag : hiddenTags) rig.hide(tag);
    rigid.bones.resize(model->bones.size());
    anim::Pose{rig}.skin(0, rigid.bones);
    return rigid;
}

const WorldModels::Rigid& WorldModels::gun(sim::WeaponId weapon, uint8_t camo) {
    return load(sim::worldModelOf(level_.weapons[weapon], camo), weapon, level_.weapons[weapon].hiddenTags);
}

const WorldModels::Rigid& WorldModels::knife(sim::WeaponId weapon) {
    return load(level_.weapons[weapon].worldKnifeModel, weapon, {});
}

const WorldModels::Rigid& WorldModels::heldBy(const sim::Body& body) {
    return gun(modelledWeaponOf(body, level_.weapons), body.camo);
}

const WorldModels::Rigid* WorldModels::bombCase(const assets::Weapon& weapon) {
    if (library_.find<assets::Model>(weapon.worldModel) == nullptr) return nullptr;
    return &load(weapon.worldModel, sim::noWeapon, weapon.hiddenTags);
}

const WorldModels::Rigid& WorldModels::bomb() {
    static const std::string usual{names::bomb.name};
    static const std::string ofMap{assets::bombOfMap};
    return load(library_.find<assets::Model>(ofMap) != nullptr ? ofMap : usual, sim::noWeapon, {});
}

void WorldModels::advance(const sim::Snapshot& shown, float seconds) {
    things_ = shown.things;
    for (Mount& mount : mounts_) ease(mount.aim.pitch, 0.0F, 0.4F, seconds);
    for (const sim::PlayerView& player : shown.players) {
        if (player.carriage != sim::Carriage::Mounted || player.turret >= mounts_.size()) continue;
        mounts_[player.turret].aim = {player.view.pitch,
                                      player.view.yaw - level_.turrets[player.turret].rest.yaw};
    }
}

void WorldModels::draw(render::Frame& frame) {
    // A missile starts at the eye of whoever sent it.
    constexpr int hiddenMs = 32;
    parts_.clear();
    for (const sim::Thing& thing : things_) {
        if (thing.kind == sim::ThingKind::Jet || thing.kind == sim::ThingKind::ClusterBomb) continue;
        const assets::Weapon& weapon = level_.weapons[thing.weapon];
        const bool isGun = thing.kind == sim::ThingKind::Gun;
        // The bottle has broken.
        if (thing.kind == sim::ThingKind::Residue && weapon.projectile.residue == assets::Residue::Fire)
            continue;
        if (thing.kind == sim::ThingKind::Missile && thing.ageMs < hiddenMs) continue;
        const bool lies = isGun || weapon.projectile.stickiness == assets::Stickiness::None;
        const Rigid& rigid =
            isGun ? gun(thing.weapon, thing.camo) : load(weapon.projectile.model, thing.weapon, {});
        rigid.emit({.placement = {toAxes(thing.angles), thing.origin + Vec3{0, 0, lies ? 1.2F : 0}},
                    .lightingOrigin = thing.origin + Vec3{0, 0, 8},
                    .leastLight = leastLightOnThings},
                   frame.bones, parts_);
    }
    for (size_t index = 0; index < mounts_.size(); ++index) {
        Mount& mount = mounts_[index];
        const sim::Turret& turret = level_.turrets[index];
        mount.figure.pose().reset();
        mount.figure.pose().turn(mount.pivots, mount.aim);
        mount.figure.emit(
            {.placement = turret.placement, .lightingOrigin = turret.pivot, .leastLight = leastLightOnThings},
            frame.bones, parts_);
        mount.tags = {turret.placement * mount.figure.where(mount.flashTag),
                      turret.placement * mount.figure.where(mount.brassTag)};
    }
    for (render::View& view : frame.views)
        view.models.insert(view.models.end(), parts_.begin(), parts_.end());
}

}  // namespace oiw::scene
