#include "bots/perception.h"

#include <algorithm>

#include "sim/anatomy.h"
#include "sim/rules.h"

namespace oiw::bots {
namespace {

constexpr float hearingRange = 3000;
constexpr float footstepRange = 600;
constexpr int blindingMs = 800;      // a flash with less than this left can be seen through
constexpr float touchingRange = 64;  // someone this close is noticed from any side
constexpr float forgettingMs = 2500;
constexpr float suspicion = 0.2F;      // this much awareness draws the eye
constexpr float fullAwareness = 1.2F;  // beyond 1, so that a moment out of sight does not lose an enemy
constexpr int64_t clueHoldsMs = 1500;  // against a less urgent one

bool isEnemy(const Situation& now, const sim::PlayerView& other) {
    return other.slot != now.self.slot && sim::rulesOf(now.level.mode).areEnemies(now.self.team, other.team);
}

// The height at which a body shows: the chest if it can be had, or else the head.
std::optional<float> exposedHeight(const Situation& now, const sim::PlayerView& other, uint32_t mask) {
    for (const float height : {sim::chestHeight(other.stance), other.eyeHeight + 3}) {
        if (!now.space.blocks(now.state.eye(), other.origin + Vec3{0, 0, height}, mask)) return height;
    }
    return std::nullopt;
}

Vec3 eyeOf(const sim::PlayerView& player) {
    return player.origin + Vec3{0, 0, sim::eyeHeightOf(player.stance)};
}

}  // namespace

void Perception::note(const Clue& clue) {
    if (!clue_ || clue.kind >= clue_->kind || clue.timeMs > clue_->timeMs + clueHoldsMs) clue_ = clue;
}

void Perception::hear(const Situation& now, const sim::Event& event) {
    if (event.kind == sim::EventKind::Sweep && !now.snapshot.areEnemies(now.self.slot, event.actor)) {
        // Of those that a sweep shows, it minds the nearest.
        const Vec3 eye = event.from + Vec3{0, 0, sim::eyeHeightOf(sim::Stance::Stand)};
        const bool nearer =
            !clue_ || clue_->timeMs != now.nowMs() ||
            glm::distance(eye, now.state.origin) < glm::distance(clue_->eye, now.state.origin);
        if (nearer) note({Clue::Kind::Heard, eye, now.nowMs()});
    }
    // Fire from the sky says nothing of where its caller is.
    if (now.level.arsenal.isStreak(event.weapon)) return;
    const bool felt = event.kind == sim::EventKind::Damage && event.target == now.self.slot;
    const bool step = event.kind == sim::EventKind::Footstep;
    if (!felt && ((event.kind != sim::EventKind::Shot && !step) || dawning_)) return;
    if (dawning_ && dawning_->kind == Clue::Kind::Felt) return;
    const sim::PlayerView* source = now.snapshot.player(event.actor);
    const float distance = glm::distance(event.from, now.state.eye());
    const float range = step || now.level.weapons[event.weapon].silenced ? footstepRange : hearingRange;
    if (source == nullptr || !isEnemy(now, *source) || (!felt && distance > range)) return;

    // Ears give only a rough bearing.
    const float miss = distance * now.random.between(0, 0.15F);
    const Vec3 error{headingOf(now.random.between(0, 360)) * miss, 0};
    dawning_ = {felt ? Clue::Kind::Felt : Clue::Kind::Heard, event.from + error,
                now.laterBy(now.traits.reactionMs / 2, now.traits.reactionMs)};
}

void Perception::sense(const Situation& now) {
    for (const sim::Event& event : now.snapshot.events) hear(now, event);
    if (dawning_ && dawning_->timeMs <= now.nowMs()) {
        note(*dawning_);
        dawning_.reset();
    }

    if (!target_) return;
    const sim::PlayerView* enemy = now.snapshot.player(target_->slot);
    if (enemy != nullptr && enemy->alive) {
        target_->feet = enemy->origin;
        target_->velocity = enemy->velocity;
    } else {
        target_.reset();
        if (clue_ && clue_->kind == Clue::Kind::Seen) clue_.reset();
    }
}

void Perception::look(const Situation& now) {
    const Vec3 facing = toAxes(now.state.view).forward;
    const float edgeOfView = cosDegrees(now.traits.halfFieldOfView);
    const sim::Slot last = target_ ? target_->slot : sim::nobody;
    const sim::PlayerView* chosen = nullptr;
    float chosenDistance = 0;
    for (const sim::PlayerView& other : now.snapshot.players) {
        float& awareness = awareness_[other.slot];
        if (!other.alive || !isEnemy(now, other)) {
            awareness = 0;
            continue;
        }
        const Vec3 offset = eyeOf(other) - now.state.eye();
        const float distance = glm::length(offset);
        const float centred = glm::dot(normalizeOrZero(offset), facing);
        const bool inView =
            distance < touchingRange || (centred > edgeOfView && distance < now.traits.sightRange);
        const bool hidden = now.state.flashedMs > blindingMs ||
                            sim::smokeHides(now.snapshot.things, now.state.eye(), eyeOf(other));
        if (!inView || hidden || !exposedHeight(now, other, assets::contents::blocksSight)) {
            awareness = std::max(awareness - ponderMs / forgettingMs, 0.0F);
            continue;
        }

        // What is distant, or in the corner of the eye, takes up to twice as long each.
        const float aside = std::min((1 - centred) / (1 - edgeOfView), 1.0F);
        const float neededMs = now.traits.reactionMs * (1 + aside) * (1 + distance / now.traits.sightRange);
        awareness = std::min(awareness + ponderMs / neededMs, fullAwareness);
        if (awareness > suspicion) note({Clue::Kind::Seen, eyeOf(other), now.nowMs()});
        const float weighed = other.slot == last ? distance / 3 : distance;
        if (awareness < 1 || (chosen != nullptr && weighed >= chosenDistance)) continue;
        chosen = &other;
        chosenDistance = weighed;
    }

    target_.reset();
    if (chosen == nullptr) return;
    note({Clue::Kind::Seen, eyeOf(*chosen), now.nowMs()});
    const uint32_t inTheWay = assets::contents::blocksSight | assets::contents::blocksBullets;
    if (const auto height = exposedHeight(now, *chosen, inTheWay)) {
        target_ = {chosen->slot, chosen->origin, chosen->velocity, *height};
    }
}

}  // namespace oiw::bots
