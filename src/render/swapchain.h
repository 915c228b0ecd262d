// Shows finished pictures in the window.
#pragma once

#include <cstdint>
#include <vector>

#include "render/commands.h"
#include "render/device.h"

namespace oiw::render {

class Swapchain {
public:
    // Makes no images until the first acquire.
    Swapchain(const Device& device, VkSurfaceKHR surface, bool vsync);

    // The window's size changed; the next acquire rebuilds the images.
    void invalidate() { stale_ = true; }

    // Takes the next image, which is free once `available` is signalled. `size` is used where
    // the window system leaves the size to us. False if the window has no pixels at present.
    bool acquire(VkExtent2D size, VkSemaphore available);
    // Records a copy of `picture`, in use::copySource, to the acquired image. The picture is
    // stretched in the moment between a window's resizing and our hearing of it.
    void copy(const Commands& commands, VkImage picture, VkExtent2D pictureSize) const;
    // To be signalled by the commands that hold the copy.
    VkSemaphore copied() const { return copied_[current_].get(); }
    void present();

private:
    bool rebuild(VkExtent2D size);
    VkSurfaceFormatKHR chooseFormat() const;
    VkPresentModeKHR choosePresentMode() const;

    const Device& device_;
    VkSurfaceKHR surface_;
    bool vsync_;
    // One for each image: nothing but the image's return tells that its semaphore is free.
    std::vector<Owned<VkSemaphore>> copied_;
    Owned<VkSwapchainKHR> swapchain_;
    std::vector<VkImage> images_;
    VkExtent2D size_{};
    uint32_t current_ = 0;
    bool stale_ = true;
};

}  // namespace oiw::render
