// What a player in front of a window is told when their install does not load.
#pragma once

#include "client/game.h"
#include "client/window.h"
#include "install/content.h"
#include "ui/canvas.h"

namespace oiw::client {

struct InstallFailure {
    base::Path folder;
    std::string cause;
};

// It must last until the renderer loads something else.
class DoctorOffer {
public:
    DoctorOffer(Window& window, render::Renderer& renderer, const Launch& launch, base::Jobs& jobs);

    // Asks whether to examine the install, and saves the report in the settings folder.
    void make(const InstallFailure& failure, bool canPlay);

private:
    // Returns what to tell the player.
    std::string examineInView(const base::Path& install);
    void drawProgress(float share);

    Window& window_;
    render::Renderer& renderer_;
    const Launch& launch_;
    base::Jobs& jobs_;
    install::Content basePack_;
    assets::GfxWorld emptyWorld_;
    std::vector<ui::LoadedFont> fonts_;
};

}  // namespace oiw::client
