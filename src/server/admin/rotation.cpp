#include "server/admin/rotation.h"

#include <algorithm>
#include <set>

#include "base/log.h"
#include "base/text.h"
#include "sim/rules.h"

namespace oiw::server {
namespace {

// An admin's tool may set one name a million times over the weeks.
void keepLastOfEach(std::vector<std::pair<std::string, std::string>>& variables) {
    std::set<std::string> seen;
    std::vector<std::pair<std::string, std::string>> kept;
    for (auto variable = variables.rbegin(); variable != variables.rend(); ++variable) {
        if (seen.insert(base::toLower(variable->first)).second) kept.push_back(*variable);
    }
    variables.assign(kept.rbegin(), kept.rend());
}

}  // namespace

Rotation::Rotation(MatchOptions& options, base::Jobs& jobs, install::SourceCompiler compileSource)
    : options_{options},
      jobs_{jobs},
      compileSource_{std::move(compileSource)},
      firstReplay_{options.replayToSave} {}

// A mod's own mode is no reason not to start.
std::optional<sim::Mode> Rotation::takeAskedMode() {
    const std::string name = std::exchange(options_.gameType, {});
    const std::optional<sim::Mode> mode = sim::findMode(name);
    if (!mode && !name.empty())
        base::logWarning("g_gametype: there is no mode '{}', so {} is played", name,
                         sim::rulesOf(options_.mode).name());
    return mode;
}

std::unique_ptr<HostedMatch> Rotation::load(const std::string& map, std::optional<sim::Mode> mode) {
    const MatchOptions before = options_;
    options_.mode = mode ? *mode : takeAskedMode().value_or(options_.mode);
    options_.map = map;
    if (loaded_ > 0) ++options_.seed;
    if (loaded_ > 0 && !firstReplay_.empty()) {
        const std::string name = fmt::format("{}-{}{}", firstReplay_.stem().string(), loaded_ + 1,
                                             firstReplay_.extension().string());
        options_.replayToSave = base::Path{firstReplay_}.replace_filename(name).string();
    }
    try {
        auto match = std::make_unique<HostedMatch>(options_, jobs_, compileSource_);
        keepLastOfEach(options_.variables);
        ++loaded_;
        return match;
    } catch (const base::Error&) {
        options_ = before;
        ++failures_;
        throw;
    }
}

std::unique_ptr<HostedMatch> Rotation::tryLoading(const std::string& map, sim::Mode mode) {
    try {
        return load(map, mode);
    } catch (const base::Error& error) {
        base::logWarning("skipped the map '{}': {}", map, error.what());
        return nullptr;
    }
}

std::unique_ptr<HostedMatch> Rotation::rotate(sim::Mode mode) {
    MatchOptions walk{.mode = mode, .rotation = options_.rotation, .rotationPlace = options_.rotationPlace};
    std::set<std::pair<std::string, sim::Mode>> tried;
    std::set<size_t> places;
    while (advanceRotation(walk) && places.insert(walk.rotationPlace).second) {
        if (!tried.emplace(walk.map, walk.mode).second) continue;
        options_.rotationPlace = walk.rotationPlace;
        if (auto match = tryLoading(walk.map, walk.mode)) return match;
    }
    return nullptr;
}

std::unique_ptr<HostedMatch> Rotation::loadFirst() {
    options_.mode = takeAskedMode().value_or(options_.mode);
    if (!options_.map.empty()) return load(std::string{options_.map});
    if (auto match = rotate(options_.mode)) return match;
    const std::vector<std::string> maps = install::Content{{.mod = options_.mod}, jobs_}.maps();
    if (failures_ > 0)
        base::logWarning("no map of sv_mapRotation loads, so all the maps that are here take its place");
    options_.rotation.clear();
    options_.rotationPlace = 0;
    for (const std::string& map : maps) options_.rotation += fmt::format("map {} ", map);
    if (auto match = rotate(options_.mode)) return match;
    base::fail("there is no map that loads");
}

std::unique_ptr<HostedMatch> Rotation::loadNext() {
    const sim::Mode mode = takeAskedMode().value_or(options_.mode);
    if (auto match = rotate(mode)) return match;
    return tryLoading(std::string{options_.map}, mode);
}

}  // namespace oiw::server
