#include "render/uploader.h"

#include <algorithm>
#include <bit>

namespace oiw::render {
namespace {

using assets::PixelFormat;

constexpr VkDeviceSize stagingBytes = VkDeviceSize{8} << 20;
constexpr VkDeviceSize stagingAlignment = 16;  // one DXT5 block

ImageShape shapeOf(PixelFormat format) {
    constexpr auto red = VK_COMPONENT_SWIZZLE_R;
    constexpr auto zero = VK_COMPONENT_SWIZZLE_ZERO;
    switch (format) {
    case PixelFormat::LuminanceAlpha8:
        return {.format = VK_FORMAT_R8G8_UNORM, .swizzle = {red, red, red, VK_COMPONENT_SWIZZLE_G}};
    case PixelFormat::Luminance8:
        return {.format = VK_FORMAT_R8_UNORM, .swizzle = {red, red, red, VK_COMPONENT_SWIZZLE_ONE}};
    case PixelFormat::Alpha8: return {.format = VK_FORMAT_R8_UNORM, .swizzle = {zero, zero, zero, red}};
    case PixelFormat::Dxt1: return {.format = VK_FORMAT_BC1_RGBA_UNORM_BLOCK};
    case PixelFormat::Dxt3: return {.format = VK_FORMAT_BC2_UNORM_BLOCK};
    case PixelFormat::Dxt5: return {.format = VK_FORMAT_BC3_UNORM_BLOCK};
    case PixelFormat::Bgr8:
    case PixelFormat::Bgra8: break;
    }
    return {.format = VK_FORMAT_B8G8R8A8_UNORM};
}

// Few GPUs read three-byte pixels.
std::vector<uint8_t> withOpaqueAlpha(base::ByteSpan bgr) {
    std::vector<uint8_t> bgra(bgr.size() / 3 * 4, 255);
    for (size_t pixel = 0; pixel < bgr.size() / 3; ++pixel) std::memcpy(&bgra[pixel * 4], &bgr[pixel * 3], 3);
    return bgra;
}

VkExtent3D mipSize(const assets::Pixels& pixels, size_t mip) {
    return {std::max(pixels.width >> mip, 1U), std::max(pixels.height >> mip, 1U), 1};
}

VkDeviceSize stagedSize(const assets::Pixels& pixels) {
    VkDeviceSize total = 0;
    for (const base::Bytes& surface : pixels.surfaces) {
        const size_t size = pixels.format == PixelFormat::Bgr8 ? surface.size() / 3 * 4 : surface.size();
        total += alignUp(size, stagingAlignment);
    }
    return total;
}

}  // namespace

Buffer Uploader::upload(base::ByteSpan bytes, VkBufferUsageFlags usage) {
    const VkDeviceSize size = alignUp(std::max<size_t>(bytes.size(), 1), stagingAlignment);
    Buffer buffer = createDeviceBuffer(device_, size, usage, &arena_);
    reserve(size);
    const VkBufferCopy region{stage(bytes), 0, size};
    device_.api().vkCmdCopyBuffer(commands_.get(), staging_.buffer.get(), buffer.buffer.get(), 1, &region);
    return buffer;
}

Mesh Uploader::upload(base::ByteSpan vertices, base::ByteSpan weights,
                      const std::vector<uint32_t>& indexList) {
    const base::ByteSpan indices = bytesOf(indexList);
    Mesh mesh{.weightsOffset = alignUp(vertices.size(), stagingAlignment)};
    mesh.indicesOffset = mesh.weightsOffset + alignUp(weights.size(), stagingAlignment);
    const VkDeviceSize size = mesh.indicesOffset + alignUp(indices.size(), stagingAlignment);
    if (size == 0) return mesh;
    mesh.buffer = createDeviceBuffer(device_, size,
                                     VK_BUFFER_USAGE_VERTEX_BUFFER_BIT | VK_BUFFER_USAGE_INDEX_BUFFER_BIT |
                                         VK_BUFFER_USAGE_SHADER_DEVICE_ADDRESS_BIT,
                                     &arena_);
    mesh.address = addressOf(device_, mesh.buffer);

    reserve(size);
    const VkBufferCopy region{stage(vertices), 0, size};
    stage(weights);
    stage(indices);
    device_.api().vkCmdCopyBuffer(commands_.get(), staging_.buffer.get(), mesh.buffer.buffer.get(), 1,
                                  &region);
    return mesh;
}

bool Uploader::accepts(const assets::Pixels& pixels) const {
    const VkPhysicalDeviceLimits& limits = device_.properties().limits;
    const bool isCube = pixels.faceCount == 6 && pixels.width == pixels.height;
    const uint32_t longest = std::max(pixels.width, pixels.height);
    if ((pixels.faceCount != 1 && !isCube) || pixels.width == 0 || pixels.height == 0) return false;
    if (longest > (isCube ? limits.maxImageDimensionCube : limits.maxImageDimension2D)) return false;
    if (pixels.surfaces.empty() || pixels.surfaces.size() % pixels.faceCount != 0) return false;
    if (pixels.mipCount() > static_cast<uint32_t>(std::bit_width(longest))) return false;
    for (size_t i = 0; i < pixels.surfaces.size(); ++i) {
        const VkExtent3D size = mipSize(pixels, i / pixels.faceCount);
        if (pixels.surfaces[i].size() != assets::surfaceSize(pixels.format, size.width, size.height))
            return false;
    }
    return true;
}

Image Uploader::upload(std::span<const assets::Pixels> layers, VkImageViewType viewType) {
    const assets::Pixels& first = layers.front();
    ImageShape shape = shapeOf(first.format);
    shape.size = {first.width, first.height};
    shape.usage = VK_IMAGE_USAGE_SAMPLED_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT;
    shape.viewType = viewType;
    shape.mips = first.mipCount();
    shape.layers = static_cast<uint32_t>(layers.size()) * first.faceCount;
    Image image = createImage(device_, shape, &arena_);

    reserve(stagedSize(first) * layers.size());
    std::vector<VkBufferImageCopy> regions;
    for (uint32_t layer = 0; layer < shape.layers; ++layer) {
        const assets::Pixels& pixels = layers[layer / first.faceCount];
        for (uint32_t mip = 0; mip < shape.mips; ++mip) {
            const base::ByteSpan bytes =
                pixels.surfaces[mip * first.faceCount + layer % first.faceCount].bytes();
            regions.push_back({
                .bufferOffset =
                    first.format == PixelFormat::Bgr8 ? stage(withOpaqueAlpha(bytes)) : stage(bytes),
                .imageSubresource = {VK_IMAGE_ASPECT_COLOR_BIT, mip, layer, 1},
                .imageExtent = mipSize(first, mip),
            });
        }
    }
    commands_.barrier(image.image.get(), use::none, use::copyTarget);
    device_.api().vkCmdCopyBufferToImage(commands_.get(), staging_.buffer.get(), image.image.get(),
                                         use::copyTarget.layout, static_cast<uint32_t>(regions.size()),
                                         regions.data());
    commands_.barrier(image.image.get(), use::copyTarget, use::texture);
    return image;
}

void Uploader::send() {
    submit();
    if (staging_.size > stagingBytes) {
        finish();
        staging_ = createStagingBuffer(device_, stagingBytes);
    }
}

void Uploader::finish() {
    submit();
    commands_.wait();
    staging_ = {};
}

// Makes room for `size` more bytes, and starts recording.
void Uploader::reserve(VkDeviceSize size) {
    if (staged_ + size > staging_.size) submit();
    commands_.wait();  // earlier copies still read the staging memory
    if (size > staging_.size) staging_ = createStagingBuffer(device_, std::max(size, stagingBytes));
    if (!recording_) commands_.begin();
    recording_ = true;
}

VkDeviceSize Uploader::stage(base::ByteSpan bytes) {
    const VkDeviceSize offset = staged_;
    staged_ += alignUp(bytes.size(), stagingAlignment);
    OIW_ASSERT(staged_ <= staging_.size);
    std::copy(bytes.begin(), bytes.end(), staging_.mapped.data() + offset);
    return offset;
}

void Uploader::submit() {
    if (!recording_) return;
    commands_.barrier(use::copyTarget, use::drawInput);
    commands_.submit();
    recording_ = false;
    staged_ = 0;
}

}  // namespace oiw::render
