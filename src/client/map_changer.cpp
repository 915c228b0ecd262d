#include "client/map_changer.h"

#include <set>

#include "base/error.h"
#include "base/log.h"
#include "base/text.h"

namespace oiw::client {
namespace {

// A rotation whose every map fails is given up after this many steps.
constexpr int longestRotation = 256;

}  // namespace

MapChanger::MapChanger(server::MatchOptions& options, Script& script, Loader loader, bool startsInMatch)
    : options_{options},
      script_{script},
      loader_{std::move(loader)},
      firstReplay_{options.replayToSave},
      matches_{startsInMatch ? 1 : 0} {}

void MapChanger::addDetours(base::Console& console) {
    const auto asking = [this](Detour detour) {
        return [this, detour](base::Arguments) {
            detour_ = detour;
            script_.hold();
        };
    };
    console.addCommand("disconnect", "", "Leaves the match for the main menu", asking(Detour::MainMenu));
    console.addCommand("vid_restart", "", "Starts the renderer anew, with the settings as they are now",
                       asking(Detour::NewRenderer));
}

MapChanger::Detour MapChanger::takeDetour() {
    if (detour_ != Detour::None) script_.resume();
    return std::exchange(detour_, Detour::None);
}

void MapChanger::addReplayCommand(base::Console& console) {
    static constexpr float latest = 7 * 24 * 60 * 60;
    console.addCommand(
        "replay", "FILE [SECONDS]", "Plays a replay, from that time on", [this](base::Arguments arguments) {
            replay_ = {arguments[0],
                       arguments.size() > 1 ? base::numberArgument("the time", arguments[1], 0, latest) : 0};
            script_.hold();
        });
}

std::optional<MapChanger::AskedReplay> MapChanger::takeReplay() {
    if (replay_) script_.resume();
    return std::exchange(replay_, std::nullopt);
}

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

std::unique_ptr<server::HostedMatch> MapChanger::loadNext() {
    if (!firstReplay_.empty() && matches_ > 0) {
        const std::string name = fmt::format("{}-{}{}", firstReplay_.stem().string(), matches_ + 1,
                                             firstReplay_.extension().string());
        options_.replayToSave = base::Path{firstReplay_}.replace_filename(name).string();
    }
    auto match = loader_();
    ++matches_;
    return match;
}

std::unique_ptr<server::HostedMatch> MapChanger::loadFirst() {
    script_.resume();
    if (std::exchange(asked_, Request::None) == Request::Named) options_.map = named_;
    takeGameType(options_);
    return loadNext();
}

std::unique_ptr<server::HostedMatch> MapChanger::tryLoading() {
    try {
        return loadNext();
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
