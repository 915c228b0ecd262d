// How shaders reach their data: the one pipeline layout, the samplers, and pools of descriptor sets.
//
// Each material has a descriptor set of its own, because software drivers cannot index arrays of textures.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "render/device.h"

namespace oiw::render {

inline constexpr VkShaderStageFlags allStages = VK_SHADER_STAGE_VERTEX_BIT | VK_SHADER_STAGE_FRAGMENT_BIT;

// The frame's set holds the view, the instances, the bones and the quads. The other sets hold textures.
inline constexpr uint32_t bindingsPerSet = 4;
constexpr VkDescriptorType frameBindingType(uint32_t binding) {
    return binding == 0 ? VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER_DYNAMIC : VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
}

class Bindings {
public:
    Bindings(const Device& device, float anisotropy);

    VkPipelineLayout pipelineLayout() const { return pipelineLayout_.get(); }
    VkDescriptorSetLayout frameLayout() const { return frameLayout_.get(); }
    VkDescriptorSetLayout textureLayout() const { return textureLayout_.get(); }

    VkSampler materialSampler(bool clampU, bool clampV) const {
        return materialSamplers_[(clampU ? 1 : 0) + (clampV ? 2 : 0)].get();
    }
    // Clamped and not anisotropic: for lightmaps, probes and the sky.
    VkSampler plainSampler() const { return plainSampler_.get(); }

private:
    Owned<VkDescriptorSetLayout> frameLayout_;
    Owned<VkDescriptorSetLayout> textureLayout_;
    Owned<VkPipelineLayout> pipelineLayout_;
    std::array<Owned<VkSampler>, 4> materialSamplers_;
    Owned<VkSampler> plainSampler_;
};

struct BoundTexture {
    VkImageView view = VK_NULL_HANDLE;
    VkSampler sampler = VK_NULL_HANDLE;
};

// Makes descriptor sets that last as long as it does.
class DescriptorSets {
public:
    DescriptorSets(const Device& device, const Bindings& bindings) : device_{device}, bindings_{bindings} {}

    // Its buffers are left for the caller to write.
    VkDescriptorSet forFrame();
    // Binds `textures` from binding 0 on.
    VkDescriptorSet forTextures(std::span<const BoundTexture> textures);

private:
    VkDescriptorSet allocate(VkDescriptorSetLayout layout);

    const Device& device_;
    const Bindings& bindings_;
    std::vector<Owned<VkDescriptorPool>> pools_;
    uint32_t setsLeft_ = 0;
};

}  // namespace oiw::render
