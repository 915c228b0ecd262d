#include "learn/sighting.h"

#include <algorithm>

#include "bots/hand.h"

namespace oiw::learn {
namespace {

Vec2 offsetOfEnemy(const Sample& sample) {
    return turnBetween(sample.view, sample.enemyDirection);
}

float msBetween(const Sample& before, const Sample& after) {
    return static_cast<float>(after.timeMs - before.timeMs);
}

// How fast things change along one direction, in degrees a second, over enough time to even out a mouse's
// steps.
class Closing {
public:
    Closing(std::span<const Sample> sighting, Vec2 way) : sighting_{sighting}, way_{way} {}

    float left(size_t index) const { return glm::dot(offsetOfEnemy(sighting_[index]), way_); }
    float ofView(size_t index) const {
        const auto [from, to] = about(index);
        return glm::dot(turnBetween(sighting_[from].view, sighting_[to].view), way_) * perSecond(from, to);
    }
    float ofGap(size_t index) const {
        const auto [from, to] = about(index);
        return (left(from) - left(to)) * perSecond(from, to);
    }

private:
    std::pair<size_t, size_t> about(size_t index) const {
        return {index > 0 ? index - 1 : 0, std::min(index + 1, sighting_.size() - 1)};
    }
    float perSecond(size_t from, size_t to) const { return 1000 / msBetween(sighting_[from], sighting_[to]); }

    std::span<const Sample> sighting_;
    Vec2 way_;
};

}  // namespace

std::optional<Flick> findFlick(std::span<const Sample> sighting) {
    constexpr float shortest = 3;
    constexpr float slowestPeak = 12;
    // A smooth stroke is above a tenth of its top speed for this share of its time.
    constexpr float edge = 0.1F;
    constexpr float shareAboveEdge = 0.83F;
    if (sighting.size() < 6) return std::nullopt;

    // It is the stroke in which the hand first halves the widest gap so far.
    size_t widest = 0;
    size_t halfway = 0;
    const auto gap = [&](size_t index) { return glm::length(offsetOfEnemy(sighting[index])); };
    for (; halfway < sighting.size() && (gap(halfway) > gap(widest) / 2 || gap(widest) < shortest);
         ++halfway) {
        if (sighting[halfway].fired) return std::nullopt;
        if (gap(halfway) > gap(widest)) widest = halfway;
    }
    if (halfway == sighting.size()) return std::nullopt;

    const Closing closing{sighting, offsetOfEnemy(sighting[widest]) / gap(widest)};
    size_t peak = halfway;
    while (peak > 0 && closing.ofView(peak - 1) > closing.ofView(peak)) --peak;
    while (peak + 1 < sighting.size() && closing.ofView(peak + 1) > closing.ofView(peak)) ++peak;
    if (closing.ofView(peak) < slowestPeak || closing.ofGap(peak) < slowestPeak) return std::nullopt;
    size_t start = peak;
    size_t end = peak;
    while (start > 0 && closing.ofView(start) > closing.ofView(peak) * edge &&
           closing.ofGap(start) > closing.ofGap(peak) * edge)
        --start;
    while (end < sighting.size() && closing.ofGap(end) > closing.ofGap(peak) * edge) ++end;
    // It must lie wholly within the sighting.
    if (start == 0 || end == sighting.size()) return std::nullopt;

    const float length = closing.left(start);
    if (length < std::max(shortest, bots::widthInView(sighting[start].enemyDistance))) return std::nullopt;
    // Each edge was crossed somewhere within a sample's time.
    const float aboveMs =
        msBetween(sighting[start], sighting[end]) * (1 - 1 / static_cast<float>(end - start));
    const float ms = aboveMs / shareAboveEdge;
    return Flick{.start = start,
                 .waitMs = msBetween(sighting[0], sighting[start]) - (ms - aboveMs) / 2,
                 .fromRest = glm::length(turnBetween(sighting[0].view, sighting[start].view)) < length / 3,
                 .length = length,
                 .ms = ms,
                 .miss = -closing.left(end) / length};
}

std::optional<float> findReaction(std::span<const Sample> sighting, const std::optional<Flick>& flick) {
    constexpr float farthest = 2500;
    constexpr float quickestMs = 80;
    constexpr float slowestMs = 2000;
    constexpr float halfRaiseMs = 120;  // a sample is aiming once the sights are half way up
    if (sighting.empty() || sighting[0].enemyDistance > farthest || sighting[0].trigger) return std::nullopt;
    if (flick && !flick->fromRest) return std::nullopt;
    float ms = flick ? flick->waitMs : slowestMs;
    const auto acts = std::ranges::find_if(sighting, [&](const Sample& sample) {
        return sample.trigger || (sample.aiming && !sighting[0].aiming);
    });
    // From farther off, a player may well hold their fire.
    if (acts != sighting.end() && sighting[0].enemyDistance < farthest / 2)
        ms = std::min(ms, msBetween(sighting[0], *acts) - (acts->trigger ? 0 : halfRaiseMs));
    return ms > quickestMs && ms < slowestMs ? std::optional{ms} : std::nullopt;
}

Approach judgeApproach(std::span<const Sample> sighting) {
    constexpr float overshootMs = 250;
    const Vec2 first = offsetOfEnemy(sighting.front());
    Approach approach;
    float samplesOn = 0;
    for (const Sample& sample : sighting) {
        const Vec2 offset = offsetOfEnemy(sample);
        const float ms = msBetween(sighting.front(), sample);
        const float past = -glm::dot(offset, first) / std::max(glm::dot(first, first), 0.01F);
        if (!approach.reachMs && glm::length(offset) < bots::widthInView(sample.enemyDistance))
            approach.reachMs = ms;
        if (!approach.reachMs || ms < *approach.reachMs + overshootMs)
            approach.overshoot = std::max(approach.overshoot, past);
        if (approach.reachMs)
            approach.trackingError += (glm::length(offset) - approach.trackingError) / ++samplesOn;
    }
    return approach;
}

std::vector<std::span<const Sample>> sightingsIn(const Track& track) {
    const std::span samples{track.samples};
    std::vector<std::span<const Sample>> sightings;
    for (size_t start = 0, end = 1; start < samples.size(); start = end++) {
        while (end < samples.size() && samples[end].enemy == samples[start].enemy &&
               followsOn(samples[end - 1], samples[end]))
            ++end;
        if (samples[start].seesEnemy())
            sightings.push_back(samples.subspan(start, std::min(end - start, longestSighting)));
    }
    return sightings;
}

}  // namespace oiw::learn
