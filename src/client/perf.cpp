#include "client/perf.h"

#include <numeric>
#include <utility>

#include <fmt/format.h>

#include "base/log.h"

namespace oiw::client {
namespace {

// Figures that changed every frame could not be read.
constexpr int framesAveraged = 30;

double totalOf(const render::PassTimes& times) {
    return std::accumulate(times.begin(), times.end(), 0.0);
}

std::string passesAsJson(const render::PassTimes& times) {
    std::vector<std::string> members;
    for (size_t pass = 0; pass < times.size(); ++pass)
        members.push_back(fmt::format("\"{}\":{:.4f}", render::passNames[pass], times[pass]));
    return fmt::format("{{{}}}", fmt::join(members, ","));
}

}  // namespace

void Perf::add(double cpuMs, const render::FrameStats& stats, const std::string& logPath) {
    running_.cpuMs += cpuMs;
    running_.slowestCpuMs = std::max(running_.slowestCpuMs, cpuMs);
    running_.slowestGpuMs = std::max(running_.slowestGpuMs, stats.gpuMs);
    running_.stats.busyMs += stats.busyMs;
    running_.stats.draws = stats.draws;
    running_.stats.triangles = stats.triangles;
    for (size_t pass = 0; pass < render::passNames.size(); ++pass) {
        running_.stats.cpuPassMs[pass] += stats.cpuPassMs[pass];
        running_.stats.gpuPassMs[pass] += stats.gpuPassMs[pass];
    }
    if (++running_.frames == framesAveraged || shown_.frames == 0) shown_ = std::exchange(running_, {});
    log(cpuMs, stats, logPath);
}

void Perf::log(double cpuMs, const render::FrameStats& stats, const std::string& path) {
    if (path != logPath_) {
        logPath_ = path;
        log_ = path.empty() ? std::ofstream{} : std::ofstream{base::Path{path}, std::ios::app};
        if (!path.empty() && !log_.is_open()) base::logWarning("perf_log: cannot write to {}", path);
    }
    if (!log_.is_open()) return;
    log_
        << fmt::format(
               R"({{"cpu":{:.4f},"game":{:.4f},"gpu":{:.4f},"draws":{},"triangles":{},"compiled":{},"cpu_passes":{},"gpu_passes":{}}})",
               cpuMs, cpuMs - stats.busyMs, stats.gpuMs, stats.draws, stats.triangles,
               stats.compiledPipelines, passesAsJson(stats.cpuPassMs), passesAsJson(stats.gpuPassMs))
        << '\n';
}

void Perf::draw(ui::Canvas& canvas) const {
    constexpr float lineHeight = 16;
    constexpr float width = 220;
    constexpr size_t otherLines = 5;
    Vec2 pen{canvas.size().x - width - 12, 80};
    canvas.fill(pen - Vec2{8, 14}, {width + 16, lineHeight * (render::passNames.size() + otherLines) + 12},
                {0, 0, 0, 0.7F});
    const auto line = [&](std::string_view name, std::string_view cpu, std::string_view gpu,
                          float brightness) {
        const Vec4 colour{brightness, brightness, brightness, 1};
        canvas.text(pen, name, {.size = 15, .colour = colour});
        canvas.text(pen + Vec2{width - 64, 0}, cpu,
                    {.size = 15, .colour = colour, .align = ui::Align::Right});
        canvas.text(pen + Vec2{width, 0}, gpu, {.size = 15, .colour = colour, .align = ui::Align::Right});
        pen.y += lineHeight;
    };
    const auto mean = [&](double sum) { return fmt::format("{:.2f}", sum / std::max(shown_.frames, 1)); };
    const render::FrameStats& stats = shown_.stats;

    line("ms", "CPU", "GPU", 1);
    line("game", mean(shown_.cpuMs - stats.busyMs), "", 0.8F);
    for (size_t pass = 0; pass < render::passNames.size(); ++pass)
        line(render::passNames[pass], mean(stats.cpuPassMs[pass]), mean(stats.gpuPassMs[pass]), 0.8F);
    line("frame", mean(shown_.cpuMs), mean(totalOf(stats.gpuPassMs)), 1);
    line("slowest", fmt::format("{:.2f}", shown_.slowestCpuMs), fmt::format("{:.2f}", shown_.slowestGpuMs),
         1);
    line(fmt::format("{} draws, {} triangles", stats.draws, stats.triangles), "", "", 0.8F);
}

}  // namespace oiw::client
