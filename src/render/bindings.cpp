#include "render/bindings.h"

#include <algorithm>

#include "render/shader_data.h"

namespace oiw::render {
namespace {

constexpr uint32_t setsPerPool = 128;
constexpr float mostAnisotropyBesideColour = 2;

VkSamplerCreateInfo linearSampler(bool clampU, bool clampV, float anisotropy) {
    const auto addressMode = [](bool clamp) {
        return clamp ? VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE : VK_SAMPLER_ADDRESS_MODE_REPEAT;
    };
    return {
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
}

}  // namespace

Owned<VkDescriptorSetLayout> createSetLayout(const Device& device, uint32_t count, VkShaderStageFlags stages,
                                             VkDescriptorType (*typeOf)(uint32_t binding)) {
    std::vector<VkDescriptorSetLayoutBinding> bindings(count);
    for (uint32_t i = 0; i < count; ++i)
        bindings[i] = {.binding = i, .descriptorType = typeOf(i), .descriptorCount = 1, .stageFlags = stages};
    const VkDescriptorSetLayoutCreateInfo info{
        .sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
        .bindingCount = count,
        .pBindings = bindings.data(),
    };
    return device.create(device.api().vkCreateDescriptorSetLayout, device.api().vkDestroyDescriptorSetLayout,
                         info, "lay out a descriptor set");
}

Owned<VkPipelineLayout> createPipelineLayout(const Device& device,
                                             std::span<const VkDescriptorSetLayout> sets,
                                             VkShaderStageFlags constantStages) {
    const VkPushConstantRange constants{constantStages, 0, pushConstantBytes};
    const VkPipelineLayoutCreateInfo info{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
        .setLayoutCount = static_cast<uint32_t>(sets.size()),
        .pSetLayouts = sets.data(),
        .pushConstantRangeCount = 1,
        .pPushConstantRanges = &constants,
    };
    return device.create(device.api().vkCreatePipelineLayout, device.api().vkDestroyPipelineLayout, info,
                         "lay out the pipelines");
}

Owned<VkDescriptorPool> createDescriptorPool(const Device& device, uint32_t sets,
                                             std::span<const VkDescriptorPoolSize> sizes) {
    const VkDescriptorPoolCreateInfo info{
        .sType = VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO,
        .maxSets = sets,
        .poolSizeCount = static_cast<uint32_t>(sizes.size()),
        .pPoolSizes = sizes.data(),
    };
    return device.create(device.api().vkCreateDescriptorPool, device.api().vkDestroyDescriptorPool, info,
                         "make a descriptor pool");
}

VkDescriptorSet allocateSet(const Device& device, VkDescriptorPool pool, VkDescriptorSetLayout layout) {
    const VkDescriptorSetAllocateInfo info{
        .sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO,
        .descriptorPool = pool,
        .descriptorSetCount = 1,
        .pSetLayouts = &layout,
    };
    VkDescriptorSet set = VK_NULL_HANDLE;
    check(device.api().vkAllocateDescriptorSets(device.get(), &info, &set), "make a descriptor set");
    return set;
}

Bindings::Bindings(const Device& device, float anisotropy) {
    const VkShaderStageFlags everywhere =
        allStages | (device.tracesRays() ? VK_SHADER_STAGE_RAYGEN_BIT_KHR : 0);
    frameLayout_ = createSetLayout(device, frameBindingCount, everywhere, frameBindingType);
    const auto textures = [](uint32_t) { return VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER; };
    textureLayout_ = createSetLayout(device, texturesPerSet, VK_SHADER_STAGE_FRAGMENT_BIT, textures);
    passLayout_ = createSetLayout(device, passReadCount + passWriteCount + 1, everywhere, passBindingType);
    pipelineLayout_ = createPipelineLayout(
        device, std::array{frameLayout(), textureLayout(), textureLayout(), passLayout()}, allStages);
    if (device.computesScene()) {
        tiledTextureLayout_ =
            createSetLayout(device, tiledTextureCount, VK_SHADER_STAGE_COMPUTE_BIT, textures);
        tilingLayout_ = createPipelineLayout(
            device, std::array{frameLayout(), tiledTextureLayout(), textureLayout(), passLayout()},
            allStages);
    }

    const auto create = [&](const VkSamplerCreateInfo& info) {
        return device.create(device.api().vkCreateSampler, device.api().vkDestroySampler, info,
                             "make a sampler");
    };
    for (size_t i = 0; i < materialSamplers_.size(); ++i) {
        materialSamplers_[i] = create(
            linearSampler((i & 1) != 0, (i & 2) != 0,
                          (i & 4) != 0 ? anisotropy : std::min(anisotropy, mostAnisotropyBesideColour)));
    }
    plainSampler_ = create(linearSampler(true, true, 1));

    VkSamplerCreateInfo depth = linearSampler(true, true, 1);
    depth.magFilter = depth.minFilter = VK_FILTER_NEAREST;
    depth.mipmapMode = VK_SAMPLER_MIPMAP_MODE_NEAREST;
    depthSampler_ = create(depth);

    VkSamplerCreateInfo shadow = linearSampler(false, false, 1);
    shadow.mipmapMode = VK_SAMPLER_MIPMAP_MODE_NEAREST;
    shadow.compareEnable = VK_TRUE;
    shadow.compareOp = VK_COMPARE_OP_GREATER_OR_EQUAL;
    shadowSampler_ = create(shadow);
}

VkDescriptorSet DescriptorSets::filled(VkDescriptorSetLayout layout, std::span<const BoundTexture> textures) {
    VkDescriptorSet set = allocate(layout);
    for (uint32_t binding = 0; binding < textures.size(); ++binding) {
        const VkDescriptorImageInfo image{textures[binding].sampler, textures[binding].view,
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

void DescriptorSets::reset() {
    for (const Owned<VkDescriptorPool>& pool : pools_)
        check(device_.api().vkResetDescriptorPool(device_.get(), pool.get(), 0), "reuse a descriptor pool");
    made_ = 0;
}

VkDescriptorSet DescriptorSets::allocate(VkDescriptorSetLayout layout) {
    const size_t pool = made_++ / setsPerPool;
    if (pool == pools_.size()) {
        const std::array<VkDescriptorPoolSize, 4> sizes{{
            {VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER, setsPerPool * tiledTextureCount},
            {VK_DESCRIPTOR_TYPE_STORAGE_IMAGE, setsPerPool * passWriteCount},
            {VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, setsPerPool * frameBindingCount},
            {VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER_DYNAMIC, setsPerPool},
        }};
        pools_.push_back(createDescriptorPool(device_, setsPerPool, sizes));
    }
    return allocateSet(device_, pools_[pool].get(), layout);
}

}  // namespace oiw::render
