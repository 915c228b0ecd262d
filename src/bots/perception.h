// What a bot knows of its enemies. A snapshot holds them all; only this part reads it for them, and it
// passes on what a player would have seen, heard or felt.
#pragma once

#include <optional>

#include "bots/situation.h"

namespace oiw::bots {

// An enemy who has been noticed and can be shot.
struct Target {
    sim::Slot slot = sim::nobody;
    Vec3 feet{0};
    Vec3 velocity{0};
    float exposedHeight = 0;  // of the chest, or of the head where only that shows

    Vec3 aimPoint() const { return feet + Vec3{0, 0, exposedHeight}; }
};

// Where an enemy was, or seemed to be.
struct Clue {
    enum class Kind { Heard, Seen, Felt };  // by rising urgency

    Kind kind = Kind::Heard;
    Vec3 eye{0};
    int64_t timeMs = 0;  // when the bot becomes aware of it
};

class Perception {
public:
    // Each tick: takes in shots and hits, and follows the target.
    void sense(const Situation& now);
    // Each time the bot ponders.
    void look(const Situation& now);

    const std::optional<Target>& target() const { return target_; }
    const std::optional<Clue>& clue() const { return clue_; }

private:
    void hear(const Situation& now, const sim::Event& event);
    void note(const Clue& clue);

    std::array<float, sim::maxPlayers> awareness_{};  // an enemy is noticed at 1
    std::optional<Target> target_;
    std::optional<Clue> dawning_;  // a clue within the reaction time
    std::optional<Clue> clue_;
};

}  // namespace oiw::bots
