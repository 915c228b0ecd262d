#include "render/passes.h"

namespace oiw::render {
namespace {

VkRenderingAttachmentInfo attachment(const Target& target, const Use& use, VkAttachmentLoadOp load,
                                     VkAttachmentStoreOp store) {
    return {.sType = VK_STRUCTURE_TYPE_RENDERING_ATTACHMENT_INFO,
            .imageView = target.view(),
            .imageLayout = use.layout,
            .loadOp = load,
            .storeOp = store};
}

void drawRuns(Recorder& recorder, std::span<const DrawRun> runs, VkExtent2D size,
              const VkRenderingAttachmentInfo& colour, const VkRenderingAttachmentInfo* depth) {
    const Commands& commands = recorder.commands();
    const VkRenderingInfo info{
        .sType = VK_STRUCTURE_TYPE_RENDERING_INFO,
        .renderArea = {{}, size},
        .layerCount = 1,
        .colorAttachmentCount = 1,
        .pColorAttachments = &colour,
        .pDepthAttachment = depth,
    };
    commands.api().vkCmdBeginRendering(commands.get(), &info);
    for (const DrawRun& run : runs) recorder.record(run);
    commands.api().vkCmdEndRendering(commands.get());
}

// The sky fills whatever else a view leaves bare.
bool isCovered(std::span<const DrawRun> views, VkExtent2D size) {
    return !views.empty() && views[0].area.extent.width == size.width &&
           views[0].area.extent.height == size.height;
}

}  // namespace

void scenePass(Recorder& recorder, Targets& targets) {
    Target& scene =
        targets.lensSource && !recorder.list().lenses.empty() ? targets.lensSource->target : targets.picture;
    scene.overwriteFor(recorder.commands(), use::colourTarget);
    targets.depth.overwriteFor(recorder.commands(), use::depthTarget);
    auto colour =
        attachment(scene, use::colourTarget, VK_ATTACHMENT_LOAD_OP_CLEAR, VK_ATTACHMENT_STORE_OP_STORE);
    if (targets.multisampled) {
        targets.multisampled->overwriteFor(recorder.commands(), use::colourTarget);
        colour = attachment(*targets.multisampled, use::colourTarget, VK_ATTACHMENT_LOAD_OP_CLEAR,
                            VK_ATTACHMENT_STORE_OP_DONT_CARE);
        colour.resolveMode = VK_RESOLVE_MODE_AVERAGE_BIT;
        colour.resolveImageView = scene.view();
        colour.resolveImageLayout = use::colourTarget.layout;
    }
    if (isCovered(recorder.list().views, targets.size)) colour.loadOp = VK_ATTACHMENT_LOAD_OP_DONT_CARE;
    colour.clearValue.color = {{0, 0, 0, 1}};
    // Cleared to 0, which is infinitely far.
    const auto depth = attachment(targets.depth, use::depthTarget, VK_ATTACHMENT_LOAD_OP_CLEAR,
                                  VK_ATTACHMENT_STORE_OP_DONT_CARE);
    drawRuns(recorder, recorder.list().views, targets.size, colour, &depth);
}

void lensPass(Recorder& recorder, Targets& targets) {
    const std::vector<DrawRun>& lenses = recorder.list().lenses;
    if (lenses.empty() || !targets.lensSource) return;
    targets.lensSource->target.keepFor(recorder.commands(), use::texture);
    targets.picture.overwriteFor(recorder.commands(), use::colourTarget);
    auto colour = attachment(targets.picture, use::colourTarget, VK_ATTACHMENT_LOAD_OP_CLEAR,
                             VK_ATTACHMENT_STORE_OP_STORE);
    if (isCovered(lenses, targets.size)) colour.loadOp = VK_ATTACHMENT_LOAD_OP_DONT_CARE;
    colour.clearValue.color = {{0, 0, 0, 1}};
    drawRuns(recorder, lenses, targets.size, colour, nullptr);
}

void overlayPass(Recorder& recorder, Targets& targets) {
    const DrawRun& overlay = recorder.list().overlay;
    if (overlay.count == 0) return;
    targets.picture.keepFor(recorder.commands(), use::colourTarget);
    const auto colour = attachment(targets.picture, use::colourTarget, VK_ATTACHMENT_LOAD_OP_LOAD,
                                   VK_ATTACHMENT_STORE_OP_STORE);
    drawRuns(recorder, {&overlay, 1}, targets.size, colour, nullptr);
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

    static_assert(colourFormat == VK_FORMAT_B8G8R8A8_UNORM);
    std::vector<uint8_t> pixels{buffer.mapped.begin(), buffer.mapped.end()};
    for (size_t i = 0; i < pixels.size(); i += 4) std::swap(pixels[i], pixels[i + 2]);
    return {static_cast<int>(width), static_cast<int>(height), std::move(pixels)};
}

}  // namespace oiw::render
