#include "client/map_changer.h"

#include <set>

#include "base/error.h"
#include "base/log.h"
#include "base/text.h"
#include "mapc/usermap.h"

namespace oiw::client {
namespace {

// A rotation whose every map fails is given up after this many steps.
constexpr int longestRotation = 256;

}  // namespace

MapChanger::MapChanger(server::MatchOptions& options, Script& script, base::Jobs& jobs)
    : options_{options}, script_{script}, jobs_{jobs}, firstReplay_{options.replayToSave} {}

void MapChanger::addCommands(base::Console& console) {
    const auto ask = [this](Request request, const std::string& map) {
        asked_ = request;
        named_ = map;
        script_.hold();
    };
    console.addCommand("map", "NAME", "Starts a match on that map",
                       [ask](base::Arguments arguments) { ask(Request::Named, arguments[0]); });
    console.addCommand("map_restart", "", "Starts this map anew",
                       [this, ask](base::Arguments) { ask(Request::Named, options_.map); });
    console.addCommand("map_rotate", "", "Goes on to the next map of sv_mapRotation",
                       [ask](base::Arguments) { ask(Request::Rotation, ""); });
}

std::unique_ptr<server::HostedMatch> MapChanger::tryLoading() {
    if (!firstReplay_.empty()) {
        const std::string name = fmt::format("{}-{}{}", firstReplay_.stem().string(), matches_ + 1,
                                             firstReplay_.extension().string());
        options_.replayToSave = base::Path{firstReplay_}.replace_filename(name).string();
    }
    try {
        auto match = std::make_unique<server::HostedMatch>(options_, jobs_, mapc::compileDraftToCache);
        ++matches_;
        return match;
    } catch (const base::Error& error) {
        base::logWarning("skipped the map '{}': {}", options_.map, error.what());
        return nullptr;
    }
}

std::unique_ptr<server::HostedMatch> MapChanger::rotate(const server::HostedMatch& running, bool forced) {
    const std::string map = options_.map;
    std::set<std::pair<std::string, sim::Mode>> failed;
    for (int step = 0; step < longestRotation; ++step) {
        if (!server::advanceRotation(options_)) {
            if (forced) base::logWarning("sv_mapRotation names no map");
            return options_.mode != running.level().mode ? tryLoading() : nullptr;
        }
        const bool same =
            base::equalsIgnoringCase(options_.map, map) && options_.mode == running.level().mode;
        if (same && !forced) break;
        if (!failed.emplace(options_.map, options_.mode).second) continue;
        if (auto match = tryLoading()) return match;
    }
    return nullptr;
}

std::unique_ptr<server::HostedMatch> MapChanger::load(const server::HostedMatch& running) {
    const Request request = std::exchange(asked_, Request::None);
    const std::string map = options_.map;
    try {
        takeGameType(options_);
    } catch (const base::Error& error) {
        base::logWarning("{}", error.what());
    }
    if (request == Request::Named) options_.map = named_;
    auto next = request == Request::Named ? tryLoading() : rotate(running, request == Request::Rotation);
    if (!next) {
        options_.map = map;
        options_.mode = running.level().mode;
    }
    script_.resume();
    return next;
}

}  // namespace oiw::client
