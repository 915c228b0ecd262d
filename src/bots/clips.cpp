#include "bots/clips.h"

#include <algorithm>

namespace oiw::bots {

void Stride::choose(std::span<const Clip> clips, const Walking& walking, base::Random& random) {
    // The best of a few is cheap, and keeps two bots in one street from moving alike.
    constexpr int tries = 32;
    constexpr float worstFit = 4;
    const float aheadYaw = atan2Degrees(walking.ahead.y, walking.ahead.x);
    const float speed = glm::length(walking.velocity);
    const float bend =
        speed > 20 ? wrapDegrees(aheadYaw - atan2Degrees(walking.velocity.y, walking.velocity.x)) : 0;
    const float gaze = wrapDegrees(walking.viewYaw - aheadYaw);
    float best = worstFit;
    clip_ = nullptr;
    for (int attempt = 0; attempt < tries; ++attempt) {
        const Clip& clip = clips[random.below(static_cast<uint32_t>(clips.size()))];
        for (const float side : {1.0F, -1.0F}) {
            const float misfit =
                glm::abs(clip.speed - speed) / 100 + glm::abs(clip.bend * side - bend) / 20 +
                glm::abs(clip.frames[0].yaw * side - gaze) / 25 +
                (clip.frames[0].stance == walking.stance ? 0 : 1.0F) +
                ((clip.frames[clipFrames / 2].sprints != 0) == walking.wouldSprint ? 0 : 1.5F);
            if (misfit >= best) continue;
            best = misfit;
            clip_ = &clip;
            side_ = side;
        }
    }
}

std::optional<Manner> Stride::follow(std::span<const Clip> clips, const Walking& walking, int64_t nowMs,
                                     base::Random& random) {
    constexpr int64_t longestBreakMs = 300;
    constexpr int64_t retryMs = 500;
    if (clips.empty() || walking.ahead == Vec2{0}) return std::nullopt;
    if (nowMs >= endMs_ || nowMs > lastMs_ + longestBreakMs) {
        choose(clips, walking, random);
        startMs_ = nowMs;
        endMs_ = nowMs + (clip_ != nullptr ? int64_t{clipFrames} * clipFrameMs : retryMs);
    }
    lastMs_ = nowMs;
    if (clip_ == nullptr) return std::nullopt;
    const ClipFrame& frame = clip_->frames[static_cast<size_t>((nowMs - startMs_) / clipFrameMs)];
    const float yaw = atan2Degrees(walking.ahead.y, walking.ahead.x) + frame.yaw * side_;
    return Manner{{static_cast<float>(frame.pitch), wrapDegrees(yaw)}, frame.stance, frame.sprints != 0};
}

}  // namespace oiw::bots
