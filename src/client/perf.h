// Where a frame's time goes, for the `perf` overlay and the `perf_log` file.
#pragma once

#include <fstream>

#include "base/files.h"
#include "render/renderer.h"
#include "ui/canvas.h"

namespace oiw::client {

class Perf {
public:
    // `cpuMs` is how long the main thread took, less its waits for the GPU. With a `logPath`, the frame is
    // appended to that file as one line of JSON.
    void add(double cpuMs, const render::FrameStats& stats, const std::string& logPath);

    // Means over the last frames.
    void draw(ui::Canvas& canvas) const;

private:
    struct Sums {
        int frames = 0;
        double cpuMs = 0;
        double slowestCpuMs = 0;
        double slowestGpuMs = 0;
        render::FrameStats stats;
    };

    void log(double cpuMs, const render::FrameStats& stats, const std::string& path);

    Sums running_;
    Sums shown_;
    std::string logPath_;
    std::ofstream log_;
};

}  // namespace oiw::client
