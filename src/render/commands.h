// A reusable command buffer, and the barriers between the uses of a resource.
#pragma once

#include "render/device.h"

namespace oiw::render {

// One way in which a resource is used. Naming the use before and after gives the barrier.
struct Use {
    VkPipelineStageFlags2 stages = VK_PIPELINE_STAGE_2_NONE;
    VkAccessFlags2 access = VK_ACCESS_2_NONE;
    VkImageLayout layout = VK_IMAGE_LAYOUT_UNDEFINED;

    // The same use, when the image's contents need not outlive it.
    constexpr Use discarded() const { return {stages, access, VK_IMAGE_LAYOUT_UNDEFINED}; }
    constexpr bool operator==(const Use&) const = default;
};

namespace use {
constexpr Use none{};
constexpr Use copySource{VK_PIPELINE_STAGE_2_ALL_TRANSFER_BIT, VK_ACCESS_2_TRANSFER_READ_BIT,
                         VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL};
constexpr Use copyTarget{VK_PIPELINE_STAGE_2_ALL_TRANSFER_BIT, VK_ACCESS_2_TRANSFER_WRITE_BIT,
                         VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL};
// Passes run one after another, so naming the stage of a shader would gain nothing.
constexpr VkPipelineStageFlags2 anyStage = VK_PIPELINE_STAGE_2_ALL_COMMANDS_BIT;
constexpr Use texture{anyStage, VK_ACCESS_2_SHADER_READ_BIT, VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL};
constexpr Use storage{anyStage, VK_ACCESS_2_SHADER_READ_BIT | VK_ACCESS_2_SHADER_WRITE_BIT,
                      VK_IMAGE_LAYOUT_GENERAL};
// Read by shaders and tested against at once.
constexpr Use depthTexture{anyStage,
                           VK_ACCESS_2_SHADER_READ_BIT | VK_ACCESS_2_DEPTH_STENCIL_ATTACHMENT_READ_BIT,
                           VK_IMAGE_LAYOUT_DEPTH_STENCIL_READ_ONLY_OPTIMAL};
constexpr Use drawInput{anyStage, VK_ACCESS_2_MEMORY_READ_BIT};
constexpr Use colourTarget{VK_PIPELINE_STAGE_2_COLOR_ATTACHMENT_OUTPUT_BIT,
                           VK_ACCESS_2_COLOR_ATTACHMENT_READ_BIT | VK_ACCESS_2_COLOR_ATTACHMENT_WRITE_BIT,
                           VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL};
// Resolving depth counts as writing colour.
constexpr Use depthTarget{VK_PIPELINE_STAGE_2_EARLY_FRAGMENT_TESTS_BIT |
                              VK_PIPELINE_STAGE_2_LATE_FRAGMENT_TESTS_BIT | colourTarget.stages,
                          VK_ACCESS_2_DEPTH_STENCIL_ATTACHMENT_READ_BIT |
                              VK_ACCESS_2_DEPTH_STENCIL_ATTACHMENT_WRITE_BIT |
                              VK_ACCESS_2_COLOR_ATTACHMENT_WRITE_BIT,
                          VK_IMAGE_LAYOUT_DEPTH_STENCIL_ATTACHMENT_OPTIMAL};
constexpr Use hostRead{VK_PIPELINE_STAGE_2_HOST_BIT, VK_ACCESS_2_HOST_READ_BIT};
constexpr Use present{VK_PIPELINE_STAGE_2_ALL_TRANSFER_BIT, VK_ACCESS_2_NONE,
                      VK_IMAGE_LAYOUT_PRESENT_SRC_KHR};
}  // namespace use

// Recorded between begin and submit; wait must come before the next begin.
class Commands {
public:
    explicit Commands(const Device& device);
    ~Commands();
    Commands(const Commands&) = delete;
    Commands& operator=(const Commands&) = delete;

    VkCommandBuffer get() const { return buffer_; }
    const VolkDeviceTable& api() const { return device_.api(); }

    void begin();
    // Copies wait for `beforeCopies`, and `done` is signalled at the end. Both are optional.
    void submit(VkSemaphore beforeCopies = VK_NULL_HANDLE, VkSemaphore done = VK_NULL_HANDLE);
    // Blocks until the GPU has run what was submitted, if anything was.
    void wait();

    void barrier(VkImage image, const Use& before, const Use& after,
                 VkImageAspectFlags aspect = VK_IMAGE_ASPECT_COLOR_BIT) const;
    // A barrier for all buffers.
    void barrier(const Use& before, const Use& after) const;

private:
    const Device& device_;
    Owned<VkCommandPool> pool_;
    Owned<VkFence> fence_;
    VkCommandBuffer buffer_ = VK_NULL_HANDLE;
    bool running_ = false;
};

}  // namespace oiw::render
