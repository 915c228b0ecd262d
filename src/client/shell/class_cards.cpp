#include "client/shell/class_cards.h"

#include <algorithm>

#include "base/error.h"
#include "base/log.h"
#include "menu/stats.h"
#include "profile/armoury.h"
#include "profile/classes.h"

namespace oiw::client {
namespace {

struct CardWriter {
    const sim::Level& level;
    const profile::Tables& tables;
    const std::function<std::string(std::string_view)>& localize;
    std::map<std::string, std::string>& variables;
    size_t number = 0;
    int extras = 0;

    void put(std::string_view part, std::string_view value) const {
        variables[fmt::format("ui_class{}_{}", number, part)] = value;
    }

    void putGun(const std::string& part, sim::WeaponId id, const profile::FittedGun& fitted,
                sim::VariantId variant) const {
        if (id == sim::noWeapon) return;
        const assets::Weapon& gun = level.weapons[id];
        const profile::Item* item = tables.item(fitted.gun);
        put(part, fmt::format("{} {}", item != nullptr ? item->title : localize(gun.displayName),
                              sim::variants()[variant].name));
        std::string fittings;
        for (const std::string& attachment : fitted.attachments) {
            const profile::Fitting* fitting = tables.fittingOf(fitted.gun, attachment);
            fittings += (fittings.empty() ? "" : ", ") +
                        (fitting != nullptr ? fitting->title : profile::titleOfReference(attachment));
        }
        put(part + "fittings", fittings);
        put(part + "icon", gun.killIcon);
        put(part + "shape", std::to_string(1 << std::min(static_cast<int>(gun.hud.killIconRatio), 2)));
    }

    void putExtra(std::string_view title, std::string_view icon) {
        put(fmt::format("extra{}", extras), title);
        put(fmt::format("extraicon{}", extras++), icon);
    }

    // A card has no line to spare for a grenade in the frag's place.
    void putItem(sim::WeaponId id, sim::WeaponId beside = sim::noWeapon) {
        if (id == sim::noWeapon) return;
        const assets::Weapon& item = level.weapons[id];
        std::string title = localize(item.displayName);
        if (beside != sim::noWeapon) title += ", " + localize(level.weapons[beside].displayName);
        putExtra(title, item.hud.dpadIcon.empty() ? item.hud.icon : item.hud.dpadIcon);
    }

    void putClass(std::string_view title, const sim::Loadout& loadout) {
        put("title", title);
        const profile::CustomClass parts = profile::classOf(tables, loadout, level.weapons);
        putGun("primary", loadout.primary, parts.primary, loadout.variants[0]);
        putGun("secondary", loadout.secondary, parts.secondary, loadout.variants[1]);
        putItem(loadout.special, loadout.frag);
        putItem(loadout.equipment);
        for (size_t perk = 0; perk < sim::perkNames.size(); ++perk) {
            if (loadout.perks.has(static_cast<sim::Perk>(perk)))
                putExtra(sim::perkNames[perk].title, sim::perkNames[perk].reference);
        }
    }
};

}  // namespace

ClassCards::ClassCards(const sim::Level& level, const profile::Profile& profile,
                       const std::function<std::string(std::string_view)>& localize,
                       const std::function<sim::Loadout(const profile::CustomClass&)>& outfit) {
    const profile::Tables& tables = profile.tables();
    for (const sim::NamedClass& named : level.arsenal.classes) {
        const auto place = static_cast<size_t>(std::ranges::find(menu::stockClasses, named.name) -
                                               menu::stockClasses.begin());
        const sim::Loadout loadout = profile::withVariants(profile, named.loadout, level.weapons);
        CardWriter card{level, tables, localize, variables, place + 1};
        card.putClass(named.title, loadout);
        const profile::Unlock feature{fmt::format("feature_{}", named.name)};
        if (tables.item(feature.item) == nullptr || profile.isOpen(feature)) {
            loadouts[fmt::format("{}_mp", named.name)] = loadout;
        } else {
            card.put("lock", tables.requirementOf(feature));
        }
    }
    for (int slot = 0; slot < menu::customClasses; ++slot) {
        try {
            const profile::CustomClass custom = profile::customClass(profile, slot);
            const sim::Loadout loadout = outfit ? outfit(custom) : profile::loadoutOf(profile, custom, level);
            loadouts[fmt::format("custom{}", slot + 1)] = loadout;
            if (profile.isOpen({"feature_cac"}) || custom != profile::stockClass(tables, slot))
                CardWriter{level, tables, localize, variables, menu::stockClasses.size() + slot + 1}.putClass(
                    custom.name, loadout);
        } catch (const base::Error& error) {
            base::logDebug("custom class {} is left out: {}", slot + 1, error.what());
        }
    }
}

}  // namespace oiw::client
