// The part of Create a Class that shows what the cursor is on: its model, its words and its bars.
#include <algorithm>

#include <fmt/format.h>

#include "client/career/class_screen.h"
#include "client/career/gun_facts.h"
#include "profile/armoury.h"

namespace oiw::client::career {

Piece ClassScreen::pieceInView() const {
    const Offer* offer = offerInView();
    if (line_->isPerkOrGrenade() && (choosing_ || line_->part == profile::ClassPart::Special))
        return {previews_.weapon(weaponOf(offer != nullptr ? *offer : held_))};
    if (picker_ && (offer == nullptr || offer->reference.empty())) return {};
    const Trial tried = trial(offer);
    return previews_.pieceOf(tried.gun, line_->isOfSidearm() ? "" : tried.kit.camo, tried.variant);
}

// Why a weapon of the class cannot be shown. Empty if it can.
std::string ClassScreen::absenceOf(std::string_view reference) const {
    const std::string_view game = profile::gameOf(reference);
    if (game.empty() || career_.profile().tables().armoury(game) != nullptr) return {};
    const auto& installed = career_.all().others().catalogues().installed();
    const auto entry =
        std::ranges::find(installed, game, [](const auto& each) { return install::namespaceOf(*each.game); });
    if (entry != installed.end() && entry->state == install::Catalogues::State::Reading)
        return fmt::format("Reading {}...", titleOfGame(reference));
    return fmt::format("{} is {}. This stays in the class, and until that game is back a match gives you the "
                       "nearest of CoD4's.",
                       titleOfGame(reference), entry != installed.end() ? "damaged" : "not installed");
}

void ClassScreen::paintGun(const Easel& easel) {
    refresh();
    const Piece piece = pieceInView();
    const sim::VariantId variant = line_->isPerkOrGrenade() ? 0 : trial(offerInView()).variant;
    previews_.showGun(easel, Vec2{0}, easel.size(), piece, gunSpinner_.angles(),
                      variant != 0 ? glowOf(sim::variants()[variant].rarity) : usualGlow);
    if (const Offer* offer = offerInView(); offer != nullptr && piece.weapon == nullptr)
        easel.picture(offer->icon, easel.size() / 2.0F - 32.0F, Vec2{64});
    gunSpinner_.paint(easel);
}

// Where it is wide, the bars stand beside the words.
void ClassScreen::paintFacts(const Easel& easel) const {
    const profile::Tables& tables = career_.profile().tables();
    const Offer* listed = offerInView();
    const Offer* offer = listed != nullptr && listed->leadsOn ? nullptr : listed;
    const Trial tried = trial(offer);
    const Offer about = offer != nullptr ? *offer : picker_ ? Offer{} : held_;
    const Vec2 size = easel.size();
    const bool hasBars = !line_->isPerkOrGrenade() && !showsFolders();
    const bool isWide = size.x > 300;
    const float room = (isWide && hasBars ? size.x * 0.48F : size.x) - 24;
    const profile::Item* gun = tables.item(tried.gun.gun);
    const bool namesGun =
        hasBars && gun != nullptr && (offer == nullptr || line_->isVariant || about.title == gun->title);
    const sim::Variant& variant = sim::variants()[tried.variant];

    easel.fill(Vec2{0}, size, ink::pane);
    const std::vector<std::string> own =
        line_->isPerkOrGrenade() ? heldBy(tried.kit, line_->part) : std::vector{tried.gun.gun};
    if (const std::string absence = own.empty() || showsFolders() ? "" : absenceOf(own[0]);
        !absence.empty()) {
        easel.text({12, 17}, profile::titleOfReference(own[0]), type::large, ink::plain, Align::Left,
                   size.x - 24);
        paragraph(easel, {12, isWide ? 46 : 39}, size.x - 24, absence, ink::accent);
        return;
    }
    easel.text({12, 17}, namesGun ? fmt::format("{} {}", gun->title, variant.name) : about.title, type::large,
               namesGun && tried.variant != 0 ? colourOf(variant.rarity) : ink::plain, Align::Left,
               isWide ? size.x - 24 : room);
    const bool tellsOfGun =
        namesGun && (about.description.empty() || (offer == nullptr && about.variant == 0));
    float down =
        paragraph(easel, {12, isWide ? 46 : 39}, room, tellsOfGun ? gun->description : about.description);
    if (!about.open && !showsFolders()) {
        down = paragraph(easel, {12, down + 6}, room,
                         line_->isVariant ? "Found in supply drops." : tables.requirementOf(about.unlock),
                         ink::accent);
    }
    if (!hasBars) {
        if (offer == nullptr && line_->part != profile::ClassPart::Special)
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
