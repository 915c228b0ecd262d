#include "client/game.h"

#include <future>

#include "base/jobs.h"
#include "base/log.h"
#include "base/text.h"
#include "client/doctor_offer.h"
#include "client/frame_loop.h"
#include "mapc/usermap.h"

namespace oiw::client {
namespace {

render::Renderer startRenderer(const GameOptions& options, const std::optional<Window>& window) {
    render::Settings settings{.width = options.width,
                              .height = options.height,
                              .vsync = options.vsync,
                              .validation = options.validation,
                              .samples = options.samples,
                              .anisotropy = options.anisotropy,
                              .cacheFolder = base::cacheFolder().string()};
    if (window) settings.window = window->link();
    return render::Renderer{settings};
}

}  // namespace

void playGame(Launch launch) {
    GameOptions& options = launch.options;
    base::Console console;
    Script script;
    addSettings(console, options);
    script.addCommands(console);
    script.append("the command line", std::move(launch.commands));
    if (!launch.script.empty()) script.appendFile(launch.script);
    script.runLeadingSettings(console);

    // Starting the GPU's driver takes about as long as reading a map, so do both at once.
    base::HeldLog log;
    base::Jobs jobs;
    std::optional<server::HostedMatch> match;
    std::optional<InstallFailure> failure;
    auto loading = std::async(std::launch::async, [&] {
        match.emplace(options.match, jobs, mapc::compileDraftToCache,
                      [&](const base::Path& install, std::string_view cause) {
                          if (!failure) failure = {install, std::string{cause}};
                      });
    });
    std::optional<Window> window;
    if (!options.headless) window.emplace(options.width, options.height);
    render::Renderer renderer = startRenderer(options, window);
    loading.wait();
    std::optional<DoctorOffer> offer;
    if (window && launch.script.empty() && failure)
        offer.emplace(*window, renderer, launch, jobs).make(*failure, match.has_value());
    loading.get();

    Loopback loopback{match->server(), {options.playerName}, options.link};
    loopback.connection().controls(0).setSheet(input::MapSheet::of(match->content().entities()));
    Display display{renderer, *match, loopback.show(), options, jobs};
    log.release();
    const double loadMs = launch.sinceStart.milliseconds();
    match->addCommands(console);
    if (window) window->show("OpenIW3: " + base::printable(match->content().mapName()));

    FrameLoop loop{{options, console, script, loopback, display, window ? &*window : nullptr}};
    server::PictureFigures picture = loop.run(!launch.script.empty(), launch.sinceStart);

    match->server().finishReplay();
    if (launch.report.empty()) return;
    picture.device = renderer.deviceName();
    picture.validationErrors = renderer.validationErrors();
    server::writeReport(launch.report, *match, {launch.sinceStart.seconds(), loadMs, std::move(picture)});
}

}  // namespace oiw::client
