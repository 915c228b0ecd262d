#include "learn/clip_cutting.h"

#include <algorithm>

namespace oiw::learn {
namespace {

// "The way ahead" leads to where the player was this many frames later.
constexpr size_t framesAhead = 6;
constexpr int steepestClipPitch = 35;

// A hop is part of a run. A fall, or a flight that only a mod allows, is not.
bool isCalmWalk(const Sample& sample) {
    constexpr float fastestHop = 550;
    constexpr float steepestHop = 300;
    return sample.speed() > 40 && sample.speed() < fastestHop && glm::abs(sample.velocity.z) < steepestHop &&
           !sample.fired && !sample.seesEnemy() && !sample.aiming && sample.stance != sim::Stance::Prone;
}

float yawAlong(Vec3 offset) {
    return atan2Degrees(offset.y, offset.x);
}

std::optional<bots::Clip> clipFrom(std::span<const Sample* const> frames) {
    const auto aheadYaw = [&](size_t index) {
        return yawAlong(frames[index + framesAhead]->feet - frames[index]->feet);
    };
    bots::Clip clip{static_cast<int16_t>(frames[0]->speed()),
                    static_cast<int16_t>(wrapDegrees(aheadYaw(0) - yawAlong(frames[0]->velocity)))};
    // Bots do not hop, so in the air the stance and pace are those of the last step.
    const Sample* footed = frames[0];
    if (!footed->onGround) return std::nullopt;
    for (size_t index = 0; index < bots::clipFrames; ++index) {
        const Sample& sample = *frames[index];
        if (sample.onGround) footed = &sample;
        const float yaw = wrapDegrees(sample.view.y - aheadYaw(index));
        if (glm::abs(yaw) > bots::widestClipGaze || glm::abs(sample.view.x) > steepestClipPitch)
            return std::nullopt;
        clip.frames[index] = {static_cast<int8_t>(glm::round(yaw)),
                              static_cast<int8_t>(glm::round(sample.view.x)), footed->stance,
                              footed->sprinting};
    }
    return clip;
}

}  // namespace

void cutClips(const Track& track, std::vector<bots::Clip>& clips) {
    constexpr int framesBetweenClips = 4;
    std::vector<const Sample*> frames;  // of the walk that is going on
    int64_t dueMs = 0;
    for (size_t index = 1; index < track.samples.size(); ++index) {
        const Sample& sample = track.samples[index];
        if (!followsOn(track.samples[index - 1], sample) || !isCalmWalk(sample)) {
            frames.clear();
            continue;
        }
        if (frames.empty()) dueMs = sample.timeMs;
        for (; dueMs <= sample.timeMs; dueMs += bots::clipFrameMs) frames.push_back(&sample);
        if (frames.size() < bots::clipFrames + framesAhead) continue;
        const std::optional<bots::Clip> clip = clipFrom(frames);
        if (clip) clips.push_back(*clip);
        frames.erase(frames.begin(), frames.begin() + (clip ? framesBetweenClips : 1));
    }
}

}  // namespace oiw::learn
