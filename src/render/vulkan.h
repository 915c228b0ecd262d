// The Vulkan API as the renderer uses it: loaded at run time by volk, with checked results and
// handles that destroy themselves. Private to the module.
#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include <volk.h>

namespace oiw::render {

// A few words for a player on what a failed result means.
std::string describe(VkResult result);

// Throws base::Error, saying that Vulkan could not `action`, if `result` is a failure.
void check(VkResult result, const char* action);

// Runs one of Vulkan's "ask for the count, then for the items" functions.
template <class Item, class Function, class... Arguments>
std::vector<Item> enumerate(Function function, Arguments... arguments) {
    uint32_t count = 0;
    function(arguments..., &count, nullptr);
    std::vector<Item> items(count);
    if (count > 0) {
        function(arguments..., &count, items.data());
        items.resize(count);
    }
    return items;
}

// Sole owner of an object that was made from a device.
template <class Handle>
class Owned {
public:
    using Destroy = void(VKAPI_PTR*)(VkDevice, Handle, const VkAllocationCallbacks*);

    Owned() = default;
    Owned(VkDevice device, Handle handle, Destroy destroy)
        : device_{device}, handle_{handle}, destroy_{destroy} {}
    Owned(const Owned&) = delete;
    Owned& operator=(const Owned&) = delete;
    Owned(Owned&& other) noexcept { swap(other); }
    Owned& operator=(Owned&& other) noexcept {
        Owned(std::move(other)).swap(*this);
        return *this;
    }
    ~Owned() {
        if (handle_ != VK_NULL_HANDLE) {
            destroy_(device_, handle_, nullptr);
        }
    }

    Handle get() const { return handle_; }

private:
    void swap(Owned& other) noexcept {
        std::swap(device_, other.device_);
        std::swap(handle_, other.handle_);
        std::swap(destroy_, other.destroy_);
    }

    VkDevice device_ = VK_NULL_HANDLE;
    Handle handle_ = VK_NULL_HANDLE;
    Destroy destroy_ = nullptr;
};

}  // namespace oiw::render
