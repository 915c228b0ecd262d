#include "render/ray_scene.h"

#include <cstring>

namespace oiw::render {
namespace {

constexpr VkBufferUsageFlags buildInput =
    VK_BUFFER_USAGE_ACCELERATION_STRUCTURE_BUILD_INPUT_READ_ONLY_BIT_KHR |
    VK_BUFFER_USAGE_SHADER_DEVICE_ADDRESS_BIT;
constexpr VkDeviceSize scratchAlignment = 256;  // the strictest that a GPU may ask

// It is read only once, so it stays in the processor's memory.
Buffer buildInputOf(const Device& device, base::ByteSpan bytes) {
    Buffer buffer = createStagingBuffer(device, std::max<size_t>(bytes.size(), 16), buildInput);
    std::copy(bytes.begin(), bytes.end(), buffer.mapped.data());
    return buffer;
}

}  // namespace

RayScene::RayScene(const Device& device, Uploader& uploader, const RayGeometry& geometry)
    : device_{device},
      arena_{device},
      faces_{uploader.upload(bytesOf(geometry.faces), VK_BUFFER_USAGE_STORAGE_BUFFER_BIT)} {
    constexpr auto geometryType = VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_GEOMETRY_KHR;
    const Buffer corners = buildInputOf(device, bytesOf(geometry.corners));
    std::vector<Order> parts;
    for (const RayGeometry::Part& part : geometry.parts) {
        const VkAccelerationStructureGeometryTrianglesDataKHR triangles{
            .sType = VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_GEOMETRY_TRIANGLES_DATA_KHR,
            .vertexFormat = VK_FORMAT_R32G32B32_SFLOAT,
            .vertexData = {addressOf(device, corners) + 3 * sizeof(Vec3) * part.firstFace},
            .vertexStride = sizeof(Vec3),
            .maxVertex = 3 * part.faceCount - 1,
            .indexType = VK_INDEX_TYPE_NONE_KHR,
        };
        parts.push_back({{.sType = geometryType,
                          .geometryType = VK_GEOMETRY_TYPE_TRIANGLES_KHR,
                          .geometry = {.triangles = triangles},
                          .flags = VK_GEOMETRY_OPAQUE_BIT_KHR},
                         part.faceCount});
    }
    if (!parts.empty()) build(VK_ACCELERATION_STRUCTURE_TYPE_BOTTOM_LEVEL_KHR, parts);

    std::vector<VkAccelerationStructureInstanceKHR> instances;
    for (const RayGeometry::Copy& copy : geometry.copies) {
        const VkAccelerationStructureDeviceAddressInfoKHR part{
            .sType = VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_DEVICE_ADDRESS_INFO_KHR,
            .accelerationStructure = structures_[copy.part].handle.get()};
        VkAccelerationStructureInstanceKHR& instance =
            instances.emplace_back(VkAccelerationStructureInstanceKHR{
                .instanceCustomIndex = geometry.parts[copy.part].firstFace & 0xFFFFFF,
                .mask = 0xFF,
                .accelerationStructureReference =
                    device.api().vkGetAccelerationStructureDeviceAddressKHR(device.get(), &part)});
        std::memcpy(&instance.transform, toMatrix(copy.placement).data(), sizeof(instance.transform));
    }
    const Buffer copies = buildInputOf(device, bytesOf(instances));
    const VkAccelerationStructureGeometryInstancesDataKHR listed{
        .sType = VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_GEOMETRY_INSTANCES_DATA_KHR,
        .data = {addressOf(device, copies)}};
    const Order all{{.sType = geometryType,
                     .geometryType = VK_GEOMETRY_TYPE_INSTANCES_KHR,
                     .geometry = {.instances = listed}},
                    static_cast<uint32_t>(instances.size())};
    build(VK_ACCELERATION_STRUCTURE_TYPE_TOP_LEVEL_KHR, {&all, 1});
}

// Appends a structure for each order.
void RayScene::build(VkAccelerationStructureTypeKHR type, std::span<const Order> orders) {
    const VolkDeviceTable& api = device_.api();
    std::vector<VkAccelerationStructureBuildGeometryInfoKHR> builds;
    VkDeviceSize scratchBytes = 0;
    for (const Order& order : orders) {
        VkAccelerationStructureBuildGeometryInfoKHR& info =
            builds.emplace_back(VkAccelerationStructureBuildGeometryInfoKHR{
                .sType = VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_BUILD_GEOMETRY_INFO_KHR,
                .type = type,
                .flags = VK_BUILD_ACCELERATION_STRUCTURE_PREFER_FAST_TRACE_BIT_KHR,
                .geometryCount = 1,
                .pGeometries = &order.geometry});
        VkAccelerationStructureBuildSizesInfoKHR sizes{
            .sType = VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_BUILD_SIZES_INFO_KHR};
        api.vkGetAccelerationStructureBuildSizesKHR(device_.get(),
                                                    VK_ACCELERATION_STRUCTURE_BUILD_TYPE_DEVICE_KHR, &info,
                                                    &order.primitiveCount, &sizes);
        Structure& structure = structures_.emplace_back(
            Structure{createDeviceBuffer(device_, alignUp(sizes.accelerationStructureSize, scratchAlignment),
                                         VK_BUFFER_USAGE_ACCELERATION_STRUCTURE_STORAGE_BIT_KHR |
                                             VK_BUFFER_USAGE_SHADER_DEVICE_ADDRESS_BIT,
                                         &arena_)});
        const VkAccelerationStructureCreateInfoKHR creation{
            .sType = VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_CREATE_INFO_KHR,
            .buffer = structure.buffer.buffer.get(),
            .size = sizes.accelerationStructureSize,
            .type = type};
        structure.handle =
            device_.create(api.vkCreateAccelerationStructureKHR, api.vkDestroyAccelerationStructureKHR,
                           creation, "prepare the map for rays");
        info.dstAccelerationStructure = structure.handle.get();
        info.scratchData.deviceAddress = scratchBytes;
        scratchBytes += alignUp(sizes.buildScratchSize, scratchAlignment);
    }

    const Buffer scratch =
        createDeviceBuffer(device_, scratchBytes + scratchAlignment,
                           VK_BUFFER_USAGE_STORAGE_BUFFER_BIT | VK_BUFFER_USAGE_SHADER_DEVICE_ADDRESS_BIT);
    Commands commands{device_};
    commands.begin();
    for (size_t i = 0; i < builds.size(); ++i) {
        builds[i].scratchData.deviceAddress += alignUp(addressOf(device_, scratch), scratchAlignment);
        const VkAccelerationStructureBuildRangeInfoKHR range{.primitiveCount = orders[i].primitiveCount};
        const auto* ranges = &range;
        api.vkCmdBuildAccelerationStructuresKHR(commands.get(), 1, &builds[i], &ranges);
    }
    commands.barrier({use::anyStage, VK_ACCESS_2_MEMORY_WRITE_BIT}, use::drawInput);
    commands.submit();
    commands.wait();
}

}  // namespace oiw::render
