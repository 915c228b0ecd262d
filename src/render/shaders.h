// The SPIR-V of each shader in shaders/, which the build compiles and embeds.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "render/device.h"

namespace oiw::render {

// By its file's name, such as "sky.frag". The build defines this.
std::span<const uint32_t> embeddedShader(std::string_view name);

inline Owned<VkShaderModule> loadShader(const Device& device, std::string_view name) {
    const std::span<const uint32_t> code = embeddedShader(name);
    const VkShaderModuleCreateInfo info{
        .sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO,
        .codeSize = code.size_bytes(),
        .pCode = code.data(),
    };
    return device.create(device.api().vkCreateShaderModule, device.api().vkDestroyShaderModule, info,
                         "load a shader");
}

inline VkPipelineShaderStageCreateInfo shaderStage(VkShaderStageFlagBits stage,
                                                   const Owned<VkShaderModule>& shader,
                                                   const VkSpecializationInfo* specialisation = nullptr) {
    return {.sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
            .stage = stage,
            .module = shader.get(),
            .pName = "main",
            .pSpecializationInfo = specialisation};
}

}  // namespace oiw::render
