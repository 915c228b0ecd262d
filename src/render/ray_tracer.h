// Ray-traced light for what the depth image shows.
//
// Each pixel sends one ray at the sun. One pixel in four sends rays in all directions, for the sky, for lamps
// and for light that has bounced once. Those few rays are averaged over frames, and blurred along surfaces.
#pragma once

#include "render/ray_scene.h"
#include "render/recorder.h"

namespace oiw::render {

// For shaders/shade.comp. Either may be null.
struct TracedLight {
    Target* sun = nullptr;
    Target* ambient = nullptr;
};

class RayTracer {
public:
    RayTracer(const Device& device, const Bindings& bindings, VkPipelineCache cache);

    // While the GPU is idle. `scene` must last until the next call.
    void setScene(const RayScene& scene, Vec3 skyColour);
    // The images of the last frame are gone.
    void forget() { pasts_ = {}; }
    void nextFrame() { ++frame_; }

    // A scope has no images to keep its past in, so it gets only the sun.
    TracedLight trace(Recorder& recorder, const DrawRun& run, size_t view, bool isScope);

private:
    struct Past {
        uint32_t frame = 0;
        Vec4 area{0};
        Vec3 origin{0};
        std::array<Vec4, 3> clip{};  // x, y and w
    };

    void compile(VkPipelineCache cache);
    void makeShaderTable();
    void launch(Recorder& recorder, uint32_t viewData, VkRect2D area, int ambientRays,
                const PassImages& images) const;

    const Device& device_;
    Owned<VkDescriptorSetLayout> sceneLayout_;
    Owned<VkPipelineLayout> layout_;
    Owned<VkDescriptorPool> pool_;
    VkDescriptorSet sceneSet_ = VK_NULL_HANDLE;
    Owned<VkPipeline> pipeline_;
    Uploader uploader_;  // owns the table's memory
    Buffer table_;
    std::array<VkStridedDeviceAddressRegionKHR, 4> regions_{};  // to start, miss, hit and call
    Vec3 skyColour_{0};
    uint32_t frame_ = 0;
    std::array<Past, maxPlayerViews> pasts_{};
};

}  // namespace oiw::render
