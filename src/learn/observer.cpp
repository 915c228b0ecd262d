#include "learn/observer.h"

#include <algorithm>

namespace oiw::learn {

void Observer::findEnemy(const sim::Level& level, const sim::Snapshot& snapshot, const sim::OwnView& own,
                         Sample& sample) const {
    constexpr float edgeOfScreen = 45;
    constexpr float farthest = 6000;
    constexpr float partingRange = 100;  // within it, leaves hide nobody
    constexpr int blindingMs = 800;
    if (own.state.flashedMs > blindingMs) return;
    const Vec3 eye = own.state.eye();
    const Vec3 facing = toAxes(own.state.view).forward;
    float nearest = 1 - cosDegrees(edgeOfScreen);
    for (const sim::PlayerView& other : snapshot.players) {
        if (!other.alive || other.unseen) continue;
        const Vec3 chest = other.origin + Vec3{0, 0, sim::chestHeight(other.stance)};
        const float distance = glm::distance(chest, eye);
        // The one who is being watched counts as half as far aside.
        const float aside =
            (1 - glm::dot(normalizeOrZero(chest - eye), facing)) / (other.slot == enemy_ ? 4.0F : 1.0F);
        if (aside >= nearest || distance > farthest || !snapshot.areEnemies(own.slot, other.slot)) continue;
        for (const Vec3 part : {chest, other.origin + Vec3{0, 0, other.eyeHeight + 3}}) {
            if (level.collision.blocks(eye, part, assets::contents::blocksSight) ||
                sim::smokeHides(snapshot.things, eye, part) ||
                (distance > partingRange && foliage_.blocks(eye, part, assets::contents::foliage)))
                continue;
            const Angles direction = toAngles(part - eye);
            sample.enemy = other.slot;
            sample.enemyDirection = {direction.pitch, direction.yaw};
            sample.enemyDistance = distance;
            nearest = aside;
            break;
        }
    }
}

std::optional<Sample> Observer::observe(const sim::Level& level, const sim::Snapshot& snapshot,
                                        const sim::OwnView& own, int32_t timeMs) {
    constexpr sim::Tick calmTicks = 3;
    const sim::PlayerState& state = own.state;
    if (!state.alive || state.frozen || state.carriage == sim::Carriage::Downed ||
        state.carriage == sim::Carriage::Mounted) {
        epoch_.reset();
        return std::nullopt;
    }
    const bool begins = epoch_ != state.epoch || snapshot.tick < tick_;
    const bool trigger = (state.heldButtons & sim::button::attack) != 0;
    if (!begins && snapshot.tick < tick_ + (trigger || enemy_ != sim::nobody ? 1 : calmTicks))
        return std::nullopt;

    const assets::Weapon& weapon = level.weapons[state.weapon.weapon];
    Sample sample{.timeMs = timeMs,
                  .feet = state.origin,
                  .velocity = state.velocity,
                  .view = {state.view.pitch, state.view.yaw},
                  .kick = state.weapon.kick + state.weapon.sway,
                  .stance = state.stance,
                  .begins = begins,
                  .onGround = state.onGround || state.carriage != sim::Carriage::Free,
                  .sprinting = state.sprinting,
                  .aiming = state.weapon.aim > 0.5F,
                  .trigger = trigger,
                  .fired = !begins && state.weapon.shots != shots_ && sim::isGun(weapon),
                  .automatic = weapon.fireType == assets::FireType::FullAuto};
    findEnemy(level, snapshot, own, sample);
    epoch_ = state.epoch;
    tick_ = snapshot.tick;
    shots_ = state.weapon.shots;
    enemy_ = sample.enemy;
    return sample;
}

}  // namespace oiw::learn
