#include "ui/dangers.h"

namespace oiw::ui {
namespace {

constexpr float fragReach = 250;
constexpr float flashbangReach = 500;
constexpr float bombSquadReach = 1500;

void drawGrenade(Canvas& canvas, const Moment& moment, const sim::Thing& grenade, Picture picture) {
    const float clockwise = bearingOf(moment.camera, grenade.origin);
    const Vec2 way{sinDegrees(clockwise), -cosDegrees(clockwise)};
    const float pulse = 0.8F + 0.2F * sinDegrees(static_cast<float>(grenade.ageMs));
    canvas.picture(moment.art[picture], canvas.centre() + way * 76.0F, Vec2{36}, faded(Vec4{1}, pulse));
    canvas.picture(moment.art[Picture::GrenadePointer], canvas.centre() + way * 104.0F, {38, 19},
                   faded(colours::hostile, pulse), clockwise);
}

}  // namespace

void drawDangers(Canvas& canvas, const Moment& moment) {
    const sim::PlayerState& state = moment.own.state;
    for (const sim::Thing& thing : moment.shown.things) {
        if (thing.kind != sim::ThingKind::Missile || thing.dud) continue;
        const sim::PlayerView* owner = moment.shown.player(thing.owner);
        const bool hostile = owner != nullptr && !moment.isFriend(*owner);
        // One's own grenade is no news while it leaves the hand.
        constexpr int leavingMs = 600;
        const bool harmful =
            !moment.hardcore() && (hostile || (thing.owner == moment.player.slot && thing.ageMs > leavingMs));
        const assets::Weapon& weapon = moment.level.weapons[thing.weapon];
        const float distance = glm::distance(thing.origin, state.origin);
        if (weapon.offhandClass == assets::OffhandClass::Frag) {
            if (harmful && distance < fragReach) drawGrenade(canvas, moment, thing, Picture::Grenade);
        } else if (weapon.projectile.explosion.type == assets::ExplosionType::Flashbang) {
            if (harmful && distance < flashbangReach) drawGrenade(canvas, moment, thing, Picture::Flashbang);
        } else if (hostile && state.perks.has(sim::Perk::BombSquad) && distance < bombSquadReach &&
                   weapon.type == assets::WeaponType::Grenade && sim::isEquipment(weapon)) {
            if (const auto at = project(canvas, moment, thing.origin + Vec3{0, 0, 12}, Vec2{32}))
                canvas.picture(moment.art[Picture::BombSquad], *at - Vec2{0, 14}, Vec2{30}, {1, 1, 1, 0.9F});
        }
    }
}

}  // namespace oiw::ui
