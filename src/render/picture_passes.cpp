#include "render/picture_passes.h"

namespace oiw::render {
namespace {

constexpr uint32_t glowStep = 4;

void meterPass(const Recorder& recorder, const DescribedView& view) {
    struct Constants {
        Vec2 sunPixel;
        uint32_t eye;
    };
    Targets& targets = recorder.targets();
    recorder.compute(Kernel::Meter, view.shot.opaque.viewData, {{}, {1, 1}},
                     {{&targets.scene, &targets.depth}},
                     Constants{view.development.sunPixel, static_cast<uint32_t>(view.number)});
}

// Leaves it in the first of the glow's images.
void glowPass(const Recorder& recorder, const DescribedView& view) {
    Targets& targets = recorder.targets();
    auto& [glow, across] = targets.glow;
    const DrawRun& run = view.shot.opaque;
    const VkRect2D area = reduced(run.area, glowStep);
    const float deviation = view.development.glowDeviation * static_cast<float>(area.extent.height);
    recorder.compute(Kernel::Glow, run.viewData, area, {{&targets.scene}, {&glow}}, view.development.grading);
    recorder.compute(Kernel::Blur, run.viewData, area, {{&glow}, {&across}}, Vec2{deviation, 0});
    recorder.compute(Kernel::Blur, run.viewData, area, {{&across}, {&glow}}, Vec2{0, deviation});
}

}  // namespace

void backgroundPass(const Recorder& recorder) {
    Targets& targets = recorder.targets();
    const std::vector<DescribedView>& views = recorder.list().views;
    if (!views.empty() && views[0].pictureArea.extent.width == targets.size.width &&
        views[0].pictureArea.extent.height == targets.size.height)
        return;
    const VkClearColorValue black{.float32 = {0, 0, 0, 1}};
    const VkImageSubresourceRange whole{VK_IMAGE_ASPECT_COLOR_BIT, 0, 1, 0, 1};
    const Commands& commands = recorder.commands();
    targets.picture.keepFor(commands, use::copyTarget);
    commands.api().vkCmdClearColorImage(commands.get(), targets.picture.image(), use::copyTarget.layout,
                                        &black, 1, &whole);
}

// Whichever step is the last writes the picture.
void developPasses(const Recorder& recorder, const DescribedView& view) {
    Targets& targets = recorder.targets();
    const Development& development = view.development;
    const DrawRun& run = view.shot.opaque;
    const bool smooths = recorder.quality().smoothing;
    const bool hasLens = development.needsLens || recorder.quality().scale != 1;

    if (development.isMetered) meterPass(recorder, view);
    if (development.grading.glowIntensity + development.grading.bloom > 0) glowPass(recorder, view);
    Target* latest = smooths || hasLens ? &targets.graded : &targets.picture;
    recorder.compute(Kernel::Grade, run.viewData, run.area, {{&targets.scene, targets.glow.data()}, {latest}},
                     development.grading);
    recorder.endPass(Pass::Grade);

    if (smooths) {
        latest = hasLens ? &targets.smoothed : &targets.picture;
        recorder.compute(Kernel::Edges, run.viewData, run.area, {{&targets.graded}, {&targets.edges}});
        recorder.compute(Kernel::Smooth, run.viewData, run.area,
                         {{&targets.graded, &targets.edges}, {latest}});
        recorder.endPass(Pass::Smooth);
    }
    if (hasLens) {
        recorder.compute(Kernel::Lens, run.viewData, view.pictureArea,
                         {{latest}, {&targets.picture, &targets.memory}}, development.lens);
        recorder.endPass(Pass::Lens);
    }
}

void overlayPass(Recorder& recorder, Target& shadows) {
    if (const DrawRun& overlay = recorder.list().overlay; overlay.count > 0) {
        Target& picture = recorder.targets().picture;
        recorder.bindForDrawing({{nullptr, nullptr, nullptr, nullptr, &shadows, &shadows}});
        picture.keepFor(recorder.commands(), use::colourTarget);
        const auto colour = attachment(picture.view(), use::colourTarget, VK_ATTACHMENT_LOAD_OP_LOAD);
        recorder.render(overlay, Output::Colour, &colour, nullptr);
    }
    recorder.endPass(Pass::Overlay);
}

Capture capturePass(const Device& device, Targets& targets) {
    const auto [width, height] = targets.size;
    const Buffer buffer = createStagingBuffer(device, VkDeviceSize{width} * height * 4);
    const VkBufferImageCopy region{.imageSubresource = {VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, 1},
                                   .imageExtent = {width, height, 1}};
    Commands commands{device};
    commands.begin();
    targets.picture.keepFor(commands, use::copySource);
    device.api().vkCmdCopyImageToBuffer(commands.get(), targets.picture.image(), use::copySource.layout,
                                        buffer.buffer.get(), 1, &region);
    commands.barrier(use::copyTarget, use::hostRead);
    commands.submit();
    commands.wait();

    static_assert(pictureFormat == VK_FORMAT_R8G8B8A8_UNORM);
    return {static_cast<int>(width), static_cast<int>(height), {buffer.mapped.begin(), buffer.mapped.end()}};
}

}  // namespace oiw::render
