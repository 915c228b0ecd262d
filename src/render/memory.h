// Buffers, images and the GPU memory behind them.
//
// A map's textures and meshes live and die together, so they are packed into an Arena that is
// freed whole. The few things that are resized have an allocation of their own.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "render/device.h"

namespace oiw::render {

constexpr VkDeviceSize alignUp(VkDeviceSize size, VkDeviceSize alignment) {
    return (size + alignment - 1) / alignment * alignment;
}

// Hands out GPU memory from a few large blocks: drivers may allow only 4,096 allocations.
class Arena {
public:
    struct Place {
        VkDeviceMemory memory = VK_NULL_HANDLE;
        VkDeviceSize offset = 0;
    };

    explicit Arena(const Device& device) : device_{device} {}
    Place allocate(const VkMemoryRequirements& requirements);

private:
    struct Block {
        Owned<VkDeviceMemory> memory;
        uint32_t type = 0;
        VkDeviceSize size = 0;
        VkDeviceSize used = 0;
    };

    const Device& device_;
    std::vector<Block> blocks_;
};

struct Buffer {
    Owned<VkDeviceMemory> memory;  // Empty if the buffer lives in an arena.
    Owned<VkBuffer> buffer;
    VkDeviceSize size = 0;
    std::span<uint8_t> mapped;  // Empty unless the processor can reach it.
};

// A buffer in the GPU's own memory, filled by copying. With no arena it owns its memory.
Buffer createDeviceBuffer(const Device& device, VkDeviceSize size, VkBufferUsageFlags usage,
                          Arena* arena = nullptr);
// A mapped buffer for copying to and from the GPU.
Buffer createStagingBuffer(const Device& device, VkDeviceSize size,
                           VkBufferUsageFlags usage = VK_BUFFER_USAGE_TRANSFER_SRC_BIT);

VkDeviceAddress addressOf(const Device& device, const Buffer& buffer);

struct ImageShape {
    VkFormat format = VK_FORMAT_UNDEFINED;
    VkExtent2D size{};
    VkImageUsageFlags usage = 0;
    VkImageViewType viewType = VK_IMAGE_VIEW_TYPE_2D;
    uint32_t mips = 1;
    uint32_t layers = 1;  // Six for each cube.
    VkSampleCountFlagBits samples = VK_SAMPLE_COUNT_1_BIT;
    VkComponentMapping swizzle{};
};

struct Image {
    Owned<VkDeviceMemory> memory;  // Empty if the image lives in an arena.
    Owned<VkImage> image;
    Owned<VkImageView> view;
};

// With no arena the image owns its memory.
Image createImage(const Device& device, const ImageShape& shape, Arena* arena = nullptr);

}  // namespace oiw::render
