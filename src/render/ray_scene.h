// A map's RayGeometry on the GPU, with the structures that speed a ray's search through it.
#pragma once

#include "render/ray_geometry.h"

namespace oiw::render {

class RayScene {
public:
    // Waits until they are built. `uploader` owns some of its memory.
    RayScene(const Device& device, Uploader& uploader, const RayGeometry& geometry);

    VkAccelerationStructureKHR structure() const { return structures_.back().handle.get(); }
    VkBuffer faces() const { return faces_.buffer.get(); }

private:
    struct Structure {
        Buffer buffer;
        Owned<VkAccelerationStructureKHR> handle;
    };
    struct Order {
        VkAccelerationStructureGeometryKHR geometry{};
        uint32_t primitiveCount = 0;
    };

    void build(VkAccelerationStructureTypeKHR type, std::span<const Order> orders);

    const Device& device_;
    Arena arena_;
    Buffer faces_;
    std::vector<Structure> structures_;  // one for each part, and then that of all the copies
};

}  // namespace oiw::render
