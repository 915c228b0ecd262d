// The real maps, seen from where their players start.
#include "support/corpus.h"

#include <set>

#include "install/content.h"
#include "render/stage.h"

namespace oiw::test {
namespace {

class CorpusMap : public testing::TestWithParam<const char*> {};

// At a spawn point or, lacking one, in the middle of the map; looking a little down, to see the floor.
render::Camera playersView(const install::Content& content) {
    for (const assets::Entity& entity : content.entities().entities) {
        if (!entity.text("classname").ends_with("_spawn")) continue;
        return {.origin = entity.origin() + Vec3{0, 0, 60}, .axes = toAxes({20, entity.angles().yaw, 0})};
    }
    return {.origin = content.world().bounds.centre(), .axes = toAxes({.pitch = 20})};
}

double changedShare(const render::Capture& a, const render::Capture& b) {
    int changed = 0;
    for (int y = 0; y < a.height; ++y) {
        for (int x = 0; x < a.width; ++x)
            changed += glm::distance(pixelAt(a, x, y), pixelAt(b, x, y)) > 8 ? 1 : 0;
    }
    return static_cast<double>(changed) / (a.width * a.height);
}

TEST_P(CorpusMap, IsDrawnWithItsLightmapsAndNoValidationError) {
    SKIP_WITHOUT_CORPUS();
    base::Jobs jobs;
    const install::Content content{{.map = (corpusFolder() / "maps" / GetParam()).string()}, jobs};
    render::Renderer renderer{{.width = 160, .height = 90, .validation = true}};
    const render::Frame frame{.views = {{.viewport = {0, 0, 160, 90}, .camera = playersView(content)}}};
    const auto shoot = [&](const assets::GfxWorld& world) {
        renderer.load(content.library(), world, jobs);
        renderer.draw(frame);
        return renderer.capture();
    };

    const render::Capture picture = shoot(content.world());
    std::set<std::array<float, 3>> colours;
    for (int y = 0; y < picture.height; ++y) {
        for (int x = 0; x < picture.width; ++x) {
            const Vec3 colour = pixelAt(picture, x, y);
            colours.insert({colour.x, colour.y, colour.z});
        }
    }
    EXPECT_GT(colours.size(), 50U);

    assets::GfxWorld darkened = content.world();
    for (assets::Lightmap& lightmap : darkened.lightmaps) lightmap.secondary = "$black";
    EXPECT_GT(changedShare(picture, shoot(darkened)), 0.25);
    EXPECT_EQ(renderer.validationErrors(), 0U);
}

INSTANTIATE_TEST_SUITE_P(All, CorpusMap, testing::Values("mp_surv_testmap", "mp_bouncebuilder", "mp_lobby"),
                         [](const auto& test) { return std::string{test.param}; });

}  // namespace
}  // namespace oiw::test
