#include "server/options.h"

#include <cmath>

#include "base/console.h"

namespace oiw::server {
namespace {

constexpr int minuteMs = 60000;

}  // namespace

sim::MatchLimits MatchOptions::limits() const {
    return {scoreLimit, static_cast<int>(std::lround(double{timeLimitMinutes} * minuteMs))};
}

void addSettings(base::Console& console, MatchOptions& options) {
    console.addSetting("scr_war_scorelimit", options.scoreLimit, 0, 1000000,
                       "The points that win Team Deathmatch, at 10 a kill; 0 for no limit");
    console.addSetting("scr_war_timelimit", options.timeLimitMinutes, 0.0F,
                       float{sim::maxTimeLimitMs} / minuteMs, "The minutes that it lasts; 0 for no limit");
    console.addSetting("g_startingClass", options.startingClass,
                       "What people first spawn with, as `class` takes it; read at the start");
    for (const sim::TuningField& field : sim::tuningFields())
        console.addSetting(field.name, options.tuning.*field.member, field.low, field.high, field.help);
}

}  // namespace oiw::server
