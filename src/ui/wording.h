// What the HUD calls modes, places, streaks and results.
#pragma once

#include "ui/look.h"

namespace oiw::ui {

// In capitals, such as "HARDCORE DOMINATION".
Label titleOf(const Moment& moment);

// Such as "B", or "the headquarters".
Label placeName(const sim::MatchState& match, size_t site);

std::string_view nameOf(sim::Streak streak);
Picture pictureOf(sim::Streak streak);

// For a player whom the rules keep dead.
std::string_view respawnWait(const sim::MatchState& match);

// A result, from the viewer's side.
struct Verdict {
    std::string_view title;
    Vec4 colour{1};
    Label reason;
};

Verdict roundVerdict(const Moment& moment);
Verdict matchVerdict(const Moment& moment);

}  // namespace oiw::ui
