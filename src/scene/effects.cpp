#include "scene/effects.h"

#include "scene/asset_names.h"

namespace oiw::scene {
namespace {

constexpr Vec3 skyward{0, 0, 1};

// A bullet's event says whom it hit, and a kill in the same tick says what came of it.
Wound woundOf(const sim::Event& leg, std::span<const sim::Event> events) {
    for (const sim::Event& kill : events) {
        if (kill.kind == sim::EventKind::Kill && kill.tick == leg.tick && kill.actor == leg.actor &&
            (leg.kind == sim::EventKind::Passage || kill.target == leg.target))
            return {.fatal = true, .head = kill.isHeadshot()};
    }
    return {};
}

}  // namespace

MatchEffects::MatchEffects(const assets::Library& library, const sim::Level& level, EffectPlayer& player,
                           const render::MaterialSource& materials)
    : level_{level},
      player_{player},
      weapons_{loadWeaponEffects(library, level, player)},
      impacts_{library, player},
      gunfire_{level, weapons_, player},
      carried_{library, level, weapons_, player},
      tracers_{materials(names::tracer)},
      stab_{player.load(names::stab)},
      clusterBurst_{player.load(names::clusterBurst)},
      bomblet_{player.load(names::bomblet)},
      helicopterCrash_{player.load(names::helicopterCrash)},
      bombBlast_{player.load(names::bombBlast)} {}

void MatchEffects::advance(const sim::Snapshot& shown, float seconds) {
    carried_.move(shown);
    player_.advance(seconds);
    tracers_.advance(seconds);
    for (const sim::Thing& thing : shown.things) {
        if (thing.kind == sim::ThingKind::ClusterBomb) strikeHeading_ = {Vec2{thing.velocity}, 0};
    }
    for (const sim::Event& event : shown.events) note(event, shown);
    carried_.start(shown, seconds);
}

void MatchEffects::draw(render::View& view, sim::Slot viewer) {
    player_.draw(view, viewer);
    tracers_.draw(view);
}

void MatchEffects::forget() {
    player_.clear();
    gunfire_.forget();
    carried_.forget();
    tracers_.clear();
}

void MatchEffects::play(const EffectPlan* effect, Vec3 origin, Vec3 normal, Playing how) {
    // Nothing would stop an effect that is endless by mistake.
    constexpr float longest = 30;
    how.longest = longest;
    const Vec3 forward = normalizeOrZero(normal);
    const Axes axes = forward == Vec3{0} ? pointingUp : axesAlong(forward);
    player_.play(effect, {rolledAbout(axes, random_.between(0, fullTurn)), origin}, how);
}

void MatchEffects::note(const sim::Event& event, const sim::Snapshot& shown) {
    using enum sim::EventKind;
    if (event.kind == Shot || event.kind == Pellet || event.kind == Passage) noteBullet(event, shown.events);
    if (event.kind == Explosion) noteExplosion(event);
    if (event.kind == Notice) noteNotice(event, shown.match);
    if (event.kind == Bounce) {
        const bool isDud = level_.weapons[event.weapon].projectile.explodesOnImpact;
        play(impacts_.find(isDud ? assets::Impact::Dud : assets::Impact::GrenadeBounce, event.surface),
             event.to, event.normal);
        if (isDud) play(weapons_[event.weapon].dud, event.to, event.normal);
    }
    if (event.kind == Stab && event.impact != sim::Impact::None) {
        const bool wounds = event.impact == sim::Impact::Player;
        play(wounds ? stab_ : impacts_.find(assets::Impact::GrenadeBounce, event.surface), event.to,
             event.normal == Vec3{0} ? event.from - event.to : event.normal);
    }
}

void MatchEffects::noteBullet(const sim::Event& leg, std::span<const sim::Event> events) {
    constexpr float shortestTraced = 150;
    const assets::Weapon& weapon = level_.weapons[leg.weapon];
    const Vec3 way = leg.to - leg.from;
    const bool inFlesh =
        leg.surface == assets::SurfaceType::Flesh || leg.exitSurface == assets::SurfaceType::Flesh;
    const Wound wound = inFlesh ? woundOf(leg, events) : Wound{};
    if (leg.kind == sim::EventKind::Passage)
        play(impacts_.find(weapon.impact, true, leg.exitSurface, wound), leg.from, way);
    if (leg.impact != sim::Impact::None)
        play(impacts_.find(weapon.impact, false, leg.surface, wound), leg.to,
             leg.normal == Vec3{0} ? -way : leg.normal, {.hasMarks = leg.impact != sim::Impact::Surface});
    if (leg.kind != sim::EventKind::Shot) return;

    // Bullets leave the eye, but are seen to leave the gun.
    const Vec3 muzzle{40, weapon.weaponClass == assets::WeaponClass::Turret ? 0 : -5, -4.5F};
    const Vec3 start = leg.from + toAxes(toAngles(way)).toWorld(muzzle);
    if (leg.weapon == level_.arsenal.cannon) play(weapons_[leg.weapon].flash[0], start, way);
    if (!weapon.silenced && glm::length(way) > shortestTraced) tracers_.add(start, leg.to);
}

void MatchEffects::noteExplosion(const sim::Event& blast) {
    if (blast.weapon == level_.arsenal.bomblet) {
        // One that is nobody's is a crash, a mine, or the shock of the bomb.
        const EffectPlan* unowned =
            carried_.isCrashSite(blast.to)
                ? helicopterCrash_
                : impacts_.find(assets::Impact::GrenadeBlast, assets::SurfaceType::Dirt);
        play(blast.actor != sim::nobody ? bomblet_ : unowned, blast.to, blast.normal);
        return;
    }
    const assets::Weapon& weapon = level_.weapons[blast.weapon];
    if (weapon.projectile.residue != assets::Residue::None) return;
    const assets::Explosion& figures = weapon.projectile.explosion;
    // A rocket that meets a body still goes off.
    const bool inFlesh = blast.surface == assets::SurfaceType::Flesh;
    play(impacts_.find(weapon.impact, false, inFlesh ? assets::SurfaceType::Default : blast.surface),
         blast.to, blast.normal);
    if (figures.type != assets::ExplosionType::Smoke)
        play(weapons_[blast.weapon].explosion, blast.to, figures.effectPointsUp ? skyward : blast.normal);
}

void MatchEffects::noteNotice(const sim::Event& notice, const sim::MatchState& match) {
    if (notice.notice == sim::Notice::Exploded && notice.site < match.siteCount)
        play(bombBlast_, match.sites[notice.site].origin + Vec3{0, 0, 50}, skyward);
    // The simulation's own bomblets say where the blasts are.
    if (notice.notice == sim::Notice::ClusterBurst)
        player_.play(clusterBurst_, {toAxes(toAngles(strikeHeading_)), notice.from},
                     {.longest = 5, .hasImpacts = false});
}

}  // namespace oiw::scene
