#include "render/targets.h"

namespace oiw::render {

void Target::keepFor(const Commands& commands, const Use& next) {
    commands.barrier(image(), lastUse_, next);
    lastUse_ = next;
}

void Target::overwriteFor(const Commands& commands, const Use& next) {
    lastUse_ = lastUse_.discarded();
    keepFor(commands, next);
}

LensSource::LensSource(const Device& device, const Bindings& bindings, VkExtent2D pixels)
    : target{device,
             {.format = colourFormat,
              .size = pixels,
              .usage = VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | VK_IMAGE_USAGE_SAMPLED_BIT}},
      sets{device, bindings},
      set{sets.forTextures(std::array{BoundTexture{target.view(), bindings.plainSampler()}})} {}

Targets::Targets(const Device& device, VkExtent2D pixels, VkSampleCountFlagBits samples)
    : size{pixels},
      picture{device,
              {.format = colourFormat,
               .size = pixels,
               .usage = VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | VK_IMAGE_USAGE_TRANSFER_SRC_BIT}},
      depth{device,
            {.format = depthFormat,
             .size = pixels,
             .usage = VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT,
             .samples = samples}} {
    if (samples == VK_SAMPLE_COUNT_1_BIT) return;
    multisampled.emplace(device, ImageShape{.format = colourFormat,
                                            .size = pixels,
                                            .usage = VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT,
                                            .samples = samples});
}

}  // namespace oiw::render
