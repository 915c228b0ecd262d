#include "client/shell/quartermaster.h"

#include <algorithm>

#include <fmt/ranges.h>

#include "base/error.h"
#include "base/log.h"
#include "base/text.h"
#include "install/gun_orders.h"
#include "server/gun_words.h"
#include "server/stand_in_guns.h"
#include "sim/spare_weapons.h"

namespace oiw::client {
namespace {

constexpr float standInNoticeSeconds = 10;

bool namesOtherWeapon(const std::string& word) {
    return install::OtherName::ofAsset(word).has_value();
}

}  // namespace

Quartermaster::Quartermaster(Shell& shell, const server::HostedMatch& match, net::Wishes& wishes)
    : HudFeature{shell},
      match_{match},
      armoury_{match.armoury()},
      wishes_{wishes},
      choice_{shell.needs().seat.otherClass} {
    shell.needs().console.addCommand(
        "class", "NAME|1..5|PARTS...",
        "Chooses the next life's class, such as sniper, or m4 reflex silencer usp c4 martyrdom",
        [this](base::Arguments arguments) { chooseWords(arguments); });
    requestClasses();
    applyChoice();
}

void Quartermaster::request(const std::string& name) const {
    if (!isAwaited(name)) return;
    match_.hasServer() ? armoury_.fetch(name) : armoury_.ask(name);
}

bool Quartermaster::isAwaited(const std::string& name) const {
    return !armoury_.holds(name) && !armoury_.refusalOf(name);
}

void Quartermaster::requestClasses() {
    const career::Career& career = shell().needs().career;
    careerRevision_ = career.revision();
    for (int slot = 0; slot < menu::customClasses; ++slot) {
        for (const std::string& name :
             profile::namesOfOtherWeapons(profile::customClass(career.profile(), slot)))
            request(name);
    }
}

// `otherwise` serves while the answer is awaited, and where this machine lacks the gun too.
std::string Quartermaster::standInFor(const std::string& name, sim::WeaponId otherwise, sim::WeaponId taken) {
    const install::OtherGames& games = match_.content().otherGames();
    const auto gun = install::OtherName::ofAsset(name);
    if (gun && !isAwaited(name) && figures_.try_emplace(name).second && games.has(*gun->game)) {
        try {
            figures_[name] = install::findGunFigures(games, *gun);
        } catch (const base::Error& error) {
            games.complain(*gun->game, error.what());
        }
    }
    const auto known = figures_.find(name);
    const std::span<const assets::Weapon> own = sim::ownWeapons(match_.level().weapons);
    const sim::WeaponId id = known != figures_.end() && !known->second.empty()
                                 ? server::nearestInClass(known->second[0], own, taken)
                                 : otherwise;
    standIns_[name] = id;
    return id != sim::noWeapon ? own[id].name : "";
}

sim::Loadout Quartermaster::outfit(const profile::CustomClass& custom) {
    const sim::Level& level = match_.level();
    const sim::Loadout& usual = level.arsenal.starter;
    // The two guns must differ.
    sim::WeaponId primary = sim::findWeapon(level.weapons, custom.primary.weapon());
    const sim::WeaponId secondary = sim::findWeapon(level.weapons, custom.secondary.weapon());
    return profile::loadoutOf(shell().needs().career.profile(), custom, level, [&](std::string_view asked) {
        const std::string name{asked};
        if (name == custom.secondary.weapon()) return standInFor(name, usual.secondary, primary);
        if (name != custom.primary.weapon())
            return standInFor(name, name == custom.special + "_mp" ? usual.special : sim::noWeapon,
                              sim::noWeapon);
        std::string standIn = standInFor(name, usual.primary, secondary);
        primary = standIns_[name];
        return standIn;
    });
}

sim::Loadout Quartermaster::outfit(std::span<const std::string> words) {
    const sim::Level& level = match_.level();
    std::vector<std::string> here;
    bool follows = false;  // a stand-in, which has other variants
    for (const std::string& word : words) {
        if (follows && word.starts_with("variant")) continue;
        follows = namesOtherWeapon(word) && !armoury_.holds(word);
        const sim::WeaponId first = here.empty() ? sim::noWeapon : sim::findWeapon(level.weapons, here[0]);
        here.push_back(
            follows ? standInFor(word, here.empty() ? level.arsenal.starter.primary : sim::noWeapon, first)
                    : word);
    }
    return sim::parseLoadout(std::vector<std::string_view>{here.begin(), here.end()}, level);
}

void Quartermaster::chooseWords(base::Arguments arguments) {
    std::vector<std::string> words = server::foldGunWords(
        std::vector<std::string_view>{arguments.begin(), arguments.end()}, match_.level());
    for (std::string& word : words) {
        if (!namesOtherWeapon(word)) continue;
        request(word);
        if (!match_.hasServer() || armoury_.refusalOf(word) != net::GunRefusal::Reason::Lacking) continue;
        // A mod's need not end as the games' do.
        const std::string bare = word.substr(0, word.rfind("_mp"));
        request(bare);
        if (!armoury_.holds(bare))
            base::fail("there is no weapon '{}' in the games that are installed", word);
        word = bare;
    }
    wishes_.loadout = outfit(words);
    choice_ = std::move(words);
    applyChoice();
}

void Quartermaster::noteChoice(const std::string& response) {
    choice_ = {response};
    applyChoice();
}

std::optional<profile::CustomClass> Quartermaster::customClassOf(const std::string& response) const {
    for (int slot = 0; slot < menu::customClasses; ++slot) {
        if (response == fmt::format("custom{}", slot + 1))
            return profile::customClass(shell().needs().career.profile(), slot);
    }
    return std::nullopt;
}

std::vector<std::string> Quartermaster::namesInChoice() const {
    if (const auto custom = choice_.empty() ? std::nullopt : customClassOf(choice_[0]))
        return profile::namesOfOtherWeapons(*custom);
    std::vector<std::string> names;
    std::ranges::copy_if(choice_, std::back_inserter(names), namesOtherWeapon);
    return names;
}

std::string Quartermaster::reasonFor(const std::string& name) const {
    using enum net::GunRefusal::Reason;
    const auto gun = install::OtherName::ofAsset(name);
    const std::string_view game = gun ? gun->game->title : "that game";
    const std::string_view where = match_.hasServer() ? "This match" : "This server";
    const auto reason = armoury_.refusalOf(name);
    if (reason == NotAllowed) return fmt::format("{} allows no guns of {}", where, game);
    return reason == NoRoom ? fmt::format("{} has no room for more guns of {}", where, game)
                            : fmt::format("{} lacks a gun of {}", where, game);
}

// One line for each reason, so that a whole class of stand-ins does not cover the view.
std::vector<std::string> Quartermaster::excusesFor(std::span<const std::string> names) const {
    std::map<std::string, std::vector<std::string>> outcomes;
    for (const std::string& name : names) {
        if (armoury_.holds(name)) continue;
        std::vector<std::string>& titles = outcomes[reasonFor(name)];
        if (const auto given = standIns_.find(name);
            given != standIns_.end() && given->second != sim::noWeapon)
            titles.push_back(shell().localized(match_.level().weapons[given->second].displayName));
    }
    std::vector<std::string> lines;
    lines.reserve(outcomes.size());
    for (const auto& [why, titles] : outcomes) {
        lines.push_back(titles.empty()
                            ? fmt::format("{}: you go without", why)
                            : fmt::format("{}: you get the {} instead", why, fmt::join(titles, ", ")));
    }
    return lines;
}

void Quartermaster::applyChoice() {
    const std::vector<std::string> names = namesInChoice();
    if (names.empty()) choice_.clear();
    for (const std::string& name : names) request(name);
    armouryRevision_ = armoury_.revision();
    isAnswerDue_ = std::ranges::any_of(names, [this](const std::string& name) { return isAwaited(name); });
    notice_.clear();
    noticeAge_ = 0;
    if (names.empty()) return;
    try {
        const auto custom = customClassOf(choice_[0]);
        wishes_.loadout = custom ? outfit(*custom) : outfit(choice_);
        if (!isAnswerDue_) notice_ = excusesFor(names);
    } catch (const base::Error& error) {
        if (!isAnswerDue_) notice_ = {fmt::format("Your class cannot be had here: {}", error.what())};
    }
    for (const std::string& line : notice_) base::logInfo("{}", line);
}

// Whoever has yet to spawn waits for the server's answer, so that their first life has the right guns.
void Quartermaster::holdTeam(double seconds) {
    constexpr double longestSeconds = 10;
    waited_ = isAnswerDue_ ? waited_ + seconds : 0;
    const sim::PlayerView* player = isFollowing() ? shown().player(slot()) : nullptr;
    if (isAnswerDue_ && waited_ < longestSeconds && (player == nullptr || player->spectator)) {
        if (wishes_.team) heldTeam_ = std::exchange(wishes_.team, std::nullopt);
    } else if (const auto team = std::exchange(heldTeam_, std::nullopt); team && !wishes_.team) {
        wishes_.team = team;
    }
}

void Quartermaster::advance(double seconds) {
    if (careerRevision_ != shell().needs().career.revision()) requestClasses();
    if (isAnswerDue_ && armouryRevision_ != armoury_.revision()) applyChoice();
    holdTeam(seconds);
    if (!shell().hidesHud()) noticeAge_ += seconds;
}

void Quartermaster::draw(ui::Canvas& canvas) const {
    constexpr float rowHeight = 22;
    const float opacity = ui::opacityAt(static_cast<float>(noticeAge_), standInNoticeSeconds, 1);
    if (opacity <= 0 || showsScores()) return;
    const ui::TextStyle style{.size = 18,
                              .colour = ui::faded(ui::colours::plain, opacity),
                              .maxWidth = canvas.size().x - 2 * ui::margin};
    // Above the HUD's line about a change of class.
    const sim::PlayerView* player = isFollowing() ? shown().player(slot()) : nullptr;
    const float foot = player != nullptr && player->alive ? canvas.centre().y + 122 : canvas.size().y - 222;
    float y = foot - rowHeight * static_cast<float>(notice_.size());
    for (const std::string& line : notice_) {
        const float width = std::min(canvas.width(line, style), style.maxWidth);
        const Vec2 start{(canvas.size().x - width) / 2, y};
        canvas.fill(start - Vec2{8, rowHeight / 2}, {width + 16, rowHeight},
                    ui::faded(ui::colours::panel, 0.6F * opacity));
        canvas.text(start, line, style);
        y += rowHeight;
    }
}

}  // namespace oiw::client
