// What lies between a local player and the scene: the map's film, night-vision goggles and shell shock.
// None of it is known to the server.
#pragma once

#include <map>

#include "assets/library.h"
#include "assets/shell_shock.h"
#include "render/renderer.h"
#include "sim/level.h"
#include "sim/snapshot.h"

namespace oiw::client {

class Eyesight {
public:
    // The library and the level must outlive it.
    Eyesight(const assets::Library& library, const sim::Level& level, std::string_view map,
             const render::MaterialSource& materials);

    // Once a frame. `slot` is whose eyes are looked through, or nobody's.
    void advance(const sim::Snapshot& shown, sim::Slot slot, bool wantsGoggles, float seconds);

    // After the scene has filled the view, and before the HUD is drawn.
    void apply(render::View& view, std::vector<render::OverlayQuad>& overlay) const;

private:
    void feel(const sim::Snapshot& shown, sim::Slot slot, const sim::PlayerState& state);
    // Brings on the shock in the file at `path`, unless a longer one is running.
    void shock(std::string_view path, float seconds);
    void applyShock(const assets::ShellShock& shock, render::View& view) const;

    const assets::Library* library_;
    const sim::Level* level_;
    std::optional<assets::Vision> mapVision_;
    std::optional<assets::Vision> nightVision_;
    render::MaterialHandle gogglesMaterial_;
    std::map<std::string, std::optional<assets::ShellShock>, std::less<>> shocks_;

    float goggles_ = 0;  // from 0 for off to 1 for on; halfway, they are before the eyes and dark
    std::optional<assets::ShellShock> shock_;
    float shockLeft_ = 0;  // seconds
    float shockAge_ = 0;
    uint32_t frames_ = 0;
};

}  // namespace oiw::client
