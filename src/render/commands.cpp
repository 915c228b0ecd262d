#include "render/commands.h"

namespace oiw::render {

Commands::Commands(const Device& device) : device_{device} {
    const VkCommandPoolCreateInfo pool{
        .sType = VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO,
        .flags = VK_COMMAND_POOL_CREATE_TRANSIENT_BIT,
        .queueFamilyIndex = device.queueFamily(),
    };
    pool_ = device.create(api().vkCreateCommandPool, api().vkDestroyCommandPool, pool, "make a command pool");
    const VkFenceCreateInfo fence{.sType = VK_STRUCTURE_TYPE_FENCE_CREATE_INFO};
    fence_ = device.create(api().vkCreateFence, api().vkDestroyFence, fence, "make a fence");
    const VkCommandBufferAllocateInfo buffer{
        .sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO,
        .commandPool = pool_.get(),
        .commandBufferCount = 1,
    };
    check(api().vkAllocateCommandBuffers(device.get(), &buffer, &buffer_), "make a command buffer");
}

Commands::~Commands() {
    if (running_) {
        device_.waitIdle();
    }
}

void Commands::begin() {
    check(api().vkResetCommandPool(device_.get(), pool_.get(), 0), "reset commands");
    const VkCommandBufferBeginInfo info{
        .sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO,
        .flags = VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT,
    };
    check(api().vkBeginCommandBuffer(buffer_, &info), "record commands");
}

void Commands::submit(VkSemaphore beforeCopies, VkSemaphore done) {
    check(api().vkEndCommandBuffer(buffer_), "record commands");
    const VkPipelineStageFlags waitingStage = VK_PIPELINE_STAGE_TRANSFER_BIT;
    const VkSubmitInfo info{
        .sType = VK_STRUCTURE_TYPE_SUBMIT_INFO,
        .waitSemaphoreCount = beforeCopies != VK_NULL_HANDLE ? 1U : 0U,
        .pWaitSemaphores = &beforeCopies,
        .pWaitDstStageMask = &waitingStage,
        .commandBufferCount = 1,
        .pCommandBuffers = &buffer_,
        .signalSemaphoreCount = done != VK_NULL_HANDLE ? 1U : 0U,
        .pSignalSemaphores = &done,
    };
    check(api().vkQueueSubmit(device_.queue(), 1, &info, fence_.get()), "submit commands");
    running_ = true;
}

void Commands::wait() {
    if (!running_) {
        return;
    }
    VkFence fence = fence_.get();
    check(api().vkWaitForFences(device_.get(), 1, &fence, VK_TRUE, UINT64_MAX), "finish drawing");
    check(api().vkResetFences(device_.get(), 1, &fence), "reset a fence");
    running_ = false;
}

void Commands::barrier(VkImage image, const Use& before, const Use& after, VkImageAspectFlags aspect) const {
    const VkImageMemoryBarrier2 barrier{
        .sType = VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER_2,
        .srcStageMask = before.stages,
        .srcAccessMask = before.access,
        .dstStageMask = after.stages,
        .dstAccessMask = after.access,
        .oldLayout = before.layout,
        .newLayout = after.layout,
        .srcQueueFamilyIndex = VK_QUEUE_FAMILY_IGNORED,
        .dstQueueFamilyIndex = VK_QUEUE_FAMILY_IGNORED,
        .image = image,
        .subresourceRange = {aspect, 0, VK_REMAINING_MIP_LEVELS, 0, VK_REMAINING_ARRAY_LAYERS},
    };
    const VkDependencyInfo dependency{
        .sType = VK_STRUCTURE_TYPE_DEPENDENCY_INFO,
        .imageMemoryBarrierCount = 1,
        .pImageMemoryBarriers = &barrier,
    };
    api().vkCmdPipelineBarrier2(buffer_, &dependency);
}

void Commands::barrier(const Use& before, const Use& after) const {
    const VkMemoryBarrier2 barrier{
        .sType = VK_STRUCTURE_TYPE_MEMORY_BARRIER_2,
        .srcStageMask = before.stages,
        .srcAccessMask = before.access,
        .dstStageMask = after.stages,
        .dstAccessMask = after.access,
    };
    const VkDependencyInfo dependency{
        .sType = VK_STRUCTURE_TYPE_DEPENDENCY_INFO,
        .memoryBarrierCount = 1,
        .pMemoryBarriers = &barrier,
    };
    api().vkCmdPipelineBarrier2(buffer_, &dependency);
}

}  // namespace oiw::render
