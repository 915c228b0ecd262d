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

Vec2 northAndWest(Vec3 point, float northYaw) {
    return toAxes({.yaw = northYaw}).toLocal(point);
}

}  // namespace

MapSheet MapSheet::of(const assets::MapEntities& map) {
    MapSheet sheet;
    Bounds area;
    int corners = 0;
    if (!map.entities.empty()) sheet.northYaw = map.entities.front().number("northyaw").value_or(0);
    for (const assets::Entity& entity : map.entities) {
        if (entity.text("targetname") != "minimap_corner") continue;
        area.add({northAndWest(entity.origin(), sheet.northYaw), 0});
        ++corners;
    }
    if (corners != 2) return sheet;
    sheet.northWest = area.maxs;
    sheet.size = {area.size().y, area.size().x};
    return sheet;
}

Vec2 MapSheet::place(Vec3 point) const {
    const Vec2 inward = northWest - northAndWest(point, northYaw);
    return {inward.y, inward.x};
}

// Quads cannot be clipped, so the round view is made of strips. The frame hides their ends.
void Minimap::drawSheet(Canvas& canvas, Vec3 middle, float yaw) const {
    constexpr int strips = 48;
    constexpr float inner = reach * 0.975F;
    constexpr float height = 2 * inner / strips;
    const Vec2 here = sheet_.place(middle);
    for (int strip = 0; strip < strips; ++strip) {
        const float top = static_cast<float>(strip) * height - inner;
        const float half = std::sqrt(inner * inner - (top + height / 2) * (top + height / 2));
        const Vec2 low = glm::max(here + Vec2{-half, top}, 0.0F);
        const Vec2 high = glm::min(here + Vec2{half, top + height}, sheet_.size);
        if (low.x >= high.x || low.y >= high.y) continue;
        std::array<Vec2, 4> corners = render::rectangle(low - here, high - low);
        for (Vec2& corner : corners)
            corner = centre + turnedClockwise(corner * (radius / reach), yaw - sheet_.northYaw);
        canvas.quad({.corners = corners,
                     .colour = {0.8F, 0.8F, 0.8F, 0.9F},
                     .material = picture_.value_or(render::MaterialHandle::White),
                     .uvMin = low / sheet_.size,
                     .uvMax = high / sheet_.size});
    }
}

void Minimap::advance(const sim::Snapshot& shown, const sim::Level& level, float seconds) {
    for (Ping& ping : pings_) ping.age += seconds;
    for (const sim::Event& event : shown.events) {
        const sim::PlayerView* shooter = shown.player(event.actor);
        if (shooter == nullptr) continue;
        const assets::Weapon& weapon = level.weapons[event.weapon];
        const bool launched =
            event.kind == sim::EventKind::Launch && weapon.type == assets::WeaponType::Projectile;
        if (launched || (event.kind == sim::EventKind::Shot && !weapon.silenced))
            pings_[shooter->slot] = {shooter->origin, shooter->team, 0};
    }
}

void Minimap::draw(Canvas& canvas, const Moment& moment) const {
    const Art& art = moment.art;
    const Vec3 middle = moment.own.state.origin;
    const float yaw = toAngles(moment.camera.axes.forward).yaw;
    canvas.picture(art[Picture::Disc], centre, Vec2{2 * radius}, faded(colours::panel, 0.65F));
    if (picture_) drawSheet(canvas, middle, yaw);
    canvas.picture(art[Picture::Ring], centre, Vec2{2 * radius + 4});
    canvas.text(centre + turnedClockwise({0, 1 - radius}, yaw - sheet_.northYaw), "N",
                {.size = 15, .colour = colours::own, .align = Align::Centre});

    // Those who are out of reach stay at the rim.
    const auto placeOf = [&](Vec3 point) {
        const Vec2 seen = northAndWest(point - middle, yaw) * (radius / reach);
        return centre - Vec2{seen.y, seen.x} / glm::max(glm::length(seen) / (radius - 9), 1.0F);
    };
    for (const sim::PlayerView& mate : moment.shown.players) {
        if (!mate.alive || mate.team != moment.player.team || mate.slot == moment.player.slot) continue;
        canvas.picture(art[Picture::FriendOnMap], placeOf(mate.origin), Vec2{16}, Vec4{1},
                       yaw - mate.view.yaw);
    }
    for (const Ping& ping : pings_) {
        if (ping.team == moment.player.team) continue;
        canvas.picture(art[Picture::EnemyOnMap], placeOf(ping.at), Vec2{18},
                       faded(Vec4{1}, opacityAt(ping.age, pingSeconds, 1)));
    }
    canvas.picture(art[Picture::PlayerOnMap], centre, Vec2{19});
}

}  // namespace oiw::ui
