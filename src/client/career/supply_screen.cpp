#include "client/career/supply_screen.h"

#include <algorithm>
#include <cmath>

#include "base/log.h"
#include "base/text.h"
#include "client/asset_names.h"
#include "client/career/other_armouries.h"
#include "client/shell/shell.h"

namespace oiw::client::career {
namespace {

constexpr double secondsForItem = 0.9;
constexpr double secondsToTurn = 0.4;
constexpr float cardGap = 10;

}  // namespace

SupplyScreen::SupplyScreen(Shell& shell, Career& career, Previews& previews)
    : shell_{shell}, career_{career}, previews_{previews} {
    addScript("oiwdrops", [this](const std::string&) {
        prizes_.clear();
        waitsToOpen_ = false;
    });
    addScript("oiwdropopen", [this](const std::string&) { open(); });
    addScript("oiwdropuse",
              [this](const std::string& number) { use(base::parseInt(number).value_or(1) - 1); });
    addVariable("ui_car_drops", [this] { return std::to_string(profile::dropsWaiting(career_.profile())); });
    addVariable("ui_car_dropnote", [this] {
        const int waiting = profile::dropsWaiting(career_.profile());
        return fmt::format("{} to open. The next comes after {} of play.",
                           waiting == 0 ? "No drop" : counted(waiting, "drop"),
                           timeSpent(profile::secondsToNextDrop(career_.profile())));
    });
    addVariable("ui_car_dropdeed", [this] {
        if (waitsToOpen_) return "Opening...";
        return isTurning() ? "Turn Over" : profile::dropsWaiting(career_.profile()) > 0 ? "Open Drop" : "";
    });
    for (size_t item = 0; item < profile::itemsInDrop; ++item) {
        addVariable(fmt::format("ui_car_prize{}", item + 1), [this, item] {
            if (turnOf(item) < 1) return "";
            const bool used = isInUse(prizes_[item]);
            return prizes_[item].gun.empty() ? (used ? "Worn" : "Wear") : (used ? "Equipped" : "Equip");
        });
    }
    addWidget(Widget::DropCards, [this](const Easel& easel) { paintCards(easel); });
}

float SupplyScreen::turnOf(size_t item) const {
    if (item >= prizes_.size()) return 0;
    const double begins = secondsForItem * static_cast<double>(item + 1) - secondsToTurn;
    return static_cast<float>(std::clamp((sinceOpened_ - begins) / secondsToTurn + 1e-6, 0.0, 1.0));
}

// While items are still face down, it turns the next at once.
void SupplyScreen::open() {
    if (isTurning()) {
        sinceOpened_ = (std::floor(sinceOpened_ / secondsForItem + 1e-6) + 1) * secondsForItem;
        return;
    }
    // A drop is drawn from every game, so it waits for those that are being read.
    waitsToOpen_ = career_.all().others().catalogues().busyWith() != nullptr;
    if (waitsToOpen_) return;
    prizes_ = profile::openDrop(career_.profile(), [&](const sim::Character& character) {
        return isInstalled(character, shell_.content());
    });
    sinceOpened_ = 0;
    announced_ = 0;
    for (const profile::Prize& prize : prizes_) {
        base::logInfo("the drop holds {}", prize.title);
        if (const sim::Character* character =
                sim::findCharacter(career_.profile().tables().characters, prize.character))
            sendFor(*character, shell_.content());
    }
}

void SupplyScreen::advance(double seconds) {
    sinceOpened_ += seconds;
    for (; turnOf(announced_) >= 0.5F; ++announced_)
        shell_.play(prizes_[announced_].rarity >= sim::Rarity::Professional ? "mp_level_up" : "mouse_click");
}

bool SupplyScreen::isInUse(const profile::Prize& prize) const {
    return prize.gun.empty() ? profile::wornCharacter(career_.profile()) == prize.character
                             : profile::equippedVariant(career_.profile(), prize.gun) == prize.variant;
}

void SupplyScreen::use(size_t item) {
    if (turnOf(item) < 1) return;
    const profile::Prize& prize = prizes_[item];
    if (prize.gun.empty()) {
        profile::wearCharacter(career_.profile(), prize.character);
    } else {
        profile::equipVariant(career_.profile(), prize.gun, prize.variant);
    }
}

void SupplyScreen::paintFace(const Easel& easel, Vec2 corner, Vec2 size, const profile::Prize& prize) {
    const bool isGun = !prize.gun.empty();
    const Vec2 stage{size.x, size.y - (isGun ? 130 : 86)};
    const float sway = 14 * std::sin(static_cast<float>(std::fmod(sinceOpened_, 3600)) * 0.9F);
    if (isGun) {
        previews_.showGun(easel, corner, stage, previews_.pieceOf({prize.gun}, "", prize.variant),
                          restingGun + Vec2{sway, 0}, glowOf(prize.rarity));
    } else {
        previews_.showSoldier(easel, corner, stage, prize.character,
                              previews_.primaryOf(profile::customClass(career_.profile(), 0)),
                              restingSoldier + Vec2{sway, 0}, glowOf(prize.rarity));
    }
    Vec2 at = corner + Vec2{size.x / 2, stage.y + 18};
    const auto line = [&](std::string_view text, float scale, Vec4 colour, float leading) {
        easel.text(at, text, scale, colour, Align::Centre, size.x - 12);
        at.y += leading;
    };
    line(prize.title, easel.width(prize.title, type::large) < size.x - 12 ? type::large : type::body,
         ink::plain, 20);
    const auto* character = sim::findCharacter(career_.profile().tables().characters, prize.character);
    const std::string_view game = initialsOfGame(character != nullptr ? character->game + ':' : prize.gun);
    line(fmt::format("{} {}{}{}", sim::nameOf(prize.rarity), isGun ? "variant" : "character",
                     game.empty() ? "" : " from ", game),
         type::small, colourOf(prize.rarity), isGun ? 22 : 17);
    for (const std::string& change : isGun ? profile::changesOf(prize.variant) : std::vector<std::string>{})
        line(change, type::small, change.starts_with('+') ? ink::good : ink::bad, 15);
    if (prize.duplicate) easel.text(corner + Vec2{10, 14}, "Held already", type::small, ink::quiet);
}

void SupplyScreen::paintCards(const Easel& easel) {
    if (waitsToOpen_) open();
    const Vec2 whole{(easel.size().x + cardGap) / profile::itemsInDrop - cardGap, easel.size().y};
    const bool isLive = !prizes_.empty() || profile::dropsWaiting(career_.profile()) > 0;
    for (size_t item = 0; item < profile::itemsInDrop; ++item) {
        const float turn = turnOf(item);
        const float narrowed = std::abs(cosDegrees(turn * 180));
        const Vec2 size{whole.x * narrowed, whole.y};
        const Vec2 middle{static_cast<float>(item) * (whole.x + cardGap) + whole.x / 2, whole.y / 2};
        const Vec2 corner = middle - size / 2.0F;
        const Vec4 rim =
            turn > 0.5F ? colourOf(prizes_[item].rarity) : Vec4{Vec3{ink::accent}, isLive ? 0.6F : 0.15F};
        easel.fill(corner, size,
                   turn > 0.5F && turn < 1 ? Vec4{glowOf(prizes_[item].rarity), 1}
                                           : Vec4{0.04F, 0.055F, 0.075F, 0.92F});
        if (turn >= 1) paintFace(easel, corner, size, prizes_[item]);
        if (turn <= 0.5F) {
            const Vec2 sign{120 * narrowed, 120};
            easel.picture(std::string{names::crate}, middle - sign / 2.0F, sign, rim);
            outline(easel, corner + Vec2{8 * narrowed, 8}, size - Vec2{16 * narrowed, 16},
                    {Vec3{rim}, rim.w / 3}, 0.6F);
        }
        outline(easel, corner, size, rim, 1.2F);
    }
}

}  // namespace oiw::client::career
