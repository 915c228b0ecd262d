#include "render/renderer.h"

#include <algorithm>
#include <bit>

#include "base/log.h"
#include "base/stopwatch.h"
#include "render/content.h"
#include "render/frame_slot.h"
#include "render/passes.h"

namespace oiw::render {
namespace {

constexpr int defaultSamples = 4;
constexpr int defaultAnisotropy = 8;

int chosenQuality(int setting, int onHardware, const Device& device) {
    if (setting > 0) return setting;
    return device.isSoftware() ? 1 : onHardware;
}

VkSampleCountFlagBits sampleCount(const Settings& settings, const Device& device) {
    const VkPhysicalDeviceLimits& limits = device.properties().limits;
    const VkSampleCountFlags offered =
        limits.framebufferColorSampleCounts & limits.framebufferDepthSampleCounts;
    uint32_t samples =
        std::bit_floor(static_cast<uint32_t>(chosenQuality(settings.samples, defaultSamples, device)));
    while (samples > 1 && (offered & samples) == 0) samples /= 2;
    return static_cast<VkSampleCountFlagBits>(samples);
}

float anisotropy(const Settings& settings, const Device& device) {
    return std::min(static_cast<float>(chosenQuality(settings.anisotropy, defaultAnisotropy, device)),
                    device.properties().limits.maxSamplerAnisotropy);
}

}  // namespace

struct Renderer::State {
    explicit State(const Settings& settings)
        : instance{settings},
          device{instance},
          samples{sampleCount(settings, device)},
          bindings{device, anisotropy(settings, device)},
          pipelines{device, bindings, samples, settings.cacheFolder},
          frameSets{device, bindings},
          slots{{{device, frameSets}, {device, frameSets}}} {
        if (settings.window) swapchain.emplace(device, instance.surface(), settings.vsync);
    }
    State(const State&) = delete;
    State& operator=(const State&) = delete;
    ~State() {
        device.waitIdle();
        pipelines.saveCache();
    }

    Content& loaded() const {
        OIW_ASSERT(content != nullptr);
        return *content;
    }

    Instance instance;
    Device device;
    VkSampleCountFlagBits samples;
    Bindings bindings;
    Pipelines pipelines;
    DescriptorSets frameSets;
    std::array<FrameSlot, 2> slots;
    size_t frameNumber = 0;
    std::optional<Swapchain> swapchain;
    std::unique_ptr<Targets> targets;  // none while minimised
    std::unique_ptr<Content> content;
    DrawList list;
};

Renderer::Renderer(const Settings& settings) : state_{std::make_unique<State>(settings)} {
    resize(settings.width, settings.height);
    base::logDebug("drawing on {} with {} samples a pixel", deviceName(), static_cast<int>(state_->samples));
}

Renderer::~Renderer() = default;
Renderer::Renderer(Renderer&& other) noexcept = default;
Renderer& Renderer::operator=(Renderer&& other) noexcept = default;

void Renderer::load(const assets::Library& library, const assets::GfxWorld& world, base::Jobs& jobs,
                    const assets::Fog& fog) {
    State& state = *state_;
    state.device.waitIdle();
    state.content.reset();
    state.content =
        std::make_unique<Content>(state.device, state.bindings, state.pipelines, library, world, fog, jobs);
}

ModelHandle Renderer::model(const assets::Model& model) {
    return state_->loaded().model(model);
}

MaterialHandle Renderer::material(std::string_view name) {
    return state_->loaded().material(name);
}

void Renderer::finishLoading() {
    state_->loaded().finishLoading();
}

FrameStats Renderer::draw(const Frame& frame) {
    State& state = *state_;
    if (!state.targets) return {};
    Targets& targets = *state.targets;
    Content& content = state.loaded();
    content.finishLoading();
    content.describe(frame, targets.size, state.list);
    if (std::any_of(frame.views.begin(), frame.views.end(),
                    [](const View& view) { return !view.look.isPlain(); })) {
        if (!targets.lensSource) targets.lensSource.emplace(state.device, state.bindings, targets.size);
        content.describeLenses(frame, targets.size, targets.lensSource->set, state.list);
    }

    FrameSlot& slot = state.slots[state.frameNumber++ % state.slots.size()];
    const base::Stopwatch waiting;
    const double gpuMs = slot.waitUntilFree();
    const double waitedMs = waiting.milliseconds();

    slot.begin(state.list);
    Recorder recorder{{slot.commands(), state.pipelines, state.bindings.pipelineLayout(), slot.set(),
                       content.defaultLighting(), state.list}};
    scenePass(recorder, targets);
    lensPass(recorder, targets);
    overlayPass(recorder, targets);
    slot.submit();

    const base::Stopwatch presenting;
    if (state.swapchain) slot.present(*state.swapchain, targets);
    FrameStats stats = recorder.stats();
    stats.gpuMs = gpuMs;
    stats.blockedMs = waitedMs + presenting.milliseconds();
    return stats;
}

void Renderer::resize(int width, int height) {
    State& state = *state_;
    const VkExtent2D size{static_cast<uint32_t>(std::max(width, 0)),
                          static_cast<uint32_t>(std::max(height, 0))};
    if (state.targets && state.targets->size.width == size.width && state.targets->size.height == size.height)
        return;
    const VkPhysicalDeviceLimits& limits = state.device.properties().limits;
    if (size.width > limits.maxFramebufferWidth || size.height > limits.maxFramebufferHeight) {
        base::fail("{} cannot draw {}x{} pixels; its limit is {}x{}", deviceName(), width, height,
                   limits.maxFramebufferWidth, limits.maxFramebufferHeight);
    }
    state.device.waitIdle();
    state.targets.reset();
    if (size.width > 0 && size.height > 0)
        state.targets = std::make_unique<Targets>(state.device, size, state.samples);
    if (state.swapchain) state.swapchain->invalidate();
}

Capture Renderer::capture() {
    if (!state_->targets || !state_->targets->picture.wasUsed()) return {};
    Capture picture = capturePass(state_->device, *state_->targets);
    for (size_t at = 3; at < picture.rgba.size(); at += 4) picture.rgba[at] = 255;
    return picture;
}

uint32_t Renderer::validationErrors() const {
    return state_->instance.validationErrors();
}

bool Renderer::isSoftware() const {
    return state_->device.isSoftware();
}

std::string Renderer::deviceName() const {
    return state_->device.properties().deviceName;
}

}  // namespace oiw::render
