// A made-up player, whose habits a test states and so knows.
#pragma once

#include <cmath>
#include <span>

#include "learn/recording.h"

namespace oiw::test {

class Actor {
public:
    explicit Actor(std::string name = "Ann", bool bot = false) : track{std::move(name), bot} {}

    Actor& spawn(Vec3 feet) {
        now = {.timeMs = now.timeMs + 3000, .feet = feet, .begins = true, .onGround = true};
        step();
        return *this;
    }

    // `gaze` is to the left of the course.
    Actor& walk(Vec3 goal, float speed = 190, float gaze = 0, sim::Stance stance = sim::Stance::Stand) {
        now.velocity = glm::normalize(goal - now.feet) * speed;
        now.view.y = wrapDegrees(atan2Degrees(now.velocity.y, now.velocity.x) + gaze);
        now.sprinting = speed > 250;
        now.stance = stance;
        while (glm::distance(now.feet, goal) > speed * sim::tickSeconds) step();
        now.feet = goal;
        now.velocity = Vec3{0};
        now.sprinting = false;
        return *this;
    }

    Actor& wait(float seconds, float yaw, sim::Stance stance = sim::Stance::Stand) {
        now.view.y = yaw;
        now.stance = stance;
        repeat(seconds * 1000, [](float) {});
        return *this;
    }

    struct Encounter {
        float aside = 20;  // where the enemy shows, in degrees to the left
        float reactionMs = 320;
        float flickMs = 300;
        float miss = 0.15F;  // the share by which the flick goes long
        float error = 1;     // the degrees that are left once it has been corrected
    };

    // An enemy shows 600 units off. The actor flicks, corrects, and clicks five times a second for a second.
    Actor& meet(const Encounter& with) {
        now.enemy = 9;
        now.enemyDistance = 600;
        now.enemyDirection = now.view + Vec2{0, with.aside};
        repeat(with.reactionMs, [](float) {});
        stroke(now.view.y + with.aside * (1 + with.miss), with.flickMs);
        repeat(64, [](float) {});
        stroke(now.enemyDirection.y + with.error, 120);
        for (int click = 0; click < 5; ++click) {
            repeat(200, [&](float share) {
                now.fired = share < 0.5F && !now.trigger;
                now.trigger = share < 0.5F;
            });
        }
        now.enemy = sim::nobody;
        return *this;
    }

    learn::Track track;
    learn::Sample now;

private:
    void step() {
        now.timeMs += sim::tickMs;
        now.feet += now.velocity * sim::tickSeconds;
        track.samples.push_back(now);
        now.begins = false;
    }

    void repeat(float ms, const auto& change) {
        const auto ticks = std::round(ms / sim::tickMs);
        for (int tick = 1; tick <= static_cast<int>(ticks); ++tick) {
            change(static_cast<float>(tick) / ticks);
            step();
        }
    }

    // Its speed is a bell, which is a little unlike the one of the bots' hands.
    void stroke(float yaw, float ms) {
        constexpr float turn = 6.2831853F;
        const float from = now.view.y;
        repeat(ms,
               [&](float share) { now.view.y = glm::mix(from, yaw, share - std::sin(share * turn) / turn); });
    }
};

inline void record(const base::Path& folder, const learn::Play& play, learn::RecordingLimits limits = {}) {
    learn::Recorder recorder{folder, play.map, limits};
    for (size_t slot = 0; slot < play.tracks.size(); ++slot) {
        const learn::Track& track = play.tracks[slot];
        for (const learn::Sample& sample : track.samples)
            recorder.add(static_cast<sim::Slot>(slot), track.name, track.bot, sample);
    }
}

// Encounters of 10 to 40 degrees on either side, with two quiet seconds before each.
inline learn::Track duellist(int encounters) {
    Actor actor;
    actor.spawn({0, 0, 0});
    for (int count = 0; count < encounters; ++count) {
        const auto aside = static_cast<float>((10 + count * 7 % 31) * (count % 2 == 0 ? 1 : -1));
        actor.wait(2, 0).meet({.aside = aside, .miss = 0.05F, .error = 0.3F});
    }
    return actor.track;
}

}  // namespace oiw::test
