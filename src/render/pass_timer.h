// How long each pass of one frame takes, on the processor and on the GPU.
#pragma once

#include "base/stopwatch.h"
#include "render/commands.h"
#include "render/renderer.h"

namespace oiw::render {

class PassTimer {
public:
    explicit PassTimer(const Device& device);

    void start(const Commands& commands);
    // Counts all since the last call towards `pass`.
    void end(const Commands& commands, Pass pass);
    const PassTimes& cpuMs() const { return cpuMs_; }

    // Once the commands have run, and only once. Zeros if the GPU has no clock.
    PassTimes takeGpuMs();

private:
    void stamp(const Commands& commands, size_t query) const;

    const Device& device_;
    Owned<VkQueryPool> queries_;
    std::vector<Pass> stamped_;  // what ended at each timestamp after the first
    base::Stopwatch lap_;
    PassTimes cpuMs_{};
};

}  // namespace oiw::render
