#include "client/prediction.h"

#include <algorithm>

#include "sim/riding.h"

namespace oiw::client {
namespace {

// Four seconds of silence from the server. Older commands are forgotten.
constexpr size_t maxPendingCommands = 512;
constexpr float errorKeptEachTick = 0.85F;
constexpr float largestHiddenError = 64;

}  // namespace

void Prediction::run(sim::UserCmd command, const sim::Snapshot& newest,
                     std::span<const sim::Obstacle> others) {
    previous_ = state();
    command.number = ++lastNumber_;
    command.epoch = previous_.epoch;
    if (pending_.size() == maxPendingCommands) pending_.pop_front();
    pending_.push_back({command, previous_});
    sim::runCommand(pending_.back().after, command, *level_,
                    {newest.match.tuning, newest.staging, others, shifts_});

    // The fading is spread over the tick like any other movement.
    previous_.origin += error_;
    error_ = glm::length(error_) > 0.01F ? error_ * errorKeptEachTick : Vec3{0};
}

void Prediction::confirm(const sim::OwnView& own, const sim::Snapshot& newest,
                         std::span<const sim::Obstacle> others) {
    const Vec3 oldOrigin = state().origin;
    for (; !pending_.empty() && pending_.front().command.number <= own.lastCommand; pending_.pop_front())
        confirmed_ = pending_.front().after;
    // After a long delay the server meets the movers later than we did, which matters only if we touch one.
    confirmed_.moverTimeMs = own.state.moverTimeMs;
    if (confirmed_ == own.state) return;

    const bool overruled = confirmed_.epoch != own.state.epoch;
    const bool nudged = confirmed_.nudges != own.state.nudges;
    confirmed_ = own.state;
    sim::PlayerState replayed = own.state;
    for (Step& step : pending_) {
        sim::runCommand(replayed, step.command, *level_,
                        {newest.match.tuning, newest.staging, others, shifts_});
        step.after = replayed;
    }

    if (!overruled && !nudged) {
        ++corrections_;
        largestCorrection_ = std::max(largestCorrection_, glm::distance(oldOrigin, replayed.origin));
    }
    error_ += oldOrigin - replayed.origin;
    if (overruled || glm::length(error_) > largestHiddenError) {
        error_ = Vec3{0};
        previous_ = replayed;
    }
}

std::vector<sim::UserCmd> Prediction::unconfirmed(size_t count) const {
    std::vector<sim::UserCmd> commands;
    for (size_t index = pending_.size() - std::min(count, pending_.size()); index < pending_.size(); ++index)
        commands.push_back(pending_[index].command);
    return commands;
}

sim::PlayerState Prediction::shown(float fraction, const sim::Staging& staging) const {
    const sim::Stage stage{level_->set, staging};
    sim::PlayerState blend = state();
    blend.origin = glm::mix(sim::carriedTo(staging.nowMs, previous_, stage),
                            sim::carriedTo(staging.nowMs, blend, stage) + error_, fraction);
    blend.velocity = glm::mix(previous_.velocity, blend.velocity, fraction);
    blend.eyeHeight = glm::mix(previous_.eyeHeight, blend.eyeHeight, fraction);
    blend.weapon.aim = glm::mix(previous_.weapon.aim, blend.weapon.aim, fraction);
    blend.weapon.spread = glm::mix(previous_.weapon.spread, blend.weapon.spread, fraction);
    blend.weapon.kick = glm::mix(previous_.weapon.kick, blend.weapon.kick, fraction);
    blend.weapon.sway = glm::mix(previous_.weapon.sway, blend.weapon.sway, fraction);
    blend.weapon.tuck = glm::mix(previous_.weapon.tuck, blend.weapon.tuck, fraction);
    blend.eyeShift = glm::mix(previous_.eyeShift, blend.eyeShift, fraction);
    blend.lean = glm::mix(previous_.lean, blend.lean, fraction);
    blend.gait = sim::between(sim::bodyOf(previous_), sim::bodyOf(blend), fraction).gait;
    return blend;
}

}  // namespace oiw::client
