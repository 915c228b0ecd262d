#include "client/shell/class_cards.h"

#include <algorithm>

#include "base/error.h"
#include "base/log.h"
#include "menu/class_editor.h"

namespace oiw::client {
namespace {

struct CardWriter {
    const sim::Level& level;
    const std::function<std::string(std::string_view)>& localize;
    std::map<std::string, std::string>& variables;
    size_t number = 0;
    int extras = 0;

    void put(std::string_view part, std::string_view value) const {
        variables[fmt::format("ui_class{}_{}", number, part)] = value;
    }

    void putGun(const std::string& part, sim::WeaponId id) const {
        if (id == sim::noWeapon) return;
        const assets::Weapon& gun = level.weapons[id];
        put(part, localize(gun.displayName));
        put(part + "icon", gun.killIcon);
        put(part + "shape", std::to_string(1 << std::min(static_cast<int>(gun.hud.killIconRatio), 2)));
    }

    void putExtra(std::string_view title, std::string_view icon) {
        put(fmt::format("extra{}", extras), title);
        put(fmt::format("extraicon{}", extras++), icon);
    }

    void putItem(sim::WeaponId id) {
        if (id == sim::noWeapon) return;
        const assets::Weapon& item = level.weapons[id];
        putExtra(localize(item.displayName), item.hud.dpadIcon.empty() ? item.hud.icon : item.hud.dpadIcon);
    }

    void putClass(std::string_view title, const sim::Loadout& loadout) {
        put("title", title);
        putGun("primary", loadout.primary);
        putGun("secondary", loadout.secondary);
        putItem(loadout.special);
        putItem(loadout.equipment);
        for (size_t perk = 0; perk < sim::perkNames.size(); ++perk) {
            if (loadout.perks.has(static_cast<sim::Perk>(perk)))
                putExtra(sim::perkNames[perk].title, sim::perkNames[perk].reference);
        }
    }
};

}  // namespace

ClassCards::ClassCards(const sim::Level& level, const menu::Stats& stats, const assets::Library& library,
                       const std::function<std::string(std::string_view)>& localize) {
    const std::vector<sim::NamedClass>& stock = level.arsenal.classes;
    for (const sim::NamedClass& named : stock) {
        const auto place = static_cast<size_t>(std::ranges::find(menu::stockClasses, named.name) -
                                               menu::stockClasses.begin());
        loadouts[fmt::format("{}_mp", named.name)] = named.loadout;
        CardWriter{level, localize, variables, place + 1}.putClass(named.title, named.loadout);
    }
    for (int slot = 0; slot < menu::customClasses; ++slot) {
        try {
            const std::vector<std::string> parts = menu::partsOfClass(stats, library, slot);
            const sim::Loadout loadout =
                sim::parseLoadout(std::vector<std::string_view>{parts.begin(), parts.end()}, level);
            loadouts[fmt::format("custom{}", slot + 1)] = loadout;
            if (std::ranges::count(stock, loadout, &sim::NamedClass::loadout) == 0)
                CardWriter{level, localize, variables, menu::stockClasses.size() + slot + 1}.putClass(
                    fmt::format("Custom {}", slot + 1), loadout);
        } catch (const base::Error& error) {
            base::logDebug("custom class {} is left out: {}", slot + 1, error.what());
        }
    }
}

}  // namespace oiw::client
