#include "scene/studio.h"

#include "anim/pose.h"
#include "render/frustum.h"
#include "render/studio_light.h"

namespace oiw::scene {
namespace {

constexpr float studioFov = 18;
constexpr Vec4 backdropColour{0.40F, 0.44F, 0.49F, 1};
constexpr Vec4 floorColour{0.33F, 0.36F, 0.40F, 1};

// The camera looks along x at `subject`, and nearly fills the picture with it.
render::Camera cameraFor(const Bounds& subject, render::Viewport viewport) {
    const Vec2 tangents = render::halfTangents(studioFov, viewport.size());
    const Vec3 half = subject.size() * 0.5F;
    const float distance = glm::max(half.y / tangents.x, half.z * 1.06F / tangents.y) * 1.04F + half.x;
    return {.origin = subject.centre() - Vec3{glm::max(distance, half.x + 3), 0, 0},
            .verticalFov = studioFov};
}

render::Sprite plainQuad(Vec3 centre, Vec3 across, Vec3 up, Vec4 colour) {
    return {
        .corners = {centre - across + up, centre + across + up, centre + across - up, centre - across - up},
        .colour = colour};
}

}  // namespace

void addPosedVertices(const assets::Model& model, std::span<const Transform> bones,
                      const Transform& placement, Bounds& bounds) {
    if (model.lods.empty()) return;
    for (const assets::ModelSurface& surface : model.lods.front().surfaces) {
        size_t vertex = 0;
        const auto add = [&](const Transform& bone) {
            const Vec3 position = surface.vertices[vertex++].position;
            if (bone.axes.forward != Vec3{0}) bounds.add(placement.apply(bone.apply(position)));
        };
        for (const assets::VertexWeights& weights : surface.weights) add(bones[weights.bones[0]]);
        for (const assets::RigidRun& run : surface.rigidRuns) {
            for (int i = 0; i < run.vertexCount; ++i) add(bones[run.bone]);
        }
    }
}

assets::GfxWorld studioWorld() {
    return {.sun = render::studioSun()};
}

// The exhibit turns and the camera does not, so that every side is seen in the same light.
void drawExhibit(const Exhibit& exhibit, render::Viewport viewport, render::Renderer& renderer,
                 render::Frame& frame) {
    anim::Rig rig;
    for (const Exhibit::Part& part : exhibit.parts) rig.attach(*part.model, part.tag);
    for (const std::string& tag : exhibit.hiddenTags) rig.hide(tag);
    anim::Pose pose{rig};
    for (const auto& [animation, phase] : exhibit.layers) pose.play(anim::Clip{rig, *animation}, phase);
    pose.solve();

    const bool firstPerson = exhibit.framing == Exhibit::Framing::FirstPerson;
    const Transform placement = Transform{toAxes(exhibit.from)}.inverse();
    render::View& view = frame.views.emplace_back(render::View{.viewport = viewport});
    Bounds subject;
    for (size_t part = 0; part < exhibit.parts.size(); ++part) {
        const assets::Model& model = *exhibit.parts[part].model;
        const size_t first = frame.bones.size();
        frame.bones.resize(first + model.bones.size());
        const auto bones = std::span{frame.bones}.subspan(first);
        pose.skin(part, bones);
        addPosedVertices(model, bones, placement, subject);
        view.models.push_back({.model = renderer.model(model),
                               .placement = placement,
                               .firstBone = static_cast<uint32_t>(first),
                               .boneCount = static_cast<uint32_t>(bones.size()),
                               .firstPerson = firstPerson});
    }

    const auto around = [&](Vec3 point, Vec3 reach) {
        return Bounds{placement.apply(point) - reach, placement.apply(point) + reach};
    };
    const auto head = rig.findBone("j_head");
    if (exhibit.framing == Exhibit::Framing::Head && head)
        subject = around(pose.transform(*head).origin + Vec3{0, 0, 1}, Vec3{8.5F});
    if (exhibit.framing == Exhibit::Framing::Stage) subject = around({-3, 0, 34}, {20, 36, 37});
    if (subject.mins.x > subject.maxs.x) subject = around(Vec3{0}, Vec3{1});
    if (!firstPerson) view.camera = cameraFor(subject, viewport);

    const float far = 100 + 4 * glm::length(subject.size()) - view.camera.origin.x;
    view.sprites.push_back(plainQuad({far, 0, 0}, {0, far * 9, 0}, {0, 0, far * 9}, backdropColour));
    if (exhibit.framing == Exhibit::Framing::Stage)
        view.sprites.push_back(
            plainQuad(Vec3{0}, placement.axes.forward * 50.0F, placement.axes.left * 24.0F, floorColour));
}

}  // namespace oiw::scene
