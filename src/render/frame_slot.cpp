#include "render/frame_slot.h"

#include <algorithm>
#include <cstring>

namespace oiw::render {
namespace {

// Ample, since growing it makes a frame late.
constexpr VkDeviceSize leastFrameDataBytes = VkDeviceSize{4} << 20;
constexpr VkDeviceSize bindingAlignment = 256;  // the strictest that a GPU may ask

}  // namespace

FrameSlot::FrameSlot(const Device& device, const Bindings& bindings)
    : device_{device},
      sets_{device, bindings},
      readings_{
          createStagingBuffer(device, maxPlayerViews * sizeof(Reading), VK_BUFFER_USAGE_STORAGE_BUFFER_BIT)},
      timer_{device},
      imageAvailable_{device.createSemaphore()},
      drawing_{device},
      presenting_{device} {}

FrameSlot::Results FrameSlot::waitUntilFree() {
    drawing_.wait();
    presenting_.wait();
    Results results{.gpuMs = timer_.takeGpuMs()};
    for (size_t view = 0; view < maxPlayerViews; ++view) {
        if (std::exchange(metered_[view], false))
            std::memcpy(&results.readings[view].emplace(), &readings_.mapped[view * sizeof(Reading)],
                        sizeof(Reading));
    }
    return results;
}

void FrameSlot::forgetContent() {
    hasStillInstances_ = false;
    metered_ = {};
}

void FrameSlot::begin(const DrawList& list) {
    drawing_.begin();
    timer_.start(drawing_);
    sets_.reset();
    set_ = sets_.forFrame();
    uploadData(list);
    for (const DescribedView& view : list.views) {
        if (view.development.isMetered) metered_[view.number] = true;
    }
    endPass(Pass::Upload);
}

void FrameSlot::submit() {
    drawing_.barrier(use::storage, use::hostRead);
    drawing_.submit();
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
// The map's own instances start the buffer, and stay there.
void FrameSlot::uploadData(const DrawList& list) {
    struct Part {
        uint32_t binding;
        base::ByteSpan bytes;
    };
    const std::array<Part, frameBindingCount> parts{{{1, bytesOf(list.instances)},
                                                     {0, bytesOf(list.viewData)},
                                                     {2, bytesOf(list.bones)},
                                                     {3, bytesOf(list.quads)},
                                                     {4, bytesOf(list.picks)},
                                                     {5, bytesOf(list.casters)},
                                                     {6, bytesOf(list.tiledLooks)},
                                                     {7, bytesOf(list.tiledQuads)},
                                                     {8, bytesOf(list.siftedDraws)}}};
    // No binding may be empty.
    const auto endOf = [](VkDeviceSize start, const Part& part) {
        return alignUp(start + part.bytes.size() + 1, bindingAlignment);
    };
    const VkDeviceSize stillBytes = list.stillInstances.size_bytes();
    VkDeviceSize total = stillBytes;
    for (const Part& part : parts) total = endOf(total, part);
    if (total > data_.size) {
        const VkDeviceSize size = std::max(total * 2, leastFrameDataBytes);
        staging_ = createStagingBuffer(device_, size);
        data_ = createDeviceBuffer(device_, size,
                                   VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT | VK_BUFFER_USAGE_STORAGE_BUFFER_BIT);
        hasStillInstances_ = false;
    }
    const VkDeviceSize kept = std::exchange(hasStillInstances_, true) ? stillBytes : 0;
    if (kept < stillBytes) std::memcpy(staging_.mapped.data(), list.stillInstances.data(), stillBytes);

    VkDeviceSize offset = stillBytes;
    VkDeviceSize boundFrom = 0;
    for (const Part& part : parts) {
        std::copy(part.bytes.begin(), part.bytes.end(), staging_.mapped.data() + offset);
        offset = endOf(offset, part);
        const VkDescriptorBufferInfo range{data_.buffer.get(), boundFrom,
                                           part.binding == 0 ? sizeof(ViewData) : offset - boundFrom};
        const VkWriteDescriptorSet write{
            .sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
            .dstSet = set_,
            .dstBinding = part.binding,
            .descriptorCount = 1,
            .descriptorType = frameBindingType(part.binding),
            .pBufferInfo = &range,
        };
        device_.api().vkUpdateDescriptorSets(device_.get(), 1, &write, 0, nullptr);
        boundFrom = offset;
    }
    const VkBufferCopy region{kept, kept, total - kept};
    device_.api().vkCmdCopyBuffer(drawing_.get(), staging_.buffer.get(), data_.buffer.get(), 1, &region);
    drawing_.barrier(use::copyTarget, use::drawInput);
}

}  // namespace oiw::render
