#include "render/bindings.h"

#include "render/shader_data.h"

namespace oiw::render {
namespace {

constexpr uint32_t setsPerPool = 128;

Owned<VkDescriptorSetLayout> createSetLayout(const Device& device, bool forFrame) {
    std::array<VkDescriptorSetLayoutBinding, bindingsPerSet> bindings{};
    for (uint32_t i = 0; i < bindingsPerSet; ++i) {
        bindings[i] = {
            .binding = i,
            .descriptorType = forFrame ? frameBindingType(i) : VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER,
            .descriptorCount = 1,
            .stageFlags = forFrame ? allStages : VkShaderStageFlags{VK_SHADER_STAGE_FRAGMENT_BIT},
        };
    }
    const VkDescriptorSetLayoutCreateInfo info{
        .sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
        .bindingCount = bindingsPerSet,
        .pBindings = bindings.data(),
    };
    return device.create(device.api().vkCreateDescriptorSetLayout, device.api().vkDestroyDescriptorSetLayout,
                         info, "lay out a descriptor set");
}

Owned<VkSampler> createSampler(const Device& device, bool clampU, bool clampV, float anisotropy) {
    const auto addressMode = [](bool clamp) {
        return clamp ? VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE : VK_SAMPLER_ADDRESS_MODE_REPEAT;
    };
    const VkSamplerCreateInfo info{
        .sType = VK_STRUCTURE_TYPE_SAMPLER_CREATE_INFO,
        .magFilter = VK_FILTER_LINEAR,
        .minFilter = VK_FILTER_LINEAR,
        .mipmapMode = VK_SAMPLER_MIPMAP_MODE_LINEAR,
        .addressModeU = addressMode(clampU),
        .addressModeV = addressMode(clampV),
        .anisotropyEnable = anisotropy > 1 ? VK_TRUE : VK_FALSE,
        .maxAnisotropy = anisotropy,
        .maxLod = VK_LOD_CLAMP_NONE,
    };
    return device.create(device.api().vkCreateSampler, device.api().vkDestroySampler, info, "make a sampler");
}

}  // namespace

Bindings::Bindings(const Device& device, float anisotropy)
    : frameLayout_{createSetLayout(device, true)},
      textureLayout_{createSetLayout(device, false)},
      materialSamplers_{
          createSampler(device, false, false, anisotropy), createSampler(device, true, false, anisotropy),
          createSampler(device, false, true, anisotropy), createSampler(device, true, true, anisotropy)},
      plainSampler_{createSampler(device, true, true, 1)} {
    const std::array sets{frameLayout(), textureLayout(), textureLayout()};
    const VkPushConstantRange constants{allStages, 0, sizeof(MaterialConstants) + sizeof(BatchConstants)};
    const VkPipelineLayoutCreateInfo info{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
        .setLayoutCount = sets.size(),
        .pSetLayouts = sets.data(),
        .pushConstantRangeCount = 1,
        .pPushConstantRanges = &constants,
    };
    pipelineLayout_ = device.create(device.api().vkCreatePipelineLayout, device.api().vkDestroyPipelineLayout,
                                    info, "lay out the pipelines");
}

VkDescriptorSet DescriptorSets::forFrame() {
    return allocate(bindings_.frameLayout());
}

VkDescriptorSet DescriptorSets::forTextures(std::span<const BoundTexture> textures) {
    VkDescriptorSet set = allocate(bindings_.textureLayout());
    for (uint32_t binding = 0; binding < bindingsPerSet; ++binding) {
        // Spare bindings repeat the last texture: Mesa 22's software driver crashes on an unwritten one.
        const BoundTexture& texture = binding < textures.size() ? textures[binding] : textures.back();
        const VkDescriptorImageInfo image{texture.sampler, texture.view,
                                          VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL};
        const VkWriteDescriptorSet write{
            .sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
            .dstSet = set,
            .dstBinding = binding,
            .descriptorCount = 1,
            .descriptorType = VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER,
            .pImageInfo = &image,
        };
        device_.api().vkUpdateDescriptorSets(device_.get(), 1, &write, 0, nullptr);
    }
    return set;
}

VkDescriptorSet DescriptorSets::allocate(VkDescriptorSetLayout layout) {
    const VolkDeviceTable& api = device_.api();
    if (setsLeft_ == 0) {
        const std::array<VkDescriptorPoolSize, 3> sizes{{
            {VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER, setsPerPool * bindingsPerSet},
            {VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, setsPerPool * bindingsPerSet},
            {VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER_DYNAMIC, setsPerPool},
        }};
        const VkDescriptorPoolCreateInfo pool{
            .sType = VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO,
            .maxSets = setsPerPool,
            .poolSizeCount = sizes.size(),
            .pPoolSizes = sizes.data(),
        };
        pools_.push_back(device_.create(api.vkCreateDescriptorPool, api.vkDestroyDescriptorPool, pool,
                                        "make a descriptor pool"));
        setsLeft_ = setsPerPool;
    }
    --setsLeft_;
    const VkDescriptorSetAllocateInfo info{
        .sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO,
        .descriptorPool = pools_.back().get(),
        .descriptorSetCount = 1,
        .pSetLayouts = &layout,
    };
    VkDescriptorSet set = VK_NULL_HANDLE;
    check(api.vkAllocateDescriptorSets(device_.get(), &info, &set), "make a descriptor set");
    return set;
}

}  // namespace oiw::render
