#include "scene/sound/guns.h"

#include <utility>

#include "base/text.h"
#include "scene/bomb_case.h"
#include "scene/figure.h"

namespace oiw::scene {
namespace {

// A gun that has only a looping sound keeps it up for this long after a shot.
constexpr float burstGapSeconds = 0.15F;

const assets::WeaponSound* soundOfPhase(sim::WeaponPhase phase, const assets::WeaponSounds& all) {
    using enum sim::WeaponPhase;
    const auto either = [](const assets::WeaponSound& wanted, const assets::WeaponSound& otherwise) {
        return wanted.others.empty() && wanted.player.empty() ? &otherwise : &wanted;
    };
    switch (phase) {
    case Raising:
    case RaisingQuick:
    case RaisingEmpty: return &all.raise;
    case RaisingFirst: return either(all.firstRaise, all.raise);
    case RaisingAlt: return &all.altSwitch;
    case Dropping:
    case DroppingQuick:
    case DroppingEmpty: return &all.putAway;
    case Reloading:
    case ReloadingQuick:
    case ReloadingQuickEmpty: return &all.reload;
    case ReloadingEmpty: return either(all.reloadEmpty, all.reload);
    case StartingReload: return &all.reloadStart;
    case EndingReload: return &all.reloadEnd;
    case Rechambering: return &all.rechamber;
    case Knifing:
    case Lunging: return &all.meleeSwipe;
    case Priming: return &all.pullback;
    case Detonating: return &all.detonate;
    default: return nullptr;
    }
}

void soundShot(const Earshot& ear, const sim::PlayerView& player, const assets::Weapon& weapon) {
    const bool isLast = ear.isOwn(player.slot) && ear.own->state.weapon.held().clip == 0 &&
                        !weapon.sounds.lastShot.player.empty();
    if (weapon.sounds.loopFire.others.empty())
        ear.playOn(isLast ? weapon.sounds.lastShot : weapon.sounds.fire, player.slot);

    if (weapon.shellEject.world.empty() || weapon.flamethrower) return;
    const Vec3 floor = player.origin - toAxes(Angles{0, player.view.yaw}).left * 30.0F + Vec3{0, 0, 4};
    const bool isSmall = weapon.weaponClass == assets::WeaponClass::Pistol ||
                         weapon.weaponClass == assets::WeaponClass::SubmachineGun;
    ear.playAt(isSmall ? ear.alias("shell_eject_pistol") : ear.alias("shell_eject_rifle"), floor,
               ear.world.random.between(0.45F, 0.7F));
}

// The notes of the cue's animation that lie after `from`, as far as it has come.
void soundNotes(const Earshot& ear, const HandCue& cue, float from) {
    const assets::Library& library = ear.world.library;
    const assets::Weapon& weapon = cue.bombCase != nullptr ? *cue.bombCase : ear.weapon(cue.weapon);
    for (const std::string_view name : animationsFor(cue.action, weapon.animations)) {
        if (name.empty()) continue;
        const auto* animation =
            library.find<assets::Animation>(name, familyWith(library, weapon.gunModel, name));
        if (animation == nullptr) continue;
        for (const assets::Note& note : animation->notes) {
            if (note.time <= from || note.time > cue.progress) continue;
            for (const assets::NoteSound& mapped : weapon.noteSounds) {
                if (base::equalsIgnoringCase(mapped.note, note.name))
                    ear.playOn(ear.named(mapped.sound), ear.slot);
            }
        }
        return;
    }
}

}  // namespace

void GunSounds::followOwnHands(const Earshot& ear, const sim::PlayerState& state) {
    const sim::WeaponState& gun = state.weapon;
    const assets::Weapon& weapon = ear.weapon(gun.weapon);
    const HandCue cue =
        workCue(*ear.own, ear.shown.match, ear.world.level, ear.world.library).value_or(handCue(gun, weapon));
    if (const std::optional<HandCue> last = std::exchange(cue_, cue)) {
        const bool same = last->weapon == cue.weapon && last->action == cue.action;
        // A corrected prediction steps back a little, and the next round of a reload a lot.
        const bool goesOn = same && cue.progress > last->progress - 0.5F;
        soundNotes(ear, cue, goesOn ? last->progress : -1);
        if (goesOn) cue_->progress = std::max(cue.progress, last->progress);
    }

    const bool pulls = (state.heldButtons & sim::button::attack) != 0;
    if (!std::exchange(pulled_, pulls) && pulls && gun.phase == sim::WeaponPhase::Ready && cue.empty &&
        state.carriage != sim::Carriage::Mounted)
        ear.playOn(weapon.sounds.emptyFire, ear.slot);
}

void GunSounds::advance(const Earshot& ear) {
    for (sim::Slot slot = 0; slot < sim::maxPlayers; ++slot) {
        const sim::PlayerView* player = ear.shown.player(slot);
        if (player == nullptr) {
            hands_[slot].reset();
            continue;
        }
        const sim::Body body = ear.isOwn(slot) ? sim::bodyOf(ear.own->state) : sim::Body{*player};
        const std::optional<Hands> last =
            std::exchange(hands_[slot], Hands{body.epoch, body.shots, body.weapon, body.weaponPhase});
        if (!last || last->epoch != body.epoch || !body.alive) continue;

        const assets::Weapon& weapon = ear.weapon(body.weapon);
        float& sinceShot = hands_[slot]->sinceShot = last->sinceShot + ear.seconds;
        // The count wraps, and a corrected prediction may take it back.
        if (static_cast<int8_t>(body.shots - last->shots) > 0) {
            soundShot(ear, *player, weapon);
            sinceShot = 0;
        }
        if (sinceShot < burstGapSeconds) {
            const assets::WeaponSound& loop = weapon.sounds.loopFire;
            ear.out.held.push_back(
                {.alias = ear.named(ear.isOwn(slot) && !loop.player.empty() ? loop.player : loop.others),
                 .origin = chestOf(body),
                 .emitter = emitterOf(EmitterKind::Player, slot),
                 .fadeSeconds = 0.01F});
        } else if (last->sinceShot < burstGapSeconds) {
            ear.playOn(weapon.sounds.stopFire, slot);
        }
        if (body.weaponPhase != last->phase || body.weapon != last->weapon) {
            if (const auto* sound = soundOfPhase(body.weaponPhase, weapon.sounds)) ear.playOn(*sound, slot);
        }
    }
    if (ear.own != nullptr && ear.own->state.alive) followOwnHands(ear, ear.own->state);
}

}  // namespace oiw::scene
