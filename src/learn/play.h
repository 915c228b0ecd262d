// How people or bots played, moment by moment. Recordings and demos both come down to this.
#pragma once

#include <string>
#include <vector>

#include "sim/user_cmd.h"

namespace oiw::learn {

// One living player at one moment. Directions are a pitch and a yaw.
struct Sample {
    int32_t timeMs = 0;
    Vec3 feet{0};
    Vec3 velocity{0};
    Vec2 view{0};
    Vec2 kick{0};  // recoil and sway, which the gun adds to the view

    // The enemy in sight who is nearest the crosshair. A demo knows of none.
    sim::Slot enemy = sim::nobody;
    Vec2 enemyDirection{0};
    float enemyDistance = 0;

    sim::Stance stance = sim::Stance::Stand;
    bool begins = false;  // after a spawn or a teleport
    bool onGround = false;
    bool sprinting = false;
    bool aiming = false;
    bool trigger = false;  // it is held
    bool fired = false;    // a gun, since the last sample
    bool automatic = false;

    bool seesEnemy() const { return enemy != sim::nobody; }
    float speed() const { return glm::length(Vec2{velocity}); }
};

struct Track {
    std::string name;
    bool bot = false;
    std::vector<Sample> samples;  // by rising time
};

// Of one match.
struct Play {
    std::string map;
    std::vector<Track> tracks;
};

// From one direction to another, the short way round.
inline Vec2 turnBetween(Vec2 from, Vec2 to) {
    return {to.x - from.x, wrapDegrees(to.y - from.y)};
}

// Whether nothing unseen lies between the two: no death, pause or time out of a demo's sight.
inline bool followsOn(const Sample& before, const Sample& after) {
    constexpr int64_t longestGapMs = 400;
    const int64_t gapMs = int64_t{after.timeMs} - before.timeMs;
    return !after.begins && gapMs > 0 && gapMs <= longestGapMs;
}

}  // namespace oiw::learn
