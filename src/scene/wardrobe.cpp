#include "scene/wardrobe.h"

#include <algorithm>

#include "assets/animation.h"
#include "assets/asset_names.h"
#include "assets/guest_name.h"
#include "assets/look_table.h"
#include "assets/model.h"
#include "assets/tables.h"
#include "base/text.h"
#include "sim/asset_names.h"

namespace oiw::scene {
namespace {

constexpr size_t mostWorn = 6;  // a figure has eight parts, with the body and a gun

std::optional<Costume> costumeOfLook(const assets::Library& library, std::string_view name) {
    const auto* look = library.find<assets::StringTable>(name);
    if (look == nullptr || look->rows.size() < 2 || look->rows[0].empty()) return std::nullopt;
    Costume costume{.body = look->rows[0][0], .hands = look->rows[1][0]};
    for (size_t row = 2; row < look->rows.size() && costume.worn.size() < mostWorn; ++row)
        costume.worn.push_back(look->rows[row][0]);
    return costume;
}

// For a gun that CoD4's table does not list.
std::optional<size_t> bodyTypeOfClass(const assets::Weapon& weapon) {
    switch (weapon.weaponClass) {
    case assets::WeaponClass::Rifle: return weapon.sights.overlay.empty() ? 0 : 4;
    case assets::WeaponClass::SubmachineGun: return 1;
    case assets::WeaponClass::MachineGun: return 2;
    case assets::WeaponClass::Shotgun: return 3;
    default: return std::nullopt;
    }
}

bool gameHas(const assets::Library& library, const names::Outfit& outfit) {
    return library.find<assets::Model>(outfit.body, assets::Family::Game) != nullptr;
}

}  // namespace

assets::Family Costume::familyIn(const assets::Library& library) const {
    return isOurs ? assets::Family::BasePack : familyWith(library, body, sim::names::standing);
}

std::vector<Figure::Part> Costume::parts() const {
    std::vector<Figure::Part> parts{{body}};
    for (const std::string& model : worn) parts.push_back({model});
    return parts;
}

Costume costumeOf(const names::Outfit& outfit) {
    return {std::string{outfit.body}, {std::string{outfit.head}}, std::string{outfit.hands}};
}

std::optional<Costume> costumeOf(const assets::Library& library, const sim::Character& character) {
    if (!character.game.empty()) return costumeOfLook(library, assets::lookName(character.reference));
    const bool isRetail =
        !character.zone.empty() &&
        library.find<assets::Animation>(sim::names::standing, assets::Family::Game) != nullptr;
    const auto has = [&](std::string_view model) {
        return library.find<assets::Model>(
                   model, isRetail ? assets::Family::Game : assets::Family::BasePack) != nullptr;
    };
    const auto nameOf = [&](const std::string& model) {
        return has(assets::guestName(model)) ? assets::guestName(model) : model;
    };
    Costume costume{nameOf(character.body), {nameOf(character.head)}, nameOf(character.hands), !isRetail};
    for (const std::string& model : character.attached) {
        if (costume.worn.size() < mostWorn) costume.worn.push_back(nameOf(model));
    }
    return has(costume.body) && (character.head.empty() || has(costume.worn[0])) ? std::optional{costume}
                                                                                 : std::nullopt;
}

std::optional<Costume> uniformOf(const assets::Library& library, sim::Team team, size_t bodyType) {
    return costumeOfLook(library, assets::uniformName(indexOf(team), bodyType));
}

const names::Wardrobe& wardrobeOf(const assets::Library& library, const sim::Set& set, std::string_view map,
                                  sim::Team team) {
    const std::string_view scripted = set.soldierTypes[indexOf(team)];
    const std::string_view listed =
        !scripted.empty() ? scripted : lookUp(library, assets::names::mapsTable, 0, map, 1 + indexOf(team));
    const auto fit = [&](const names::Wardrobe& wardrobe) {
        const auto held = std::ranges::count_if(wardrobe.outfits,
                                                [&](const auto& outfit) { return gameHas(library, outfit); });
        return 2 * held + (base::equalsIgnoringCase(wardrobe.set, listed) ? 1 : 0);
    };
    return *std::ranges::max_element(names::wardrobes[indexOf(team)], {}, fit);
}

std::optional<size_t> bodyTypeOf(const assets::Library& library, const assets::Weapon& weapon) {
    constexpr std::array<std::string_view, names::bodyTypeCount> groups{
        "weapon_assault", "weapon_smg", "weapon_lmg", "weapon_shotgun", "weapon_sniper"};
    if (weapon.name.find(':') != std::string::npos) return bodyTypeOfClass(weapon);
    const std::string gun = weapon.name.substr(0, weapon.name.find('_'));
    const auto* group =
        std::find(groups.begin(), groups.end(), lookUp(library, assets::names::statsTable, 4, gun, 2));
    return group == groups.end() ? std::nullopt : std::optional<size_t>{group - groups.begin()};
}

const names::Outfit& outfitOf(const assets::Library& library, const names::Wardrobe& wardrobe, size_t type) {
    const auto& outfits = wardrobe.outfits;
    return gameHas(library, outfits[0]) && !gameHas(library, outfits.at(type)) ? outfits[0]
                                                                               : outfits.at(type);
}

}  // namespace oiw::scene
