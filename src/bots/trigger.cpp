#include "bots/trigger.h"

#include <algorithm>

#include "bots/guns.h"
#include "sim/arsenal.h"

namespace oiw::bots {
namespace {

// How far off this gun is still fired from the hip.
float hipFireRange(const Situation& now) {
    constexpr float walkingSpeed = 40;
    const bool moving = glm::length(Vec2{now.state.velocity}) > walkingSpeed;
    const float range = moving ? now.traits.hipRangeMoving : now.traits.hipRange;
    if (now.traits.fitted) return range;
    switch (now.weapon().weaponClass) {
    case assets::WeaponClass::Shotgun: return range * 3;
    case assets::WeaponClass::SubmachineGun: return range * 1.4F;
    default: return sim::hasScope(now.weapon()) ? range / 2 : range;
    }
}

// The aim button deploys a bipod, packs it up, and fires a left gun. Only one who lies still has a use for a
// bipod, and its arcs must not keep them from their enemy.
sim::Buttons aimButton(const Situation& now, const std::optional<Target>& target, bool sighted, bool fires) {
    constexpr float narrowestArc = 40;
    const sim::PlayerState& state = now.state;
    const sim::Buttons kept = state.heldButtons & sim::button::aim;
    if (now.weapon().akimbo.exists) return fires ? sim::button::aim : 0;
    if (state.weapon.deployed()) {
        const bool flanked = target && glm::dot(headingAlong(target->feet - state.origin),
                                                headingOf(state.facing)) < cosDegrees(narrowestArc);
        return flanked ? sim::button::aim & ~kept : 0;
    }
    return sighted ? sim::button::aim : 0;
}

}  // namespace

float firingRange(const Situation& now) {
    const float reach = reachOf(now.weapon());
    if (!now.traits.fitted || !now.schooling.profile[&Traits::fightRange]) return reach;
    const bool hurt = now.own.health < sim::fullHealth(now.snapshot.match.tuning);
    return std::min(reach, now.traits.fightRange * (hurt ? 2.0F : 1.3F));
}

void Trigger::fight(const Situation& now, float distance, bool onTarget) {
    const float staysUpTo = now.traits.fitted ? 0.95F : 0.8F;  // of the range at which the sights went up
    constexpr float halfBurstRange = 1500;
    constexpr float clickingMs = 220;
    const sim::WeaponState& gun = now.state.weapon;
    // Nobody changes grip in the middle of a burst.
    if (now.nowMs() >= burstEndMs_)
        sighted_ = now.weapon().sights.required ||
                   (now.weapon().sights.exist && distance > hipFireRange(now) * (sighted_ ? staysUpTo : 1));
    const bool wouldDeploy = gun.bipod == sim::BipodState::Offered &&
                             now.state.stance != sim::Stance::Prone &&
                             (now.state.heldButtons & sim::button::aim) == 0;
    sighted_ = sighted_ && gun.held().clip + gun.held().reserve > 0 && !wouldDeploy;

    const bool ready = onTarget && gun.phase == sim::WeaponPhase::Ready && (!sighted_ || gun.aim > 0.9F);
    if (ready && now.nowMs() >= nextBurstMs_) {
        const bool automatic = now.weapon().fireType == assets::FireType::FullAuto;
        // A flame takes a while to reach its length.
        const float rounds =
            (now.weapon().flamethrower ? 8 : 0) + now.traits.burstRounds / (1 + distance / halfBurstRange);
        const float roundMs = automatic ? static_cast<float>(now.weapon().fireTime) : clickingMs;
        // Through a scope, each shot is aimed anew.
        const bool sniping = !automatic && sighted_ && sim::hasScope(now.weapon());
        const float lengthMs = std::max(sniping ? 0 : rounds * roundMs, 100.0F);
        burstEndMs_ = now.laterBy(lengthMs * 0.7F, lengthMs * 1.3F);
        nextBurstMs_ =
            burstEndMs_ + static_cast<int64_t>(now.traits.burstPauseMs * now.random.between(0.6F, 1.4F));
    }
}

bool Trigger::clicks(const Situation& now) {
    if (now.weapon().fireType == assets::FireType::FullAuto) return true;
    if (now.nowMs() >= nextClickMs_) {
        const float periodMs = 1000 / now.traits.clicksPerSecond;
        releaseMs_ = now.laterBy(periodMs * 0.35F, periodMs * 0.5F);
        nextClickMs_ = now.laterBy(periodMs * 0.8F, periodMs * 1.2F);
    }
    return now.nowMs() < releaseMs_;
}

sim::Buttons Trigger::work(const Situation& now, const std::optional<Target>& target, bool onTarget) {
    constexpr int64_t letGoMs = 150;
    constexpr int64_t lowerSightsMs = 500;
    if (target) {
        lastTargetMs_ = now.nowMs();
        fight(now, glm::distance(target->aimPoint(), now.state.eye()), onTarget);
    }

    const int64_t calmMs = now.nowMs() - lastTargetMs_;
    const sim::WeaponState& gun = now.state.weapon;
    sighted_ = sighted_ && calmMs < lowerSightsMs;
    const bool fires = now.nowMs() < burstEndMs_ && calmMs < letGoMs && clicks(now);
    sim::Buttons buttons = aimButton(now, target, sighted_, fires) | (fires ? sim::button::attack : 0);
    constexpr float knowsOfBreath = 0.3F;
    if (target && gun.aim == 1 && now.traits.sense > knowsOfBreath && sim::hasScope(now.weapon()))
        buttons |= sim::button::holdBreath;
    return buttons;
}

}  // namespace oiw::bots
