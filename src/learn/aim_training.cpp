#include "learn/aim_training.h"

#include <algorithm>
#include <cmath>

#include "base/error.h"
#include "base/random.h"
#include "bots/hand.h"
#include "learn/sighting.h"

namespace oiw::learn {
namespace {

using bots::AimNetwork;
using Weights = decltype(AimNetwork::weights);

constexpr float stepsInSecond = 1000.0F / bots::aimStepMs;

struct Lesson {
    bots::AimMoment moment;
    Vec2 answer{0};  // the hand's next speed
};

Engagement resampled(std::span<const Sample> sighting) {
    Engagement steps;
    size_t next = 1;
    for (int64_t ms = sighting.front().timeMs; ms < sighting.back().timeMs; ms += bots::aimStepMs) {
        while (sighting[next].timeMs < ms) ++next;
        const Sample& after = sighting[next];
        Sample step = sighting[next - 1];
        const float share =
            static_cast<float>(ms - step.timeMs) / static_cast<float>(after.timeMs - step.timeMs);
        step.timeMs = static_cast<int32_t>(ms);
        step.view += turnBetween(step.view, after.view) * share;
        step.enemyDirection += turnBetween(step.enemyDirection, after.enemyDirection) * share;
        steps.push_back(step);
    }
    return steps;
}

bots::AimMoment momentOf(const Engagement& steps, size_t index) {
    const Sample& now = steps[index];
    const Sample& before = steps[index > 0 ? index - 1 : 0];
    return {turnBetween(now.view, now.enemyDirection),
            turnBetween(before.enemyDirection, now.enemyDirection) * stepsInSecond,
            turnBetween(before.view, now.view) * stepsInSecond, bots::widthInView(now.enemyDistance),
            static_cast<float>(index) * bots::aimStepMs};
}

std::vector<Lesson> lessonsOf(std::span<const Engagement> engagements) {
    std::vector<Lesson> lessons;
    for (const Engagement& steps : engagements) {
        for (size_t index = 0; index + 1 < steps.size(); ++index)
            lessons.push_back({momentOf(steps, index),
                               turnBetween(steps[index].view, steps[index + 1].view) * stepsInSecond});
    }
    return lessons;
}

// Left and right are alike. The hand's own speed is blurred, or the network would learn only to repeat it.
Lesson varied(Lesson lesson, base::Random& random) {
    const Vec2 mirror{1, random.chance(0.5F) ? -1 : 1};
    bots::AimMoment& moment = lesson.moment;
    for (Vec2* pair : {&moment.offset, &moment.targetSpeed, &moment.handSpeed, &lesson.answer})
        *pair *= mirror;
    moment.handSpeed *= random.between(0.7F, 1.3F);
    for (int axis = 0; axis < 2; ++axis) moment.handSpeed[axis] += random.between(-8, 8);
    return lesson;
}

// Of half the squared error, by back-propagation.
void addGradient(const AimNetwork& network, const Lesson& lesson, Weights& gradient) {
    const AimNetwork::Activations layers = network.activate(lesson.moment);
    const Vec2 answer = AimNetwork::squashSpeed(lesson.answer);
    AimNetwork::Layer blame{layers.back()[0] - answer.x, layers.back()[1] - answer.y};
    size_t end = gradient.size();
    for (size_t layer = layers.size() - 1; layer > 0; --layer) {
        const size_t inputs = AimNetwork::widths[layer - 1];
        const AimNetwork::Layer& below = layers[layer - 1];
        AimNetwork::Layer passed{};
        end -= (inputs + 1) * AimNetwork::widths[layer];
        for (size_t unit = 0; unit < AimNetwork::widths[layer]; ++unit) {
            const size_t first = end + unit * (inputs + 1);
            for (size_t from = 0; from < inputs; ++from) {
                gradient[first + from] += blame[unit] * below[from];
                passed[from] += blame[unit] * network.weights[first + from];
            }
            gradient[first + inputs] += blame[unit];
        }
        for (size_t from = 0; from < inputs; ++from)
            blame[from] = passed[from] * (1 - std::abs(below[from])) * (1 - std::abs(below[from]));
    }
}

// By Adam, with a rate that falls to nothing.
AimNetwork fitNetwork(std::span<const Lesson> lessons, base::Random& random) {
    constexpr size_t batch = 32;
    constexpr size_t epochs = 40;
    constexpr float firstRate = 0.005F;
    const size_t steps = std::clamp<size_t>(lessons.size() * epochs / batch, 2000, 40000);
    AimNetwork network;
    for (float& weight : network.weights) weight = random.between(-0.35F, 0.35F);
    Weights mean{};
    Weights meanSquare{};
    for (size_t step = 1; step <= steps; ++step) {
        Weights gradient{};
        for (size_t count = 0; count < batch; ++count)
            addGradient(network, varied(lessons[random.below(static_cast<uint32_t>(lessons.size()))], random),
                        gradient);
        const auto done = static_cast<float>(step);
        const float rate =
            firstRate * (1 - done / static_cast<float>(steps)) * std::sqrt(1 - std::pow(0.99F, done));
        for (size_t index = 0; index < gradient.size(); ++index) {
            mean[index] = glm::mix(mean[index], gradient[index], 0.1F);
            meanSquare[index] = glm::mix(meanSquare[index], gradient[index] * gradient[index], 0.01F);
            network.weights[index] -= rate * mean[index] / (std::sqrt(meanSquare[index]) + 1e-6F);
        }
    }
    return network;
}

Engagement imitated(const AimNetwork& network, Engagement steps) {
    for (size_t index = 0; index + 1 < steps.size(); ++index)
        steps[index + 1].view = steps[index].view + network.handSpeed(momentOf(steps, index)) / stepsInSecond;
    return steps;
}

float medianOf(std::vector<float> values) {
    std::ranges::sort(values);
    return values.empty() ? 0 : values[values.size() / 2];
}

AimFigures figuresOf(std::span<const Engagement> engagements) {
    constexpr float shortestFlick = 3;
    std::vector<float> times;
    std::vector<float> errors;
    float overshoot = 0;
    float flicks = 0;
    for (const Engagement& steps : engagements) {
        const Approach approach = judgeApproach(steps);
        if (approach.reachMs) errors.push_back(approach.trackingError);
        if (glm::length(turnBetween(steps[0].view, steps[0].enemyDirection)) < shortestFlick) continue;
        overshoot += (approach.overshoot - overshoot) / ++flicks;
        if (approach.reachMs) times.push_back(*approach.reachMs);
    }
    const float reached = static_cast<float>(errors.size()) / static_cast<float>(engagements.size());
    return {reached, medianOf(times), medianOf(errors), overshoot};
}

template <typename Guess>
float shareExplained(std::span<const Lesson> lessons, Guess guess) {
    double missed = 0;
    double whole = 1e-9;
    for (const Lesson& lesson : lessons) {
        const Vec2 miss = guess(lesson.moment) - lesson.answer;
        missed += glm::dot(miss, miss);
        whole += glm::dot(lesson.answer, lesson.answer);
    }
    return static_cast<float>(1 - missed / whole);
}

}  // namespace

void findEngagements(const Track& track, std::vector<Engagement>& engagements) {
    constexpr size_t fewestSteps = 10;
    constexpr int leadInMs = 200;  // where the crosshair was near enough to need no flick
    for (const std::span<const Sample> sighting : sightingsIn(track)) {
        const auto shot = std::ranges::find(sighting, true, &Sample::fired);
        if (shot == sighting.end()) continue;
        const auto isBefore = [&](const Sample& sample) { return shot->timeMs - sample.timeMs > leadInMs; };
        const std::optional<Flick> flick = findFlick(sighting);
        const size_t start =
            flick ? flick->start : static_cast<size_t>(std::ranges::count_if(sighting, isBefore));
        // After the last shot the hand may be off to something else.
        std::span<const Sample> rest = sighting.subspan(start);
        while (!rest.empty() && !rest.back().fired) rest = rest.first(rest.size() - 1);
        if (rest.empty()) continue;
        if (Engagement steps = resampled(rest); steps.size() >= fewestSteps)
            engagements.push_back(std::move(steps));
    }
}

TrainedAim trainAim(std::vector<Engagement> engagements) {
    if (engagements.size() < fewestEngagements)
        base::fail("the recordings hold {} sightings with a shot, and training needs {}", engagements.size(),
                   fewestEngagements);
    base::Random random{1};
    for (size_t count = engagements.size(); count > 1; --count)
        std::swap(engagements[count - 1], engagements[random.below(static_cast<uint32_t>(count))]);
    const std::span<const Engagement> heldOut = std::span{engagements}.first(engagements.size() / 5);
    const std::span<const Engagement> taught = std::span{engagements}.subspan(heldOut.size());

    TrainedAim trained{fitNetwork(lessonsOf(taught), random), taught.size(), heldOut.size(),
                       figuresOf(heldOut)};
    std::vector<Engagement> imitations;
    for (const Engagement& steps : heldOut) imitations.push_back(imitated(trained.network, steps));
    trained.imitation = figuresOf(imitations);
    const std::vector<Lesson> exam = lessonsOf(heldOut);
    trained.explained = shareExplained(
        exam, [&](const bots::AimMoment& moment) { return trained.network.handSpeed(moment); });
    trained.explainedByLastStep =
        shareExplained(exam, [](const bots::AimMoment& moment) { return moment.handSpeed; });
    return trained;
}

}  // namespace oiw::learn
