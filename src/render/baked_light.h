// The light that the map compiler worked out: lightmaps for surfaces, the light grid for models, and
// reflection probes for both.
#pragma once

#include <vector>

#include "assets/gfx_world.h"
#include "assets/library.h"
#include "render/bindings.h"
#include "render/shader_data.h"
#include "render/uploader.h"

namespace oiw::render {

class BakedLight {
public:
    BakedLight(const assets::Library& library, const assets::GfxWorld& world, const Bindings& bindings,
               Uploader& uploader, DescriptorSets& sets);

    const assets::Sun& sun() const { return world_.sun; }
    // On level ground in the open.
    Vec3 skyLight() const { return outsideGrid_.ambient[4]; }
    bool hasProbes() const { return !probes_.empty(); }

    // A lightmap, all the probes and the sky. With assets::noLightmap, an even grey.
    VkDescriptorSet set(uint8_t lightmap) const {
        return lightmap < sets_.size() ? sets_[lightmap] : unlitSet_;
    }

    // The layer that holds the map's probe `wanted` or, if that is a placeholder or unusable, the probe
    // nearest to `position`.
    float probeLayer(uint8_t wanted, Vec3 position) const;

    InstanceLight forModel(Vec3 position, uint8_t probe = 0) const;
    // The same for things that are asked about every frame, and mostly lie still.
    const InstanceLight& remembered(Vec3 position);

private:
    struct Probe {
        size_t number = 0;
        Vec3 origin{0};
    };

    struct Memory {
        Vec3 position{std::numeric_limits<float>::infinity()};
        InstanceLight light;
    };

    VkImageView uploadProbes(const assets::Library& library, Uploader& uploader);
    VkImageView uploadSky(const assets::Library& library, Uploader& uploader);

    const assets::GfxWorld& world_;
    assets::GridLight outsideGrid_;
    std::vector<Probe> probes_;     // by layer
    std::vector<Memory> memories_;  // by a hash of the position
    std::vector<Image> images_;
    std::vector<VkDescriptorSet> sets_;
    VkDescriptorSet unlitSet_ = VK_NULL_HANDLE;
};

}  // namespace oiw::render
