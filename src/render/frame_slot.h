// What one frame in flight has to itself. The processor fills one slot while the GPU draws from the other.
#pragma once

#include "render/draw_list.h"
#include "render/pass_timer.h"
#include "render/swapchain.h"
#include "render/targets.h"

namespace oiw::render {

class FrameSlot {
public:
    // What the slot's previous frame found out.
    struct Results {
        PassTimes gpuMs{};
        std::array<std::optional<Reading>, maxPlayerViews> readings;
    };

    FrameSlot(const Device& device, const Bindings& bindings);

    Results waitUntilFree();
    // Once the GPU is idle and another map is loaded.
    void forgetContent();

    // Starts the frame's commands with a copy of the list's data to the GPU.
    void begin(const DrawList& list);
    const Commands& commands() const { return drawing_; }
    VkDescriptorSet set() const { return set_; }
    // For the caller to write. It lasts for this frame.
    VkDescriptorSet newPassSet() { return sets_.forPass(); }
    VkDescriptorSet newTileSet(std::span<const BoundTexture> textures) { return sets_.forTiles(textures); }
    VkBuffer readings() const { return readings_.buffer.get(); }
    void endPass(Pass pass) { timer_.end(drawing_, pass); }
    const PassTimes& cpuMs() const { return timer_.cpuMs(); }
    void submit();

    // Shows the picture. This is a submission of its own, so that drawing never waits for the display.
    void present(Swapchain& swapchain, Targets& targets);

private:
    void uploadData(const DrawList& list);

    const Device& device_;
    DescriptorSets sets_;
    VkDescriptorSet set_ = VK_NULL_HANDLE;
    Buffer staging_;
    Buffer data_;
    bool hasStillInstances_ = false;
    Buffer readings_;
    std::array<bool, maxPlayerViews> metered_{};
    PassTimer timer_;
    Owned<VkSemaphore> imageAvailable_;
    Commands drawing_;
    Commands presenting_;
};

}  // namespace oiw::render
