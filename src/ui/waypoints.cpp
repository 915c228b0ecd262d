#include "ui/waypoints.h"

#include <algorithm>

namespace oiw::ui {
namespace {

// From the middle of the view to where signs stop: clear of the minimap and the gauges, at 1280x720.
Vec2 signReach(const Canvas& canvas) {
    return canvas.centre() - Vec2{60, 96};
}

// On an oval about the middle, as an offset from it. What is behind the viewer goes to the bottom.
Vec2 towardsEdge(const Canvas& canvas, const render::Camera& camera, Vec3 point) {
    const Vec3 seen = camera.axes.toLocal(point - camera.origin);
    const Vec2 way = Vec2{-seen.y, -seen.z + glm::max(-seen.x, 0.0F) + 0.01F} / signReach(canvas);
    return way / glm::max(glm::length(way), 1e-9F) * signReach(canvas);
}

struct SignPlace {
    Vec2 offset{0};  // from the middle of the view
    bool inView = false;
};

SignPlace placeSign(const Canvas& canvas, const Moment& moment, const Waypoint& waypoint) {
    const std::optional<Vec2> seen = project(canvas, moment, waypoint.origin, Vec2{0});
    const bool inView = seen && glm::length((*seen - canvas.centre()) / signReach(canvas)) <= 1;
    return {inView ? *seen - canvas.centre() : towardsEdge(canvas, moment.camera, waypoint.origin), inView};
}

// Slides the signs at the edge along it, until none covers another.
void spreadSigns(std::span<SignPlace> places, Vec2 reach) {
    constexpr float apart = 38;
    constexpr int passes = 8;
    const auto slide = [&](SignPlace& place, Vec2 by) {
        const Vec2 moved = place.offset + by;
        place.offset = moved / glm::max(glm::length(moved / reach), 1e-6F);
    };
    for (int pass = 0; pass < passes; ++pass) {
        for (size_t index = 0; index < places.size(); ++index) {
            SignPlace& one = places[index];
            for (SignPlace& other : places.subspan(index + 1)) {
                const Vec2 between = other.offset - one.offset;
                const float overlap = apart - glm::length(between);
                if (one.inView || other.inView || overlap <= 0) continue;
                const Vec2 outward = glm::normalize(one.offset / (reach * reach));
                const Vec2 along{outward.y, -outward.x};
                const Vec2 push = along * (glm::dot(between, along) < 0 ? -overlap : overlap) / 2.0F;
                slide(one, -push);
                slide(other, push);
            }
        }
    }
}

// Of signs that stand in line, each rises clear of those below it, with their distances. It does so gradually
// as they come together, so that none jumps.
void stackSigns(std::span<SignPlace> places) {
    constexpr Vec2 room{46, 62};
    constexpr float ramp = 24;
    std::array<SignPlace*, sim::maxSites + 1> upwards{};
    size_t count = 0;
    for (SignPlace& place : places) {
        if (!place.inView) continue;
        const auto end = upwards.begin() + count++;
        const auto above = std::find_if(
            upwards.begin(), end, [&](const SignPlace* other) { return other->offset.y < place.offset.y; });
        std::move_backward(above, end, end + 1);
        *above = &place;
    }
    for (size_t index = 1; index < count; ++index) {
        Vec2& offset = upwards[index]->offset;
        for (const SignPlace* lower : std::span{upwards}.first(index)) {
            const float share =
                1 - glm::smoothstep(room.x, room.x + ramp, glm::abs(lower->offset.x - offset.x));
            offset.y = glm::mix(offset.y, glm::min(offset.y, lower->offset.y - room.y), share);
        }
    }
}

void drawWaypoint(Canvas& canvas, const Moment& moment, const Waypoint& waypoint, const SignPlace& place) {
    constexpr float inchesAMetre = 39.37F;
    const auto [offset, inView] = place;
    const Vec2 at = canvas.centre() + offset;

    // It must not hide whoever is aimed at.
    const float aside = glm::smoothstep(30.0F, 110.0F, glm::length(offset));
    float opacity = glm::mix(0.55F - 0.35F * moment.own.state.weapon.aim, 0.9F, aside);
    if (waypoint.urgent)
        opacity *= 0.7F + 0.3F * sinDegrees(static_cast<float>(moment.shown.timeMs() % 720) / 2);
    canvas.picture(moment.art.sign(waypoint.task, waypoint.label).inView, at, Vec2{inView ? 40.0F : 32.0F},
                   faded(Vec4{1}, opacity));
    if (waypoint.progress > 0)
        drawBar(canvas, moment.art, at - Vec2{0, 27}, {34, 3}, waypoint.progress,
                moment.colourOf(waypoint.taker));
    if (inView) {
        canvas.text(at + Vec2{0, 29},
                    Label{"{:.0f} m", glm::distance(waypoint.origin, moment.camera.origin) / inchesAMetre},
                    {.size = 15, .colour = faded(colours::plain, opacity), .align = Align::Centre});
    } else {
        const Vec2 way = glm::normalize(offset);
        canvas.picture(moment.art[Picture::Pointer], at + way * 23.0F, {20, 10},
                       faded(colours::plain, opacity), toAngles({-way.y, way.x, 0}).yaw);
    }
}

}  // namespace

char labelOf(const sim::MatchState& match, size_t site) {
    const bool lettered = match.mode == sim::Mode::Domination || match.mode == sim::Mode::SearchAndDestroy;
    return lettered ? static_cast<char>('a' + site) : '\0';
}

Waypoints::Waypoints(const Moment& moment) {
    const sim::MatchState& match = moment.shown.match;
    if (match.roundOver()) return;
    if (match.mode == sim::Mode::SearchAndDestroy || match.mode == sim::Mode::Sabotage) {
        addTargets(moment);
    } else {
        addGround(moment);
    }
}

void Waypoints::addGround(const Moment& moment) {
    const sim::MatchState& match = moment.shown.match;
    const float height = match.mode == sim::Mode::Domination ? 140 : 72;
    for (size_t index = 0; index < match.siteCount; ++index) {
        const sim::Objective& site = match.sites[index];
        if (!site.active) continue;
        const Task held = site.owner == moment.player.team ? Task::Defend : Task::Capture;
        add({site.origin + Vec3{0, 0, height}, site.owner ? held : Task::CaptureNeutral,
             labelOf(match, index), site.progress(), site.taker.value_or(sim::Team::Allies),
             site.taker.has_value()});
    }
}

void Waypoints::addTargets(const Moment& moment) {
    const sim::MatchState& match = moment.shown.match;
    const sim::Bomb& bomb = match.bomb;
    const sim::Team team = moment.player.team;
    const Vec3 overBomb = bomb.origin + Vec3{0, 0, 32};
    if (bomb.state == sim::BombState::Planted) {
        const Task task = match.sites[bomb.site].owner == team ? Task::Defuse : Task::Defend;
        add({.origin = overBomb, .task = task, .label = labelOf(match, bomb.site), .urgent = true});
        return;
    }
    for (size_t index = 0; index < match.siteCount; ++index) {
        const sim::Objective& site = match.sites[index];
        if (site.destroyed) continue;
        add({site.origin + Vec3{0, 0, 72}, site.owner == team ? Task::Defend : Task::Destroy,
             labelOf(match, index)});
    }
    // Nobody is shown where the other side has its bomb.
    const sim::PlayerView* carrier = moment.shown.player(bomb.carrier);
    if (bomb.state == sim::BombState::Lying &&
        (match.mode == sim::Mode::Sabotage || team == match.attackers)) {
        add({overBomb, Task::Fetch});
    } else if (bomb.state == sim::BombState::Carried && carrier != nullptr && carrier->team == team &&
               carrier != &moment.player) {
        add({carrier->origin + Vec3{0, 0, carrier->eyeHeight + 50}, Task::Fetch});
    }
}

void Waypoints::draw(Canvas& canvas, const Moment& moment) const {
    std::array<SignPlace, sim::maxSites + 1> places;
    for (size_t index = 0; index < count_; ++index) places[index] = placeSign(canvas, moment, found_[index]);
    spreadSigns(std::span{places}.first(count_), signReach(canvas));
    stackSigns(std::span{places}.first(count_));
    for (size_t index = 0; index < count_; ++index)
        drawWaypoint(canvas, moment, found_[index], places[index]);
}

}  // namespace oiw::ui
