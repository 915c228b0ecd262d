#include "render/targets.h"

#include <algorithm>
#include <cmath>

#include "base/math.h"
#include "render/sieve.h"

namespace oiw::render {
namespace {

constexpr VkFormat halfFloats = VK_FORMAT_R16G16B16A16_SFLOAT;
constexpr VkImageUsageFlags drawnDepth = VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT;
constexpr VkImageUsageFlags drawnColour = VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT;

// For compute shaders to write.
Target computed(const Device& device, VkFormat format, VkExtent2D size, uint32_t step = 1) {
    return {
        device,
        {format, reduced({{}, size}, step).extent, VK_IMAGE_USAGE_STORAGE_BIT | VK_IMAGE_USAGE_SAMPLED_BIT}};
}

std::array<Target, 2> computedPair(const Device& device, VkExtent2D size, uint32_t step) {
    return {computed(device, halfFloats, size, step), computed(device, halfFloats, size, step)};
}

VkExtent2D scaledSize(const Device& device, VkExtent2D size, float scale) {
    const auto side = [&](uint32_t pixels, uint32_t limit) {
        return std::clamp(static_cast<uint32_t>(std::lround(static_cast<float>(pixels) * scale)), 1U, limit);
    };
    const VkPhysicalDeviceLimits& limits = device.properties().limits;
    return {side(size.width, limits.maxFramebufferWidth), side(size.height, limits.maxFramebufferHeight)};
}

glm::ivec2 cornerOf(VkRect2D area) {
    return {area.offset.x, area.offset.y};
}

glm::ivec2 farCornerOf(VkRect2D area) {
    return cornerOf(area) + glm::ivec2{area.extent.width, area.extent.height};
}

ImageShape shadowShape(uint32_t size, size_t layers) {
    return {.format = depthFormat,
            .size = {std::max(size, 1U), std::max(size, 1U)},
            .usage = drawnDepth | VK_IMAGE_USAGE_SAMPLED_BIT,
            .viewType = VK_IMAGE_VIEW_TYPE_2D_ARRAY,
            .layers = static_cast<uint32_t>(layers)};
}

}  // namespace

VkSampler Target::sampler(const Bindings& bindings) const {
    if (!isDepth_) return bindings.plainSampler();
    return isArray_ ? bindings.shadowSampler() : bindings.depthSampler();
}

void Target::keepFor(const Commands& commands, const Use& next) {
    if (next == reading() && lastUse_ == next) return;
    commands.barrier(image(), lastUse_, next,
                     isDepth_ ? VK_IMAGE_ASPECT_DEPTH_BIT : VK_IMAGE_ASPECT_COLOR_BIT);
    lastUse_ = next;
}

VkRect2D reduced(VkRect2D area, uint32_t step) {
    const auto divided = [&](int32_t start, uint32_t more) { return (start + more + step - 1) / step; };
    const uint32_t left = divided(area.offset.x, 0);
    const uint32_t top = divided(area.offset.y, 0);
    return {
        {static_cast<int32_t>(left), static_cast<int32_t>(top)},
        {divided(area.offset.x, area.extent.width) - left, divided(area.offset.y, area.extent.height) - top}};
}

VkRect2D around(VkRect2D one, VkRect2D other) {
    const glm::ivec2 corner = glm::min(cornerOf(one), cornerOf(other));
    const glm::uvec2 size{glm::max(farCornerOf(one), farCornerOf(other)) - corner};
    return {{corner.x, corner.y}, {size.x, size.y}};
}

bool overlap(VkRect2D one, VkRect2D other) {
    const glm::ivec2 shared =
        glm::min(farCornerOf(one), farCornerOf(other)) - glm::max(cornerOf(one), cornerOf(other));
    return shared.x > 0 && shared.y > 0;
}

ShadowMap::ShadowMap(const Device& device, uint32_t size, size_t layerCount)
    : target{device, shadowShape(size, layerCount)} {
    for (uint32_t layer = 0; layer < layerCount; ++layer) {
        const VkImageViewCreateInfo info{
            .sType = VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO,
            .image = target.image(),
            .viewType = VK_IMAGE_VIEW_TYPE_2D,
            .format = depthFormat,
            .subresourceRange = {VK_IMAGE_ASPECT_DEPTH_BIT, 0, 1, layer, 1},
        };
        layers.push_back(device.create(device.api().vkCreateImageView, device.api().vkDestroyImageView, info,
                                       "view a shadow map"));
    }
}

TracedTargets::TracedTargets(const Device& device, VkExtent2D size)
    : sun{computed(device, halfFloats, size)},
      ambient{computed(device, halfFloats, size)},
      guides{computedPair(device, size, 2)},
      gathered{computedPair(device, size, 2)},
      scratch{computedPair(device, size, 2)} {}

SieveTargets::SieveTargets(const Device& device, VkExtent2D size)
    : fineDepths{computed(device, VK_FORMAT_R32_SFLOAT, size, fineDepthStep)},
      coarseDepths{computed(device, VK_FORMAT_R32_SFLOAT, size, coarseDepthStep)},
      kept{createDeviceBuffer(device, siftedBytes,
                              VK_BUFFER_USAGE_INDEX_BUFFER_BIT | VK_BUFFER_USAGE_INDIRECT_BUFFER_BIT |
                                  VK_BUFFER_USAGE_SHADER_DEVICE_ADDRESS_BIT)},
      address{addressOf(device, kept)} {}

TemporalTargets::TemporalTargets(const Device& device, VkExtent2D size)
    : motion{device, {motionFormat, size, drawnColour | VK_IMAGE_USAGE_SAMPLED_BIT}},
      colours{computedPair(device, size, 1)},
      notes{computedPair(device, size, 1)} {}

Targets::Targets(const Device& device, VkExtent2D pixels, const Quality& quality)
    : size{pixels},
      sceneSize{scaledSize(device, pixels, quality.scale)},
      scene{device,
            {sceneFormat, sceneSize,
             drawnColour | VK_IMAGE_USAGE_SAMPLED_BIT |
                 (quality.tilesSprites || quality.temporal ? VkImageUsageFlags{VK_IMAGE_USAGE_STORAGE_BIT}
                                                           : 0)}},
      depth{device, {depthFormat, sceneSize, drawnDepth | VK_IMAGE_USAGE_SAMPLED_BIT}},
      occlusion{computed(device, halfFloats, sceneSize, 2)},
      shade{computed(device, pictureFormat, sceneSize)},
      behind{computed(device, halfFloats, sceneSize)},
      glow{computedPair(device, sceneSize, 4)},
      graded{computed(device, pictureFormat, sceneSize)},
      edges{computed(device, pictureFormat, sceneSize)},
      smoothed{computed(device, pictureFormat, sceneSize)},
      memory{computed(device, halfFloats, size)},
      picture{device,
              {pictureFormat, size,
               drawnColour | VK_IMAGE_USAGE_STORAGE_BIT | VK_IMAGE_USAGE_TRANSFER_SRC_BIT |
                   VK_IMAGE_USAGE_TRANSFER_DST_BIT}},
      unread{computed(device, halfFloats, {1, 1})},
      unwritten{computed(device, halfFloats, {1, 1})} {
    if (quality.tracing != Tracing::Off) traced.emplace(device, sceneSize);
    if (quality.temporal) temporal.emplace(device, sceneSize);
    if (quality.sifts) sieve.emplace(device, sceneSize);
    if (quality.samples == 1) return;
    const auto samples = static_cast<VkSampleCountFlagBits>(quality.samples);
    sceneSamples.emplace(
        device,
        ImageShape{.format = sceneFormat, .size = sceneSize, .usage = drawnColour, .samples = samples});
    depthSamples.emplace(
        device,
        ImageShape{.format = depthFormat, .size = sceneSize, .usage = drawnDepth, .samples = samples});
}

}  // namespace oiw::render
