#include "ui/map_marks.h"

#include "sim/streaks.h"

namespace oiw::ui {
namespace {

constexpr float pingSeconds = 2;
constexpr float crossingSeconds = 0.8F;  // of the sweep's line
constexpr float sweptSeconds = 4;

void drawAircraft(Canvas& canvas, const Moment& moment, const MapLens& lens) {
    const auto mark = [&](Picture picture, Vec3 origin, float yaw, bool friendly) {
        canvas.picture(moment.art[picture], lens.place(origin), Vec2{26},
                       friendly ? moment.palette().friendly : moment.palette().hostile, lens.yaw - yaw);
    };
    for (const sim::Thing& thing : moment.shown.things) {
        const sim::PlayerView* owner = moment.shown.player(thing.owner);
        if (thing.kind == sim::ThingKind::Jet)
            mark(Picture::Jet, thing.origin, thing.angles.yaw, owner != nullptr && moment.isFriend(*owner));
    }
    if (const std::optional<sim::Helicopter>& craft = moment.shown.match.helicopter)
        mark(Picture::Helicopter, craft->origin, craft->angles.yaw,
             moment.isFriend(craft->owner, craft->team));
}

// The game's own marks have their colours painted in, so another palette needs white ones to tint.
void markFriend(Canvas& canvas, const Moment& moment, Vec2 at, float degrees) {
    if (moment.choices.teamColours == 0) {
        canvas.picture(moment.art[Picture::FriendOnMap], at, Vec2{16}, Vec4{1}, degrees);
    } else {
        canvas.picture(moment.art[Picture::Friend], at, {14, -18}, moment.palette().friendly, degrees);
    }
}

void markEnemy(Canvas& canvas, const Moment& moment, Picture picture, Vec2 at, float size, float opacity) {
    if (moment.choices.teamColours == 0) {
        canvas.picture(moment.art[picture], at, Vec2{size}, faded(Vec4{1}, opacity));
        return;
    }
    canvas.picture(moment.art[Picture::Disc], at, Vec2{size * 0.7F}, faded(colours::panel, opacity));
    canvas.picture(moment.art[Picture::Disc], at, Vec2{size * 0.55F},
                   faded(moment.palette().hostile, opacity));
}

}  // namespace

Vec2 MapLens::place(Vec3 point) const {
    const Vec3 seen = toAxes({.yaw = yaw}).toLocal(point - middle) * scale;
    const Vec2 offset{-seen.y, -seen.x};
    return centre +
           (round ? offset / glm::max(glm::length(offset / reach), 1.0F) : glm::clamp(offset, -reach, reach));
}

void MapMarks::advance(const sim::Snapshot& shown, const sim::Level& level, sim::Slot slot, float seconds) {
    for (Ping& ping : shots_) ping.age += seconds;
    for (Ping& ping : swept_) ping.age += seconds;
    for (const sim::Event& event : shown.events) {
        const bool sensed = event.kind == sim::EventKind::Notice && event.notice == sim::Notice::Heartbeat &&
                            event.actor == slot;
        const bool swept = event.kind == sim::EventKind::Sweep && !shown.areEnemies(slot, event.actor);
        if ((sensed || swept) && event.target < sim::maxPlayers)
            swept_[event.target] = {.at = event.from, .age = 0};
        const sim::PlayerView* shooter = shown.player(event.actor);
        if (shooter == nullptr || level.arsenal.isStreak(event.weapon)) continue;
        const assets::Weapon& weapon = level.weapons[event.weapon];
        const bool launched =
            event.kind == sim::EventKind::Launch && weapon.type != assets::WeaponType::Grenade;
        if (launched || (event.kind == sim::EventKind::Shot && !weapon.silenced))
            shots_[shooter->slot] = {shooter->origin, shooter->team, 0};
    }
}

// A line crosses the map from the left, and each enemy appears as it passes.
void MapMarks::drawSweep(Canvas& canvas, const Moment& moment, const MapLens& lens) const {
    const float sinceSweep = static_cast<float>((sim::uavMs - moment.own.uavMs) % sim::sweepMs) / 1000;
    const float across = 2 * sinceSweep / crossingSeconds - 1;
    if (moment.own.uavMs > 0 && across < 1) {
        const float height = lens.round ? std::sqrt(glm::max(1 - across * across, 0.0F)) : 1;
        const float trail = glm::min(across + 1, 0.4F);
        canvas.picture(moment.art[Picture::Sweep], lens.centre + Vec2{across * lens.reach.x, 0},
                       2.0F * lens.reach * Vec2{trail, height});
    }
    for (const Ping& ping : swept_) {
        if (ping.age >= sweptSeconds) continue;
        const Vec2 at = lens.place(ping.at);
        if (at.x - lens.centre.x > (2 * ping.age / crossingSeconds - 1) * lens.reach.x) continue;
        markEnemy(canvas, moment, Picture::SweptEnemy, at, 14, opacityAt(ping.age, sweptSeconds, 1.5F));
    }
}

void MapMarks::draw(Canvas& canvas, const Moment& moment, const Waypoints& waypoints,
                    const MapLens& lens) const {
    const Art& art = moment.art;
    for (const Waypoint& waypoint : waypoints.all())
        canvas.picture(art.sign(waypoint.task, waypoint.label).onMap, lens.place(waypoint.origin), Vec2{22});
    for (const sim::PlayerView& mate : moment.shown.players) {
        if (!mate.alive || !moment.isFriend(mate) || mate.slot == moment.player.slot) continue;
        markFriend(canvas, moment, lens.place(mate.origin), lens.yaw - mate.view.yaw);
    }
    drawSweep(canvas, moment, lens);
    for (sim::Slot slot = 0; slot < sim::maxPlayers; ++slot) {
        const Ping& ping = shots_[slot];
        if (ping.age >= pingSeconds || moment.isFriend(slot, ping.team)) continue;
        markEnemy(canvas, moment, Picture::EnemyOnMap, lens.place(ping.at), 18,
                  opacityAt(ping.age, pingSeconds, 1));
    }
    drawAircraft(canvas, moment, lens);
    canvas.picture(art[Picture::PlayerOnMap], lens.place(moment.own.state.origin), Vec2{19}, Vec4{1},
                   lens.yaw - toAngles(moment.camera.axes.forward).yaw);
}

}  // namespace oiw::ui
