#include "sim/helicopter.h"

#include <algorithm>

#include "sim/blasts.h"
#include "sim/bullets.h"
#include "sim/capsule.h"
#include "sim/missiles.h"
#include "sim/rules.h"
#include "sim/turn.h"

namespace oiw::sim {
namespace {

constexpr float usualAirSpeed = 700;
constexpr int longestLegMs = 60000;
constexpr int longestCrashMs = 7000;
constexpr int spinUpMs = 750;
constexpr int burstRounds = 40;

size_t anyOf(const std::vector<size_t>& nodes, base::Random& random) {
    return nodes.empty() ? noNode : nodes[random.below(static_cast<uint32_t>(nodes.size()))];
}

Vec3 cannonOf(const Helicopter& craft) {
    return craft.origin + toAxes(craft.angles).toWorld({150, 0, -70});
}

class Sortie {
public:
    Sortie(World& world, Helicopter& craft, Events& events)
        : world_{world},
          craft_{craft},
          pilot_{world.support.pilot},
          paths_{world.level->flightPaths},
          events_{events} {}

    // Returns whether it is still in the air.
    bool advance() {
        pilot_.phaseMs = std::min(pilot_.phaseMs + tickMs, maxTimerMs);
        if (craft_.owner == nobody && craft_.phase < FlightPhase::Leaving) enter(FlightPhase::Leaving);
        if (pilot_.damage >= world_.match.tuning.helicopterHealth && craft_.phase != FlightPhase::Crashing)
            enter(FlightPhase::Crashing);
        const bool arrived = fly();
        if (craft_.phase == FlightPhase::Crashing) {
            if (!arrived && pilot_.phaseMs < longestCrashMs) return true;
            blastEveryone(world_, craft_.origin, {}, events_);
            return false;
        }
        if (craft_.phase == FlightPhase::Leaving) return !arrived && pilot_.phaseMs < longestLegMs;
        if (arrived || pilot_.phaseMs >= longestLegMs)
            enter(craft_.phase == FlightPhase::Approaching ? FlightPhase::Circling : FlightPhase::Leaving);
        fight();
        return true;
    }

private:
    void enter(FlightPhase phase) {
        craft_.phase = phase;
        pilot_.phaseMs = pilot_.hoverMs = 0;
        const auto& chains = phase == FlightPhase::Circling  ? paths_.loops
                             : phase == FlightPhase::Leaving ? paths_.exits
                                                             : paths_.crashes;
        // Without a way out, it goes back to where it came in.
        const size_t first = anyOf(chains.empty() ? paths_.approaches : chains, world_.random);
        pilot_.node = pilot_.firstNode = static_cast<uint16_t>(first);
        pilot_.lapped = false;
        if (phase != FlightPhase::Circling) pilot_.speed = 1.5F * usualAirSpeed;
    }

    // Returns whether it has come to the end of its chain, or once round it.
    bool fly() {
        constexpr float reach = 320;
        const FlightNode& node = paths_.nodes[pilot_.node];
        if (node.speed > 0 && craft_.phase != FlightPhase::Leaving) pilot_.speed = node.speed;
        const Vec3 offset = node.origin - craft_.origin;
        const bool hovers = pilot_.hoverMs > 0;
        // A damaged one hurries, and does not stop.
        const float speed = hovers ? 0 : pilot_.speed * (craft_.smoking ? 1.4F : 1);
        steer(normalizeOrZero(offset) * speed);
        countDown(pilot_.hoverMs);
        if (hovers || glm::length(offset) > reach + speed / 4) return false;
        if (node.next == noNode || pilot_.lapped || craft_.phase == FlightPhase::Leaving) return true;
        pilot_.hoverMs = craft_.smoking ? 0 : node.delayMs;
        pilot_.node = static_cast<uint16_t>(node.next);
        pilot_.lapped = pilot_.node == pilot_.firstNode;
        return false;
    }

    void steer(Vec3 wanted) {
        constexpr float lag = 1.1F;
        constexpr float mostTilt = 22;
        const Vec3 push = (wanted - craft_.velocity) / lag;
        craft_.velocity += push * tickSeconds;
        craft_.origin =
            glm::clamp(craft_.origin + craft_.velocity * tickSeconds, -maxCoordinate, maxCoordinate);

        Angles& angles = craft_.angles;
        const bool crashing = craft_.phase == FlightPhase::Crashing;
        const float heading =
            pilot_.target != nobody ? craft_.aim.yaw : atan2Degrees(craft_.velocity.y, craft_.velocity.x);
        angles.yaw = wrapDegrees(
            angles.yaw + (crashing ? 220 * tickSeconds : approach(0, wrapDegrees(heading - angles.yaw), 55)));
        const Vec3 lean = toAxes({.yaw = angles.yaw}).toLocal(push / 30.0F + craft_.velocity / 70.0F);
        angles.pitch = approach(angles.pitch, std::clamp(lean.x, -mostTilt, mostTilt), 20);
        angles.roll = approach(angles.roll, std::clamp(-lean.y, -mostTilt, mostTilt), 20);
        if (craft_.phase >= FlightPhase::Leaving) pilot_.target = nobody;
    }

    static Vec3 chestOf(const PlayerState& state) {
        return state.origin + Vec3{0, 0, chestHeight(state.stance)};
    }

    // Nothing for one who cannot be shot at. Those who are near, who have hit it and who score are first.
    std::optional<float> threatOf(Slot slot) const {
        constexpr float range = 3500;
        constexpr int graceMs = 5000;
        const Player& player = world_.players[slot];
        const float distance = glm::distance(player.state.origin, craft_.origin);
        if (!player.state.alive || player.lifeMs < graceMs || distance > range ||
            !world_.areEnemies(craft_.owner, slot) ||
            world_.space().blocks(cannonOf(craft_), chestOf(player.state), assets::contents::blocksBullets))
            return std::nullopt;
        return 100 * (1 - distance / range) + (pilot_.attacker == slot ? 100.0F : 0) +
               static_cast<float>(player.score.points) / 4;
    }

    // Returns the second most threatening.
    Slot chooseTargets() {
        std::array<std::pair<float, Slot>, 2> best{{{-1, nobody}, {-1, nobody}}};
        for (Slot slot = 0; slot < maxPlayers; ++slot) {
            const float threat = threatOf(slot).value_or(-1);
            if (threat > best[1].first) best[1] = {threat, slot};
            if (best[1].first > best[0].first) std::swap(best[0], best[1]);
        }
        if (pilot_.target != best[0].second) pilot_.cannonMs = std::max(pilot_.cannonMs, spinUpMs);
        pilot_.target = best[0].second;
        return best[1].second;
    }

    void fight() {
        constexpr int lookMs = 500;
        constexpr int rocketIntervalMs = 6000;
        constexpr int reloadMs = 2500;
        const Arsenal& arsenal = world_.level->arsenal;
        if (craft_.owner == nobody || craft_.phase == FlightPhase::Leaving) return;
        countDown(pilot_.rocketMs);
        const Slot second = pilot_.phaseMs % lookMs < tickMs ? chooseTargets() : nobody;
        const auto aimAt = [&](Slot slot) {
            return toAngles(chestOf(world_.players[slot].state) - cannonOf(craft_));
        };
        if (second != nobody && pilot_.rocketMs == 0 && arsenal.rocket != noWeapon) {
            launchMissile(world_, craft_.owner, {arsenal.rocket, cannonOf(craft_), aimAt(second), 2},
                          events_);
            pilot_.rocketMs = rocketIntervalMs;
        }

        const int dueMs = pilot_.cannonMs - tickMs;
        pilot_.cannonMs = std::max(dueMs, 0);
        if (pilot_.target == nobody || !world_.players[pilot_.target].state.alive) return;
        const Angles aim = aimAt(pilot_.target);
        craft_.aim = {wrapDegrees(aim.pitch), wrapDegrees(aim.yaw)};
        if (dueMs > 0) return;
        fireBullets(world_, craft_.owner, {arsenal.cannon, cannonOf(craft_), aim, 2.2F}, world_.tick * tickMs,
                    events_);
        pilot_.rounds = (pilot_.rounds + 1) % burstRounds;
        pilot_.cannonMs = pilot_.rounds == 0
                              ? reloadMs
                              : std::max(world_.level->weapons[arsenal.cannon].fireTime + dueMs, 0);
    }

    World& world_;
    Helicopter& craft_;
    Pilot& pilot_;
    const FlightPaths& paths_;
    Events& events_;
};

}  // namespace

void callHelicopter(World& world, Slot owner) {
    const FlightPaths& paths = world.level->flightPaths;
    const auto first = static_cast<uint16_t>(anyOf(paths.approaches, world.random));
    const FlightNode& node = paths.nodes[first];
    const Vec3 heading =
        node.next != noNode ? normalizeOrZero(paths.nodes[node.next].origin - node.origin) : Vec3{0};
    world.support.pilot = {.node = first, .firstNode = first, .speed = usualAirSpeed};
    world.match.helicopter = {.owner = owner,
                              .team = world.players[owner].team,
                              .origin = node.origin,
                              .velocity = heading * usualAirSpeed,
                              .angles = {.yaw = wrapDegrees(toAngles(heading).yaw)}};
}

void advanceHelicopter(World& world, Events& events) {
    std::optional<Helicopter>& craft = world.match.helicopter;
    if (!craft || Sortie{world, *craft, events}.advance()) return;
    craft.reset();
    world.support.pilot = {};
}

const Helicopter* hostileHelicopter(const World& world, Slot attacker) {
    const std::optional<Helicopter>& craft = world.match.helicopter;
    if (!craft || attacker == nobody || attacker == craft->owner ||
        !rulesOf(world.match.mode).areEnemies(world.players[attacker].team, craft->team))
        return nullptr;
    return &*craft;
}

std::optional<float> hitHelicopter(const World& world, Slot attacker, Vec3 start, Vec3 direction) {
    const Helicopter* craft = hostileHelicopter(world, attacker);
    if (craft == nullptr) return std::nullopt;
    const Axes axes = toAxes(craft->angles);
    return enterCapsule(
        {craft->origin + axes.toWorld({150, 0, 5}), craft->origin + axes.toWorld({-200, 0, 25}), 62}, start,
        direction);
}

void damageHelicopter(World& world, Slot attacker, float damage, bool byBullet, Vec3 where, Events& events) {
    constexpr float armouredShare = 0.3F;
    constexpr int destroyingPoints = 10;
    const Tuning& tuning = world.match.tuning;
    Pilot& pilot = world.support.pilot;
    if (!world.match.helicopter || pilot.damage >= tuning.helicopterHealth) return;
    pilot.damage = std::min(
        pilot.damage + damage * (byBullet && pilot.damage < tuning.helicopterArmour ? armouredShare : 1),
        tuning.helicopterHealth);
    pilot.attacker = attacker;
    world.match.helicopter->smoking =
        pilot.damage >= std::min(tuning.helicopterArmour, tuning.helicopterHealth);
    events.push_back(notice(Notice::HelicopterHit, attacker));
    events.back().from = where;
    if (pilot.damage < tuning.helicopterHealth) return;
    events.push_back(notice(Notice::HelicopterDowned, attacker));
    award(world, attacker, destroyingPoints, events);
}

}  // namespace oiw::sim
