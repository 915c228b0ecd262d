// A local player's state, run ahead of the server with the server's own code.
#pragma once

#include <deque>

#include "sim/run_command.h"
#include "sim/snapshot.h"

namespace oiw::client {

class Prediction {
public:
    Prediction(const sim::Level& level, const sim::PlayerState& start)
        : level_{&level}, confirmed_{start}, previous_{start} {}

    // Gives the command its number and epoch, and runs it. `others` are the players to bump into.
    void run(sim::UserCmd command, const sim::Snapshot& newest, std::span<const sim::Obstacle> others);

    // Takes the server's word for the state after one of the commands. If that differs from what was
    // predicted, the later commands are run again from it.
    void confirm(const sim::OwnView& own, const sim::Snapshot& newest, std::span<const sim::Obstacle> others);

    // Up to `count` of the newest commands that the server has not confirmed, oldest first.
    std::vector<sim::UserCmd> unconfirmed(size_t count) const;

    const sim::PlayerState& state() const { return pending_.empty() ? confirmed_ : pending_.back().after; }

    // The state to draw, `fraction` of the way through the newest command, on the movers as `staging` shows
    // them.
    sim::PlayerState shown(float fraction, const sim::Staging& staging) const;

    // Wrong predictions. What the server does to the player, such as moving or hurting them, is not one.
    int64_t corrections() const { return corrections_; }
    // The farthest that one of them has moved the player.
    float largestCorrection() const { return largestCorrection_; }

private:
    struct Step {
        sim::UserCmd command;
        sim::PlayerState after;
    };

    const sim::Level* level_;
    sim::PlayerState confirmed_;
    std::deque<Step> pending_;
    sim::PlayerState previous_;  // before the newest command
    Vec3 error_{0};              // what is still hidden of corrections, so that the picture does not jump
    sim::Shifts shifts_;
    int64_t lastNumber_ = 0;
    int64_t corrections_ = 0;
    float largestCorrection_ = 0;
};

}  // namespace oiw::client
