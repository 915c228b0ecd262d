#include "sim/bullets.h"

#include <algorithm>
#include <utility>

#include "sim/helicopter.h"
#include "sim/missiles.h"
#include "sim/scripts/scripts.h"

namespace oiw::sim {
namespace {

constexpr float bulletRange = 8192;
constexpr int maxPassages = 5;

float multiplierAt(const assets::Weapon& weapon, assets::HitLocation location) {
    // A mounted gun's file has none.
    if (weapon.weaponClass == assets::WeaponClass::Turret) return 1;
    return weapon.locationMultipliers[static_cast<size_t>(location)];
}

// One pull of the trigger.
class Volley {
public:
    Volley(World& world, Slot shooter, const Shot& shot, int64_t viewTimeMs, Events& events)
        : world_{world},
          shooter_{shooter},
          shot_{shot},
          weapon_{world.level->weapons[shot.weapon]},
          barrel_{shot.mount != noWeapon ? world.level->weapons[shot.mount] : weapon_},
          viewTimeMs_{viewTimeMs},
          events_{events} {}

    void firePellet(EventKind kind) {
        direction_ = scatter(shot_, world_.random);
        findBodies();
        strength_ = 1;
        float flown = 0;
        Event leg{.kind = kind, .actor = shooter_, .weapon = shot_.weapon};
        for (int passages = 0; passages <= maxPassages; ++passages) {
            const std::optional<float> exit = flyFrom(flown, leg, passages > 0);
            events_.push_back(leg);
            if (!exit || strength_ <= 0) return;
            flown = *exit;
            leg = {.kind = EventKind::Passage,
                   .actor = shooter_,
                   .weapon = shot_.weapon,
                   .exitSurface = leg.surface};
        }
    }

    void land() {
        for (Slot slot = 0; slot < maxPlayers; ++slot) {
            const Wound& wound = wounds_[slot];
            if (wound.damage <= 0) continue;
            hurt(world_,
                 {.actor = shooter_,
                  .target = slot,
                  .weapon = shot_.weapon,
                  .from = shot_.from,
                  .cause = shot_.weapon == world_.level->arsenal.cannon ? DamageCause::Helicopter
                                                                        : DamageCause::Bullet,
                  .location = wound.location,
                  .pierced = wound.pierced},
                 wound.damage, events_);
        }
    }

private:
    struct Wound {
        float damage = 0;
        assets::HitLocation location = assets::HitLocation::None;  // the most vital that a pellet hit
        bool pierced = false;
    };

    Vec3 at(float distance) const { return shot_.from + direction_ * distance; }

    float scale(Quality quality) const { return variants()[shot_.variant].scale(quality); }

    float damageAt(float distance) const {
        return damageAtRange(barrel_, distance / scale(Quality::Range)) * scale(Quality::Damage) * strength_;
    }

    // A shotgun's pellets go no farther than they hurt.
    float range() const {
        const bool spreads = weapon_.weaponClass == assets::WeaponClass::Shotgun;
        return spreads ? std::min(weapon_.minDamageRange * scale(Quality::Range), bulletRange) : bulletRange;
    }

    collision::Trace trace(float from, float to) const {
        return world_.space().traceRay(at(from), at(to), assets::contents::blocksBullets);
    }

    void findBodies() {
        for (Slot slot = 0; slot < maxPlayers; ++slot) {
            const Player& player = world_.players[slot];
            bodies_[slot].reset();
            if (slot == shooter_ || !player.present) continue;
            bodies_[slot] = world_.level->anatomy.hit(rewoundBody(world_, player, viewTimeMs_), shot_.from,
                                                      direction_, weapon_.rifleBullet);
        }
    }

    float depthOf(assets::SurfaceType surface) const {
        const bool deep = world_.players[shooter_].state.perks.has(Perk::DeepImpact);
        const auto& depths = world_.level->arsenal.penetration[static_cast<size_t>(weapon_.penetration)];
        return depths[static_cast<size_t>(surface)] * (deep ? world_.match.tuning.deepImpact : 1) *
               weapon_.penetrationScale;
    }

    // Each thing takes the share of its greatest depth that the bullet went through.
    bool passes(float thickness, float depth) {
        strength_ = depth > 0 ? strength_ - std::max(thickness, 1.0F) / depth : 0;
        return strength_ > 0;
    }

    // To the next body or wall, which `leg` then describes. Returns where the bullet comes out of it.
    std::optional<float> flyFrom(float flown, Event& leg, bool pierced) {
        if (flown >= range()) {
            leg.from = leg.to = at(flown);
            return std::nullopt;
        }
        const auto wall = trace(flown, range());
        float distance = glm::mix(flown, range(), wall.fraction);
        Slot target = nobody;
        for (Slot slot = 0; slot < maxPlayers; ++slot) {
            if (!bodies_[slot] || bodies_[slot]->distance >= distance) continue;
            distance = bodies_[slot]->distance;
            target = slot;
        }
        distance = std::max(distance, flown);
        if (const auto reach = hitHelicopter(world_, shooter_, shot_.from, direction_);
            reach && *reach < distance) {
            leg.from = at(flown);
            leg.to = at(*reach);
            leg.normal = legalNormal(-direction_);
            leg.impact = Impact::Surface;
            leg.surface = assets::SurfaceType::Metal;
            damageHelicopter(world_, shooter_, damageAt(*reach), true, leg.to, events_);
            return std::nullopt;
        }
        leg.from = at(flown);
        leg.to = at(distance);
        shootPlanted(world_, shooter_, leg.from, leg.to, pierced, events_);
        strikeEntities(world_,
                       {.means = weapon_.rifleBullet ? Means::RifleBullet : Means::PistolBullet,
                        .attacker = shooter_,
                        .damage = damageAt(distance),
                        .point = leg.to,
                        .direction = direction_},
                       leg.from, target == nobody ? wall.owner : noEntity);
        if (target != nobody) return hitBody(target, distance, leg, pierced);

        leg.normal = legalNormal(wall.normal);
        leg.impact = impactOf(wall);
        leg.surface = assets::surfaceType(wall.surfaceFlags);
        namespace flags = assets::surface_flags;
        if (!wall.hit() || (wall.surfaceFlags & (flags::noPenetration | flags::sky)) != 0)
            return std::nullopt;
        return passWall(distance, -glm::dot(direction_, wall.normal), depthOf(leg.surface));
    }

    std::optional<float> hitBody(Slot target, float distance, Event& leg, bool pierced) {
        const BodyHit hit = std::exchange(bodies_[target], std::nullopt).value_or(BodyHit{});
        const bool bleeds = canHurt(world_, shooter_, target);
        leg.target = target;
        leg.normal = legalNormal(-direction_);
        leg.impact = bleeds ? Impact::Player : Impact::None;
        leg.surface = assets::SurfaceType::Flesh;

        Wound& wound = wounds_[target];
        if (wound.damage == 0 || hit.location < wound.location) wound.location = hit.location;
        wound.damage += damageAt(distance) * multiplierAt(weapon_, hit.location);
        wound.pierced = pierced;
        if (!passes(hit.thickness, depthOf(leg.surface))) return std::nullopt;
        // A body may reach into a wall, so the bullet goes on from where it went in.
        return distance;
    }

    // The far side is found by looking back from the next thing in the way.
    std::optional<float> passWall(float entry, float squareness, float depth) {
        // A trace stops short of a wall, and the more so the flatter it comes in.
        constexpr float flattest = 0.125F;
        const float gap = collision::surfaceGap / std::max(squareness, flattest);
        const float inside = entry + gap * 1.2F;
        if (depth <= 0 || squareness < flattest || inside >= range()) return std::nullopt;
        const auto next = trace(inside, range());
        if (next.allSolid) return std::nullopt;
        const float end = glm::mix(inside, range(), next.fraction);
        const auto back = trace(end, entry);
        // A sheet has no far side. A wall that touches the next one ends there.
        const float exit = back.startSolid ? end : back.hit() ? glm::mix(end, entry, back.fraction) : inside;
        if (back.hit() && !back.startSolid)
            depth = std::min(depth, depthOf(assets::surfaceType(back.surfaceFlags)));
        if (!passes(exit - entry - 2 * gap, depth)) return std::nullopt;
        return std::max(exit, inside);
    }

    World& world_;
    Slot shooter_;
    const Shot& shot_;
    const assets::Weapon& weapon_;
    const assets::Weapon& barrel_;  // gives the damage
    int64_t viewTimeMs_;
    Events& events_;
    std::array<Wound, maxPlayers> wounds_;

    // Of the pellet in flight.
    Vec3 direction_{0};
    float strength_ = 1;
    std::array<std::optional<BodyHit>, maxPlayers> bodies_;
};

}  // namespace

// As in CoD4, the distance from the centre is uniform, so bullets gather towards the middle.
Vec3 scatter(const Shot& shot, base::Random& random) {
    const float around = random.between(0, 360);
    const float offset = random.unit() * sinDegrees(shot.spreadDegrees) / cosDegrees(shot.spreadDegrees);
    return glm::normalize(
        toAxes(shot.aim).toWorld({1, offset * cosDegrees(around), offset * sinDegrees(around)}));
}

float damageAtRange(const assets::Weapon& weapon, float distance) {
    const bool mounted = weapon.weaponClass == assets::WeaponClass::Turret && weapon.playerDamage > 0;
    const auto most = static_cast<float>(mounted ? weapon.playerDamage : weapon.damage);
    const auto least = static_cast<float>(mounted ? weapon.minPlayerDamage : weapon.minDamage);
    if (distance <= weapon.maxDamageRange) return most;
    if (distance >= weapon.minDamageRange) return least;
    return most + (least - most) * (distance - weapon.maxDamageRange) /
                      (weapon.minDamageRange - weapon.maxDamageRange);
}

void fireBullets(World& world, Slot shooter, const Shot& shot, int64_t viewTimeMs, Events& events) {
    const assets::Weapon& weapon = world.level->weapons[shot.weapon];
    const int pellets = weapon.weaponClass == assets::WeaponClass::Shotgun ? weapon.shotCount : 1;
    Volley volley{world, shooter, shot, viewTimeMs, events};
    for (int pellet = 0; pellet < pellets; ++pellet)
        volley.firePellet(pellet == 0 ? EventKind::Shot : EventKind::Pellet);
    volley.land();
}

}  // namespace oiw::sim
