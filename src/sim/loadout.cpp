#include "sim/loadout.h"

#include <algorithm>
#include <optional>

#include <fmt/format.h>

#include "assets/tables.h"
#include "base/log.h"
#include "base/text.h"
#include "sim/asset_names.h"
#include "sim/attachments.h"
#include "sim/class_equipment.h"
#include "sim/gun_variants.h"
#include "sim/level.h"

namespace oiw::sim {
namespace {

using Weapons = std::span<const assets::Weapon>;

// In the order of a weapon's models, by our word and the tables'.
constexpr auto camoWords = std::to_array<std::array<std::string_view, 2>>({
    {"plain", "camo_none"},
    {"desert", "camo_brockhaurd"},
    {"woodland", "camo_bushdweller"},
    {"digital", "camo_blackwhitemarpat"},
    {"red", "camo_tigerred"},
    {"blue", "camo_stagger"},
    {"gold", "camo_gold"},
});

// "Stopping Power" and "stopping_power" are one word.
std::string lettersOf(std::string_view text) {
    std::string letters = base::toLower(text);
    std::erase_if(letters, [](char letter) { return letter == ' ' || letter == '_'; });
    return letters;
}

std::optional<Perk> findPerk(std::string_view word) {
    for (size_t index = 0; index < perkNames.size(); ++index) {
        const std::string reference = lettersOf(perkNames[index].reference);
        const std::string letters = lettersOf(word);
        if (letters == lettersOf(perkNames[index].title) || letters == reference ||
            "specialty" + letters == reference)
            return static_cast<Perk>(index);
    }
    return std::nullopt;
}

class Outfitter {
public:
    explicit Outfitter(Weapons weapons) : weapons_{weapons} {}

    // `word` is in lower case.
    void add(std::string_view word) {
        if (word.empty() || word == "none" || word == "specialty_null") return;
        const auto* camo = std::ranges::find_if(
            camoWords, [&](const auto& words) { return word == words[0] || word == words[1]; });
        if (camo != camoWords.end()) {
            loadout_.camo = static_cast<uint8_t>(camo - camoWords.begin());
        } else if (const auto perk = findPerk(word)) {
            loadout_.perks = loadout_.perks.with(*perk);
        } else if (std::ranges::count(attachmentWords, word) != 0) {
            attach(word);
        } else if (word.starts_with("variant")) {
            vary(word);
        } else {
            // The table of classes names equipment by its icon.
            constexpr std::string_view iconPrefix = "specialty_weapon_";
            if (word.starts_with(iconPrefix)) word.remove_prefix(iconPrefix.size());
            carry(word == "stun" ? "concussion" : word);
        }
    }

    Loadout finish() const {
        if (loadout_.primary == noWeapon) base::fail("a class needs a gun");
        if (const auto fault = faultOf(loadout_, weapons_); !fault.empty()) base::fail("{}", fault);
        return loadout_;
    }

private:
    void attach(std::string_view word) {
        WeaponId& gun = loadout_.secondary != noWeapon ? loadout_.secondary : loadout_.primary;
        if (gun == noWeapon) base::fail("'{}' must follow a gun", word);
        const WeaponId fitted = findWeapon(weapons_, withAttachment(weapons_[gun].name, word));
        if (fitted == noWeapon) base::fail("{} cannot take the attachment '{}'", weapons_[gun].name, word);
        gun = fitted;
    }

    void vary(std::string_view word) {
        const auto number = base::parseInt(word.substr(std::string_view{"variant"}.size()));
        if (loadout_.primary == noWeapon) base::fail("'{}' must follow a gun", word);
        const bool isSecond = loadout_.secondary != noWeapon;
        const std::string& gun = weapons_[isSecond ? loadout_.secondary : loadout_.primary].name;
        if (!number || *number < 0 || *number > maxVariant ||
            !hasVariant(gun, static_cast<VariantId>(*number)))
            base::fail("{} has no '{}'. Its variants are {}", gun, word,
                       fmt::format("{}", fmt::join(variantsOf(gun), ", ")));
        loadout_.variants[isSecond ? 1 : 0] = static_cast<VariantId>(*number);
    }

    void carry(std::string_view word) {
        WeaponId id = noWeapon;
        for (const std::string_view ending : {"", "_mp", "_grenade_mp"}) {
            if (id == noWeapon) id = findWeapon(weapons_, fmt::format("{}{}", word, ending));
        }
        if (id == noWeapon) base::fail("'{}' is no class, weapon, attachment, camouflage or perk", word);
        const assets::Weapon& weapon = weapons_[id];
        if (isEquipment(weapon) && !isClassEquipment(weapon))
            base::fail("no class can carry {}", weapon.name);
        if (weapon.replacesFrag) loadout_.frag = id;
        if (weapon.offhandClass == assets::OffhandClass::Frag) return;  // every class has one
        WeaponId& gun = loadout_.primary == noWeapon ? loadout_.primary : loadout_.secondary;
        WeaponId& place = isGrenade(weapon) ? loadout_.special : isGun(weapon) ? gun : loadout_.equipment;
        if (place != noWeapon) base::fail("the class has no room for {}", weapon.name);
        place = id;
    }

    Weapons weapons_;
    Loadout loadout_{.primary = noWeapon};
};

std::array<int, 3> perksInEachTier(const Loadout& loadout, Weapons weapons) {
    const auto takesFirstPerk = [&](WeaponId gun) {
        return gun != noWeapon &&
               (!weapons[gun].altWeapon.empty() || weapons[gun].name.find("_grip_") != std::string::npos);
    };
    std::array<int, 3> counts{};
    counts[0] = (loadout.equipment != noWeapon ? 1 : 0) +
                (takesFirstPerk(loadout.primary) || takesFirstPerk(loadout.secondary) ? 1 : 0);
    for (size_t index = 0; index < perkNames.size(); ++index)
        counts[perkNames[index].tier - 1] += loadout.perks.has(static_cast<Perk>(index)) ? 1 : 0;
    return counts;
}

}  // namespace

std::string_view faultOf(const Loadout& loadout, Weapons weapons) {
    const auto holds = [&](WeaponId id, auto isRightKind) {
        return id == noWeapon || (id < weapons.size() && isRightKind(weapons[id]));
    };
    const auto isSpecial = [](const assets::Weapon& weapon) {
        return isGrenade(weapon) && weapon.offhandClass != assets::OffhandClass::Frag;
    };
    const auto isLethal = [](const assets::Weapon& weapon) {
        return isGrenade(weapon) && weapon.replacesFrag;
    };
    const auto isNoSmoke = [](const assets::Weapon& grenade) {
        return grenade.projectile.explosion.type != assets::ExplosionType::Smoke;
    };
    if (loadout.primary == noWeapon || !holds(loadout.primary, isGun) || !holds(loadout.secondary, isGun) ||
        !holds(loadout.equipment, isEquipment) || !holds(loadout.special, isSpecial) ||
        !holds(loadout.frag, isLethal) || loadout.camo > maxCamo || loadout.perks.bits > Perks::all)
        return "the class holds something that no class can";
    const auto varies = [&](WeaponId gun, VariantId variant) {
        return gun == noWeapon ? variant == 0 : hasVariant(weapons[gun].name, variant);
    };
    if (!varies(loadout.primary, loadout.variants[0]) || !varies(loadout.secondary, loadout.variants[1]))
        return "a gun has only its own eight variants";
    if (loadout.primary == loadout.secondary) return "the two guns must differ";
    if (!holds(loadout.secondary, isSidearm) && !loadout.perks.has(Perk::Overkill))
        return "the second gun must be a pistol, unless the class has Overkill";
    if (loadout.perks.has(Perk::SpecialGrenades) && !holds(loadout.special, isNoSmoke))
        return "Special Grenades x3 does not go with smoke";
    const std::array<int, 3> counts = perksInEachTier(loadout, weapons);
    if (counts[0] > 1) return "equipment, a launcher, a grip and the perks of tier 1 share one place";
    if (counts[1] > 1 || counts[2] > 1) return "a class has one perk of each tier";
    return {};
}

std::vector<NamedClass> findClasses(const assets::Library& library, Weapons weapons) {
    constexpr auto titles = std::to_array<std::array<std::string_view, 2>>({{"assault", "Assault"},
                                                                            {"specops", "Spec Ops"},
                                                                            {"heavygunner", "Heavy Gunner"},
                                                                            {"demolitions", "Demolitions"},
                                                                            {"sniper", "Sniper"}});
    constexpr size_t firstStat = 200;
    constexpr size_t statsInClass = 10;
    std::vector<NamedClass> classes;
    for (size_t index = 0; index < titles.size(); ++index) {
        try {
            Outfitter outfitter{weapons};
            for (size_t stat = 1; stat < statsInClass; ++stat) {
                const std::string key = std::to_string(firstStat + index * statsInClass + stat);
                outfitter.add(base::toLower(lookUp(library, names::classTable, 1, key, 4)));
            }
            classes.push_back({titles[index][0], titles[index][1], outfitter.finish()});
        } catch (const base::Error& error) {
            base::logDebug("{}: the class {} is left out: {}", names::classTable, titles[index][1],
                           error.what());
        }
    }
    return classes;
}

Loadout parseLoadout(std::span<const std::string_view> words, const Level& level) {
    const std::vector<NamedClass>& classes = level.arsenal.classes;
    for (size_t index = 0; index < classes.size() && words.size() == 1; ++index) {
        if (lettersOf(words[0]) == classes[index].name || words[0] == std::to_string(index + 1))
            return classes[index].loadout;
    }
    Outfitter outfitter{level.weapons};
    for (const std::string_view word : words) outfitter.add(base::toLower(word));
    return outfitter.finish();
}

}  // namespace oiw::sim
