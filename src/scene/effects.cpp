#include "scene/effects.h"

#include "scene/asset_names.h"
#include "scene/bursts.h"
#include "scene/easing.h"
#include "scene/jet_trails.h"
#include "scene/smoke.h"
#include "sim/flight.h"

namespace oiw::scene {
namespace {

constexpr float flashSeconds = 0.045F;
constexpr float tracerSpeed = 7000;
constexpr float tracerLength = 220;
constexpr float glareSeconds = 0.35F;

SpriteMaterials findSprites(const render::MaterialSource& materials) {
    static_assert(names::sprites.size() == lookCount);
    SpriteMaterials found{};
    std::ranges::transform(names::sprites, found.begin(), materials);
    return found;
}

bool takesMarks(const sim::Event& event) {
    return event.impact == sim::Impact::MarkedSurface && event.surface != assets::SurfaceType::Water;
}

}  // namespace

Vec3 flashLight(float sinceShot) {
    return Vec3{0.55F, 0.36F, 0.16F} * glm::max(1 - sinceShot / (1.5F * flashSeconds), 0.0F);
}

Effects::Effects(const sim::Level& level, const render::MaterialSource& materials)
    : level_{&level}, particles_{findSprites(materials)}, shadow_{materials(names::contactShadow)} {}

void Effects::advance(const sim::Snapshot& shown, float seconds) {
    for (Tracer& tracer : tracers_.items()) tracer.age += seconds;
    for (Glare& glare : glares_.items()) glare.age += seconds;
    particles_.advance(seconds);
    followMatch(shown.match, seconds);
    for (const sim::Event& event : shown.events) {
        note(event);
        if (event.kind == sim::EventKind::Notice && event.notice == sim::Notice::Exploded &&
            event.site < shown.match.siteCount)
            addAirburst(particles_, shown.match.sites[event.site].origin + Vec3{0, 0, 60}, 0.7F);
    }
    for (const sim::Thing& thing : shown.things) {
        const assets::Weapon& weapon = level_->weapons[thing.weapon];
        // A trail that began at the eye would hide the target from whoever fired.
        constexpr int clearMs = 60;
        const bool flies = thing.kind == sim::ThingKind::Missile && !thing.resting && !thing.dud;
        if (flies && thing.weapon != level_->arsenal.bomblet &&
            weapon.type == assets::WeaponType::Projectile && thing.ageMs > clearMs)
            addTrail(particles_, thing.origin - thing.velocity * seconds, thing.origin,
                     sim::isRocket(weapon));
    }
}

void Effects::followMatch(const sim::MatchState& match, float seconds) {
    for (const sim::Objective& site : match.objectives()) {
        if (site.destroyed)
            addEngineSmoke(particles_, site.origin + Vec3{0, 0, 44}, Vec3{0}, seconds / 2, true);
    }
    if (!match.helicopter) return;
    const sim::Helicopter& craft = *match.helicopter;
    const bool crashing = craft.phase == sim::FlightPhase::Crashing;
    if (crashing) falling_ = craft.origin;
    if (craft.smoking || crashing)
        addEngineSmoke(particles_, craft.origin + toAxes(craft.angles).toWorld({-90, 0, 44}), craft.velocity,
                       seconds, crashing);
}

// A helicopter's crash, a mine or the bomb.
void Effects::addUnownedBlast(const sim::Event& blast) {
    constexpr float sameCraft = 200;
    glares_.add({blast.to, {3, 1.7F, 0.8F}});
    if (falling_ && glm::distance(*falling_, blast.to) < sameCraft) {
        addAirburst(particles_, blast.to, 1);
        falling_.reset();
        return;
    }
    addFireball(particles_, {blast.to, {0, 0, 1}, assets::SurfaceType::Dirt}, 1.6F);
    addScorch(blast.to, {0, 0, 1}, 70);
}

void Effects::note(const sim::Event& event) {
    using enum sim::EventKind;
    if (event.kind == Shot || event.kind == Pellet || event.kind == Passage) addBullet(event);
    if (event.kind == Explosion) addExplosion(event);
    if (event.kind == Notice && event.notice == sim::Notice::ClusterBurst)
        addFlashbang(particles_, {event.from});
    if (event.kind == Notice && event.notice == sim::Notice::HelicopterHit)
        addImpact(particles_, {event.from, {0, 0, -1}, assets::SurfaceType::Metal}, 2);
    if (event.kind == Stab && event.impact != sim::Impact::None) {
        const Vec3 normal = event.normal == Vec3{0} ? normalizeOrZero(event.from - event.to) : event.normal;
        addImpact(particles_, {event.to, normal, event.surface},
                  event.impact == sim::Impact::Player ? 1.5F : 0.3F);
    }
}

void Effects::addBullet(const sim::Event& leg) {
    const assets::Weapon& weapon = level_->weapons[leg.weapon];
    const float strength = weapon.shotCount > 1 ? 0.3F : 1;
    if (leg.kind == sim::EventKind::Passage) {
        const Vec3 onward = normalizeOrZero(leg.to - leg.from);
        addImpact(particles_, {leg.from, onward, leg.exitSurface}, strength);
    }
    if (leg.kind == sim::EventKind::Shot && leg.weapon == level_->arsenal.cannon) {
        particles_.add({.look = Guise::Flash,
                        .origin = leg.from + normalizeOrZero(leg.to - leg.from) * 30.0F,
                        .radius = {36, 48},
                        .life = 0.06F});
    }
    constexpr float shortestTraced = 150;
    if (leg.kind == sim::EventKind::Shot && !weapon.silenced &&
        glm::distance(leg.from, leg.to) > shortestTraced) {
        // Bullets leave the eye, but are seen to leave the gun.
        const Vec3 muzzle{40, weapon.weaponClass == assets::WeaponClass::Turret ? 0 : -5, -4.5F};
        const Vec3 start = leg.from + toAxes(toAngles(leg.to - leg.from)).toWorld(muzzle);
        tracers_.add({start, normalizeOrZero(leg.to - start), glm::distance(start, leg.to)});
    }
    if (leg.impact != sim::Impact::None) addImpact(particles_, {leg.to, leg.normal, leg.surface}, strength);
    if (takesMarks(leg))
        particles_.addMark(Guise::BulletMark, leg.to, leg.normal,
                           particles_.between(1.3F, 2) + 0.6F * strength);
}

void Effects::addExplosion(const sim::Event& blast) {
    using enum assets::ExplosionType;
    const assets::Explosion& figures = level_->weapons[blast.weapon].projectile.explosion;
    const Strike strike{blast.to, blast.normal == Vec3{0} ? Vec3{0, 0, 1} : blast.normal, blast.surface};
    float scorch = 9;
    if (blast.weapon == level_->arsenal.bomblet && blast.actor == sim::nobody) {
        addUnownedBlast(blast);
        return;
    }
    if (blast.weapon == level_->arsenal.bomblet) {
        addBomblet(particles_, strike);
        glares_.add({blast.to, {2.4F, 1.3F, 0.6F}});
        scorch = 70;
    } else if (blast.weapon == level_->arsenal.stun) {
        addStunBlast(particles_, strike);
        glares_.add({blast.to, Vec3{0.5F}});
    } else if (figures.type == Flashbang) {
        addFlashbang(particles_, strike);
        glares_.add({blast.to, Vec3{2}});
    } else if (figures.type == Grenade || figures.type == Rocket || figures.type == Heavy) {
        const float size = glm::clamp(static_cast<float>(figures.radius) / 256, 0.5F, 2.0F);
        addFireball(particles_, strike, size);
        glares_.add({blast.to, Vec3{1.6F, 0.9F, 0.4F} * size});
        scorch = 44 * size;
    } else {
        addImpact(particles_, strike, 1);
        return;
    }
    if (takesMarks(blast)) addScorch(strike.at, strike.normal, scorch);
}

// A mark is flat, so it shrinks until no side of it hangs over an edge.
void Effects::addScorch(Vec3 near, Vec3 normal, float radius) {
    constexpr float probe = 16;
    const auto surfaceUnder = [&](Vec3 point) {
        return level_->collision.traceRay(point + normal * 2.0F, point - normal * probe,
                                          assets::contents::solid);
    };
    const auto middle = surfaceUnder(near);
    if (!middle.hit()) return;
    const Axes plane = toAxes(toAngles(normal));
    for (int attempt = 0; attempt < 3; ++attempt, radius /= 2) {
        const auto isBacked = [&](Vec3 way) {
            const auto side = surfaceUnder(middle.end + way * (radius * 0.6F));
            return side.hit() && glm::dot(middle.end - side.end, normal) < 3;
        };
        if (std::ranges::all_of(std::array{plane.left, -plane.left, plane.up, -plane.up}, isBacked)) {
            particles_.addMark(Guise::Scorch, middle.end, normal, radius);
            return;
        }
    }
}

Vec3 Effects::lightAt(Vec3 point) const {
    constexpr float reach = 500;
    Vec3 light{0};
    for (const Glare& glare : glares_.items()) {
        const float near = 1 - glm::distance(point, glare.origin) / reach;
        if (glare.age < glareSeconds && near > 0)
            light += glare.colour * (near * (1 - glare.age / glareSeconds));
    }
    return light;
}

void Effects::drawThing(const sim::Thing& thing, render::View& view) const {
    if (thing.kind == sim::ThingKind::Smoke) drawSmoke(thing, particles_.material(Guise::Smoke), view);
    if (thing.kind == sim::ThingKind::Jet) drawJetTrails(thing, particles_, view);
    if (thing.kind != sim::ThingKind::Missile || thing.dud) return;
    const render::Camera& camera = view.camera;
    if (thing.weapon == level_->arsenal.claymore && thing.resting) {
        const Axes axes = toAxes(thing.angles);
        for (const float side : {-1.0F, 1.0F}) {
            const Vec3 start = thing.origin + axes.toWorld({0.5F, side * 2.2F, 7.2F});
            view.sprites.push_back({.corners = ribbon(start, start + axes.toWorld({56, side * 18, 0}),
                                                      {0.3F, 0.6F}, camera.origin),
                                    .colour = {1, 0.08F, 0.05F, thing.tripped ? 1 : 0.75F},
                                    .material = particles_.material(Guise::Beam)});
        }
    } else if (sim::isRocket(level_->weapons[thing.weapon]) &&
               glm::distance(thing.origin, camera.origin) > 60) {
        const Vec3 tail = thing.origin - normalizeOrZero(thing.velocity) * 14.0F;
        view.sprites.push_back(
            {.corners = rolledSquare(camera.axes, tail, 15, static_cast<float>(thing.ageMs) * 7),
             .material = particles_.material(Guise::Flash)});
    }
}

void Effects::draw(const sim::Snapshot& shown, render::View& view) const {
    const render::Camera& camera = view.camera;
    particles_.draw(view);
    for (const sim::Thing& thing : shown.things) drawThing(thing, view);
    for (const Tracer& tracer : tracers_.items()) {
        const float flown = tracer.age * tracerSpeed;
        if (flown >= tracer.range) continue;
        const Vec3 tail = tracer.start + tracer.direction * flown;
        const Vec3 head = tracer.start + tracer.direction * glm::min(flown + tracerLength, tracer.range);
        // It widens with distance, or it would fall between the pixels.
        const Vec2 halfWidths =
            Vec2{glm::distance(tail, camera.origin), glm::distance(head, camera.origin)} * 0.0016F + 0.35F;
        view.sprites.push_back({.corners = ribbon(tail, head, halfWidths, camera.origin),
                                .colour = {1, 1, 1, 0.85F},
                                .material = particles_.material(Guise::Streak)});
    }
}

void Effects::drawFlash(const Transform& muzzle, float sinceShot, uint8_t shots, bool firstPerson,
                        render::View& view, bool silenced) const {
    if (sinceShot >= flashSeconds) return;
    base::Random random{shots};
    const float size = random.between(0.8F, 1.15F) * (firstPerson ? 6.5F : 11) * (silenced ? 0.25F : 1);
    const Vec4 colour{1, 1, 1, (1 - 0.6F * sinceShot / flashSeconds) * (silenced ? 0.3F : 1)};
    const auto along = [&](float sizes) { return muzzle.origin + muzzle.axes.forward * (size * sizes); };
    for (const auto& corners : {rolledSquare(view.camera.axes, along(0.3F), size, random.between(0, 360)),
                                ribbon(along(-0.5F), along(2.4F), Vec2{size * 0.5F}, view.camera.origin)}) {
        view.sprites.push_back({.corners = corners,
                                .colour = colour,
                                .material = particles_.material(Guise::Flash),
                                .firstPerson = firstPerson});
    }
}

render::Sprite Effects::shadow(Vec3 centre, Vec3 normal, Vec3 reach, float halfWidth, float darkness) const {
    const Vec3 along = reach - normal * glm::dot(reach, normal);
    return {.corners = cornersAround(centre, normalizeOrZero(glm::cross(along, normal)) * halfWidth, along),
            .colour = {1, 1, 1, darkness},
            .material = shadow_};
}

}  // namespace oiw::scene
