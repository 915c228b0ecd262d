// What one frame in flight has to itself. The processor fills one slot while the GPU draws from the other.
#pragma once

#include "render/bindings.h"
#include "render/commands.h"
#include "render/draw_list.h"
#include "render/memory.h"
#include "render/swapchain.h"
#include "render/targets.h"

namespace oiw::render {

class FrameSlot {
public:
    FrameSlot(const Device& device, DescriptorSets& sets);

    // Waits for the slot's previous frame, and returns the milliseconds that the GPU took over it.
    double waitUntilFree();

    // Starts the frame's commands with a copy of the list's data to the GPU.
    void begin(const DrawList& list);
    const Commands& commands() const { return drawing_; }
    VkDescriptorSet set() const { return set_; }
    void submit();

    // Shows the picture. This is a submission of its own, so that drawing never waits for the display.
    void present(Swapchain& swapchain, Targets& targets);

private:
    void uploadData(const DrawList& list);
    void writeTimestamp(uint32_t query) const;

    const Device& device_;
    VkDescriptorSet set_;
    Buffer staging_;
    Buffer data_;
    Owned<VkQueryPool> timestamps_;
    bool timed_ = false;
    Owned<VkSemaphore> imageAvailable_;
    Commands drawing_;
    Commands presenting_;
};

}  // namespace oiw::render
