#include "client/career/gun_picker.h"

#include <algorithm>

#include <fmt/core.h>

#include "client/career/sketch.h"
#include "profile/armoury.h"

namespace oiw::client::career {
namespace {

using CatalogueState = install::Catalogues::State;

struct GunGroup {
    std::string_view reference;
    std::string_view title;
};

constexpr auto gunGroups = std::to_array<GunGroup>({{"weapon_pistol", "Pistols"},
                                                    {"weapon_assault", "Assault Rifles"},
                                                    {"weapon_smg", "Submachine Guns"},
                                                    {"weapon_lmg", "Light Machine Guns"},
                                                    {"weapon_shotgun", "Shotguns"},
                                                    {"weapon_sniper", "Sniper Rifles"}});

// It is shown by the gun that the class has, or else by its first.
GunPicker::Entry folderOf(std::string_view key, std::string_view title, std::span<const profile::Choice> guns,
                          const auto& holds) {
    GunPicker::Entry folder{{.title = std::string{title}}, std::string{key}};
    int count = 0;
    for (const profile::Choice& gun : guns) {
        if (!holds(gun)) continue;
        if (count++ == 0 || gun.chosen) folder.reference = gun.reference;
        folder.chosen = folder.chosen || gun.chosen;
        folder.isNew = folder.isNew || gun.isNew;
        folder.description += (count > 1 ? ", " : "") + gun.title;
    }
    folder.note = counted(count, "gun");
    return folder;
}

}  // namespace

size_t placeOfGroup(std::string_view group) {
    return static_cast<size_t>(std::ranges::find(gunGroups, group, &GunGroup::reference) - gunGroups.begin());
}

std::string titleOfGroup(std::string_view group) {
    const size_t place = placeOfGroup(group);
    return std::string{place < gunGroups.size() ? gunGroups.at(place).title : "Others"};
}

std::string GunPicker::titleOf(std::string_view group) const {
    const profile::Armoury* other = tables_.armoury(game_);
    if (other == nullptr) return titleOfGroup(group);
    const auto found = std::ranges::find(other->groups, group, &profile::Armoury::Group::reference);
    return found != other->groups.end() ? found->title : titleOfGroup(group);
}

std::vector<GunPicker::Entry> GunPicker::games(std::span<const profile::Choice> guns) const {
    std::vector<install::Catalogues::Entry> all{{&install::cod4, CatalogueState::Read}};
    all.insert(all.end(), catalogues_.installed().begin(), catalogues_.installed().end());
    std::vector<Entry> entries;
    for (const auto& [game, state] : all) {
        const std::string_view space = install::namespaceOf(*game);
        Entry& entry = entries.emplace_back(folderOf(space, game->title, guns, [&](const auto& gun) {
            return profile::gameOf(gun.reference) == space;
        }));
        if (state == CatalogueState::Read) continue;
        entry.open = state == CatalogueState::Reading;
        entry.note = entry.open ? "Reading..." : "Damaged";
        entry.description = entry.open
                                ? "Its guns are being read."
                                : fmt::format("Its guns cannot be read. To learn why, run: openiw3-tool "
                                              "doctor --game {}",
                                              game->id);
    }
    return entries;
}

// Another game's guns come in the order of its groups.
std::vector<GunPicker::Entry> GunPicker::groups(std::span<const profile::Choice> guns) const {
    std::vector<Entry> entries;
    for (const profile::Choice& first : guns) {
        const auto isAlike = [&](const profile::Choice& gun) {
            return profile::gameOf(gun.reference) == game_ && gun.group == first.group;
        };
        if (isAlike(first) && std::ranges::count(entries, first.group, &Entry::key) == 0)
            entries.push_back(folderOf(first.group, titleOf(first.group), guns, isAlike));
    }
    if (game_.empty())
        std::ranges::stable_sort(entries, {}, [](const Entry& each) { return placeOfGroup(each.key); });
    return entries;
}

std::vector<GunPicker::Entry> GunPicker::entries(std::span<const profile::Choice> guns) const {
    if (step_ != Step::Gun) return step_ == Step::Game ? games(guns) : groups(guns);
    std::vector<Entry> entries;
    for (const profile::Choice& gun : guns) {
        if (profile::gameOf(gun.reference) == game_ && gun.group == group_) entries.push_back({gun});
    }
    return entries;
}

void GunPicker::enter(const std::string& key, std::span<const profile::Choice> guns) {
    if (step_ != Step::Game) {
        group_ = key;
        step_ = Step::Gun;
        return;
    }
    game_ = key;
    const std::vector<Entry> all = groups(guns);
    step_ = all.size() == 1 ? Step::Gun : Step::Group;
    if (step_ == Step::Gun) group_ = all.front().key;
}

std::optional<std::string> GunPicker::leave(std::span<const profile::Choice> guns) {
    if (step_ == Step::Game) return std::nullopt;
    step_ = step_ == Step::Gun && groups(guns).size() > 1 ? Step::Group : Step::Game;
    return step_ == Step::Group ? group_ : game_;
}

std::string GunPicker::path() const {
    if (step_ == Step::Game) return {};
    const std::string game{titleOfGame(game_ + ':')};
    return step_ == Step::Gun ? fmt::format("{} / {}", game, titleOf(group_)) : game;
}

std::string GunPicker::excuse() const {
    const bool isReading = std::ranges::any_of(catalogues_.installed(), [&](const auto& entry) {
        return install::namespaceOf(*entry.game) == game_ && entry.state == CatalogueState::Reading;
    });
    return fmt::format(fmt::runtime(isReading ? "Reading {}..." : "{} has nothing to choose here."),
                       titleOfGame(game_ + ':'));
}

}  // namespace oiw::client::career
