#include "render/vulkan.h"

#include "base/error.h"
#include "render/renderer.h"

// volk is shipped as source, to be compiled into exactly one unit.
#define VOLK_IMPLEMENTATION
#include <volk.h>

namespace oiw::render {

std::string describe(VkResult result) {
    switch (result) {
    case VK_ERROR_OUT_OF_HOST_MEMORY: return "out of memory";
    case VK_ERROR_OUT_OF_DEVICE_MEMORY: return "out of graphics memory";
    case VK_ERROR_INITIALIZATION_FAILED: return "the driver failed to start";
    case VK_ERROR_DEVICE_LOST: return "the graphics driver stopped responding";
    case VK_ERROR_EXTENSION_NOT_PRESENT:
    case VK_ERROR_FEATURE_NOT_PRESENT: return "the driver lacks a feature that is needed";
    case VK_ERROR_SURFACE_LOST_KHR: return "the window is gone";
    default: return "error " + std::to_string(result);
    }
}

void check(VkResult result, const char* action) {
    if (result == VK_ERROR_DEVICE_LOST) {
        throw DeviceLost{
            fmt::format("{}, so the game cannot go on: start it again, and if this recurs update the "
                        "driver or lower r_preset",
                        describe(result))};
    }
    if (result < 0) {
        base::fail("Vulkan could not {}: {}", action, describe(result));
    }
}

}  // namespace oiw::render
