// The renderer: a Frame in, pixels out, on Vulkan 1.3. All Vulkan lives behind this header.
//
// One thread at a time may use a Renderer, but it need not always be the same one. Starting a GPU driver
// is slow and needs no assets, so construct the Renderer on a second thread while the map is read.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "assets/fog.h"
#include "base/error.h"
#include "render/frame.h"
#include "render/graphics.h"

namespace oiw::base {
class Jobs;
}

namespace oiw::assets {
class Library;
struct GfxWorld;
struct Model;
}  // namespace oiw::assets

namespace oiw::render {

// What the renderer needs of a window, whichever library made it.
struct WindowLink {
    std::vector<std::string> instanceExtensions;
    // Is given the VkInstance and returns a VkSurfaceKHR, which the renderer will destroy, or 0 on failure.
    // It is called once, inside the Renderer's constructor.
    std::function<uint64_t(void* instance)> createSurface;
};

struct Settings {
    int width = 1280;  // pixels
    int height = 720;
    bool vsync = true;
    // Checks each Vulkan call and its synchronisation. Slow, and needs the Khronos validation layer.
    bool validation = false;
    // Multisampling and anisotropic filtering: 1 is off, and more than the GPU has is the most that it has.
    // 0 leaves it to the preset.
    int samples = 0;
    int anisotropy = 0;
    Graphics graphics;
    // For tests: the kernel that blends sprites runs on a software driver too, where it is very slow.
    bool alwaysTiles = false;
    std::string cacheFolder;           // for compiled pipelines; empty keeps none
    std::optional<WindowLink> window;  // without one the same passes draw off screen
};

// The steps of a frame, in order.
enum class Pass : uint8_t {
    Describe,
    Upload,
    Shadows,
    Depth,
    Sieve,
    Rays,
    Shade,
    Opaque,
    Blended,
    Temporal,
    Grade,
    Smooth,
    Lens,
    Overlay,
    Submit
};
inline constexpr auto passNames = std::to_array<std::string_view>(
    {"describe", "upload", "shadows", "depth", "sieve", "rays", "shade", "opaque", "blended", "temporal",
     "grade", "smooth", "lens", "overlay", "submit"});
using PassTimes = std::array<double, passNames.size()>;  // in milliseconds

struct FrameStats {
    // By the GPU's own clock, of the newest frame that has finished, which is two frames ago. 0 until then.
    double gpuMs = 0;
    // How much of the draw call was spent waiting for the GPU or the display, not working.
    double blockedMs = 0;
    // The rest of it. With `drawMeanwhile` that includes waiting for the second thread.
    double busyMs = 0;
    uint32_t draws = 0;
    uint32_t triangles = 0;
    uint32_t siftedTriangles = 0;    // of those; the GPU draws only such of them as may show
    uint32_t tiledSprites = 0;       // that a kernel blended, and that are in neither of those
    uint32_t compiledPipelines = 0;  // that this frame had to wait for
    PassTimes cpuPassMs{};
    PassTimes gpuPassMs{};  // of the same frame as gpuMs
};

// Thrown when the driver has given up on the GPU. The Renderer is then only fit to be destroyed.
class DeviceLost : public base::Error {
public:
    using Error::Error;
};

struct Capture {
    int width = 0;
    int height = 0;
    std::vector<uint8_t> rgba;  // top row first; alpha is 255
};

// Stands for Renderer::material, where no more of a renderer is needed.
using MaterialSource = std::function<MaterialHandle(std::string_view name)>;

class Renderer {
public:
    // Throws one base::Error if there is no Vulkan loader, no driver or no suitable GPU.
    explicit Renderer(const Settings& settings);
    ~Renderer();
    Renderer(Renderer&& other) noexcept;
    Renderer& operator=(Renderer&& other) noexcept;

    // Frees whatever was loaded, which ends all handles, and loads `world`. The arguments must last until
    // the next load or the last draw. The world must have passed assets::validate; an empty GfxWorld{} gives
    // only the sky. Call this before `model`, `material` and `draw`.
    void load(const assets::Library& library, const assets::GfxWorld& world, base::Jobs& jobs,
              const assets::Fog& fog = {});

    // Asking again for the same asset is a cheap lookup. Models are told apart by address.
    ModelHandle model(const assets::Model& model);
    MaterialHandle material(std::string_view name);

    // Reads the images and compiles the pipelines of all that was asked for so far, in parallel. `draw`
    // does this itself when needed; call it to keep that time out of a frame.
    void finishLoading();

    // Returns without waiting for this frame; at most two are in flight.
    FrameStats draw(const Frame& frame);
    // The same, but a second thread does the work while the caller makes the next frame, unless the display
    // is what holds them up. The counts and the passes' CPU times are then those of the frame before. What
    // was loaded must last until `waitForThread`.
    FrameStats drawMeanwhile(const Frame& frame);
    void waitForThread() noexcept;

    // The window's new size in pixels. While either is 0, as when minimised, `draw` does nothing.
    void resize(int width, int height);

    // The last frame drawn, with or without a window. Waits for it. Empty if there is none of this size.
    Capture capture();

    // How many errors validation has found so far. Each is also logged.
    uint32_t validationErrors() const;
    std::string deviceName() const;
    // Whether the processor stands in for a GPU.
    bool isSoftware() const;
    bool canTraceRays() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace oiw::render
