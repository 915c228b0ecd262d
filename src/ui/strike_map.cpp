#include "ui/strike_map.h"

namespace oiw::ui {
namespace {

// For a map without a picture: a grid, and the places where players come in.
void drawBareMap(Canvas& canvas, const Moment& moment, const MapLens& lens) {
    constexpr int squares = 8;
    const Vec2 corner = lens.centre - lens.reach;
    const Vec2 size = lens.reach * 2.0F;
    const Vec4 ink = faded(colours::plain, 0.14F);
    for (int line = 1; line < squares; ++line) {
        const Vec2 along = size * (static_cast<float>(line) / squares);
        canvas.fill(corner + Vec2{along.x, 0}, {1.5F, size.y}, ink);
        canvas.fill(corner + Vec2{0, along.y}, {size.x, 1.5F}, ink);
    }
    for (const sim::SpawnPoint& spawn : moment.level.spawns)
        canvas.picture(moment.art[Picture::Disc], lens.place(spawn.origin), Vec2{10}, ink);
}

}  // namespace

MapLens drawStrikeMap(Canvas& canvas, const Moment& moment, const Chart& chart, Vec2 cursor,
                      const BoundKeys& keys) {
    constexpr float struckInches = 1000;
    const input::MapSheet& sheet = chart.sheet;
    const Vec2 fits = (canvas.size() - Vec2{2 * margin, 130}) / sheet.size;
    const float scale = glm::min(fits.x, fits.y);
    const Vec2 size = sheet.size * scale;
    const Vec2 corner = canvas.centre() - size / 2.0F;
    const MapLens lens{
        canvas.centre(), {sheet.pointAt(sheet.size / 2.0F), 0}, sheet.northYaw, scale, size / 2.0F};

    canvas.fill(Vec2{0}, canvas.size(), faded(colours::panel, 0.45F));
    canvas.fill(corner - 2.0F, size + 4.0F, faded(colours::quiet, 0.7F));
    canvas.fill(corner, size, faded(colours::panel, 0.95F));
    if (chart.picture) {
        canvas.picture(*chart.picture, canvas.centre(), size);
    } else {
        drawBareMap(canvas, moment, lens);
    }
    canvas.picture(moment.art[Picture::Selector], corner + cursor * scale,
                   Vec2{glm::clamp(struckInches * scale, 44.0F, 120.0F)});
    canvas.text({canvas.centre().x, corner.y - 26}, "CHOOSE THE AIRSTRIKE'S TARGET",
                {.size = 30, .colour = colours::plain, .align = Align::Centre});
    canvas.text({canvas.centre().x, corner.y + size.y + 24},
                keys.pad ? Label{"{} calls it in   -   {} cancels", keys.jump, keys.streak}
                         : Label{"Fire to call it in   -   Aim{}{} to cancel",
                                 keys.streak.empty() ? "" : " or ", keys.streak},
                {.colour = colours::own, .align = Align::Centre});
    return lens;
}

}  // namespace oiw::ui
