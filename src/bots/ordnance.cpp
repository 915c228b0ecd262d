#include "bots/ordnance.h"

#include <algorithm>

#include "sim/flight.h"
#include "sim/kit.h"
#include "sim/weapon_handling.h"

namespace oiw::bots {
namespace {

using sim::Holster;

float blastRadiusOf(const assets::Weapon& weapon) {
    return static_cast<float>(weapon.projectile.explosion.radius);
}

bool endangersFriends(const Situation& now, Vec3 place, float radius) {
    return now.friendsHurt() && std::ranges::any_of(now.snapshot.players, [&](const sim::PlayerView& other) {
               return now.isFriend(other) && glm::distance(other.origin, place) < radius;
           });
}

// Null if the bot has none left.
const assets::Weapon* stocked(const Situation& now, Holster holster) {
    const sim::Carried& carried = now.state.weapon[holster];
    return carried.exists() && carried.clip + carried.reserve > 0 ? &now.level.weapons[carried.weapon]
                                                                  : nullptr;
}

Vec3 leadOfHelicopter(const Situation& now, const sim::Helicopter& craft) {
    const auto speed = static_cast<float>(std::max(now.weapon().projectile.speed, 500));
    const Vec3 offset = craft.origin - now.state.eye();
    return normalizeOrZero(offset + craft.velocity * (now.traits.sense * glm::length(offset) / speed));
}

}  // namespace

void Ordnance::begin(const Situation& now, Job job, Vec3 direction) {
    job_ = job;
    direction_ = normalizeOrZero(direction);
    shotsBefore_ = now.state.weapon.shots;
    deadlineMs_ = now.nowMs() + 6000;
    detonateMs_ = 0;
    nextThoughtMs_ = now.laterBy(5000, 9000);
}

bool Ordnance::tryLob(const Situation& now, Job job, Holster holster, Vec3 mark) {
    constexpr float roll = 0.1F;  // the share of its way that a grenade goes on after it lands
    const assets::Weapon* missile = stocked(now, holster);
    if (missile == nullptr || !now.commons.takeSearch()) return false;
    const float distance = glm::distance(mark, now.state.origin);
    const bool cooks = job == Job::Frag && now.random.chance(1.6F * now.traits.sense - 0.3F);
    const float miss = distance * now.random.between(0, 0.2F - 0.16F * now.traits.sense);
    mark += Vec3{headingOf(now.random.between(0, 360)) * miss, 4};
    if (job == Job::Frag && !cooks) mark -= Vec3{Vec2{mark - now.state.origin} * roll, 0};
    const auto lob = findLob(now, *missile, mark);
    const bool kills = job != Job::Special;
    if (!lob || (kills && glm::distance(lob->landing, now.state.origin) < blastRadiusOf(*missile) + 40) ||
        endangersFriends(now, lob->landing, blastRadiusOf(*missile) + 100))
        return false;
    begin(now, job, lob->direction);
    releaseFuseMs_ =
        cooks ? std::max(sim::toMs(lob->seconds + now.random.between(0.35F, 0.8F)), 1100) : sim::maxTimerMs;
    return true;
}

bool Ordnance::tryEquipment(const Situation& now, const Perception& perception, const Occasion& occasion) {
    const Holster holster = sim::equipmentOf(now.state.weapon);
    const assets::Weapon* item = holster > Holster::Secondary ? stocked(now, holster) : nullptr;
    // What shoots is a gun to GunCare.
    if (item == nullptr || item->type == assets::WeaponType::Bullet) return false;
    const auto& clue = perception.clue();
    const float distance = clue ? glm::distance(clue->eye, now.state.eye()) : 0;
    const bool fresh = clue && clue->isWithin(now, 2000);
    if (sim::isRocket(*item)) {
        if (occasion.helicopter && !perception.target()) {
            begin(now, Job::SkyRocket, {0, 0, 1});
        } else if (fresh && clue->kind == Clue::Kind::Seen && distance > 2 * blastRadiusOf(*item) &&
                   distance < 2200 && now.nowMs() > perception.lastHitMs() + 2000 &&
                   now.random.chance(0.35F)) {
            begin(now, Job::Rocket, clue->feet() + Vec3{0, 0, 16} - now.state.eye());
        }
        return busy();
    }
    if (perception.target()) return false;
    if (item->type == assets::WeaponType::Projectile) {
        return fresh && distance > static_cast<float>(item->projectile.activateDistance) + 100 &&
               distance < 2000 && now.random.chance(0.3F) &&
               tryLob(now, Job::Launcher, holster, clue->feet());
    }
    if (item->projectile.hasDetonator)
        return fresh && distance < 650 && now.random.chance(0.5F) &&
               tryLob(now, Job::Charge, holster, clue->feet());
    if (!occasion.watched || (fresh && distance < 500)) return false;
    begin(now, Job::Mine, {headingAlong(*occasion.watched - now.state.origin), -0.4F});
    return true;
}

void Ordnance::tryGrenades(const Situation& now, const Clue& clue, const Occasion& occasion) {
    constexpr float fragChance = 0.14F;  // in each thought
    const float distance = glm::distance(clue.eye, now.state.eye());
    if (!clue.isWithin(now, 2500) || distance < 250 || distance > 1500) return;
    const assets::Weapon* special = stocked(now, Holster::Special);
    if (special != nullptr && special->projectile.explosion.type == assets::ExplosionType::Smoke &&
        special->projectile.residue == assets::Residue::None) {
        if (occasion.crossesOpen && distance > 600 && now.random.chance(0.25F) &&
            tryLob(now, Job::Special, Holster::Special, glm::mix(now.state.origin, clue.feet(), 0.7F)))
            return;
    } else if (special != nullptr && occasion.pushes && distance < 900 &&
               now.random.chance(0.1F + 0.3F * now.traits.sense)) {
        if (tryLob(now, Job::Special, Holster::Special, clue.feet())) return;
    }
    // On a small map, each short life would else begin with a frag.
    if (now.nowMs() >= now.habits.nextFragMs &&
        now.random.chance(fragChance * (clue.kind >= Clue::Kind::Seen ? 2 : 1)) &&
        tryLob(now, Job::Frag, Holster::Frag, clue.feet()))
        now.habits.nextFragMs = now.laterBy(25000, 60000);
}

void Ordnance::consider(const Situation& now, const Perception& perception, const Occasion& occasion) {
    const sim::PlayerState& state = now.state;
    if (busy() || now.nowMs() < nextThoughtMs_ || !state.onGround || state.carriage != sim::Carriage::Free ||
        !sim::handsAreFree(state) || !state.isArmed() || state.weapon.reloading() || state.flashedMs > 0)
        return;
    nextThoughtMs_ = now.laterBy(300, 600);
    if (tryEquipment(now, perception, occasion) || perception.target()) return;
    if (const auto& clue = perception.clue(); clue && now.nowMs() > perception.lastHitMs() + 800)
        tryGrenades(now, *clue, occasion);
}

bool Ordnance::isLaid(const Situation& now) const {
    return glm::dot(toAxes(now.state.view).forward, direction_) > cosDegrees(1.5F);
}

sim::Buttons Ordnance::throwGrenade(const Situation& now, bool hurried) {
    constexpr int lastMomentMs = 900;
    const sim::WeaponState& gun = now.state.weapon;
    const bool burning = gun.fuseMs > 0;
    const bool due = hurried || !burning || gun.fuseMs <= releaseFuseMs_;
    const bool letsGo = gun.phase == sim::WeaponPhase::Throwing ||
                        (gun.phase == sim::WeaponPhase::Holding &&
                         ((due && isLaid(now)) || (burning && gun.fuseMs < lastMomentMs)));
    if (gun.shots != shotsBefore_ && gun.phase != sim::WeaponPhase::Firing) job_ = Job::None;
    return letsGo || !busy() ? 0 : job_ == Job::Frag ? sim::button::frag : sim::button::special;
}

sim::Buttons Ordnance::setOffCharge(const Situation& now) {
    const bool isSafe = std::ranges::none_of(now.snapshot.things, [&](const sim::Thing& thing) {
        return thing.owner == now.self.slot && thing.weapon == now.state.weapon.weapon &&
               glm::distance(thing.origin, now.state.origin) < blastRadiusOf(now.weapon());
    });
    if (detonateMs_ == 0) detonateMs_ = now.laterBy(900, 1500);
    if (now.state.weapon.phase == sim::WeaponPhase::Detonating) {
        if (now.state.weapon.acted) job_ = Job::None;
        return 0;
    }
    if (now.nowMs() < detonateMs_) return 0;
    if (!isSafe) job_ = Job::None;
    return isSafe ? sim::button::aim & ~now.state.heldButtons : 0;
}

sim::Buttons Ordnance::useEquipment(const Situation& now) {
    const sim::WeaponState& gun = now.state.weapon;
    if (gun.holster <= Holster::Secondary) shotsBefore_ = gun.shots;
    if (gun.shots != shotsBefore_) {
        if (job_ == Job::Charge) return setOffCharge(now);
        job_ = Job::None;
        return 0;
    }
    if (gun.wanted <= Holster::Secondary) return sim::button::equipment & ~now.state.heldButtons;
    if (gun.holster != gun.wanted) return 0;
    const bool rocket = job_ == Job::Rocket || job_ == Job::SkyRocket;
    const sim::Buttons sights = rocket ? sim::button::aim : 0;
    if (gun.phase != sim::WeaponPhase::Ready || !isLaid(now) ||
        (rocket && gun.aim < 1 && now.weapon().sights.exist))
        return sights;
    const Vec3 eye = now.state.eye();
    if (rocket && now.space.blocks(eye, eye + direction_ * (1.5F * blastRadiusOf(now.weapon())),
                                   assets::contents::blocksMissiles)) {
        job_ = Job::None;
        return 0;
    }
    return sights | (sim::button::attack & ~now.state.heldButtons);
}

void Ordnance::abandon(const Situation& now) {
    if (now.state.weapon.offhand == sim::Offhand::None) job_ = Job::None;
    releaseFuseMs_ = sim::maxTimerMs;
}

std::optional<Ordnance::Handiwork> Ordnance::work(const Situation& now, const Perception& perception) {
    if (!busy()) return std::nullopt;
    const auto& target = perception.target();
    const auto& craft = now.snapshot.match.helicopter;
    const bool throws = job_ == Job::Frag || job_ == Job::Special;
    if (job_ == Job::Rocket && target) {
        direction_ = normalizeOrZero(target->feet + Vec3{0, 0, target->exposedHeight / 2} - now.state.eye());
    } else if (target && detonateMs_ == 0 && (throws || now.state.weapon.holster <= Holster::Secondary)) {
        abandon(now);
    }
    if (job_ == Job::SkyRocket && craft) direction_ = leadOfHelicopter(now, *craft);
    if (now.nowMs() > deadlineMs_ || (job_ == Job::SkyRocket && !craft) ||
        now.state.carriage != sim::Carriage::Free)
        job_ = Job::None;
    if (!busy()) return std::nullopt;
    return Handiwork{direction_, throws ? throwGrenade(now, target.has_value()) : useEquipment(now)};
}

std::string_view Ordnance::describe() const {
    constexpr std::array<std::string_view, 8> doings{"",
                                                     "throwing a frag",
                                                     "throwing a special grenade",
                                                     "setting a claymore",
                                                     "using C4",
                                                     "firing the launcher",
                                                     "firing a rocket",
                                                     "firing a rocket at the helicopter"};
    return doings[static_cast<size_t>(job_)];
}

}  // namespace oiw::bots
