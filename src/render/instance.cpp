#include "render/instance.h"

#include <algorithm>
#include <bit>
#include <string_view>

#include "base/error.h"
#include "base/log.h"
#include "base/system.h"

namespace oiw::render {
namespace {

constexpr const char* validationLayer = "VK_LAYER_KHRONOS_validation";

VKAPI_ATTR VkBool32 VKAPI_CALL onValidationError(VkDebugUtilsMessageSeverityFlagBitsEXT /*severity*/,
                                                 VkDebugUtilsMessageTypeFlagsEXT /*type*/,
                                                 const VkDebugUtilsMessengerCallbackDataEXT* data,
                                                 void* counter) {
    ++*static_cast<std::atomic<uint32_t>*>(counter);
    base::logWarning("Vulkan validation: {}", data->pMessage);
    return VK_FALSE;
}

void loadVulkanLibrary() {
    if (volkInitialize() != VK_SUCCESS) {
        base::fail("Vulkan is not installed: install {}a graphics driver that supports Vulkan 1.3",
                   base::isWindows ? "" : "the Vulkan loader (libvulkan1) and ");
    }
    if (volkGetInstanceVersion() < VK_API_VERSION_1_3) {
        base::fail("this machine's Vulkan is older than 1.3: update the graphics driver");
    }
}

bool hasValidationLayer() {
    const auto layers = enumerate<VkLayerProperties>(vkEnumerateInstanceLayerProperties);
    return std::any_of(layers.begin(), layers.end(), [](const VkLayerProperties& layer) {
        return std::string_view(layer.layerName) == validationLayer;
    });
}

}  // namespace

Instance::Instance(const Settings& settings) {
    loadVulkanLibrary();
    create(settings);
    try {
        if (settings.validation) {
            listenToValidation();
        }
        if (settings.window) {
            // The handle is a pointer on 64-bit systems and an integer elsewhere.
            surface_ = std::bit_cast<VkSurfaceKHR>(settings.window->createSurface(instance_));
            if (surface_ == VK_NULL_HANDLE) {
                base::fail("Vulkan could not attach to the window");
            }
        }
    } catch (...) {
        destroy();
        throw;
    }
}

Instance::~Instance() {
    destroy();
}

void Instance::create(const Settings& settings) {
    std::vector<const char*> extensions;
    if (settings.window) {
        for (const std::string& name : settings.window->instanceExtensions) {
            extensions.push_back(name.c_str());
        }
    }
    if (settings.validation) {
        if (!hasValidationLayer()) {
            base::fail("Vulkan validation was asked for, but its layer is not installed "
                       "(vulkan-validationlayers)");
        }
        extensions.push_back(VK_EXT_DEBUG_UTILS_EXTENSION_NAME);
        extensions.push_back(VK_EXT_VALIDATION_FEATURES_EXTENSION_NAME);
    }

    const auto synchronization = VK_VALIDATION_FEATURE_ENABLE_SYNCHRONIZATION_VALIDATION_EXT;
    const VkValidationFeaturesEXT validation{
        .sType = VK_STRUCTURE_TYPE_VALIDATION_FEATURES_EXT,
        .enabledValidationFeatureCount = 1,
        .pEnabledValidationFeatures = &synchronization,
    };
    const VkApplicationInfo application{
        .sType = VK_STRUCTURE_TYPE_APPLICATION_INFO,
        .pApplicationName = "OpenIW3",
        .pEngineName = "OpenIW3",
        .apiVersion = VK_API_VERSION_1_3,
    };
    const VkInstanceCreateInfo info{
        .sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO,
        .pNext = settings.validation ? &validation : nullptr,
        .pApplicationInfo = &application,
        .enabledLayerCount = settings.validation ? 1U : 0U,
        .ppEnabledLayerNames = &validationLayer,
        .enabledExtensionCount = static_cast<uint32_t>(extensions.size()),
        .ppEnabledExtensionNames = extensions.data(),
    };
    const VkResult result = vkCreateInstance(&info, nullptr, &instance_);
    // Without a driver the loader also lacks the extensions for windows.
    if (result == VK_ERROR_INCOMPATIBLE_DRIVER || result == VK_ERROR_EXTENSION_NOT_PRESENT) {
        base::fail("no Vulkan driver was found: install a graphics driver that supports "
                   "Vulkan 1.3 (on Linux, mesa-vulkan-drivers or the GPU maker's own)");
    }
    check(result, "start");
    volkLoadInstanceOnly(instance_);
}

void Instance::listenToValidation() {
    const VkDebugUtilsMessengerCreateInfoEXT info{
        .sType = VK_STRUCTURE_TYPE_DEBUG_UTILS_MESSENGER_CREATE_INFO_EXT,
        .messageSeverity = VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT,
        .messageType = VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT,
        .pfnUserCallback = onValidationError,
        .pUserData = &validationErrors_,
    };
    check(vkCreateDebugUtilsMessengerEXT(instance_, &info, nullptr, &messenger_), "start validation");
}

void Instance::destroy() {
    // volk holds the functions of the newest instance, which may lack this one's extensions.
    volkLoadInstanceOnly(instance_);
    if (surface_ != VK_NULL_HANDLE) {
        vkDestroySurfaceKHR(instance_, surface_, nullptr);
    }
    if (messenger_ != VK_NULL_HANDLE) {
        vkDestroyDebugUtilsMessengerEXT(instance_, messenger_, nullptr);
    }
    vkDestroyInstance(instance_, nullptr);
}

}  // namespace oiw::render
