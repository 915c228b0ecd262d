#include "render/picture_passes.h"

#include <algorithm>

#include "render/history.h"

namespace oiw::render {
namespace {

constexpr uint32_t glowStep = 4;

void meterPass(Recorder& recorder, const DescribedView& view) {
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
void glowPass(Recorder& recorder, std::span<const DescribedView> views) {
    Targets& targets = recorder.targets();
    const auto step = [&](Kernel kernel, Target& from, Target& to, auto constantsOf) {
        for (const DescribedView& view : views) {
            const Development& development = view.development;
            const VkRect2D area = reduced(view.shot.opaque.area, glowStep);
            const float deviation = development.glowDeviation * static_cast<float>(area.extent.height);
            if (development.grading.glowIntensity + development.grading.bloom > 0)
                recorder.compute(kernel, view.shot.opaque.viewData, area, {{&from}, {&to}},
                                 constantsOf(development.grading, deviation));
        }
    };
    auto& [glow, across] = targets.glow;
    step(Kernel::Glow, targets.scene, glow, [](const Grading& grading, float) { return grading; });
    step(Kernel::Blur, glow, across, [](const Grading&, float deviation) { return Vec2{deviation, 0}; });
    step(Kernel::Blur, across, glow, [](const Grading&, float deviation) { return Vec2{0, deviation}; });
}

// Whether the first of them, side by side, leave no pixel bare.
bool coverPicture(std::span<const DescribedView> views, VkExtent2D picture) {
    uint64_t bare = uint64_t{picture.width} * picture.height;
    for (size_t number = 0; number < views.size() && bare > 0; ++number) {
        const VkRect2D area = views[number].pictureArea;
        const auto liesUnder = [&](const DescribedView& view) { return overlap(view.pictureArea, area); };
        if (std::ranges::any_of(views.first(number), liesUnder)) break;
        bare -= uint64_t{area.extent.width} * area.extent.height;
    }
    return bare == 0;
}

}  // namespace

void backgroundPass(const Recorder& recorder) {
    Targets& targets = recorder.targets();
    if (coverPicture(recorder.list().views, targets.size)) return;
    const VkClearColorValue black{.float32 = {0, 0, 0, 1}};
    const VkImageSubresourceRange whole{VK_IMAGE_ASPECT_COLOR_BIT, 0, 1, 0, 1};
    const Commands& commands = recorder.commands();
    targets.picture.keepFor(commands, use::copyTarget);
    commands.api().vkCmdClearColorImage(commands.get(), targets.picture.image(), use::copyTarget.layout,
                                        &black, 1, &whole);
}

// Whichever step is the last writes the picture.
void developPasses(Recorder& recorder, std::span<const DescribedView> views) {
    Targets& targets = recorder.targets();
    const auto smooths = [&](const DescribedView& view) {
        return recorder.quality().smoothing && view.age.value_or(0) < settledAge;
    };
    const auto hasLens = [&](const DescribedView& view) {
        return view.development.needsLens || recorder.quality().scale != 1;
    };
    const auto step = [&](Kernel kernel, const DescribedView& view, const PassImages& images,
                          const auto&... own) {
        recorder.compute(kernel, view.shot.opaque.viewData,
                         kernel == Kernel::Lens ? view.pictureArea : view.shot.opaque.area, images, own...);
    };

    for (const DescribedView& view : views) {
        if (view.development.isMetered) meterPass(recorder, view);
    }
    glowPass(recorder, views);
    for (const DescribedView& view : views) {
        step(Kernel::Grade, view,
             {{&targets.scene, targets.glow.data()},
              {smooths(view) || hasLens(view) ? &targets.graded : &targets.picture}},
             view.development.grading);
    }
    recorder.endPass(Pass::Grade);

    if (std::ranges::any_of(views, smooths)) {
        for (const DescribedView& view : views) {
            if (smooths(view)) step(Kernel::Edges, view, {{&targets.graded}, {&targets.edges}});
        }
        for (const DescribedView& view : views) {
            if (!smooths(view)) continue;
            step(Kernel::Smooth, view,
                 {{&targets.graded, &targets.edges}, {hasLens(view) ? &targets.smoothed : &targets.picture}});
        }
        recorder.endPass(Pass::Smooth);
    }
    if (std::ranges::none_of(views, hasLens)) return;
    for (const DescribedView& view : views) {
        if (hasLens(view))
            step(Kernel::Lens, view,
                 {{smooths(view) ? &targets.smoothed : &targets.graded}, {&targets.picture, &targets.memory}},
                 view.development.lens);
    }
    recorder.endPass(Pass::Lens);
}

void overlayPass(Recorder& recorder, Target& shadows) {
    if (const DrawRun& overlay = recorder.list().overlay; overlay.count > 0) {
        Target& picture = recorder.targets().picture;
        recorder.bindForDrawing({{nullptr, nullptr, nullptr, nullptr, &shadows, &shadows}});
        picture.keepFor(recorder.commands(), use::colourTarget);
        const auto colour = attachment(picture.view(), use::colourTarget, VK_ATTACHMENT_LOAD_OP_LOAD);
        recorder.render({&overlay, 1}, Output::Colour, &colour, nullptr);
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
