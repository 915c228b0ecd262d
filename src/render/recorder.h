// Turns what a pass wants into commands: the barriers and bindings of its images, its runs of draws, setting
// only the state that differs from the draw before, and its compute shaders.
#pragma once

#include "render/frame_slot.h"
#include "render/kernels.h"

namespace oiw::render {

// The images of set 3, by binding. Any may be null.
struct PassImages {
    std::array<Target*, passReadCount> read{};
    std::array<Target*, passWriteCount> written{};

    bool operator==(const PassImages&) const = default;
};

// The start of every kernel's push constants, and then its own.
template <typename Own>
struct KernelConstants {
    VkRect2D area;
    Own own;
};

// Lives for one command buffer.
class Recorder {
public:
    struct Inputs {
        const Device& device;
        const Quality& quality;
        const Bindings& bindings;
        const Pipelines& pipelines;
        const Kernels& kernels;
        FrameSlot& slot;
        Targets& targets;
        VkDescriptorSet defaultLighting;
        const DrawList& list;
    };

    explicit Recorder(const Inputs& inputs) : inputs_{inputs} {}

    const Commands& commands() const { return inputs_.slot.commands(); }
    const Quality& quality() const { return inputs_.quality; }
    Targets& targets() const { return inputs_.targets; }
    const DrawList& list() const { return inputs_.list; }
    // Only its counts are filled in.
    const FrameStats& stats() const { return stats_; }
    void endPass(Pass pass) {
        inputs_.slot.endPass(pass);
        running_.reset();
    }

    // Outside of rendering. They stay bound for that kind of pipeline.
    void bind(VkPipelineBindPoint point, VkPipelineLayout layout, const PassImages& images);
    void bindForDrawing(const PassImages& images) {
        bind(VK_PIPELINE_BIND_POINT_GRAPHICS, inputs_.bindings.pipelineLayout(), images);
    }
    void bindView(VkPipelineBindPoint point, VkPipelineLayout layout, uint32_t viewData) const;

    // Clears the rectangle around `runs` as the attachments say, and draws them. Either attachment may be
    // null.
    void render(std::span<const DrawRun> runs, Output output, const VkRenderingAttachmentInfo* colour,
                const VkRenderingAttachmentInfo* depth, bool clearsEachDepth = false);

    // Within a pass, one kernel's calls in a row with the same images are for different views, and run at
    // once.
    template <typename Own = uint32_t>
    void compute(Kernel kernel, uint32_t viewData, VkRect2D area, const PassImages& images,
                 const Own& own = {}) {
        const KernelConstants<Own> constants{area, own};
        static_assert(sizeof(constants) <= pushConstantBytes);
        dispatch(kernel, viewData, area, images,
                 {reinterpret_cast<const uint8_t*>(&constants), sizeof(constants)});
    }
    void blendTiles(uint32_t viewData, const TileRun& tiles, const PassImages& images);

private:
    // The dynamic state of a draw.
    struct State {
        assets::Cull cull = assets::Cull::None;
        bool depthTest = true;
        bool depthWrite = true;
        bool onlyEqual = false;
        int offset = 0;

        bool operator==(const State&) const = default;
    };

    void dispatch(Kernel kernel, uint32_t viewData, VkRect2D area, const PassImages& images,
                  base::ByteSpan constants);
    void record(const DrawRun& run, Output output);
    State stateOf(const Technique& technique, Output output) const;
    void setView(const DrawRun& run, Output output, bool firstPerson) const;
    void setState(const State& state) const;
    void bindMesh(const Draw& draw, const Draw* previous) const;
    void bindTextures(uint32_t number, VkDescriptorSet set) const;
    void bindDifferences(const Draw& draw, const Draw* previous, Output output) const;

    Inputs inputs_;
    FrameStats stats_;
    std::optional<std::pair<Kernel, PassImages>> running_;
};

inline VkRenderingAttachmentInfo attachment(VkImageView view, const Use& use, VkAttachmentLoadOp load) {
    // Depth is cleared to 0, which is infinitely far.
    return {.sType = VK_STRUCTURE_TYPE_RENDERING_ATTACHMENT_INFO,
            .imageView = view,
            .imageLayout = use.layout,
            .loadOp = load,
            .storeOp = use == use::depthTexture ? VK_ATTACHMENT_STORE_OP_NONE : VK_ATTACHMENT_STORE_OP_STORE};
}

}  // namespace oiw::render
