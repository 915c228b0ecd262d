#include "render/pipelines.h"

#include <algorithm>
#include <cstddef>

#include "assets/model.h"
#include "render/shaders.h"
#include "render/targets.h"

namespace oiw::render {
namespace {

using assets::BlendFactor;

struct VertexLayout {
    std::vector<VkVertexInputBindingDescription> streams;
    std::vector<VkVertexInputAttributeDescription> attributes;
};

// The position is read together with the binormal's sign, and a world vertex's two sets of coordinates as
// one.
template <typename Vertex>
VertexLayout layoutOf(VkFormat uvFormat) {
    return {{{0, sizeof(Vertex), VK_VERTEX_INPUT_RATE_VERTEX}},
            {{0, 0, VK_FORMAT_R32G32B32A32_SFLOAT, offsetof(Vertex, position)},
             {1, 0, VK_FORMAT_B8G8R8A8_UNORM, offsetof(Vertex, colour)},
             {2, 0, uvFormat, offsetof(Vertex, uv)},
             {3, 0, VK_FORMAT_R8G8B8A8_UNORM, offsetof(Vertex, normal)},
             {4, 0, VK_FORMAT_R8G8B8A8_UNORM, offsetof(Vertex, tangent)}}};
}

VertexLayout vertexLayout(Geometry geometry) {
    using assets::VertexWeights;
    if (geometry == Geometry::World) return layoutOf<assets::WorldVertex>(VK_FORMAT_R32G32B32A32_SFLOAT);
    if (geometry != Geometry::Rigid && geometry != Geometry::Skinned) return {};
    VertexLayout layout = layoutOf<assets::ModelVertex>(VK_FORMAT_R16G16_SFLOAT);
    if (geometry == Geometry::Skinned) {
        layout.streams.push_back({1, sizeof(VertexWeights), VK_VERTEX_INPUT_RATE_VERTEX});
        layout.attributes.push_back({5, 1, VK_FORMAT_R8G8B8A8_UINT, offsetof(VertexWeights, bones)});
        layout.attributes.push_back({6, 1, VK_FORMAT_R16G16B16A16_UNORM, offsetof(VertexWeights, weights)});
    }
    return layout;
}

std::string_view vertexShader(Geometry geometry) {
    switch (geometry) {
    case Geometry::World: return "world.vert";
    case Geometry::Rigid: return "rigid.vert";
    case Geometry::Skinned: return "skinned.vert";
    case Geometry::Sky: return "sky.vert";
    case Geometry::SceneQuad:
    case Geometry::HudQuad: break;
    }
    return "quad.vert";
}

// Empty for depth without holes, which needs none.
std::string_view fragmentShader(const PipelineKey& key) {
    if (key.output == Output::Motion) return "motion.frag";
    if (key.output != Output::Colour) return key.alphaTest ? "cutout.frag" : "";
    if (key.geometry == Geometry::Sky) return "sky.frag";
    switch (key.family) {
    case Family::ReflexSight: return "reflex.frag";
    case Family::Water: return "water.frag";
    case Family::Distortion: return "distortion.frag";
    case Family::Surface: break;
    }
    return "surface.frag";
}

// In the order of the constants in shaders/interface.glsl.
auto constantsOf(const PipelineKey& key) {
    const auto numbers = [](auto... values) { return std::array{static_cast<uint32_t>(values)...}; };
    const bool multiplies = key.source == BlendFactor::Zero || key.source == BlendFactor::DestinationColour;
    return numbers(
        key.lighting, key.directLight, key.specular, key.alphaUse, key.falloff, key.shade, key.normalMap,
        key.detailMap, key.alphaTest, key.feathers, key.eyeOffset, key.fogged,
        key.destination == BlendFactor::One || (key.destination == BlendFactor::InverseSourceColour),
        key.family == Family::ReflexSight, key.geometry != Geometry::HudQuad && !multiplies, key.waves,
        key.masksDetail, key.output == Output::Motion);
}

// A pipeline's shaders, specialised for its key.
class ShaderStages {
public:
    ShaderStages(const Device& device, const PipelineKey& key)
        : vertex_{loadShader(device, vertexShader(key.geometry))},
          values_{constantsOf(key)},
          specialisation_{constantCount, entries_.data(), sizeof(values_), values_.data()} {
        for (uint32_t id = 0; id < constantCount; ++id) entries_[id] = {id, id * valueSize, valueSize};
        if (const std::string_view name = fragmentShader(key); !name.empty())
            fragment_ = loadShader(device, name);
    }
    ShaderStages(const ShaderStages&) = delete;
    ShaderStages& operator=(const ShaderStages&) = delete;

    // The result points into this object.
    std::vector<VkPipelineShaderStageCreateInfo> describe() const {
        std::vector stages{shaderStage(VK_SHADER_STAGE_VERTEX_BIT, vertex_, &specialisation_)};
        if (fragment_.get() != VK_NULL_HANDLE)
            stages.push_back(shaderStage(VK_SHADER_STAGE_FRAGMENT_BIT, fragment_, &specialisation_));
        return stages;
    }

private:
    using Values = decltype(constantsOf({}));
    static constexpr uint32_t constantCount = std::tuple_size_v<Values>;
    static constexpr uint32_t valueSize = sizeof(uint32_t);

    Owned<VkShaderModule> vertex_;
    Owned<VkShaderModule> fragment_;
    Values values_;
    std::array<VkSpecializationMapEntry, constantCount> entries_{};
    VkSpecializationInfo specialisation_;
};

VkBlendFactor toVulkan(BlendFactor factor) {
    switch (factor) {
    case BlendFactor::Zero: return VK_BLEND_FACTOR_ZERO;
    case BlendFactor::SourceColour: return VK_BLEND_FACTOR_SRC_COLOR;
    case BlendFactor::InverseSourceColour: return VK_BLEND_FACTOR_ONE_MINUS_SRC_COLOR;
    case BlendFactor::SourceAlpha: return VK_BLEND_FACTOR_SRC_ALPHA;
    case BlendFactor::InverseSourceAlpha: return VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA;
    case BlendFactor::DestinationAlpha: return VK_BLEND_FACTOR_DST_ALPHA;
    case BlendFactor::InverseDestinationAlpha: return VK_BLEND_FACTOR_ONE_MINUS_DST_ALPHA;
    case BlendFactor::DestinationColour: return VK_BLEND_FACTOR_DST_COLOR;
    case BlendFactor::InverseDestinationColour: return VK_BLEND_FACTOR_ONE_MINUS_DST_COLOR;
    case BlendFactor::One: break;
    }
    return VK_BLEND_FACTOR_ONE;
}

VkPipelineColorBlendAttachmentState blendState(const PipelineKey& key) {
    const bool replaces = key.source == BlendFactor::One && key.destination == BlendFactor::Zero;
    return {
        .blendEnable = replaces ? VK_FALSE : VK_TRUE,
        .srcColorBlendFactor = toVulkan(key.source),
        .dstColorBlendFactor = toVulkan(key.destination),
        .srcAlphaBlendFactor = VK_BLEND_FACTOR_ZERO,
        .dstAlphaBlendFactor = VK_BLEND_FACTOR_ONE,
        .colorWriteMask = VK_COLOR_COMPONENT_R_BIT | VK_COLOR_COMPONENT_G_BIT | VK_COLOR_COMPONENT_B_BIT |
                          VK_COLOR_COMPONENT_A_BIT,
    };
}

// Smoke and dust have no fine detail, and a few puffs at the camera cover the view many times over.
bool isSmoke(const PipelineKey& key) {
    return key.geometry == Geometry::SceneQuad && key.family == Family::Surface && key.feathers &&
           key.destination == BlendFactor::InverseSourceAlpha;
}

constexpr VkPipelineFragmentShadingRateStateCreateInfoKHR coarseShading{
    .sType = VK_STRUCTURE_TYPE_PIPELINE_FRAGMENT_SHADING_RATE_STATE_CREATE_INFO_KHR,
    .fragmentSize = {2, 2},
};

// The state that all pipelines share.
constexpr VkPipelineInputAssemblyStateCreateInfo triangleList{
    .sType = VK_STRUCTURE_TYPE_PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO,
    .topology = VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST,
};
constexpr VkPipelineViewportStateCreateInfo oneViewport{
    .sType = VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_STATE_CREATE_INFO,
    .viewportCount = 1,
    .scissorCount = 1,
};
constexpr VkPipelineRasterizationStateCreateInfo clockwiseFronts{
    .sType = VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_STATE_CREATE_INFO,
    .frontFace = VK_FRONT_FACE_CLOCKWISE,
    .depthBiasEnable = VK_TRUE,
    .lineWidth = 1,
};
constexpr VkPipelineDepthStencilStateCreateInfo dynamicDepth{
    .sType = VK_STRUCTURE_TYPE_PIPELINE_DEPTH_STENCIL_STATE_CREATE_INFO,
};
constexpr std::array dynamicStates{VK_DYNAMIC_STATE_VIEWPORT,          VK_DYNAMIC_STATE_SCISSOR,
                                   VK_DYNAMIC_STATE_CULL_MODE,         VK_DYNAMIC_STATE_DEPTH_BIAS,
                                   VK_DYNAMIC_STATE_DEPTH_TEST_ENABLE, VK_DYNAMIC_STATE_DEPTH_WRITE_ENABLE,
                                   VK_DYNAMIC_STATE_DEPTH_COMPARE_OP};
constexpr VkPipelineDynamicStateCreateInfo dynamicState{
    .sType = VK_STRUCTURE_TYPE_PIPELINE_DYNAMIC_STATE_CREATE_INFO,
    .dynamicStateCount = dynamicStates.size(),
    .pDynamicStates = dynamicStates.data(),
};

}  // namespace

Pipelines::Pipelines(const Device& device, const Bindings& bindings, VkSampleCountFlagBits samples,
                     const std::string& cacheFolder)
    : device_{device}, bindings_{bindings}, samples_{samples}, cache_{device, cacheFolder} {}

PipelineId Pipelines::request(const PipelineKey& key) {
    const auto index = static_cast<size_t>(std::find(keys_.begin(), keys_.end(), key) - keys_.begin());
    if (index == keys_.size()) keys_.push_back(key);
    return static_cast<PipelineId>(index);
}

void Pipelines::compileRequested(base::Jobs& jobs) {
    const size_t first = pipelines_.size();
    if (first == keys_.size()) return;
    std::vector<Owned<VkPipeline>> compiled(keys_.size() - first);
    jobs.forEach(compiled.size(), [&](size_t i) { compiled[i] = compile(keys_[first + i]); });
    for (Owned<VkPipeline>& pipeline : compiled) pipelines_.push_back(std::move(pipeline));
}

Owned<VkPipeline> Pipelines::compile(const PipelineKey& key) const {
    const bool inScene = key.geometry != Geometry::HudQuad;
    const uint32_t colourCount = key.output == Output::Colour || key.output == Output::Motion ? 1 : 0;
    const VkFormat& colourFormat = key.output == Output::Motion ? motionFormat
                                   : inScene                    ? sceneFormat
                                                                : pictureFormat;
    const ShaderStages shaderStages{device_, key};
    const auto stages = shaderStages.describe();
    const VertexLayout layout = vertexLayout(key.geometry);
    const VkPipelineVertexInputStateCreateInfo vertexInput{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO,
        .vertexBindingDescriptionCount = static_cast<uint32_t>(layout.streams.size()),
        .pVertexBindingDescriptions = layout.streams.data(),
        .vertexAttributeDescriptionCount = static_cast<uint32_t>(layout.attributes.size()),
        .pVertexAttributeDescriptions = layout.attributes.data(),
    };
    const VkPipelineMultisampleStateCreateInfo multisample{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_MULTISAMPLE_STATE_CREATE_INFO,
        .rasterizationSamples = inScene && key.output != Output::Shadow ? samples_ : VK_SAMPLE_COUNT_1_BIT,
    };
    const VkPipelineColorBlendAttachmentState attachment = blendState(key);
    const VkPipelineColorBlendStateCreateInfo blend{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_COLOR_BLEND_STATE_CREATE_INFO,
        .attachmentCount = colourCount,
        .pAttachments = &attachment,
    };
    const VkPipelineRenderingCreateInfo targets{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_RENDERING_CREATE_INFO,
        .pNext = device_.shadesCoarsely() && isSmoke(key) ? &coarseShading : nullptr,
        .colorAttachmentCount = colourCount,
        .pColorAttachmentFormats = &colourFormat,
        .depthAttachmentFormat = inScene ? depthFormat : VK_FORMAT_UNDEFINED,
    };
    const VkGraphicsPipelineCreateInfo info{
        .sType = VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_CREATE_INFO,
        .pNext = &targets,
        .stageCount = static_cast<uint32_t>(stages.size()),
        .pStages = stages.data(),
        .pVertexInputState = &vertexInput,
        .pInputAssemblyState = &triangleList,
        .pViewportState = &oneViewport,
        .pRasterizationState = &clockwiseFronts,
        .pMultisampleState = &multisample,
        .pDepthStencilState = &dynamicDepth,
        .pColorBlendState = &blend,
        .pDynamicState = &dynamicState,
        .layout = bindings_.pipelineLayout(),
    };
    VkPipeline pipeline = VK_NULL_HANDLE;
    check(device_.api().vkCreateGraphicsPipelines(device_.get(), cache_.get(), 1, &info, nullptr, &pipeline),
          "compile a pipeline");
    return {device_.get(), pipeline, device_.api().vkDestroyPipeline};
}

}  // namespace oiw::render
