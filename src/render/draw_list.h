// One frame after culling: the draws of each pass in order, and the data that their shaders read. Building
// it calls no Vulkan function, and passes only replay it.
#pragma once

#include <span>
#include <vector>

#include "render/frustum.h"
#include "render/grading.h"
#include "render/materials.h"

namespace oiw::render {

inline constexpr uint32_t verticesPerQuad = 6;

struct Draw {
    const Technique* technique = nullptr;
    const Mesh* mesh = nullptr;  // none for quads and the sky, whose shaders make their own vertices
    uint32_t first = 0;          // indices, or vertices where there is no mesh
    uint32_t count = 0;
    uint32_t firstPick = 0;
    uint32_t instanceCount = 1;
    VkDescriptorSet lighting = VK_NULL_HANDLE;  // only world surfaces have these two
    const BatchConstants* batch = nullptr;
    bool firstPerson = false;
    bool moves = false;         // since the last frame
    uint32_t firstCommand = 0;  // the sieve's, which draw it if there are any
    uint32_t commandCount = 0;
};

// What the parts of the scene need to know of a camera, or of the sun, to cull themselves.
struct Viewpoint {
    Vec3 origin{0};
    Frustum frustum;
    float detailScale = 1;     // multiplies distances to choose a detail level; less when zoomed in
    float coarseness = 1;      // multiplies them again for a view of few pixels, but hides nothing sooner
    bool drawsSolids = false;  // whether the depth of solid surfaces is wanted
    // For the sun, the least distance that chooses a detail level, and the radius of the smallest caster.
    struct Sunlight {
        float detailDistance = 0;
        float leastRadius = 0;
    };
    std::optional<Sunlight> sunlight;
};

// A run of draws into one rectangle. Entry `viewData` of DrawList::viewData is its projection, and the next
// entry that of its first-person draws.
struct DrawRun {
    VkRect2D area{};
    uint32_t viewData = 0;
    size_t first = 0;
    size_t count = 0;
};

// A rectangle of a kept shadow map to clear and draw.
struct ShadowRun {
    DrawRun run;
    uint32_t layer = 0;
};

// A range of DrawList::tiledQuads, for a kernel to blend. See sprite_tiles.h.
struct TileRun {
    VkRect2D area{};
    uint32_t first = 0;
    uint32_t count = 0;
    std::array<BoundTexture, tiledTextureCount> textures{};
};

// A part of what a shot blends: draws, and then tiles. Either may be empty.
struct BlendStep {
    DrawRun draws;
    TileRun tiles;
};

// Ranges of DrawList::siftedDraws, and of the commands that the sieve writes for them. See sieve.h.
struct Sifting {
    uint32_t firstDraw = 0;
    uint32_t drawCount = 0;
    uint32_t firstCommand = 0;
    uint32_t commandCount = 0;
};

// A range of DrawList::blendSteps.
struct Blending {
    size_t firstStep = 0;
    size_t stepCount = 0;
};

// One camera's scene. The runs have one area and, but for the last, one projection.
struct Shot {
    DrawRun walls;  // the first part of the depth, which the sieve tests against
    DrawRun depth;
    DrawRun moving;  // with temporal smoothing, the last part of the depth
    DrawRun opaque;
    DrawRun blended;
    DrawRun front;  // with temporal smoothing, the first-person things that are blended after it
    bool distorts = false;
    Blending blendedSteps;
    Blending frontSteps;
    Sifting sifting;
};

struct DescribedView {
    size_t number = 0;  // in the Frame
    bool isPreview = false;
    VkRect2D pictureArea{};
    std::optional<uint32_t> age;  // the frames in its history, if it keeps one
    Shot shot;
    std::optional<Shot> scope;  // lies over the middle of the first
    Development development;
};

class DrawList {
public:
    // Where depth is laid first, each opaque draw is also one of that pass. Without the sieve, all of it that
    // stands still counts as the walls.
    explicit DrawList(const Quality& quality)
        : laysDepth_{quality.shadesScreen()}, sifts_{quality.sifts}, isTemporal_{quality.temporal} {}

    uint32_t frameNumber = 0;
    std::span<const InstanceData> stillInstances;  // those of the map, which come first
    std::vector<InstanceData> instances;
    std::vector<uint32_t> picks;
    std::vector<ViewData> viewData;
    std::vector<Matrix3x4> bones;
    std::vector<QuadData> quads;
    std::vector<ShadowRun> shadows;
    std::vector<DrawRun> movingShadows;  // each fills its own part of the atlas
    std::vector<CasterData> casters;
    std::vector<BlendStep> blendSteps;
    std::vector<TiledLook> tiledLooks;
    std::vector<TiledQuad> tiledQuads;
    std::vector<SiftedDraw> siftedDraws;
    uint32_t siftedCommands = 0;
    uint32_t siftedTriangles = 0;
    std::vector<DescribedView> views;
    DrawRun overlay;

    void clear();

    // Returns the pick that draws it.
    uint32_t addInstance(const InstanceData& instance);
    // Says where the instance that was added last stood in the last frame.
    void addEarlierPlace(const Transform& placement, uint32_t firstBone);
    // `distance` is from the camera, and decides the draw's place in the order.
    void add(const Draw& draw, float distance);
    void addDepth(const Draw& draw, float distance = 0);
    // Joins the previous draw where that is of the same technique.
    void addQuad(const Technique& technique, const QuadData& quad, bool firstPerson);
    // First-person quads that are drawn before all else, so that nothing behind them is shaded.
    void addMask(const Technique& technique, std::span<const QuadData> parts);
    void addSky(const Technique& technique);

    // Each ends the runs of the draws added since the last. The overlay keeps its order.
    Shot endShot(VkRect2D area, uint32_t firstViewData, uint32_t frontViewData);
    // `clip` is the rows of the sun's projection, and `origin` as in ViewData.
    DrawRun endShadow(VkRect2D area, const std::array<Vec4, 3>& clip, Vec4 origin);
    void endOverlay(VkRect2D area, uint32_t viewDataIndex);

    std::span<const Draw> draws(const DrawRun& run) const {
        return std::span{sorted_}.subspan(run.first, run.count);
    }
    std::span<Draw> draws(const DrawRun& run) { return std::span{sorted_}.subspan(run.first, run.count); }

private:
    using Order = std::vector<std::pair<uint64_t, uint32_t>>;  // a sort key and an index into added_

    void push(const Draw& draw, uint64_t key, Order& order);
    DrawRun endRun(VkRect2D area, uint32_t firstViewData, Order& order);

    bool laysDepth_;
    bool sifts_;
    bool isTemporal_;
    std::vector<Draw> added_;
    Order walls_;
    Order depth_;
    Order moving_;
    Order opaque_;
    Order blended_;
    std::vector<Draw> sorted_;
};

}  // namespace oiw::render
