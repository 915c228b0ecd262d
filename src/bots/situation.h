// What the parts of one bot are given in one tick.
#pragma once

#include "base/random.h"
#include "bots/persona.h"
#include "bots/schooling.h"
#include "bots/squad.h"
#include "bots/traits.h"
#include "nav/navigator.h"
#include "sim/level.h"
#include "sim/snapshot.h"

namespace oiw::bots {

// A bot moves and aims in every tick, but looks around and decides only in one of this many.
inline constexpr int ponderTicks = 8;
inline constexpr int ponderMs = ponderTicks * sim::tickMs;

inline constexpr Vec3 standingEye{0, 0, sim::eyeHeightOf(sim::Stance::Stand)};

struct Ground;

// What all the bots of a match share.
struct Commons {
    const Ground& ground;
    collision::World foliage;  // of models
    bool hasTeams = true;
    std::array<Squad, 2> squads;
    std::array<const sim::PlayerView*, sim::maxPlayers + 1> players{};  // of this tick's snapshot, by slot
    int searchesLeft = 0;

    // Only a few dear searches may be made in one tick. Whoever is refused asks again later.
    bool takeSearch() { return searchesLeft-- > 0; }
};

struct Situation {
    const sim::Level& level;
    const sim::Snapshot& snapshot;
    const sim::PlayerView& self;
    const sim::OwnView& own;
    const sim::PlayerState& state;
    const Traits& traits;
    nav::Navigator& navigator;
    base::Random& random;
    collision::Space space;  // with doors and lifts where they are now
    const Schooling& schooling;
    const Persona& persona;
    Habits& habits;
    Commons& commons;

    int64_t nowMs() const { return snapshot.timeMs(); }
    int64_t laterBy(float shortestMs, float longestMs) const {
        return nowMs() + static_cast<int64_t>(random.between(shortestMs, longestMs));
    }
    const assets::Weapon& weapon() const { return level.weapons[state.weapon.weapon]; }
    const assets::Weapon& primary() const {
        const sim::Carried& gun = state.weapon[sim::Holster::Primary];
        return gun.exists() ? level.weapons[gun.weapon] : weapon();
    }

    Squad& squad() const { return commons.squads[sim::indexOf(self.team)]; }
    // Null for an empty slot, and for nobody.
    const sim::PlayerView* player(sim::Slot slot) const { return commons.players[slot]; }
    bool isEnemy(sim::Slot slot) const {
        const sim::PlayerView* other = player(slot);
        return other != nullptr && other != &self && !other->spectator &&
               (!commons.hasTeams || other->team != self.team);
    }
    // Alive, and not the bot itself.
    bool isFriend(const sim::PlayerView& other) const {
        return commons.hasTeams && other.alive && other.team == self.team && &other != &self;
    }
    bool friendsHurt() const {
        return sim::friendlyFire(snapshot.match.tuning) != sim::FriendlyFire::Nothing;
    }
};

// Directions on the ground are unit vectors, or zero.
inline Vec2 headingOf(float yaw) {
    return {cosDegrees(yaw), sinDegrees(yaw)};
}

inline Vec2 headingAlong(Vec3 offset) {
    return Vec2{normalizeOrZero({Vec2{offset}, 0})};
}

inline Vec2 leftOf(Vec2 heading) {
    return {-heading.y, heading.x};
}

}  // namespace oiw::bots
