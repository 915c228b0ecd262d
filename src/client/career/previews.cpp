#include "client/career/previews.h"

#include <algorithm>

#include "client/career/cut_out.h"
#include "client/career/other_armouries.h"
#include "client/shell/shell.h"
#include "install/guests.h"
#include "profile/armoury.h"
#include "profile/supply.h"
#include "sim/arsenal.h"

namespace oiw::client::career {
namespace {

constexpr size_t mostShowcases = 32;

bool isModelItem(const assets::MenuItem& item) {
    return item.type == assets::ItemType::Model || item.type == assets::ItemType::MenuModel;
}

}  // namespace

Vec4 colourOf(sim::Rarity rarity) {
    constexpr std::array<Vec3, 4> colours{
        {{0.74F, 0.80F, 0.76F}, {0.42F, 0.72F, 1}, {0.78F, 0.55F, 1}, {1, 0.6F, 0.2F}}};
    return {colours.at(static_cast<size_t>(rarity)), 1};
}

Vec3 glowOf(sim::Rarity rarity) {
    return glm::mix(usualGlow, Vec3{colourOf(rarity)} * 0.32F, 0.8F);
}

bool isInstalled(const sim::Character& character, const install::Content& content) {
    return character.game.empty() || content.guests().hasZone(character.game, character.zone);
}

std::string_view gameTitleOf(const sim::Character& character) {
    const auto other = install::OtherName::ofAsset(character.game + ":");
    return (other ? *other->game : install::cod4).title;
}

void sendFor(const sim::Character& character, const install::Content& content) {
    if (!character.game.empty()) {
        content.guests().invite(character.game, character.zone,
                                {character.reference, character.script, character.hands, character.number});
        return;
    }
    std::vector<std::string> models = character.attached;
    models.insert(models.end(), {character.body, character.head, character.hands});
    content.guests().invite(character.zone, models);
}

const assets::Weapon* Previews::weapon(std::string_view name) {
    if (!profile::gameOf(name).empty()) return career_.all().others().weapon({std::string{name}});
    if (weapons_.empty()) weapons_ = sim::findWeapons(shell_.content().library());
    const sim::WeaponId id =
        sim::findWeapon(weapons_, fmt::format("{}{}", name, name.ends_with("_mp") ? "" : "_mp"));
    return id != sim::noWeapon ? &weapons_[id] : nullptr;
}

Piece Previews::pieceOf(const profile::FittedGun& gun, std::string_view camo, sim::VariantId variant) {
    if (!profile::gameOf(gun.gun).empty()) {
        OtherArmouries& others = career_.all().others();
        others.invite();
        const auto number = static_cast<uint8_t>(profile::numberOfOtherCamo(camo));
        return {others.weapon(gun), number != 0 ? number : sim::variants()[variant].camo};
    }
    const profile::Fitting* fitting = career_.profile().tables().fitting(camo);
    const assets::Weapon* fitted = weapon(gun.weapon());
    return {fitted != nullptr ? fitted : weapon(gun.gun), fitting != nullptr && fitting->number != 0
                                                              ? static_cast<uint8_t>(fitting->number)
                                                              : sim::variants()[variant].camo};
}

Piece Previews::primaryOf(const profile::CustomClass& shown) {
    return pieceOf(shown.primary, shown.camo, profile::equippedVariant(career_.profile(), shown.primary.gun));
}

scene::Turntable Previews::clear(const Easel& easel, Vec2 corner, Vec2 size, Vec2 angles, Vec3 glow) {
    const glm::ivec2 start = glm::round(easel.toPixels(corner));
    const glm::ivec2 end = glm::max(glm::ivec2{glm::round(easel.toPixels(corner + size))}, start + 1);
    const render::Viewport viewport{start.x, start.y, end.x - start.x, end.y - start.y};
    cutOut(viewport, *frame_);
    return {viewport, angles.x, angles.y, glow};
}

void Previews::showGun(const Easel& easel, Vec2 corner, Vec2 size, Piece piece, Vec2 angles, Vec3 glow) {
    if (piece.weapon == nullptr || frame_ == nullptr) {
        easel.fill(corner, size, ink::pane);
        return;
    }
    if (guns_.size() > mostShowcases) guns_.clear();
    guns_
        .try_emplace({piece.weapon, piece.camo}, shell_.content().library(), *piece.weapon, piece.camo,
                     shell_.renderer())
        .first->second.draw(clear(easel, corner, size, angles, glow), *frame_);
}

void Previews::showSoldier(const Easel& easel, Vec2 corner, Vec2 size, sim::CharacterId character,
                           Piece piece, Vec2 angles, Vec3 glow) {
    const assets::Library& library = shell_.content().library();
    const std::vector<sim::Character>& all = career_.profile().tables().characters;
    const sim::Character* shown = sim::findCharacter(all, character);
    if (const auto uniform = std::ranges::find(all, scene::names::plainOutfit.body, &sim::Character::body);
        shown == nullptr && uniform != all.end())
        shown = &*uniform;
    if (soldiers_.size() > mostShowcases) soldiers_.clear();
    auto found = soldiers_.find({character, piece.weapon, piece.camo});
    if (found == soldiers_.end()) {
        if (shown != nullptr) sendFor(*shown, shell_.content());
        const auto costume = shown != nullptr ? scene::costumeOf(library, *shown) : std::nullopt;
        if (!costume && shell_.content().guests().isBusy()) {
            easel.fill(corner, size, ink::pane);
            easel.text(corner + size / 2.0F, "Loading...", type::small, ink::quiet, Align::Centre);
            return;
        }
        found = soldiers_
                    .try_emplace({character, piece.weapon, piece.camo}, library,
                                 costume.value_or(scene::costumeOf(scene::names::plainOutfit)), piece.weapon,
                                 piece.camo, shell_.renderer())
                    .first;
    }
    if (frame_ != nullptr) found->second.draw(clear(easel, corner, size, angles, glow), seconds_, *frame_);
}

const install::Content& Previews::content() const {
    return shell_.content();
}

float Previews::shapeOf(const std::string& material) {
    const auto [found, isNew] = shapes_.try_emplace(material, 1.0F);
    const assets::Library& library = shell_.content().library();
    const auto* picture = isNew ? library.find<assets::Material>(material) : nullptr;
    if (const auto pixels = picture != nullptr ? library.pixels(picture->colourMap.image) : std::nullopt)
        found->second = std::clamp(
            static_cast<float>(pixels->width) / static_cast<float>(std::max(pixels->height, 1U)), 1.0F, 4.0F);
    return found->second;
}

std::optional<std::string> Previews::variable(const std::string& name) const {
    if (name != "ui_car_reading") return std::nullopt;
    const install::Game* game = career_.all().others().catalogues().busyWith();
    return game != nullptr ? fmt::format("Reading {}...", game->title) : "";
}

bool Previews::runUiScript(const std::string& name, base::Arguments /*arguments*/) {
    if (name != "oiwothergames") return false;
    career_.all().others().invite();
    admitOthers();
    return true;
}

// What a run without a window shows must not depend on the speed of the disk.
void Previews::admitOthers() {
    career_.all().admitOthers(shell_.needs().options.headless);
    for (const assets::Bundle& art : career_.all().others().art().subspan(othersLent_)) {
        shell_.content().addBorrowed(art);
        ++othersLent_;
    }
}

// CoD4's items cannot name a model, so one shows the player's own soldier.
bool Previews::paint(const Easel& easel) {
    if (!isModelItem(easel.item())) return false;
    const profile::Profile& profile = career_.profile();
    showSoldier(easel, Vec2{0}, easel.size(), profile::wornCharacter(profile),
                primaryOf(profile::customClass(profile, 0)), modelSpinner_.angles());
    return true;
}

bool Previews::touch(const assets::MenuItem& item, const menu::Touch& touch) {
    return isModelItem(item) && item.action.empty() && touch.kind != menu::Touch::Kind::Step &&
           modelSpinner_.touch(touch);
}

void Previews::advance(double seconds) {
    seconds_ += seconds;
    admitOthers();
    // What a run without a window shows must not depend on the speed of the disk.
    install::Guests& guests = shell_.content().guests();
    if (shell_.needs().options.headless ? guests.admitAll() : guests.admit()) soldiers_.clear();
}

void Previews::reload() {
    guns_.clear();
    soldiers_.clear();
}

}  // namespace oiw::client::career
