#include "render/quality.h"

#include <algorithm>
#include <bit>

#include "base/log.h"

namespace oiw::render {
namespace {

constexpr uint32_t smallShadowSize = 1024;

Quality presetQuality(Preset preset, const Device& device) {
    if (preset == Preset::Automatic) {
        const bool discrete = device.properties().deviceType == VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU;
        preset = device.isSoftware() ? Preset::Software : discrete ? Preset::High : Preset::Medium;
    }
    switch (preset) {
    case Preset::Software:
        return {.highRange = false, .tilesSprites = false, .sifts = false, .pointLights = 4};
    case Preset::Low:
        return {.scale = 0.8F, .anisotropy = 2, .smoothing = true, .shine = false, .pointLights = 4};
    case Preset::Medium: return {.anisotropy = 4, .shadowSize = smallShadowSize, .smoothing = true};
    case Preset::Automatic:
    case Preset::High: break;
    }
    return {.anisotropy = 16,
            .shadowSize = 2048,
            .shadowTaps = 3,
            .occlusion = true,
            .smoothing = true,
            .temporal = true};
}

uint32_t offeredSamples(int wanted, const VkPhysicalDeviceLimits& limits) {
    const VkSampleCountFlags offered =
        limits.framebufferColorSampleCounts & limits.framebufferDepthSampleCounts;
    uint32_t samples = std::bit_floor(static_cast<uint32_t>(wanted));
    while (samples > 1 && (offered & samples) == 0) samples /= 2;
    return samples;
}

}  // namespace

Quality qualityOf(const Settings& settings, const Device& device) {
    const Graphics& wanted = settings.graphics;
    const VkPhysicalDeviceLimits& limits = device.properties().limits;
    Quality quality = presetQuality(wanted.preset, device);
    if (settings.samples > 0) quality.samples = offeredSamples(settings.samples, limits);
    const bool computesScene = quality.samples == 1 && device.computesScene();
    // A software driver takes every branch of that kernel, and so reads all 16 textures for each sprite.
    quality.tilesSprites =
        quality.tilesSprites && computesScene && (!device.isSoftware() || settings.alwaysTiles);
    if (settings.anisotropy > 0) quality.anisotropy = static_cast<float>(settings.anisotropy);
    quality.anisotropy = std::min(quality.anisotropy, limits.maxSamplerAnisotropy);
    if (wanted.scale > 0) quality.scale = std::clamp(wanted.scale, 0.25F, 2.0F);
    if (wanted.shadows)
        quality.shadowSize = *wanted.shadows ? std::max(quality.shadowSize, smallShadowSize) : 0;
    quality.occlusion = wanted.occlusion.value_or(quality.occlusion);
    quality.smoothing = wanted.smoothing.value_or(quality.smoothing);
    quality.temporal = computesScene && wanted.temporal.value_or(quality.temporal && quality.smoothing);
    if (wanted.postEffects) quality.film = quality.highRange = *wanted.postEffects;
    quality.originalLook = wanted.originalLook;
    quality.filmTint = wanted.filmTint;

    if (device.tracesRays()) {
        quality.tracing = wanted.tracing;
    } else if (wanted.tracing != Tracing::Off) {
        base::logWarning("r_lighting: {} cannot trace rays, so the lighting stays baked",
                         device.properties().deviceName);
    }
    quality.sifts =
        quality.sifts && quality.shadesScreen() && quality.samples == 1 && device.drawsIndirectly();
    return quality;
}

}  // namespace oiw::render
