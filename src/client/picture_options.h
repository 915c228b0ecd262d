// The settings of the picture and of the window that shows it.
#pragma once

#include <string>

#include "render/graphics.h"

namespace oiw::base {
class Console;
}

namespace oiw::client {

struct PictureOptions {
    // These are read at the start. A switch of -1, and a scale of 0, leave it to the preset.
    int preset = 0;    // a render::Preset
    int lighting = 0;  // a render::Tracing
    float scale = 0;
    int shadows = -1;
    int occlusion = -1;
    int smoothing = -1;
    int temporal = -1;
    int postEffects = -1;
    bool originalLook = false;
    bool filmTint = false;

    bool exclusiveFullscreen = false;
    bool borderless = false;
    bool perf = false;
    std::string perfLog;
    int navigation = 0;

    render::Graphics graphics() const;
};

// Those that are saved, and the rest.
void addPicturePreferences(base::Console& console, PictureOptions& options);
void addPerfSettings(base::Console& console, PictureOptions& options);

}  // namespace oiw::client
