// What to draw: the game describes a frame, and the renderer turns it into pixels. Colours are RGBA in
// gamma space, 0 to 1, and pixels count from the top left corner.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "assets/fog.h"
#include "assets/vision.h"
#include "base/math.h"

namespace oiw::render {

// Handles come from the Renderer, and last until its next load.
enum class ModelHandle : uint32_t { None };      // None draws nothing
enum class MaterialHandle : uint32_t { White };  // White is a plain, unlit, alpha-blended colour

struct Viewport {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    Vec2 size() const { return {width, height}; }
};

struct Camera {
    Vec3 origin{0};
    Axes axes;
    float verticalFov = 51;  // degrees; the horizontal one follows from the viewport
    // First-person things have their own field of view, and are drawn in front of all else.
    float firstPersonVerticalFov = 51;
};

struct ModelInstance {
    ModelHandle model = ModelHandle::None;
    Transform placement;  // model space to world, first-person models too
    // A range of Frame::bones, one for each of the model's bones in order. With fewer than the model has
    // (none, say), it is drawn in its bind pose.
    uint32_t firstBone = 0;
    uint32_t boneCount = 0;
    Vec3 lightingOrigin{0};  // where the light grid is sampled; the middle of a body, not its feet
    // Ambient light from above is raised to at least this, and from other sides to less, so that the model
    // keeps its shape in the dark.
    float leastLight = 0;
    Vec3 addedLight{0};  // from all sides, as of a muzzle flash
    bool firstPerson = false;
    bool castsShadow = true;  // not worth it for spent cases and small debris
    bool onlyShadow = false;  // the viewer's own body
};

struct BrushInstance {
    uint32_t brushModel = 0;  // the N of an entity's "*N"; the world, 0, is always drawn
    Transform placement;
};

// Corners go clockwise from the texture's top left. Both sides are drawn.
template <typename Point>
struct Quad {
    std::array<Point, 4> corners{};
    Vec4 colour{1};  // multiplies the material's colour map
    MaterialHandle material = MaterialHandle::White;
    Vec2 uvMin{0};             // at the first corner
    Vec2 uvMax{1};             // at the third
    bool firstPerson = false;  // sprites only
};

// A muzzle flash, tracer, bullet mark or contact shadow, in world space. It blends as its material says,
// and a lit material takes the light grid's light. One that lies on a surface needs no gap from it.
using Sprite = Quad<Vec3>;

struct ShapeVertex {
    Vec3 position{0};
    Vec2 uv{0};
    Vec4 colour{1};
};

// Triangles in world space, for what a sprite cannot say: a trail, a cloud, or a decal cut to the surfaces
// under it. They are drawn as sprites are.
struct Shape {
    MaterialHandle material = MaterialHandle::White;
    uint32_t firstVertex = 0;  // in View::shapeVertices, three for each triangle
    uint32_t vertexCount = 0;
    bool firstPerson = false;
};

// A muzzle flash, an explosion or a fire. It fades linearly to its radius, and casts no shadow.
struct PointLight {
    Vec3 origin{0};
    float radius = 0;
    Vec3 colour{1};  // on the scale of the sun's, and may exceed 1
};

// What a blast has done to the viewer's sight. All zeros cost nothing.
struct Daze {
    float smearSeconds = 0;  // how long earlier pictures linger
    float afterImage = 0;    // 0 to 1, of the picture as it was when this rose from 0

    bool isClear() const { return smearSeconds <= 0 && afterImage <= 0; }
};

// A piece of the HUD, in pixels. It is never lit, and is alpha-blended unless its material blends in
// another way.
using OverlayQuad = Quad<Vec2>;

inline std::array<Vec2, 4> rectangle(Vec2 topLeft, Vec2 size) {
    return {topLeft, topLeft + Vec2{size.x, 0}, topLeft + size, topLeft + Vec2{0, size.y}};
}

// What a real lens and sensor would do to a view. The HUD is not touched. All zeros cost nothing.
struct LensLook {
    // Barrel distortion: the corners stay in place, and the middle is magnified by one more than this.
    float distortion = 0;
    float vignette = 0;    // the share of their light that the corners lose
    float aberration = 0;  // how much larger red is than green in the corners, and blue smaller
    Vec2 turn{0};          // motion blur: degrees of pitch and yaw while the shutter is open
    float blur = 0;        // a radius, as a share of the view's height
    float grain = 0;       // from its darkest to its brightest
    uint32_t grainSeed = 0;

    bool isPlain() const { return *this == LensLook{.grainSeed = grainSeed}; }
    bool operator==(const LensLook&) const = default;
};

// A second camera's picture, without first-person things, in a black-rimmed circle in the middle of a view.
struct Scope {
    Camera camera;                          // its field of view spans the circle
    float size = 0.42F;                     // the circle's diameter, as a share of the view's height
    std::optional<MaterialHandle> reticle;  // laid over the circle as over the square around it
};

// One camera's picture of the world. Views should not overlap.
struct View {
    Viewport viewport;
    Camera camera;
    std::vector<ModelInstance> models;
    std::vector<BrushInstance> brushes;
    std::vector<Sprite> sprites;  // drawn by their materials' sort keys, and otherwise in this order
    std::vector<Shape> shapes;    // the same, after the sprites of their sort key
    std::vector<ShapeVertex> shapeVertices;
    std::vector<PointLight> lights;  // of those in sight, the 16 that matter most are used
    std::optional<assets::Fog> fog;  // in place of the one that was loaded
    std::optional<assets::Vision> vision;
    bool nightVision = false;  // gathers more light; the caller gives the goggles' vision and overlay
    Daze daze;
    LensLook look;
    std::optional<Scope> scope;
    // Changes at a cut, as to a killcam, so that nothing of the pictures before it lingers.
    uint32_t take = 0;
    // A menu's picture of a gun or a soldier: its own things alone, in a studio's light whatever map is
    // loaded. Previews come after the players' views, and may lie over them.
    bool isPreview = false;
};

struct Frame {
    std::vector<View> views;
    // Skinning matrices, shared by the views. Each takes a vertex from the bind pose to the current pose,
    // both in model space.
    std::vector<Transform> bones;
    std::vector<OverlayQuad> overlay;  // drawn in order, over all views
    float seconds = 0;                 // since the last frame; moves water, and the eyes' adaptation

    // Empties the lists but keeps the views and all memory, so that a steady frame allocates nothing.
    void clear() {
        for (View& view : views) {
            view.models.clear();
            view.brushes.clear();
            view.sprites.clear();
            view.shapes.clear();
            view.shapeVertices.clear();
            view.lights.clear();
            view.fog.reset();
            view.vision.reset();
            view.nightVision = false;
            view.daze = {};
            view.look = {};
            view.scope.reset();
            view.isPreview = false;
        }
        bones.clear();
        overlay.clear();
    }
};

}  // namespace oiw::render
