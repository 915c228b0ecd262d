#include "bot_match.h"

#include <utility>

#include "bots/level_mesh.h"
#include "pack/built_pack.h"
#include "support/corpus.h"

namespace oiw::test {
namespace {

assets::Weapon testRifle() {
    const assets::ViewKick kick{-30, 60, -60, 60, 1500};
    assets::Weapon rifle{.clipSize = 30,
                         .startAmmo = 90,
                         .damage = 40,
                         .minDamage = 30,
                         .maxDamageRange = 1500,
                         .minDamageRange = 2000,
                         .fireTime = 85,
                         .reloadTime = 2500,
                         .reloadEmptyTime = 3250,
                         .raiseTime = 950,
                         .sprintOutTime = 300,
                         .adsInTime = 250,
                         .adsOutTime = 250,
                         .hipSpread = {{3, 2.5F, 2}, {7, 6, 5}, 4, 1, 1, 0.6F, 0, 5},
                         .hipKick = kick,
                         .adsKick = kick};
    rifle.sights.exist = true;
    rifle.locationMultipliers.fill(1);
    return rifle;
}

}  // namespace

sim::Level levelOf(const assets::ClipMap& map, const assets::MapEntities& entities) {
    return sim::makeLevel(map, entities, builtPack(), {testRifle()});
}

sim::Level corpusLevel(const std::string& name) {
    base::Jobs jobs{1};
    const install::Content content{{.map = (corpusFolder() / "maps" / name).string()}, jobs};
    return levelOf(content.clipMap(), content.entities());
}

BotMatch::BotMatch(sim::Level playedOn, uint64_t seed, bots::Schooling schooling)
    : level{std::move(playedOn)},
      mesh{bots::meshOf(level, jobs, {})},
      world{level, seed},
      bots{level, mesh, seed, std::move(schooling)},
      input{.limits = sim::MatchLimits{0, 0}, .addedSpawns = bots::missingSpawns(level, mesh, 16)} {}

void BotMatch::addBots(size_t count, float skill) {
    for (size_t i = 0; i < count; ++i) {
        const auto slot = static_cast<sim::Slot>(records.size());
        input.joins.push_back({slot, bots::botName(slot), true});
        bots.add(slot, skill);
        records.emplace_back();
    }
}

sim::Slot BotMatch::place(sim::Team team, Vec3 feet, float yaw, std::optional<float> skill) {
    const auto slot = static_cast<sim::Slot>(records.size());
    input.joins.push_back({slot, "Placed", skill.has_value(), team});
    input.teleports.push_back({slot, feet + Vec3{0, 0, 60.125F}, {.yaw = yaw}});
    if (skill) bots.add(slot, *skill);
    records.emplace_back();
    return slot;
}

void BotMatch::record(const sim::Snapshot& before) {
    for (const auto& [slot, command] : input.commands) {
        const sim::PlayerState& was = before.own[slot].state;
        const sim::PlayerState& is = snapshot.own[slot].state;
        if (!is.alive || was.epoch != is.epoch) continue;
        BotRecord& bot = records[slot];
        const float moved = glm::distance(was.origin, is.origin);
        const bool pushing = command.forward != 0 || command.right != 0;
        bot.distance += moved;
        if (pushing && moved < 10 * sim::tickSeconds) bot.stuckSeconds += sim::tickSeconds;
        if (is.sprinting) bot.sprintSeconds += sim::tickSeconds;
        if (is.weapon.reloading() && !was.weapon.reloading()) ++bot.reloads;
        if (is.weapon.shots != was.weapon.shots && is.weapon.aim > 0.5F) ++bot.sightedShots;
        const float turn = glm::abs(wrapDegrees(is.view.yaw - was.view.yaw)) / sim::tickSeconds;
        bot.fastestTurn = std::max(bot.fastestTurn, turn);
    }
    for (const sim::Event& event : snapshot.events) {
        if (event.kind == sim::EventKind::Shot) ++records[event.actor].shots;
        if (event.kind != sim::EventKind::Damage) continue;
        ++(event.cause == sim::DamageCause::Bullet ? records[event.actor].hits : records[event.target].falls);
    }
}

void BotMatch::tick() {
    bots.think(snapshot, input.commands);
    const sim::Snapshot before = std::exchange(snapshot, sim::step(world, input));
    record(before);
    input = {};
}

void BotMatch::run(float seconds) {
    for (int i = 0; i < static_cast<int>(seconds / sim::tickSeconds); ++i) tick();
}

std::optional<float> BotMatch::timeUntil(sim::EventKind kind, sim::Slot slot, float limitSeconds) {
    for (int i = 0; i < static_cast<int>(limitSeconds / sim::tickSeconds); ++i) {
        tick();
        for (const sim::Event& event : snapshot.events) {
            if (event.kind == kind && event.actor == slot) return static_cast<float>(i) * sim::tickSeconds;
        }
    }
    return std::nullopt;
}

}  // namespace oiw::test
