#include "render/scene_passes.h"

namespace oiw::render {
namespace {

constexpr VkAttachmentLoadOp keepPixels = VK_ATTACHMENT_LOAD_OP_LOAD;
constexpr VkAttachmentLoadOp clearPixels = VK_ATTACHMENT_LOAD_OP_CLEAR;

// Draws into `target`, or with multisampling into `samples`, which reach `target` if `resolve` has a mode.
VkRenderingAttachmentInfo drawnInto(const Recorder& recorder, Target& target, std::optional<Target>& samples,
                                    const Use& use, VkAttachmentLoadOp load, VkResolveModeFlagBits resolve) {
    Target& drawn = samples ? *samples : target;
    drawn.keepFor(recorder.commands(), use);
    VkRenderingAttachmentInfo info = attachment(drawn.view(), use, load);
    if (samples && resolve != VK_RESOLVE_MODE_NONE) {
        target.keepFor(recorder.commands(), use);
        info.resolveMode = resolve;
        info.resolveImageView = target.view();
        info.resolveImageLayout = use.layout;
    }
    return info;
}

VkRenderingAttachmentInfo sceneColour(const Recorder& recorder, VkAttachmentLoadOp load, bool isRead) {
    Targets& targets = recorder.targets();
    return drawnInto(recorder, targets.scene, targets.sceneSamples, use::colourTarget, load,
                     isRead ? VK_RESOLVE_MODE_AVERAGE_BIT : VK_RESOLVE_MODE_NONE);
}

// The pass that clears the depth is the one that lays it.
VkRenderingAttachmentInfo sceneDepth(const Recorder& recorder, const Use& use, VkAttachmentLoadOp load) {
    Targets& targets = recorder.targets();
    return drawnInto(recorder, targets.depth, targets.depthSamples, use, load,
                     load == clearPixels ? VK_RESOLVE_MODE_SAMPLE_ZERO_BIT : VK_RESOLVE_MODE_NONE);
}

void depthPass(Recorder& recorder, const Shot& shot, ShadowMaps& shadows) {
    recorder.bindForDrawing(
        {{nullptr, nullptr, nullptr, nullptr, &shadows.still.target, &shadows.moving.target}});
    const auto depth = sceneDepth(recorder, use::depthTarget, clearPixels);
    recorder.render(shot.depth, Output::Depth, nullptr, &depth);
    recorder.endPass(Pass::Depth);
}

void shadePass(const Recorder& recorder, const DrawRun& run, ShadowMaps& shadows, const TracedLight& traced) {
    struct Constants {
        int shadowTaps;
        VkBool32 hasOcclusion;
        VkBool32 hasTracedSun;
        VkBool32 hasTracedAmbient;
    };
    Targets& targets = recorder.targets();
    const Quality& quality = recorder.quality();
    if (quality.occlusion)
        recorder.compute(Kernel::Occlusion, run.viewData, reduced(run.area, 2),
                         {{&targets.depth}, {&targets.occlusion}});
    recorder.compute(
        Kernel::Shade, run.viewData, run.area,
        {{&targets.depth, &targets.occlusion, traced.sun, traced.ambient, &shadows.still.target,
          &shadows.moving.target},
         {&targets.shade, targets.traced ? &targets.traced->ambient : nullptr}},
        Constants{quality.shadowTaps, quality.occlusion, traced.sun != nullptr, traced.ambient != nullptr});
    recorder.endPass(Pass::Shade);
}

// The sky fills whatever else a view leaves bare, but a scope leaves its corners as they were.
void opaquePass(Recorder& recorder, const Shot& shot, ShadowMaps& shadows, bool isScope) {
    Targets& targets = recorder.targets();
    recorder.bindForDrawing({{&targets.shade, targets.traced ? &targets.traced->ambient : nullptr, nullptr,
                              nullptr, &shadows.still.target, &shadows.moving.target}});
    const auto colour = sceneColour(recorder, isScope ? keepPixels : VK_ATTACHMENT_LOAD_OP_DONT_CARE,
                                    shot.blended.count == 0 || shot.distorts);
    const auto depth =
        sceneDepth(recorder, use::depthTarget, recorder.quality().shadesScreen() ? keepPixels : clearPixels);
    recorder.render(shot.opaque, Output::Colour, &colour, &depth);
    recorder.endPass(Pass::Opaque);
}

void blendedPass(Recorder& recorder, const Shot& shot, ShadowMaps& shadows) {
    Targets& targets = recorder.targets();
    const DrawRun& run = shot.blended;
    if (shot.distorts)
        recorder.compute(Kernel::Copy, run.viewData, run.area, {{&targets.scene}, {&targets.behind}});
    recorder.bindForDrawing(
        {{nullptr, nullptr, &targets.depth, &targets.behind, &shadows.still.target, &shadows.moving.target}});
    const auto colour = sceneColour(recorder, keepPixels, true);
    const auto depth = sceneDepth(recorder, use::depthTexture, keepPixels);
    recorder.render(run, Output::Colour, &colour, &depth);
    recorder.endPass(Pass::Blended);
}

}  // namespace

void shadowPass(Recorder& recorder, ShadowMaps& shadows) {
    if (recorder.list().shadows.empty()) return;
    recorder.bindForDrawing({});
    for (const ShadowRun& part : recorder.list().shadows) {
        ShadowMap& map = part.moving ? shadows.moving : shadows.still;
        map.target.keepFor(recorder.commands(), use::depthTarget);
        const auto depth = attachment(map.layers[part.layer].get(), use::depthTarget, keepPixels);
        recorder.render(part.run, Output::Shadow, nullptr, &depth,
                        std::span{recorder.list().shadowClears}.subspan(part.firstClear, part.clearCount));
    }
    recorder.endPass(Pass::Shadows);
}

void scenePasses(Recorder& recorder, const DescribedView& view, ShadowMaps& shadows, RayTracer* tracer) {
    const auto drawShot = [&](const Shot& shot, bool isScope) {
        if (recorder.quality().shadesScreen()) {
            depthPass(recorder, shot, shadows);
            const TracedLight traced =
                tracer != nullptr ? tracer->trace(recorder, shot.depth, view.number, isScope) : TracedLight{};
            shadePass(recorder, shot.depth, shadows, traced);
        }
        opaquePass(recorder, shot, shadows, isScope);
        if (shot.blended.count > 0) blendedPass(recorder, shot, shadows);
    };
    drawShot(view.shot, false);
    if (view.scope) drawShot(*view.scope, true);
}

}  // namespace oiw::render
