// Weapons: the figures and asset names of a CoD4 weapon file. Times are milliseconds, angles degrees.
#pragma once

#include <array>
#include <cstdint>
#include <string>

namespace oiw::assets {

// The parts of a body, in the order of a weapon's damage multipliers.
// clang-format off
enum class HitLocation : uint8_t {
    None, Helmet, Head, Neck, UpperTorso, LowerTorso, RightUpperArm, LeftUpperArm, RightLowerArm, LeftLowerArm,
    RightHand, LeftHand, RightUpperLeg, LeftUpperLeg, RightLowerLeg, LeftLowerLeg, RightFoot, LeftFoot, Gun,
};
// clang-format on
inline constexpr size_t hitLocationCount = 19;

struct WeaponAnimations {
    std::string idle;
    std::string fire;
    std::string adsFire;
    std::string reload;
    std::string reloadEmpty;
    std::string raise;
    std::string sprintIn;
    std::string sprintLoop;
    std::string sprintOut;
    std::string adsUp;
    std::string adsDown;
};

// Each shot sets the view turning at a speed drawn from these ranges, in degrees a second. Positive
// pitch is up.
struct ViewKick {
    float pitchMin = 0;
    float pitchMax = 0;
    float yawMin = 0;
    float yawMax = 0;
    float centreSpeed = 0;  // the pull back to the centre, in degrees a second squared
};

// The cone's half angle lies between a stance's minimum and maximum, by a fraction that moving, turning
// and firing raise and that decays.
struct HipSpread {
    std::array<float, 3> minimum{};  // standing, crouched, prone
    std::array<float, 3> maximum{};
    float decayRate = 0;
    float crouchedDecay = 1;
    float proneDecay = 1;
    float fireAdd = 0;
    float turnAdd = 0;
    float moveAdd = 0;
};

struct Weapon {
    std::string name;
    std::string displayName;  // a key into the localized strings
    std::string gunModel;
    std::string handModel;
    std::string worldModel;
    std::string killIcon;
    WeaponAnimations animations;

    int clipSize = 0;
    int startAmmo = 0;  // the loaded clip included
    int maxAmmo = 0;

    int damage = 0;  // up to maxDamageRange, then falling to minDamage at minDamageRange
    int minDamage = 0;
    float maxDamageRange = 0;
    float minDamageRange = 0;
    std::array<float, hitLocationCount> locationMultipliers{};

    int fireTime = 0;
    int reloadTime = 0;
    int reloadEmptyTime = 0;
    int reloadAddTime = 0;  // when the rounds count as loaded; 0 is at the end
    int raiseTime = 0;
    int sprintInTime = 0;
    int sprintLoopTime = 0;
    int sprintOutTime = 0;
    int adsInTime = 0;
    int adsOutTime = 0;

    float moveSpeedScale = 1;
    float adsMoveSpeedScale = 1;
    float sprintDurationScale = 1;
    float adsZoomFov = 65;
    float adsSpread = 0;
    HipSpread hipSpread;
    ViewKick hipKick;
    ViewKick adsKick;
};

// The most rounds, damage or milliseconds. Sums of a few such figures stay within an int.
inline constexpr int maxWeaponFigure = 10'000'000;

// Throws unless the integers lie between 0 and maxWeaponFigure and the other numbers are finite.
void validate(const Weapon& weapon);

}  // namespace oiw::assets
