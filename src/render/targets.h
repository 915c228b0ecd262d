// The images that passes draw into.
#pragma once

#include <optional>

#include "render/bindings.h"
#include "render/commands.h"
#include "render/memory.h"
#include "render/quality.h"

namespace oiw::render {

inline constexpr VkFormat pictureFormat = VK_FORMAT_R8G8B8A8_UNORM;
// Gamma-space light from 0 to 2, which is 4.6 times white. It fills twice as fast as half floats.
inline constexpr VkFormat sceneFormat = VK_FORMAT_A2B10G10R10_UNORM_PACK32;
inline constexpr VkFormat motionFormat = VK_FORMAT_R16G16_SFLOAT;
inline constexpr VkFormat depthFormat = VK_FORMAT_D32_SFLOAT;

// An image that remembers its last use. A pass declares how it will use it, and the barrier follows.
class Target {
public:
    Target(const Device& device, const ImageShape& shape)
        : image_{createImage(device, shape)},
          isDepth_{shape.format == depthFormat},
          isArray_{shape.viewType == VK_IMAGE_VIEW_TYPE_2D_ARRAY} {}

    VkImage image() const { return image_.image.get(); }
    VkImageView view() const { return image_.view.get(); }
    bool wasUsed() const { return lastUse_ != use::none; }
    const Use& reading() const { return isDepth_ ? use::depthTexture : use::texture; }
    VkSampler sampler(const Bindings& bindings) const;

    void keepFor(const Commands& commands, const Use& next);

private:
    Image image_;
    bool isDepth_;
    bool isArray_;
    Use lastUse_;
};

// `area` in an image that has one pixel for each `step` across, and so for each whose number divides by it.
VkRect2D reduced(VkRect2D area, uint32_t step);
VkRect2D around(VkRect2D one, VkRect2D other);
bool overlap(VkRect2D one, VkRect2D other);

struct ShadowMap {
    // With a `size` of 0 it is only something to bind.
    ShadowMap(const Device& device, uint32_t size, size_t layerCount);

    Target target;
    std::vector<Owned<VkImageView>> layers;
};

// See ray_tracer.h. All but `sun` and `ambient` are half the scene's size.
struct TracedTargets {
    TracedTargets(const Device& device, VkExtent2D size);

    Target sun;
    Target ambient;
    // One of each is this frame's, and the other the last's.
    std::array<Target, 2> guides;
    std::array<Target, 2> gathered;
    std::array<Target, 2> scratch;
};

// See sieve.h.
struct SieveTargets {
    SieveTargets(const Device& device, VkExtent2D size);

    Target fineDepths;
    Target coarseDepths;
    Buffer kept;
    VkDeviceAddress address;
};

// See history.h.
struct TemporalTargets {
    TemporalTargets(const Device& device, VkExtent2D size);

    Target motion;
    // One of each is this frame's, and the other the last's.
    std::array<Target, 2> colours;
    std::array<Target, 2> notes;
};

struct Targets {
    Targets(const Device& device, VkExtent2D pixels, const Quality& quality);

    VkExtent2D size;
    VkExtent2D sceneSize;  // that of all but `picture` and `memory`

    Target scene;
    Target depth;
    std::optional<Target> sceneSamples;  // with multisampling, these two are resolved into those two
    std::optional<Target> depthSamples;
    std::optional<SieveTargets> sieve;
    Target occlusion;  // half the size
    Target shade;
    Target behind;  // the opaque scene, for distortions and temporal smoothing
    std::optional<TemporalTargets> temporal;
    std::optional<TracedTargets> traced;

    std::array<Target, 2> glow;  // a quarter of the size
    Target graded;
    Target edges;
    Target smoothed;
    Target memory;   // of a dazed viewer
    Target picture;  // the finished frame, which is shown and captured

    // For the bindings that a pass leaves alone.
    Target unread;
    Target unwritten;
};

}  // namespace oiw::render
