#include "server/hosted_match.h"

#include <algorithm>

#include "base/console.h"
#include "base/error.h"
#include "base/text.h"
#include "bots/level_mesh.h"
#include "bots/reach.h"
#include "bots/thickets.h"
#include "install/file_system.h"
#include "install/other_games.h"
#include "server/allowed_games.h"
#include "server/gun_words.h"
#include "sim/spare_weapons.h"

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

bool isOfOtherGame(const assets::Weapon& weapon) {
    return install::OtherName::ofAsset(weapon.name).has_value();
}

// Those that stand in the place of a mod, with their combinations. An old replay has them among its own.
std::vector<assets::Weapon> gunsOfMod(const install::Content& content, const MatchOptions& options) {
    if (!options.weapons.empty() || !install::OtherName::ofAsset(options.mod)) return {};
    std::vector<assets::Weapon> guns = sim::findWeapons(content.library());
    std::erase_if(guns, std::not_fn(isOfOtherGame));
    return guns;
}

std::vector<assets::Weapon> weaponsOf(const install::Content& content, const MatchOptions& options,
                                      std::span<const install::Game* const> allowed) {
    const assets::Library& library = content.library();
    std::vector<assets::Weapon> weapons =
        options.weapons.empty() ? sim::findWeapons(library) : sim::findWeapons(library, options.weapons);
    const size_t ofMod = options.weapons.empty() ? std::erase_if(weapons, isOfOtherGame) : 0;
    if (options.spareWeapons == 0) return weapons;
    // Each is asked, so that all are looked for now rather than in the middle of the match.
    const auto installed = std::ranges::count_if(
        allowed, [&](const install::Game* game) { return content.otherGames().has(*game); });
    const size_t room = sim::maxWeapons - weapons.size();
    const size_t usual = installed > 0 || ofMod > 0 ? Armoury::usualSpares + ofMod : 0;
    if (options.spareWeapons > room) base::fail("the match has more than {} weapons", sim::maxWeapons);
    weapons.insert(weapons.end(), options.spareWeapons.value_or(std::min(usual, room)), sim::spareWeapon());
    return weapons;
}

sim::Level levelOf(const install::Content& content, const MatchOptions& options,
                   std::span<const install::Game* const> allowed, const base::Progress& progress) {
    if (progress) progress(1, 3, "Setting the map up");
    const assets::Library& library = content.library();
    sim::Level level =
        sim::makeLevel(content.clipMap(), content.entities(), library, weaponsOf(content, options, allowed),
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
      allowed_{parseAllowedGames(options.otherGames)},
      level_{levelOf(content_, options, allowed_, progress)},
      armoury_{std::make_unique<Armoury>(level_, content_, allowed_)} {
    armoury_->admit(options.otherGuns);
    armoury_->admitFromLibrary(gunsOfMod(content_, options));
    for (const std::string& word : foldGunWords(base::words(options.startingClass), level_)) {
        if (install::OtherName::ofAsset(word)) armoury_->fetch(word);
    }
    if (progress) progress(2, 3, "Finding routes for the bots");
    server_ = std::make_unique<Server>(level_, options, jobs);
    server_->follow(*armoury_);
    if (!options.replayToSave.empty()) server_->saveReplay(options.replayToSave);
}

HostedMatch::HostedMatch(Elsewhere server, const MatchOptions& options, base::Jobs& jobs,
                         const base::Progress& progress)
    : content_{{.map = options.map,
                .mod = options.mod,
                .install = server.usesInstall ? install::findInstall() : std::nullopt},
               jobs},
      allowed_{parseAllowedGames("all")},
      level_{levelOf(content_, options, allowed_, progress)},
      armoury_{std::make_unique<Armoury>(level_, content_, allowed_)} {}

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
