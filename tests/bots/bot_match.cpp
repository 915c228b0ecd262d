#include "bot_match.h"

#include <algorithm>
#include <utility>

#include "base/text.h"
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

sim::Level armedLevel(const MapBuilder& map, sim::Mode mode) {
    static const std::vector<assets::Weapon> weapons = sim::findWeapons(builtPack());
    sim::Level level = sim::makeLevel(map.build(), {}, builtPack(), weapons, mode);
    level.spawns.push_back({{0, 0, 0.125F}});
    return level;
}

MapBuilder pillars(float distance) {
    return MapBuilder{}
        .box({-16, -16, -16}, {16, 16, 0})
        .box({distance - 16, -16, -16}, {distance + 16, 16, 0});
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

sim::Slot BotMatch::place(sim::Team team, Vec3 feet, float yaw, std::optional<float> skill,
                          std::string_view kit) {
    const auto slot = static_cast<sim::Slot>(records.size());
    input.joins.push_back({slot, "Placed", skill.has_value(), team});
    if (!kit.empty()) input.joins.back().loadout = sim::parseLoadout(base::words(kit), level);
    input.teleports.push_back({slot, feet + Vec3{0, 0, 60.125F}, {.yaw = yaw}});
    if (skill) bots.add(slot, *skill);
    records.emplace_back();
    return slot;
}

void BotMatch::hold(sim::Slot slot, sim::Buttons buttons, Angles view) {
    std::erase_if(held_, [&](const sim::PlayerCommand& other) { return other.slot == slot; });
    held_.push_back({slot, {.buttons = buttons}});
    held_.back().command.setView(view);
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
    if (doctor) doctor(snapshot);
    bots.think(snapshot, input.commands);
    for (auto [slot, command] : held_) {
        if (slot >= snapshot.own.size()) continue;
        command.number = snapshot.own[slot].lastCommand + 1;
        command.epoch = state(slot).epoch;
        command.viewTimeMs = snapshot.timeMs();
        input.commands.push_back({slot, command});
    }
    const sim::Snapshot before = std::exchange(snapshot, sim::step(world, input));
    record(before);
    events.insert(events.end(), snapshot.events.begin(), snapshot.events.end());
    input = {};
}

void BotMatch::run(float seconds) {
    for (int i = 0; i < static_cast<int>(seconds / sim::tickSeconds); ++i) tick();
}

std::optional<float> BotMatch::timeUntil(const std::function<bool()>& isSo, float limitSeconds) {
    for (int i = 0; i < static_cast<int>(limitSeconds / sim::tickSeconds); ++i) {
        tick();
        if (isSo()) return static_cast<float>(i) * sim::tickSeconds;
    }
    return std::nullopt;
}

std::optional<float> BotMatch::timeUntil(sim::EventKind kind, sim::Slot slot, float limitSeconds) {
    const auto isIt = [&](const sim::Event& event) { return event.kind == kind && event.actor == slot; };
    return timeUntil([&] { return std::ranges::any_of(snapshot.events, isIt); }, limitSeconds);
}

std::optional<float> BotMatch::timeUntilSaid(sim::Slot slot, std::string_view words, float limitSeconds) {
    return timeUntil(
        [&] { return snapshot.tick % 4 == 0 && bots.describe(slot).find(words) != std::string::npos; },
        limitSeconds);
}

}  // namespace oiw::test
