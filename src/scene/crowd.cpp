#include "scene/crowd.h"

#include <bitset>

#include "assets/bomb_case_names.h"
#include "scene/bomb_case.h"
#include "scene/contact_shadow.h"
#include "scene/easing.h"
#include "scene/scope_view.h"
#include "scene/wardrobe.h"
#include "sim/posing.h"

namespace oiw::scene {
namespace {

constexpr float leastLightOnBodies = 0.75F;
constexpr float bodyRadius = 64;        // about the hips, in any pose and with the gun's flash
constexpr float shadowLength = 96;      // how far out of sight a body may stand and still be seen by that
constexpr float closestOwnCorpse = 34;  // any nearer, and the camera is among its limbs
constexpr float corpseSeconds = 9;
constexpr float sinkingSeconds = 2;
constexpr float sinkingDepth = 16;

// From 0 to 1, as a corpse leaves through the floor.
float sunk(const ShownBody& body) {
    return smooth((body.sinceDeath - corpseSeconds) / sinkingSeconds + 1);
}

size_t uniformNumberOf(const ShownBody& body) {
    return indexOf(body.team) * names::bodyTypeCount + body.bodyType;
}

size_t outfitNumberOf(const ShownBody& body) {
    return body.character.value_or(uniformNumberOf(body));
}

}  // namespace

Crowd::Crowd(const assets::Library& library, const sim::Level& level, std::string_view map,
             render::Renderer& renderer, Physics& physics)
    : library_{library},
      renderer_{renderer},
      level_{level},
      scripts_{library},
      characters_{sim::findCharacters(library)},
      shadow_{renderer.material(names::contactShadow)},
      weapons_{library, level, renderer},
      matchModels_{library, level, map, renderer},
      ragdolls_{level.collision, physics, corpseSeconds} {
    for (const sim::Team team : {sim::Team::Allies, sim::Team::Axis}) {
        const names::Wardrobe& wardrobe = wardrobeOf(library, level.set, map, team);
        for (size_t type = 0; type < names::bodyTypeCount; ++type) {
            const Costume usual = costumeOf(outfitOf(library, wardrobe, type));
            Costume& costume = costumes_.emplace_back(uniformOf(library, team, type).value_or(usual));
            if (costume.hands.empty()) costume.hands = usual.hands;
            soldiers_.emplace_back(library, costume, scripts_, renderer);
        }
    }
    for (const assets::Weapon& weapon : level.weapons) bodyTypes_.push_back(bodyTypeOf(library, weapon));
}

void Crowd::renewWeapon(sim::WeaponId weapon) {
    bodyTypes_[weapon] = bodyTypeOf(library_, level_.weapons[weapon]);
    weapons_.renew(weapon);
}

std::string_view Crowd::handsOf(sim::Slot slot) const {
    const ShownBody& body = bodies_[slot];
    const std::string& own = costumes_[outfitNumberOf(body)].hands;
    return !own.empty() ? own : costumes_[uniformNumberOf(body)].hands;
}

// Nothing for one whose zone has not been read yet, or never will be.
std::optional<size_t> Crowd::soldierFor(sim::CharacterId character, bool looksAgain) {
    if (const auto found = worn_.find(character); found != worn_.end()) return found->second;
    const sim::Character* wanted = looksAgain ? sim::findCharacter(characters_, character) : nullptr;
    const std::optional<Costume> costume = wanted != nullptr ? costumeOf(library_, *wanted) : std::nullopt;
    if (!costume) return std::nullopt;
    soldiers_.emplace_back(library_, costumes_.emplace_back(*costume), scripts_, renderer_);
    return worn_[character] = soldiers_.size() - 1;
}

std::optional<Vec3> Crowd::limpHipsOf(sim::Slot slot) const {
    return ragdolls_.hipsOf(bodies_[slot].ragdoll.value_or(RagdollId::None));
}

// A blast throws a body at once. Any other death begins as its animation has it.
void Crowd::collapse(ShownBody& shown) {
    constexpr float actedSeconds = 0.3F;
    constexpr float tooLate = 1;
    const bool thrown = shown.kill && shown.kill->cause == sim::DamageCause::Blast;
    if (shown.alive || shown.ragdoll || shown.sinceDeath > tooLate ||
        (!thrown && shown.sinceDeath < actedSeconds))
        return;
    Ragdolls::Fall fall{.speed = shown.body.velocity};
    if (shown.kill && thrown) {
        const Shockwave wave{shown.kill->from};
        const Vec3 way = wave.wayAt(shown.body.origin + Vec3{0, 0, 20});
        const float nearness =
            glm::clamp(1.2F - glm::distance(wave.centre, shown.body.origin) / 250, 0.3F, 1.0F);
        fall.speed += way * (270 * nearness);
        fall.blow = Vec3{Vec2{way}, 0} * (260 * nearness);
    } else if (shown.kill && shown.kill->actor != sim::nobody) {
        fall.blow = normalizeOrZero({Vec2{shown.body.origin - shown.kill->from}, 0}) * 90.0F;
        fall.toHead = shown.kill->isHeadshot();
    }
    shown.ragdoll =
        soldiers_[outfitNumberOf(shown)].collapse(shown, level_.weapons[shown.body.weapon], fall, ragdolls_);
}

void Crowd::advance(const sim::Snapshot& shown, float seconds) {
    for (ShownBody& corpse : corpses_.items()) corpse.sinceDeath += seconds;
    for (const sim::Event& event : shown.events) {
        if (event.kind == sim::EventKind::Kill && event.target < sim::maxPlayers)
            bodies_[event.target].kill = event;
    }
    weapons_.advance(shown, seconds);
    matchModels_.advance(shown, seconds);
    bomb_ = shown.match.bomb;
    std::bitset<sim::maxPlayers> present;
    constexpr float secondsBetweenLooks = 0.5F;
    const bool looksAgain = (sinceLooked_ += seconds) >= secondsBetweenLooks;
    if (looksAgain) sinceLooked_ = 0;
    for (const sim::PlayerView& player : shown.players) {
        if (player.spectator || player.unseen) continue;
        present.set(player.slot);
        ShownBody& body = bodies_[player.slot];
        if (body.known && !body.alive && player.alive && (body.body.onGround || body.ragdoll))
            corpses_.add(body);
        // A body keeps the type of the gun that it spawned with.
        const bool spawned = player.alive && (!body.known || player.epoch != body.body.epoch);
        if (spawned) body.bodyType = bodyTypes_[player.weapon].value_or(body.bodyType);
        if (player.alive || !body.known)
            body.character = soldierFor(player.card.character, spawned || looksAgain);
        body.advance(player, seconds);
        collapse(body);
    }
    for (size_t slot = 0; slot < bodies_.size(); ++slot) bodies_[slot].known = present[slot];
    if (shown.match.ended() || (shown.match.round > 1 && shown.match.elapsedMs < 100)) corpses_.clear();
    ragdolls_.advance(seconds);
}

void Crowd::draw(std::span<const Onlooker> onlookers, Gunfire& gunfire, render::Frame& frame) {
    weapons_.draw(frame);
    matchModels_.draw(frame);
    for (sim::Slot slot = 0; slot < sim::maxPlayers; ++slot) {
        if (bodies_[slot].known) drawBody(bodies_[slot], slot, onlookers, gunfire, frame);
    }
    for (const ShownBody& corpse : corpses_.items()) drawBody(corpse, sim::nobody, onlookers, gunfire, frame);
}

void Crowd::drawBody(const ShownBody& shown, sim::Slot slot, std::span<const Onlooker> onlookers,
                     Gunfire& gunfire, render::Frame& frame) {
    const sim::Body& body = shown.body;
    const assets::Weapon& weapon = level_.weapons[body.weapon];
    const RagdollId ragdoll = shown.ragdoll.value_or(RagdollId::None);
    const std::optional<Vec3> limpHips = ragdolls_.hipsOf(ragdoll);
    const Vec3 middle = limpHips ? *limpHips + Vec3{0, 0, 12} : body.origin + Vec3{0, 0, 32};
    const bool mounted =
        shown.alive && body.carriage == sim::Carriage::Mounted && body.turret < level_.turrets.size();
    ShownGun fired{.holder = slot,
                   .mounted = mounted,
                   .weapon = body.weapon,
                   .shots = body.shots,
                   .sinceShot = shown.sinceShot};
    if (mounted) {
        fired.tags = weapons_.tagsOfTurret(body.turret);
        gunfire.show(fired);
    }
    const auto sees = [&](const Onlooker& onlooker) {
        return onlooker.frustum.mayShow(middle, bodyRadius + shadowLength);
    };
    const auto isHiddenFrom = [&](const Onlooker& onlooker) {
        return slot != sim::nobody && onlooker.hidden == slot;
    };
    if (shown.sinceDeath >= corpseSeconds || std::none_of(onlookers.begin(), onlookers.end(), sees)) return;

    render::ModelInstance instance{
        .placement = sim::placementOf(body), .lightingOrigin = middle, .leastLight = leastLightOnBodies};
    instance.placement.origin.z -= sinkingDepth * sunk(shown);
    parts_.clear();
    if (ragdoll != RagdollId::None) {
        instance.placement = {{}, middle - Vec3{0, 0, 40}};
        soldiers_[outfitNumberOf(shown)].draw(ragdolls_, ragdoll, instance, sinkingDepth * sunk(shown),
                                              frame.bones, parts_);
        for (size_t i = 0; i < onlookers.size(); ++i) {
            if (!sees(onlookers[i])) continue;
            const bool inTheWay = isHiddenFrom(onlookers[i]) ||
                                  (slot == onlookers[i].slot && slot != sim::nobody &&
                                   glm::distance(middle, frame.views[i].camera.origin) < closestOwnCorpse);
            for (const render::ModelInstance& part : parts_)
                frame.views[i].models.emplace_back(part).onlyShadow = inTheWay;
        }
        return;
    }
    const Soldier::Drawn drawn =
        soldiers_[outfitNumberOf(shown)].draw(shown, weapon, instance, frame.bones, parts_);

    // The dead have dropped theirs.
    const bool thrown = body.weaponPhase == sim::WeaponPhase::Throwing && shown.sinceShot < 1;
    const bool holds = shown.alive && !mounted && !thrown && body.carriage != sim::Carriage::Ladder;
    const bool works = body.weapon == level_.arsenal.briefcase;
    if (holds && works) drawCase(drawn, instance, frame);
    const WorldModels::Rigid* gun = holds && !works ? &weapons_.heldBy(body) : nullptr;
    instance.placement = drawn.gun;
    if (gun != nullptr) {
        gun->emit(instance, frame.bones, parts_);
        fired.tags = {drawn.gun * gun->tags.muzzle, drawn.gun * gun->tags.port};
        if (!std::all_of(onlookers.begin(), onlookers.end(), isHiddenFrom)) gunfire.show(fired);
    }
    instance.placement = drawn.knife;
    if (shown.alive && sim::isMelee(body.weaponPhase))
        weapons_.knife(body.weapon).emit(instance, frame.bones, parts_);

    const std::optional<render::Sprite> shadow = shadowOf(shown, drawn.hips);
    for (size_t i = 0; i < onlookers.size(); ++i) {
        if (!sees(onlookers[i])) continue;
        render::View& view = frame.views[i];
        const bool hidden = isHiddenFrom(onlookers[i]);
        for (render::ModelInstance part : parts_) {
            part.onlyShadow = hidden;
            if (onlookers[i].seesHeat && shown.alive) part.addedLight = bodyHeat;
            view.models.push_back(part);
        }
        if (shadow && !hidden) view.sprites.push_back(*shadow);
    }
}

// CoD4's cases have no model in the world: its scripts put the bomb itself on a tag, which our soldiers lack.
void Crowd::drawCase(const Soldier::Drawn& drawn, render::ModelInstance instance, render::Frame& frame) {
    const auto modelOf = [&](const assets::Weapon* weapon) {
        return weapon != nullptr ? weapons_.bombCase(*weapon) : nullptr;
    };
    instance.placement = drawn.gun;
    const WorldModels::Rigid* model = modelOf(bombCaseOf(bomb_, level_, library_));
    if (model == nullptr && drawn.prop) {
        model = &weapons_.bomb();
        instance.placement = *drawn.prop;
    }
    if (model == nullptr)
        model = modelOf(library_.find<assets::Weapon>(assets::bombCases[0], assets::Family::BasePack));
    if (model != nullptr) model->emit(instance, frame.bones, parts_);
}

std::optional<render::Sprite> Crowd::shadowOf(const ShownBody& shown, Vec3 hips) const {
    constexpr float farthest = 80;
    const sim::Body& body = shown.body;
    const auto ground = level_.collision.traceRay(
        body.origin + Vec3{0, 0, 8}, body.origin - Vec3{0, 0, farthest}, assets::contents::solid);
    if (!ground.hit() || ground.startSolid) return std::nullopt;
    const float lying =
        glm::max(sim::stanceShares(body.eyeHeight).z, shown.alive ? 0 : smooth(shown.sinceDeath));
    const Vec3 forward = toAxes({.yaw = body.gait.legsYaw}).forward;
    const float darkness = 0.6F * glm::min((1 - ground.fraction) * 1.1F, 1.0F) * (1 - sunk(shown));
    return contactShadowOn(ground.end + Vec3{Vec2{hips - body.origin}, 0}, ground.normal, forward,
                           {26 + 24 * lying, 24}, darkness, shadow_);
}

}  // namespace oiw::scene
