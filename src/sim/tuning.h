// The figures of movement and combat that no weapon file holds. Each is a setting, with CoD4's name, unit
// and default where it has one. Times are seconds, and a switch is 0 or 1.
#pragma once

#include <span>
#include <string_view>

namespace oiw::sim {

struct Tuning {
    float speed = 190;
    float gravity = 800;
    float friction = 5.5F;
    float stopSpeed = 100;
    float backScale = 0.7F;
    float strafeScale = 0.8F;
    float roundsVelocity = 1;

    float sprintScale = 1.5F;
    float sprintStrafeScale = 0.667F;
    float sprintTime = 4;
    float shortestSprint = 1;

    float jumpHeight = 39;
    float jumpStepHeight = 18;
    float jumpSlowdown = 1;
    float ladderPush = 128;
    float jumpSpread = 64;
    float harmlessFall = 128;
    float fatalFall = 300;

    float mantles = 1;
    float mantleRange = 20;
    float mantleAngle = 60;

    float meleeRange = 64;
    float lungeRange = 128;
    float lungeFriction = 1200;
    float burstCooldown = 0.2F;
    float breathTime = 4.5F;
    float gaspTime = 1;
    float gaspScale = 4.5F;
    float flinchScale = 0.2F;
    float throwBackRadius = 90;
    float flashTime = 4.5F;
    float regenerationDelay = 5;
    float allowsBodycam = 1;

    float stoppingPower = 40;  // these three are percentages
    float juggernaut = 75;
    float sonicBoom = 25;
    float steadyAim = 0.65F;
    float sleightOfHand = 0.5F;
    float doubleTap = 0.75F;
    float extremeConditioning = 2;
    float deepImpact = 2;
    float ironLungs = 5;
    float lastStandTime = 10;

    bool operator==(const Tuning&) const = default;
};

struct TuningField {
    std::string_view name;
    float Tuning::*member;
    float low;
    float high;
    std::string_view help;
};

// Every member. Replays store a figure by its place in this list, so new ones go at the end.
std::span<const TuningField> tuningFields();

// With each figure brought within its range.
Tuning legalTuning(Tuning tuning);

constexpr int toMs(float seconds) {
    return static_cast<int>(seconds * 1000 + 0.4F);
}

}  // namespace oiw::sim
