#include "bots/wariness.h"

#include <algorithm>
#include <utility>

#include "bots/guns.h"
#include "sim/rules.h"

namespace oiw::bots {
namespace {

// With rounds to spare, and nobody on the ground close by.
bool mayShootHelicopter(const Situation& now, const Perception& perception) {
    constexpr float range = 3000;
    const auto& craft = now.snapshot.match.helicopter;
    if (!craft || craft->phase != sim::FlightPhase::Circling || craft->owner == now.self.slot ||
        !sim::rulesOf(now.level.mode).areEnemies(now.self.team, craft->team))
        return false;
    const auto& clue = perception.clue();
    if (clue && clue->isWithin(now, 2000) && glm::distance(clue->eye, now.state.eye()) < 500) return false;
    return now.state.weapon[sim::Holster::Primary].reserve >= now.primary().clipSize &&
           glm::distance(craft->origin, now.state.eye()) < std::min(range, reachOf(now.primary())) &&
           isVisible(now, craft->origin);
}

}  // namespace

// A player's HUD marks a frag that lies near, whichever way they face.
void Wariness::mindFrag(const Situation& now, const sim::Thing& frag) {
    constexpr float landedSpeed = 450;
    const float radius = static_cast<float>(now.level.weapons[frag.weapon].projectile.explosion.radius);
    const float distance = glm::distance(frag.origin, now.state.origin);
    if (distance > radius + (frag.id == frag_ ? 120 : 0) || glm::length(frag.velocity) > landedSpeed) return;
    if (blast_ && glm::distance(blast_->centre, now.state.origin) < distance) return;
    if (frag.id != frag_) {
        const bool own = frag.owner == now.self.slot;
        const float heed = (isInView(now, frag.origin) ? 0.2F : 0.07F) * (0.3F + now.traits.sense);
        if (!own && (now.state.flashedMs > 0 || !now.random.chance(heed))) return;
        if (now.space.blocks(frag.origin + Vec3{0, 0, 8}, now.state.eye(), assets::contents::solid)) return;
        frag_ = frag.id;
        fleeMs_ = now.nowMs() + (own ? 0 : static_cast<int64_t>(now.traits.reactionMs / 2));
    }
    if (now.nowMs() >= fleeMs_) blast_ = {frag.origin, radius};
}

void Wariness::mindMine(const Situation& now, const sim::Thing& mine, std::span<const uint16_t> known) {
    constexpr float spottingRange = 700;
    constexpr float bombSquadRange = 1500;
    constexpr float safeRange = 280;
    constexpr int patienceMs = 4000;
    const Vec3 middle = mine.origin + Vec3{0, 0, 5};
    const float distance = glm::distance(middle, now.state.eye());
    const bool marked = std::ranges::count(known, mine.id) != 0 ||
                        (now.state.perks.has(sim::Perk::BombSquad) && distance < bombSquadRange);
    if (mineCount_ == mostMines) return;
    if (!marked && !(distance < spottingRange && now.random.chance(0.02F + 0.2F * now.traits.sense) &&
                     isInView(now, middle) && isVisible(now, middle)))
        return;
    mineIds_[mineCount_] = mine.id;
    const auto allRound = static_cast<float>(now.level.weapons[mine.weapon].projectile.triggerRadius);
    mines_[mineCount_++] = {mine.origin + Vec3{headingOf(mine.angles.yaw) * (allRound > 0 ? 0 : 95.0F), 0},
                            allRound > 0 ? allRound + 20 : 135, 6000};
    if (markedMine_ || shotAtMineMs_ > patienceMs || distance < safeRange || distance > spottingRange ||
        !isVisible(now, middle))
        return;
    markedMine_ = middle;
    shotAtMineMs_ += ponderMs;
}

void Wariness::look(const Situation& now, const Perception& perception) {
    const std::array<uint16_t, mostMines> known = mineIds_;
    const size_t knownCount = std::exchange(mineCount_, 0);
    blast_.reset();
    markedMine_.reset();
    for (const sim::Thing& thing : now.snapshot.things) {
        const bool lingers = thing.kind == sim::ThingKind::Residue;
        if ((thing.kind != sim::ThingKind::Missile && !lingers) || thing.dud) continue;
        const bool hostile = now.isEnemy(thing.owner);
        const bool hurts = hostile || thing.owner == now.self.slot || now.friendsHurt();
        if (thing.weapon == now.level.arsenal.claymore ||
            now.level.weapons[thing.weapon].projectile.triggerRadius > 0) {
            if (hostile && thing.resting) mindMine(now, thing, {known.data(), knownCount});
        } else if (hurts && now.level.weapons[thing.weapon].offhandClass == assets::OffhandClass::Frag) {
            mindFrag(now, thing);
        }
    }
    if (mineCount_ == 0) shotAtMineMs_ = 0;
    marksHelicopter_ = !markedMine_ && mayShootHelicopter(now, perception);
}

std::optional<Target> Wariness::mark(const Situation& now) const {
    const auto& craft = now.snapshot.match.helicopter;
    if (marksHelicopter_ && craft) return Target{.feet = craft->origin, .velocity = craft->velocity};
    if (markedMine_) return Target{.feet = *markedMine_};
    return std::nullopt;
}

}  // namespace oiw::bots
