#include "menu/stats.h"

#include "assets/tables.h"
#include "menu/asset_names.h"
#include "menu/value.h"

namespace oiw::menu {
namespace {

constexpr int firstPerkStat = 150;
constexpr int lastPerkStat = 193;
constexpr int firstWeaponStat = 3000;
constexpr int weaponStats = 150;
// The gun itself, five attachments and six camouflages.
constexpr int wholeWeapon = 0x3F3F;
// Demolitions, Sniper, Create a Class and challenges.
constexpr std::array featureStats{257, 258, 260, 263};

}  // namespace

SessionStats::SessionStats(const assets::Library& library) {
    for (int stat = firstClassStat; stat < firstClassStat + customClasses * statsInClass; ++stat)
        values_[stat] = toInt(std::string{lookUp(library, names::classTable, 1, std::to_string(stat), 5)});
    for (int stat = firstPerkStat; stat <= lastPerkStat; ++stat) values_[stat] = 1;
    for (const int stat : featureStats) values_[stat] = 1;
    for (int weapon = 0; weapon < weaponStats; ++weapon) values_[firstWeaponStat + weapon] = wholeWeapon;
}

int SessionStats::get(int index) const {
    return index >= 0 && index < count ? values_[index] : 0;
}

void SessionStats::set(int index, int value) {
    if (index >= 0 && index < count) values_[index] = index < firstWide ? value & 0xFF : value;
}

}  // namespace oiw::menu
