// Motion matching. A clip is a moment of a real player's calm walk: where they looked and how they carried
// themselves. A bot on a route plays the clip that starts most like its own situation.
#pragma once

#include <array>
#include <optional>
#include <span>

#include "base/random.h"
#include "sim/user_cmd.h"

namespace oiw::bots {

inline constexpr int clipFrameMs = 128;
inline constexpr size_t clipFrames = 12;
inline constexpr int widestClipGaze = 100;

struct ClipFrame {
    int8_t yaw = 0;  // degrees to the left of the way ahead
    int8_t pitch = 0;
    sim::Stance stance = sim::Stance::Stand;
    uint8_t sprints = 0;
};

struct Clip {
    // At its start.
    int16_t speed = 0;
    int16_t bend = 0;  // how many degrees to the left of the player's course the way ahead lay
    std::array<ClipFrame, clipFrames> frames;
};

// What a clip is matched against.
struct Walking {
    Vec2 velocity{0};
    Vec2 ahead{0};  // towards the route, some 150 inches on
    float viewYaw = 0;
    sim::Stance stance = sim::Stance::Stand;
    bool wouldSprint = false;
};

struct Manner {
    Angles gaze;
    sim::Stance stance = sim::Stance::Stand;
    bool sprints = false;
};

class Stride {
public:
    // Nothing without clips, or where none fits.
    std::optional<Manner> follow(std::span<const Clip> clips, const Walking& walking, int64_t nowMs,
                                 base::Random& random);

private:
    void choose(std::span<const Clip> clips, const Walking& walking, base::Random& random);

    const Clip* clip_ = nullptr;
    float side_ = 1;  // -1 plays it mirrored
    int64_t startMs_ = 0;
    int64_t endMs_ = 0;
    int64_t lastMs_ = 0;
};

}  // namespace oiw::bots
