#include "bots/vigil.h"

#include <algorithm>

#include "bots/guns.h"

namespace oiw::bots {

Vigil::Vigil(const Situation& now, const Post* post, std::optional<Vec3> first)
    : endMs_{now.nowMs() + static_cast<int64_t>(lengthMs(now))}, nextLookMs_{now.laterBy(1200, 2400)} {
    // Mostly short, and now and then twice the mean.
    now.habits.nextHoldShare = 0.4F + 1.8F * now.random.unit() * now.random.unit() + 0.3F * now.random.unit();
    if (first) add(*first);
    for (size_t index = 0; post != nullptr && index < post->watchCount; ++index) add(post->watches[index]);
    if (count_ == 0 || post == nullptr) lookAround(now);
    stance_ = chooseStance(now, post);
    const bool distant = glm::distance(watches_[0], now.state.origin) > 600;
    sights_ =
        distant && now.random.chance(roleOf(now.weapon()) == GunRole::Long ? 0.9F : 0.5F * now.traits.sense);
}

float Vigil::lengthMs(const Situation& now) {
    constexpr float longestMs = 12000;
    return std::min(
        now.traits.holdSeconds * 1000 * now.habits.nextHoldShare * (0.6F + 0.4F * now.persona.patience),
        std::max(longestMs, now.traits.holdSeconds * 2500));
}

void Vigil::add(Vec3 point) {
    if (count_ < watches_.size()) watches_[count_++] = point;
}

void Vigil::lookAround(const Situation& now) {
    constexpr float range = 1200;
    const Vec3 eye = now.state.origin + standingEye;
    std::array<std::pair<float, Vec3>, 7> views{};
    float yaw = now.state.view.yaw;
    for (auto& [appeal, end] : views) {
        const auto sight =
            now.space.traceRay(eye, eye + Vec3{headingOf(yaw) * range, 0}, assets::contents::blocksSight);
        // It has just seen what lies behind it.
        appeal = sight.fraction * (2 + cosDegrees(yaw - now.state.view.yaw));
        end = sight.end;
        yaw += 360.0F / static_cast<float>(views.size());
    }
    std::ranges::sort(views, std::greater{}, [](const auto& view) { return view.first; });
    for (const auto& [appeal, end] : views) {
        if (appeal >= views[0].first / 2) add(end);
    }
}

// It gets down only where it can still see what it watches. Not every place allows that, so it tries more
// often.
sim::Stance Vigil::chooseStance(const Situation& now, const Post* post) const {
    constexpr float proneShare = 0.15F;
    const auto seesFrom = [&](sim::Stance stance) {
        const Vec3 eye = now.state.origin + Vec3{0, 0, sim::eyeHeightOf(stance)};
        const Vec3 way = watches_[0] - eye;
        return !now.space.blocks(eye, eye + normalizeOrZero(way) * std::min(0.8F * glm::length(way), 300.0F),
                                 assets::contents::blocksSight);
    };
    const float share = post != nullptr && post->crouchShare && !now.traits.fitted
                            ? *post->crouchShare
                            : now.traits.holdCrouchShare;
    if (now.random.chance(1.15F * share) && seesFrom(sim::Stance::Crouch)) return sim::Stance::Crouch;
    const bool lies = post != nullptr && now.random.chance(proneShare * share * now.persona.patience) &&
                      seesFrom(sim::Stance::Prone);
    return lies ? sim::Stance::Prone : sim::Stance::Stand;
}

Plan Vigil::keep(const Situation& now) {
    if (now.nowMs() >= nextLookMs_ && stance_ != sim::Stance::Prone) {
        // The first is the likeliest, so it keeps going back to that.
        current_ = current_ != 0 || count_ == 1 ? 0 : 1 + now.random.below(static_cast<uint32_t>(count_ - 1));
        nextLookMs_ = current_ == 0 ? now.laterBy(1200, 2600) : now.laterBy(700, 1400);
    }
    return {.gaze = watched() - now.state.eye(), .sights = sights_ && current_ == 0, .stance = stance_};
}

}  // namespace oiw::bots
