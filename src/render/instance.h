// The connection to Vulkan itself: the loader, the validation layer and the window's surface.
#pragma once

#include <atomic>
#include <cstdint>

#include "render/renderer.h"
#include "render/vulkan.h"

namespace oiw::render {

class Instance {
public:
    // Throws base::Error if this machine has no loader or no driver.
    explicit Instance(const Settings& settings);
    ~Instance();
    Instance(const Instance&) = delete;
    Instance& operator=(const Instance&) = delete;

    VkInstance get() const { return instance_; }
    // Null when headless.
    VkSurfaceKHR surface() const { return surface_; }
    uint32_t validationErrors() const { return validationErrors_; }

private:
    void create(const Settings& settings);
    void listenToValidation();
    void destroy();

    VkInstance instance_ = VK_NULL_HANDLE;
    VkDebugUtilsMessengerEXT messenger_ = VK_NULL_HANDLE;
    VkSurfaceKHR surface_ = VK_NULL_HANDLE;
    std::atomic<uint32_t> validationErrors_ = 0;  // Counted on whichever thread erred.
};

}  // namespace oiw::render
