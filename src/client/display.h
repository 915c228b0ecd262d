// Turns what a client is shown into a picture: a view and a HUD for each local player.
#pragma once

#include "base/console.h"
#include "client/options.h"
#include "render/renderer.h"
#include "scene/scene.h"
#include "server/hosted_match.h"
#include "ui/hud.h"

namespace oiw::client {

class Display {
public:
    // `shown` names the local players. Loads all that the match will draw.
    Display(render::Renderer& renderer, const server::HostedMatch& match, const sim::Snapshot& shown,
            const GameOptions& options, base::Jobs& jobs);

    void resize(render::Viewport area);
    bool isSoftware() const { return renderer_.isSoftware(); }
    bool visible() const { return area_.width > 0 && area_.height > 0; }

    // Once a frame, drawn or not. `seconds` of game time have passed since the last call.
    void advance(const sim::Snapshot& shown, float seconds);
    // `huds` has an entry for each local player.
    render::FrameStats draw(const sim::Snapshot& shown, std::span<const ui::HudOptions> huds);

    // Saves the last picture.
    void screenshot(const base::Path& png);

    // Runs the `gallery` command, then loads the match again.
    void drawGallery(base::Arguments arguments, const sim::Snapshot& shown);

private:
    void load(const sim::Snapshot& shown);

    render::Renderer& renderer_;
    const server::HostedMatch& match_;
    base::Jobs& jobs_;
    const GameOptions& options_;
    std::optional<scene::Scene> scene_;
    std::vector<std::unique_ptr<ui::Hud>> huds_;
    std::vector<scene::Viewer> viewers_;
    render::Viewport area_;
    render::Frame frame_;
};

// One player has it all, two have a half each, and three or four a quarter.
render::Viewport shareOf(render::Viewport area, size_t player, size_t playerCount);

}  // namespace oiw::client
