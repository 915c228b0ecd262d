#include "client/career/other_armouries.h"

#include "assets/weapon_fitting.h"
#include "base/text.h"
#include "menu/code_page.h"
#include "profile/armoury.h"

namespace oiw::client::career {
namespace {

const install::Game& gameOfReference(std::string_view reference) {
    const auto other = install::OtherName::ofAsset(reference);
    return other ? *other->game : install::cod4;
}

void decodeCatalogue(assets::GunCatalogue& catalogue) {
    const auto decode = [page = menu::codePageOf(catalogue.language)](auto& entries) {
        for (assets::CatalogueEntry& entry : entries) {
            entry.title = menu::decode(entry.title, page);
            entry.description = menu::decode(entry.description, page);
        }
    };
    decode(catalogue.groups);
    decode(catalogue.weapons);
    decode(catalogue.attachments);
    decode(catalogue.camos);
}

}  // namespace

bool OtherArmouries::admit(bool waits) {
    const install::Game* before = catalogues_.busyWith();
    while (std::optional<install::ShownCatalogue> read = catalogues_.take(waits)) {
        decodeCatalogue(read->catalogue);
        armouries_->push_back(profile::armouryOf(read->catalogue));
        for (assets::Weapon& each : read->weapons) {
            std::string name = base::toLower(each.name);
            weapons_.emplace(std::move(name), std::move(each));
        }
        art_.push_back(std::move(read->art));
    }
    return catalogues_.busyWith() != before;
}

const assets::Weapon* OtherArmouries::find(const std::string& name) const {
    const auto found = weapons_.find(name);
    return found != weapons_.end() ? &found->second : nullptr;
}

const assets::Weapon* OtherArmouries::weapon(const profile::FittedGun& gun) {
    if (const assets::Weapon* whole = find(gun.weapon())) return whole;
    const assets::Weapon* plain = find(profile::FittedGun{gun.gun}.weapon());
    if (plain == nullptr) return nullptr;
    std::vector<const assets::Weapon*> singles;
    for (const std::string& word : gun.attachments) {
        if (const assets::Weapon* single = find(profile::FittedGun{gun.gun, {word}}.weapon()))
            singles.push_back(single);
    }
    return &weapons_.emplace(gun.weapon(), assets::fitAttachments(*plain, singles, gun.weapon()))
                .first->second;
}

std::string_view titleOfGame(std::string_view reference) {
    return gameOfReference(reference).title;
}

std::string_view initialsOfGame(std::string_view reference) {
    const std::string_view id = gameOfReference(reference).id;
    return id == "waw" ? "WaW" : id == "blackops" ? "BO" : id == "mw2" ? "MW2" : "";
}

}  // namespace oiw::client::career
