#include "scene/sound/bodies.h"

#include <utility>

namespace oiw::scene {
namespace {

constexpr float painGapSeconds = 1.5F;
constexpr float callGapSeconds = 2;
constexpr float bodyFallSeconds = 0.65F;
// In inches a second.
constexpr float slowestStep = 15;
constexpr float slowestRun = 130;
constexpr float slowestLanding = 140;

// The server says which of the others' steps can be heard: it knows their perks, and bots hear the same.
void soundStep(const Earshot& ear, const sim::Event& step) {
    const sim::PlayerView* player = ear.shown.player(step.actor);
    if (player == nullptr || ear.isOwn(step.actor)) return;
    constexpr int landingMs = 60;
    if (player->gait.sinceLandingMs < landingMs || !player->onGround) {
        ear.playOn(ear.alias("land", step.surface), step.actor);
    } else if (player->sprinting) {
        ear.playOn(ear.alias("step_sprint", step.surface), step.actor);
        ear.playOn(ear.alias("gear_rattle_sprint"), step.actor);
    } else {
        ear.playOn(ear.alias("step_run", step.surface), step.actor);
        ear.playOn(ear.alias("gear_rattle_run"), step.actor);
    }
}

void soundDeath(const Earshot& ear, const sim::PlayerView& victim) {
    ear.playOn(ear.named(ear.nationOf(victim.team).cry("death", victim.slot)), victim.slot);
    const collision::Trace ground = groundUnder(ear.world.level, victim.origin);
    if (!ground.hit()) return;
    const auto surface = static_cast<size_t>(assets::surfaceType(ground.surfaceFlags));
    const auto* fall = ear.world.library.find<assets::SoundAlias>(
        fmt::format("bodyfall_{}_large", assets::surfaceTypeNames[surface]));
    ear.playAt(fall != nullptr ? fall : ear.alias("bodyfall_dirt_large"), ground.end + Vec3{0, 0, 8},
               bodyFallSeconds);
}

}  // namespace

void BodySounds::followOwnFeet(const Earshot& ear, const sim::PlayerState& state) {
    const std::optional<sim::Body> last = std::exchange(feet_, sim::bodyOf(state));
    if (!last || last->epoch != state.epoch || !state.alive) return;
    const bool climbs = state.carriage == sim::Carriage::Ladder;
    const bool lands = state.onGround && !last->onGround && last->velocity.z < -slowestLanding;
    const float speed = glm::length(state.velocity);
    const bool steps = (state.onGround || climbs) && speed > slowestStep &&
                       (last->gait.stride < 0.5F) != (state.gait.stride < 0.5F);
    if (!lands && !steps) return;
    const uint32_t flags = groundUnder(ear.world.level, state.origin).surfaceFlags;
    if ((flags & assets::surface_flags::noSteps) != 0 && !climbs) return;

    const assets::SurfaceType surface = climbs ? assets::SurfaceType::Metal : assets::surfaceType(flags);
    const bool quiet = state.perks.has(sim::Perk::DeadSilence);
    const auto play = [&](names::SurfaceAlias usual, names::SurfaceAlias hushed) {
        ear.playOn(ear.alias(quiet ? hushed : usual, surface), ear.slot);
    };
    const auto rattle = [&](names::Alias gear) {
        if (!quiet) ear.playOn(ear.alias(gear), ear.slot);
    };
    if (lands) {
        play("land_plr", "qland_plr");
    } else if (state.stance == sim::Stance::Prone) {
        play("step_prone_plr", "qstep_prone_plr");
    } else if (state.sprinting) {
        play("step_sprint_plr", "qstep_sprint_plr");
        rattle("gear_rattle_plr_sprint");
    } else if (speed > slowestRun) {
        play("step_run_plr", "qstep_run_plr");
        rattle("gear_rattle_plr_run");
    } else {
        play("step_walk_plr", "qstep_walk_plr");
        rattle("gear_rattle_plr_walk");
    }
}

void BodySounds::cryOut(const Earshot& ear, const sim::PlayerView& player) {
    float& quietSeconds = soldiers_[player.slot].quietSeconds;
    if (!player.alive || quietSeconds > 0) return;
    quietSeconds = painGapSeconds;
    ear.playOn(ear.named(ear.nationOf(player.team).cry("pain", player.slot)), player.slot);
}

// As in CoD4, only the caller's team mates hear it, and one calls at a time.
void BodySounds::call(const Earshot& ear, sim::Slot caller, names::Call words, float delay) {
    constexpr float squadRadius = 1000;
    const sim::PlayerView* player = ear.shown.player(caller);
    if (player == nullptr || !player->alive || caller == ear.slot || ear.shown.areEnemies(caller, ear.slot) ||
        squadQuietSeconds_ > 0 || glm::distance(player->origin, ear.out.head.origin) > squadRadius)
        return;
    squadQuietSeconds_ = callGapSeconds + delay;
    ear.playOn(ear.named(ear.nationOf(player->team).call(words.name)), caller, delay);
}

void BodySounds::callThrow(const Earshot& ear, const sim::Event& launch) {
    const sim::Arsenal& arsenal = ear.world.level.arsenal;
    const assets::Weapon& weapon = ear.weapon(launch.weapon);
    if (weapon.type != assets::WeaponType::Grenade || launch.weapon == arsenal.martyrdom) return;
    if (launch.weapon == arsenal.claymore) return call(ear, launch.actor, "plant_claymore");
    if (launch.weapon == arsenal.stun) return call(ear, launch.actor, "attack_stun");
    switch (weapon.offhandClass) {
    case assets::OffhandClass::Frag: return call(ear, launch.actor, "attack_grenade");
    case assets::OffhandClass::Smoke: return call(ear, launch.actor, "attack_smoke");
    case assets::OffhandClass::Flash: return call(ear, launch.actor, "attack_flashbang");
    case assets::OffhandClass::None: return call(ear, launch.actor, "attack_thwc4");
    }
}

void BodySounds::followSoldier(const Earshot& ear, const sim::PlayerView& player) {
    Soldier& soldier = soldiers_[player.slot];
    const auto begins = [](bool& was, bool is) { return !std::exchange(was, is) && is; };
    soldier.quietSeconds -= ear.seconds;
    // Only its two parties are told of a blow, but anyone sees the flinch.
    if (begins(soldier.flinching, player.gait.gesture >= sim::Gesture::FlinchForward)) cryOut(ear, player);
    if (begins(soldier.reloading, sim::isReload(player.weaponPhase)))
        call(ear, player.slot, "reloading_generic");
    if (begins(soldier.working, player.alive && player.weapon == ear.world.level.arsenal.briefcase)) {
        const bool defuses = ear.shown.match.bomb.state == sim::BombState::Planted;
        ear.playOn(defuses ? ear.alias("mp_bomb_defuse") : ear.alias("mp_bomb_plant"), player.slot);
    }
    ear.out.moved.push_back({emitterOf(EmitterKind::Player, player.slot), chestOf(player)});
}

void BodySounds::advance(const Earshot& ear) {
    squadQuietSeconds_ -= ear.seconds;
    for (const sim::PlayerView& player : ear.shown.players) followSoldier(ear, player);
    if (ear.own != nullptr) followOwnFeet(ear, ear.own->state);
    for (const sim::Event& event : ear.shown.events) {
        if (event.kind == sim::EventKind::Footstep) soundStep(ear, event);
        if (event.kind == sim::EventKind::Launch) callThrow(ear, event);
        const sim::PlayerView* victim = event.isBlow() ? ear.shown.player(event.target) : nullptr;
        if (victim == nullptr) continue;
        if (event.kind == sim::EventKind::Kill) {
            soundDeath(ear, *victim);
            if (ear.shown.areEnemies(event.actor, event.target))
                call(ear, event.actor, "killfirm_infantry", 0.75F);
        } else if (event.damage > 0 || event.kind == sim::EventKind::Downed) {
            if (event.cause == sim::DamageCause::Fall) ear.playOn(ear.alias("land_damage"), event.target);
            cryOut(ear, *victim);
        }
    }
}

}  // namespace oiw::scene
