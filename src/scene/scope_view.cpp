#include "scene/scope_view.h"

#include "render/frustum.h"
#include "scene/player_camera.h"
#include "sim/arsenal.h"

namespace oiw::scene {
namespace {

constexpr float aimedRifleFov = 50;
constexpr float overlayScreenHeight = 480;  // what an overlay's size is measured against

void drawScopePicture(Vec2 wanted, render::MaterialHandle picture, const render::Viewport& viewport,
                      std::vector<render::OverlayQuad>& overlay) {
    const Vec2 view = viewport.size();
    const Vec2 corner{viewport.x, viewport.y};
    if (!(wanted.x >= 1 && wanted.y >= 1)) wanted = Vec2{overlayScreenHeight};
    const Vec2 full = glm::min(wanted, 1e4F) * (std::min(view.x, view.y) / overlayScreenHeight);
    // Whole pixels, so that no seam shows. What would reach into another view is cut off.
    const Vec2 margin = glm::max(glm::round((view - full) / 2.0F), 0.0F);
    const Vec2 shown = view - 2.0F * margin;
    const Vec2 reach = glm::min(view / full, 1.0F) / 2.0F;
    overlay.push_back({.corners = render::rectangle(corner + margin, shown),
                       .material = picture,
                       .uvMin = 0.5F - reach,
                       .uvMax = 0.5F + reach});

    const auto blackOut = [&](Vec2 from, Vec2 size) {
        if (size.x > 0 && size.y > 0)
            overlay.push_back({render::rectangle(corner + from, size), {0, 0, 0, 1}});
    };
    blackOut({0, 0}, {margin.x, view.y});
    blackOut({view.x - margin.x, 0}, {margin.x, view.y});
    blackOut({margin.x, 0}, {shown.x, margin.y});
    blackOut({margin.x, view.y - margin.y}, {shown.x, margin.y});
}

}  // namespace

float zoomShare(const assets::Weapon& weapon, float aim, bool rising) {
    const float figure = rising ? weapon.sights.zoomInFraction : weapon.sights.zoomOutFraction;
    const float part = figure > 0 ? glm::clamp(figure, 0.01F, 1.0F) : 1;
    return glm::clamp(1 - (1 - aim) / part, 0.0F, 1.0F);
}

bool isInScope(const assets::Weapon& weapon, float zoom) {
    // Retail scopes zoom in their last twentieth or so. One that takes longer is entered only at the end.
    const bool snaps = weapon.sights.zoomInFraction > 0 && weapon.sights.zoomInFraction <= 0.15F;
    return !weapon.sights.overlay.empty() && zoom > (snaps ? 0.01F : 0.85F);
}

float aimedFov(const assets::Weapon& weapon, ScopeStyle style, float fov, uint8_t zoomStep) {
    const float stated = sim::zoomFovOf(weapon, zoomStep);
    const float own = stated > 0 ? glm::min(stated, fov) : fov;
    const bool inLens = style == ScopeStyle::Lens && !weapon.sights.overlay.empty() && !weapon.sights.thermal;
    return inLens ? glm::max(own, glm::min(aimedRifleFov, fov)) : own;
}

void drawScope(const assets::Weapon& weapon, render::MaterialHandle picture, ScopeStyle style, float fov,
               render::View& view, std::vector<render::OverlayQuad>& overlay, uint8_t zoomStep) {
    // A lens cannot be graded apart from the view around it.
    if (style == ScopeStyle::Classic || weapon.sights.thermal) {
        drawScopePicture(weapon.sights.overlaySize, picture, view.viewport, overlay);
        return;
    }
    render::Scope scope{.camera = view.camera, .reticle = picture};
    const float classic = verticalFov(aimedFov(weapon, ScopeStyle::Classic, fov, zoomStep));
    scope.camera.verticalFov = 2 * atan2Degrees(render::halfTangents(classic, Vec2{1}).y * scope.size, 1);
    view.scope = scope;
}

void seeHeat(render::View& view) {
    view.nightVision = true;
    view.vision = {.hasFilm = true, .contrast = 0.9F, .brightness = -0.03F, .desaturation = 1};
}

}  // namespace oiw::scene
