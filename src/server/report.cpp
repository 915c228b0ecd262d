#include "server/report.h"

#include <cmath>

#include <nlohmann/json.hpp>

#include "base/error.h"
#include "base/process.h"
#include "server/hosted_match.h"
#include "sim/rules.h"

namespace oiw::server {
namespace {

using Json = nlohmann::ordered_json;

double rounded(double value) {
    return std::round(value * 1000) / 1000;
}

Json endOf(const sim::MatchState& match) {
    if (!match.ended()) return nullptr;
    return match.end == sim::MatchEnd::Score  ? "score"
           : match.end == sim::MatchEnd::Time ? "time"
                                              : "objective";
}

Json playersOf(const sim::Snapshot& last, const Statistics& statistics) {
    Json players = Json::array();
    for (const sim::PlayerView& player : last.players) {
        const Travel& travel = statistics.travel(player.slot);
        players.push_back({{"name", player.name},
                           {"bot", player.bot},
                           {"team", player.spectator ? "spectator" : sim::nameOf(player.team)},
                           {"kills", player.score.kills},
                           {"deaths", player.score.deaths},
                           {"assists", player.score.assists},
                           {"score", player.score.points},
                           {"distance", rounded(travel.distance)},
                           {"stuck_s", static_cast<double>(travel.stuckMs) / 1000}});
    }
    return players;
}

Json eventsOf(const Statistics& statistics) {
    return {{"kill", statistics.kills()},
            {"capture", statistics.count(sim::Notice::Captured)},
            {"plant", statistics.count(sim::Notice::Planted)},
            {"defuse", statistics.count(sim::Notice::Defused)},
            {"explode", statistics.count(sim::Notice::Exploded)},
            {"uav", statistics.calls(sim::Streak::Uav)},
            {"airstrike", statistics.calls(sim::Streak::Airstrike)},
            {"helicopter", statistics.calls(sim::Streak::Helicopter)}};
}

Json scriptErrorsOf(const Server& server) {
    Json errors = Json::array();
    for (const auto& [fault, callsMod, count] : server.scriptErrors()) {
        const script::Fault::Place place = fault.stack.empty() ? script::Fault::Place{} : fault.stack[0];
        Json stack = Json::array();
        for (const script::Fault::Place& each : fault.stack) stack.push_back(describe(each));
        errors.push_back({{"kind", callsMod ? "mod_not_loaded" : "error"},
                          {"message", fault.message},
                          {"file", place.file},
                          {"line", place.line},
                          {"stack", stack},
                          {"count", count}});
    }
    return errors;
}

void addPicture(Json& report, const PictureFigures& picture, double seconds) {
    const auto perSecond = [&](int64_t bytes) {
        return seconds > 0 ? std::llround(static_cast<double>(bytes) / seconds) : 0;
    };
    report["device"] = picture.device;
    report["frames"] = picture.frames;
    report["validation_errors"] = picture.validationErrors;
    report["first_frame_ms"] = rounded(picture.firstFrameMs);
    report["frame_ms"] = {
        {"cpu", rounded(picture.cpuMs)}, {"gpu", rounded(picture.gpuMs)}, {"p99", rounded(picture.cpuP99Ms)}};
    report["net"] = {{"down_bytes_per_s", perSecond(picture.bytesDown)},
                     {"up_bytes_per_s", perSecond(picture.bytesUp)},
                     {"corrections", picture.corrections}};
}

}  // namespace

void writeReport(const base::Path& path, const RunFigures& figures) {
    Json report{{"map", nullptr},
                {"wall_s", rounded(figures.wallSeconds)},
                {"load_ms", rounded(figures.loadMs)},
                {"peak_rss_mib", rounded(base::peakMemoryMib())}};
    if (figures.picture) addPicture(report, *figures.picture, 0);
    base::writeFile(path, base::asBytes(report.dump(2, ' ', false, Json::error_handler_t::replace) + "\n"));
}

void writeReport(const base::Path& path, const HostedMatch& match, const RunFigures& figures) {
    const Server* server = match.hasServer() ? &match.server() : nullptr;
    const Observed* observed = figures.picture ? figures.picture->observed.get() : nullptr;
    OIW_ASSERT(server != nullptr || observed != nullptr);
    const sim::Snapshot& last = server != nullptr ? server->snapshot() : observed->last;
    const Statistics& statistics = server != nullptr ? server->statistics() : observed->statistics;
    const base::Durations& ticks = statistics.tickMicroseconds();
    const int64_t tickCount = server != nullptr ? last.tick : observed->ticks;
    const double seconds = static_cast<double>(tickCount * sim::tickMs) / 1000;
    Json report{{"map", match.content().mapName()},
                {"mode", sim::rulesOf(match.level().mode).name()},
                {"seed", server != nullptr ? Json(server->options().seed) : Json()},
                {"ticks", tickCount},
                {"simulated_s", seconds},
                {"wall_s", rounded(figures.wallSeconds)},
                {"hash", server != nullptr ? Json(fmt::format("{:016x}", server->hash())) : Json()},
                {"ended_by", endOf(last.match)},
                {"team_scores", {{"allies", last.match.teamScores[0]}, {"axis", last.match.teamScores[1]}}},
                {"placed_objectives", last.match.placed},
                {"load_ms", rounded(figures.loadMs)},
                {"peak_rss_mib", rounded(base::peakMemoryMib())},
                {"tick_us",
                 {{"mean", rounded(ticks.mean())},
                  {"p99", rounded(ticks.percentile(99))},
                  {"max", rounded(ticks.max())}}},
                {"events", eventsOf(statistics)},
                {"players", playersOf(last, statistics)},
                {"missing_assets", match.content().library().missing()},
                {"script_errors", server != nullptr ? scriptErrorsOf(*server) : Json::array()}};
    if (figures.picture) addPicture(report, *figures.picture, seconds);

    // Names in maps are in no particular encoding.
    const std::string text = report.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
    base::writeFile(path, base::asBytes(text));
}

}  // namespace oiw::server
