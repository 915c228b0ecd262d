// Copies meshes and pixels into the GPU's memory, many in one submission.
#pragma once

#include <span>

#include "assets/image.h"
#include "base/math.h"
#include "render/commands.h"
#include "render/memory.h"

namespace oiw::render {

template <typename T>
base::ByteSpan bytesOf(const std::vector<T>& elements) {
    return {reinterpret_cast<const uint8_t*>(elements.data()), elements.size() * sizeof(T)};
}

// Vertices, their bone weights if any, and indices, one after the other in one buffer.
struct Mesh {
    Buffer buffer;
    VkDeviceSize weightsOffset = 0;
    VkDeviceSize indicesOffset = 0;
    VkDeviceAddress address = 0;
    Vec4 sphere{0};  // around a model in its bind pose
};

// What it returns lies in its arena, so must not outlive it, and may be drawn after `send`.
class Uploader {
public:
    explicit Uploader(const Device& device) : device_{device}, arena_{device}, commands_{device} {}

    Mesh upload(base::ByteSpan vertices, base::ByteSpan weights, const std::vector<uint32_t>& indexList);
    Buffer upload(base::ByteSpan bytes, VkBufferUsageFlags usage);

    // Whether the GPU can hold `pixels`, and each of its surfaces is there in full.
    bool accepts(const assets::Pixels& pixels) const;
    // Makes one image of `layers`, which must be accepted and all of one shape. DXT stays compressed.
    Image upload(std::span<const assets::Pixels> layers, VkImageViewType viewType);
    size_t maxCubesInArray() const { return device_.properties().limits.maxImageArrayLayers / 6; }

    // Queues the copies ahead of later frames. It neither waits for them nor gives up its usual staging
    // memory, which takes milliseconds to get, so a gun that first appears during play makes no frame late.
    void send();
    // Waits for the copies, and frees the staging memory.
    void finish();

private:
    void reserve(VkDeviceSize size);
    VkDeviceSize stage(base::ByteSpan bytes);
    void submit();

    const Device& device_;
    Arena arena_;
    Buffer staging_;
    VkDeviceSize staged_ = 0;
    Commands commands_;
    bool recording_ = false;
};

}  // namespace oiw::render
