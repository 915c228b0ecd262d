#include "render/recorder.h"

namespace oiw::render {
namespace {

// The world has the far half of the depth range, where floats are densest. First-person things have the near
// half, so no wall can hide them.
constexpr float firstPersonDepth = 0.5F;

// One step of polygon offset, in units of the last place of a float: about 1/8000 of the distance.
constexpr float depthBiasStep = 1536;

VkCullModeFlags cullMode(assets::Cull cull) {
    if (cull == assets::Cull::None) return VK_CULL_MODE_NONE;
    return cull == assets::Cull::Back ? VK_CULL_MODE_BACK_BIT : VK_CULL_MODE_FRONT_BIT;
}

}  // namespace

void Recorder::record(const DrawRun& run) {
    const VolkDeviceTable& api = commands().api();
    if (run.clearsDepth) {
        const VkClearAttachment depth{.aspectMask = VK_IMAGE_ASPECT_DEPTH_BIT};
        const VkClearRect area{run.area, 0, 1};
        api.vkCmdClearAttachments(commands().get(), 1, &depth, 1, &area);
    }
    const Draw* previous = nullptr;
    for (const Draw& draw : list().draws(run)) {
        if (previous == nullptr || draw.firstPerson != previous->firstPerson) setView(run, draw.firstPerson);
        bindDifferences(draw, previous);
        if (draw.mesh != nullptr) {
            api.vkCmdDrawIndexed(commands().get(), draw.count, draw.instanceCount, draw.first,
                                 draw.firstVertex, draw.firstInstance);
        } else {
            api.vkCmdDraw(commands().get(), draw.count, 1, draw.first, 0);
        }
        stats_.draws += 1;
        stats_.triangles += draw.count / 3 * draw.instanceCount;
        previous = &draw;
    }
}

void Recorder::bindDifferences(const Draw& draw, const Draw* previous) const {
    const VolkDeviceTable& api = commands().api();
    const Technique& technique = draw.technique;
    const bool all = previous == nullptr;
    if (all || technique.pipeline != previous->technique.pipeline) {
        api.vkCmdBindPipeline(commands().get(), VK_PIPELINE_BIND_POINT_GRAPHICS,
                              inputs_.pipelines.get(technique.pipeline));
    }
    if (all || technique.state != previous->technique.state) setState(technique.state);
    if (all || technique.material != previous->technique.material) bindMaterial(*technique.material);
    if (all || draw.lighting != previous->lighting) {
        bindTextures(lightingSet, draw.lighting != VK_NULL_HANDLE ? draw.lighting : inputs_.defaultLighting);
    }
    if (draw.mesh != nullptr && (all || draw.mesh != previous->mesh)) bindMesh(*draw.mesh);
    if (all || draw.batch != previous->batch) {
        const BatchConstants constants = draw.batch != nullptr ? *draw.batch : BatchConstants{};
        api.vkCmdPushConstants(commands().get(), inputs_.layout, allStages, sizeof(MaterialConstants),
                               sizeof(constants), &constants);
    }
}

void Recorder::setView(const DrawRun& run, bool firstPerson) const {
    const VolkDeviceTable& api = commands().api();
    const VkViewport viewport{
        .x = static_cast<float>(run.area.offset.x),
        .y = static_cast<float>(run.area.offset.y),
        .width = static_cast<float>(run.area.extent.width),
        .height = static_cast<float>(run.area.extent.height),
        .minDepth = firstPerson ? firstPersonDepth : 0,
        .maxDepth = firstPerson ? 1 : firstPersonDepth,
    };
    api.vkCmdSetViewport(commands().get(), 0, 1, &viewport);
    api.vkCmdSetScissor(commands().get(), 0, 1, &run.area);
    const auto offset = static_cast<uint32_t>((run.viewData + (firstPerson ? 1 : 0)) * sizeof(ViewData));
    api.vkCmdBindDescriptorSets(commands().get(), VK_PIPELINE_BIND_POINT_GRAPHICS, inputs_.layout, frameSet,
                                1, &inputs_.frameData, 1, &offset);
}

void Recorder::setState(const assets::RenderState& state) const {
    const VolkDeviceTable& api = commands().api();
    const float offset = state.polygonOffset;
    api.vkCmdSetCullMode(commands().get(), cullMode(state.cull));
    api.vkCmdSetDepthTestEnable(commands().get(), state.depthTest ? VK_TRUE : VK_FALSE);
    api.vkCmdSetDepthWriteEnable(commands().get(), state.depthWrite ? VK_TRUE : VK_FALSE);
    api.vkCmdSetDepthBias(commands().get(), offset * depthBiasStep, 0, offset);
}

void Recorder::bindMaterial(const GpuMaterial& material) const {
    bindTextures(materialSet, material.set);
    commands().api().vkCmdPushConstants(commands().get(), inputs_.layout, allStages, 0,
                                        sizeof(material.constants), &material.constants);
}

void Recorder::bindMesh(const Mesh& mesh) const {
    VkBuffer buffer = mesh.buffer.buffer.get();
    const std::array<VkBuffer, 2> streams{buffer, buffer};
    const std::array<VkDeviceSize, 2> offsets{0, mesh.weightsOffset};
    commands().api().vkCmdBindVertexBuffers(commands().get(), 0, streams.size(), streams.data(),
                                            offsets.data());
    commands().api().vkCmdBindIndexBuffer(commands().get(), buffer, mesh.indicesOffset, mesh.indexType);
}

void Recorder::bindTextures(uint32_t number, VkDescriptorSet set) const {
    commands().api().vkCmdBindDescriptorSets(commands().get(), VK_PIPELINE_BIND_POINT_GRAPHICS,
                                             inputs_.layout, number, 1, &set, 0, nullptr);
}

}  // namespace oiw::render
