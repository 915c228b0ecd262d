#include "scene/sound/ordnance.h"

#include <algorithm>

namespace oiw::scene {
namespace {

// CoD4's: a bullet whizzes if it passes this near, and that far from both ends of its flight.
constexpr float whizRadius = 140;
constexpr float whizMargin = 64;
constexpr float sonicBoomDistance = 4000;

const assets::SoundAlias* strikeOf(const Earshot& ear, assets::ImpactType type, assets::SurfaceType surface) {
    switch (type) {
    case assets::ImpactType::LargeBullet: return ear.alias("bullet_large", surface);
    case assets::ImpactType::ArmourPiercing: return ear.alias("bullet_ap", surface);
    case assets::ImpactType::Shotgun: return ear.alias("bulletspray_small", surface);
    default: return ear.alias("bullet_small", surface);
    }
}

void soundWhiz(const Earshot& ear, const sim::Event& flight) {
    const float length = glm::distance(flight.from, flight.to);
    if (length < 2 * whizMargin) return;
    const Vec3 way = (flight.to - flight.from) / length;
    const float along = glm::dot(ear.out.head.origin - flight.from, way);
    const Vec3 nearest = flight.from + way * along;
    if (along >= whizMargin && along <= length - whizMargin &&
        glm::distance(nearest, ear.out.head.origin) <= whizRadius)
        ear.playAt(ear.alias("whizby"), nearest - way * 16.0F);
}

void soundBullet(const Earshot& ear, const sim::Event& flight) {
    const bool fromHelicopter = flight.weapon == ear.world.level.arsenal.cannon;
    if (fromHelicopter && flight.kind == sim::EventKind::Shot) {
        ear.out.begun.push_back({ear.named(ear.weapon(flight.weapon).sounds.fire.others), flight.from,
                                 emitterOf(EmitterKind::Helicopter)});
    }
    if (flight.kind != sim::EventKind::Pellet && (fromHelicopter || !ear.isOwn(flight.actor)))
        soundWhiz(ear, flight);
    // A few pellets sound like all of them.
    if (flight.impact == sim::Impact::None ||
        (flight.kind == sim::EventKind::Pellet && flight.number % 3 != 0))
        return;
    const auto surface = flight.impact == sim::Impact::Player ? assets::SurfaceType::Flesh : flight.surface;
    ear.playAt(strikeOf(ear, ear.weapon(flight.weapon).impact, surface), flight.to + flight.normal * 4.0F);
}

void soundBlast(const Earshot& ear, const sim::Event& blast) {
    const Vec3 place = blast.to + blast.normal * 16.0F;
    if (blast.weapon == ear.world.level.arsenal.bomblet) {
        ear.playAt(blast.actor == sim::nobody ? ear.alias("explo_mine") : ear.alias("artillery_impact"),
                   place);
        return;
    }
    const assets::Explosion& explosion = ear.weapon(blast.weapon).projectile.explosion;
    ear.playAt(ear.named(explosion.sound), place);
    if (explosion.type == assets::ExplosionType::Rocket || explosion.type == assets::ExplosionType::Heavy)
        ear.playAt(ear.alias("rocket_explode", blast.surface), place);
    if (explosion.type == assets::ExplosionType::Grenade)
        ear.playAt(ear.alias("grenade_explode", blast.surface), place);
}

void soundStab(const Earshot& ear, const sim::Event& stab) {
    if (stab.impact == sim::Impact::None) return;
    ear.playAt(stab.impact == sim::Impact::Player ? ear.alias("melee_knife_hit_body")
                                                  : ear.alias("melee_knife_hit_other"),
               stab.to);
}

void soundBounce(const Earshot& ear, const sim::Event& bounce) {
    const assets::Weapon& weapon = ear.weapon(bounce.weapon);
    ear.playAt(weapon.type == assets::WeaponType::Bullet
                   ? ear.alias("physics_weapon_clip", bounce.surface)
                   : ear.namedFor(weapon.projectile.bounceSound, bounce.surface),
               bounce.to + bounce.normal * 4.0F);
}

void soundHelicopter(const Earshot& ear, const sim::Helicopter& craft) {
    ear.out.held.push_back({.alias = craft.phase == sim::FlightPhase::Crashing
                                         ? ear.alias("cobra_helicopter_dying_loop")
                                     : craft.team == sim::Team::Allies ? ear.alias("mp_cobra_helicopter")
                                                                       : ear.alias("mp_hind_helicopter"),
                            .origin = craft.origin,
                            .emitter = emitterOf(EmitterKind::Helicopter),
                            .fadeSeconds = 0.6F});
}

}  // namespace

void OrdnanceSounds::followThings(const Earshot& ear) {
    std::erase_if(sounded_, [&](uint16_t id) {
        return std::ranges::count(ear.shown.things, id, &sim::Thing::id) == 0;
    });
    for (const sim::Thing& thing : ear.shown.things) {
        const audio::Emitter emitter = emitterOf(EmitterKind::Thing, thing.id);
        const bool isJet = thing.kind == sim::ThingKind::Jet;
        if (isJet) {
            ear.out.held.push_back({.alias = ear.alias("veh_mig29_dist_loop"),
                                    .origin = thing.origin,
                                    .emitter = emitter,
                                    .fadeSeconds = 1});
        } else if (thing.kind == sim::ThingKind::Missile && !thing.resting && !thing.dud) {
            ear.out.held.push_back(
                {ear.named(ear.weapon(thing.weapon).projectile.sound), thing.origin, emitter});
        }
        const bool isMine = thing.weapon == ear.world.level.arsenal.claymore ||
                            ear.weapon(thing.weapon).projectile.triggerRadius > 0;
        const bool isDue = isJet ? glm::distance(thing.origin, ear.out.head.origin) < sonicBoomDistance
                                 : thing.tripped && isMine;
        if (!isDue || std::ranges::count(sounded_, thing.id) > 0) continue;
        sounded_.push_back(thing.id);
        ear.playAt(isJet ? ear.alias("veh_mig29_sonic_boom") : ear.alias("claymore_activated"), thing.origin);
    }
}

// It beeps slowly while it seeks, and fast once it has locked on.
void OrdnanceSounds::soundLock(const Earshot& ear) {
    const sim::LockStage stage = ear.own != nullptr ? ear.own->lock.stage : sim::LockStage::None;
    const bool locked = stage == sim::LockStage::Locked;
    sinceToneSeconds_ = std::min(sinceToneSeconds_ + ear.seconds, 1.0F);
    if (stage < sim::LockStage::Seeking || sinceToneSeconds_ < (locked ? 0.25F : 0.6F)) return;
    sinceToneSeconds_ = 0;
    ear.play(ear.alias("ui_mp_timer_countdown"));
}

void OrdnanceSounds::advance(const Earshot& ear) {
    using enum sim::EventKind;
    const std::optional<sim::Helicopter>& craft = ear.shown.match.helicopter;
    for (const sim::Event& event : ear.shown.events) {
        if (event.kind == Shot || event.kind == Pellet || event.kind == Passage) soundBullet(ear, event);
        if (event.kind == Stab) soundStab(ear, event);
        if (event.kind == Bounce) soundBounce(ear, event);
        if (event.kind == PickUp) ear.playOn(ear.weapon(event.weapon).sounds.pickup, event.actor);
        if (event.kind == Launch && event.weapon == ear.world.level.arsenal.rocket)
            ear.playAt(ear.alias("weap_cobra_missile_fire"), event.from);
        if (event.kind == Explosion) {
            // A crash is a blast that is nobody's, in the tick that takes the helicopter away.
            if (helicopterWasCrashing_ && !craft && event.actor == sim::nobody) {
                ear.playAt(ear.alias("cobra_helicopter_crash"), event.to);
            } else {
                soundBlast(ear, event);
            }
        }
        if (event.kind != Notice) continue;
        if (event.notice == sim::Notice::HelicopterHit)
            ear.playAt(ear.alias("cobra_helicopter_hit"), event.from);
        if (event.notice == sim::Notice::HelicopterDowned && craft)
            ear.playAt(ear.alias("cobra_helicopter_secondary_exp"), craft->origin);
        if (event.notice == sim::Notice::MineClicked) ear.play(ear.alias("claymore_activated"));
        if (event.notice == sim::Notice::Exploded)
            ear.playAt(ear.alias("exp_suitcase_bomb_main"), ear.shown.match.bomb.origin + Vec3{0, 0, 32});
    }
    followThings(ear);
    soundLock(ear);
    if (craft) soundHelicopter(ear, *craft);
    helicopterWasCrashing_ = craft && craft->phase == sim::FlightPhase::Crashing;
}

}  // namespace oiw::scene
