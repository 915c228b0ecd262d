// What is drawn for someone who watches rather than plays: the killcam's banner, the spectator's line and the
// theatre's bar.
#pragma once

#include <optional>

#include "input/pad.h"
#include "ui/feedback.h"

namespace oiw::ui {

struct KillcamBanner {
    sim::Event kill;
    std::string_view killer;
    std::string_view victim;
    bool final = false;
    int64_t leftMs = 0;
    std::string skipKey;
};

struct SpectatorLine {
    std::string_view followed;  // empty while flying
    bool mayFly = false;
    std::string_view wait;  // when a dead player is back
};

struct TheatreBar {
    int64_t atMs = 0;
    int64_t lengthMs = 0;
    float speed = 1;
    bool paused = false;
    bool inMenu = false;
};

struct Watching {
    std::optional<KillcamBanner> killcam;
    std::optional<SpectatorLine> spectator;
    std::optional<TheatreBar> theatre;
    std::string_view caption;
    bool killersCard = false;             // the HUD shows it
    std::optional<input::PadFamily> pad;  // whose buttons the hints name
};

class WatchHud {
public:
    // The library and the level must outlive it.
    WatchHud(const assets::Library& library, const sim::Level& level, const render::MaterialSource& materials)
        : art_{library, level, materials}, level_{level} {}

    void renewWeapon(sim::WeaponId weapon, const assets::Library& library,
                     const render::MaterialSource& materials) {
        art_.renewWeapon(level_, weapon, library, materials);
    }

    // Once a frame of a killcam, with `fresh` for its first.
    void advanceKillcam(const sim::Snapshot& past, sim::Slot killer, bool fresh, float seconds);

    // In place of the HUD. With `throughEyes`, the killer's crosshair and hit markers show.
    void drawKillcam(const sim::Snapshot& past, const KillcamBanner& banner, bool throughEyes,
                     const render::View& view, std::vector<render::OverlayQuad>& overlay) const;

    // Over the HUD.
    void draw(const Watching& watching, const render::View& view,
              std::vector<render::OverlayQuad>& overlay) const;

private:
    Art art_;
    const sim::Level& level_;
    Feedback feedback_;
};

}  // namespace oiw::ui
