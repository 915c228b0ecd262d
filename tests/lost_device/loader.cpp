// Stands in front of the Vulkan loader, and loses the device after a map's worth of submissions and a few
// frames.
#include <string_view>

#include <dlfcn.h>
#include <vulkan/vulkan_core.h>

namespace {

int submissionsLeft = 30;
PFN_vkQueueSubmit realSubmit = nullptr;
PFN_vkGetDeviceProcAddr realDeviceFunction = nullptr;

VKAPI_ATTR VkResult VKAPI_CALL submit(VkQueue queue, uint32_t count, const VkSubmitInfo* batches,
                                      VkFence fence) {
    return --submissionsLeft < 0 ? VK_ERROR_DEVICE_LOST : realSubmit(queue, count, batches, fence);
}

VKAPI_ATTR PFN_vkVoidFunction VKAPI_CALL deviceFunction(VkDevice device, const char* name) {
    const PFN_vkVoidFunction real = realDeviceFunction(device, name);
    if (std::string_view{name} != "vkQueueSubmit") return real;
    realSubmit = reinterpret_cast<PFN_vkQueueSubmit>(real);
    return reinterpret_cast<PFN_vkVoidFunction>(submit);
}

}  // namespace

extern "C" VKAPI_ATTR PFN_vkVoidFunction VKAPI_CALL vkGetInstanceProcAddr(VkInstance instance,
                                                                          const char* pName) {
    static const auto instanceFunction = reinterpret_cast<PFN_vkGetInstanceProcAddr>(
        dlsym(dlopen(OPENIW3_REAL_LOADER, RTLD_NOW | RTLD_LOCAL), "vkGetInstanceProcAddr"));
    const PFN_vkVoidFunction real = instanceFunction(instance, pName);
    if (std::string_view{pName} != "vkGetDeviceProcAddr") return real;
    realDeviceFunction = reinterpret_cast<PFN_vkGetDeviceProcAddr>(real);
    return reinterpret_cast<PFN_vkVoidFunction>(deviceFunction);
}
