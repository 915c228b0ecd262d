// The fields of a PlayedMatch as the database and JSON hold them: each a number or a text.
#pragma once

#include "profile/saved.h"

namespace oiw::profile {

template <typename Match>
void forEachField(Match& match, auto visit) {
    visit("ended_at", match.endedAt);
    visit("map", match.map);
    visit("mode", match.mode);
    visit("hardcore", match.hardcore);
    visit("outcome", match.outcome);
    visit("seconds", match.seconds);
    visit("points", match.score.points);
    visit("kills", match.score.kills);
    visit("deaths", match.score.deaths);
    visit("assists", match.score.assists);
    visit("headshots", match.headshots);
    visit("best_streak", match.bestStreak);
    visit("xp", match.xp);
    visit("place", match.place);
    visit("own_score", match.ownScore);
    visit("other_score", match.otherScore);
    visit("replay", match.replay);
}

template <typename Field>
inline constexpr bool isNumberField = std::is_integral_v<std::remove_cvref_t<Field>>;

std::string_view fieldText(const std::string& field);
std::string_view fieldText(sim::Mode field);
std::string_view fieldText(Outcome field);

// False, with the field as it was, for what it cannot hold.
bool setField(std::string& field, std::string_view text);
bool setField(sim::Mode& field, std::string_view text);
bool setField(Outcome& field, std::string_view text);
bool setField(int64_t& field, int64_t number);
bool setField(int& field, int64_t number);
bool setField(bool& field, int64_t number);

}  // namespace oiw::profile
