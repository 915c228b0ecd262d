#include "render/recorder.h"

#include "render/sieve.h"

namespace oiw::render {
namespace {

// The world has the far half of the depth range, where floats are densest. First-person things have the near
// half, so no wall can hide them.
constexpr float firstPersonDepth = 0.5F;

// One step of polygon offset, in units of the last place of a float: about 1/8000 of the distance.
constexpr float depthBiasStep = 1536;

constexpr uint32_t kernelGroupSize = 8;

VkCullModeFlags cullMode(assets::Cull cull) {
    if (cull == assets::Cull::None) return VK_CULL_MODE_NONE;
    return cull == assets::Cull::Back ? VK_CULL_MODE_BACK_BIT : VK_CULL_MODE_FRONT_BIT;
}

const BatchConstants& batchOf(const Draw& draw) {
    static const BatchConstants none;
    return draw.batch != nullptr ? *draw.batch : none;
}

}  // namespace

// Every binding is written: Mesa 22's software driver crashes on one that is not.
void Recorder::bind(VkPipelineBindPoint point, VkPipelineLayout layout, const PassImages& images) {
    running_.reset();
    Targets& all = targets();
    std::array<VkDescriptorImageInfo, passReadCount + passWriteCount> bound{};
    for (uint32_t i = 0; i < passReadCount; ++i) {
        Target& target = images.read[i] != nullptr ? *images.read[i] : all.unread;
        target.keepFor(commands(), target.reading());
        bound[i] = {target.sampler(inputs_.bindings), target.view(), target.reading().layout};
    }
    for (uint32_t i = 0; i < passWriteCount; ++i) {
        Target& target = images.written[i] != nullptr ? *images.written[i] : all.unwritten;
        if (&target != &all.unwritten || !target.wasUsed()) target.keepFor(commands(), use::storage);
        bound[passReadCount + i] = {VK_NULL_HANDLE, target.view(), use::storage.layout};
    }

    VkDescriptorSet set = inputs_.slot.newPassSet();
    const VkDescriptorBufferInfo readings{inputs_.slot.readings(), 0, VK_WHOLE_SIZE};
    std::array<VkWriteDescriptorSet, passReadCount + passWriteCount + 1> writes{};
    for (uint32_t i = 0; i < writes.size(); ++i) {
        writes[i] = {.sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                     .dstSet = set,
                     .dstBinding = i,
                     .descriptorCount = 1,
                     .descriptorType = passBindingType(i),
                     .pImageInfo = i < bound.size() ? &bound[i] : nullptr,
                     .pBufferInfo = i < bound.size() ? nullptr : &readings};
    }
    commands().api().vkUpdateDescriptorSets(inputs_.device.get(), writes.size(), writes.data(), 0, nullptr);
    commands().api().vkCmdBindDescriptorSets(commands().get(), point, layout, passSet, 1, &set, 0, nullptr);
}

void Recorder::bindView(VkPipelineBindPoint point, VkPipelineLayout layout, uint32_t viewData) const {
    VkDescriptorSet set = inputs_.slot.set();
    const auto offset = static_cast<uint32_t>(viewData * sizeof(ViewData));
    commands().api().vkCmdBindDescriptorSets(commands().get(), point, layout, frameSet, 1, &set, 1, &offset);
}

void Recorder::dispatch(Kernel kernel, uint32_t viewData, VkRect2D area, const PassImages& images,
                        base::ByteSpan constants) {
    const VolkDeviceTable& api = commands().api();
    const bool blends = kernel == Kernel::Blend;
    VkPipelineLayout layout = blends ? inputs_.bindings.tilingLayout() : inputs_.bindings.pipelineLayout();
    bindView(VK_PIPELINE_BIND_POINT_COMPUTE, layout, viewData);
    if (running_ != std::pair{kernel, images}) {
        api.vkCmdBindPipeline(commands().get(), VK_PIPELINE_BIND_POINT_COMPUTE, inputs_.kernels.get(kernel));
        bind(VK_PIPELINE_BIND_POINT_COMPUTE, layout, images);
        running_ = {kernel, images};
    }
    api.vkCmdPushConstants(commands().get(), layout, allStages, 0, static_cast<uint32_t>(constants.size()),
                           constants.data());
    const uint32_t groupSize = blends ? spriteTileSize : kernel == Kernel::Sieve ? 1 : kernelGroupSize;
    const VkExtent2D groups = reduced({{}, area.extent}, groupSize).extent;
    api.vkCmdDispatch(commands().get(), groups.width, groups.height, 1);
}

void Recorder::blendTiles(uint32_t viewData, const TileRun& tiles, const PassImages& images) {
    VkDescriptorSet textures = inputs_.slot.newTileSet(tiles.textures);
    commands().api().vkCmdBindDescriptorSets(commands().get(), VK_PIPELINE_BIND_POINT_COMPUTE,
                                             inputs_.bindings.tilingLayout(), lightingSet, 1, &textures, 0,
                                             nullptr);
    compute(Kernel::Blend, viewData, tiles.area, images, std::array{tiles.first, tiles.count});
    stats_.tiledSprites += tiles.count;
}

void Recorder::render(std::span<const DrawRun> runs, Output output, const VkRenderingAttachmentInfo* colour,
                      const VkRenderingAttachmentInfo* depth, bool clearsEachDepth) {
    VkRenderingInfo info{
        .sType = VK_STRUCTURE_TYPE_RENDERING_INFO,
        .renderArea = runs.front().area,
        .layerCount = 1,
        .colorAttachmentCount = colour != nullptr ? 1U : 0U,
        .pColorAttachments = colour,
        .pDepthAttachment = depth,
    };
    for (const DrawRun& run : runs) info.renderArea = around(info.renderArea, run.area);
    commands().api().vkCmdBeginRendering(commands().get(), &info);
    for (const DrawRun& run : runs) {
        const VkClearAttachment cleared{.aspectMask = VK_IMAGE_ASPECT_DEPTH_BIT};
        const VkClearRect rectangle{run.area, 0, 1};
        if (clearsEachDepth)
            commands().api().vkCmdClearAttachments(commands().get(), 1, &cleared, 1, &rectangle);
        record(run, output);
    }
    commands().api().vkCmdEndRendering(commands().get());
}

void Recorder::record(const DrawRun& run, Output output) {
    const VolkDeviceTable& api = commands().api();
    const Draw* previous = nullptr;
    for (const Draw& draw : list().draws(run)) {
        if (previous == nullptr || draw.firstPerson != previous->firstPerson)
            setView(run, output, draw.firstPerson);
        bindDifferences(draw, previous, output);
        if (draw.commandCount > 0) {
            constexpr uint32_t stride = sizeof(VkDrawIndexedIndirectCommand);
            api.vkCmdDrawIndexedIndirect(commands().get(), targets().sieve.value().kept.buffer.get(),
                                         siftedCommandsOffset + VkDeviceSize{draw.firstCommand} * stride,
                                         draw.commandCount, stride);
        } else if (draw.mesh != nullptr) {
            api.vkCmdDrawIndexed(commands().get(), draw.count, draw.instanceCount, draw.first, 0,
                                 draw.firstPick);
        } else {
            api.vkCmdDraw(commands().get(), draw.count, 1, draw.first, 0);
        }
        stats_.draws += 1;
        stats_.triangles += draw.count / 3 * draw.instanceCount;
        previous = &draw;
    }
}

void Recorder::bindDifferences(const Draw& draw, const Draw* previous, Output output) const {
    const VolkDeviceTable& api = commands().api();
    VkPipelineLayout layout = inputs_.bindings.pipelineLayout();
    const Technique& technique = *draw.technique;
    const Technique* before = previous != nullptr ? previous->technique : nullptr;
    const bool all = previous == nullptr;
    if (all || technique.pipeline(output) != before->pipeline(output))
        api.vkCmdBindPipeline(commands().get(), VK_PIPELINE_BIND_POINT_GRAPHICS,
                              inputs_.pipelines.get(technique.pipeline(output)));
    if (const State state = stateOf(technique, output); all || state != stateOf(*before, output))
        setState(state);
    if (all || technique.material != before->material) {
        bindTextures(materialSet, technique.material->set);
        api.vkCmdPushConstants(commands().get(), layout, allStages, 0, sizeof(MaterialConstants),
                               &technique.material->constants);
    }
    if (all || draw.lighting != previous->lighting)
        bindTextures(lightingSet, draw.lighting != VK_NULL_HANDLE ? draw.lighting : inputs_.defaultLighting);
    if (draw.mesh != nullptr) bindMesh(draw, previous);
    // Most batches have the same.
    if (const BatchConstants& constants = batchOf(draw); all || constants != batchOf(*previous)) {
        api.vkCmdPushConstants(commands().get(), layout, allStages, sizeof(MaterialConstants),
                               sizeof(constants), &constants);
    }
}

Recorder::State Recorder::stateOf(const Technique& technique, Output output) const {
    // A map leaves out the faces that no player sees, so either side of what is left must cast a shadow.
    if (output == Output::Shadow) return {.offset = -1};
    const assets::RenderState& state = technique.state;
    const bool isLaid =
        output == Output::Colour && quality().shadesScreen() && technique.layer <= Layer::Opaque;
    return {.cull = state.cull,
            .depthTest = state.depthTest,
            .depthWrite = state.depthWrite && !isLaid && technique.layer != Layer::Blended,
            .onlyEqual = isLaid,
            .offset = state.polygonOffset};
}

void Recorder::setView(const DrawRun& run, Output output, bool firstPerson) const {
    const VolkDeviceTable& api = commands().api();
    const VkViewport viewport{
        .x = static_cast<float>(run.area.offset.x),
        .y = static_cast<float>(run.area.offset.y),
        .width = static_cast<float>(run.area.extent.width),
        .height = static_cast<float>(run.area.extent.height),
        .minDepth = firstPerson ? firstPersonDepth : 0,
        .maxDepth = firstPerson || output == Output::Shadow ? 1 : firstPersonDepth,
    };
    api.vkCmdSetViewport(commands().get(), 0, 1, &viewport);
    api.vkCmdSetScissor(commands().get(), 0, 1, &run.area);
    bindView(VK_PIPELINE_BIND_POINT_GRAPHICS, inputs_.bindings.pipelineLayout(),
             run.viewData + (firstPerson ? 1 : 0));
}

void Recorder::setState(const State& state) const {
    const VolkDeviceTable& api = commands().api();
    const auto offset = static_cast<float>(state.offset);
    api.vkCmdSetCullMode(commands().get(), cullMode(state.cull));
    api.vkCmdSetDepthTestEnable(commands().get(), state.depthTest ? VK_TRUE : VK_FALSE);
    api.vkCmdSetDepthWriteEnable(commands().get(), state.depthWrite ? VK_TRUE : VK_FALSE);
    api.vkCmdSetDepthCompareOp(commands().get(),
                               state.onlyEqual ? VK_COMPARE_OP_EQUAL : VK_COMPARE_OP_GREATER_OR_EQUAL);
    // A shadow map's depth is linear, and needs only the part that goes by the slope.
    api.vkCmdSetDepthBias(commands().get(), std::max(offset, 0.0F) * depthBiasStep, 0, offset);
}

void Recorder::bindMesh(const Draw& draw, const Draw* previous) const {
    const Mesh& mesh = *draw.mesh;
    const bool isNew = previous == nullptr || previous->mesh != &mesh;
    const bool wasSifted = previous != nullptr && previous->commandCount > 0;
    const VolkDeviceTable& api = commands().api();
    VkBuffer buffer = mesh.buffer.buffer.get();
    const std::array<VkBuffer, 2> streams{buffer, buffer};
    const std::array<VkDeviceSize, 2> offsets{0, mesh.weightsOffset};
    if (isNew)
        api.vkCmdBindVertexBuffers(commands().get(), 0, streams.size(), streams.data(), offsets.data());
    if (draw.commandCount > 0 && !wasSifted)
        api.vkCmdBindIndexBuffer(commands().get(), targets().sieve.value().kept.buffer.get(), 0,
                                 VK_INDEX_TYPE_UINT32);
    if (draw.commandCount == 0 && (isNew || wasSifted))
        api.vkCmdBindIndexBuffer(commands().get(), buffer, mesh.indicesOffset, VK_INDEX_TYPE_UINT32);
}

void Recorder::bindTextures(uint32_t number, VkDescriptorSet set) const {
    commands().api().vkCmdBindDescriptorSets(commands().get(), VK_PIPELINE_BIND_POINT_GRAPHICS,
                                             inputs_.bindings.pipelineLayout(), number, 1, &set, 0, nullptr);
}

}  // namespace oiw::render
