#include "profile/tables.h"

#include <algorithm>

#include <fmt/core.h>

#include "base/text.h"
#include "profile/armoury.h"

namespace oiw::profile {
namespace {

template <typename Row>
const Row* findByReference(const std::vector<Row>& rows, std::string_view reference) {
    const auto found = std::ranges::find(rows, reference, &Row::reference);
    return found != rows.end() ? &*found : nullptr;
}

}  // namespace

const Armoury* Tables::armoury(std::string_view game) const {
    const auto found = std::ranges::find(*armouries, game, &Armoury::game);
    return found != armouries->end() ? &*found : nullptr;
}

const Item* Tables::item(std::string_view reference) const {
    const Armoury* other = armoury(gameOf(reference));
    return findByReference(other != nullptr ? other->items : items, reference);
}

std::vector<const Item*> Tables::everyItem() const {
    std::vector<const Item*> all;
    all.reserve(items.size());
    for (const Item& each : items) all.push_back(&each);
    for (const Armoury& other : *armouries) {
        for (const Item& each : other.items) all.push_back(&each);
    }
    return all;
}

const Fitting* Tables::fittingOf(std::string_view gun, std::string_view reference) const {
    if (gameOf(gun).empty()) return fitting(reference);
    const Armoury* other = armoury(gameOf(gun));
    return other != nullptr ? findByReference(other->fittings, reference) : nullptr;
}

const Fitting* Tables::fitting(std::string_view reference) const {
    return findByReference(fittings, reference);
}

const Challenge* Tables::challenge(std::string_view reference) const {
    return findByReference(challenges, reference);
}

const Item* Tables::itemOfWeapon(std::string_view weapon) const {
    const std::string name = base::toLower(weapon) + '_';
    const Item* best = nullptr;
    for (const Item& candidate : items) {
        const size_t size = candidate.reference.size();
        if (candidate.kind <= ItemKind::OtherWeapon && name.starts_with(candidate.reference) &&
            name[size] == '_' && (best == nullptr || size > best->reference.size()))
            best = &candidate;
    }
    return best;
}

int Tables::rankAt(int xp) const {
    const auto above = std::ranges::upper_bound(ranks, xp, {}, &Rank::leastXp);
    return std::max(static_cast<int>(above - ranks.begin()) - 1, 0);
}

const std::string& Tables::rankIcon(int rank, int prestige) const {
    const std::vector<std::string>& icons =
        ranks[std::clamp<ptrdiff_t>(rank, 0, std::ssize(ranks) - 1)].icons;
    return icons[std::clamp<ptrdiff_t>(prestige, 0, std::ssize(icons) - 1)];
}

std::string Tables::announce(const Unlock& unlock) const {
    const Item* opened = item(unlock.item);
    if (opened == nullptr) return {};
    if (const Fitting* fitted = fitting(unlock.fitting))
        return fmt::format("New {}: {} {}", fitted->camo ? "Camouflage" : "Attachment", opened->title,
                           fitted->title);
    const std::string_view kind = opened->kind == ItemKind::Perk      ? "Perk"
                                  : opened->kind == ItemKind::Feature ? "Feature"
                                                                      : "Weapon";
    return fmt::format("New {}: {}", kind, opened->title);
}

bool Tables::mustBeEarned(const Unlock& unlock) const {
    return !requirementOf(unlock).empty();
}

std::string Tables::requirementOf(const Unlock& unlock) const {
    const auto gives = [&](const auto& source) { return std::ranges::count(source.unlocks, unlock) != 0; };
    if (const auto rank = std::ranges::find_if(ranks, gives); rank != ranks.end())
        return fmt::format("Unlocked at {} (level {})", rank->title, rank->level);
    for (const Challenge& candidate : challenges) {
        if (const auto stage = std::ranges::find_if(candidate.stages, gives); stage != candidate.stages.end())
            return fmt::format("Unlocked by {}", stage->title);
    }
    const auto tier = std::ranges::find_if(tiers, gives);
    return tier != tiers.end() ? fmt::format("Unlocked by every challenge of {}", tier->title) : "";
}

}  // namespace oiw::profile
