#include "client/career/class_screen.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include <fmt/format.h>

#include "base/letters.h"
#include "base/text.h"
#include "client/career/gun_facts.h"
#include "client/shell/shell.h"
#include "profile/armoury.h"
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

bool isGunLine(const ClassScreen::Line& line) {
    return !line.isVariant && (line.part == ClassPart::Primary || line.part == ClassPart::Secondary);
}

}  // namespace

bool ClassScreen::Line::isOfSidearm() const {
    return part == ClassPart::Secondary || part == ClassPart::SecondaryAttachment;
}

bool ClassScreen::Line::isPerkOrGrenade() const {
    return part >= ClassPart::Perk1 && part <= ClassPart::Special;
}

// The references that a class has in a line.
std::vector<std::string> ClassScreen::heldBy(const profile::CustomClass& kit, ClassPart part) {
    switch (part) {
    case ClassPart::Primary: return {kit.primary.gun};
    case ClassPart::PrimaryAttachment: return kit.primary.attachments;
    case ClassPart::Secondary: return {kit.secondary.gun};
    case ClassPart::SecondaryAttachment: return kit.secondary.attachments;
    case ClassPart::Perk1: return {kit.perks[0]};
    case ClassPart::Special: return {kit.special, kit.frag};
    case ClassPart::Camo: return {kit.camo};
    default: return {};
    }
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
    addScript("oiwclassoffer", [this](const std::string&) { beginChoosing(); });
    addScript("oiwclasstake", [this](const std::string&) { take(); });
    addScript("oiwclassback", [this](const std::string&) { goBack(); });
    addScript("oiwclassleave", [this](const std::string&) {
        noteSeen();
        choosing_ = false;
        picker_.reset();
        if (guidedFrom_ != nullptr) line_ = std::exchange(guidedFrom_, nullptr);
    });
    addScript("oiwclassreset", [this](const std::string&) {
        profile::saveClass(career_.profile(), slot_, profile::stockClass(career_.profile().tables(), slot_));
    });
}

// CoD4's own screens know only its guns, so this one stands in for them where another game is installed.
void ClassScreen::advance(double /*seconds*/) {
    constexpr std::string_view retailMenu = "pc_cac_popup";
    menu::Menus& menus = shell_.menus();
    if (!menus.isOpen(retailMenu) || !shell_.needs().options.match.mod.empty()) return;
    OtherArmouries& others = career_.all().others();
    others.invite();
    if (others.catalogues().installed().empty()) return;
    menus.close(retailMenu);
    runUiScript("oiwclasses", {});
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
    const auto hasFrags = [this] { return choicesFor(ClassPart::Frag).size() > 1 || !saved().frag.empty(); };
    addVariable("ui_car_line", [this, hasFrags] {
        return std::string{line_->part == ClassPart::Special && hasFrags() ? "GRENADES" : line_->title};
    });
    addVariable("ui_car_grenades", [hasFrags] { return hasFrags() ? "Grenades" : "Special Grenade"; });
    addVariable("ui_car_trail",
                [this] { return picker_ && !picker_->path().empty() ? picker_->path() : saved().name; });
    addVariable("ui_car_linehint", [this] { return hint(); });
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
        [this](const Easel& easel) {
            if (listedWhileReading_ != career_.all().others().catalogues().busyWith())
                listOffers(list_.cursor());
            list_.paint(easel, picker_ ? picker_->excuse() : "There is nothing to choose here.");
        },
        [this](const menu::Touch& touch) { return gunSpinner_.takeStick(touch) || touchList(touch); });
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

std::vector<profile::Choice> ClassScreen::choicesFor(ClassPart part) const {
    return profile::choicesFor(career_.profile(), saved(), part);
}

std::vector<ClassScreen::Offer> ClassScreen::offersFor(const Line& line) const {
    const profile::Profile& profile = career_.profile();
    const profile::CustomClass kit = saved();
    std::vector<Offer> offers;
    if (!line.isVariant) {
        for (profile::Choice& choice : choicesFor(line.part)) offers.push_back({{std::move(choice)}});
        if (line.part != ClassPart::Special) return offers;
        const std::vector<profile::Choice> frags = choicesFor(ClassPart::Frag);
        if (frags.size() == 1 && kit.frag.empty()) return offers;
        for (Offer& offer : offers) offer.heading = "SPECIAL";
        for (const profile::Choice& frag : frags) offers.push_back({{frag}, 0, "LETHAL", true});
        return offers;
    }
    const std::string& gun = (line.isOfSidearm() ? kit.secondary : kit.primary).gun;
    std::vector<sim::VariantId> variants{0};
    std::ranges::copy(sim::variantsOf(gun), std::back_inserter(variants));
    for (const sim::VariantId variant : variants) {
        offers.push_back({{{.title = std::string{variant == 0 ? "Standard" : sim::variants()[variant].name},
                            .description = variant == 0 ? "The gun as it comes." : listOfChanges(variant),
                            .open = profile::holdsVariant(profile, gun, variant),
                            .chosen = profile::equippedVariant(profile, gun) == variant}},
                          variant});
    }
    return offers;
}

std::string ClassScreen::summaryOf(const Line& line) const {
    if (line.part == ClassPart::Perk1 && saved().firstPerkIsTaken()) return "Taken by attachment";
    std::vector<std::string> unlisted =
        line.isVariant ? std::vector<std::string>{} : heldBy(saved(), line.part);
    std::vector<std::string> titles;
    for (const Offer& offer : offersFor(line)) {
        const bool isNone = offer.reference.empty() && !line.isVariant;
        if (offer.chosen && !isNone) titles.push_back(offer.title);
        std::erase(unlisted, offer.reference);
    }
    for (const std::string& reference : unlisted) {
        if (!reference.empty()) titles.push_back(profile::titleOfReference(reference));
    }
    constexpr size_t mostLetters = 25;
    std::string summary = fmt::format("{}", fmt::join(titles, ", "));
    if (isGunLine(line)) {
        const std::string_view game = initialsOfGame(heldBy(saved(), line.part).front());
        if (!game.empty()) return fmt::format("{} ({})", summary, game);
    }
    if (titles.size() > 1 && summary.size() > mostLetters)
        return fmt::format("{} +{}", titles[0], titles.size() - 1);
    if (!summary.empty()) return summary;
    const Piece piece = line.part == ClassPart::Camo ? previews_.primaryOf(saved()) : Piece{};
    const bool isPainted = piece.camo != 0 && offersFor(line).size() > 1;
    return isPainted ? "The variant's" : "None";
}

std::string ClassScreen::hint() const {
    if (line_->isVariant) return "Variants come from supply drops, and go with the gun in every class.";
    if (!isAttachment(line_->part)) return "";
    const profile::Armoury* other =
        career_.profile().tables().armoury(profile::gameOf(trial(nullptr).gun.gun));
    if (other != nullptr && other->mostAttachments == 1) return "This gun takes one attachment.";
    return fmt::format("{} Choose one again to take it off.",
                       other == nullptr ? "A sight, a silencer and a grip go together."
                       : other->mostAttachments == 2
                           ? "This gun takes two attachments."
                           : "One each goes on top, below, at the muzzle and at the trigger.");
}

std::vector<ClassScreen::Offer> ClassScreen::offersInStep() const {
    std::vector<Offer> offers;
    if (picker_) {
        for (GunPicker::Entry& entry : picker_->entries(choicesFor(line_->part)))
            offers.push_back({std::move(entry)});
        return offers;
    }
    offers = offersFor(*line_);
    if (isGunLine(*line_)) {
        std::erase_if(offers, [](const Offer& offer) { return !profile::gameOf(offer.reference).empty(); });
        std::ranges::stable_sort(offers, {}, [](const Offer& each) { return placeOfGroup(each.group); });
        for (Offer& offer : offers) offer.heading = base::toUpper(titleOfGroup(offer.group));
    }
    for (Offer& offer : offers) {
        if (profile::gameOf(offer.reference).empty()) continue;
        if (line_->part == ClassPart::Perk1) offer.heading = base::toUpper(titleOfGame(offer.reference));
        if (line_->part == ClassPart::Special) offer.note = initialsOfGame(offer.reference);
    }
    if (guidedFrom_ != nullptr && isAttachment(line_->part))
        offers.insert(offers.begin(), {{{.title = "Continue", .chosen = true}}, 0, "", false, true});
    return offers;
}

Row ClassScreen::rowOf(const Offer& offer) const {
    Row row{.title = offer.title,
            .note = offer.note,
            .locked = !offer.open,
            .ticked = offer.chosen && !offer.leadsOn,
            .fresh = offer.isNew};
    if (showsFolders()) return row;
    const bool isOthers = !profile::gameOf(offer.icon).empty();
    if (isOthers || !isAttachment(line_->part)) row.icon = offer.icon;
    if (isOthers) row.iconShape = previews_.shapeOf(offer.icon);
    if (row.iconShape > 1 && line_->part != ClassPart::Perk1) row.iconRoom = 36;
    if (isGunLine(*line_) || line_->part == ClassPart::Special)
        takeIcon(previews_, weaponOf(offer), offer.icon, row);
    if (offer.variant == 0) return row;
    row.colour = colourOf(sim::variants()[offer.variant].rarity);
    row.note = sim::nameOf(sim::variants()[offer.variant].rarity);
    return row;
}

void ClassScreen::listOffers(std::optional<size_t> cursor) {
    listedWhileReading_ = career_.all().others().catalogues().busyWith();
    std::vector<Row> rows;
    std::string heading;
    offers_.clear();
    for (const Offer& offer : offersInStep()) {
        if (std::exchange(heading, offer.heading) != offer.heading) {
            rows.push_back({.title = heading, .heading = true});
            offers_.emplace_back();
        }
        if (offer.chosen && !cursor) cursor = rows.size();
        offers_.push_back(offer);
        rows.push_back(rowOf(offer));
    }
    list_.fill(std::move(rows), static_cast<int>(cursor.value_or(0)));
}

// A script that names one of CoD4's guns at once gets it, whatever else is installed.
bool ClassScreen::touchList(const menu::Touch& touch) {
    if (list_.touch(touch)) return true;
    if (touch.kind != menu::Touch::Kind::Label || !picker_ || picker_->step() != GunPicker::Step::Game)
        return false;
    const auto isNamed = [&](const profile::Choice& gun) {
        return profile::gameOf(gun.reference).empty() && base::equalsIgnoringCase(gun.title, touch.key);
    };
    if (std::ranges::none_of(choicesFor(line_->part), isNamed)) return false;
    picker_.reset();
    guidedFrom_ = nullptr;
    listOffers(std::nullopt);
    return list_.touch(touch);
}

const ClassScreen::Offer* ClassScreen::offerInView() const {
    return choosing_ && list_.cursor() ? &offers_[*list_.cursor()] : nullptr;
}

ClassScreen::Trial ClassScreen::trial(const Offer* offer) const {
    const profile::Profile& profile = career_.profile();
    Trial tried{saved()};
    if (offer != nullptr && !offer->chosen && !line_->isVariant && !offer->isFrag &&
        !(picker_ && offer->reference.empty()))
        tried.kit = profile::withChoice(profile.tables(), tried.kit, line_->part, offer->reference);
    tried.gun = line_->isOfSidearm() ? tried.kit.secondary : tried.kit.primary;
    tried.variant = offer != nullptr && line_->isVariant ? offer->variant
                                                         : profile::equippedVariant(profile, tried.gun.gun);
    return tried;
}

void ClassScreen::beginChoosing() {
    choosing_ = true;
    const install::Catalogues& catalogues = career_.all().others().catalogues();
    if (isGunLine(*line_) && !catalogues.installed().empty()) {
        picker_.emplace(career_.profile().tables(), catalogues);
        guidedFrom_ = line_;
    }
    listOffers(std::nullopt);
}

void ClassScreen::take() {
    const Offer* offer = offerInView();
    if (offer == nullptr || !offer->open) return;
    if (picker_ && showsFolders()) {
        picker_->enter(offer->key, choicesFor(line_->part));
        listOffers(std::nullopt);
        return;
    }
    profile::Profile& profile = career_.profile();
    const bool toggles = isAttachment(line_->part) && !offer->leadsOn;
    if (line_->isVariant) {
        profile::equipVariant(profile, trial(nullptr).gun.gun, offer->variant);
    } else if (!offer->chosen || toggles) {
        const ClassPart part = offer->isFrag ? ClassPart::Frag : line_->part;
        profile::saveClass(profile, slot_,
                           profile::withChoice(profile.tables(), saved(), part, offer->reference));
    }
    toggles ? listOffers(list_.cursor()) : goOn();
}

// A gun's attachments and camouflage follow it among the lines. One with nothing to offer is passed over.
void ClassScreen::goOn() {
    noteSeen();
    picker_.reset();
    while (guidedFrom_ != nullptr && !(++line_)->isVariant) {
        if (offersFor(*line_).size() == 1) continue;
        listOffers(std::nullopt);
        return;
    }
    shell_.menus().close(choiceMenu);
}

void ClassScreen::goBack() {
    noteSeen();
    const std::optional<std::string> left = picker_ ? picker_->leave(choicesFor(line_->part)) : std::nullopt;
    if (!left) {
        shell_.menus().close(choiceMenu);
        return;
    }
    const std::vector<Offer> offers = offersInStep();
    listOffers(static_cast<size_t>(std::ranges::find(offers, *left, &Offer::key) - offers.begin()));
}

void ClassScreen::noteSeen() {
    for (const Offer& offer : offers_) {
        if (offer.isNew) career_.profile().markSeen(offer.unlock);
    }
}

std::string ClassScreen::weaponOf(const Offer& offer) {
    return offer.isFrag && offer.reference.empty() ? "frag_grenade" : offer.reference;
}

}  // namespace oiw::client::career
