// Between a profile's classes and those of a match.
#include <algorithm>
#include <cmath>

#include "base/text.h"
#include "profile/armoury.h"
#include "profile/classes.h"
#include "profile/supply.h"
#include "sim/arsenal.h"
#include "sim/attachments.h"
#include "sim/kit.h"
#include "sim/level.h"

namespace oiw::profile {
namespace {

// A mod's table may hold perks that only its scripts know.
bool isPlayedPerk(std::string_view reference) {
    return reference.ends_with("_mp") ||
           std::ranges::count(sim::perkNames, reference, &sim::PerkName::reference) != 0;
}

const Item* itemAt(const Tables& tables, std::span<const assets::Weapon> weapons, sim::WeaponId id) {
    return id < weapons.size() ? tables.itemOfWeapon(weapons[id].name) : nullptr;
}

FittedGun otherGunOf(const assets::Weapon& weapon) {
    FittedGun fitted{referenceOfOther(weapon)};
    const std::string rest =
        base::toLower(weapon.name.substr(std::min(fitted.gun.size(), weapon.name.size())));
    for (const std::string_view word : base::split(rest, '_')) {
        if (!word.empty() && word != "mp") fitted.attachments.emplace_back(word);
    }
    return fitted;
}

FittedGun gunAt(const Tables& tables, std::span<const assets::Weapon> weapons, sim::WeaponId id) {
    if (id < weapons.size() && !gameOf(weapons[id].name).empty()) return otherGunOf(weapons[id]);
    const Item* item = itemAt(tables, weapons, id);
    if (item == nullptr) return {};
    FittedGun fitted{item->reference};
    const std::string name = base::toLower(weapons[id].name);
    for (const std::string_view word : sim::attachmentWords) {
        if (std::ranges::count(base::split(name, '_'), word) != 0) fitted.attachments.emplace_back(word);
    }
    return fitted;
}

// Another game's weapon is one word: what `nameInLevel` makes of its whole name.
std::vector<std::string> classWords(const Profile& profile, const CustomClass& of,
                                    const StandIn& nameInLevel) {
    std::vector<std::string> words;
    for (const FittedGun* fitted : {&of.primary, &of.secondary}) {
        if (gameOf(fitted->gun).empty()) {
            words.push_back(fitted->gun);
            words.insert(words.end(), fitted->attachments.begin(), fitted->attachments.end());
        } else if (words.emplace_back(nameInLevel(fitted->weapon())) != fitted->weapon()) {
            continue;
        }
        if (const sim::VariantId variant = equippedVariant(profile, fitted->gun); variant != 0)
            words.push_back("variant" + std::to_string(variant));
    }
    if (gameOf(of.primary.gun).empty()) words.push_back(of.camo);
    for (const std::string& perk : of.perks) {
        if (!gameOf(perk).empty()) {
            words.push_back(nameInLevel(perk + "_mp"));
        } else if (isPlayedPerk(perk)) {
            words.push_back(perk);
        }
    }
    for (const std::string& grenade : {of.special, of.frag})
        words.push_back(gameOf(grenade).empty() ? grenade : nameInLevel(grenade + "_mp"));
    std::erase(words, "");
    return words;
}

}  // namespace

std::vector<std::string> wordsOf(const Profile& profile, const CustomClass& of) {
    return classWords(profile, of, [](std::string_view name) { return std::string{name}; });
}

std::vector<std::string> namesOfOtherWeapons(const CustomClass& of) {
    std::vector<std::string> names{of.primary.weapon(), of.secondary.weapon(), of.perks[0] + "_mp",
                                   of.special + "_mp", of.frag + "_mp"};
    std::erase_if(names, [](const std::string& name) { return gameOf(name).empty(); });
    return names;
}

sim::Loadout loadoutOf(const Profile& profile, const CustomClass& of, const sim::Level& level,
                       const StandIn& standIn) {
    const auto nameInLevel = [&](std::string_view name) {
        return standIn && sim::findWeapon(level.weapons, name) == sim::noWeapon ? standIn(name)
                                                                                : std::string{name};
    };
    // A camouflage goes by its number, since a mod's has a name that the simulation does not know.
    std::vector<std::string> words = classWords(profile, of, nameInLevel);
    std::erase(words, of.camo);
    // Some mods turn another grenade into smoke, of which no class has three.
    const std::string grenade = of.special + "_mp";
    const sim::WeaponId special =
        sim::findWeapon(level.weapons, gameOf(grenade).empty() ? grenade : nameInLevel(grenade));
    if (special != sim::noWeapon &&
        level.weapons[special].projectile.explosion.type == assets::ExplosionType::Smoke)
        std::erase(words, sim::perkNames[static_cast<size_t>(sim::Perk::SpecialGrenades)].reference);
    sim::Loadout loadout =
        sim::parseLoadout(std::vector<std::string_view>{words.begin(), words.end()}, level);
    if (const Fitting* camo = profile.tables().fitting(of.camo))
        loadout.camo = static_cast<uint8_t>(camo->number);
    if (!gameOf(level.weapons[loadout.primary].name).empty())
        loadout.camo = static_cast<uint8_t>(numberOfOtherCamo(of.camo));
    return loadout;
}

CustomClass classOf(const Tables& tables, const sim::Loadout& loadout,
                    std::span<const assets::Weapon> weapons) {
    CustomClass of{.primary = gunAt(tables, weapons, loadout.primary),
                   .secondary = gunAt(tables, weapons, loadout.secondary),
                   .special = gunAt(tables, weapons, loadout.special).gun};
    for (const Fitting& fitting : tables.fittings) {
        if (fitting.camo && fitting.number == loadout.camo) of.camo = fitting.reference;
    }
    if (loadout.equipment < weapons.size()) of.perks[0] = base::toLower(weapons[loadout.equipment].name);
    for (size_t index = 0; index < sim::perkNames.size(); ++index) {
        const sim::PerkName& perk = sim::perkNames[index];
        if (loadout.perks.has(static_cast<sim::Perk>(index))) of.perks[perk.tier - 1] = perk.reference;
    }
    return of;
}

sim::Loadout withVariants(const Profile& profile, sim::Loadout loadout,
                          std::span<const assets::Weapon> weapons) {
    const auto variantAt = [&](sim::WeaponId id) {
        return equippedVariant(profile, gunAt(profile.tables(), weapons, id).gun);
    };
    loadout.variants = {variantAt(loadout.primary), variantAt(loadout.secondary)};
    return loadout;
}

std::array<float, sim::qualities.size()> attributesOf(const assets::Weapon& weapon, sim::VariantId variant) {
    using enum sim::Quality;
    const auto scale = [&](sim::Quality quality) {
        return sim::variants()[std::min(variant, sim::maxVariant)].scale(quality);
    };
    const auto real = [](int figure) { return static_cast<float>(std::max(figure, 0)); };
    // Half full at `middling`, and never full, so that every change shows.
    const auto bar = [](float figure, float middling) {
        const float share = std::clamp(figure / middling, 0.0F, 1000.0F);
        return share * share / (1 + share * share);
    };

    const assets::ViewKick& kick = weapon.adsKick;
    const float recoil = std::max(std::abs(kick.pitchMin), std::abs(kick.pitchMax)) +
                         std::max(std::abs(kick.yawMin), std::abs(kick.yawMax));
    const float settling = std::clamp(kick.centreSpeed / 1500, 0.5F, 2.0F);
    // A finger is slower than most guns that fire single shots, and a scope is aimed anew for each.
    const float pullMs = weapon.fireType == assets::FireType::SingleShot ? 150 : 1;
    const float cycleMs =
        std::max(real(weapon.fireTime) + (weapon.boltAction ? real(weapon.times.rechamber) : 0), pullMs);
    const float aimedMs = sim::hasScope(weapon) ? std::max(cycleMs, 600.0F) : cycleMs;
    // A slow gun has settled before its next shot.
    const float scatter =
        20 + recoil / settling * std::min(150 / aimedMs, 1.0F) + 40 * std::abs(weapon.adsSpread);
    const float keptDamage =
        weapon.weaponClass == assets::WeaponClass::Shotgun
            ? 0
            : std::min(real(weapon.minDamage) / std::max(real(weapon.damage), 1.0F), 1.0F);
    const float reach =
        std::min((weapon.maxDamageRange + weapon.minDamageRange) / 2, 5000.0F) * (0.5F + keptDamage);
    const float slowness = 1 + real(weapon.adsInTime) + real(weapon.reloadTime) / 10;
    return {bar(real(weapon.damage) * std::sqrt(std::max(real(weapon.shotCount), 1.0F)) * scale(Damage), 36),
            bar(scale(Accuracy) / scatter, 1.0F / 150),
            bar(reach * scale(Range), 1500),
            bar(std::sqrt(scale(FireRate) * 60000 / cycleMs), 20),
            bar(scale(Handling) / slowness, 1.0F / 550),
            bar(sim::classSpeedOf(weapon) * weapon.moveSpeedScale * scale(Mobility) - 0.7F, 0.2F)};
}

}  // namespace oiw::profile
