// What a game other than CoD4 offers to a class, as its own tables say. Names of guns and pictures have its
// namespace, as in "t5:ak47". Titles are localized, and in the code page of `language`.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace oiw::assets {

struct CatalogueEntry {
    std::string reference;
    std::string title;
    std::string description;
    std::string picture;  // a material, or empty
};

// Its weapon is its reference with "_mp".
struct CatalogueWeapon : CatalogueEntry {
    // Equipment has the first perk's place.
    enum class Use : uint8_t { Primary, Sidearm, Grenade, SpecialGrenade, Equipment };

    Use use = Use::Primary;
    std::string group;                     // of a gun: "weapon_smg"
    std::vector<std::string> attachments;  // each has a weapon, such as "t5:ak47_reflex_mp"
    std::vector<int> camos;
};

// Its reference has no namespace: "reflex".
struct CatalogueAttachment : CatalogueEntry {
    std::vector<std::string> clashes;  // the attachments that it does not go with
};

struct CatalogueCamo : CatalogueEntry {
    int number = 0;  // from 1, as Weapon::camouflagedGunModels counts
};

struct GunCatalogue {
    std::string space;  // "t5"
    std::string title;  // of the game
    std::string language;
    size_t mostAttachments = 1;          // on one gun
    std::vector<CatalogueEntry> groups;  // in the order of its menus
    std::vector<CatalogueWeapon> weapons;
    std::vector<CatalogueAttachment> attachments;
    std::vector<CatalogueCamo> camos;
};

}  // namespace oiw::assets
