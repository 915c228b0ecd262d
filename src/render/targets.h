// The images that passes draw into.
#pragma once

#include <optional>

#include "render/bindings.h"
#include "render/commands.h"
#include "render/memory.h"

namespace oiw::render {

inline constexpr VkFormat colourFormat = VK_FORMAT_B8G8R8A8_UNORM;
inline constexpr VkFormat depthFormat = VK_FORMAT_D32_SFLOAT;

// An image that remembers its last use. A pass declares how it will use it, and the barrier follows.
class Target {
public:
    Target(const Device& device, const ImageShape& shape) : image_{createImage(device, shape)} {}

    VkImage image() const { return image_.image.get(); }
    VkImageView view() const { return image_.view.get(); }
    bool wasUsed() const { return lastUse_ != use::none; }

    void keepFor(const Commands& commands, const Use& next);
    void overwriteFor(const Commands& commands, const Use& next);

private:
    Image image_;
    Use lastUse_;
};

// The scene before the lens pass reads it.
struct LensSource {
    LensSource(const Device& device, const Bindings& bindings, VkExtent2D pixels);

    Target target;
    DescriptorSets sets;
    VkDescriptorSet set;
};

struct Targets {
    Targets(const Device& device, VkExtent2D pixels, VkSampleCountFlagBits samples);

    VkExtent2D size;
    Target picture;  // the finished frame, which is shown and captured
    Target depth;
    std::optional<Target> multisampled;    // the scene before it is resolved into the picture
    std::optional<LensSource> lensSource;  // made when a view first has a look
};

}  // namespace oiw::render
