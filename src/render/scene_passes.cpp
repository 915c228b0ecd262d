#include "render/scene_passes.h"

#include <algorithm>

#include "render/sieve.h"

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

VkRenderingAttachmentInfo sceneDepth(const Recorder& recorder, const Use& use, VkAttachmentLoadOp load,
                                     bool isLaidHere) {
    Targets& targets = recorder.targets();
    return drawnInto(recorder, targets.depth, targets.depthSamples, use, load,
                     isLaidHere ? VK_RESOLVE_MODE_SAMPLE_ZERO_BIT : VK_RESOLVE_MODE_NONE);
}

// One for each of the views that are drawn together, or for some of them.
template <typename Item>
class ForViews {
public:
    void add(const Item& item) { items_.at(count_++) = item; }
    std::span<const Item> all() const { return std::span{items_}.first(count_); }

private:
    std::array<Item, maxPlayerViews> items_{};
    size_t count_ = 0;
};

// The passes of several views' own cameras, or of their scopes.
class ShotPasses {
public:
    ShotPasses(Recorder& recorder, std::span<const DescribedView> views, ShadowMaps& shadows, bool areScopes)
        : recorder_{recorder},
          targets_{recorder.targets()},
          still_{&shadows.still.target},
          moving_{&shadows.moving.target},
          areScopes_{areScopes} {
        for (const DescribedView& view : views) {
            if (!areScopes) shots_.add({&view, &view.shot});
            if (areScopes && view.scope) shots_.add({&view, &*view.scope});
        }
    }

    void record(RayTracer* tracer) {
        if (shots_.all().empty()) return;
        if (recorder_.quality().shadesScreen()) {
            layDepth();
            shade(tracer);
        }
        drawOpaque();
        copyOpaque();
        blend(&Shot::blendedSteps);
        if (targets_.temporal) smoothOverFrames(*targets_.temporal);
        blend(&Shot::frontSteps);
    }

private:
    struct Taken {
        const DescribedView* view = nullptr;
        const Shot* shot = nullptr;
    };

    ForViews<DrawRun> runs(DrawRun Shot::*which) const {
        ForViews<DrawRun> result;
        for (const auto& [view, shot] : shots_.all()) result.add(shot->*which);
        return result;
    }

    void layDepth() {
        drawDepth(&Shot::walls, true);
        if (targets_.sieve) {
            sift(*targets_.sieve);
            drawDepth(&Shot::depth, false);
        }
        if (targets_.temporal && hasMotion()) drawMotion(targets_.temporal->motion);
    }

    bool hasMotion() const {
        return std::ranges::any_of(shots_.all(),
                                   [](const Taken& taken) { return taken.shot->moving.count > 0; });
    }

    // Nothing else lays depth after this, so what it leaves of the motion is in sight.
    void drawMotion(Target& motion) {
        recorder_.bindForDrawing({{nullptr, nullptr, nullptr, nullptr, still_, moving_}});
        motion.keepFor(recorder_.commands(), use::colourTarget);
        const auto colour = attachment(motion.view(), use::colourTarget, clearPixels);
        const auto depth = sceneDepth(recorder_, use::depthTarget, keepPixels, true);
        recorder_.render(runs(&Shot::moving).all(), Output::Motion, &colour, &depth);
        recorder_.endPass(Pass::Depth);
    }

    void drawDepth(DrawRun Shot::*which, bool clears) {
        recorder_.bindForDrawing({{nullptr, nullptr, nullptr, nullptr, still_, moving_}});
        const auto depth =
            sceneDepth(recorder_, use::depthTarget, clears && !areScopes_ ? clearPixels : keepPixels, true);
        recorder_.render(runs(which).all(), Output::Depth, nullptr, &depth, clears && areScopes_);
        recorder_.endPass(Pass::Depth);
    }

    void sift(SieveTargets& sieve) {
        struct Constants {
            VkDeviceAddress commands;
            VkDeviceAddress keptIndices;
            Sifting sifting;
        };
        VkRect2D area = shots_.all().front().shot->depth.area;
        for (const auto& [view, shot] : shots_.all()) area = around(area, shot->depth.area);
        const auto aligned = [](int32_t at) { return at - at % static_cast<int32_t>(coarseDepthStep); };
        area = around(area, {{aligned(area.offset.x), aligned(area.offset.y)}, {}});
        recorder_.compute(Kernel::Farthest, 0, reduced(area, fineDepthStep),
                          {{&targets_.depth}, {&sieve.fineDepths, &sieve.coarseDepths}});

        recorder_.commands().barrier(use::drawInput, use::storage);
        for (const auto& [view, shot] : shots_.all()) {
            recorder_.compute(Kernel::Sieve, shot->depth.viewData, {{}, {shot->sifting.commandCount, 1}},
                              {{&sieve.fineDepths, &sieve.coarseDepths}},
                              Constants{sieve.address + siftedCommandsOffset, sieve.address, shot->sifting});
        }
        recorder_.commands().barrier(use::storage, use::drawInput);
        recorder_.endPass(Pass::Sieve);
    }

    void shade(RayTracer* tracer) {
        struct Constants {
            int shadowTaps;
            VkBool32 hasOcclusion;
            VkBool32 hasTracedSun;
            VkBool32 hasTracedAmbient;
            VkBool32 writesAmbient;
        };
        ForViews<TracedLight> traced;
        for (const auto& [view, shot] : shots_.all()) {
            traced.add(tracer != nullptr && !view->isPreview
                           ? tracer->trace(recorder_, shot->depth, view->number, areScopes_)
                           : TracedLight{});
        }
        const Quality& quality = recorder_.quality();
        for (const auto& [view, shot] : shots_.all()) {
            if (quality.occlusion)
                recorder_.compute(Kernel::Occlusion, shot->depth.viewData, reduced(shot->depth.area, 2),
                                  {{&targets_.depth}, {&targets_.occlusion}});
        }
        for (size_t i = 0; i < shots_.all().size(); ++i) {
            const DrawRun& run = shots_.all()[i].shot->depth;
            const auto [sun, ambient] = traced.all()[i];
            recorder_.compute(Kernel::Shade, run.viewData, run.area,
                              {{&targets_.depth, &targets_.occlusion, sun, ambient, still_, moving_},
                               {&targets_.shade, tracedAmbient()}},
                              Constants{quality.shadowTaps, quality.occlusion, sun != nullptr,
                                        ambient != nullptr, tracer != nullptr});
        }
        recorder_.endPass(Pass::Shade);
    }

    // The sky fills whatever else a view leaves bare, but a scope leaves its corners as they were.
    void drawOpaque() {
        recorder_.bindForDrawing({{&targets_.shade, tracedAmbient(), nullptr, nullptr, still_, moving_}});
        const bool isRead = std::ranges::any_of(shots_.all(), [](const Taken& taken) {
            return taken.shot->blendedSteps.stepCount == 0 || taken.shot->distorts;
        });
        const bool lays = !recorder_.quality().shadesScreen();
        const auto colour =
            sceneColour(recorder_, areScopes_ ? keepPixels : VK_ATTACHMENT_LOAD_OP_DONT_CARE, isRead);
        const auto depth =
            sceneDepth(recorder_, use::depthTarget, lays && !areScopes_ ? clearPixels : keepPixels, lays);
        recorder_.render(runs(&Shot::opaque).all(), Output::Colour, &colour, &depth, lays && areScopes_);
        recorder_.endPass(Pass::Opaque);
    }

    // Whether temporal smoothing needs to know what was blended over the opaque scene.
    static bool hasVeil(const DescribedView& view, const Shot& shot) {
        return view.age && shot.blended.count > 0;
    }

    void copyOpaque() {
        for (const auto& [view, shot] : shots_.all()) {
            if (shot->distorts || hasVeil(*view, *shot))
                recorder_.compute(Kernel::Copy, shot->blended.viewData, shot->blended.area,
                                  {{&targets_.scene}, {&targets_.behind}});
        }
    }

    void smoothOverFrames(TemporalTargets& images) {
        struct Constants {
            VkBool32 isScope;
            VkBool32 hasPast;
            VkBool32 hasVeil;
            VkBool32 hasMotion;
        };
        const size_t now = recorder_.list().frameNumber % 2;
        const auto run = [&](Kernel kernel, uint32_t leastAge, const PassImages& bound) {
            for (const auto& [view, shot] : shots_.all()) {
                if (view->age >= leastAge)
                    recorder_.compute(
                        kernel, shot->opaque.viewData, shot->opaque.area, bound,
                        Constants{areScopes_, view->age > 0U, hasVeil(*view, *shot), hasMotion()});
            }
        };
        run(Kernel::Temporal, 0,
            {{&targets_.depth, &targets_.scene, &targets_.behind, &images.motion, &images.colours[1 - now],
              &images.notes[1 - now]},
             {&images.colours[now], &images.notes[now]}});
        run(Kernel::Sharpen, 1, {{&images.colours[now], &targets_.depth}, {&targets_.scene}});
        recorder_.endPass(Pass::Temporal);
    }

    void blend(Blending Shot::*which) {
        size_t steps = 0;
        for (const auto& [view, shot] : shots_.all()) steps = std::max(steps, (shot->*which).stepCount);
        for (size_t step = 0; step < steps; ++step) blendStep(which, step);
    }

    void blendStep(Blending Shot::*which, size_t number) {
        ForViews<DrawRun> drawn;
        ForViews<const BlendStep*> tiled;
        for (const auto& [view, shot] : shots_.all()) {
            const auto [firstStep, stepCount] = shot->*which;
            if (number >= stepCount) continue;
            const BlendStep& step = recorder_.list().blendSteps[firstStep + number];
            if (step.draws.count > 0) drawn.add(step.draws);
            if (step.tiles.count > 0) tiled.add(&step);
        }
        if (!drawn.all().empty()) {
            recorder_.bindForDrawing(
                {{nullptr, nullptr, &targets_.depth, &targets_.behind, still_, moving_}});
            const auto colour = sceneColour(recorder_, keepPixels, true);
            const auto depth = sceneDepth(recorder_, use::depthTexture, keepPixels, false);
            recorder_.render(drawn.all(), Output::Colour, &colour, &depth);
        }
        for (const BlendStep* step : tiled.all()) {
            recorder_.blendTiles(
                step->draws.viewData, step->tiles,
                {{&targets_.depth, nullptr, nullptr, nullptr, still_, moving_}, {&targets_.scene}});
        }
        recorder_.endPass(Pass::Blended);
    }

    Target* tracedAmbient() const { return targets_.traced ? &targets_.traced->ambient : nullptr; }

    Recorder& recorder_;
    Targets& targets_;
    Target* still_;
    Target* moving_;
    bool areScopes_;
    ForViews<Taken> shots_;
};

}  // namespace

void shadowPass(Recorder& recorder, ShadowMaps& shadows) {
    const DrawList& list = recorder.list();
    if (list.shadows.empty() && list.movingShadows.empty()) return;
    recorder.bindForDrawing({});
    const auto draw = [&](std::span<const DrawRun> runs, ShadowMap& map, uint32_t layer) {
        map.target.keepFor(recorder.commands(), use::depthTarget);
        const auto depth = attachment(map.layers[layer].get(), use::depthTarget, clearPixels);
        recorder.render(runs, Output::Shadow, nullptr, &depth);
    };
    for (const ShadowRun& part : list.shadows) draw({&part.run, 1}, shadows.still, part.layer);
    if (!list.movingShadows.empty()) draw(list.movingShadows, shadows.moving, 0);
    recorder.endPass(Pass::Shadows);
}

void scenePasses(Recorder& recorder, std::span<const DescribedView> views, ShadowMaps& shadows,
                 RayTracer* tracer) {
    for (const bool scopes : {false, true}) ShotPasses{recorder, views, shadows, scopes}.record(tracer);
}

}  // namespace oiw::render
