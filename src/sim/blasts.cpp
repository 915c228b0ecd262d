#include "sim/blasts.h"

#include <algorithm>

#include "sim/flames.h"
#include "sim/missiles.h"
#include "sim/scripts/scripts.h"
#include "sim/turn.h"

namespace oiw::sim {
namespace {

struct Blast {
    LiveThing missile;
    Vec3 centre;
    const assets::Explosion& figures;
    EntityId source = noEntity;  // it shelters nobody
    bool scripted = false;

    float radius() const { return static_cast<float>(figures.radius); }
};

bool isInSight(const World& world, const Blast& blast, Vec3 point) {
    constexpr uint32_t shelter = assets::contents::solid | assets::contents::shotClip;
    return !world.space().without(blast.source).blocks(blast.centre, point, shelter);
}

// Within the blast's cone, with the feet, the chest or the head in sight.
bool isExposed(const World& world, const Blast& blast, const PlayerState& state) {
    const Vec3 chest = state.origin + Vec3{0, 0, chestHeight(state.stance)};
    const float cone = blast.figures.coneAngle;
    const Vec3 bearing = normalizeOrZero({Vec2{chest - blast.centre}, 0});
    if (cone > 0 && cone < 180 && glm::dot(bearing, flatForward(blast.missile.angles.yaw)) < cosDegrees(cone))
        return false;
    return isInSight(world, blast, chest) || isInSight(world, blast, state.eye()) ||
           isInSight(world, blast, state.origin + Vec3{0, 0, 6});
}

// It lasts longer for those who are near, and for those who look at it.
int flashMs(const Blast& blast, const PlayerState& state, const Tuning& tuning) {
    constexpr float shortest = 0.25F;
    const Vec3 offset = blast.centre - state.eye();
    const auto full = static_cast<float>(blast.figures.minRadius);
    const float nearness =
        1 - std::clamp((glm::length(offset) - full) / std::max(blast.radius() - full, 1.0F), 0.0F, 1.0F);
    const float facing = (1 + glm::dot(normalizeOrZero(offset), toAxes(state.view).forward)) / 2;
    const float seconds = tuning.flashTime * nearness * (facing > 0.8F ? 1 : std::max(facing, 0.5F));
    return seconds < shortest ? 0 : toMs(seconds);
}

void strikePlayer(World& world, const Blast& blast, Slot slot, Events& events) {
    PlayerState& state = world.players[slot].state;
    const Slot owner = blast.missile.owner;
    const float distance = glm::distance(blast.centre, state.origin);
    if (!state.alive || distance >= blast.radius() || !canHurt(world, owner, slot)) return;
    const Event blow{
        .kind = EventKind::Damage,
        .actor = owner,
        .target = slot,
        .weapon = blast.missile.weapon,
        .from = blast.centre,
        .cause = blast.missile.weapon == world.level->arsenal.rocket ? DamageCause::Helicopter
                 : blast.scripted                                    ? DamageCause::Hazard
                                                                     : DamageCause::Blast,
        .thing = blast.missile.id,
        .facts = blast.missile.facts | (blast.missile.formerOwner == slot ? fact::targetsOwnWeapon : 0)};
    if (blast.figures.type == assets::ExplosionType::Flashbang) {
        const int blindMs =
            isInSight(world, blast, state.eye()) ? flashMs(blast, state, world.match.tuning) : 0;
        if (blindMs == 0) return;
        state.flashedMs = std::max(state.flashedMs, blindMs);
        ++state.nudges;
        events.push_back(blow);
        return;
    }
    if (!isExposed(world, blast, state)) return;
    const float share = distance / blast.radius();
    if (blast.missile.weapon == world.level->arsenal.stun) {
        state.stunnedMs = std::max(state.stunnedMs, toMs(2 + 4 * (1 - share)));
        ++state.nudges;
    }
    if (!blast.scripted && world.level->weapons[blow.weapon].projectile.residue == assets::Residue::Fire)
        setAlight(world, slot, owner, blow.weapon);
    hurt(world, blow,
         glm::mix(static_cast<float>(blast.figures.innerDamage),
                  static_cast<float>(blast.figures.outerDamage), share) *
             variants()[blast.missile.variant].scale(Quality::Damage),
         events);
}

void strikeAll(World& world, const Blast& blast, Means means, Events& events) {
    for (Slot slot = 0; slot < maxPlayers; ++slot) {
        if (world.players[slot].present) strikePlayer(world, blast, slot, events);
    }
    if (blast.figures.type != assets::ExplosionType::Flashbang)
        blastEntities(world, {.means = means, .attacker = blast.missile.owner, .point = blast.centre},
                      blast.figures, blast.source);
}

// A blast under water shows on the surface.
void raiseToWater(const World& world, Event& blast) {
    constexpr float deepest = 128;
    const auto top =
        world.space().traceRay(blast.to + Vec3{0, 0, deepest}, blast.to, assets::contents::water);
    if (!top.hit() || top.startSolid) return;
    blast.to = glm::clamp(top.end, -maxCoordinate, maxCoordinate);
    blast.normal = {0, 0, 1};
    blast.impact = Impact::Surface;
    blast.surface = assets::SurfaceType::Water;
}

WeaponId nobodysWeapon(const Level& level) {
    return level.arsenal.bomblet != noWeapon ? level.arsenal.bomblet : WeaponId{0};
}

}  // namespace

void blastFrom(World& world, EntityId source, Slot attacker, Vec3 centre, const assets::Explosion& figures,
               uint32_t facts, Events& events) {
    LiveThing charge{{.weapon = nobodysWeapon(*world.level), .owner = attacker}};
    charge.facts = facts;
    if ((facts & fact::car) != 0 && attacker != nobody && world.match.inPlay())
        events.push_back(notice(Notice::Wrecked, attacker));
    strikeAll(world, {charge, centre, figures, source, true}, Means::Explosive, events);
}

void blastEveryone(World& world, Vec3 place, const assets::Explosion& figures, Events& events) {
    events.push_back({.kind = EventKind::Explosion,
                      .weapon = nobodysWeapon(*world.level),
                      .to = place,
                      .normal = {0, 0, 1}});
    strikeAll(world, {{{.weapon = nobodysWeapon(*world.level)}}, place + Vec3{0, 0, 16}, figures},
              Means::Explosive, events);
}

void explode(World& world, LiveThing& missile, Events& events) {
    constexpr int leastDamageToSetOff = 5;
    const assets::Explosion& figures = world.level->weapons[missile.weapon].projectile.explosion;
    // A little off the surface, so that the ground does not shelter everyone.
    const Vec3 lifted = missile.origin + missile.normal * 6.0F;
    const Blast blast{missile, world.space().traceRay(missile.origin, lifted, assets::contents::solid).end,
                      figures};
    const auto ground = world.space().traceRay(missile.origin, missile.origin - missile.normal * 16.0F,
                                               assets::contents::blocksMissiles);
    events.push_back({.kind = EventKind::Explosion,
                      .actor = missile.owner,
                      .weapon = missile.weapon,
                      .to = missile.origin,
                      .normal = ground.hit() ? glm::clamp(ground.normal, -1.0F, 1.0F) : missile.normal,
                      .impact = impactOf(ground),
                      .surface = assets::surfaceType(ground.surfaceFlags)});
    raiseToWater(world, events.back());
    const bool lingers = world.level->weapons[missile.weapon].projectile.residue != assets::Residue::None;
    missile.stuckTo = nobody;
    if (figures.type == assets::ExplosionType::Smoke && !lingers) {
        missile.kind = ThingKind::Smoke;
        missile.owner = nobody;
        missile.ageMs = 0;
        missile.velocity *= 0.3F;
        return;
    }
    missile.present = lingers;
    if (lingers) {
        missile.kind = ThingKind::Residue;
        missile.ageMs = 0;
        missile.velocity = Vec3{0};
    }
    const bool thrown = world.level->weapons[missile.weapon].type == assets::WeaponType::Grenade;
    strikeAll(world, blast, thrown ? Means::GrenadeSplash : Means::ProjectileSplash, events);
    if (figures.innerDamage < leastDamageToSetOff) return;
    for (LiveThing& thing : world.things) {
        const bool reached = thing.present && glm::distance(thing.origin, blast.centre) < blast.radius();
        if (reached && isPlanted(thing, *world.level) &&
            isInSight(world, blast, thing.origin + thing.normal * 4.0F))
            setOff(world, thing, blast.missile.owner, fact::chained, events);
    }
}

}  // namespace oiw::sim
