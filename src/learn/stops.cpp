#include "learn/stops.h"

namespace oiw::learn {

std::optional<Stop> StopFinder::add(const Sample& sample) {
    constexpr float shuffle = 20;
    constexpr float shortestSeconds = 1;
    constexpr float longestSeconds = 60;
    const bool continues = last_ && followsOn(*last_, sample);
    const float seconds = continues ? static_cast<float>(sample.timeMs - last_->timeMs) / 1000 : 0;
    last_ = sample;
    const bool stays = continues && glm::distance(sample.feet, stop_.feet) < shuffle;
    if (stays && sample.onGround && !sample.fired) {
        const float sector = (wrapDegrees(sample.view.y) / 360 + 1) * compassSectors + 0.5F;
        stop_.seconds += seconds;
        stop_.watchSeconds[static_cast<size_t>(sector) % compassSectors] += seconds;
        if (sample.stance != sim::Stance::Stand) stop_.lowSeconds += seconds;
        return std::nullopt;
    }
    std::optional<Stop> ended;
    if (hasMoved_ && stop_.seconds >= shortestSeconds && stop_.seconds <= longestSeconds) ended = stop_;
    hasMoved_ = continues && (hasMoved_ || (!stays && sample.speed() > shuffle));
    stop_ = {sample.feet};
    return ended;
}

}  // namespace oiw::learn
