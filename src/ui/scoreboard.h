// Both teams side by side, or everyone in one list, best player first. After a match it names the winner.
#pragma once

#include "ui/look.h"

namespace oiw::ui {

// A team that is too large for the viewport shows its best players, and always the viewer.
void drawScoreboard(Canvas& canvas, const Moment& moment, std::string_view mapName, bool replay,
                    std::span<const int> pings);

}  // namespace oiw::ui
