// How shaders reach their data: the one pipeline layout, the samplers, and pools of descriptor sets.
//
// Each material has a descriptor set of its own, because software drivers cannot index arrays of textures.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "render/device.h"

namespace oiw::render {

inline constexpr VkShaderStageFlags allStages =
    VK_SHADER_STAGE_VERTEX_BIT | VK_SHADER_STAGE_FRAGMENT_BIT | VK_SHADER_STAGE_COMPUTE_BIT;

// The frame's set holds the view and the lists of shaders/frame.glsl.
inline constexpr uint32_t frameBindingCount = 9;
// The sets of a material and of a lightmap hold textures.
inline constexpr uint32_t texturesPerSet = 4;
// A pass's set holds the images that it reads, those that it writes, and the meter's readings.
inline constexpr uint32_t passReadCount = 6;
inline constexpr uint32_t passWriteCount = 2;

constexpr VkDescriptorType frameBindingType(uint32_t binding) {
    return binding == 0 ? VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER_DYNAMIC : VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
}
constexpr VkDescriptorType passBindingType(uint32_t binding) {
    if (binding < passReadCount) return VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
    return binding < passReadCount + passWriteCount ? VK_DESCRIPTOR_TYPE_STORAGE_IMAGE
                                                    : VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
}

Owned<VkDescriptorSetLayout> createSetLayout(const Device& device, uint32_t count, VkShaderStageFlags stages,
                                             VkDescriptorType (*typeOf)(uint32_t binding));
Owned<VkPipelineLayout> createPipelineLayout(const Device& device,
                                             std::span<const VkDescriptorSetLayout> sets,
                                             VkShaderStageFlags constantStages);
Owned<VkDescriptorPool> createDescriptorPool(const Device& device, uint32_t sets,
                                             std::span<const VkDescriptorPoolSize> sizes);
VkDescriptorSet allocateSet(const Device& device, VkDescriptorPool pool, VkDescriptorSetLayout layout);

class Bindings {
public:
    Bindings(const Device& device, float anisotropy);

    VkPipelineLayout pipelineLayout() const { return pipelineLayout_.get(); }
    // The same for the kernel that blends sprites, but with many textures in the lightmap's set.
    VkPipelineLayout tilingLayout() const { return tilingLayout_.get(); }
    VkDescriptorSetLayout tiledTextureLayout() const { return tiledTextureLayout_.get(); }
    VkDescriptorSetLayout frameLayout() const { return frameLayout_.get(); }
    VkDescriptorSetLayout textureLayout() const { return textureLayout_.get(); }
    VkDescriptorSetLayout passLayout() const { return passLayout_.get(); }

    // Only colour is worth all the anisotropic filtering that was asked for.
    VkSampler materialSampler(bool clampU, bool clampV, bool forColour) const {
        return materialSamplers_[(clampU ? 1 : 0) + (clampV ? 2 : 0) + (forColour ? 4 : 0)].get();
    }
    // Clamped and not anisotropic: for lightmaps, probes, the sky and the passes' images.
    VkSampler plainSampler() const { return plainSampler_.get(); }
    // Unfiltered, as depth must be.
    VkSampler depthSampler() const { return depthSampler_.get(); }
    // Compares, and repeats.
    VkSampler shadowSampler() const { return shadowSampler_.get(); }

private:
    Owned<VkDescriptorSetLayout> frameLayout_;
    Owned<VkDescriptorSetLayout> textureLayout_;
    Owned<VkDescriptorSetLayout> passLayout_;
    Owned<VkPipelineLayout> pipelineLayout_;
    Owned<VkDescriptorSetLayout> tiledTextureLayout_;
    Owned<VkPipelineLayout> tilingLayout_;
    std::array<Owned<VkSampler>, 8> materialSamplers_;
    Owned<VkSampler> plainSampler_;
    Owned<VkSampler> depthSampler_;
    Owned<VkSampler> shadowSampler_;
};

struct BoundTexture {
    VkImageView view = VK_NULL_HANDLE;
    VkSampler sampler = VK_NULL_HANDLE;

    bool operator==(const BoundTexture&) const = default;
};

// Makes descriptor sets that last as long as it does, or until `reset`.
class DescriptorSets {
public:
    DescriptorSets(const Device& device, const Bindings& bindings) : device_{device}, bindings_{bindings} {}

    // These two are left for the caller to write.
    VkDescriptorSet forFrame() { return allocate(bindings_.frameLayout()); }
    VkDescriptorSet forPass() { return allocate(bindings_.passLayout()); }
    VkDescriptorSet forTextures(const std::array<BoundTexture, texturesPerSet>& textures) {
        return filled(bindings_.textureLayout(), textures);
    }
    VkDescriptorSet forTiles(std::span<const BoundTexture> textures) {
        return filled(bindings_.tiledTextureLayout(), textures);
    }

    void reset();

private:
    VkDescriptorSet allocate(VkDescriptorSetLayout layout);
    VkDescriptorSet filled(VkDescriptorSetLayout layout, std::span<const BoundTexture> textures);

    const Device& device_;
    const Bindings& bindings_;
    std::vector<Owned<VkDescriptorPool>> pools_;
    size_t made_ = 0;
};

}  // namespace oiw::render
