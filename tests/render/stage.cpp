#include "render/stage.h"

namespace oiw::test {
namespace {

const std::vector<uint16_t> squareIndices{0, 1, 2, 2, 3, 0};
const std::array<Vec2, 4> squareUvs{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};

}  // namespace

assets::Pixels plainPixels(uint32_t width, const std::vector<Rgba>& rgba) {
    std::vector<uint8_t> bytes;
    for (const Rgba& pixel : rgba) bytes.insert(bytes.end(), {pixel[2], pixel[1], pixel[0], pixel[3]});
    return {.width = width,
            .height = static_cast<uint32_t>(rgba.size()) / width,
            .surfaces = {base::Bytes{bytes}}};
}

assets::Pixels cubePixels(const std::array<Rgba, 6>& faces) {
    assets::Pixels cube{.width = 8, .height = 8, .faceCount = 6};
    for (const Rgba& face : faces)
        cube.surfaces.push_back(plainPixels(8, std::vector<Rgba>(64, face)).surfaces[0]);
    return cube;
}

std::array<Vec3, 4> square(Vec3 centre, float halfSize) {
    return {centre + Vec3{0, halfSize, halfSize}, centre + Vec3{0, -halfSize, halfSize},
            centre + Vec3{0, -halfSize, -halfSize}, centre + Vec3{0, halfSize, -halfSize}};
}

assets::ModelSurface squareSurface(const std::string& material, Vec3 centre, float halfSize) {
    std::vector<assets::ModelVertex> vertices;
    for (size_t i = 0; i < 4; ++i) {
        vertices.push_back({square(centre, halfSize)[i], -1, white, assets::packUv(squareUvs[i]),
                            assets::packVector({-1, 0, 0}), assets::packVector({0, -1, 0})});
    }
    return {.material = material,
            .vertices = base::Bulk{vertices},
            .indices = base::Bulk{squareIndices},
            .rigidRuns = {{.vertexCount = 4, .triangleCount = 2}}};
}

Vec3 slope(float x, float y) {
    return glm::normalize(Vec3{4.08F * x / 255 - 2.08F, 4.0645F * y / 255 - 2.0645F, 1});
}

Vec3 pixelAt(const render::Capture& picture, int x, int y) {
    const size_t at = static_cast<size_t>(y * picture.width + x) * 4;
    return {picture.rgba.at(at), picture.rgba.at(at + 1), picture.rgba.at(at + 2)};
}

testing::AssertionResult isNear(Vec3 actual, Vec3 expected) {
    const Vec3 error = glm::abs(actual - expected);
    if (error.x <= 2 && error.y <= 2 && error.z <= 2) return testing::AssertionSuccess();
    return testing::AssertionFailure() << fmt::format("({}, {}, {}) is not ({}, {}, {})", actual.x, actual.y,
                                                      actual.z, expected.x, expected.y, expected.z);
}

Stage::Stage() {
    world.brushModels.emplace_back();
    world.indices = base::Bulk{squareIndices};
    world.skyImage = addImage(cubePixels({black, black, black, black, black, black}));
    frame.views.push_back(
        {.viewport = {0, 0, 64, 64}, .camera = {.verticalFov = 90, .firstPersonVerticalFov = 90}});
}

void Stage::TearDown() {
    EXPECT_EQ(renderer ? renderer->validationErrors() : 0, 0U);
}

std::string Stage::addImage(assets::Pixels pixels) {
    bundle.images.push_back({fmt::format("image{}", bundle.images.size()), std::move(pixels)});
    return bundle.images.back().name;
}

assets::Material& Stage::addMaterial(const std::string& name, Rgba colour, assets::Shading shading) {
    return bundle.materials.emplace_back(
        assets::Material{.name = name, .shading = shading, .colourMap = {addImage(colour), true, true}});
}

assets::WorldSurface& Stage::addWall(const std::string& material, Vec3 centre, float halfSize) {
    if (world.materials.empty() || world.materials.back().name != material)
        world.materials.push_back({.name = material});
    assets::WorldSurface surface{.firstVertex = static_cast<uint32_t>(vertices.size()),
                                 .vertexCount = 4,
                                 .triangleCount = 2,
                                 .material = static_cast<uint32_t>(world.materials.size() - 1)};
    for (size_t i = 0; i < 4; ++i) {
        // The tangent points right and the binormal down, as u and v do.
        vertices.push_back({square(centre, halfSize)[i],
                            -1,
                            white,
                            squareUvs[i],
                            {0.5F, 0.5F},
                            assets::packVector({-1, 0, 0}),
                            assets::packVector({0, -1, 0})});
        surface.bounds.add(vertices.back().position);
    }
    ++world.brushModels.back().surfaceCount;
    return world.surfaces.emplace_back(surface);
}

assets::Material& Stage::addLitWall(Rgba upper, Rgba lower, uint8_t visibility, assets::PrimaryLight light) {
    world.lightmaps = {{addImage({.format = assets::PixelFormat::Luminance8,
                                  .width = 1,
                                  .height = 1,
                                  .surfaces = {base::Bytes{std::vector{visibility}}}}),
                        addImage(plainPixels(1, {upper, lower}))}};
    world.primaryLights = {{}, light};
    assets::WorldSurface& wall = addWall("wall", {100, 0, 0}, 200);
    wall.lightmap = 0;
    wall.primaryLight = 1;
    return addMaterial("wall", white, assets::Shading::Lit);
}

render::Renderer& Stage::load() {
    library.add(bundle, {});
    world.vertices = base::Bulk{vertices};
    if (!renderer) renderer.emplace(settings);
    renderer->load(library, world, jobs, fog);
    return *renderer;
}

void Stage::shoot() {
    stats = (renderer ? *renderer : load()).draw(frame);
    picture = renderer->capture();
}

void Stage::shootForSeconds() {
    frame.seconds = 3;
    for (int i = 0; i < 6; ++i) shoot();
    frame.seconds = 0;
}

}  // namespace oiw::test
