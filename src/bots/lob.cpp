#include "bots/lob.h"

namespace oiw::bots {
namespace {

constexpr float longestFlight = 3;

Vec2 launchSpeeds(const assets::Projectile& figures, float elevation) {
    return headingOf(elevation) * static_cast<float>(figures.speed) +
           Vec2{figures.forwardSpeed, figures.upSpeed};
}

// How far above a mark that lies `way` ahead and up the missile passes.
float overshoot(Vec2 speeds, Vec2 way, float gravity) {
    const float seconds = way.x / std::max(speeds.x, 1.0F);
    return (speeds.y - gravity * seconds / 2) * seconds - way.y;
}

std::optional<Lob> follow(const Situation& now, Vec3 start, Vec3 velocity, Vec3 mark, float seconds) {
    constexpr int steps = 8;
    constexpr float nearEnough = 130;
    constexpr collision::Hull margin{5, 10};
    const auto at = [&](float time) {
        return start + velocity * time -
               Vec3{0, 0, now.snapshot.match.tuning.gravity * time * time / 2 + margin.radius};
    };
    for (int step = 0; step < steps; ++step) {
        const float from = seconds * static_cast<float>(step) / steps;
        const auto flight = now.space.traceHull(at(from), at(from + seconds / steps), margin,
                                                assets::contents::blocksMissiles & ~assets::contents::sky);
        if (!flight.hit()) continue;
        const bool reaches =
            glm::distance(flight.end, mark) < nearEnough &&
            !now.space.blocks(flight.end + Vec3{0, 0, 16}, mark + Vec3{0, 0, 40}, assets::contents::solid);
        return reaches ? std::optional{Lob{.landing = flight.end, .seconds = from}} : std::nullopt;
    }
    return Lob{.landing = mark, .seconds = seconds};
}

}  // namespace

std::optional<Lob> findLob(const Situation& now, const assets::Weapon& missile, Vec3 mark) {
    constexpr float step = 4;
    constexpr float stoppingSeconds = 0.11F;
    const float gravity = now.snapshot.match.tuning.gravity;
    const Vec3 start = now.state.origin + standingEye + Vec3{Vec2{now.state.velocity} * stoppingSeconds, 0};
    const Vec2 heading = headingAlong(mark - start);
    const Vec2 way{glm::length(Vec2{mark - start}), mark.z - start.z};
    const auto missAt = [&](float elevation) {
        return overshoot(launchSpeeds(missile.projectile, elevation), way, gravity);
    };
    for (int index = -12; index < 20; ++index) {
        const float low = static_cast<float>(index) * step;
        const float below = missAt(low);
        const float above = missAt(low + step);
        if ((below < 0) == (above < 0)) continue;
        const float elevation = low + step * below / (below - above);
        const Vec2 speeds = launchSpeeds(missile.projectile, elevation);
        const float seconds = way.x / std::max(speeds.x, 1.0F);
        auto lob = seconds < longestFlight ? follow(now, start, {heading * speeds.x, speeds.y}, mark, seconds)
                                           : std::nullopt;
        if (!lob) continue;
        lob->direction = {heading * cosDegrees(elevation), sinDegrees(elevation)};
        return lob;
    }
    return std::nullopt;
}

}  // namespace oiw::bots
