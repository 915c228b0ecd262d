#include "render/kernels.h"

#include "base/jobs.h"
#include "render/shaders.h"

namespace oiw::render {
namespace {

constexpr auto kernelShaders = std::to_array<std::string_view>(
    {"blend.comp", "sieve.comp", "farthest.comp", "occlusion.comp", "shade.comp", "copy.comp",
     "temporal.comp", "sharpen.comp", "meter.comp", "glow.comp", "blur.comp", "grade.comp", "edges.comp",
     "smooth.comp", "lens.comp", "gather.comp", "denoise.comp"});

bool isNeeded(Kernel kernel, const Quality& quality) {
    switch (kernel) {
    case Kernel::Blend: return quality.tilesSprites;
    case Kernel::Sieve:
    case Kernel::Farthest: return quality.sifts;
    case Kernel::Temporal:
    case Kernel::Sharpen: return quality.temporal;
    case Kernel::Gather:
    case Kernel::Denoise: return quality.tracing != Tracing::Off;
    default: return true;
    }
}

}  // namespace

void Kernels::compile(const Device& device, const Bindings& bindings, const Quality& quality,
                      VkPipelineCache cache, base::Jobs& jobs) {
    if (!pipelines_.empty()) return;
    std::vector<Owned<VkPipeline>> compiled(kernelShaders.size());
    jobs.forEach(compiled.size(), [&](size_t number) {
        const auto kernel = static_cast<Kernel>(number);
        if (!isNeeded(kernel, quality)) return;
        const Owned<VkShaderModule> shader = loadShader(device, kernelShaders[number]);
        const VkComputePipelineCreateInfo info{
            .sType = VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO,
            .stage = shaderStage(VK_SHADER_STAGE_COMPUTE_BIT, shader),
            .layout = kernel == Kernel::Blend ? bindings.tilingLayout() : bindings.pipelineLayout(),
        };
        VkPipeline pipeline = VK_NULL_HANDLE;
        check(device.api().vkCreateComputePipelines(device.get(), cache, 1, &info, nullptr, &pipeline),
              "compile a pipeline");
        compiled[number] = {device.get(), pipeline, device.api().vkDestroyPipeline};
    });
    pipelines_ = std::move(compiled);
}

}  // namespace oiw::render
