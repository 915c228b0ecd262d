#include "profile/classes.h"

#include <algorithm>

#include "base/error.h"
#include "base/text.h"
#include "profile/armoury.h"
#include "sim/attachments.h"
#include "sim/card.h"

namespace oiw::profile {
namespace {

constexpr std::string_view overkill = "specialty_twoprimaries";
constexpr std::string_view threeSpecials = "specialty_specialgrenade";

// What the first perk's stat holds in place of a perk.
constexpr int noPerk = 190;
constexpr int launcherAsPerk = 191;
constexpr int gripAsPerk = 192;

using ClassStats = std::array<int, statsInClass>;

// A class's stats are in the order of its parts, after the frag's.
int& statOf(ClassStats& stats, ClassPart part) {
    return stats[static_cast<size_t>(part) + 1];
}

bool isPerkPart(ClassPart part) {
    return part >= ClassPart::Perk1 && part <= ClassPart::Perk3;
}

size_t tierOf(ClassPart perk) {
    return static_cast<size_t>(perk) - static_cast<size_t>(ClassPart::Perk1);
}

bool isOthers(std::string_view reference) {
    return !gameOf(reference).empty();
}

// Its game is not installed, or has not been read yet. It stays in its class as it is.
bool isOutOfSight(const Tables& tables, std::string_view reference) {
    return isOthers(reference) && tables.armoury(gameOf(reference)) == nullptr;
}

bool isSmoke(std::string_view grenade) {
    return grenade == "smoke_grenade" || (isOthers(grenade) && grenade.ends_with("_smoke"));
}

// A grip, or a weapon under the barrel.
bool takesPerksPlace(std::string_view attachment) {
    constexpr auto words = std::to_array<std::string_view>({"grip", "gl", "mk", "ft", "shotgun"});
    return std::ranges::count(words, attachment) != 0;
}

bool goTogether(std::string_view gun, const Fitting& fitting, std::string_view other) {
    const std::string_view one = fitting.reference;
    if (isOthers(gun)) return one != other && std::ranges::count(fitting.clashes, other) == 0;
    const auto isSight = [](std::string_view word) { return word == "acog" || word == "reflex"; };
    return one != other && one != "gl" && other != "gl" && !(isSight(one) && isSight(other));
}

bool itemFits(const Item& item, const CustomClass& of, ClassPart part) {
    if (isPerkPart(part))
        return (item.kind == ItemKind::Perk || isOthers(item.reference)) &&
               item.group == fmt::format("perk{}", tierOf(part) + 1);
    if (part == ClassPart::Frag) return isOthers(item.reference) && item.group == fragGroup;
    if (part == ClassPart::Special)
        return item.kind == ItemKind::Grenade && !item.reference.starts_with("frag") &&
               item.group != fragGroup;
    if (part == ClassPart::Primary) return item.kind == ItemKind::Primary;
    return item.reference != of.primary.gun &&
           (item.kind == ItemKind::Sidearm || (item.kind == ItemKind::Primary && of.perks[1] == overkill));
}

bool gunTakes(const Tables& tables, std::string_view gun, const Fitting& fitting) {
    const Item* item = tables.item(gun);
    if (item == nullptr) return false;
    if (isOthers(gun))
        return std::ranges::count(fitting.camo ? item->camos : item->attachments, fitting.reference) != 0;
    if (fitting.camo)
        return fitting.reference != "camo_gold" || tables.mustBeEarned({item->reference, fitting.reference});
    return std::ranges::count(item->attachments, fitting.reference) != 0 &&
           std::ranges::count(sim::attachmentWords, fitting.reference) != 0;
}

// Of two attachments that clash, the earlier stays.
void settleGun(const Tables& tables, FittedGun& fitted) {
    if (isOutOfSight(tables, fitted.gun)) return;
    std::vector<std::string> kept;
    for (const std::string& word : fitted.attachments) {
        const Fitting* fitting = tables.fittingOf(fitted.gun, word);
        const auto suits = [&](const std::string& other) { return goTogether(fitted.gun, *fitting, other); };
        if (fitting != nullptr && !fitting->camo && gunTakes(tables, fitted.gun, *fitting) &&
            std::ranges::all_of(kept, suits))
            kept.push_back(word);
    }
    if (const Armoury* other = tables.armoury(gameOf(fitted.gun))) {
        kept.resize(std::min(kept.size(), other->mostAttachments));
        std::ranges::sort(kept);
    } else {
        std::ranges::sort(
            kept, {}, [](const std::string& word) { return std::ranges::find(sim::attachmentWords, word); });
    }
    fitted.attachments = std::move(kept);
}

CustomClass settled(const Tables& tables, CustomClass of) {
    const auto fits = [&](std::string_view reference, ClassPart part) {
        const Item* item = tables.item(reference);
        return item != nullptr ? itemFits(*item, of, part) : isOutOfSight(tables, reference);
    };
    const auto firstFor = [&](ClassPart part) {
        const auto found = std::ranges::find_if(tables.items, [&](const Item& item) {
            return itemFits(item, of, part) && !tables.mustBeEarned({item.reference}) &&
                   !isSmoke(item.reference);
        });
        return found != tables.items.end() ? found->reference : "";
    };
    for (const ClassPart part : {ClassPart::Perk1, ClassPart::Perk2, ClassPart::Perk3}) {
        if (!fits(of.perks[tierOf(part)], part)) of.perks[tierOf(part)].clear();
    }
    if (!fits(of.primary.gun, ClassPart::Primary)) of.primary = {firstFor(ClassPart::Primary)};
    if (!fits(of.secondary.gun, ClassPart::Secondary)) of.secondary = {firstFor(ClassPart::Secondary)};
    settleGun(tables, of.primary);
    settleGun(tables, of.secondary);
    if (of.firstPerkIsTaken()) of.perks[0].clear();
    if (!fits(of.special, ClassPart::Special) || (of.perks[0] == threeSpecials && isSmoke(of.special)))
        of.special = firstFor(ClassPart::Special);
    if (!fits(of.frag, ClassPart::Frag)) of.frag.clear();
    const Fitting* camo = tables.fittingOf(of.primary.gun, of.camo);
    if (camo != nullptr ? !camo->camo || !gunTakes(tables, of.primary.gun, *camo)
                        : !isOutOfSight(tables, of.primary.gun))
        of.camo.clear();
    return of;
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

// "m4 reflex silencer".
std::string gunText(const FittedGun& fitted) {
    std::string text = fitted.gun;
    for (const std::string& word : fitted.attachments) text += ' ' + word;
    return text;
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

auto& heldIn(auto& of, ClassPart part) {
    if (isPerkPart(part)) return of.perks[tierOf(part)];
    if (part == ClassPart::Primary) return of.primary.gun;
    if (part == ClassPart::Secondary) return of.secondary.gun;
    return part == ClassPart::Frag ? of.frag : of.special;
}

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

void toggleAttachment(FittedGun& fitted, std::string_view attachment) {
    if (attachment.empty()) {
        fitted.attachments.clear();
    } else if (std::erase(fitted.attachments, attachment) == 0) {
        fitted.attachments.emplace(fitted.attachments.begin(), attachment);
    }
}

std::vector<Choice> fittingChoices(const Tables& tables, const CustomClass& of, ClassPart part) {
    const bool camos = part == ClassPart::Camo;
    const FittedGun& fitted = part == ClassPart::SecondaryAttachment ? of.secondary : of.primary;
    std::vector<Choice> choices{{.title = camos ? "No Camouflage" : "No Attachment",
                                 .chosen = camos ? of.camo.empty() : fitted.attachments.empty()}};
    const Armoury* other = tables.armoury(gameOf(fitted.gun));
    for (const Fitting& fitting : other != nullptr ? other->fittings : tables.fittings) {
        if (fitting.camo != camos || !gunTakes(tables, fitted.gun, fitting)) continue;
        choices.push_back({.reference = fitting.reference,
                           .title = fitting.title,
                           .description = fitting.description,
                           .icon = fitting.icon,
                           .unlock = {fitted.gun, fitting.reference},
                           .chosen = camos ? of.camo == fitting.reference : fitted.has(fitting.reference)});
    }
    return choices;
}

std::vector<Choice> itemChoices(const Tables& tables, const CustomClass& of, ClassPart part) {
    const std::string& held = heldIn(of, part);
    std::vector<Choice> choices;
    if (part == ClassPart::Frag) {
        const Item* own = tables.item("frag_grenade");
        choices.push_back({.title = own != nullptr ? own->title : "Frag",
                           .description = own != nullptr ? own->description : "",
                           .chosen = held.empty()});
    }
    for (const Item* item : tables.everyItem()) {
        if (itemFits(*item, of, part))
            choices.push_back({.reference = item->reference,
                               .title = item->title,
                               .description = item->description,
                               .icon = item->icon,
                               .group = item->group,
                               .unlock = {item->reference},
                               .chosen = item->reference == held});
    }
    return choices;
}

}  // namespace

bool FittedGun::has(std::string_view attachment) const {
    return std::ranges::count(attachments, attachment) != 0;
}

std::string FittedGun::weapon() const {
    std::string name = gunText(*this) + "_mp";
    std::ranges::replace(name, ' ', '_');
    return name;
}

bool CustomClass::firstPerkIsTaken() const {
    return std::ranges::any_of(primary.attachments, takesPerksPlace) ||
           std::ranges::any_of(secondary.attachments, takesPerksPlace);
}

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

std::vector<Choice> choicesFor(const Profile& profile, const CustomClass& of, ClassPart part) {
    using enum ClassPart;
    const bool isFitting = part == PrimaryAttachment || part == SecondaryAttachment || part == Camo;
    std::vector<Choice> choices = (isFitting ? fittingChoices : itemChoices)(profile.tables(), of, part);
    for (Choice& choice : choices) {
        choice.open = choice.reference.empty() || profile.isOpen(choice.unlock);
        choice.isNew = profile.isNew(choice.unlock);
    }
    return choices;
}

CustomClass withChoice(const Tables& tables, CustomClass of, ClassPart part, std::string_view reference) {
    using enum ClassPart;
    if (part == Primary && reference != of.primary.gun) {
        of.primary = {std::string{reference}};
        of.camo.clear();
    }
    if (part == Secondary && reference != of.secondary.gun) of.secondary = {std::string{reference}};
    if (part == PrimaryAttachment) toggleAttachment(of.primary, reference);
    if (part == SecondaryAttachment) toggleAttachment(of.secondary, reference);
    if (part == Camo) of.camo = reference;
    if (part == Special) of.special = reference;
    if (part == Special && isSmoke(reference) && of.perks[0] == threeSpecials) of.perks[0].clear();
    if (part == Frag) of.frag = reference;
    if (isPerkPart(part)) of.perks[tierOf(part)] = reference;
    if (part == Perk1 && !reference.empty()) {
        std::erase_if(of.primary.attachments, takesPerksPlace);
        std::erase_if(of.secondary.attachments, takesPerksPlace);
    }
    return settled(tables, std::move(of));
}

}  // namespace oiw::profile
