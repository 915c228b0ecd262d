#include "render/device.h"

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <string>

#include "base/error.h"

namespace oiw::render {
namespace {

std::optional<uint32_t> findQueueFamily(VkPhysicalDevice gpu, VkSurfaceKHR surface) {
    const auto families = enumerate<VkQueueFamilyProperties>(vkGetPhysicalDeviceQueueFamilyProperties, gpu);
    for (uint32_t family = 0; family < families.size(); ++family) {
        VkBool32 presents = surface == VK_NULL_HANDLE ? VK_TRUE : VK_FALSE;
        if (surface != VK_NULL_HANDLE) {
            vkGetPhysicalDeviceSurfaceSupportKHR(gpu, family, surface, &presents);
        }
        if (presents == VK_TRUE && (families[family].queueFlags & VK_QUEUE_GRAPHICS_BIT) != 0) {
            return family;
        }
    }
    return std::nullopt;
}

// What keeps a GPU from running the renderer, or null. Dynamic rendering and synchronization2
// come with Vulkan 1.3.
const char* shortcoming(VkPhysicalDevice gpu, const VkPhysicalDeviceProperties& properties,
                        VkSurfaceKHR surface) {
    if (properties.apiVersion < VK_API_VERSION_1_3) {
        return "does not support Vulkan 1.3";
    }
    VkPhysicalDeviceFeatures features{};
    vkGetPhysicalDeviceFeatures(gpu, &features);
    if (features.textureCompressionBC == VK_FALSE) {
        return "cannot read DXT textures";
    }
    if (features.imageCubeArray == VK_FALSE || features.samplerAnisotropy == VK_FALSE) {
        return "lacks cube map arrays or anisotropic filtering";
    }
    if (!findQueueFamily(gpu, surface)) {
        return surface == VK_NULL_HANDLE ? "cannot draw" : "cannot draw to this window";
    }
    return nullptr;
}

int preference(VkPhysicalDeviceType type) {
    switch (type) {
    case VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU: return 4;
    case VK_PHYSICAL_DEVICE_TYPE_INTEGRATED_GPU: return 3;
    case VK_PHYSICAL_DEVICE_TYPE_CPU: return 1;
    default: return 2;
    }
}

constexpr std::array rayExtensions{VK_KHR_ACCELERATION_STRUCTURE_EXTENSION_NAME,
                                   VK_KHR_DEFERRED_HOST_OPERATIONS_EXTENSION_NAME,
                                   VK_KHR_RAY_TRACING_PIPELINE_EXTENSION_NAME};

// Their basic features come with the extensions.
bool hasExtensions(VkPhysicalDevice gpu, std::span<const char* const> names) {
    const auto offered = enumerate<VkExtensionProperties>(vkEnumerateDeviceExtensionProperties, gpu, nullptr);
    return std::all_of(names.begin(), names.end(), [&](std::string_view name) {
        return std::any_of(offered.begin(), offered.end(), [&](const VkExtensionProperties& extension) {
            return name == extension.extensionName;
        });
    });
}

// The kernel has its textures beside those of a pass.
bool canComputeScene(const VkPhysicalDeviceFeatures& features, const VkPhysicalDeviceLimits& limits) {
    return features.shaderStorageImageExtendedFormats == VK_TRUE &&
           std::min(limits.maxPerStageDescriptorSamplers, limits.maxPerStageDescriptorSampledImages) >= 32 &&
           limits.maxComputeWorkGroupInvocations >= 256;
}

}  // namespace

Device::Device(const Instance& instance, bool wantsRays) {
    choose(instance);
    shadesCoarsely_ = hasExtensions(physical_, std::array{VK_KHR_FRAGMENT_SHADING_RATE_EXTENSION_NAME});
    VkPhysicalDeviceFeatures offered{};
    vkGetPhysicalDeviceFeatures(physical_, &offered);
    computesScene_ = canComputeScene(offered, properties_.limits);
    drawsIndirectly_ = offered.multiDrawIndirect == VK_TRUE && offered.drawIndirectFirstInstance == VK_TRUE;
    offersRays_ = hasExtensions(physical_, rayExtensions);
    tracesRays_ = wantsRays && offersRays_;
    vkGetPhysicalDeviceMemoryProperties(physical_, &memory_);
    queueFamily_ = findQueueFamily(physical_, instance.surface()).value_or(0);
    timestampBits_ =
        enumerate<VkQueueFamilyProperties>(vkGetPhysicalDeviceQueueFamilyProperties, physical_)[queueFamily_]
            .timestampValidBits;

    const float priority = 1;
    const VkDeviceQueueCreateInfo queue{
        .sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO,
        .queueFamilyIndex = queueFamily_,
        .queueCount = 1,
        .pQueuePriorities = &priority,
    };
    const VkPhysicalDeviceFeatures features{
        .imageCubeArray = VK_TRUE,
        .multiDrawIndirect = offered.multiDrawIndirect,
        .drawIndirectFirstInstance = offered.drawIndirectFirstInstance,
        .samplerAnisotropy = VK_TRUE,
        .textureCompressionBC = VK_TRUE,
        .shaderStorageImageExtendedFormats = computesScene_ ? VK_TRUE : VK_FALSE,
    };
    VkPhysicalDeviceBufferDeviceAddressFeatures addresses{
        .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_BUFFER_DEVICE_ADDRESS_FEATURES,
        .bufferDeviceAddress = VK_TRUE,
    };
    VkPhysicalDeviceAccelerationStructureFeaturesKHR structures{
        .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_ACCELERATION_STRUCTURE_FEATURES_KHR,
        .pNext = &addresses,
        .accelerationStructure = VK_TRUE,
    };
    VkPhysicalDeviceRayTracingPipelineFeaturesKHR rays{
        .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_RAY_TRACING_PIPELINE_FEATURES_KHR,
        .pNext = &structures,
        .rayTracingPipeline = VK_TRUE,
    };
    void* optional = tracesRays_ ? static_cast<void*>(&rays) : &addresses;
    VkPhysicalDeviceFragmentShadingRateFeaturesKHR rates{
        .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FRAGMENT_SHADING_RATE_FEATURES_KHR,
        .pNext = optional,
        .pipelineFragmentShadingRate = VK_TRUE,
    };
    const VkPhysicalDeviceVulkan13Features newerFeatures{
        .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_3_FEATURES,
        .pNext = shadesCoarsely_ ? &rates : optional,
        .shaderDemoteToHelperInvocation = VK_TRUE,
        .shaderTerminateInvocation = VK_TRUE,
        .synchronization2 = VK_TRUE,
        .dynamicRendering = VK_TRUE,
        .maintenance4 = VK_TRUE,
    };
    std::vector<const char*> extensions;
    if (tracesRays_) extensions.assign(rayExtensions.begin(), rayExtensions.end());
    if (shadesCoarsely_) extensions.push_back(VK_KHR_FRAGMENT_SHADING_RATE_EXTENSION_NAME);
    if (instance.surface() != VK_NULL_HANDLE) extensions.push_back(VK_KHR_SWAPCHAIN_EXTENSION_NAME);
    const VkDeviceCreateInfo info{
        .sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
        .pNext = &newerFeatures,
        .queueCreateInfoCount = 1,
        .pQueueCreateInfos = &queue,
        .enabledExtensionCount = static_cast<uint32_t>(extensions.size()),
        .ppEnabledExtensionNames = extensions.data(),
        .pEnabledFeatures = &features,
    };
    check(vkCreateDevice(physical_, &info, nullptr, &device_), "open the GPU");
    volkLoadDeviceTable(&api_, device_);
    api_.vkGetDeviceQueue(device_, queueFamily_, 0, &queue_);
}

Device::~Device() {
    api_.vkDestroyDevice(device_, nullptr);
}

void Device::choose(const Instance& instance) {
    std::string refusal = "no Vulkan driver found a GPU";
    int best = 0;
    for (VkPhysicalDevice gpu : enumerate<VkPhysicalDevice>(vkEnumeratePhysicalDevices, instance.get())) {
        VkPhysicalDeviceProperties properties{};
        vkGetPhysicalDeviceProperties(gpu, &properties);
        if (const char* reason = shortcoming(gpu, properties, instance.surface())) {
            refusal = std::string(properties.deviceName) + " " + reason;
        } else if (preference(properties.deviceType) > best) {
            best = preference(properties.deviceType);
            physical_ = gpu;
            properties_ = properties;
        }
    }
    if (physical_ == VK_NULL_HANDLE) {
        base::fail("no suitable Vulkan GPU: {}", refusal);
    }
}

bool Device::isSoftware() const {
    return properties_.deviceType == VK_PHYSICAL_DEVICE_TYPE_CPU;
}

Owned<VkSemaphore> Device::createSemaphore() const {
    const VkSemaphoreCreateInfo info{.sType = VK_STRUCTURE_TYPE_SEMAPHORE_CREATE_INFO};
    return create(api_.vkCreateSemaphore, api_.vkDestroySemaphore, info, "make a semaphore");
}

uint32_t Device::memoryType(uint32_t allowedTypes, VkMemoryPropertyFlags wanted) const {
    for (uint32_t type = 0; type < memory_.memoryTypeCount; ++type) {
        if ((allowedTypes & (1U << type)) != 0 &&
            (memory_.memoryTypes[type].propertyFlags & wanted) == wanted) {
            return type;
        }
    }
    base::fail("the GPU has no memory of a kind that the renderer needs");
}

void Device::waitIdle() const {
    api_.vkDeviceWaitIdle(device_);
}

}  // namespace oiw::render
