// What a bot knows of its enemies. A snapshot holds them all; only this part reads it for them, and it
// passes on what a player would have seen, heard, felt or been told.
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
    enum class Kind : uint8_t { Told, Swept, Heard, Seen, Felt };  // by rising urgency

    Kind kind = Kind::Told;
    sim::Slot slot = sim::nobody;
    Vec3 eye{0};
    int64_t timeMs = longAgoMs;  // when the bot becomes aware of it

    Vec3 feet() const { return eye - standingEye; }
    bool isWithin(const Situation& now, int64_t ageMs) const {
        return timeMs <= now.nowMs() && now.nowMs() < timeMs + ageMs;
    }
};

// Whether the bot could make out that point, were it looking there.
bool isVisible(const Situation& now, Vec3 point);
// Whether it is looking there.
bool isInView(const Situation& now, Vec3 point);

class Perception {
public:
    static constexpr int64_t memoryMs = 12000;

    // Each tick: takes in shots and hits, and follows the target.
    void sense(const Situation& now);
    // Each time the bot ponders.
    void look(const Situation& now);

    const std::optional<Target>& target() const { return target_; }
    // The most pressing.
    const std::optional<Clue>& clue() const { return clue_; }
    // The last of each enemy, however old.
    std::span<const Clue> memories() const { return memories_; }
    int enemiesInSight() const { return inSight_; }
    int64_t lastHitMs() const { return lastHitMs_; }

private:
    // Of view.
    struct Field {
        Vec3 facing{0};
        float edge = 0;  // the cosine of its half angle
        int glancesLeft = 0;
    };

    void hear(const Situation& now, const sim::Event& event);
    void learn(const Situation& now, Clue clue);
    void listen(const Situation& now);
    // Raises or lowers the awareness of them. True if they are in sight.
    bool watch(const Situation& now, const sim::PlayerView& enemy, Field& field);
    void chooseClue(const Situation& now);

    std::array<float, sim::maxPlayers> awareness_{};  // an enemy is noticed at 1
    std::array<Clue, sim::maxPlayers> memories_;
    std::optional<Target> target_;
    std::optional<Clue> clue_;
    size_t firstLookedAt_ = 0;
    int inSight_ = 0;
    int64_t lastHitMs_ = longAgoMs;
};

}  // namespace oiw::bots
