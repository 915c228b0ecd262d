#include "client/picture_options.h"

#include "base/console.h"

namespace oiw::client {
namespace {

std::optional<bool> switchOf(int value) {
    return value < 0 ? std::nullopt : std::optional{value > 0};
}

}  // namespace

render::Graphics PictureOptions::graphics() const {
    return {.preset = static_cast<render::Preset>(preset),
            .tracing = static_cast<render::Tracing>(lighting),
            .shadows = switchOf(shadows),
            .occlusion = switchOf(occlusion),
            .smoothing = switchOf(smoothing),
            .temporal = switchOf(temporal),
            .postEffects = switchOf(postEffects),
            .scale = scale,
            .originalLook = originalLook,
            .filmTint = filmTint};
}

void addPicturePreferences(base::Console& console, PictureOptions& options) {
    console.addChoice("r_preset", options.preset, {"auto", "software", "low", "medium", "high"},
                      "The picture's quality; read at the start");
    console.addChoice("r_lighting", options.lighting, {"baked", "rt_low", "rt_high"},
                      "Traces rays, where the GPU can; read at the start");
    console.addSetting("r_renderScale", options.scale, 0.0F, 2.0F,
                       "The scene's size over the picture's, or 0 for the preset's; read at the start");
    console.addSetting("sm_enable", options.shadows, -1, 1,
                       "Live sun shadows, or -1 for the preset's choice; read at the start");
    console.addSetting("r_ssao", options.occlusion, -1, 1,
                       "Ambient occlusion, or -1 for the preset's choice; read at the start");
    console.addSetting("r_smaa", options.smoothing, -1, 1,
                       "Smooths edges, or -1 for the preset's choice; read at the start");
    console.addSetting("r_taa", options.temporal, -1, 1,
                       "Smooths over frames, or -1 for the preset's choice; read at the start");
    console.addSetting("r_postEffects", options.postEffects, -1, 1,
                       "Exposure, film, glow and flare, or -1 for the preset's choice; read at the start");
    console.addSetting("r_originalLook", options.originalLook,
                       "CoD4's own film and shine; read at the start");
    console.addSetting("r_filmTint", options.filmTint,
                       "Keeps the colour cast of each map's film; read at the start");
    console.addSetting("r_exclusiveFullscreen", options.exclusiveFullscreen,
                       "Fills the screen by changing its mode to the window's size");
    console.addSetting("r_noborder", options.borderless, "Leaves the window without a frame");
}

void addPerfSettings(base::Console& console, PictureOptions& options) {
    console.addSetting("perf", options.perf, "Shows the processor's and the GPU's time for each pass");
    console.addSetting("perf_log", options.perfLog,
                       "A file that gets those times, as a line of JSON for each frame");
    console.addSetting("nav_show", options.navigation, 0, 2,
                       "1 draws where bots can go; 2 adds their holding spots and routes");
}

}  // namespace oiw::client
