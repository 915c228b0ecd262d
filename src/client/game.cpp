#include "client/game.h"

#include <future>

#include "base/jobs.h"
#include "base/log.h"
#include "client/doctor_offer.h"
#include "client/sitting.h"
#include "client/theatre.h"
#include "mapc/usermap.h"

namespace oiw::client {

void playGame(Launch launch) {
    GameOptions& options = launch.options;
    Script script;
    const base::Path settingsFile = settingsPath(!launch.script.empty());
    career::Careers careers{
        settingsFile.parent_path(),
        launch.script.empty() ? std::nullopt : std::optional{static_cast<uint32_t>(options.match.seed)}};
    Settings settings{options, script, settingsFile};
    base::Console& console = settings.console();
    script.addCommands(console);
    script.appendCommandLine(std::move(launch.commands));
    if (!launch.script.empty()) script.appendFile(launch.script);
    script.runLeadingSettings(console);
    takeGameType(options.match);
    takeWindowSize(options);
    std::optional<server::ReplayReader> replay;
    if (!launch.replay.empty())
        adopt(replay.emplace(base::readFile(launch.replay), launch.replay.string()).header(), options.match);

    // Starting the GPU's driver takes about as long as reading a map, so do both at once.
    base::HeldLog log;
    base::Jobs jobs;
    std::unique_ptr<server::HostedMatch> match;
    std::unique_ptr<install::Content> menus;
    std::optional<InstallFailure> failure;
    const auto noteFailure = [&](const base::Path& install, std::string_view cause) {
        if (!failure) failure = {install, std::string{cause}};
    };
    auto loading = std::async(std::launch::async, [&] {
        if (launch.opensMenus) {
            menus = std::make_unique<install::Content>(
                install::ContentRequest{.mod = options.match.mod, .onInstallFailure = noteFailure}, jobs);
        } else {
            match = std::make_unique<server::HostedMatch>(options.match, jobs, mapc::compileDraftToCache,
                                                          noteFailure);
        }
    });
    std::optional<Window> window;
    if (!options.headless) window.emplace(options.width, options.height);
    std::optional<render::Renderer> renderer{startRenderer(options, window ? &*window : nullptr)};
    loading.wait();
    std::optional<DoctorOffer> offer;
    if (window && launch.script.empty() && failure)
        offer.emplace(*window, *renderer, launch, jobs).make(*failure, match || menus);
    loading.get();
    const assets::Library& library = match ? match->content().library() : menus->library();
    server::applyGameDefaults(console, library);

    Sitting sitting{{launch, settings, script, jobs, log, careers, renderer, window ? &*window : nullptr}};
    try {
        if (replay) {
            sitting.watch(*match, std::move(*replay));
            match.reset();
        }
        sitting.run(std::move(match), std::move(menus));
    } catch (const render::DeviceLost& loss) {
        // A player who started from an icon would never see the line on standard error.
        if (window && launch.script.empty()) {
            window->setMode({});
            window->captureMouse(false);
            window->ask(loss.what(), {"Quit"});
        }
        throw;
    }
}

}  // namespace oiw::client
