// Reading a custom class from a profile's stats and texts, and saving it there.
#include <algorithm>
#include <iterator>

#include "base/error.h"
#include "base/text.h"
#include "profile/class_parts.h"
#include "sim/card.h"

namespace oiw::profile {
namespace {

// What the first perk's stat holds in place of a perk.
constexpr int noPerk = 190;
constexpr int launcherAsPerk = 191;
constexpr int gripAsPerk = 192;

using ClassStats = std::array<int, statsInClass>;

// A class's stats are in the order of its parts, after the frag's.
int& statOf(ClassStats& stats, ClassPart part) {
    return stats[static_cast<size_t>(part) + 1];
}

std::string usualClassName(int slot) {
    return fmt::format("Custom Class {}", slot + 1);
}

CustomClass classOfStats(const Tables& tables, ClassStats stats) {
    const auto item = [&](ClassPart part) {
        const auto found = std::ranges::find(tables.items, statOf(stats, part), &Item::number);
        return found != tables.items.end() ? found->reference : "";
    };
    const auto fitting = [&](ClassPart part) {
        const auto found = std::ranges::find_if(tables.fittings, [&](const Fitting& candidate) {
            return candidate.camo == (part == ClassPart::Camo) && candidate.number == statOf(stats, part);
        });
        return found != tables.fittings.end() ? found->reference : "";
    };
    using enum ClassPart;
    return settled(tables, {.primary = {item(Primary), {fitting(PrimaryAttachment)}},
                            .secondary = {item(Secondary), {fitting(SecondaryAttachment)}},
                            .camo = fitting(Camo),
                            .perks = {item(Perk1), item(Perk2), item(Perk3)},
                            .special = item(Special)});
}

// The one that a stat holds. It is the last, so that a grip is never out of sight of CoD4's menus.
std::string_view mainAttachment(const FittedGun& fitted) {
    return fitted.attachments.empty() ? "" : std::string_view{fitted.attachments.back()};
}

ClassStats statsOfClass(const Tables& tables, const CustomClass& of) {
    const auto item = [&](std::string_view reference, int otherwise = 0) {
        const Item* found = tables.item(reference);
        return found != nullptr ? found->number : otherwise;
    };
    const auto fitting = [&](std::string_view reference) {
        const Fitting* found = tables.fitting(reference);
        return found != nullptr ? found->number : 0;
    };
    const bool hasLauncher = of.primary.has("gl") || of.secondary.has("gl");
    return {0,
            item(of.primary.gun),
            fitting(mainAttachment(of.primary)),
            item(of.secondary.gun),
            fitting(mainAttachment(of.secondary)),
            item(of.perks[0], hasLauncher ? launcherAsPerk : (of.firstPerkIsTaken() ? gripAsPerk : noPerk)),
            item(of.perks[1], noPerk),
            item(of.perks[2], noPerk),
            item(of.special),
            fitting(of.camo)};
}

std::string classKey(int slot, std::string_view what) {
    OIW_ASSERT(slot >= 0 && slot < classCount);
    return fmt::format("class/{}/{}", slot + 1, what);
}

// The text is out of date if CoD4's menus have changed the gun or its attachment since.
void addFurtherAttachments(FittedGun& fitted, std::string_view text) {
    const std::vector<std::string_view> words = base::words(text);
    if (words.size() > 2 && words.front() == fitted.gun && words.back() == mainAttachment(fitted))
        fitted.attachments.assign(words.begin() + 1, words.end());
}

// The parts that another game's weapon can be, by their keys.
constexpr auto othersParts = std::to_array<std::pair<ClassPart, std::string_view>>({
    {ClassPart::Primary, "other_primary"},
    {ClassPart::Secondary, "other_secondary"},
    {ClassPart::Perk1, "other_equipment"},
    {ClassPart::Special, "other_special"},
    {ClassPart::Frag, "other_frag"},
});

std::string_view wordOrNone(std::string_view reference) {
    return reference.empty() ? "none" : reference;
}

// What the stats hold in its place, and then the weapon: "m16 t5:ak47 extclip reflex camo7".
std::string othersText(const CustomClass& of, const CustomClass& inStats, ClassPart part) {
    if (!isOthers(heldIn(of, part))) return {};
    std::string text = fmt::format("{} {}", wordOrNone(heldIn(inStats, part)),
                                   part == ClassPart::Primary     ? gunText(of.primary)
                                   : part == ClassPart::Secondary ? gunText(of.secondary)
                                                                  : heldIn(of, part));
    if (part == ClassPart::Primary && !of.camo.empty()) text += ' ' + of.camo;
    return text;
}

// The text is out of date if CoD4's menus have changed that part since.
void addOthers(CustomClass& of, ClassPart part, std::string_view text) {
    constexpr size_t mostWords = 7;
    const std::vector<std::string_view> words = base::words(text);
    if (words.size() < 2 || words.size() > mostWords || words[0] != wordOrNone(heldIn(of, part)) ||
        !isOthers(words[1]) ||
        text.find_first_not_of(" :_abcdefghijklmnopqrstuvwxyz0123456789") != std::string_view::npos)
        return;
    heldIn(of, part) = words[1];
    if (part != ClassPart::Primary && part != ClassPart::Secondary) return;
    std::vector<std::string> more{words.begin() + 2, words.end()};
    if (part == ClassPart::Primary) {
        of.camo = numberOfOtherCamo(words.back()) != 0 ? words.back() : "";
        std::erase(more, of.camo);
    }
    (part == ClassPart::Primary ? of.primary : of.secondary).attachments = std::move(more);
}

// With what the stats held `before` in the place of other games' weapons. A second primary has a primary in
// its place, so that both go when Overkill does.
CustomClass withoutOthers(const Tables& tables, CustomClass of, const CustomClass& before) {
    const auto replace = [&](FittedGun& fitted, const std::string& earlier, const FittedGun& beside) {
        if (!isOthers(fitted.gun)) return;
        const Item* other = tables.item(fitted.gun);
        const Item* held = tables.item(earlier);
        const Item* like = other != nullptr ? other : held;
        const auto serves = [&](const Item& item) {
            return item.kind == like->kind && item.reference != beside.gun &&
                   (&item == held || !tables.mustBeEarned({item.reference}));
        };
        fitted = {earlier};
        if (like == nullptr || (held != nullptr && serves(*held))) return;
        if (const auto found = std::ranges::find_if(tables.items, serves); found != tables.items.end())
            fitted.gun = found->reference;
    };
    if (isOthers(of.primary.gun)) of.camo.clear();
    replace(of.primary, before.primary.gun, isOthers(of.secondary.gun) ? before.secondary : of.secondary);
    replace(of.secondary, before.secondary.gun, of.primary);
    if (isOthers(of.perks[0])) of.perks[0].clear();
    if (isOthers(of.special)) of.special = before.special;
    of.frag.clear();
    return settled(tables, std::move(of));
}

CustomClass classInStats(const Profile& profile, int slot) {
    ClassStats stats{};
    for (int index = 0; index < statsInClass; ++index)
        stats[index] = profile.stat(firstClassStat + slot * statsInClass + index);
    return classOfStats(profile.tables(), stats);
}

std::vector<Unlock> unlocksOf(const CustomClass& of) {
    std::vector<Unlock> unlocks{{of.primary.gun, of.camo}, {of.special}};
    for (const FittedGun* fitted : {&of.primary, &of.secondary}) {
        unlocks.push_back({fitted->gun});
        for (const std::string& word : fitted->attachments) unlocks.push_back({fitted->gun, word});
    }
    for (const std::string& perk : of.perks) unlocks.push_back({perk});
    std::erase_if(unlocks, [](const Unlock& unlock) { return unlock.item.empty(); });
    return unlocks;
}

}  // namespace

CustomClass customClass(const Profile& profile, int slot) {
    const auto text = [&](std::string_view what) {
        return profile.text(Profile::Part::Game, classKey(slot, what));
    };
    CustomClass read = classInStats(profile, slot);
    read.name = sim::cutToLetters(text("name"), maxClassNameLetters, maxTextBytes);
    if (read.name.empty()) read.name = usualClassName(slot);
    addFurtherAttachments(read.primary, text("primary"));
    addFurtherAttachments(read.secondary, text("secondary"));
    for (const auto& [part, key] : othersParts) addOthers(read, part, text(key));
    return settled(profile.tables(), std::move(read));
}

CustomClass stockClass(const Tables& tables, int slot) {
    OIW_ASSERT(slot >= 0 && slot < classCount);
    ClassStats stats{};
    std::copy_n(tables.stockClasses.begin() + ptrdiff_t{slot} * statsInClass, statsInClass, stats.begin());
    CustomClass stock = classOfStats(tables, stats);
    stock.name = usualClassName(slot);
    return stock;
}

void saveClass(Profile& profile, int slot, const CustomClass& wanted) {
    const Tables& tables = profile.tables();
    const CustomClass legal = settled(tables, wanted);
    std::vector<Unlock> allowed = unlocksOf(customClass(profile, slot));
    std::ranges::move(unlocksOf(stockClass(tables, slot)), std::back_inserter(allowed));
    for (const Unlock& unlock : unlocksOf(legal)) {
        if (profile.isOpen(unlock) || std::ranges::count(allowed, unlock) != 0) continue;
        const Fitting* fitting = tables.fitting(unlock.fitting);
        base::fail("{} is locked. {}", fitting != nullptr ? fitting->title : tables.item(unlock.item)->title,
                   tables.requirementOf(unlock));
    }
    const Profile::Together together{profile};
    const CustomClass before = classInStats(profile, slot);
    const CustomClass inStats = withoutOthers(tables, legal, before);
    const ClassStats stats = statsOfClass(tables, inStats);
    for (int index = 1; index < statsInClass; ++index)
        profile.setStat(firstClassStat + slot * statsInClass + index, stats[index]);
    const auto put = [&](std::string_view what, std::string text) {
        profile.change(Profile::Part::Game, {classKey(slot, what), Change::How::Text, 0, std::move(text)});
    };
    put("name", sim::cutToLetters(legal.name, maxClassNameLetters, maxTextBytes));
    put("primary", gunText(inStats.primary));
    put("secondary", gunText(inStats.secondary));
    for (const auto& [part, key] : othersParts) {
        const bool lostOverkill = part == ClassPart::Secondary && isOutOfSight(tables, legal.secondary.gun) &&
                                  inStats.secondary.gun != before.secondary.gun && legal.perks[1] != overkill;
        std::string text = lostOverkill ? "" : othersText(legal, inStats, part);
        if (text != profile.text(Profile::Part::Game, classKey(slot, key))) put(key, std::move(text));
    }
}

}  // namespace oiw::profile
