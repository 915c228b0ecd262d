#include "bots/trigger.h"

#include <algorithm>

namespace oiw::bots {

void Trigger::fight(const Situation& now, float distance, bool onTarget) {
    constexpr float raiseSightsBeyond = 400;
    constexpr float lowerSightsWithin = 250;
    constexpr float halfBurstRange = 1500;
    const sim::WeaponState& gun = now.state.weapon;
    sighted_ = distance > (sighted_ ? lowerSightsWithin : raiseSightsBeyond) &&
               gun.held().clip + gun.held().reserve > 0;

    const bool ready = onTarget && gun.phase == sim::WeaponPhase::Ready && (!sighted_ || gun.aim > 0.9F);
    if (ready && now.nowMs() >= nextBurstMs_) {
        const float rounds = now.traits.burstRounds / (1 + distance / halfBurstRange);
        const float lengthMs = std::max(rounds * static_cast<float>(now.weapon().fireTime), 100.0F);
        burstEndMs_ = now.laterBy(lengthMs * 0.7F, lengthMs * 1.3F);
        nextBurstMs_ =
            burstEndMs_ + static_cast<int64_t>(now.traits.burstPauseMs * now.random.between(0.6F, 1.4F));
    }
}

sim::Buttons Trigger::fireSkyward(const Situation& now, Vec3 direction) {
    constexpr int64_t burstMs = 400;
    const bool onTarget = glm::dot(toAxes(now.state.view).forward, direction) > cosDegrees(5);
    const bool fires = onTarget && now.state.weapon.aim > 0.9F && now.nowMs() / burstMs % 2 == 0;
    return sim::button::aim | (fires ? sim::button::attack : 0);
}

sim::Buttons Trigger::work(const Situation& now, const std::optional<Target>& target, bool onTarget) {
    constexpr int64_t letGoMs = 150;
    constexpr int64_t lowerSightsMs = 500;
    constexpr int64_t reloadMs = 1200;
    if (target) {
        lastTargetMs_ = now.nowMs();
        fight(now, glm::distance(target->aimPoint(), now.state.eye()), onTarget);
    }

    const int64_t calmMs = now.nowMs() - lastTargetMs_;
    const sim::WeaponState& gun = now.state.weapon;
    sighted_ = sighted_ && calmMs < lowerSightsMs;
    sim::Buttons buttons = sighted_ ? sim::button::aim : 0;
    // A gun that is not automatic gets a click every so often.
    constexpr int64_t clickMs = 90;
    const bool clicks = now.weapon().fireType == assets::FireType::FullAuto || now.nowMs() / clickMs % 2 == 0;
    if (now.nowMs() < burstEndMs_ && calmMs < letGoMs && clicks) buttons |= sim::button::attack;
    constexpr float knifeRange = 70;
    const bool dry = gun.held().clip + gun.held().reserve == 0;
    const bool close = target && glm::distance(target->feet, now.state.origin) < knifeRange;
    const sim::Carried& other =
        gun[gun.holster == sim::Holster::Primary ? sim::Holster::Secondary : sim::Holster::Primary];
    if (close && (onTarget || dry)) buttons |= sim::button::melee & ~now.state.heldButtons;
    if (dry && gun.phase == sim::WeaponPhase::Ready && other.clip + other.reserve > 0)
        buttons |= sim::button::nextWeapon & ~now.state.heldButtons;
    if (calmMs > reloadMs && gun.held().reserve > 0 && gun.held().clip * 3 < now.weapon().clipSize * 2) {
        buttons |= sim::button::reload;
    }
    return buttons;
}

}  // namespace oiw::bots
