#include "sim/flow.h"

#include <algorithm>

#include "sim/modes/bomb.h"
#include "sim/rules.h"
#include "sim/scripts/scripts.h"
#include "sim/spawning.h"
#include "sim/teams.h"

namespace oiw::sim {
namespace {

void stopPlay(World& world, int pauseMs) {
    world.match.restartInMs = pauseMs;
    world.match.helicopter.reset();
    world.things = {};
    world.support = {};
    stopWork(world);
    for (Player& player : world.players) {
        if (!player.present) continue;
        leaveTurret(player.state, *world.level);
        player.state.flashedMs = player.state.stunnedMs = 0;
        player.state.frozen = true;
        player.state.sprinting = false;
        player.state.velocity = Vec3{0};
        player.uavMs = 0;
        ++player.state.epoch;
    }
}

void beginRound(World& world) {
    MatchState& match = world.match;
    match.countdownMs = toMs(match.tuning.countdown);
    match.elapsedMs = 0;
    match.suddenDeath = false;
    match.roundEnd = RoundEnd::None;
    match.winner.reset();
    match.bomb = {};
    match.headquartersMs = 0;
    match.sites = {};
    match.siteCount = static_cast<uint8_t>(world.layout.sites.size());
    for (size_t index = 0; index < match.siteCount; ++index)
        static_cast<Site&>(match.sites[index]) = world.layout.sites[index];
    world.fielded = {};
    rulesOf(match.mode).beginRound(world);
    resetScripts(world);

    // All leave the field first, so that nobody's new place is judged by another's old one.
    for (Player& player : world.players) {
        player.state.alive = false;
        player.state.frozen = false;
        player.hasSpawned = false;
        player.killer = nobody;
    }
    Events unheard;
    balanceTeams(world, unheard);
    for (Slot slot = 0; slot < maxPlayers; ++slot) {
        if (world.players[slot].plays()) spawn(world, slot);
    }
}

Slot findChampion(const World& world) {
    Slot best = nobody;
    bool tied = false;
    for (Slot slot = 0; slot < maxPlayers; ++slot) {
        if (!world.players[slot].plays()) continue;
        const int lead =
            best == nobody ? 1 : world.players[slot].score.points - world.players[best].score.points;
        if (lead >= 0) tied = lead == 0;
        if (lead > 0) best = slot;
    }
    return tied ? nobody : best;
}

}  // namespace

void beginMatch(World& world) {
    const MatchState& last = world.match;
    world.match = {.mode = last.mode, .limits = last.limits, .tuning = last.tuning, .placed = last.placed};
    world.begun = true;
    if (last.mode == Mode::SearchAndDestroy)
        world.match.attackers = world.level->set.attackers.value_or(Team::Allies);
    for (Player& player : world.players) {
        player.score = {};
        player.streak = Streak::None;
    }
    beginRound(world);
}

void advancePause(World& world) {
    MatchState& match = world.match;
    if (match.countdownMs > 0 && match.roundEnd == RoundEnd::None && !match.ended()) {
        match.countdownMs = std::max(match.countdownMs - tickMs, 0);
        for (Player& player : world.players) {
            if (match.countdownMs > 0 || !player.present) continue;
            player.state.frozen = false;
            ++player.state.epoch;
        }
        return;
    }
    match.restartInMs = std::max(match.restartInMs - tickMs, 0);
    if (match.restartInMs > 0) return;
    if (match.ended()) {
        beginMatch(world);
        return;
    }
    if (match.sidesSwitch()) match.attackers = opposing(match.attackers);
    match.round = std::min(match.round + 1, maxRound);
    beginRound(world);
}

void endRound(World& world, RoundEnd how, std::optional<Team> winner, MatchEnd ifLast) {
    MatchState& match = world.match;
    match.roundEnd = how;
    match.winner = winner;
    if (winner) scoreForTeam(match, *winner, 1);
    const MatchLimits& limits = match.limits;
    if (limits.score > 0 && std::max(match.teamScores[0], match.teamScores[1]) >= limits.score) {
        endMatch(world, ifLast);
    } else if (limits.rounds > 0 && match.round >= limits.rounds) {
        endMatch(world, MatchEnd::Time);
    } else {
        stopPlay(world, roundPauseMs);
    }
}

void endMatch(World& world, MatchEnd why) {
    MatchState& match = world.match;
    match.end = why;
    match.winner.reset();
    if (!rulesOf(match.mode).facts().hasTeams) {
        match.champion = findChampion(world);
    } else if (match.teamScores[0] != match.teamScores[1]) {
        match.winner = match.teamScores[0] > match.teamScores[1] ? Team::Allies : Team::Axis;
    }
    stopPlay(world, intermissionMs);
}

void award(World& world, Slot slot, int points, Events& events) {
    int& total = world.players[slot].score.points;
    total = std::min(total + points, maxScore);
    events.push_back(notice(Notice::Points, slot));
    events.back().points = points;
}

void scoreForTeam(MatchState& match, Team team, int points) {
    int& total = match.teamScores[indexOf(team)];
    total = std::min(total + points, maxScore);
}

std::array<int, 2> countLiving(const World& world) {
    std::array<int, 2> living{};
    for (const Player& player : world.players) living[indexOf(player.team)] += player.state.alive ? 1 : 0;
    return living;
}

}  // namespace oiw::sim
