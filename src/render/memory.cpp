#include "render/memory.h"

#include <algorithm>

namespace oiw::render {
namespace {

constexpr VkDeviceSize arenaBlockBytes = VkDeviceSize{32} << 20;

Owned<VkDeviceMemory> allocateMemory(const Device& device, VkDeviceSize size, uint32_t type) {
    // Ray tracing and the sieve know their buffers by their addresses.
    const VkMemoryAllocateFlagsInfo addressed{.sType = VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_FLAGS_INFO,
                                              .flags = VK_MEMORY_ALLOCATE_DEVICE_ADDRESS_BIT};
    const VkMemoryAllocateInfo info{
        .sType = VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO,
        .pNext = &addressed,
        .allocationSize = size,
        .memoryTypeIndex = type,
    };
    return device.create(device.api().vkAllocateMemory, device.api().vkFreeMemory, info, "allocate memory");
}

// Finds room in the arena if there is one, or else gives `own` a new allocation.
Arena::Place placeOnDevice(const Device& device, const VkMemoryRequirements& requirements, Arena* arena,
                           Owned<VkDeviceMemory>& own) {
    if (arena != nullptr) {
        return arena->allocate(requirements);
    }
    own = allocateMemory(device, requirements.size,
                         device.memoryType(requirements.memoryTypeBits, VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT));
    return {own.get(), 0};
}

VkMemoryRequirements createUnbound(const Device& device, VkBufferUsageFlags usage, Buffer& buffer) {
    const VolkDeviceTable& api = device.api();
    const VkBufferCreateInfo info{
        .sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO,
        .size = std::max<VkDeviceSize>(buffer.size, 4),  // Vulkan has no empty buffers.
        .usage = usage | VK_BUFFER_USAGE_TRANSFER_DST_BIT,
    };
    buffer.buffer = device.create(api.vkCreateBuffer, api.vkDestroyBuffer, info, "make a buffer");
    VkMemoryRequirements requirements{};
    api.vkGetBufferMemoryRequirements(device.get(), buffer.buffer.get(), &requirements);
    return requirements;
}

}  // namespace

Arena::Place Arena::allocate(const VkMemoryRequirements& requirements) {
    const uint32_t type =
        device_.memoryType(requirements.memoryTypeBits, VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT);
    // Buffers and images share blocks, and must keep this far apart.
    const VkDeviceSize alignment =
        std::max(requirements.alignment, device_.properties().limits.bufferImageGranularity);
    for (Block& block : blocks_) {
        const VkDeviceSize offset = alignUp(block.used, alignment);
        if (block.type == type && offset + requirements.size <= block.size) {
            block.used = offset + requirements.size;
            return {block.memory.get(), offset};
        }
    }
    const VkDeviceSize size = std::max(arenaBlockBytes, requirements.size);
    blocks_.push_back({allocateMemory(device_, size, type), type, size, requirements.size});
    return {blocks_.back().memory.get(), 0};
}

Buffer createDeviceBuffer(const Device& device, VkDeviceSize size, VkBufferUsageFlags usage, Arena* arena) {
    Buffer buffer{.size = size};
    const VkMemoryRequirements requirements = createUnbound(device, usage, buffer);
    const Arena::Place place = placeOnDevice(device, requirements, arena, buffer.memory);
    check(device.api().vkBindBufferMemory(device.get(), buffer.buffer.get(), place.memory, place.offset),
          "place a buffer");
    return buffer;
}

VkDeviceAddress addressOf(const Device& device, const Buffer& buffer) {
    const VkBufferDeviceAddressInfo info{.sType = VK_STRUCTURE_TYPE_BUFFER_DEVICE_ADDRESS_INFO,
                                         .buffer = buffer.buffer.get()};
    return device.api().vkGetBufferDeviceAddress(device.get(), &info);
}

Buffer createStagingBuffer(const Device& device, VkDeviceSize size, VkBufferUsageFlags usage) {
    const VolkDeviceTable& api = device.api();
    Buffer buffer{.size = size};
    const VkMemoryRequirements requirements = createUnbound(device, usage, buffer);
    const uint32_t type =
        device.memoryType(requirements.memoryTypeBits,
                          VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT);
    buffer.memory = allocateMemory(device, requirements.size, type);
    check(api.vkBindBufferMemory(device.get(), buffer.buffer.get(), buffer.memory.get(), 0),
          "place a buffer");
    void* address = nullptr;
    check(api.vkMapMemory(device.get(), buffer.memory.get(), 0, VK_WHOLE_SIZE, 0, &address), "map a buffer");
    buffer.mapped = {static_cast<uint8_t*>(address), static_cast<size_t>(size)};
    return buffer;
}

Image createImage(const Device& device, const ImageShape& shape, Arena* arena) {
    const VolkDeviceTable& api = device.api();
    const bool isCube =
        shape.viewType == VK_IMAGE_VIEW_TYPE_CUBE || shape.viewType == VK_IMAGE_VIEW_TYPE_CUBE_ARRAY;
    const VkImageCreateInfo info{
        .sType = VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO,
        .flags = isCube ? VkImageCreateFlags{VK_IMAGE_CREATE_CUBE_COMPATIBLE_BIT} : 0,
        .imageType = VK_IMAGE_TYPE_2D,
        .format = shape.format,
        .extent = {shape.size.width, shape.size.height, 1},
        .mipLevels = shape.mips,
        .arrayLayers = shape.layers,
        .samples = shape.samples,
        .usage = shape.usage,
    };
    Image image;
    image.image = device.create(api.vkCreateImage, api.vkDestroyImage, info, "make an image");
    VkMemoryRequirements requirements{};
    api.vkGetImageMemoryRequirements(device.get(), image.image.get(), &requirements);
    const Arena::Place place = placeOnDevice(device, requirements, arena, image.memory);
    check(api.vkBindImageMemory(device.get(), image.image.get(), place.memory, place.offset),
          "place an image");

    const bool isDepth = (shape.usage & VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT) != 0;
    const VkImageAspectFlags aspect = isDepth ? VK_IMAGE_ASPECT_DEPTH_BIT : VK_IMAGE_ASPECT_COLOR_BIT;
    const VkImageViewCreateInfo view{
        .sType = VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO,
        .image = image.image.get(),
        .viewType = shape.viewType,
        .format = shape.format,
        .components = shape.swizzle,
        .subresourceRange = {aspect, 0, shape.mips, 0, shape.layers},
    };
    image.view = device.create(api.vkCreateImageView, api.vkDestroyImageView, view, "view an image");
    return image;
}

}  // namespace oiw::render
