#include "client/career/class_screen.h"

#include <algorithm>
#include <iterator>

#include "base/text.h"
#include "client/career/gun_facts.h"
#include "client/shell/shell.h"
#include "profile/supply.h"

namespace oiw::client::career {
namespace {

using profile::ClassPart;

constexpr auto classLines = std::to_array<ClassScreen::Line>({
    {"primary", "PRIMARY WEAPON", ClassPart::Primary},
    {"fittings", "ATTACHMENTS", ClassPart::PrimaryAttachment},
    {"camo", "CAMOUFLAGE", ClassPart::Camo},
    {"variant", "PRIMARY VARIANT", ClassPart::Primary, true},
    {"sidearm", "SIDEARM", ClassPart::Secondary},
    {"sidefittings", "SIDEARM ATTACHMENTS", ClassPart::SecondaryAttachment},
    {"sidevariant", "SIDEARM VARIANT", ClassPart::Secondary, true},
    {"perk1", "PERK 1", ClassPart::Perk1},
    {"perk2", "PERK 2", ClassPart::Perk2},
    {"perk3", "PERK 3", ClassPart::Perk3},
    {"special", "SPECIAL GRENADE", ClassPart::Special},
});

constexpr const char* choiceMenu = "oiw_class_choice";

bool isAttachment(ClassPart part) {
    return part == ClassPart::PrimaryAttachment || part == ClassPart::SecondaryAttachment;
}

bool isPerkOrGrenade(ClassPart part) {
    return part >= ClassPart::Perk1 && part <= ClassPart::Special;
}

struct GunGroup {
    std::string_view reference;
    std::string_view title;
};

// In the order of the list, after which come a mod's own.
constexpr auto gunGroups = std::to_array<GunGroup>({{"weapon_pistol", "PISTOLS"},
                                                    {"weapon_assault", "ASSAULT RIFLES"},
                                                    {"weapon_smg", "SUBMACHINE GUNS"},
                                                    {"weapon_lmg", "LIGHT MACHINE GUNS"},
                                                    {"weapon_shotgun", "SHOTGUNS"},
                                                    {"weapon_sniper", "SNIPER RIFLES"}});

size_t placeOfGroup(std::string_view group) {
    return static_cast<size_t>(std::ranges::find(gunGroups, group, &GunGroup::reference) - gunGroups.begin());
}

std::string titleOfGroup(std::string_view group) {
    const size_t place = placeOfGroup(group);
    return std::string{place < gunGroups.size() ? gunGroups.at(place).title : "OTHERS"};
}

}  // namespace

bool ClassScreen::Line::isOfSidearm() const {
    return part == ClassPart::Secondary || part == ClassPart::SecondaryAttachment;
}

ClassScreen::ClassScreen(Shell& shell, Career& career, Previews& previews)
    : shell_{shell}, career_{career}, previews_{previews}, line_{classLines.data()} {
    addVariables();
    addWidgets();
    addScript("oiwclasses", [this](const std::string&) {
        const bool isOpen = career_.profile().isOpen({"feature_cac"});
        shell_.menus().open(isOpen ? "oiw_classes" : "oiw_classes_locked");
    });
    addScript("oiwclassslot", [this](const std::string& number) {
        slot_ = std::clamp(base::parseInt(number).value_or(1), 1, profile::classCount) - 1;
    });
    addScript("oiwclassturn", [this](const std::string& way) {
        slot_ = (slot_ + (way == "back" ? profile::classCount - 1 : 1)) % profile::classCount;
    });
    addScript("oiwclassline", [this](const std::string& name) {
        if (const auto* line = std::ranges::find(classLines, name, &Line::name); line != classLines.end())
            line_ = line;
    });
    addScript("oiwclassoffer", [this](const std::string&) {
        choosing_ = true;
        listOffers(std::nullopt);
    });
    addScript("oiwclasstake", [this](const std::string&) { take(); });
    addScript("oiwclassleave", [this](const std::string&) {
        choosing_ = false;
        for (const Offer& offer : offers_) {
            if (offer.isNew) career_.profile().markSeen(offer.unlock);
        }
    });
    addScript("oiwclassreset", [this](const std::string&) {
        profile::saveClass(career_.profile(), slot_, profile::stockClass(career_.profile().tables(), slot_));
    });
}

void ClassScreen::addVariables() {
    // CoD4's own menus name the classes by these too.
    for (int slot = 0; slot < profile::classCount; ++slot) {
        addVariable(
            fmt::format("customclass{}", slot + 1),
            [this, slot] { return profile::customClass(career_.profile(), slot).name; },
            [this, slot](const std::string& name) { rename(slot, name); });
    }
    addVariable(
        "ui_car_classname", [this] { return saved().name; },
        [this](const std::string& name) { rename(slot_, name); });
    addVariable("ui_car_slot", [this] { return std::to_string(slot_ + 1); });
    addVariable("ui_car_line", [this] { return std::string{line_->title}; });
    addVariable("ui_car_linehint", [this] {
        return isAttachment(line_->part)
                   ? "A sight, a silencer and a grip go together. Choose one again to take it off."
               : line_->isVariant ? "Variants come from supply drops, and go with the gun in every class."
                                  : "";
    });
    addVariable("ui_car_classeslock", [this] {
        const profile::Profile& profile = career_.profile();
        return profile.isOpen({"feature_cac"}) ? "" : profile.tables().requirementOf({"feature_cac"});
    });
    for (const Line& line : classLines) {
        addVariable(fmt::format("ui_car_has_{}", line.name), [this, &line] {
            refresh();
            return summaries_[line.name].first;
        });
        addVariable(fmt::format("ui_car_new_{}", line.name), [this, &line] {
            refresh();
            return summaries_[line.name].second ? "1" : "0";
        });
    }
}

void ClassScreen::addWidgets() {
    addWidget(
        Widget::ClassSoldier,
        [this](const Easel& easel) {
            previews_.showSoldier(easel, Vec2{0}, easel.size(), profile::wornCharacter(career_.profile()),
                                  previews_.primaryOf(saved()), soldierSpinner_.angles());
            soldierSpinner_.paint(easel);
        },
        [this](const menu::Touch& touch) { return soldierSpinner_.touch(touch); });
    addWidget(
        Widget::ClassGun, [this](const Easel& easel) { paintGun(easel); },
        [this](const menu::Touch& touch) { return gunSpinner_.touch(touch); });
    addWidget(Widget::ClassFacts, [this](const Easel& easel) {
        refresh();
        paintFacts(easel);
    });
    addWidget(
        Widget::ClassChoices,
        [this](const Easel& easel) { list_.paint(easel, "There is nothing to choose here."); },
        [this](const menu::Touch& touch) { return gunSpinner_.takeStick(touch) || list_.touch(touch); });
}

void ClassScreen::rename(int slot, const std::string& name) const {
    profile::CustomClass renamed = profile::customClass(career_.profile(), slot);
    if (!base::trim(name).empty()) renamed.name = name;
    profile::saveClass(career_.profile(), slot, renamed);
}

void ClassScreen::refresh() {
    const std::tuple now{career_.revision(), slot_, line_};
    if (std::exchange(refreshed_, now) == now) return;
    for (const Line& line : classLines)
        summaries_[line.name] = {summaryOf(line), std::ranges::any_of(offersFor(line), &Offer::isNew)};
    const std::vector<Offer> offers = offersFor(*line_);
    const auto held = std::ranges::find_if(offers, &Offer::chosen);
    held_ = held != offers.end() ? *held : Offer{};
}

std::vector<ClassScreen::Offer> ClassScreen::offersFor(const Line& line) const {
    const profile::Profile& profile = career_.profile();
    const profile::CustomClass kit = saved();
    std::vector<Offer> offers;
    if (!line.isVariant) {
        for (profile::Choice& choice : profile::choicesFor(profile, kit, line.part))
            offers.push_back({std::move(choice)});
        return offers;
    }
    const std::string& gun = (line.isOfSidearm() ? kit.secondary : kit.primary).gun;
    std::vector<sim::VariantId> variants{0};
    std::ranges::copy(sim::variantsOf(gun), std::back_inserter(variants));
    for (const sim::VariantId variant : variants) {
        offers.push_back({{.title = std::string{variant == 0 ? "Standard" : sim::variants()[variant].name},
                           .description = variant == 0 ? "The gun as it comes." : listOfChanges(variant),
                           .open = profile::holdsVariant(profile, gun, variant),
                           .chosen = profile::equippedVariant(profile, gun) == variant},
                          variant});
    }
    return offers;
}

std::string ClassScreen::summaryOf(const Line& line) const {
    if (line.part == ClassPart::Perk1 && saved().firstPerkIsTaken()) return "Taken by attachment";
    std::string summary;
    for (const Offer& offer : offersFor(line)) {
        const bool isNone = offer.reference.empty() && !line.isVariant;
        if (offer.chosen && !isNone) summary += (summary.empty() ? "" : ", ") + offer.title;
    }
    if (!summary.empty()) return summary;
    const bool isPainted = line.part == ClassPart::Camo && previews_.primaryOf(saved()).camo != 0;
    return isPainted ? "The variant's" : "None";
}

void ClassScreen::listOffers(std::optional<size_t> cursor) {
    const bool ofGuns =
        !line_->isVariant && (line_->part == ClassPart::Primary || line_->part == ClassPart::Secondary);
    std::vector<Row> rows;
    std::string group;
    offers_.clear();
    std::vector<Offer> all = offersFor(*line_);
    if (ofGuns) std::ranges::stable_sort(all, {}, [](const Offer& each) { return placeOfGroup(each.group); });
    for (const Offer& offer : all) {
        if (ofGuns && std::exchange(group, offer.group) != offer.group) {
            rows.push_back({.title = titleOfGroup(group), .heading = true});
            offers_.emplace_back();
        }
        if (offer.chosen && !cursor) cursor = rows.size();
        offers_.push_back(offer);
        Row& row = rows.emplace_back(
            Row{.title = offer.title, .locked = !offer.open, .ticked = offer.chosen, .fresh = offer.isNew});
        if (!isAttachment(line_->part)) row.icon = offer.icon;
        if (ofGuns || line_->part == ClassPart::Special) takeIcon(previews_.weapon(offer.reference), row);
        if (offer.variant == 0) continue;
        row.colour = colourOf(sim::variants()[offer.variant].rarity);
        row.note = sim::nameOf(sim::variants()[offer.variant].rarity);
    }
    list_.fill(std::move(rows), static_cast<int>(cursor.value_or(0)));
}

const ClassScreen::Offer* ClassScreen::offerInView() const {
    return choosing_ && list_.cursor() ? &offers_[*list_.cursor()] : nullptr;
}

ClassScreen::Trial ClassScreen::trial(const Offer* offer) const {
    const profile::Profile& profile = career_.profile();
    Trial tried{saved()};
    if (offer != nullptr && !offer->chosen && !line_->isVariant)
        tried.kit = profile::withChoice(profile.tables(), tried.kit, line_->part, offer->reference);
    tried.gun = line_->isOfSidearm() ? tried.kit.secondary : tried.kit.primary;
    tried.variant = offer != nullptr && line_->isVariant ? offer->variant
                                                         : profile::equippedVariant(profile, tried.gun.gun);
    return tried;
}

void ClassScreen::take() {
    const Offer* offer = offerInView();
    if (offer == nullptr || !offer->open) return;
    profile::Profile& profile = career_.profile();
    if (line_->isVariant) {
        profile::equipVariant(profile, trial(nullptr).gun.gun, offer->variant);
    } else if (!offer->chosen || isAttachment(line_->part)) {
        profile::saveClass(profile, slot_,
                           profile::withChoice(profile.tables(), saved(), line_->part, offer->reference));
    }
    if (isAttachment(line_->part)) {
        listOffers(list_.cursor());
    } else {
        shell_.menus().close(choiceMenu);
    }
}

Piece ClassScreen::pieceInView() const {
    const Offer* offer = offerInView();
    if (isPerkOrGrenade(line_->part) && (choosing_ || line_->part == ClassPart::Special))
        return {previews_.weapon((offer != nullptr ? *offer : held_).reference)};
    const Trial tried = trial(offer);
    return previews_.pieceOf(tried.gun, line_->isOfSidearm() ? "" : tried.kit.camo, tried.variant);
}

void ClassScreen::paintGun(const Easel& easel) {
    refresh();
    const Piece piece = pieceInView();
    const sim::VariantId variant = isPerkOrGrenade(line_->part) ? 0 : trial(offerInView()).variant;
    previews_.showGun(easel, Vec2{0}, easel.size(), piece, gunSpinner_.angles(),
                      variant != 0 ? glowOf(sim::variants()[variant].rarity) : usualGlow);
    if (const Offer* offer = offerInView(); offer != nullptr && piece.weapon == nullptr)
        easel.picture(offer->icon, easel.size() / 2.0F - 32.0F, Vec2{64});
    gunSpinner_.paint(easel);
}

// Where it is wide, the bars stand beside the words.
void ClassScreen::paintFacts(const Easel& easel) const {
    const profile::Tables& tables = career_.profile().tables();
    const Offer* offer = offerInView();
    const Offer& about = offer != nullptr ? *offer : held_;
    const Trial tried = trial(offer);
    const Vec2 size = easel.size();
    const bool hasBars = !isPerkOrGrenade(line_->part);
    const bool isWide = size.x > 300;
    const float room = (isWide && hasBars ? size.x * 0.48F : size.x) - 24;
    const profile::Item* gun = tables.item(tried.gun.gun);
    const bool namesGun =
        hasBars && gun != nullptr && (offer == nullptr || line_->isVariant || about.title == gun->title);
    const sim::Variant& variant = sim::variants()[tried.variant];

    easel.fill(Vec2{0}, size, ink::pane);
    easel.text({12, 17}, namesGun ? fmt::format("{} {}", gun->title, variant.name) : about.title, type::large,
               namesGun && tried.variant != 0 ? colourOf(variant.rarity) : ink::plain, Align::Left,
               isWide ? size.x - 24 : room);
    const bool tellsOfGun =
        namesGun && (about.description.empty() || (offer == nullptr && about.variant == 0));
    float down =
        paragraph(easel, {12, isWide ? 46 : 39}, room, tellsOfGun ? gun->description : about.description);
    if (!about.open) {
        down = paragraph(easel, {12, down + 6}, room,
                         line_->isVariant ? "Found in supply drops." : tables.requirementOf(about.unlock),
                         ink::accent);
    }
    if (!hasBars) {
        if (offer == nullptr && line_->part != ClassPart::Special)
            easel.picture(about.icon, {size.x / 2 - 28, (down + size.y) / 2 - 32}, Vec2{56});
        return;
    }
    const Trial before = trial(nullptr);
    paintAttributes(easel, isWide ? Vec2{size.x * 0.48F, 37} : Vec2{12, size.y - attributesHeight - 6},
                    isWide ? size.x * 0.52F - 12 : room,
                    {previews_.pieceOf(tried.gun, "", 0).weapon, tried.variant},
                    {previews_.pieceOf(before.gun, "", 0).weapon, before.variant});
}

}  // namespace oiw::client::career
