#include "menu/class_editor.h"

#include <algorithm>

#include "assets/tables.h"
#include "base/text.h"
#include "menu/asset_names.h"

namespace oiw::menu {
namespace {

// In the order of a class's stats.
enum ClassPart : uint8_t { Primary = 1, PrimaryFitting, Secondary, SecondaryFitting, FirstPerk, Camo = 9 };
constexpr std::array<std::string_view, 10> partVariables{"loadout_frag",
                                                         "loadout_primary",
                                                         "loadout_primary_attachment",
                                                         "loadout_secondary",
                                                         "loadout_secondary_attachment",
                                                         "loadout_perk1",
                                                         "loadout_perk2",
                                                         "loadout_perk3",
                                                         "loadout_grenade",
                                                         "loadout_camo"};

constexpr size_t tableReference = 4;
constexpr int gripNumber = 4;
constexpr int launcherNumber = 5;
// As a first perk: none, and then those that say that an attachment has its place.
constexpr int noPerk = 190;
constexpr int launcherPerk = 191;
constexpr int gripPerk = 192;

int partCalled(std::string_view name) {
    const auto* found = std::ranges::find(partVariables, name);
    return found != partVariables.end() ? static_cast<int>(found - partVariables.begin()) : 0;
}

// The table that lists what the part can be, and the column of its numbers.
std::pair<std::string_view, size_t> sourceOf(int part) {
    if (part == PrimaryFitting || part == SecondaryFitting) return {names::attachmentTable, 9};
    return part == Camo ? std::pair<std::string_view, size_t>{names::attachmentTable, 11}
                        : std::pair<std::string_view, size_t>{names::statsTable, 0};
}

std::string referenceOf(const Stats& stats, const assets::Library& library, int slot, int part) {
    const auto [table, column] = sourceOf(part);
    const int number = stats.get(firstClassStat + slot * statsInClass + part);
    return base::toLower(lookUp(library, table, column, std::to_string(number), tableReference));
}

}  // namespace

int ClassEditor::statOf(int part) const {
    return firstClassStat + slot_ * statsInClass + part;
}

void ClassEditor::change(int part, std::string_view reference) {
    const auto [table, column] = sourceOf(part);
    const auto number = base::parseInt(lookUp(library_, table, tableReference, reference, column));
    if (!number || reference.empty()) return;
    stats_.set(statOf(part), reference == "specialty_null" ? noPerk : *number);
    if (part == Primary || part == Secondary) stats_.set(statOf(part + 1), 0);

    // A grip or a launcher has the first perk's place, and the later choice wins it.
    const int fitting = stats_.get(statOf(PrimaryFitting));
    const bool takesPerk = fitting == gripNumber || fitting == launcherNumber;
    if (takesPerk && part == FirstPerk) {
        stats_.set(statOf(PrimaryFitting), 0);
    } else if (takesPerk) {
        stats_.set(statOf(FirstPerk), fitting == gripNumber ? gripPerk : launcherPerk);
    } else if (stats_.get(statOf(FirstPerk)) > noPerk) {
        stats_.set(statOf(FirstPerk), noPerk);
    }
}

void ClassEditor::hear(std::string_view response) {
    for (const std::string_view order : base::split(response, ',')) {
        const std::vector<std::string_view> words = base::split(order, ':');
        if (const int part = partCalled(words[0]); part != 0 && words.size() > 1) change(part, words.back());
        for (int slot = 0; slot < customClasses; ++slot) {
            if (order.starts_with(stockClasses[slot]) || order == "custom" + std::to_string(slot + 1))
                slot_ = slot;
        }
    }
}

std::optional<std::string> ClassEditor::variable(std::string_view name) const {
    if (name == "loadout_class") return std::string{stockClasses[slot_]};
    if (const int part = partCalled(name)) return referenceOf(stats_, library_, slot_, part);
    if (name.find("_allow_") != std::string_view::npos && !name.starts_with("scr_")) return "1";
    return std::nullopt;
}

}  // namespace oiw::menu
