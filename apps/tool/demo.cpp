#include "formats/demo/demo.h"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "base/files.h"
#include "base/log.h"
#include "command.h"
#include "learn/play_files.h"

namespace oiw::tool {
namespace {

using DemoJson = nlohmann::ordered_json;

DemoJson originAsJson(Vec3 origin) {
    const auto tenths = [](double value) { return std::round(value * 10) / 10; };
    return {tenths(origin.x), tenths(origin.y), tenths(origin.z)};
}

// Whole snapshots are a demo's key frames. They are counted apart, so that the rest agrees with CoD4-DM1.
DemoJson matchAsJson(const formats::DemoMatch& match) {
    std::vector<formats::DemoSnapshot> deltas = match.snapshots;
    const size_t whole =
        std::erase_if(deltas, [](const formats::DemoSnapshot& snapshot) { return snapshot.isWhole; });
    DemoJson json{
        {"map", match.map}, {"mode", match.mode}, {"snapshots", deltas.size()}, {"key_frames", whole}};
    if (!deltas.empty()) {
        json["first_server_time"] = deltas.front().serverTimeMs;
        json["last_server_time"] = deltas.back().serverTimeMs;
        json["clients"] = deltas.back().clients;
        json["first_origin"] = originAsJson(deltas.front().viewerOrigin);
        json["last_origin"] = originAsJson(deltas.back().viewerOrigin);
    }
    std::vector<size_t> poses(match.players.size());
    for (const formats::DemoPose& pose : match.poses) ++poses[pose.player];
    json["players"] = DemoJson::array();
    for (size_t index = 0; index < poses.size(); ++index) {
        const auto& [slot, name] = match.players[index];
        json["players"].push_back(
            {{"slot", slot}, {"name", name}, {"bot", learn::isNamedLikeBot(name)}, {"poses", poses[index]}});
    }
    return json;
}

std::string demoAsJson(const formats::Demo& demo) {
    DemoJson json = matchAsJson(demo.matches.front());
    json["protocol"] = demo.protocol == 0 ? DemoJson{} : DemoJson(demo.protocol);
    json["complete"] = demo.earlyEnd.empty();
    json["later_matches"] = DemoJson::array();
    for (const formats::DemoMatch& match : std::span{demo.matches}.subspan(1))
        json["later_matches"].push_back(matchAsJson(match));
    return json.dump(2, ' ', false, DemoJson::error_handler_t::replace) + '\n';
}

std::string demoAsText(const formats::Demo& demo) {
    std::string text =
        demo.protocol == 0 ? "Stock demo\n" : fmt::format("CoD4X demo, protocol {}\n", demo.protocol);
    for (const formats::DemoMatch& match : demo.matches) {
        const auto& snapshots = match.snapshots;
        const auto whole = std::ranges::count(snapshots, true, &formats::DemoSnapshot::isWhole);
        const double ms = snapshots.empty()
                              ? 0
                              : double{1} * snapshots.back().serverTimeMs - snapshots.front().serverTimeMs;
        text += fmt::format("{}, {}: {:.1f} s, {} snapshots and {} key frames\n", match.map, match.mode,
                            ms / 1000, std::ssize(snapshots) - whole, whole);
        for (const auto& [slot, name] : match.players)
            text += fmt::format("  {:2} {}{}\n", slot, name, learn::isNamedLikeBot(name) ? " (a bot)" : "");
    }
    return text;
}

int runDemo(const Arguments& arguments) {
    const std::string& file = arguments.at("FILE");
    const formats::Demo demo = formats::readDemo(base::readFile(file, formats::maxDemoBytes).bytes(), file);
    if (!demo.earlyEnd.empty()) base::logWarning("{}: {}; this is what came before", file, demo.earlyEnd);
    print(arguments.contains("--json") ? demoAsJson(demo) : demoAsText(demo));
    return exitDone;
}

}  // namespace

Command demoCommand() {
    return {"demo",
            "Describe a demo of stock CoD4 or CoD4X",
            {{"FILE", "A .dm_1 demo"}, {"--json", "Print JSON", Parameter::Kind::Flag}},
            runDemo};
}

}  // namespace oiw::tool
