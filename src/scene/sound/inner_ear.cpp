#include "scene/sound/inner_ear.h"

#include <utility>

#include "formats/text/config.h"
#include "formats/text/optional_file.h"
#include "sim/movement.h"

namespace oiw::scene {
namespace {

constexpr float pantingHealth = 0.35F;  // of the whole, as in CoD4

assets::ShellShock shockIn(const assets::Library& library, std::string_view name) {
    return formats::readOptionalFile(library, name, formats::readShellShock).value_or(assets::ShellShock{});
}

void soundHits(const Earshot& ear) {
    bool hit = false;
    for (const sim::Event& event : ear.shown.events) {
        if (event.kind == sim::EventKind::Downed && event.target == ear.slot)
            ear.play(ear.alias("mp_last_stand"));
        if (event.actor != ear.slot) continue;
        hit = hit || (event.isBlow() && event.target != ear.slot) ||
              (event.kind == sim::EventKind::Notice && event.notice == sim::Notice::HelicopterHit);
        if (event.kind == sim::EventKind::Kill && event.isHeadshot())
            ear.play(ear.alias("bullet_impact_headshot_2"));
    }
    if (hit) ear.play(ear.alias("mp_hit_alert"));
}

}  // namespace

void InnerEar::suffer(std::string_view file, int leftMs) {
    if (leftMs <= shockLeftMs_) return;
    shockFile_ = file;
    shockLeftMs_ = leftMs;
}

void InnerEar::ring(const Earshot& ear) {
    const sim::PlayerState& state = ear.own->state;
    suffer(names::flashShock, state.flashedMs);
    suffer(names::stunShock, state.stunnedMs);
    const float left = static_cast<float>(std::exchange(shockLeftMs_, 0)) / 1000;
    if (left > 0 && shockFile_ != loadedFile_) shock_ = shockIn(ear.world.library, loadedFile_ = shockFile_);

    // Hearing is back a while after the shock's end, or before it.
    const float fadeOut = std::max(shock_.soundFadeOutTime, 0.1F);
    const bool lasts =
        state.alive && shock_.changesSound && left > 0 && left + shock_.soundEndDelay > fadeOut / 2;
    const float change = lasts         ? 1 / std::max(shock_.soundFadeInTime, 0.01F)
                         : state.alive ? -1 / fadeOut
                                       : -4.0F;
    shockShare_ = std::clamp(shockShare_ + change * ear.seconds, 0.0F, 1.0F);
    if (std::exchange(ringing_, lasts) && !lasts)
        ear.play(ear.named(state.alive ? shock_.end : shock_.abortedEnd));
    if (shockShare_ == 0) return;
    ear.out.shock = &shock_;
    ear.out.shockShare = shockShare_;
    ear.out.held.push_back(
        {.alias = ear.named(shock_.loop), .emitter = emitterOf(EmitterKind::Ears), .volume = shockShare_});
}

void InnerEar::breathe(const Earshot& ear) {
    const sim::PlayerState& state = ear.own->state;
    const sim::Tuning& tuning = ear.shown.match.tuning;
    const std::optional<sim::PlayerState> last = std::exchange(last_, state);
    if (!last || last->epoch != state.epoch || !state.alive) {
        nextPant_.reset();
        return;
    }
    const auto play = [&](names::Alias breath) { ear.playOn(ear.alias(breath), ear.slot); };

    // Where health does not come back, a player would pant for the rest of their life.
    const bool pants = tuning.hardcore == 0 && static_cast<float>(ear.own->health) <
                                                   pantingHealth * static_cast<float>(fullHealth(tuning));
    if (pants) {
        nextPant_ = nextPant_.value_or(0) - ear.seconds;
        if (*nextPant_ <= 0) {
            play("breathing_hurt");
            nextPant_ = ear.world.random.between(0.9F, 1.7F);
        }
    } else if (std::exchange(nextPant_, std::nullopt)) {
        play("breathing_better");
    }

    constexpr int windedMs = 100;
    if (last->sprinting && !state.sprinting &&
        last->sprintUsedMs + windedMs >= sim::sprintTimeMs(state, ear.weapon(state.weapon.weapon), tuning))
        play("sprint_gasp");

    const sim::WeaponState& gun = state.weapon;
    if (gun.holdingBreath) {
        if (!last->weapon.holdingBreath) play("weap_sniper_breathin");
        ear.out.held.push_back(
            {.alias = ear.alias("weap_sniper_heartbeat"), .emitter = emitterOf(EmitterKind::Ears)});
    } else if (last->weapon.holdingBreath) {
        // Running out of breath adds a penalty at one stroke.
        if (gun.breathMs > last->weapon.breathMs + windedMs) return play("weap_sniper_breathgasp");
        play("weap_sniper_breathout");
    }
}

void InnerEar::advance(const Earshot& ear) {
    soundHits(ear);
    breathe(ear);
    ring(ear);
}

}  // namespace oiw::scene
