#include "bots/perception.h"

#include <algorithm>

#include "sim/anatomy.h"

namespace oiw::bots {
namespace {

constexpr float hearingRange = 3000;
constexpr float footstepRange = 600;
constexpr int blindingMs = 800;      // a flash with less than this left can be seen through
constexpr float touchingRange = 36;  // someone this close is noticed from any side
constexpr float partingRange = 100;  // and this close, through a bush
constexpr float forgettingMs = 2500;
constexpr float suspicion = 0.35F;     // this much awareness draws the eye
constexpr float fullAwareness = 1.2F;  // beyond 1, so that a moment out of sight does not lose an enemy
constexpr int64_t expectingMs = 2000;

Vec3 eyeOf(const sim::PlayerView& player) {
    return player.origin + Vec3{0, 0, player.eyeHeight};
}

// The height at which a body can be shot: the chest if it can be had, or else the head.
std::optional<float> exposedHeight(const Situation& now, const sim::PlayerView& other) {
    constexpr uint32_t inTheWay = assets::contents::blocksSight | assets::contents::blocksBullets;
    for (const float height : {sim::chestHeight(other.stance), other.eyeHeight + 3}) {
        if (!now.space.blocks(now.state.eye(), other.origin + Vec3{0, 0, height}, inTheWay)) return height;
    }
    return std::nullopt;
}

// How many times the reaction time it takes to notice them.
float obscurity(const sim::PlayerView& enemy, float distanceShare, float aside) {
    const bool still = glm::dot(enemy.velocity, enemy.velocity) < 400;
    const float lowness = still ? 0.5F * static_cast<float>(enemy.stance) : 0;
    const float distance = enemy.weaponPhase == sim::WeaponPhase::Firing ? distanceShare / 2 : distanceShare;
    return (1 + aside) * (1 + distance * (1 + 2 * lowness));
}

// Ears and words give only a rough place.
Vec3 blurred(const Situation& now, Vec3 point, float most) {
    const float miss = now.random.between(0, most);
    return point + Vec3{headingOf(now.random.between(0, 360)) * miss, 0};
}

}  // namespace

bool isVisible(const Situation& now, Vec3 point) {
    // Models, such as cars and containers, are known only by the shots that they stop.
    constexpr uint32_t opaque = assets::contents::blocksSight | assets::contents::shotClip;
    const Vec3 eye = now.state.eye();
    return now.state.flashedMs <= blindingMs && !now.space.blocks(eye, point, opaque) &&
           !sim::smokeHides(now.snapshot.things, eye, point) &&
           (glm::distance(eye, point) < partingRange ||
            !now.commons.foliage.blocks(eye, point, assets::contents::foliage));
}

bool isInView(const Situation& now, Vec3 point) {
    return glm::dot(normalizeOrZero(point - now.state.eye()), toAxes(now.state.view).forward) >
           cosDegrees(now.traits.halfFieldOfView);
}

// News of an enemy who was not in mind takes a moment to sink in.
void Perception::learn(const Situation& now, Clue clue) {
    constexpr int64_t outweighsMs = 1000;
    Clue& known = memories_[clue.slot];
    if (clue.kind < known.kind && now.nowMs() < known.timeMs + outweighsMs) return;
    if (known.timeMs > now.nowMs()) {
        clue.timeMs = known.timeMs;
    } else {
        const bool expected = known.kind >= Clue::Kind::Heard && known.isWithin(now, expectingMs);
        clue.timeMs =
            expected ? now.nowMs() : now.laterBy(now.traits.reactionMs * 0.6F, now.traits.reactionMs * 1.1F);
    }
    known = clue;
}

void Perception::hear(const Situation& now, const sim::Event& event) {
    using enum sim::EventKind;
    if (event.kind == Kill && event.target < sim::maxPlayers) memories_[event.target] = {};
    if (event.kind == Sweep && !now.isEnemy(event.actor))
        learn(now, {Clue::Kind::Swept, event.target, event.from + standingEye});
    const bool felt = event.kind == Damage && event.target == now.self.slot;
    if (felt) lastHitMs_ = now.nowMs();
    // A blast, or fire from the sky, says nothing of where its author is.
    const bool aimed = event.cause == sim::DamageCause::Bullet || event.cause == sim::DamageCause::Knife;
    const bool step = event.kind == Footstep;
    if (!((felt && aimed) || step || event.kind == Shot) || !now.isEnemy(event.actor)) return;
    if (!step && now.level.arsenal.isStreak(event.weapon)) return;

    const float distance = glm::distance(event.from, now.state.eye());
    // One's own steps and shots drown those of others.
    const bool noisy = now.state.sprinting || now.state.weapon.phase == sim::WeaponPhase::Firing;
    const float quiet = footstepRange * (0.5F + now.traits.sense / 2) * (noisy ? 0.5F : 1);
    if (!felt && distance > (step                                       ? quiet
                             : now.level.weapons[event.weapon].silenced ? footstepRange
                                                                        : hearingRange))
        return;
    learn(now, {felt ? Clue::Kind::Felt : Clue::Kind::Heard, event.actor,
                blurred(now, step ? event.from + standingEye : event.from, distance * 0.15F)});
}

void Perception::sense(const Situation& now) {
    for (const sim::Event& event : now.snapshot.events) hear(now, event);
    if (!target_) return;
    const sim::PlayerView* enemy = now.player(target_->slot);
    if (enemy != nullptr && enemy->alive) {
        target_->feet = enemy->origin;
        target_->velocity = enemy->velocity;
    } else {
        target_.reset();
        clue_.reset();
    }
}

void Perception::listen(const Situation& now) {
    constexpr int64_t sayingMs = 640;
    constexpr float vagueness = 120;
    if (!now.commons.hasTeams) return;
    for (sim::Slot slot = 0; slot < sim::maxPlayers; ++slot) {
        const Callout& call = now.squad().callouts[slot];
        const int64_t sinceMs = now.nowMs() - call.timeMs - sayingMs;
        if (sinceMs < 0 || sinceMs >= ponderMs || call.caller == now.self.slot || !now.isEnemy(slot))
            continue;
        if (now.player(slot)->alive) learn(now, {Clue::Kind::Told, slot, blurred(now, call.eye, vagueness)});
    }
}

bool Perception::watch(const Situation& now, const sim::PlayerView& enemy, Field& field) {
    float& awareness = awareness_[enemy.slot];
    const Vec3 offset = eyeOf(enemy) - now.state.eye();
    const float distance = glm::length(offset);
    const float aside = (1 - glm::dot(normalizeOrZero(offset), field.facing)) / (1 - field.edge);
    const bool inView = distance < touchingRange || (aside < 1 && distance < now.traits.sightRange);
    const Vec3 head = eyeOf(enemy) + Vec3{0, 0, 3};
    const Vec3 chest = enemy.origin + Vec3{0, 0, sim::chestHeight(enemy.stance)};

    // The eye takes in only a few new places at a time.
    const bool seen =
        inView && !enemy.unseen &&
        (awareness > 0 ? isVisible(now, head) || isVisible(now, chest)
                       : field.glancesLeft-- > 0 &&
                             isVisible(now, now.snapshot.tick / ponderTicks % 5 != 0 ? head : chest));
    if (!seen) {
        awareness = std::max(awareness - ponderMs / forgettingMs, 0.0F);
        return false;
    }
    Clue& known = memories_[enemy.slot];
    const bool expected = known.kind != Clue::Kind::Seen && known.isWithin(now, expectingMs);
    const float neededMs = now.traits.reactionMs * (expected ? 0.75F : 1) *
                           obscurity(enemy, distance / now.traits.sightRange, std::min(aside, 1.0F));
    awareness = std::min(awareness + ponderMs / neededMs, fullAwareness);
    if (awareness >= 1 || (awareness > suspicion && !expected))
        known = {Clue::Kind::Seen, enemy.slot, enemy.origin + standingEye, now.nowMs()};
    return awareness >= 1;
}

void Perception::chooseClue(const Situation& now) {
    constexpr std::array<float, 5> urgencies{1, 1.3F, 1.6F, 3, 12};
    constexpr float searchedRange = 90;
    const sim::Slot last = clue_ ? clue_->slot : sim::nobody;
    clue_.reset();
    float most = 0;
    for (Clue& clue : memories_) {
        if (!clue.isWithin(now, memoryMs)) continue;
        const float distance = glm::distance(clue.eye, now.state.eye());
        const auto ageMs = static_cast<float>(now.nowMs() - clue.timeMs);
        if (distance < searchedRange && ageMs > 1000) {
            clue = {};
            continue;
        }
        const float weight = urgencies[static_cast<size_t>(clue.kind)] * (clue.slot == last ? 1.5F : 1) /
                             ((distance + 300) * (ageMs + 1200));
        if (weight <= most) continue;
        most = weight;
        clue_ = clue;
    }
}

void Perception::look(const Situation& now) {
    constexpr int64_t callEveryMs = 1500;
    constexpr size_t mostFollowed = 3;
    listen(now);
    const sim::Slot last = target_ ? target_->slot : sim::nobody;
    const std::vector<sim::PlayerView>& players = now.snapshot.players;
    std::array<std::pair<float, const sim::PlayerView*>, mostFollowed> nearest{};
    Field field{toAxes(now.state.view).forward, cosDegrees(now.traits.halfFieldOfView), 3};
    inSight_ = 0;
    const size_t first = firstLookedAt_;
    for (size_t count = 0; count < players.size(); ++count) {
        const size_t index = (first + count) % players.size();
        const sim::PlayerView& other = players[index];
        if (!other.alive || !now.isEnemy(other.slot)) {
            awareness_[other.slot] = 0;
            continue;
        }
        if (field.glancesLeft > 0) firstLookedAt_ = index + 1;
        if (!watch(now, other, field)) continue;
        ++inSight_;
        Callout& call = now.squad().callouts[other.slot];
        if (now.nowMs() > call.timeMs + callEveryMs) call = {eyeOf(other), now.nowMs(), now.self.slot};
        std::pair entry{glm::distance(other.origin, now.state.origin) / (other.slot == last ? 3.0F : 1),
                        &other};
        for (auto& place : nearest) {
            if (entry.second != nullptr && (place.second == nullptr || entry.first < place.first))
                std::swap(entry, place);
        }
    }

    target_.reset();
    for (const auto& [weighed, enemy] : nearest) {
        if (enemy == nullptr || target_) break;
        if (const auto height = exposedHeight(now, *enemy))
            target_ = {enemy->slot, enemy->origin, enemy->velocity, *height};
    }
    chooseClue(now);
}

}  // namespace oiw::bots
