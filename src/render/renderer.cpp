#include "render/renderer.h"

#include <algorithm>
#include <numeric>

#include "base/errand_thread.h"
#include "base/log.h"
#include "base/stopwatch.h"
#include "render/describer.h"
#include "render/picture_passes.h"
#include "render/scene_passes.h"

namespace oiw::render {
namespace {

// Showing a frame takes longer than this only when it has to wait for the display.
constexpr double longestPresentMs = 1;

// How many of the first views can share their passes.
size_t countApart(std::span<const DescribedView> views) {
    size_t count = 1;
    const auto liesUnderNext = [&](const DescribedView& view) {
        return overlap(view.pictureArea, views[count].pictureArea);
    };
    while (count < std::min(views.size(), maxPlayerViews) &&
           std::ranges::none_of(views.first(count), liesUnderNext))
        ++count;
    return count;
}

}  // namespace

struct Renderer::State {
    explicit State(const Settings& settings)
        : instance{settings},
          device{instance, settings.graphics.tracing != Tracing::Off},
          quality{qualityOf(settings, device)},
          bindings{device, quality.anisotropy},
          pipelines{device, bindings, static_cast<VkSampleCountFlagBits>(quality.samples),
                    settings.cacheFolder},
          slots{{{device, bindings}, {device, bindings}}},
          list{quality},
          errands{[this] { drawn = render(handed); }} {
        if (settings.window) swapchain.emplace(device, instance.surface(), settings.vsync);
        if (device.tracesRays()) tracer = std::make_unique<RayTracer>(device, bindings, pipelines.cache());
    }
    State(const State&) = delete;
    State& operator=(const State&) = delete;
    ~State() {
        errands.wait();
        device.waitIdle();
        pipelines.saveCache();
    }

    // Once the second thread has let go of it.
    Content& loaded() {
        errands.finish();
        OIW_ASSERT(content != nullptr);
        return *content;
    }

    void prepareForViews();
    void fitShadowsTo(size_t views);
    FrameStats draw(const Frame& frame, bool mayHandOver);
    FrameStats render(const Frame& frame);
    FrameStats record(FrameSlot& slot);

    Instance instance;
    Device device;
    Quality quality;
    Bindings bindings;
    Pipelines pipelines;
    Kernels kernels;
    std::array<FrameSlot, 2> slots;
    size_t frameNumber = 0;
    std::optional<Swapchain> swapchain;
    std::unique_ptr<RayTracer> tracer;  // none for baked light
    std::unique_ptr<Targets> targets;   // none while minimised
    std::unique_ptr<ShadowMaps> shadows;
    std::unique_ptr<Content> content;
    std::unique_ptr<Describer> describer;
    DrawList list;

    Frame handed;  // to the second thread
    Frame spare;
    FrameStats drawn;  // by the last `render`
    base::ErrandThread errands;
};

// The menus need none of these pipelines, so they do not wait for them.
void Renderer::State::prepareForViews() {
    kernels.compile(device, bindings, quality, pipelines.cache(), content->jobs);
}

// Views that share the picture are small, and make do with half the texels across.
void Renderer::State::fitShadowsTo(size_t views) {
    const bool hasShadows = views <= maxPlayerViews;
    const uint32_t size = !hasShadows ? 0 : views > 1 ? quality.shadowSize / 2 : quality.shadowSize;
    const size_t room = size > 0 ? std::max<size_t>(views, 1) : 1;
    if (shadows && shadows->size == size && shadows->views == room) return;
    device.waitIdle();
    shadows.reset();
    shadows = std::make_unique<ShadowMaps>(device, size, quality.shadowSize, room);
    describer->restartShadows(size, room);
}

FrameStats Renderer::State::record(FrameSlot& slot) {
    slot.begin(list);
    Recorder recorder{{device, quality, bindings, pipelines, kernels, slot, *targets,
                       content->light.set(assets::noLightmap), list}};
    if (tracer) tracer->nextFrame();
    backgroundPass(recorder);
    shadowPass(recorder, *shadows);
    for (std::span<const DescribedView> left = list.views; !left.empty();) {
        const auto together = left.first(countApart(left));
        scenePasses(recorder, together, *shadows, tracer.get());
        developPasses(recorder, together);
        left = left.subspan(together.size());
    }
    overlayPass(recorder, shadows->still.target);

    FrameStats stats = recorder.stats();
    stats.siftedTriangles = list.siftedTriangles;
    stats.cpuPassMs = slot.cpuMs();
    const base::Stopwatch submitting;
    slot.submit();
    stats.cpuPassMs[static_cast<size_t>(Pass::Submit)] = submitting.milliseconds();
    return stats;
}

// Into the slot of `frameNumber`, which is free.
FrameStats Renderer::State::render(const Frame& frame) {
    const base::Stopwatch describing;
    describer->describe(frame, {targets->size, targets->sceneSize}, list);
    const double describeMs = describing.milliseconds();

    FrameSlot& slot = slots[frameNumber % slots.size()];
    FrameStats stats = record(slot);
    stats.cpuPassMs[static_cast<size_t>(Pass::Describe)] = describeMs;
    const base::Stopwatch presenting;
    if (swapchain) slot.present(*swapchain, *targets);
    stats.blockedMs = presenting.milliseconds();
    return stats;
}

FrameStats Renderer::State::draw(const Frame& frame, bool mayHandOver) {
    if (!targets) return {};
    const base::Stopwatch drawing;
    const size_t pipelinesBefore = pipelines.count();
    // While the second thread is still busy with the last one.
    if (mayHandOver) spare = frame;
    loaded().finishLoading();
    if (!frame.views.empty()) prepareForViews();
    fitShadowsTo(playerViewCount(frame));

    const base::Stopwatch waiting;
    const FrameSlot::Results earlier = slots[++frameNumber % slots.size()].waitUntilFree();
    const double waitedMs = waiting.milliseconds();
    for (size_t view = 0; view < earlier.readings.size(); ++view) {
        if (const std::optional<Reading>& reading = earlier.readings[view]) describer->adapt(view, *reading);
    }

    // A game that ran ahead of a waiting thread would only read its input a frame too early.
    const bool handsOver = mayHandOver && drawn.blockedMs < longestPresentMs;
    if (!handsOver) drawn = render(frame);
    FrameStats stats = drawn;
    stats.blockedMs = waitedMs + (handsOver ? 0 : drawn.blockedMs);
    stats.compiledPipelines = static_cast<uint32_t>(pipelines.count() - pipelinesBefore);
    stats.gpuPassMs = earlier.gpuMs;
    stats.gpuMs = std::accumulate(earlier.gpuMs.begin(), earlier.gpuMs.end(), 0.0);
    if (handsOver) {
        std::swap(handed, spare);
        errands.start();
    }
    stats.busyMs = drawing.milliseconds() - stats.blockedMs;
    return stats;
}

Renderer::Renderer(const Settings& settings) : state_{std::make_unique<State>(settings)} {
    resize(settings.width, settings.height);
    base::logDebug("drawing on {} with {} samples a pixel", deviceName(), state_->quality.samples);
}

Renderer::~Renderer() = default;
Renderer::Renderer(Renderer&& other) noexcept = default;
Renderer& Renderer::operator=(Renderer&& other) noexcept = default;

void Renderer::load(const assets::Library& library, const assets::GfxWorld& world, base::Jobs& jobs,
                    const assets::Fog& fog) {
    State& state = *state_;
    state.errands.finish();
    state.device.waitIdle();
    state.describer.reset();
    state.content.reset();
    state.content = std::make_unique<Content>(
        Content::Tools{state.device, state.quality, state.bindings, state.pipelines}, library, world, fog,
        jobs);
    state.describer = std::make_unique<Describer>(*state.content);
    if (state.shadows) state.describer->restartShadows(state.shadows->size, state.shadows->views);
    if (state.content->rays) state.tracer->setScene(*state.content->rays, state.content->light.skyLight());
    for (FrameSlot& slot : state.slots) slot.forgetContent();
    if (world.surfaces.empty()) return;
    state.prepareForViews();
    // A software driver compiles as it draws, whatever is done here.
    if (!state.device.isSoftware()) state.content->materials.foreseeModels();
}

ModelHandle Renderer::model(const assets::Model& model) {
    if (const auto known = state_->content->models.find(model)) return *known;
    return state_->loaded().models.add(model);
}

MaterialHandle Renderer::material(std::string_view name) {
    if (const auto known = state_->content->quads.find(name)) return *known;
    return state_->loaded().quads.material(name);
}

void Renderer::finishLoading() {
    state_->loaded().finishLoading();
}

FrameStats Renderer::draw(const Frame& frame) {
    return state_->draw(frame, false);
}

FrameStats Renderer::drawMeanwhile(const Frame& frame) {
    return state_->draw(frame, true);
}

void Renderer::waitForThread() noexcept {
    state_->errands.wait();
}

void Renderer::resize(int width, int height) {
    State& state = *state_;
    const VkExtent2D size{static_cast<uint32_t>(std::max(width, 0)),
                          static_cast<uint32_t>(std::max(height, 0))};
    if (state.targets && state.targets->size.width == size.width && state.targets->size.height == size.height)
        return;
    state.errands.finish();
    const VkPhysicalDeviceLimits& limits = state.device.properties().limits;
    if (size.width > limits.maxFramebufferWidth || size.height > limits.maxFramebufferHeight) {
        base::fail("{} cannot draw {}x{} pixels; its limit is {}x{}", deviceName(), width, height,
                   limits.maxFramebufferWidth, limits.maxFramebufferHeight);
    }
    state.device.waitIdle();
    state.targets.reset();
    if (size.width > 0 && size.height > 0)
        state.targets = std::make_unique<Targets>(state.device, size, state.quality);
    if (state.describer) state.describer->forgetPictures();
    if (state.tracer) state.tracer->forget();
    if (state.swapchain) state.swapchain->invalidate();
}

Capture Renderer::capture() {
    state_->errands.finish();
    if (!state_->targets || !state_->targets->picture.wasUsed()) return {};
    Capture picture = capturePass(state_->device, *state_->targets);
    for (size_t at = 3; at < picture.rgba.size(); at += 4) picture.rgba[at] = 255;
    return picture;
}

uint32_t Renderer::validationErrors() const {
    state_->errands.wait();
    return state_->instance.validationErrors();
}

bool Renderer::isSoftware() const {
    return state_->device.isSoftware();
}

bool Renderer::canTraceRays() const {
    return state_->device.offersRays();
}

std::string Renderer::deviceName() const {
    return state_->device.properties().deviceName;
}

}  // namespace oiw::render
