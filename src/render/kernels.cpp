#include "render/kernels.h"

#include "render/shaders.h"

namespace oiw::render {

Kernels::Kernels(const Device& device, const Bindings& bindings, const Quality& quality,
                 VkPipelineCache cache) {
    std::vector<std::string_view> names{"occlusion.comp", "shade.comp", "copy.comp",  "meter.comp",
                                        "glow.comp",      "blur.comp",  "grade.comp", "edges.comp",
                                        "smooth.comp",    "lens.comp",  "blend.comp"};
    if (device.tracesRays()) names.insert(names.end(), {"gather.comp", "denoise.comp"});
    for (const std::string_view name : names) {
        const bool blends = static_cast<Kernel>(pipelines_.size()) == Kernel::Blend;
        if (blends && !quality.tilesSprites) {
            pipelines_.emplace_back();
            continue;
        }
        const Owned<VkShaderModule> shader = loadShader(device, name);
        const VkComputePipelineCreateInfo info{
            .sType = VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO,
            .stage = shaderStage(VK_SHADER_STAGE_COMPUTE_BIT, shader),
            .layout = blends ? bindings.tilingLayout() : bindings.pipelineLayout(),
        };
        VkPipeline pipeline = VK_NULL_HANDLE;
        check(device.api().vkCreateComputePipelines(device.get(), cache, 1, &info, nullptr, &pipeline),
              "compile a pipeline");
        pipelines_.emplace_back(device.get(), pipeline, device.api().vkDestroyPipeline);
    }
}

}  // namespace oiw::render
