#include "scene/showcase.h"

#include <cmath>

#include "render/frustum.h"
#include "scene/player_scripts.h"
#include "scene/studio.h"
#include "sim/arsenal.h"
#include "sim/repertoire.h"

namespace oiw::scene {
namespace {

constexpr float showcaseFov = 16;
constexpr Vec3 backdropRim{0.022F, 0.03F, 0.042F};

std::string_view paintedOr(const assets::Library& library, assets::Family family, std::string_view painted,
                           std::string_view plain) {
    return findFor<assets::Model>(library, painted, family) != nullptr ? painted : plain;
}

std::string_view paintedGun(const assets::Library& library, assets::Family family,
                            const assets::Weapon& weapon, uint8_t camo) {
    return paintedOr(library, family, sim::gunModelOf(weapon, camo), weapon.gunModel);
}

Figure gunAlone(const assets::Library& library, const assets::Weapon& weapon, uint8_t camo,
                render::Renderer& renderer) {
    const assets::Family family = familyOfModel(library, weapon.gunModel);
    const std::string_view model = paintedGun(library, family, weapon, camo);
    return {library, family, std::array<Figure::Part, 1>{{{model, {}, weapon.hiddenTags}}}, renderer};
}

Figure soldierWith(const assets::Library& library, const Costume& costume, const assets::Weapon* weapon,
                   uint8_t camo, render::Renderer& renderer) {
    const assets::Family family = costume.familyIn(library);
    std::vector<Figure::Part> parts = costume.parts();
    if (weapon != nullptr) {
        parts.push_back({paintedOr(library, family, sim::worldModelOf(*weapon, camo), weapon->worldModel),
                         names::gunOnBody, weapon->hiddenTags});
    }
    return {library, family, parts, renderer};
}

// A pool of light that fades into the dark, far enough back to clear a subject of that radius.
void addBackdrop(const Turntable& table, float radius, render::View& view) {
    constexpr int spokes = 24;
    constexpr std::array<std::pair<float, float>, 6> rings{
        {{0, 1}, {0.35F, 0.85F}, {0.7F, 0.5F}, {1.1F, 0.17F}, {1.5F, 0}, {3, 0}}};
    const float depth = radius * 2;
    const Vec2 reach =
        render::halfTangents(showcaseFov, table.viewport.size()) * (depth - view.camera.origin.x);
    const auto add = [&](size_t ring, int spoke) {
        const float degrees = static_cast<float>(spoke) * 360 / spokes;
        const Vec2 at = Vec2{cosDegrees(degrees), sinDegrees(degrees)} * reach * rings.at(ring).first;
        view.shapeVertices.push_back(
            {.position = {depth, at.x, at.y},
             .colour = {glm::mix(backdropRim, table.glow, rings.at(ring).second), 1}});
    };
    for (size_t ring = 0; ring + 1 < rings.size(); ++ring) {
        for (int spoke = 0; spoke < spokes; ++spoke) {
            for (const auto& [out, round] : {std::pair{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}})
                add(ring + out, spoke + round);
        }
    }
    view.shapes.push_back({.vertexCount = static_cast<uint32_t>(view.shapeVertices.size())});
}

// The camera looks along x at the origin, and takes in `half` to each side and above and below.
render::View& stageFor(const Turntable& table, Vec2 half, render::Frame& frame) {
    const Vec2 tangents = render::halfTangents(showcaseFov, table.viewport.size());
    const float radius = glm::length(half);
    const float distance = glm::max(half.x / tangents.x, half.y / tangents.y) + half.x * 0.3F;
    render::View& view = frame.views.emplace_back(render::View{.viewport = table.viewport});
    view.isPreview = true;
    view.camera = {.origin = {-glm::max(distance, radius + 5), 0, 0}, .verticalFov = showcaseFov};
    view.lights = {{Vec3{-2, 1.6F, 1.8F} * radius, radius * 9, {0.3F, 0.28F, 0.24F}},
                   {Vec3{1.2F, -2, 1.4F} * radius, radius * 9, {0.35F, 0.5F, 0.75F}}};
    addBackdrop(table, radius, view);
    return view;
}

// Takes `middle` to the origin.
Transform turnedOn(const Turntable& table, float restingYaw, Vec3 middle) {
    return Transform{toAxes({.pitch = -table.pitch})} * Transform{toAxes({.yaw = restingYaw + table.yaw})} *
           Transform{{}, -middle};
}

}  // namespace

GunShowcase::GunShowcase(const assets::Library& library, const assets::Weapon& weapon, uint8_t camo,
                         render::Renderer& renderer)
    : figure_{gunAlone(library, weapon, camo, renderer)} {
    std::vector<Transform> bones;
    std::vector<render::ModelInstance> parts;
    figure_.emit({}, bones, parts);
    const assets::Family family = figure_.family();
    if (const auto* model = library.find<assets::Model>(paintedGun(library, family, weapon, camo), family))
        addPosedVertices(*model, bones, {}, bounds_);
    if (bounds_.mins.x > bounds_.maxs.x) bounds_ = {Vec3{-1}, Vec3{1}};
}

void GunShowcase::draw(const Turntable& table, render::Frame& frame) {
    const Vec3 half = bounds_.size() * 0.5F;
    const float length = glm::length(Vec2{half});
    render::View& view = stageFor(table, Vec2{length * 1.1F, half.z * 1.2F + length * 0.08F}, frame);
    // Most guns are nearly black.
    figure_.emit({.placement = turnedOn(table, 90, bounds_.centre()), .leastLight = 1.25F}, frame.bones,
                 view.models);
}

SoldierShowcase::SoldierShowcase(const assets::Library& library, const Costume& costume,
                                 const assets::Weapon* weapon, uint8_t camo, render::Renderer& renderer)
    : figure_{soldierWith(library, costume, weapon, camo, renderer)} {
    PlayerScripts scripts{library};
    const auto& [script, prefix] = scripts.of(figure_.family(), costume.prefix());
    idle_ = figure_.clip(
        prefix,
        sim::Director{script, weapon != nullptr ? *weapon : assets::Weapon{}}.animation("idle", "idle"));
}

void SoldierShowcase::draw(const Turntable& table, double seconds, render::Frame& frame) {
    constexpr Vec3 waist{2, 0, 34};
    render::View& view = stageFor(table, {17, 39}, frame);
    const Transform placement = turnedOn(table, 180, waist);
    figure_.pose().reset();
    figure_.pose().play(idle_, static_cast<float>(std::fmod(seconds / std::max(idle_.seconds(), 0.1F), 1)));
    figure_.emit({.placement = placement}, frame.bones, view.models);
}

}  // namespace oiw::scene
