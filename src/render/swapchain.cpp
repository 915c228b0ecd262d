#include "render/swapchain.h"

#include <algorithm>

#include "base/error.h"

namespace oiw::render {
namespace {

VkOffset3D farCorner(VkExtent2D size) {
    return {static_cast<int32_t>(size.width), static_cast<int32_t>(size.height), 1};
}

VkExtent2D surfaceSize(const VkSurfaceCapabilitiesKHR& surface, VkExtent2D wanted) {
    if (surface.currentExtent.width != UINT32_MAX) {
        return surface.currentExtent;
    }
    return {std::clamp(wanted.width, surface.minImageExtent.width, surface.maxImageExtent.width),
            std::clamp(wanted.height, surface.minImageExtent.height, surface.maxImageExtent.height)};
}

}  // namespace

Swapchain::Swapchain(const Device& device, VkSurfaceKHR surface, bool vsync)
    : device_{device}, surface_{surface}, vsync_{vsync} {}

bool Swapchain::acquire(VkExtent2D size, VkSemaphore available) {
    // A window that is being dragged to a new size can outdate even fresh images. After a second
    // try the frame goes unshown.
    for (int attempt = 0; attempt < 2; ++attempt) {
        if (stale_ && !rebuild(size)) {
            return false;
        }
        const VkResult result = device_.api().vkAcquireNextImageKHR(
            device_.get(), swapchain_.get(), UINT64_MAX, available, VK_NULL_HANDLE, &current_);
        stale_ = result != VK_SUCCESS;
        if (result != VK_ERROR_OUT_OF_DATE_KHR) {
            check(result, "get an image of the window");
            return true;
        }
    }
    return false;
}

void Swapchain::copy(const Commands& commands, VkImage picture, VkExtent2D pictureSize) const {
    VkImage image = images_[current_];
    commands.barrier(image, use::present.discarded(), use::copyTarget);
    const VkImageBlit region{
        .srcSubresource = {VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, 1},
        .srcOffsets = {{}, farCorner(pictureSize)},
        .dstSubresource = {VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, 1},
        .dstOffsets = {{}, farCorner(size_)},
    };
    commands.api().vkCmdBlitImage(commands.get(), picture, use::copySource.layout, image,
                                  use::copyTarget.layout, 1, &region, VK_FILTER_NEAREST);
    commands.barrier(image, use::copyTarget, use::present);
}

void Swapchain::present() {
    VkSemaphore ready = copied();
    VkSwapchainKHR swapchain = swapchain_.get();
    const VkPresentInfoKHR info{
        .sType = VK_STRUCTURE_TYPE_PRESENT_INFO_KHR,
        .waitSemaphoreCount = 1,
        .pWaitSemaphores = &ready,
        .swapchainCount = 1,
        .pSwapchains = &swapchain,
        .pImageIndices = &current_,
    };
    const VkResult result = device_.api().vkQueuePresentKHR(device_.queue(), &info);
    stale_ = stale_ || result != VK_SUCCESS;
    if (result != VK_ERROR_OUT_OF_DATE_KHR) {
        check(result, "show a frame");
    }
}

bool Swapchain::rebuild(VkExtent2D size) {
    const VolkDeviceTable& api = device_.api();
    VkSurfaceCapabilitiesKHR surface{};
    check(vkGetPhysicalDeviceSurfaceCapabilitiesKHR(device_.physical(), surface_, &surface),
          "measure the window");
    size_ = surfaceSize(surface, size);
    if (size_.width == 0 || size_.height == 0) {
        return false;
    }

    const uint32_t mostImages = surface.maxImageCount > 0 ? surface.maxImageCount : UINT32_MAX;
    const VkSurfaceFormatKHR format = chooseFormat();
    // The lowest bit on offer is "opaque" wherever that exists.
    const VkCompositeAlphaFlagsKHR alpha =
        surface.supportedCompositeAlpha & (~surface.supportedCompositeAlpha + 1);
    const VkSwapchainCreateInfoKHR info{
        .sType = VK_STRUCTURE_TYPE_SWAPCHAIN_CREATE_INFO_KHR,
        .surface = surface_,
        .minImageCount = std::clamp(3U, surface.minImageCount, mostImages),
        .imageFormat = format.format,
        .imageColorSpace = format.colorSpace,
        .imageExtent = size_,
        .imageArrayLayers = 1,
        .imageUsage = VK_IMAGE_USAGE_TRANSFER_DST_BIT,
        .preTransform = surface.currentTransform,
        .compositeAlpha = static_cast<VkCompositeAlphaFlagBitsKHR>(alpha),
        .presentMode = choosePresentMode(),
        .clipped = VK_TRUE,
        .oldSwapchain = swapchain_.get(),
    };
    device_.waitIdle();
    swapchain_ =
        device_.create(api.vkCreateSwapchainKHR, api.vkDestroySwapchainKHR, info, "make the window's images");
    images_ = enumerate<VkImage>(api.vkGetSwapchainImagesKHR, device_.get(), swapchain_.get());
    copied_.clear();
    while (copied_.size() < images_.size()) {
        copied_.push_back(device_.createSemaphore());
    }
    stale_ = false;
    return true;
}

VkSurfaceFormatKHR Swapchain::chooseFormat() const {
    const auto formats =
        enumerate<VkSurfaceFormatKHR>(vkGetPhysicalDeviceSurfaceFormatsKHR, device_.physical(), surface_);
    if (formats.empty()) {
        base::fail("Vulkan offers no pixel format for the window");
    }
    // The picture is already in gamma space, so an sRGB format would encode it twice.
    const auto plain = std::find_if(formats.begin(), formats.end(), [](VkSurfaceFormatKHR offer) {
        return offer.format == VK_FORMAT_B8G8R8A8_UNORM || offer.format == VK_FORMAT_R8G8B8A8_UNORM;
    });
    return plain != formats.end() ? *plain : formats.front();
}

VkPresentModeKHR Swapchain::choosePresentMode() const {
    if (!vsync_) {
        const auto modes = enumerate<VkPresentModeKHR>(vkGetPhysicalDeviceSurfacePresentModesKHR,
                                                       device_.physical(), surface_);
        for (const auto wanted : {VK_PRESENT_MODE_IMMEDIATE_KHR, VK_PRESENT_MODE_MAILBOX_KHR}) {
            if (std::find(modes.begin(), modes.end(), wanted) != modes.end()) {
                return wanted;
            }
        }
    }
    return VK_PRESENT_MODE_FIFO_KHR;
}

}  // namespace oiw::render
