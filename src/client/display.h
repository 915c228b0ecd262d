// Turns what a client is shown into a picture: a view and a HUD for each local player.
#pragma once

#include "base/console.h"
#include "client/eyesight.h"
#include "client/hearing.h"
#include "client/nav_overlay.h"
#include "client/options.h"
#include "client/overlays.h"
#include "client/perf.h"
#include "client/showing.h"
#include "render/renderer.h"
#include "scene/scene.h"
#include "server/hosted_match.h"
#include "ui/hud.h"

namespace oiw::client {

class Couch;
class Station;

class Display {
public:
    // `players` are the local ones. Loads all that the match will draw.
    Display(render::Renderer& renderer, const server::HostedMatch& match, size_t players,
            const GameOptions& options, base::Jobs& jobs, SoundSystem& sound);

    ~Display() { renderer_.waitForThread(); }
    Display(const Display&) = delete;
    Display& operator=(const Display&) = delete;

    // The newcomer is the last. Those after one who leaves move up.
    void addPlayer();
    void removePlayer(size_t player);

    void resize(render::Viewport area);
    bool isSoftware() const { return renderer_.isSoftware(); }
    bool visible() const { return area_.width > 0 && area_.height > 0; }

    // Once a frame, drawn or not. `seconds` have passed since the last call.
    // Sound goes on while the match is paused, so it has a time of its own.
    void advance(const Showing& showing, float seconds, float heardSeconds);
    render::FrameStats draw(const Showing& showing, const Couch& couch, const Overlays& overlays);
    // The last picture, and the match that it is of.
    Evidence evidence();

    // Of a frame that was drawn, for the `perf` settings.
    void measure(double cpuMs, const render::FrameStats& stats) {
        perf_.add(cpuMs, stats, options_.picture.perfLog);
    }

    // Runs the `gallery` command, then loads the match again.
    void drawGallery(base::Arguments arguments);

private:
    struct Screen {
        ui::Hud hud;
        ui::WatchHud watchHud;
        Eyesight eyesight;
        std::optional<scene::Scene> past;  // from their first killcam on
        bool inKillcam = false;
    };

    void load();
    scene::Scene makeScene() const;
    void addScreen();
    void renewWeapons();
    render::Viewport shareOf(size_t player) const;
    scene::Viewer viewerOf(const Sight& sight, size_t player, const PlayerOptions& own) const;
    void drawScenes(const Showing& showing, const Couch& couch);
    void drawNavigation(const Showing& showing);
    void drawSeams();
    void drawHud(const Showing& showing, size_t player, ui::HudOptions options);

    render::Renderer& renderer_;
    const server::HostedMatch& match_;
    base::Jobs& jobs_;
    const GameOptions& options_;
    std::optional<scene::Scene> scene_;
    size_t players_;
    std::vector<std::unique_ptr<Screen>> screens_;  // one for each local player
    Hearing hearing_;
    int cuts_ = 0;
    size_t renewed_ = 0;  // of the armoury's changes
    std::vector<scene::Viewer> viewers_;
    render::Viewport area_;
    Perf perf_;
    std::optional<NavOverlay> navigation_;  // from when it is first shown
    std::vector<ui::LoadedFont> fonts_;
    render::Frame frame_;  // its time adds up while frames go undrawn
    std::vector<render::View> views_;
};

}  // namespace oiw::client
