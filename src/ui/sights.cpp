#include "ui/sights.h"

#include "render/frustum.h"
#include "sim/aiming.h"
#include "sim/anatomy.h"

namespace oiw::ui {
namespace {

// Canvas units for each unit of tangent from the line of sight.
float focalLength(const Canvas& canvas, const render::Camera& camera) {
    return canvas.centre().y / render::halfTangents(camera.verticalFov, canvas.size()).y;
}

bool inSight(const Moment& moment, Vec3 point) {
    return !moment.level.collision.blocks(moment.camera.origin, point, assets::contents::blocksSight);
}

const sim::PlayerView* playerAimedAt(const Moment& moment) {
    const Vec3 eye = moment.camera.origin;
    const Vec3 forward = moment.camera.axes.forward;
    const sim::PlayerView* nearest = nullptr;
    float distance = 2000;
    for (const sim::PlayerView& other : moment.shown.players) {
        if (!other.alive || other.slot == moment.player.slot) continue;
        const auto hit = moment.level.anatomy.hit(other, eye, forward, false);
        if (!hit || hit->distance >= distance) continue;
        nearest = &other;
        distance = hit->distance;
    }
    return nearest != nullptr && inSight(moment, eye + forward * distance) ? nearest : nullptr;
}

}  // namespace

void drawCrosshair(Canvas& canvas, const Moment& moment) {
    const sim::PlayerState& state = moment.own.state;
    if (state.sprinting) return;
    const Vec2 centre = canvas.centre();
    const sim::PlayerView* target = playerAimedAt(moment);
    const Vec4 colour = target != nullptr ? moment.colourOf(target->team) : colours::plain;
    if (target != nullptr && target->team != moment.player.team)
        canvas.text(centre + Vec2{0, -96}, target->name,
                    {.size = 15, .colour = colour, .align = Align::Centre});

    const float spread = sim::spreadDegrees(state, moment.weapon(), moment.shown.match.tuning);
    const float gap =
        glm::max(focalLength(canvas, moment.camera) * sinDegrees(spread) / cosDegrees(spread), 3.0F);
    const Vec4 ink = faded(colour, (1 - state.weapon.aim * 2.5F) * (state.weapon.reloading() ? 0.4F : 0.9F));
    constexpr float length = 11;
    constexpr float thickness = 2;
    for (const float start : {-gap - length, gap}) {
        canvas.fillOutlined(centre + Vec2{start, -thickness / 2}, {length, thickness}, ink);
        canvas.fillOutlined(centre + Vec2{-thickness / 2, start}, {thickness, length}, ink);
    }
}

void drawTeamMates(Canvas& canvas, const Moment& moment) {
    constexpr float farthestName = 1600;
    constexpr float nameWidth = 150;
    for (const sim::PlayerView& mate : moment.shown.players) {
        if (!mate.alive || mate.team != moment.player.team || mate.slot == moment.player.slot) continue;
        const Vec3 head = mate.origin + Vec3{0, 0, sim::eyeHeightOf(mate.stance) + 4};
        const Vec3 seen = moment.camera.axes.toLocal(head + Vec3{0, 0, 10} - moment.camera.origin);
        if (seen.x < 16) continue;
        const Vec2 at =
            canvas.centre() - Vec2{seen.y, seen.z} * (focalLength(canvas, moment.camera) / seen.x);
        // Nothing may spill into a neighbouring viewport.
        const Vec2 border{nameWidth / 2, 36};
        if (at != glm::clamp(at, border, canvas.size() - Vec2{border.x, 0})) continue;

        const bool visible = inSight(moment, head);
        canvas.picture(moment.art.friendMarker, at - Vec2{0, 8}, Vec2{visible ? 16.0F : 11.0F},
                       faded(colours::friendly, visible ? 1 : 0.4F));
        if (!visible) continue;
        canvas.text(at - Vec2{0, 23}, mate.name,
                    {.size = 15,
                     .colour = faded(colours::friendly, opacityAt(seen.x, farthestName, 300)),
                     .align = Align::Centre,
                     .maxWidth = nameWidth});
    }
}

}  // namespace oiw::ui
