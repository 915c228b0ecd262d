// The figures of movement, combat and the modes that no asset holds. Each is a setting, with CoD4's name,
// unit and default where it has one. Times are seconds, and a switch is 0 or 1.
#pragma once

#include <cstdint>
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
    float regenerationDelay = -1;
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

    // -1 for these three and the regeneration delay stands for what is usual, which Hardcore changes.
    float health = -1;
    float friendlyFire = -1;
    float killcam = -1;
    float hardcore = 0;
    float countdown = 0;
    float balancesTeams = 1;

    float flagTime = 10;
    float flagInterval = 5;
    float searchPlantTime = 5;
    float searchDefuseTime = 5;
    float searchFuseTime = 45;
    float sabotagePlantTime = 2.5F;
    float sabotageDefuseTime = 2.5F;
    float sabotageFuseTime = 30;
    float headquartersTakeTime = 20;
    float headquartersDestroyTime = 10;
    float headquartersOnlineTime = 60;

    float allowsStreaks = 1;
    float allowsUav = 1;
    float allowsAirstrike = 1;
    float allowsHelicopter = 1;
    float helicopterHealth = 1100;
    float helicopterArmour = 500;

    float punishesTeamKills = 0;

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

// What a friend's blow does.
enum class FriendlyFire : uint8_t { Nothing, Hurts, HurtsAttacker, HurtsBothByHalf };

int fullHealth(const Tuning& tuning);
int regenerationDelayMs(const Tuning& tuning);  // 0 for no healing
FriendlyFire friendlyFire(const Tuning& tuning);
bool allowsKillcam(const Tuning& tuning);

constexpr int toMs(float seconds) {
    return static_cast<int>(seconds * 1000 + 0.4F);
}

}  // namespace oiw::sim
