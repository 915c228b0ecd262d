#include "client/sitting.h"

#include <atomic>
#include <future>

#include "base/jobs.h"
#include "base/text.h"
#include "client/browser/browser.h"
#include "client/live_match.h"
#include "client/shell/front_end.h"
#include "client/shell/match_shell.h"
#include "client/theatre.h"
#include "mapc/usermap.h"

namespace oiw::client {

using Detour = MapChanger::Detour;

render::Renderer startRenderer(const GameOptions& options, const Window* window) {
    render::Settings settings{.width = options.width,
                              .height = options.height,
                              .vsync = options.vsync,
                              .validation = options.validation,
                              .samples = options.samples,
                              .anisotropy = options.anisotropy,
                              .graphics = options.picture.graphics(),
                              .cacheFolder = base::cacheFolder().string()};
    if (window != nullptr) settings.window = window->link();
    return render::Renderer{settings};
}

Sitting::Sitting(const Needs& needs)
    : needs_{needs},
      options_{needs.launch.options},
      sound_{options_.sound, needs.window == nullptr},
      changer_{options_.match, needs.script, [this] { return loadInView(); }, !needs.launch.opensMenus},
      online_{options_, needs.script, settingsPath(!needs.launch.script.empty()).parent_path()},
      party_{options_, needs.settings, needs.script, needs.launch.devices},
      loop_{options_, party_, needs.script, needs.window, !needs.launch.script.empty()} {}

void Sitting::run(Match match, std::unique_ptr<install::Content> menus) {
    if (needs_.launch.server) online_.ask(*needs_.launch.server);
    while (!loop_.isOver())
        match = !match     ? showMenus(menus ? std::exchange(menus, nullptr) : loadMenus())
                : rewatch_ ? rewatch(*match)
                           : play(*match);
    online_.leave();
    sound_.stopRecording();
    if (!hasPlayed_ && !needs_.launch.report.empty())
        server::writeReport(needs_.launch.report, runFigures(loop_.figures()));
}

server::RunFigures Sitting::runFigures(server::PictureFigures picture) {
    picture.device = needs_.renderer->deviceName();
    picture.validationErrors = needs_.renderer->validationErrors();
    return {needs_.launch.sinceStart.seconds(), loadMs_, picture};
}

ShellNeeds Sitting::equip(base::Console& console, Seat& seat) {
    seat.settings.addTo(console);
    needs_.script.addCommands(console);
    sound_.addCommands(console);
    changer_.addDetours(console);
    online_.addCommands(console);
    return {options_,         seat.settings, sound_, needs_.careers.seat(seat.number),
            *needs_.renderer, console,       party_, seat};
}

void Sitting::enter(Stage& stage, const std::string& title) {
    if (loadMs_ == 0) {
        needs_.log.release();
        loadMs_ = needs_.launch.sinceStart.milliseconds();
    }
    shell_ = &stage.shell;
    if (!optionsPage_.empty() && stage.activity != nullptr) shell_->menus().open("oiw_in_game");
    if (!optionsPage_.empty()) shell_->menus().open(std::exchange(optionsPage_, {}));
    if (!message_.empty()) shell_->showMessage(std::exchange(message_, {}));
    if (needs_.window != nullptr) needs_.window->show(title);
    loop_.enter(stage, needs_.launch.sinceStart);
}

// A window can have only one surface, so the old renderer goes first.
void Sitting::restartRenderer() {
    const std::pair before{options_.width, options_.height};
    takeWindowSize(options_);
    if (needs_.window != nullptr && before != std::pair{options_.width, options_.height})
        needs_.window->resize(options_.width, options_.height);
    needs_.renderer.reset();
    needs_.renderer.emplace(startRenderer(options_, needs_.window));
}

// A mod that was chosen in the menus may not load.
std::unique_ptr<install::Content> Sitting::loadMenus() {
    try {
        return std::make_unique<install::Content>(install::ContentRequest{.mod = options_.match.mod},
                                                  needs_.jobs);
    } catch (const base::Error& error) {
        if (std::exchange(options_.match.mod, {}).empty()) throw;
        message_ = error.what();
        return std::make_unique<install::Content>(install::ContentRequest{}, needs_.jobs);
    }
}

Sitting::Match Sitting::showMenus(std::unique_ptr<install::Content> content) {
    const std::optional<net::Parting> parting = online_.leave();
    needs_.renderer->load(content->library(), emptyWorld_, needs_.jobs);
    const SoundSystem::Loan loan{sound_, *content};
    base::Console console;
    FrontEnd shell{equip(console, party_.atMenus()), *content};
    shell.add<Browser>(shell, options_.headless || !needs_.launch.script.empty());
    changer_.addCommands(console);
    changer_.addReplayCommand(console);
    Stage stage{console, shell};
    enter(stage, "OpenIW3");
    explain(parting);
    for (Seat* seat : party_.seats()) {
        seat->wishes = {};
        seat->otherClass.clear();
    }
    while (loop_.run(needs_.launch.sinceStart)) {
        if (const Detour detour = changer_.takeDetour(); detour != Detour::None) {
            optionsPage_ = shell.optionsPage();
            if (detour == Detour::NewRenderer) restartRenderer();
            break;
        }
        if (online_.isAsked()) {
            Match match = joinServer();
            // Whoever named the server at the launch wants to be in the match at once.
            const bool choosesClass = match && !needs_.launch.server;
            for (Seat* seat : party_.seats()) seat->choosesClass = choosesClass;
            if (match) return match;
            explain(online_.leave());
            continue;
        }
        const std::optional<MapChanger::AskedReplay> replay = changer_.takeReplay();
        const bool wasAsked = changer_.isAsked() || replay;
        try {
            return replay ? loadReplay(*replay) : changer_.loadFirst();
        } catch (const base::Error& error) {
            if (!wasAsked) throw;
            base::logWarning("{}", error.what());
            shell.showFailure(error.what());
        }
    }
    return nullptr;
}

// The bar creeps towards the end of the step that is under way.
Sitting::Match Sitting::loadInView(const std::function<Match(const base::Progress&)>& load) {
    constexpr float steps = 4;  // the match's three, and the picture
    // Without a GPU, each picture takes its time from the loading.
    const std::chrono::milliseconds interval{needs_.renderer->isSoftware() ? 250 : 16};
    std::mutex mutex;
    float done = 0;
    std::string step = "Reading the map";
    const base::Progress progress = [&](size_t finished, size_t /*total*/, std::string_view next) {
        const std::lock_guard lock{mutex};
        done = static_cast<float>(finished);
        step = next;
    };
    auto loading = std::async(std::launch::async, [&] {
        if (load) return load(progress);
        return std::make_unique<server::HostedMatch>(options_.match, needs_.jobs, mapc::compileDraftToCache,
                                                     install::FailureListener{}, progress);
    });
    float shown = 0;
    do {
        {
            const std::lock_guard lock{mutex};
            shown = std::lerp(std::max(shown, done), done + 1, static_cast<float>(interval.count()) / 1000);
            shell_->showLoading(shown / steps, step);
        }
        loop_.drawWaiting();
    } while (loading.wait_for(interval) != std::future_status::ready);
    shell_->endLoading();

    Match match = loading.get();
    shell_->showLoading((steps - 1) / steps, "Preparing the picture",
                        match->hasServer() && match->server().nextInput().layout.has_value());
    loop_.drawWaiting();
    return match;
}

void Sitting::carryWishesTo(Connection& connection) {
    for (size_t player = 0; player < connection.players(); ++player) {
        const net::Wishes& before = party_.seats()[player]->wishes;
        connection.wishes(player).team = before.team;
        // A map may bring weapons of its own, which renumbers the others.
        if (connection.level().weapons.size() == weaponCount_ && party_.seats()[player]->otherClass.empty())
            connection.wishes(player).loadout = before.loadout;
    }
}

void Sitting::keepWishesOf(Connection& connection) {
    for (size_t player = 0; player < connection.players(); ++player)
        party_.seats()[player]->wishes = connection.wishes(player);
    weaponCount_ = connection.level().weapons.size();
}

Sitting::Match Sitting::play(server::HostedMatch& match) {
    if (!match.hasServer()) return visit(match);
    match.server().keepReplay(needs_.careers.beginReplay(options_.match.replayToSave));
    auto link = std::make_unique<Loopback>(match.server(), party_.names(), options_.link);
    try {
        online_.host(match, *link);
    } catch (const base::Error& error) {
        base::logWarning("{}", error.what());
        message_ = fmt::format("Nobody can join this match: {}", error.what());
    }
    LiveMatch live{std::move(link), options_};
    if (online_.company() != nullptr) live.showPings(online_.company()->pings);
    if (party_.first().choosesClass) options_.match.spectate = false;
    Connection& connection = live.connection();
    carryWishesTo(connection);

    Match next;
    present(match, live, &connection, [&] {
        if (online_.isAsked()) return false;
        next = changer_.load(match);
        return next == nullptr;
    });
    keepWishesOf(connection);
    return next;
}

Sitting::Match Sitting::loadReplay(const MapChanger::AskedReplay& asked) {
    server::ReplayReader replay{base::readFile(asked.file), asked.file};
    const server::MatchOptions usual = std::exchange(options_.match, {});
    adopt(replay.header(), options_.match);
    try {
        Match match = loadInView();
        rewatch_.emplace(Rewatch{std::move(replay), asked.startSeconds, usual});
        return match;
    } catch (const base::Error&) {
        options_.match = usual;
        throw;
    }
}

Sitting::Match Sitting::rewatch(server::HostedMatch& match) {
    Rewatch asked = *std::exchange(rewatch_, std::nullopt);
    try {
        watch(match, std::move(asked.replay), asked.startSeconds);
    } catch (const render::DeviceLost&) {
        throw;
    } catch (const base::Error& error) {
        // A script's mistake ends the game, as it does anywhere.
        if (!needs_.launch.script.empty()) throw;
        message_ = error.what();
    }
    options_.match = asked.usual;
    optionsPage_ = "oiw_record_matches";
    return nullptr;
}

void Sitting::watch(server::HostedMatch& match, server::ReplayReader replay, float startSeconds) {
    Theatre theatre{std::move(replay), match.server()};
    if (startSeconds > 0) theatre.seek(startSeconds);
    present(match, theatre, nullptr, [&] {
        if (needs_.window == nullptr && needs_.launch.script.empty()) loop_.end();
        return !online_.isAsked();
    });
}

void Sitting::present(server::HostedMatch& match, Activity& activity, Connection* connection,
                      const std::function<bool()>& goesOn) {
    hasPlayed_ = true;
    while (presentOnce(match, activity, connection, goesOn) == Detour::NewRenderer) restartRenderer();
    server::PictureFigures figures = loop_.figures();
    activity.finish(figures);
    if (!needs_.launch.report.empty()) server::writeReport(needs_.launch.report, match, runFigures(figures));
}

Detour Sitting::presentOnce(server::HostedMatch& match, Activity& activity, Connection* connection,
                            const std::function<bool()>& goesOn) {
    Display display{*needs_.renderer, match, activity.players(), options_, needs_.jobs, sound_};
    const auto makeShell = [&](Seat& seat, base::Console& console, size_t player) -> std::unique_ptr<Shell> {
        activity.controls(player).setSheet(input::MapSheet::of(match.content().entities()));
        auto made = std::make_unique<MatchShell>(
            equip(console, seat), match, connection != nullptr ? &connection->wishes(player) : nullptr);
        online_.furnish(*made, match, gauge_);
        return made;
    };
    base::Console console;
    const std::unique_ptr<Shell> shell = makeShell(party_.first(), console, 0);
    match.addCommands(console);
    Stage stage{console, *shell, &activity, &display};
    if (connection != nullptr) {
        if (match.hasServer()) changer_.addCommands(console);
        stage.seatGuest = makeShell;
    }
    enter(stage, "OpenIW3: " + base::printable(match.content().mapName()));
    Detour detour = Detour::None;
    while (loop_.run(needs_.launch.sinceStart)) {
        detour = changer_.takeDetour();
        if (detour != Detour::None || !goesOn()) break;
    }
    if (detour == Detour::NewRenderer) optionsPage_ = shell->optionsPage();
    return detour;
}

}  // namespace oiw::client
