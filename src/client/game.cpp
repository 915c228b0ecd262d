#include "client/game.h"

#include <future>

#include "base/jobs.h"
#include "base/log.h"
#include "base/text.h"
#include "client/doctor_offer.h"
#include "client/frame_loop.h"
#include "client/live_match.h"
#include "client/map_changer.h"
#include "client/settings.h"
#include "client/theatre.h"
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
                              .graphics = options.picture.graphics(),
                              .cacheFolder = base::cacheFolder().string()};
    if (window) settings.window = window->link();
    return render::Renderer{settings};
}

// One map after another, until the player quits.
class Game {
public:
    Game(Launch& launch, Settings& settings, Script& script, base::Jobs& jobs, render::Renderer& renderer,
         Window* window)
        : launch_{launch},
          settings_{settings},
          script_{script},
          jobs_{jobs},
          renderer_{renderer},
          window_{window},
          changer_{launch.options.match, script, jobs},
          loop_{launch.options, settings.bindings(), script, window, !launch.script.empty()} {}

    // Returns the next match, or null.
    std::unique_ptr<server::HostedMatch> play(server::HostedMatch& match, base::HeldLog& log) {
        match.server().keepReplay();
        LiveMatch live{match.server(), {launch_.options.playerName}, launch_.options};
        live.controls().setSheet(input::MapSheet::of(match.content().entities()));
        net::Wishes& wishes = live.connection().wishes(0);
        wishes.team = wishes_.team;
        // A map may bring weapons of its own, which renumbers the others.
        if (match.level().weapons.size() == weaponCount_) wishes.loadout = wishes_.loadout;

        std::unique_ptr<server::HostedMatch> next;
        present(match, live, log, [&] {
            next = changer_.load(match);
            return next == nullptr;
        });
        wishes_ = wishes;
        weaponCount_ = match.level().weapons.size();
        return next;
    }

    void watch(server::HostedMatch& match, server::ReplayReader replay, base::HeldLog& log) {
        Theatre theatre{std::move(replay), match.server()};
        present(match, theatre, log, [&] { return window_ != nullptr || !launch_.script.empty(); });
    }

    void report(const server::HostedMatch& match) {
        sound_.stopRecording();
        if (launch_.report.empty()) return;
        figures_.device = renderer_.deviceName();
        figures_.validationErrors = renderer_.validationErrors();
        server::writeReport(launch_.report, match, {launch_.sinceStart.seconds(), loadMs_, figures_});
    }

private:
    // `goesOn` is asked whenever the frame loop comes to a stop.
    void present(server::HostedMatch& match, Activity& activity, base::HeldLog& log,
                 const std::function<bool()>& goesOn) {
        Display display{renderer_, match, activity.show().sights.size(), launch_.options, jobs_, sound_};
        if (loadMs_ == 0) {
            log.release();
            loadMs_ = launch_.sinceStart.milliseconds();
        }
        base::Console console;
        settings_.addTo(console);
        script_.addCommands(console);
        match.addCommands(console);
        sound_.addCommands(console);
        if (launch_.replay.empty()) changer_.addCommands(console);
        if (window_ != nullptr) window_->show("OpenIW3: " + base::printable(match.content().mapName()));

        const FrameLoop::Stage stage{console, activity, display};
        loop_.enter(stage, launch_.sinceStart);
        while (loop_.run(launch_.sinceStart) && goesOn()) {
        }
        figures_ = loop_.figures();
        activity.finish(figures_);
    }

    Launch& launch_;
    Settings& settings_;
    Script& script_;
    base::Jobs& jobs_;
    render::Renderer& renderer_;
    Window* window_;
    SoundSystem sound_{launch_.options.sound, window_ == nullptr};
    MapChanger changer_;
    FrameLoop loop_;
    net::Wishes wishes_;  // of the last match
    size_t weaponCount_ = 0;
    server::PictureFigures figures_;
    double loadMs_ = 0;
};

}  // namespace

void playGame(Launch launch) {
    GameOptions& options = launch.options;
    Script script;
    Settings settings{options, script, settingsPath(!launch.script.empty())};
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
    std::optional<InstallFailure> failure;
    auto loading = std::async(std::launch::async, [&] {
        match = std::make_unique<server::HostedMatch>(options.match, jobs, mapc::compileDraftToCache,
                                                      [&](const base::Path& install, std::string_view cause) {
                                                          if (!failure)
                                                              failure = {install, std::string{cause}};
                                                      });
    });
    std::optional<Window> window;
    if (!options.headless) window.emplace(options.width, options.height);
    render::Renderer renderer = startRenderer(options, window);
    loading.wait();
    std::optional<DoctorOffer> offer;
    if (window && launch.script.empty() && failure)
        offer.emplace(*window, renderer, launch, jobs).make(*failure, match != nullptr);
    loading.get();
    server::applyGameDefaults(console, match->content().library());

    Game game{launch, settings, script, jobs, renderer, window ? &*window : nullptr};
    try {
        if (replay) {
            game.watch(*match, std::move(*replay), log);
        } else {
            while (auto next = game.play(*match, log)) match = std::move(next);
        }
    } catch (const render::DeviceLost& loss) {
        // A player who started from an icon would never see the line on standard error.
        if (window && launch.script.empty()) {
            window->setMode({});
            window->captureMouse(false);
            window->ask(loss.what(), {"Quit"});
        }
        throw;
    }
    game.report(*match);
}

}  // namespace oiw::client
