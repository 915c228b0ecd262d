#include "client/shell/match_shell.h"

#include <algorithm>

#include "base/text.h"
#include "client/career/features.h"
#include "client/shell/play_recorder.h"
#include "client/shell/quartermaster.h"
#include "sim/kit.h"
#include "sim/rules.h"

namespace oiw::client {
namespace {

// A stranger's menu need not close for Esc, but cannot keep the player from ours.
constexpr int escapesToOverrule = 3;

// In the order of sim::Allegiance.
constexpr std::array<std::string_view, 4> sideResponses{"allies", "axis", "spectator", "autoassign"};

std::string_view teamNameOf(sim::Team team, const sim::MatchState& match) {
    if (!sim::rulesOf(match.mode).facts().hasTeams) return "TEAM_FREE";
    return team == sim::Team::Allies ? "TEAM_ALLIES" : "TEAM_AXIS";
}

menu::Value teamField(sim::Team team, const sim::MatchState& match, const std::string& field) {
    if (field == "name") return std::string{teamNameOf(team, match)};
    return match.teamScores[sim::indexOf(team)];
}

menu::Value playerField(const sim::PlayerView& player, const sim::MatchState& match,
                        const std::string& field) {
    const sim::Team other = player.team == sim::Team::Allies ? sim::Team::Axis : sim::Team::Allies;
    if (field == "teamname" || field == "otherteamname")
        return std::string{player.spectator ? "TEAM_SPECTATOR"
                                            : teamNameOf(field == "teamname" ? player.team : other, match)};
    if (field == "dead") return int{!player.alive};
    if (field == "kills") return player.score.kills;
    if (field == "deaths") return player.score.deaths;
    return field == "score" ? player.score.points : 0;
}

int scoreAtRank(const sim::Snapshot& shown, int rank) {
    std::vector<int> scores;
    for (const sim::PlayerView& player : shown.players) scores.push_back(player.score.points);
    std::ranges::sort(scores, std::greater{});
    return rank >= 1 && rank <= std::ssize(scores) ? scores[rank - 1] : 0;
}

}  // namespace

MatchShell::MatchShell(const ShellNeeds& needs, const server::HostedMatch& match, net::Wishes* wishes)
    : Shell{needs, match.content(), {.inMatch = true}},
      match_{match},
      wishes_{wishes},
      quartermaster_{wishes != nullptr ? &add<Quartermaster>(*this, match, *wishes) : nullptr},
      cards_{dealCards()} {
    career::addToMatch(*this, match.level(), wishes);
    if (wishes != nullptr && std::exchange(needs.seat.choosesClass, false)) {
        joining_ = match.hasServer() ? static_cast<sim::Allegiance>(needs.seat.team) : sim::Allegiance::Any;
        menus().open("oiw_class");
    }
    if (wishes != nullptr) add<PlayRecorder>(needs.options, match.level(), match.content().mapName());
}

ClassCards MatchShell::dealCards() const {
    const auto outfit = [this](const profile::CustomClass& custom) {
        return quartermaster_ != nullptr
                   ? quartermaster_->outfit(custom)
                   : profile::loadoutOf(needs().career.profile(), custom, match_.level());
    };
    return {match_.level(), needs().career.profile(), [this](std::string_view key) { return localized(key); },
            outfit};
}

std::string MatchShell::shownMap() const {
    return isLoading() ? Shell::shownMap() : content().mapName();
}

sim::Mode MatchShell::shownMode() const {
    return isLoading() ? Shell::shownMode() : match_.level().mode;
}

const sim::PlayerView* MatchShell::player() const {
    if (showing_ == nullptr || showing_->now->own.size() <= player_) return nullptr;
    return showing_->now->player(showing_->now->own[player_].slot);
}

void MatchShell::settle() {
    if (joining_ && !menus().isOpen("oiw_class")) obey("assault_mp");
    if (!offersLeaving_) return;
    lookAway();
    menus().open("oiw_leave");
    offersLeaving_ = false;
}

void MatchShell::lookAway() {
    if (menus().anyOwnOpen()) return;
    cards_ = dealCards();
    menus().closeAll();
    menus().open("oiw_in_game");
}

void MatchShell::press(const std::string& key) {
    escapes_ = key == "ESCAPE" && !menus().anyOwnOpen() ? escapes_ + 1 : 0;
    if (escapes_ > 0 && (!menus().anyOpen() || escapes_ >= escapesToOverrule)) {
        lookAway();
    } else {
        menus().press(key);
    }
    settle();
}

void MatchShell::follow(const Showing& showing, size_t player) {
    showing_ = &showing;
    player_ = player;
    Shell::follow(showing, player);
    if (const size_t now = match_.armoury().revision(); std::exchange(gunsDealt_, now) != now)
        cards_ = dealCards();
    if (!isLoading()) notePlacedObjectives(showing.now->match.placed);
    if (const sim::PlayerView* viewer = this->player();
        viewer != nullptr && wishes_ != nullptr && !menus().anyOwnOpen())
        followNotes(*showing.now, *viewer);
    settle();
}

void MatchShell::followNotes(const sim::Snapshot& shown, const sim::PlayerView& viewer) {
    const sim::Set& set = match_.level().set;
    const sim::Note* wanted = nullptr;
    for (const sim::Note& note : shown.staging.notes) {
        if (!sim::includes(note.audience, viewer.slot, viewer.team)) continue;
        if (note.kind == sim::Note::Kind::Menu) wanted = &note;
        if (note.kind != sim::Note::Kind::Setting ||
            std::exchange(scriptVariables_[note.name], note.text) == note.text)
            continue;
        const bool isKey = note.text.marked().starts_with(sim::Phrase::keyMark);
        menus().setSandboxVariable(set.nameOf(note.name),
                                   fmt::format("{}{}", isKey ? "@" : "", note.text.first()));
    }
    const auto now = wanted != nullptr ? std::pair{wanted->name, wanted->timeMs} : decltype(scriptMenu_){};
    if (std::exchange(scriptMenu_, now) == now) return;
    menus().closeAll();
    if (wanted == nullptr) return;
    const bool closesAtOnce = wanted->text.empty();
    const std::string_view name = closesAtOnce ? set.nameOf(wanted->name) : wanted->text.first();
    if (!menus().open(name, assets::Family::Game))
        content().library().noteMissing("menu", base::printable(name));
    if (closesAtOnce) menus().closeAll();
}

// The stock menus' responses, which CoD4's game modes would hear. False for any other.
bool MatchShell::obey(const std::string& response) {
    const auto* side = std::ranges::find(sideResponses, response);
    if (side != sideResponses.end()) {
        wishes_->askFor(static_cast<sim::Allegiance>(side - sideResponses.begin()));
        return true;
    }
    cards_ = dealCards();
    const auto chosen = cards_.loadouts.find(response.substr(0, response.find(',')));
    const bool isClass = chosen != cards_.loadouts.end();
    if (isClass) {
        wishes_->loadout = chosen->second;
        quartermaster_->noteChoice(chosen->first);
    }
    if (const auto team = std::exchange(joining_, std::nullopt)) {
        wishes_->askFor(*team);
    } else if (isClass && player() != nullptr && player()->spectator) {
        wishes_->askFor(sim::Allegiance::Any);
    }
    return isClass;
}

void MatchShell::respond(const std::string& menu, const std::string& response) {
    if (wishes_ == nullptr) return;
    const std::string name = base::toLower(menu);
    if (offerResponse(name, response)) return;
    const bool isOwn = name.starts_with("oiw_");
    const bool isStock =
        name.starts_with("changeclass") || name.starts_with("team_") || name.starts_with("class");
    if (!isOwn) wishes_->respond(menu, response);
    if (isStock || name.starts_with("ocd_")) Shell::respond(menu, response);
    if (!isOwn && !isStock) return;
    if (obey(response == "go" ? fmt::format("custom{}", editedClass() + 1) : base::toLower(response))) {
        menus().closeAll();
    } else if (response == "changeteam" || response.starts_with("changeclass")) {
        menus().closeAll();
        menus().open(response == "changeteam" ? "oiw_team" : "oiw_class");
    } else if (response == "back") {
        menus().closeAll();
    }
}

std::optional<std::string> MatchShell::ownVariable(const std::string& name) const {
    if (name.starts_with("ui_class") && cards_.variables.contains(name)) return cards_.variables.at(name);
    if (name == "ui_leavenote")
        return match_.hasServer() ? "It ends, and you return to the main menu."
                                  : "The others play on, and you return to the main menu.";
    if (name == "ui_guest") return needs().seat.number > 0 ? "1" : "0";
    if (name == "ui_pausetitle")
        return needs().party.size() > 1 ? fmt::format("PLAYER {}", needs().seat.number + 1) : "PAUSED";
    if (name == "ui_playing") return wishes_ != nullptr ? "1" : "0";
    if ((name != "ui_alliescount" && name != "ui_axiscount") || showing_ == nullptr)
        return Shell::ownVariable(name);
    const sim::Team team = name == "ui_alliescount" ? sim::Team::Allies : sim::Team::Axis;
    return std::to_string(std::ranges::count_if(showing_->now->players, [&](const sim::PlayerView& each) {
        return each.team == team && !each.spectator;
    }));
}

menu::Value MatchShell::fact(assets::MenuOperator function, const std::string& field) const {
    using Op = assets::MenuOperator;
    const sim::PlayerView* viewer = player();
    if (viewer == nullptr) return Shell::fact(function, field);
    const sim::MatchState& match = showing_->now->match;
    const bool isAllied = viewer->team == sim::Team::Allies;
    const Sight& sight = showing_->sights[player_];
    const sim::OwnView& own = showing_->now->own[player_];
    const sim::WeaponState& gun = own.state.weapon;
    switch (function) {
    case Op::Player:
        if (field == "ping") return showing_->pings.empty() ? 0 : showing_->pings[viewer->slot];
        if (field == "nightvision") return int{sight.nightVision};
        return field == "clipammo" ? gun[gun.holster].clip : playerField(*viewer, match, field);
    case Op::Scoped: return int{gun.aim == 1 && sim::hasScope(match_.level().weapons[gun.weapon])};
    case Op::ScoreboardVisible: return int{sight.scoreboard || match.ended()};
    case Op::SelectingLocation: return int{sight.strikeMap};
    case Op::ActionSlotUsable:
        return int{field == "1" || (field == "3" && gun[sim::equipmentOf(gun)].exists()) ||
                   (field == "4" && own.streak != sim::Streak::None)};
    case Op::Team:
        return field == "name" ? playerField(*viewer, match, "teamname")
                               : teamField(viewer->team, match, field);
    case Op::OtherTeam: return teamField(isAllied ? sim::Team::Axis : sim::Team::Allies, match, field);
    case Op::Marines: return teamField(sim::Team::Allies, match, field);
    case Op::Opfor: return teamField(sim::Team::Axis, match, field);
    case Op::ScoreAtRank: return scoreAtRank(*showing_->now, menu::toInt(field));
    case Op::TimeLeft:
        return static_cast<int>(std::max<int64_t>(match.limits.timeMs - match.elapsedMs, 0) / 1000);
    case Op::IsIntermission: return int{match.ended()};
    case Op::Flashbanged: return int{own.state.flashedMs > 0};
    case Op::InKillcam: return int{sight.past != nullptr};
    case Op::SpectatingClient: return int{sight.slot != viewer->slot};
    default: return Shell::fact(function, field);
    }
}

}  // namespace oiw::client
