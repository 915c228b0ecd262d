#include "mapc/overviews.h"

#include <algorithm>

namespace oiw::mapc {
namespace {

constexpr std::string_view minimapCornerName = "minimap_corner";

Axes compassOf(const Layout& layout) {
    return toAxes({.yaw = layout.entities.front().number("northyaw").value_or(0)});
}

Bounds drawnBounds(const Mesh& mesh, const Axes& axes = {}) {
    Bounds bounds;
    for (const Triangle& triangle : std::span{mesh.triangles}.first(mesh.chartStarts.back())) {
        for (const Corner& corner : triangle.corners) bounds.add(axes.toLocal(corner.position));
    }
    return bounds.empty() ? Bounds{Vec3{-64}, Vec3{64}} : bounds;
}

std::vector<Vec3> minimapCorners(const Layout& layout) {
    std::vector<Vec3> corners;
    for (const assets::Entity& entity : layout.entities) {
        if (entity.text("targetname") == minimapCornerName) corners.push_back(entity.origin());
    }
    return corners;
}

// Where most players start under a roof, a plan from above would show only that. This is then the height of
// the highest one's head.
std::optional<float> indoorHeight(const Layout& layout) {
    int indoorsLessOutdoors = 0;
    std::optional<float> highest;
    for (const assets::Entity& entity : layout.entities) {
        if (entity.text("classname").find("_spawn") == std::string_view::npos) continue;
        const Vec3 head = entity.origin() + Vec3{0, 0, 70};
        const Bounds above{head, head + Vec3{0, 0, 1e6F}};
        const bool isIndoors =
            std::any_of(layout.solids.begin(), layout.solids.end(),
                        [&](const Solid& solid) { return solid.isOpaque && solid.bounds.overlaps(above); });
        indoorsLessOutdoors += isIndoors ? 1 : -1;
        if (isIndoors) highest = std::max(highest.value_or(head.z), head.z);
    }
    return indoorsLessOutdoors > 0 ? highest : std::nullopt;
}

// A night map's plan must be as easy to read as a day map's.
void brighten(Picture& picture) {
    constexpr float wantedLevel = 200;
    std::vector<uint8_t> greens;
    for (size_t at = 1; at < picture.rgba.size(); at += 4) greens.push_back(picture.rgba[at]);
    const auto bright = greens.end() - std::ssize(greens) / 50;
    std::nth_element(greens.begin(), bright, greens.end());
    const float gain = std::clamp(wantedLevel / static_cast<float>(*bright + 1), 1.0F, 3.0F);
    for (uint8_t& byte : picture.rgba) byte = toByte(static_cast<float>(byte) * gain / 255);
}

}  // namespace

void addMinimapCorners(Layout& layout, const Mesh& mesh) {
    if (minimapCorners(layout).size() == 2) return;
    for (assets::Entity& entity : layout.entities) {
        if (entity.text("targetname") == minimapCornerName) setKey(entity, "targetname", "");
    }
    const Axes compass = compassOf(layout);
    const Bounds drawn = drawnBounds(mesh, compass);
    const float reach = std::max(drawn.size().x, drawn.size().y) * 0.52F;
    for (const float side : {-reach, reach}) {
        assets::Entity corner{
            {{"classname", "script_origin"}, {"targetname", std::string{minimapCornerName}}}};
        setKey(corner, "origin", compass.toWorld(drawn.centre() + Vec3{side, side, 0}));
        layout.entities.push_back(std::move(corner));
    }
}

Picture drawMinimap(const Viewer& viewer, const Layout& layout, const Mesh& mesh, int raysPerSide,
                    Work& work) {
    const Axes compass = compassOf(layout);
    Bounds area;
    for (const Vec3 corner : minimapCorners(layout)) area.add(compass.toLocal(corner));
    const float top = indoorHeight(layout).value_or(drawnBounds(mesh).maxs.z + 1024);
    const auto rayAt = [&](Vec2 point) {
        return Ray{compass.toWorld({Vec2{area.maxs} - Vec2{point.y, point.x} * Vec2{area.size()}, top}),
                   {0, 0, -1}};
    };
    Picture picture = viewer.draw(512, 512, raysPerSide, rayAt, work, Vec3{0.04F});
    brighten(picture);
    return picture;
}

Picture drawLoadingPicture(const Viewer& viewer, const Layout& layout, const Mesh& mesh, int raysPerSide,
                           Work& work) {
    Transform camera{toAxes({30, 45, 0})};
    if (const assets::Entity* chosen = layout.findEntity("mp_global_intermission")) {
        camera = {toAxes(chosen->angles()), chosen->origin()};
    } else if (const assets::Entity* spawn = layout.findEntity("_spawn")) {
        camera = {toAxes({.yaw = spawn->angles().yaw}), spawn->origin() + Vec3{0, 0, 60}};
    } else {
        const Bounds drawn = drawnBounds(mesh);
        camera.origin = drawn.centre() - camera.axes.forward * glm::length(drawn.size());
    }
    const Vec2 halfTangents{0.96F, 0.54F};  // it is shown at 16:9
    const auto rayAt = [&](Vec2 point) {
        return Ray{camera.origin,
                   glm::normalize(camera.axes.toWorld({1, (1.0F - point * 2.0F) * halfTangents}))};
    };
    return viewer.draw(1024, 512, raysPerSide, rayAt, work);
}

}  // namespace oiw::mapc
