// The class menus of ModWarfare and the mods that descend from it (`ocd_popup_cac_*`) set no stats. They send
// responses such as "loadout_primary:ak47" to a game mode's script, and show variables that it sets. Mods'
// modes are not run, so this takes that script's place, and keeps the class as a custom one.
#pragma once

#include <optional>
#include <string>

#include "assets/library.h"
#include "menu/stats.h"

namespace oiw::menu {

class ClassEditor {
public:
    // Both must outlive it.
    ClassEditor(Stats& stats, const assets::Library& library) : stats_{stats}, library_{library} {}

    // The custom class that is being changed, from 0.
    int slot() const { return slot_; }

    // Takes "PART:VALUE", "PART:GROUP:VALUE" or several with commas between. The choice of a class, such as
    // "sniper_mp" or "custom5", picks the slot. Anything else is passed over.
    void hear(std::string_view response);

    // The parts by their names, and the permissions that those menus ask for, which are all given.
    std::optional<std::string> variable(std::string_view name) const;

private:
    int statOf(int part) const;
    void change(int part, std::string_view reference);

    Stats& stats_;
    const assets::Library& library_;
    int slot_ = 0;
};

}  // namespace oiw::menu
