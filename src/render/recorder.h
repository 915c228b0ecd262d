// Turns runs of draws into commands, setting only the state that differs from the draw before.
#pragma once

#include "render/commands.h"
#include "render/draw_list.h"
#include "render/renderer.h"

namespace oiw::render {

// Lives for one command buffer.
class Recorder {
public:
    struct Inputs {
        const Commands& commands;
        const Pipelines& pipelines;
        VkPipelineLayout layout;
        VkDescriptorSet frameData;
        VkDescriptorSet defaultLighting;
        const DrawList& list;
    };

    explicit Recorder(const Inputs& inputs) : inputs_{inputs} {}

    const Commands& commands() const { return inputs_.commands; }
    const DrawList& list() const { return inputs_.list; }
    // Only its counts are filled in.
    const FrameStats& stats() const { return stats_; }

    // Inside a pass.
    void record(const DrawRun& run);

private:
    void setView(const DrawRun& run, bool firstPerson) const;
    void setState(const assets::RenderState& state) const;
    void bindMaterial(const GpuMaterial& material) const;
    void bindMesh(const Mesh& mesh) const;
    void bindTextures(uint32_t number, VkDescriptorSet set) const;
    void bindDifferences(const Draw& draw, const Draw* previous) const;

    Inputs inputs_;
    FrameStats stats_;
};

}  // namespace oiw::render
