#include "learn/assessor.h"

#include <algorithm>
#include <utility>

#include "bots/hand.h"

namespace oiw::learn {
namespace {

constexpr float fightLastsMs = 600;  // after a shot
constexpr float calmAfterMs = 1500;
constexpr float surpriseAfterMs = 300;
constexpr float slowestWalk = 25;

float oneIf(bool condition) {
    return condition ? 1 : 0;
}

}  // namespace

void Assessor::endSighting(Tally& tally) {
    // In a shorter one, the error is mostly that of the aim at rest.
    constexpr float longFlick = 7;
    const std::optional<Flick> flick = findFlick(sighting_);
    if (const auto ms = isSurprise_ ? findReaction(sighting_, flick) : std::nullopt)
        tally[Measure::Reaction].add(*ms);
    if (flick) {
        const float distance = sighting_[flick->start].enemyDistance;
        tally[Measure::FlickTime].add(flick->ms /
                                      bots::flickBits(flick->length, bots::widthInView(distance)));
        if (flick->length > longFlick * bots::errorScaleAt(distance))
            tally[Measure::FlickError].add(glm::abs(flick->miss));
        const Approach approach = judgeApproach(std::span{sighting_}.subspan(flick->start));
        if (approach.reachMs) tally[Measure::ReachTime].add(*approach.reachMs);
        tally[Measure::Overshoot].add(approach.overshoot);
    }
    sighting_.clear();
}

void Assessor::measureGun(const Sample& sample, const Sample& before, float seconds, Tally& tally) {
    constexpr float burstGapMs = 300;
    constexpr float slowestClickMs = 600;
    constexpr float settledMs = 500;
    constexpr float steadyKick = 0.5F;
    if (sample.trigger && !before.trigger && !sample.automatic) {
        if (sinceClickMs_ < slowestClickMs) tally[Measure::ClickRate].add(1000 / sinceClickMs_);
        sinceClickMs_ = 0;
    }
    if (!sample.seesEnemy()) return;
    const float off = glm::length(turnBetween(sample.view + sample.kick, sample.enemyDirection)) /
                      bots::errorScaleAt(sample.enemyDistance);
    constexpr float elsewhere = 15;
    if (off > elsewhere) return;
    if (sample.fired && sinceShotMs_ > burstGapMs) {
        tally[Measure::FightRange].add(sample.enemyDistance);
        tally[sample.speed() > slowestWalk ? Measure::HipRangeMoving : Measure::HipRange].add(
            sample.enemyDistance, 1, !sample.aiming);
    }
    if (sinceShotMs_<fightLastsMs&& static_cast<float>(sample.timeMs - sighting_.front().timeMs)> settledMs &&
        glm::length(sample.kick) < steadyKick)
        tally[Measure::AimError].add(off, seconds);
}

void Assessor::measureBody(const Sample& sample, const Sample& before, float seconds, Tally& tally) const {
    constexpr float slowestJump = 100;
    const bool low = sample.stance != sim::Stance::Stand;
    const bool moves = sample.speed() > slowestWalk;
    const float aside =
        moves ? glm::abs(wrapDegrees(atan2Degrees(sample.velocity.y, sample.velocity.x) - sample.view.y)) : 0;
    tally[Measure::LowStance].add(oneIf(low), seconds);
    tally[Measure::Aiming].add(oneIf(sample.aiming), seconds);
    tally[Measure::Airborne].add(oneIf(!sample.onGround), seconds);
    if (moves && sample.onGround) {
        tally[Measure::Speed].add(sample.speed(), seconds);
        tally[Measure::GazeAside].add(aside, seconds);
    }
    // A demo tells of no enemy, so there only the shots count.
    if (sinceShotMs_ < fightLastsMs && (sample.seesEnemy() || sinceEnemyMs_ >= longAgoMs)) {
        // A diagonal is both.
        tally[Measure::Strafing].add(oneIf(moves && aside > 35 && aside < 145), seconds);
        tally[Measure::Pushing].add(oneIf(moves && aside < 55), seconds);
        tally[Measure::Crouching].add(oneIf(low), seconds);
        tally[Measure::Jumping].add(
            oneIf(before.onGround && !sample.onGround && sample.velocity.z > slowestJump) / seconds, seconds);
    } else if (std::min(sinceShotMs_, sinceEnemyMs_) > calmAfterMs) {
        tally[Measure::Stillness].add(oneIf(!moves), seconds);
        if (moves && sample.onGround) tally[Measure::Sprinting].add(oneIf(sample.sprinting), seconds);
    }
}

void Assessor::add(const Sample& sample, Tally& tally) {
    // Turning is measured over a demo's longest step, so that all sources compare.
    constexpr int turnSpanMs = 96;
    constexpr float slowestTurn = 2;
    const std::optional<Sample> before = std::exchange(last_, sample);
    const bool continues = before && followsOn(*before, sample);
    // A pause in a fight is no hold.
    if (const std::optional<Stop> stop = stops_.add(sample); stop && stopBeganCalm_) {
        tally[Measure::HoldLength].add(stop->seconds);
        tally[Measure::HoldCrouching].add(stop->lowSeconds / stop->seconds, stop->seconds);
    }
    if (!stops_.isInStop()) stopBeganCalm_ = std::min(sinceShotMs_, sinceEnemyMs_) > calmAfterMs;
    if (!continues || sample.enemy != before->enemy) {
        endSighting(tally);
        isSurprise_ = continues && sinceEnemyMs_ > surpriseAfterMs;
    }
    if (sample.seesEnemy() && sighting_.size() < longestSighting) sighting_.push_back(sample);
    if (!continues) {
        sinceShotMs_ = sinceClickMs_ = sinceEnemyMs_ = longAgoMs;
        turnStart_ = sample;
        return;
    }

    const auto ms = static_cast<float>(sample.timeMs - before->timeMs);
    sinceShotMs_ += ms;
    sinceClickMs_ += ms;
    sinceEnemyMs_ = sample.seesEnemy() ? 0 : sinceEnemyMs_ + ms;
    measureGun(sample, *before, ms / 1000, tally);
    if (sample.fired) sinceShotMs_ = 0;
    measureBody(sample, *before, ms / 1000, tally);
    if (sample.timeMs - turnStart_.timeMs >= turnSpanMs) {
        const float seconds = static_cast<float>(sample.timeMs - turnStart_.timeMs) / 1000;
        const float rate = glm::length(turnBetween(turnStart_.view, sample.view)) / seconds;
        if (rate > slowestTurn) tally[Measure::TurnRate].add(rate, seconds);
        turnStart_ = sample;
    }
}

Tally assess(const Track& track) {
    Tally tally;
    Assessor assessor;
    for (const Sample& sample : track.samples) assessor.add(sample, tally);
    assessor.finish(tally);
    return tally;
}

}  // namespace oiw::learn
