#include "ui/wording.h"

#include <algorithm>

#include "base/letters.h"
#include "ui/waypoints.h"

namespace oiw::ui {
namespace {

std::string_view reasonOf(const Moment& moment, sim::RoundEnd end) {
    const sim::MatchState& match = moment.shown.match;
    switch (end) {
    case sim::RoundEnd::Exploded: return "Target destroyed";
    case sim::RoundEnd::Defused: return "Bomb defused";
    case sim::RoundEnd::Eliminated:
        if (!match.winner) return "Both teams eliminated";
        return match.winner == sim::Team::Allies ? "Axis eliminated" : "Allies eliminated";
    default: return "Time limit reached";
    }
}

Verdict teamVerdict(const Moment& moment, std::string_view won, std::string_view lost,
                    std::string_view reason) {
    const std::optional<sim::Team> winner = moment.shown.match.winner;
    const Label why{"{}", reason};
    if (!winner) return {"DRAW", colours::plain, why};
    if (moment.player.spectator)
        return {winner == sim::Team::Allies ? "ALLIES WIN" : "AXIS WIN", colours::plain, why};
    return {winner == moment.player.team ? won : lost, moment.colourOf(*winner), why};
}

}  // namespace

Label titleOf(const Moment& moment) {
    std::array<char, 32> capitals{};
    const std::string_view title = moment.mode().title.substr(0, capitals.size());
    std::ranges::transform(title, capitals.begin(), [](char letter) { return base::toUpper(letter); });
    return Label{"{}{}", moment.hardcore() ? "HARDCORE " : "",
                 std::string_view{capitals.data(), title.size()}};
}

Label placeName(const sim::MatchState& match, size_t site) {
    if (const char label = labelOf(match, site); label != 0)
        return Label{"{}", static_cast<char>(label - 'a' + 'A')};
    return Label{"the {}", match.mode == sim::Mode::Headquarters ? "headquarters" : "target"};
}

std::string_view nameOf(sim::Streak streak) {
    return streak == sim::Streak::Uav ? "UAV" : streak == sim::Streak::Airstrike ? "airstrike" : "helicopter";
}

Picture pictureOf(sim::Streak streak) {
    return streak == sim::Streak::Uav         ? Picture::Uav
           : streak == sim::Streak::Airstrike ? Picture::Jet
                                              : Picture::Helicopter;
}

std::string_view respawnWait(const sim::MatchState& match) {
    if (match.suddenDeath) return "There are no respawns in sudden death";
    return match.mode == sim::Mode::Headquarters ? "You spawn when your headquarters is gone"
                                                 : "You spawn in the next round";
}

Verdict roundVerdict(const Moment& moment) {
    return teamVerdict(moment, "ROUND WON", "ROUND LOST", reasonOf(moment, moment.shown.match.roundEnd));
}

Verdict matchVerdict(const Moment& moment) {
    const sim::MatchState& match = moment.shown.match;
    std::string_view reason = match.end == sim::MatchEnd::Time ? "Time limit reached" : "Score limit reached";
    if (match.roundEnd != sim::RoundEnd::None) reason = reasonOf(moment, match.roundEnd);
    if (match.end == sim::MatchEnd::Time && match.limits.rounds > 0 && match.round >= match.limits.rounds)
        reason = "Round limit reached";
    if (moment.hasTeams() || match.champion == sim::nobody)
        return teamVerdict(moment, "VICTORY", "DEFEAT", reason);
    if (match.champion == moment.player.slot)
        return {"VICTORY", moment.palette().friendly, Label{"{}", reason}};
    const sim::PlayerView* champion = moment.shown.player(match.champion);
    return {moment.player.spectator ? "MATCH OVER" : "DEFEAT", moment.palette().hostile,
            champion != nullptr ? Label{"{} wins", champion->name} : Label{"{}", reason}};
}

}  // namespace oiw::ui
