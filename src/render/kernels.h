// The compute pipelines: one for each shaders/*.comp.
#pragma once

#include <array>

#include "render/bindings.h"
#include "render/quality.h"

namespace oiw::render {

enum class Kernel : uint8_t {
    Blend,
    Sieve,
    Farthest,
    Occlusion,
    Shade,
    Copy,
    Temporal,
    Sharpen,
    Meter,
    Glow,
    Blur,
    Grade,
    Edges,
    Smooth,
    Lens,
    Gather,
    Denoise
};

class Kernels {
public:
    // Does nothing the second time.
    void compile(const Device& device, const Bindings& bindings, const Quality& quality,
                 VkPipelineCache cache, base::Jobs& jobs);

    VkPipeline get(Kernel kernel) const { return pipelines_[static_cast<size_t>(kernel)].get(); }

private:
    std::vector<Owned<VkPipeline>> pipelines_;
};

}  // namespace oiw::render
