#include "scene/gun_sway.h"

#include "scene/easing.h"

namespace oiw::scene {
namespace {

constexpr size_t crouchedStance = 1;
constexpr size_t proneStance = 2;

// Far beyond any figure that makes sense, and small enough for products of several to stay finite.
template <typename Figure>
Figure sane(Figure figure) {
    return glm::clamp(figure, -1e4F, 1e4F);
}

// One figure of a pair of sets, between the hip's and the sights'.
template <typename Set>
auto byAim(const Set& hip, const Set& sights, float aim) {
    return [&hip, &sights, aim](float Set::*figure) {
        return glm::mix(sane(hip.*figure), sane(sights.*figure), aim);
    };
}

// `rate` is the share of the gap that would close in a second at the starting pace.
template <typename Value>
void follow(Value& value, Value target, float rate, float seconds) {
    ease(value, target, 1 / glm::clamp(rate, 1.0F, 100.0F), seconds);
}

// How much of a stance's motion a speed brings out.
float shareAt(float speed, float leastSpeed) {
    const float least = glm::clamp(leastSpeed, 0.0F, usualRunSpeed - 1);
    return glm::clamp((speed - least) / (usualRunSpeed - least), 0.0F, 1.0F);
}

}  // namespace

void GunSway::kick(const assets::Weapon& weapon, float aim, int earlierShots) {
    const assets::GunKick& figures = aim >= 1 ? weapon.motion.adsKick : weapon.motion.hipKick;
    const auto draw = [&](float from, float to) {
        return glm::mix(sane(from), sane(to), random_.between(0, 1));
    };
    const float share = earlierShots < figures.reducedShots ? sane(figures.reducedPercent) / 100 : 1;
    const float pitch = draw(figures.pitchMin, figures.pitchMax);
    kickSpeed_ = sane(kickSpeed_ + Vec2{pitch, draw(figures.yawMin, figures.yawMax)} * share);
}

// A steady pull to the centre, against drag and dry friction.
void GunSway::advanceKick(const assets::GunMotion& motion, float aim, float seconds) {
    constexpr float longestStep = 0.004F;
    const auto figure = byAim(motion.hipKick, motion.adsKick, aim);
    const float pull = glm::max(figure(&assets::GunKick::acceleration), 50.0F);
    const float drag = glm::max(figure(&assets::GunKick::speedDecay), 2.0F);
    const float friction = glm::clamp(figure(&assets::GunKick::staticDecay), 0.0F, pull / 2);
    const float fastest = glm::max(figure(&assets::GunKick::maxSpeed), 10.0F);
    const Vec2 reach = glm::clamp(Vec2{motion.maxPitch, motion.maxYaw}, 0.0F, 45.0F);

    const int steps = static_cast<int>(glm::min(seconds, 1.0F) / longestStep) + 1;
    const float step = glm::min(seconds, 1.0F) / static_cast<float>(steps);
    for (int i = 0; i < steps; ++i) {
        kick_ = glm::clamp(kick_ + kickSpeed_ * step, -reach, reach);
        // The pull tapers near the centre, where a steady one would make the gun tremble.
        const Vec2 speed =
            (kickSpeed_ - glm::clamp(kick_ * 2.0F, -1.0F, 1.0F) * (pull * step)) / (1 + drag * step);
        kickSpeed_ = glm::sign(speed) * glm::clamp(glm::abs(speed) - friction * step, 0.0F, fastest);
    }
    // Friction would hold it just short of the centre.
    if (kickSpeed_ == Vec2{0}) ease(kick_, Vec2{0}, 0.05F, seconds);
}

void GunSway::advanceLag(const assets::GunMotion& motion, const GunCarry& carry, float seconds) {
    using assets::Sway;
    const auto figure = byAim(motion.hipSway, motion.adsSway, carry.aim);
    // The figures are for the turn in a sixtieth of a second.
    const float widest = glm::abs(figure(&Sway::maxAngle));
    const Vec2 turn = glm::clamp(carry.turnRate / 60.0F, -widest, widest) *
                      (carry.stunned ? glm::clamp(motion.shellShockSway, 1.0F, 10.0F) : 1);
    const Vec2 wantedTurn = -turn * Vec2{figure(&Sway::pitchScale), figure(&Sway::yawScale)};
    const Vec2 wantedShift{-turn.y * figure(&Sway::horizontalScale), turn.x * figure(&Sway::verticalScale)};
    follow(lagTurn_, glm::clamp(wantedTurn, -12.0F, 12.0F), figure(&Sway::lerpSpeed), seconds);
    follow(lagShift_, glm::clamp(wantedShift, -4.0F, 4.0F), figure(&Sway::lerpSpeed), seconds);
}

void GunSway::advanceStance(const assets::GunMotion& motion, const GunCarry& carry, float seconds) {
    const assets::StanceMotion& stance = motion.stances.at(carry.stance);
    const bool prone = carry.stance == proneStance;
    const float speed = carry.reloading ? 0 : carry.speed;
    const Vec3 shift = sane(stance.offset) + sane(stance.move) * shareAt(speed, stance.moveMinSpeed);
    const Vec3 turn = sane(stance.turn) * shareAt(speed, stance.turnMinSpeed);
    follow(stanceShift_, glm::clamp(shift * Vec3{1, -1, 1}, -40.0F, 40.0F),
           prone ? motion.proneMoveRate : motion.moveRate, seconds);
    follow(stanceTurn_, glm::clamp(turn, -90.0F, 90.0F), prone ? motion.proneTurnRate : motion.turnRate,
           seconds);
}

// Three slow waves that never line up. The amount is in hundredths of a degree.
Vec3 GunSway::drift(const assets::GunMotion& motion, const GunCarry& carry, float seconds) {
    constexpr Vec3 degreesASecond{57.3F, 40.1F, 28.6F};
    const auto figure = byAim(motion.hipSway, motion.adsSway, carry.aim);
    const float scale = carry.stance == proneStance      ? motion.proneIdleFactor
                        : carry.stance == crouchedStance ? motion.crouchedIdleFactor
                                                         : 1;
    ease(driftScale_, glm::clamp(scale, 0.0F, 4.0F), 0.7F, seconds);
    driftPhases_ =
        glm::mod(driftPhases_ + degreesASecond * (figure(&assets::Sway::idleSpeed) * seconds), 360.0F);
    const float amount = glm::clamp(figure(&assets::Sway::idleAmount) / 100, 0.0F, 5.0F) * driftScale_;
    return Vec3{sinDegrees(driftPhases_.x), sinDegrees(driftPhases_.y), sinDegrees(driftPhases_.z)} * amount;
}

void GunSway::advance(const assets::Weapon& weapon, const GunCarry& carry, float seconds) {
    const assets::GunMotion& motion = weapon.motion;
    advanceKick(motion, carry.aim, seconds);
    advanceLag(motion, carry, seconds);
    advanceStance(motion, carry, seconds);

    // Down the sights the simulation sways the aim itself, and the sights must stay on it.
    const float atHip = 1 - carry.aim;
    const float carried = glm::max(1 - 2 * carry.aim, 0.0F);
    const float free = weapon.sights.overlay.empty() ? 1 : atHip;
    const Vec2 bob = carry.bob * glm::mix(1.0F, glm::clamp(weapon.sights.bobFactor, 0.0F, 1.0F), carry.aim);
    const Vec3 walkTurn{-bob.y * 0.35F, bob.x * 0.35F, glm::min(bob.x, 0.0F) * 0.5F};
    turn_ = (Vec3{kick_ + lagTurn_, 0} + walkTurn) * free + drift(motion, carry, seconds) * atHip +
            stanceTurn_ * carried;
    turn_.x += glm::clamp(weapon.sights.aimPitch, -20.0F, 20.0F) * carry.aim;
    shift_ = Vec3{0, lagShift_ + bob * Vec2{0.16F, 0.12F}} * free + stanceShift_ * carried;
}

}  // namespace oiw::scene
