#include "bots/taste.h"

namespace oiw::bots {

sim::Loadout classToTaste(const sim::Level& level, base::Random random) {
    using enum sim::Perk;
    constexpr float narrowestSights = 45;
    std::vector<sim::WeaponId> guns{0};
    for (size_t index = 1; index < level.weapons.size(); ++index) {
        const assets::Weapon& gun = level.weapons[index];
        if (sim::isGun(gun) && gun.type == assets::WeaponType::Bullet &&
            gun.fireType == assets::FireType::FullAuto && gun.adsZoomFov >= narrowestSights &&
            gun.altWeapon.empty() && !gun.killIcon.empty() && (!gun.silenced || random.chance(0.25F)))
            guns.push_back(static_cast<sim::WeaponId>(index));
    }
    const auto pick = [&](const auto& choices) {
        return choices[random.below(static_cast<uint32_t>(choices.size()))];
    };
    sim::Loadout loadout = level.arsenal.starter;
    loadout.primary = pick(guns);
    loadout.camo = static_cast<uint8_t>(random.chance(0.5F) ? random.below(6) : 0);
    loadout.perks = loadout.perks.with(
        pick(std::array{StoppingPower, StoppingPower, Juggernaut, SleightOfHand, UavJammer}));
    loadout.perks = loadout.perks.with(
        pick(std::array{SteadyAim, ExtremeConditioning, DeepImpact, DeadSilence, LastStand, Martyrdom}));
    sim::Loadout stocked = loadout;
    stocked.perks = loadout.perks.with(Bandolier);
    return sim::faultOf(stocked, level.weapons).empty() ? stocked : loadout;
}

}  // namespace oiw::bots
