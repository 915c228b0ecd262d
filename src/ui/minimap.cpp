#include "ui/minimap.h"

namespace oiw::ui {
namespace {

constexpr float radius = 80;
constexpr Vec2 tapeSize{2 * radius, 22};
constexpr Vec2 centre{margin + radius, margin + radius + 16};

Vec2 turnedClockwise(Vec2 offset, float degrees) {
    const Vec2 turn{cosDegrees(degrees), sinDegrees(degrees)};
    return turn * offset.x + Vec2{-turn.y, turn.x} * offset.y;
}

// Quads cannot be clipped, so the round view is made of strips. The frame hides their ends.
void drawSheet(Canvas& canvas, const Chart& chart, Vec3 middle, float yaw) {
    constexpr int strips = 48;
    const float inner = chart.reach * 0.975F;
    const float height = 2 * inner / strips;
    const Vec2 here = chart.sheet.place(middle);
    for (int strip = 0; strip < strips; ++strip) {
        const float top = static_cast<float>(strip) * height - inner;
        const float half = std::sqrt(inner * inner - (top + height / 2) * (top + height / 2));
        const Vec2 low = glm::max(here + Vec2{-half, top}, 0.0F);
        const Vec2 high = glm::min(here + Vec2{half, top + height}, chart.sheet.size);
        if (low.x >= high.x || low.y >= high.y) continue;
        std::array<Vec2, 4> corners = render::rectangle(low - here, high - low);
        for (Vec2& corner : corners)
            corner = centre + turnedClockwise(corner * (radius / chart.reach), yaw - chart.sheet.northYaw);
        canvas.quad({.corners = corners,
                     .colour = {0.8F, 0.8F, 0.8F, 0.9F},
                     .material = chart.picture.value_or(render::MaterialHandle::White),
                     .uvMin = low / chart.sheet.size,
                     .uvMax = high / chart.sheet.size});
    }
}

// Over the minimap, the points of the compass slide past a mark. `bearing` is clockwise from north.
void drawTickertape(Canvas& canvas, const Art& art, float bearing) {
    constexpr std::array<std::string_view, 8> points{"N", "NE", "E", "SE", "S", "SW", "W", "NW"};
    constexpr int ticksPerPoint = 3;
    constexpr int ticks = points.size() * ticksPerPoint;
    constexpr float degreesToEnd = 80;
    constexpr Vec2 middle{centre.x, centre.y - radius - 6 - tapeSize.y / 2};
    drawBand(canvas, art, middle, tapeSize * Vec2{1.25F, 1}, 0.7F);
    for (int tick = 0; tick < ticks; ++tick) {
        const float along = wrapDegrees(static_cast<float>(tick) * 360 / ticks - bearing) / degreesToEnd;
        const float opacity = opacityAt(glm::abs(along), 1, 0.3F);
        if (opacity == 0) continue;
        const Vec2 at = middle + Vec2{along * tapeSize.x / 2, 0};
        if (tick % ticksPerPoint != 0) {
            canvas.fill(at - Vec2{0.5F, 3}, {1, 6}, faded(colours::quiet, opacity));
            continue;
        }
        const Vec4 ink = tick % (2 * ticksPerPoint) == 0 ? colours::plain : colours::quiet;
        canvas.text(
            at, points[tick / ticksPerPoint],
            {.size = 15, .colour = faded(tick == 0 ? colours::own : ink, opacity), .align = Align::Centre});
    }
    canvas.picture(art[Picture::Friend], middle - Vec2{0, tapeSize.y / 2 + 1}, {11, 9}, colours::own);
}

}  // namespace

MapLens drawMinimap(Canvas& canvas, const Moment& moment, const Chart& chart) {
    const Art& art = moment.art;
    const Vec3 middle = moment.own.state.alive ? moment.own.state.origin : moment.camera.origin;
    const float facing = toAngles(moment.camera.axes.forward).yaw;
    const float yaw = moment.choices.turningMinimap ? facing : chart.sheet.northYaw;
    drawTickertape(canvas, art, chart.sheet.northYaw - facing);
    canvas.picture(art[Picture::Disc], centre, Vec2{2 * radius}, faded(colours::panel, 0.65F));
    if (chart.picture) drawSheet(canvas, chart, middle, yaw);
    canvas.picture(art[Picture::Ring], centre, Vec2{2 * radius + 4});
    canvas.text(centre + turnedClockwise({0, 1 - radius}, yaw - chart.sheet.northYaw), "N",
                {.size = 15, .colour = colours::own, .align = Align::Centre});
    return {centre, middle, yaw, radius / chart.reach, Vec2{radius - 9}, true};
}

}  // namespace oiw::ui
