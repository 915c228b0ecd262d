// A bug report is a folder: report.txt, screenshot.png and, from a match that is played here, match.replay.
#pragma once

#include "base/console.h"
#include "base/files.h"
#include "render/renderer.h"
#include "server/hosted_match.h"

namespace oiw::client {

// How things stood when the report was asked for.
struct Evidence {
    render::Capture picture;  // empty while the window is minimised
    std::string device;
    std::vector<base::Setting> settings;
    const server::HostedMatch* match = nullptr;  // null in the menus; it must not go on before the save
    render::Camera camera;
};

// Returns the new folder under `parent`, which is named after the time. Throws if the text cannot be written;
// a picture or replay that cannot is noted in the text.
base::Path saveBugReport(const base::Path& parent, const Evidence& evidence, std::string_view description);

}  // namespace oiw::client
