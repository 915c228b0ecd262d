#include "ui/minimap.h"

namespace oiw::ui {
namespace {

constexpr float radius = 80;
constexpr float reach = 1250;  // inches from the player to the rim
constexpr Vec2 centre{margin + radius};

Vec2 turnedClockwise(Vec2 offset, float degrees) {
    const Vec2 turn{cosDegrees(degrees), sinDegrees(degrees)};
    return turn * offset.x + Vec2{-turn.y, turn.x} * offset.y;
}

// Quads cannot be clipped, so the round view is made of strips. The frame hides their ends.
void drawSheet(Canvas& canvas, const Chart& chart, Vec3 middle, float yaw) {
    constexpr int strips = 48;
    constexpr float inner = reach * 0.975F;
    constexpr float height = 2 * inner / strips;
    const Vec2 here = chart.sheet.place(middle);
    for (int strip = 0; strip < strips; ++strip) {
        const float top = static_cast<float>(strip) * height - inner;
        const float half = std::sqrt(inner * inner - (top + height / 2) * (top + height / 2));
        const Vec2 low = glm::max(here + Vec2{-half, top}, 0.0F);
        const Vec2 high = glm::min(here + Vec2{half, top + height}, chart.sheet.size);
        if (low.x >= high.x || low.y >= high.y) continue;
        std::array<Vec2, 4> corners = render::rectangle(low - here, high - low);
        for (Vec2& corner : corners)
            corner = centre + turnedClockwise(corner * (radius / reach), yaw - chart.sheet.northYaw);
        canvas.quad({.corners = corners,
                     .colour = {0.8F, 0.8F, 0.8F, 0.9F},
                     .material = chart.picture.value_or(render::MaterialHandle::White),
                     .uvMin = low / chart.sheet.size,
                     .uvMax = high / chart.sheet.size});
    }
}

}  // namespace

MapLens drawMinimap(Canvas& canvas, const Moment& moment, const Chart& chart) {
    const Art& art = moment.art;
    const Vec3 middle = moment.own.state.alive ? moment.own.state.origin : moment.camera.origin;
    const float yaw = toAngles(moment.camera.axes.forward).yaw;
    canvas.picture(art[Picture::Disc], centre, Vec2{2 * radius}, faded(colours::panel, 0.65F));
    if (chart.picture) drawSheet(canvas, chart, middle, yaw);
    canvas.picture(art[Picture::Ring], centre, Vec2{2 * radius + 4});
    canvas.text(centre + turnedClockwise({0, 1 - radius}, yaw - chart.sheet.northYaw), "N",
                {.size = 15, .colour = colours::own, .align = Align::Centre});
    return {centre, middle, yaw, radius / reach, Vec2{radius - 9}, true};
}

}  // namespace oiw::ui
