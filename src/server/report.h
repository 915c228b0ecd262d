// The JSON that --report writes. docs/command-line.md describes its keys.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "base/files.h"

namespace oiw::server {

class HostedMatch;
struct Observed;

// What only the game knows.
struct PictureFigures {
    std::string device;
    double firstFrameMs = 0;
    double cpuMs = 0;
    double gpuMs = 0;
    double cpuP99Ms = 0;
    int64_t frames = 0;
    int64_t validationErrors = 0;
    int64_t bytesDown = 0;
    int64_t bytesUp = 0;
    int64_t corrections = 0;
    std::shared_ptr<const Observed> observed;  // of a match whose server is somebody else's
};

struct RunFigures {
    double wallSeconds = 0;
    double loadMs = 0;
    std::optional<PictureFigures> picture;
};

void writeReport(const base::Path& path, const HostedMatch& match, const RunFigures& figures);
// Of a run that never left the menus.
void writeReport(const base::Path& path, const RunFigures& figures);

}  // namespace oiw::server
