#include "render/frame_slot.h"

#include <algorithm>

namespace oiw::render {
namespace {

constexpr uint32_t timestampCount = 2;  // a frame's start and end
constexpr VkDeviceSize leastFrameDataBytes = VkDeviceSize{1} << 20;
constexpr VkDeviceSize bindingAlignment = 256;  // the strictest that a GPU may ask

}  // namespace

FrameSlot::FrameSlot(const Device& device, DescriptorSets& sets)
    : device_{device},
      set_{sets.forFrame()},
      imageAvailable_{device.createSemaphore()},
      drawing_{device},
      presenting_{device} {
    const VkQueryPoolCreateInfo info{
        .sType = VK_STRUCTURE_TYPE_QUERY_POOL_CREATE_INFO,
        .queryType = VK_QUERY_TYPE_TIMESTAMP,
        .queryCount = timestampCount,
    };
    timestamps_ =
        device.create(device.api().vkCreateQueryPool, device.api().vkDestroyQueryPool, info, "make a timer");
}

double FrameSlot::waitUntilFree() {
    drawing_.wait();
    presenting_.wait();
    if (!std::exchange(timed_, false)) return 0;

    std::array<uint64_t, timestampCount> ticks{};
    check(device_.api().vkGetQueryPoolResults(device_.get(), timestamps_.get(), 0, timestampCount,
                                              sizeof(ticks), ticks.data(), sizeof(uint64_t),
                                              VK_QUERY_RESULT_64_BIT | VK_QUERY_RESULT_WAIT_BIT),
          "read a timer");
    const uint64_t elapsed = (ticks[1] - ticks[0]) & (UINT64_MAX >> (64 - device_.timestampBits()));
    return static_cast<double>(elapsed) * device_.properties().limits.timestampPeriod * 1e-6;
}

void FrameSlot::begin(const DrawList& list) {
    drawing_.begin();
    device_.api().vkCmdResetQueryPool(drawing_.get(), timestamps_.get(), 0, timestampCount);
    writeTimestamp(0);
    uploadData(list);
}

void FrameSlot::submit() {
    writeTimestamp(1);
    drawing_.submit();
    timed_ = device_.timestampBits() > 0;
}

void FrameSlot::present(Swapchain& swapchain, Targets& targets) {
    if (!swapchain.acquire(targets.size, imageAvailable_.get())) return;
    presenting_.begin();
    targets.picture.keepFor(presenting_, use::copySource);
    swapchain.copy(presenting_, targets.picture.image(), targets.size);
    presenting_.submit(imageAvailable_.get(), swapchain.copied());
    swapchain.present();
}

// Shaders read this for each vertex and pixel, so it is copied to the GPU's memory, not read over the bus.
void FrameSlot::uploadData(const DrawList& list) {
    const std::array<base::ByteSpan, bindingsPerSet> parts{bytesOf(list.viewData), bytesOf(list.instances),
                                                           bytesOf(list.bones), bytesOf(list.quads)};
    // No binding may be empty.
    const auto room = [](base::ByteSpan part) {
        return alignUp(std::max<size_t>(part.size(), 1), bindingAlignment);
    };
    VkDeviceSize total = 0;
    for (const base::ByteSpan part : parts) total += room(part);
    if (total > data_.size) {
        const VkDeviceSize size = std::max(total * 2, leastFrameDataBytes);
        staging_ = createStagingBuffer(device_, size);
        data_ = createDeviceBuffer(device_, size,
                                   VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT | VK_BUFFER_USAGE_STORAGE_BUFFER_BIT);
    }

    VkDeviceSize offset = 0;
    for (uint32_t binding = 0; binding < bindingsPerSet; ++binding) {
        std::copy(parts[binding].begin(), parts[binding].end(), staging_.mapped.data() + offset);
        const VkDescriptorBufferInfo range{data_.buffer.get(), offset,
                                           binding == 0 ? sizeof(ViewData) : room(parts[binding])};
        const VkWriteDescriptorSet write{
            .sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
            .dstSet = set_,
            .dstBinding = binding,
            .descriptorCount = 1,
            .descriptorType = frameBindingType(binding),
            .pBufferInfo = &range,
        };
        device_.api().vkUpdateDescriptorSets(device_.get(), 1, &write, 0, nullptr);
        offset += room(parts[binding]);
    }
    const VkBufferCopy region{0, 0, total};
    device_.api().vkCmdCopyBuffer(drawing_.get(), staging_.buffer.get(), data_.buffer.get(), 1, &region);
    drawing_.barrier(use::copyTarget, use::drawInput);
}

// The start, too, waits for all earlier work, so that the previous frame's tail is not counted.
void FrameSlot::writeTimestamp(uint32_t query) const {
    if (device_.timestampBits() == 0) return;
    device_.api().vkCmdWriteTimestamp2(drawing_.get(), VK_PIPELINE_STAGE_2_ALL_COMMANDS_BIT,
                                       timestamps_.get(), query);
}

}  // namespace oiw::render
