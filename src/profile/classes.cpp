#include "profile/classes.h"

#include <algorithm>

#include <fmt/format.h>

#include "profile/armoury.h"
#include "profile/class_parts.h"
#include "sim/attachments.h"

namespace oiw::profile {
namespace {

constexpr std::string_view threeSpecials = "specialty_specialgrenade";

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

std::string gunText(const FittedGun& fitted) {
    std::string text = fitted.gun;
    for (const std::string& word : fitted.attachments) text += ' ' + word;
    return text;
}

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
