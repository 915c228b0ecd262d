// All that is shown between launch and exit: the main menu and matches, one after another.
#pragma once

#include "base/log.h"
#include "client/connection.h"
#include "client/frame_loop.h"
#include "client/game.h"
#include "client/map_changer.h"
#include "client/online/online.h"

namespace oiw::client {

// `window` is null when headless.
render::Renderer startRenderer(const GameOptions& options, const Window* window);

class Sitting {
public:
    // All of these outlive it.
    struct Needs {
        Launch& launch;
        Settings& settings;
        Script& script;
        base::Jobs& jobs;
        base::HeldLog& log;  // released with the first picture
        career::Careers& careers;
        std::optional<render::Renderer>& renderer;  // never empty, but `vid_restart` replaces it
        Window* window;
    };

    explicit Sitting(const Needs& needs);

    void watch(server::HostedMatch& match, server::ReplayReader replay, float startSeconds = 0);
    // Starts in `match` or, without one, in the main menu, whose content may be loaded already. Returns when
    // the player quits.
    void run(std::unique_ptr<server::HostedMatch> match, std::unique_ptr<install::Content> menus);

private:
    using Match = std::unique_ptr<server::HostedMatch>;

    // These three return the next match. Without one, the main menu follows, unless the player has quit.
    Match showMenus(std::unique_ptr<install::Content> content);
    Match play(server::HostedMatch& match);
    Match visit(server::HostedMatch& match);

    Match joinServer();
    void explain(const std::optional<net::Parting>& parting);
    void carryWishesTo(Connection& connection);
    void keepWishesOf(Connection& connection);

    // `goesOn` is asked whenever the frame loop comes to a stop. `connection` is null in a replay.
    void present(server::HostedMatch& match, Activity& activity, Connection* connection,
                 const std::function<bool()>& goesOn);
    MapChanger::Detour presentOnce(server::HostedMatch& match, Activity& activity, Connection* connection,
                                   const std::function<bool()>& goesOn);
    std::unique_ptr<install::Content> loadMenus();
    // Without `load`, it is the match of the options.
    Match loadInView(const std::function<Match(const base::Progress&)>& load = {});
    Match loadReplay(const MapChanger::AskedReplay& asked);
    Match rewatch(server::HostedMatch& match);
    ShellNeeds equip(base::Console& console, Seat& seat);
    void enter(Stage& stage, const std::string& title);
    void restartRenderer();
    server::RunFigures runFigures(server::PictureFigures picture);

    Needs needs_;
    GameOptions& options_;
    SoundSystem sound_;
    MapChanger changer_;
    Online online_;
    Party party_;
    FrameLoop loop_;
    Shell* shell_ = nullptr;           // of the stage that is running
    const NetGauge* gauge_ = nullptr;  // while on a server
    assets::GfxWorld emptyWorld_;

    // A replay that the main menu has loaded, and the options that its own have taken the place of.
    struct Rewatch {
        server::ReplayReader replay;
        float startSeconds = 0;
        server::MatchOptions usual;
    };

    // What one stage leaves for the next.
    std::optional<Rewatch> rewatch_;
    size_t weaponCount_ = 0;
    std::string optionsPage_;
    std::string message_;

    bool hasPlayed_ = false;
    double loadMs_ = 0;
};

}  // namespace oiw::client
