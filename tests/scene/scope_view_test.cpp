#include "scene/scope_view.h"

#include <gtest/gtest.h>

#include "render/frustum.h"
#include "scene/eyepiece.h"
#include "scene/player_camera.h"

namespace oiw::scene {
namespace {

class Scopes : public testing::Test {
protected:
    Scopes() {
        sniper.adsZoomFov = 15;
        sniper.sights = {
            .zoomInFraction = 0.05F, .zoomOutFraction = 0.1F, .overlay = "scope", .overlaySize = {480, 480}};
    }

    static constexpr render::MaterialHandle picture{7};
    assets::Weapon sniper;
    render::View view{.viewport = {0, 360, 1280, 360}};
    std::vector<render::OverlayQuad> overlay;
};

TEST(Eyepiece, CoversTheViewOnlyWhileItIsNearAndBeforeTheEye) {
    // Two inches square.
    assets::ModelSurface glass{.rigidRuns = {{.vertexCount = 4, .triangleCount = 2}}};
    glass.vertices = decltype(glass.vertices){std::vector<assets::ModelVertex>{{.position = {0, -1, -1}},
                                                                               {.position = {0, 1, -1}},
                                                                               {.position = {0, 1, 1}},
                                                                               {.position = {0, -1, 1}}}};
    glass.indices = decltype(glass.indices){std::vector<uint16_t>{0, 1, 2, 0, 3, 2}};
    const assets::Model model{.lods = {{.surfaces = {glass}}}};
    const auto coversFrom = [&](Vec3 place) {
        return coversViewAroundLens(model, std::array{Transform{.origin = place}});
    };
    EXPECT_TRUE(coversFrom({2, 0, 0}));
    EXPECT_FALSE(coversFrom({8, 0, 0}));
    EXPECT_FALSE(coversFrom({2, 0, -1.2F}));
    EXPECT_FALSE(coversFrom({-2, 0, 0}));
}

TEST_F(Scopes, ZoomOnlyInTheirPartOfTheWay) {
    EXPECT_EQ(zoomShare(sniper, 0.9F, true), 0);
    EXPECT_NEAR(zoomShare(sniper, 0.975F, true), 0.5F, 1e-4F);
    EXPECT_NEAR(zoomShare(sniper, 0.975F, false), 0.75F, 1e-4F);
    EXPECT_FALSE(isInScope(sniper, 0));
    EXPECT_TRUE(isInScope(sniper, 0.5F));
    EXPECT_FALSE(isInScope(assets::Weapon{}, 1));
    EXPECT_EQ(zoomShare(assets::Weapon{}, 0.25F, true), 0.25F);
}

TEST_F(Scopes, CoverTheirViewAndNoOtherAtAnySize) {
    for (const Vec2 size : {Vec2{480, 480}, Vec2{220, 220}, Vec2{3e38F, 900}, Vec2{0, -5}}) {
        sniper.sights.overlaySize = size;
        overlay.clear();
        drawScope(sniper, picture, ScopeStyle::Classic, 65, view, overlay);
        float area = 0;
        for (const render::OverlayQuad& quad : overlay) {
            const Vec2 extent = quad.corners[2] - quad.corners[0];
            area += extent.x * extent.y;
            EXPECT_GE(quad.corners[0].y, 360);
            EXPECT_LE(quad.corners[2].x, 1280);
        }
        EXPECT_EQ(area, 1280 * 360);
        EXPECT_EQ(overlay[0].material, picture);
    }
    EXPECT_EQ(overlay[0].corners[0], Vec2(460, 360));
}

TEST_F(Scopes, MagnifyAlikeInBothStyles) {
    drawScope(sniper, picture, ScopeStyle::Lens, 65, view, overlay);
    const render::Scope scope = view.scope.value_or(render::Scope{});
    EXPECT_EQ(scope.reticle, picture);
    EXPECT_EQ(scope.size, 0.42F);
    EXPECT_TRUE(overlay.empty());
    EXPECT_NEAR(render::halfTangents(scope.camera.verticalFov, Vec2{1}).y / scope.size,
                render::halfTangents(verticalFov(aimedFov(sniper, ScopeStyle::Classic, 65)), Vec2{1}).y,
                1e-5F);
    EXPECT_EQ(aimedFov(sniper, ScopeStyle::Classic, 65), 15);
    EXPECT_EQ(aimedFov(sniper, ScopeStyle::Lens, 65), 50);
}

}  // namespace
}  // namespace oiw::scene
