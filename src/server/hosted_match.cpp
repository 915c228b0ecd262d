#include "server/hosted_match.h"

#include "base/console.h"
#include "base/error.h"
#include "bots/level_mesh.h"
#include "bots/reach.h"
#include "bots/thickets.h"
#include "install/file_system.h"

namespace oiw::server {
namespace {

void printStatus(const sim::Snapshot& snapshot) {
    base::printLine("slot team   score kills deaths health         x         y         z name");
    for (const sim::PlayerView& player : snapshot.players) {
        base::printLine(fmt::format("{:4} {:6} {:5} {:5} {:6} {:6} {:9.1f} {:9.1f} {:9.1f} {}", player.slot,
                                    sim::nameOf(player.team), player.score.points, player.score.kills,
                                    player.score.deaths, snapshot.ownView(player.slot)->health,
                                    player.origin.x, player.origin.y, player.origin.z, player.name));
    }
}

sim::Level levelOf(const install::Content& content, const MatchOptions& options,
                   const base::Progress& progress) {
    if (progress) progress(1, 3, "Setting the map up");
    const assets::Library& library = content.library();
    sim::Level level = sim::makeLevel(
        content.clipMap(), content.entities(), library,
        options.weapons.empty() ? sim::findWeapons(library) : sim::findWeapons(library, options.weapons),
        options.mode, scriptsOf(content, options.developer > 0));
    level.thickets = bots::findThickets(content.world().staticModels, library);
    return level;
}

}  // namespace

sim::ScriptSetup scriptsOf(const install::Content& content, bool developer) {
    const auto find = [&content, developer](std::string_view path) -> std::optional<script::Source> {
        const auto file = content.findScript(path, developer);
        if (!file) return std::nullopt;
        return script::Source{file->sourceName, std::string{base::asText(file->bytes.bytes())}};
    };
    return {content.mapName(), find, developer};
}

HostedMatch::HostedMatch(const MatchOptions& options, base::Jobs& jobs, install::SourceCompiler compileSource,
                         install::FailureListener onInstallFailure, const base::Progress& progress)
    : content_{{.map = options.map,
                .mod = options.mod,
                .onInstallFailure = std::move(onInstallFailure),
                .compileSource = std::move(compileSource)},
               jobs},
      level_{levelOf(content_, options, progress)} {
    if (progress) progress(2, 3, "Finding routes for the bots");
    server_ = std::make_unique<Server>(level_, options, jobs);
    if (!options.replayToSave.empty()) server_->saveReplay(options.replayToSave);
}

HostedMatch::HostedMatch(Elsewhere server, const MatchOptions& options, base::Jobs& jobs,
                         const base::Progress& progress)
    : content_{{.map = options.map,
                .mod = options.mod,
                .install = server.usesInstall ? install::findInstall() : std::nullopt},
               jobs},
      level_{levelOf(content_, options, progress)} {}

void HostedMatch::addCommands(base::Console& console) const {
    if (!hasServer()) return;
    console.addCommand("status", "", "Prints each player's score, health and place",
                       [this](base::Arguments) { printStatus(server_->snapshot()); });
    console.addCommand("bots_status", "", "Prints what each bot is doing", [this](base::Arguments) {
        for (const sim::PlayerView& player : server_->snapshot().players) {
            if (player.bot)
                base::printLine(fmt::format("{}, {}", player.name, server_->describeBot(player.slot)));
        }
    });
    console.addCommand(
        "nav_check", "", "Checks that each spawn point has a way to each objective", [this](base::Arguments) {
            base::Jobs jobs;
            base::printLine(bots::checkReach(level_, server_->layout(), bots::meshOf(level_, jobs)).report());
        });
}

}  // namespace oiw::server
