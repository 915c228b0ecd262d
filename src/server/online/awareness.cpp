#include "server/online/awareness.h"

#include <algorithm>

#include "net/killcam.h"
#include "sim/rules.h"

namespace oiw::server {
namespace {

constexpr float touchRange = 200;
// As far as the base pack's steps carry. Silenced shots and throws count alike.
constexpr float stepRange = 1200;
constexpr float whizRange = 256;
constexpr sim::Tick memoryTicks = 800 / sim::tickMs;
// Most pairs are far apart, and are looked at half as often.
constexpr sim::Tick lookEveryTicks = 96 / sim::tickMs;
constexpr float nearRange = 700;
// A client's own player is ahead of the server's by the round trip.
constexpr float roundTripSeconds = 0.2F;
constexpr float leastReach = 40;

float distanceToPath(Vec3 point, Vec3 from, Vec3 to) {
    const Vec3 path = to - from;
    const float share =
        std::clamp(glm::dot(point - from, path) / std::max(glm::dot(path, path), 1.0F), 0.0F, 1.0F);
    return glm::distance(point, from + path * share);
}

// Four rays: between the eyes, past both sides from where each may soon be, and one that goes to another part
// of the body each time.
bool maySee(const sim::Body& a, const sim::Body& b, int look, float leadSeconds,
            const collision::Space& space) {
    const auto isClear = [&](Vec3 from, Vec3 to) { return !space.blocks(from, to, assets::contents::solid); };
    const auto at = [](const sim::Body& body, float height) { return body.origin + Vec3{0, 0, height}; };
    const Vec3 eyeA = at(a, a.eyeHeight);
    const Vec3 eyeB = at(b, b.eyeHeight);
    if (isClear(eyeA, eyeB)) return true;

    const Vec2 along{eyeB - eyeA};
    const Vec3 left = Vec3{-along.y, along.x, 0} / std::max(glm::length(along), 1.0F);
    for (const Vec3 side : {left, -left}) {
        const auto shift = [&](const sim::Body& body) {
            return side * (leastReach + std::max(glm::dot(body.velocity, side), 0.0F) * leadSeconds);
        };
        if (isClear(eyeA + shift(a), eyeB + shift(b))) return true;
    }
    const auto top = [&](const sim::Body& body) {
        return at(body, 76 + std::max(body.velocity.z, 0.0F) * leadSeconds);
    };
    const auto ahead = [&](const sim::Body& body) { return Vec3{Vec2{body.velocity}, 0} * leadSeconds; };
    if (look % 2 == 0) return isClear(top(a) + ahead(a), top(b) + ahead(b));
    // A shoulder or a foot may show alone, of either.
    const Vec3 part = left * (look % 8 < 4 ? 14.0F : -14.0F) + Vec3{0, 0, look % 4 == 1 ? 8 : 36};
    return isClear(eyeA, b.origin + part) || isClear(eyeB, a.origin + part);
}

}  // namespace

bool Awareness::isSecret(const sim::Snapshot& full, const sim::PlayerView& viewer,
                         const sim::PlayerView& other) const {
    return other.alive && other.slot != viewer.slot && !viewer.spectator && !net::isDecided(full.match) &&
           sim::rulesOf(level_.mode).areEnemies(viewer.team, other.team);
}

// What was known of one life says nothing of the next.
Awareness::Pair& Awareness::pairOf(const sim::PlayerView& viewer, const sim::PlayerView& other) {
    Pair& pair = pairs_[only_ == sim::nobody   ? viewer.slot * sim::maxPlayers + other.slot
                        : only_ == viewer.slot ? other.slot
                                               : sim::maxPlayers + viewer.slot];
    if (pair.otherEpoch != other.epoch) pair.knownUntil = -1;
    if (pair.otherEpoch != other.epoch || pair.ownEpoch != viewer.epoch) pair.nextLook = 0;
    pair.ownEpoch = viewer.epoch;
    pair.otherEpoch = other.epoch;
    return pair;
}

bool Awareness::isAudible(const sim::Event& event, const sim::PlayerView& viewer) const {
    using enum sim::EventKind;
    const bool isNear = glm::distance(event.from, viewer.origin) < stepRange;
    switch (event.kind) {
    case Shot:
    case Pellet:
    case Passage:
        return !level_.weapons[event.weapon].silenced || isNear ||
               distanceToPath(viewer.origin, event.from, event.to) < whizRange;
    case Launch: return isNear || level_.weapons[event.weapon].type != assets::WeaponType::Grenade;
    default: return isNear;
    }
}

std::optional<sim::Event> Awareness::hear(const sim::Event& event, const sim::Snapshot& full,
                                          const sim::PlayerView& viewer) {
    using enum sim::EventKind;
    if (event.kind == Footstep && !isAudible(event, viewer)) return std::nullopt;
    constexpr std::array noises{Shot, Pellet, Passage, Launch, Stab, PickUp, Footstep};
    const bool isNoise = std::ranges::count(noises, event.kind) > 0;
    // What falls from the sky or goes off says nothing of where its owner is.
    const bool isFromActor = (isNoise && !level_.arsenal.isStreak(event.weapon)) || event.kind == Footstep ||
                             (event.isBlow() && (event.cause == sim::DamageCause::Bullet ||
                                                 event.cause == sim::DamageCause::Knife));
    const sim::PlayerView* actor = isFromActor ? full.player(event.actor) : nullptr;
    if (actor == nullptr || !isSecret(full, viewer, *actor)) return event;

    Pair& pair = pairOf(viewer, *actor);
    if (isNoise ? isAudible(event, viewer) : event.target == viewer.slot)
        pair.knownUntil = full.tick + memoryTicks;
    if (full.tick <= pair.knownUntil) return event;
    if (isNoise) return std::nullopt;
    // A body needs only the direction in which to fall.
    sim::Event vague = event;
    const sim::PlayerView* victim = full.player(event.target);
    const Vec3 origin = victim != nullptr ? victim->origin : Vec3{0};
    vague.from =
        origin +
        glm::round((event.from - origin) / std::max(glm::distance(event.from, origin), 1.0F) * 2.0F) * 32.0F;
    return vague;
}

bool Awareness::knows(const sim::Snapshot& full, const sim::PlayerView& viewer, const sim::PlayerView& other,
                      const collision::Space& space) {
    if (!isSecret(full, viewer, other)) return true;
    Pair& pair = pairOf(viewer, other);
    if (full.tick <= pair.knownUntil) return true;
    const float distance = glm::distance(viewer.origin, other.origin);
    if (distance < (other.weapon == level_.arsenal.briefcase ? stepRange : touchRange)) return true;
    if (full.tick < pair.nextLook) return false;

    // One look serves both.
    Pair& mirror = pairOf(other, viewer);
    const sim::Tick wait = distance < nearRange ? lookEveryTicks : 2 * lookEveryTicks;
    pair.nextLook = mirror.nextLook = full.tick + wait;
    mirror.looks = ++pair.looks;
    if (!maySee(viewer, other, pair.looks, roundTripSeconds + static_cast<float>(wait) * sim::tickSeconds,
                space))
        return false;
    pair.knownUntil = mirror.knownUntil = full.tick + memoryTicks;
    return true;
}

}  // namespace oiw::server
