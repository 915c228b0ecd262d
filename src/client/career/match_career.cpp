#include "client/career/match_career.h"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "assets/stand_ins.h"
#include "base/log.h"
#include "client/asset_names.h"
#include "client/career/previews.h"
#include "client/shell/shell.h"
#include "client/showing.h"
#include "install/guests.h"
#include "profile/identity.h"
#include "sim/tick_input.h"
#include "ui/banners.h"

namespace oiw::client::career {

MatchCareer::MatchCareer(Shell& shell, const sim::Level& level, net::Wishes* wishes)
    : shell_{shell},
      career_{shell.needs().career},
      level_{level},
      wishes_{wishes},
      unsent_{sim::findCharacters(shell.content().library())} {
    if (const auto map = install::OtherName::ofMap(shell.content().mapName()))
        shell.content().guests().inviteMoves(install::namespaceOf(*map->game));
    if (wishes_ == nullptr) return;
    shell.needs().console.addCommand("loadout", "", "Prints the guns that you carry",
                                     [this](base::Arguments) { printGuns(); });
    introduce();
    sendForCharacter(wishes_->card.character);
}

void MatchCareer::printGuns() const {
    for (const sim::Carried& gun : guns_) {
        if (!gun.exists()) continue;
        base::printLine(fmt::format("{}: {}", level_.weapons[gun.weapon].name,
                                    gun.variant != 0 ? sim::variants()[gun.variant].name : "Standard"));
    }
}

// The name is the setting's, which may be longer than a profile's.
void MatchCareer::introduce() {
    const std::string& setting = shell_.needs().seat.options.playerName;
    if (introduced_.first == career_.revision() && introduced_.second == setting) return;
    introduced_ = {career_.revision(), setting};
    wishes_->name = sim::cleanName(setting);
    wishes_->card = sim::cleanCard(profile::cardOf(career_.profile()));
}

void MatchCareer::sendForCharacter(sim::CharacterId number) {
    const auto found = std::ranges::find(unsent_, number, &sim::Character::number);
    if (found == unsent_.end()) return;
    // A player who keeps changing must not fill the others' memory.
    if (found->game.empty() || ++othersSent_ <= sim::maxPlayers) sendFor(*found, shell_.content());
    unsent_.erase(found);
}

void MatchCareer::follow(const Showing& showing, size_t player) {
    const sim::Snapshot& shown = *showing.now;
    for (const sim::PlayerView& each : shown.players) sendForCharacter(each.card.character);
    if (wishes_ == nullptr || player >= shown.own.size()) return;
    inKillcam_ = showing.sights[player].past != nullptr;
    hasEnded_ = shown.match.ended();
    // A kill often earns a streak and news at once, and the streak is announced first.
    constexpr int64_t streakNoticeMs = 4000;
    const sim::Streak streak = shown.own[player].streak;
    if (std::exchange(streak_, streak) != streak) streakShownUntilMs_ = shown.timeMs() + streakNoticeMs;
    const bool showsStreak = streak != sim::Streak::None && shown.timeMs() < streakShownUntilMs_;
    hasBanner_ = !hasEnded_ &&
                 (ui::bannerOpacity(shown.match) > 0 || showing.sights[player].scoreboard || showsStreak);
    isHardcore_ = shown.match.tuning.hardcore != 0;
    const sim::WeaponState& hands = shown.own[player].state.weapon;
    guns_ = {hands[sim::Holster::Primary], hands[sim::Holster::Secondary]};

    profile::Profile& profile = career_.profile();
    const int before = profile.xp();
    career_.see(shown, shown.own[player].slot, level_.weapons, shell_.content().mapName());
    if (profile.xp() > before) notices_.addXp(profile.xp() - before);
    introduce();
}

// News waits while it could not be seen.
void MatchCareer::advance(double seconds) {
    install::Guests& guests = shell_.content().guests();
    shell_.needs().options.headless ? guests.admitAll() : guests.admit();
    if (wishes_ == nullptr || inKillcam_ || shell_.menus().anyOpen()) return;
    notices_.ageXp(static_cast<float>(seconds));
    if (const auto complaint = career_.all().takeComplaint(true)) {
        base::logWarning("{}", *complaint);
        career_.profile().tell({.title = "Trouble with your profile",
                                .text = "The main menu says more",
                                .icon = std::string{names::lock}});
    }
    if (hasBanner_) return;
    if (const profile::News* news = notices_.advance(static_cast<float>(seconds), career_.profile())) {
        base::logInfo("{} {}{}{}", news->title, news->text, news->unlocks.empty() ? "" : "; ",
                      fmt::join(news->unlocks, "; "));
        shell_.play(news->kind == profile::News::Kind::Promotion ? "mp_level_up" : "mp_challenge_complete");
    }
}

void MatchCareer::drawHud(render::Viewport area, std::vector<render::OverlayQuad>& overlay) {
    if (inKillcam_ || shell_.menus().anyOpen()) return;
    const assets::Library& library = shell_.content().library();
    if (fonts_.empty()) fonts_ = ui::loadFonts(library, shell_.renderer());
    ui::Canvas canvas{area, fonts_, overlay};
    if (!isHardcore_ && !hasEnded_) notices_.drawXp(canvas, career_.profile());
    if (hasBanner_) return;
    notices_.drawNews(
        canvas,
        [&](const std::string& name) {
            return assets::findDrawable(library, name) != nullptr
                       ? std::optional{shell_.renderer().material(name)}
                       : std::nullopt;
        },
        hasEnded_);
}

}  // namespace oiw::client::career
