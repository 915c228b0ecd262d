// The chosen GPU, its one queue, and the table of functions that drive it.
#pragma once

#include <cstdint>

#include "render/instance.h"
#include "render/vulkan.h"

namespace oiw::render {

class Device {
public:
    // Picks the best GPU that can run the renderer, or throws base::Error saying what is lacking.
    Device(const Instance& instance, bool wantsRays);
    ~Device();
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;

    VkDevice get() const { return device_; }
    VkPhysicalDevice physical() const { return physical_; }
    VkQueue queue() const { return queue_; }
    // Calls made through this table go straight to the driver, bypassing the loader.
    const VolkDeviceTable& api() const { return api_; }
    const VkPhysicalDeviceProperties& properties() const { return properties_; }
    // Whether the "GPU" is the processor, where each texture read and sample is dear.
    bool isSoftware() const;
    bool offersRays() const { return offersRays_; }
    // Whether they were wanted, too.
    bool tracesRays() const { return tracesRays_; }
    // Whether a pipeline may shade 2 by 2 pixels at once.
    bool shadesCoarsely() const { return shadesCoarsely_; }
    // Whether a compute shader may read and write the scene's image.
    bool computesScene() const { return computesScene_; }
    // Whether one call may draw many indirect commands, each of any instance.
    bool drawsIndirectly() const { return drawsIndirectly_; }
    // How many bits of a timestamp count. Zero if the queue has none.
    uint32_t timestampBits() const { return timestampBits_; }
    uint32_t queueFamily() const { return queueFamily_; }

    // Runs a vkCreate... function, and ties its result to the matching vkDestroy... function.
    template <class Handle, class Info>
    Owned<Handle> create(VkResult(VKAPI_PTR* make)(VkDevice, const Info*, const VkAllocationCallbacks*,
                                                   Handle*),
                         typename Owned<Handle>::Destroy destroy, const Info& info,
                         const char* action) const {
        Handle handle = VK_NULL_HANDLE;
        check(make(device_, &info, nullptr, &handle), action);
        return {device_, handle, destroy};
    }

    Owned<VkSemaphore> createSemaphore() const;
    // The first memory type among `allowedTypes` that has `wanted`.
    uint32_t memoryType(uint32_t allowedTypes, VkMemoryPropertyFlags wanted) const;
    // Never throws, so that destructors may call it: a lost device is idle too.
    void waitIdle() const;

private:
    void choose(const Instance& instance);

    VkPhysicalDevice physical_ = VK_NULL_HANDLE;
    VkPhysicalDeviceProperties properties_{};
    VkPhysicalDeviceMemoryProperties memory_{};
    uint32_t queueFamily_ = 0;
    uint32_t timestampBits_ = 0;
    bool shadesCoarsely_ = false;
    bool computesScene_ = false;
    bool drawsIndirectly_ = false;
    bool offersRays_ = false;
    bool tracesRays_ = false;
    VkDevice device_ = VK_NULL_HANDLE;
    VolkDeviceTable api_{};
    VkQueue queue_ = VK_NULL_HANDLE;
};

}  // namespace oiw::render
