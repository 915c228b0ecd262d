#include "scene/gunfire.h"

#include <utility>

#include "scene/easing.h"

namespace oiw::scene {

void Gunfire::show(const ShownGun& gun) {
    // A gun that comes into sight later than this after a shot shows nothing of it.
    constexpr float freshSeconds = 0.1F;
    const assets::Weapon& weapon = level_.weapons[gun.weapon];
    if (weapon.type == assets::WeaponType::Grenade) return;
    const size_t person = gun.firstPerson ? 1 : 0;
    Barrel& barrel = barrels_[gun.holder][person];
    for (const EffectHandle flash : barrel.flashes.items()) player_.move(flash, gun.tags.muzzle);
    // Only their holder is near enough to see cases fall behind a moving gun.
    for (const EffectHandle shell : barrel.shells.items()) {
        if (gun.firstPerson) player_.move(shell, gun.tags.port);
    }

    const auto isDue = [&](std::optional<uint8_t>& done, float delay) {
        const float late = gun.sinceShot - delay;
        if (late >= freshSeconds) done.reset();
        return late >= 0 && late < freshSeconds && std::exchange(done, gun.shots) != gun.shots;
    };
    const WeaponEffects& effects = weapons_[gun.weapon];
    const Playing how{.longest = 1, .audience = {gun.mounted ? sim::nobody : gun.holder, gun.firstPerson}};
    if (isDue(barrel.flashed, 0))
        barrel.flashes.add(player_.play(effects.flash[person], gun.tags.muzzle, how));
    if (isDue(barrel.ejected,
              weapon.boltAction ? toSeconds(weapon.fireTime + weapon.times.rechamberBolt) : 0)) {
        const EffectPlan* last = gun.emptied ? effects.lastShell[person] : nullptr;
        barrel.shells.add(player_.play(last != nullptr ? last : effects.shell[person], gun.tags.port, how));
    }
}

}  // namespace oiw::scene
