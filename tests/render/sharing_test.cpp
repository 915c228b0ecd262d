// What makes several views cheap must not change what any of them shows.
#include <numeric>

#include "base/random.h"
#include "render/stage.h"

namespace oiw::test {
namespace {

Vec3 anywhereWithin(float reach, base::Random& random) {
    return {random.between(-reach, reach), random.between(-reach, reach), random.between(-reach, reach)};
}

// Triangles that face any way, from slivers between the pixels to those that reach behind the camera.
assets::ModelSurface confetti(const std::string& material, size_t triangles, base::Random& random) {
    std::vector<assets::ModelVertex> vertices;
    assets::ModelSurface surface{.material = material};
    for (size_t triangle = 0; triangle < triangles; ++triangle) {
        const Vec3 middle = anywhereWithin(30, random);
        const float size = triangle % 400 == 0 ? 40 : random.between(0.2F, 4);
        const auto shade = static_cast<uint8_t>(random.between(40, 255));
        for (int corner = 0; corner < 3; ++corner) {
            vertices.push_back({middle + anywhereWithin(size, random),
                                -1,
                                {shade, 255, shade, 255},
                                {},
                                assets::packVector({-1, 0, 0}),
                                assets::packVector({0, -1, 0})});
            surface.weights.push_back(triangle % 2 == 0 ? assets::VertexWeights{.bones = {1}}
                                                        : assets::VertexWeights{{0, 1}, {40000, 25535}});
        }
    }
    std::vector<uint16_t> indices(vertices.size());
    std::iota(indices.begin(), indices.end(), uint16_t{0});
    surface.vertices = base::Bulk{vertices};
    surface.indices = base::Bulk{indices};
    return surface;
}

class Sharing : public Stage {
protected:
    Sharing() {
        settings.anisotropy = 1;
        settings.graphics = {.preset = render::Preset::Medium,
                             .shadows = true,
                             .occlusion = false,
                             .smoothing = false,
                             .postEffects = false};
    }

    // Of the square at `corner` of the picture, against all of `other`.
    int pixelsUnlike(const render::Capture& other, glm::ivec2 corner = {0, 0}, float allowed = 0) const {
        int count = 0;
        for (int y = 0; y < other.height; ++y) {
            for (int x = 0; x < other.width; ++x) {
                const Vec3 gap = glm::abs(pixel(corner.x + x, corner.y + y) - pixelAt(other, x, y));
                count += std::max({gap.x, gap.y, gap.z}) > allowed ? 1 : 0;
            }
        }
        return count;
    }
};

// The Software preset has no sieve, and all else is made the same.
TEST_F(Sharing, TheSieveDropsNoTriangleThatShows) {
    base::Random random{5};
    addMaterial("wall", blue);
    addMaterial("back", red);
    addMaterial("front", green).state.cull = assets::Cull::Front;
    addMaterial("both", white).state.cull = assets::Cull::None;
    addWall("wall", {60, 38, 0}, 35);
    addWall("wall", {110, -40, -45}, 38);
    bundle.models = {{.name = "confetti",
                      .bones = {{}, {}},
                      .lods = {{.surfaces = {confetti("back", 1100, random), confetti("front", 100, random),
                                             confetti("both", 100, random)}}}}};
    const auto anyPlace = [&] {
        return Transform{toAxes({random.between(0, 360), random.between(0, 360)}),
                         Vec3{150, 0, 0} + anywhereWithin(110, random)};
    };
    for (int copy = 0; copy < 12; ++copy)
        world.staticModels.push_back({"confetti", anyPlace(), random.between(0.2F, 1.5F)});
    frame.bones = {{.origin = {5, 9, 0}}, {toAxes({20, 30}), {0, -8, 6}}};
    frame.views.assign(2, view());
    frame.views[0].viewport = {0, 0, 64, 37};
    frame.views[0].camera.firstPersonVerticalFov = 70;
    frame.views[1].viewport = {3, 37, 61, 27};
    frame.views[1].camera.origin = {70, -20, 10};
    frame.views[1].scope = {.camera = {.verticalFov = 40}, .size = 0.7F};

    const auto shootWith = [&](render::Preset preset) {
        settings.graphics.preset = preset;
        renderer.reset();
        const render::ModelHandle model = load().model(*library.find<assets::Model>("confetti"));
        for (render::View& each : frame.views) each.models = {{model, {.origin = {90, -10, 20}}, 0, 2}};
        view().models.push_back(
            {.model = model, .placement = {.origin = {25, -50, -40}}, .boneCount = 2, .firstPerson = true});
        shoot();
        EXPECT_EQ(renderer->validationErrors(), 0U);
        return picture;
    };
    const render::Capture whole = shootWith(render::Preset::Software);
    EXPECT_EQ(stats.siftedTriangles, 0U);
    shootWith(render::Preset::Medium);
    EXPECT_GT(stats.siftedTriangles, stats.triangles / 2);
    EXPECT_EQ(pixelsUnlike(whole), 0);
}

TEST_F(Sharing, EachOfFourViewsShowsWhatItWouldAlone) {
    settings.graphics = {.preset = render::Preset::High};
    world.sun = {.direction = glm::normalize(Vec3{-1, 0.5F, 0.2F}), .colour = {0.6F, 0.6F, 0.5F}};
    addLitWall(
        {60, 60, 60, 130}, {0, 0, 0, 130}, 255,
        {.type = assets::LightType::Sun, .colour = world.sun.colour, .direction = world.sun.direction});
    addMaterial("card", red, assets::Shading::Lit);
    const assets::Model card{.bones = {{}}, .lods = {{.surfaces = {squareSurface("card", Vec3{0}, 15)}}}};
    view().models = {{load().model(card), {.origin = {75, 0, 0}}}};

    std::vector<render::View> views(4, view());
    views[0].camera.axes = toAxes(toAngles(world.sun.direction));  // the flare
    views[1].scope = {.camera = {.verticalFov = 30}, .size = 0.6F};
    views[2].look = {.distortion = 0.2F, .vignette = 0.6F};
    views[3].nightVision = true;
    views[3].models[0].placement.origin.y = 30;  // as in a killcam
    views[3].lights = {{{80, -40, 0}, 70, {0, 1, 0}}};

    std::vector<render::Capture> alone;
    for (const render::View& each : views) {
        frame.views = {each};
        shootForSeconds();
        alone.push_back(picture);
    }
    renderer->resize(128, 128);
    for (int number = 0; number < 4; ++number)
        views[number].viewport = {number % 2 * 64, number / 2 * 64, 64, 64};
    frame.views = views;
    shootForSeconds();
    for (int number = 0; number < 4; ++number) {
        const glm::ivec2 corner{number % 2 * 64, number / 2 * 64};
        // The edges of the kept shadows are coarser.
        EXPECT_LT(pixelsUnlike(alone[number], corner, 6), 40) << number;
        EXPECT_GT(pixelsUnlike(alone[(number + 1) % 4], corner, 6), 400) << number;
    }
}

TEST_F(Sharing, TheSecondThreadDrawsTheFrameAsItWasHandedOver) {
    settings.graphics.preset = render::Preset::Software;
    for (int number = 0; number < 8; ++number)
        addMaterial(fmt::format("tone{}", number), {static_cast<uint8_t>(30 * number), 0, 0, 255});
    load();
    for (int number = 0; number < 8; ++number) {
        // Loading goes on between the frames.
        view().sprites = {{.corners = square({50, 0, 0}, 20),
                           .material = renderer->material(fmt::format("tone{}", number))}};
        renderer->drawMeanwhile(frame);
        frame.clear();
    }
    picture = renderer->capture();
    EXPECT_COLOUR(pixel(), Vec3{210, 0, 0});
}

}  // namespace
}  // namespace oiw::test
