#include "profile/armoury.h"

#include <algorithm>

#include <fmt/core.h>

#include "base/letters.h"
#include "base/text.h"
#include "sim/limits.h"

namespace oiw::profile {
namespace {

constexpr std::string_view otherCamoPrefix = "camo";

std::string wordOfOtherCamo(int number) {
    return fmt::format("{}{}", otherCamoPrefix, number);
}

Item itemOfEntry(const assets::CatalogueWeapon& weapon) {
    using enum assets::CatalogueWeapon::Use;
    Item item{.reference = weapon.reference,
              .kind = ItemKind::Grenade,
              .group = weapon.group,
              .title = weapon.title,
              .description = weapon.description,
              .icon = weapon.picture,
              .attachments = weapon.attachments};
    for (const int camo : weapon.camos) item.camos.push_back(wordOfOtherCamo(camo));
    switch (weapon.use) {
    case Primary: item.kind = ItemKind::Primary; break;
    case Sidearm: item.kind = ItemKind::Sidearm; break;
    case Grenade: item.group = fragGroup; break;
    case SpecialGrenade: item.group = specialGroup; break;
    case Equipment:
        item.kind = ItemKind::OtherWeapon;
        item.group = "perk1";
        break;
    }
    return item;
}

Fitting fittingOfEntry(const assets::CatalogueEntry& entry) {
    return {.reference = entry.reference,
            .title = entry.title,
            .description = entry.description,
            .icon = entry.picture};
}

}  // namespace

std::string_view gameOf(std::string_view reference) {
    const size_t colon = reference.find(':');
    return colon != std::string_view::npos ? reference.substr(0, colon) : "";
}

Armoury armouryOf(const assets::GunCatalogue& catalogue) {
    Armoury armoury{
        .game = catalogue.space, .title = catalogue.title, .mostAttachments = catalogue.mostAttachments};
    for (const assets::CatalogueEntry& group : catalogue.groups)
        armoury.groups.push_back({group.reference, group.title});
    for (const assets::CatalogueWeapon& weapon : catalogue.weapons)
        armoury.items.push_back(itemOfEntry(weapon));
    for (const assets::CatalogueAttachment& attachment : catalogue.attachments)
        armoury.fittings.emplace_back(fittingOfEntry(attachment)).clashes = attachment.clashes;
    for (const assets::CatalogueCamo& camo : catalogue.camos) {
        Fitting& fitting = armoury.fittings.emplace_back(fittingOfEntry(camo));
        fitting.reference = wordOfOtherCamo(camo.number);
        fitting.camo = true;
        fitting.number = camo.number;
    }
    return armoury;
}

int numberOfOtherCamo(std::string_view word) {
    const int number = word.starts_with(otherCamoPrefix)
                           ? base::parseInt(word.substr(otherCamoPrefix.size())).value_or(0)
                           : 0;
    return number > 0 && number <= sim::maxCamo && word == wordOfOtherCamo(number) ? number : 0;
}

// A gun's reference is one word, and the rest of its weapon's name is attachments.
std::string referenceOfOther(const assets::Weapon& weapon) {
    const bool isAlternate = weapon.inventory == assets::InventoryType::AltMode && !weapon.altWeapon.empty();
    const std::string name = base::toLower(isAlternate ? weapon.altWeapon : weapon.name);
    const bool isItem = !isAlternate && weapon.inventory != assets::InventoryType::Primary;
    return name.substr(0, isItem ? name.rfind("_mp") : name.find('_'));
}

std::string titleOfReference(std::string_view reference) {
    std::string title = base::toUpper(reference.substr(reference.find(':') + 1));
    std::ranges::replace(title, '_', ' ');
    return title;
}

}  // namespace oiw::profile
