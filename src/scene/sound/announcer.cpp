#include "scene/sound/announcer.h"

#include <utility>

namespace oiw::scene {
namespace {

using names::Line;

constexpr float lineSeconds = 2.5F;
constexpr float staleSeconds = 8;
constexpr float leadGapSeconds = 5;

Line titleLineOf(sim::Mode mode) {
    switch (mode) {
    case sim::Mode::FreeForAll: return "freeforall";
    case sim::Mode::Domination: return "domination";
    case sim::Mode::SearchAndDestroy: return "searchdestroy";
    case sim::Mode::Headquarters: return "headquarters";
    case sim::Mode::Sabotage: return "sabotage";
    default: return "team_deathmtch";
    }
}

Line byFortune(Fortune fortune, Line behind, Line level, Line ahead) {
    return fortune == Fortune::Ahead ? ahead : fortune == Fortune::Behind ? behind : level;
}

void chime(const Earshot& ear, bool isGood) {
    ear.play(isGood ? ear.alias("mp_war_objective_taken") : ear.alias("mp_war_objective_lost"));
}

}  // namespace

bool MatchTurn::reaches(int leftMs) const {
    const int64_t atMs = now.limits.timeMs - leftMs;
    return now.inPlay() && !now.suddenDeath && now.bomb.state != sim::BombState::Planted && atMs > 0 &&
           before.elapsedMs < atMs && now.elapsedMs >= atMs;
}

bool MatchTurn::isLastRound() const {
    return now.mode != sim::Mode::SearchAndDestroy || now.round == now.limits.rounds;
}

Fortune fortuneOf(const sim::Snapshot& shown, const sim::PlayerView& player) {
    const sim::MatchState& match = shown.match;
    const auto compare = [](int own, int other) {
        return own > other ? Fortune::Ahead : own < other ? Fortune::Behind : Fortune::Level;
    };
    if (match.mode == sim::Mode::FreeForAll) {
        int best = 0;
        for (const sim::PlayerView& other : shown.players) {
            if (other.slot != player.slot) best = std::max(best, other.score.points);
        }
        return compare(player.score.points, best);
    }
    if (match.ended() || match.roundOver())
        return !match.winner                 ? Fortune::Level
               : match.winner == player.team ? Fortune::Ahead
                                             : Fortune::Behind;
    return compare(match.teamScores[indexOf(player.team)], match.teamScores[indexOf(opposing(player.team))]);
}

void Announcer::introduce(const sim::MatchState& match, sim::Team team) {
    waiting_.clear();
    lead_ = Fortune::Level;
    if (match.round == 1) {
        say(titleLineOf(match.mode));
        if (match.tuning.hardcore != 0) say("hardcore");
    }
    if (match.mode == sim::Mode::Domination) return say("capture_objs");
    if (match.mode != sim::Mode::SearchAndDestroy) return say("boost");
    if (team == match.attackers) return say("obj_destroy");
    say("obj_defend");
}

void Announcer::followScores(const Earshot& ear, const sim::PlayerView& player, const MatchTurn& turn) {
    const sim::MatchState& match = turn.now;
    const Fortune fortune = fortuneOf(ear.shown, player);
    if (match.ended() && !turn.before.ended()) {
        waiting_.clear();
        say(byFortune(fortune, "mission_fail", "draw", "mission_success"));
    } else if (match.roundOver() && !turn.before.roundOver()) {
        say(byFortune(fortune, "encourage_lost", "draw", "encourage_win"));
        if (match.sidesSwitch()) say("switching");
    }
    const auto mates =
        static_cast<int>(std::ranges::count_if(ear.shown.players, [&](const sim::PlayerView& each) {
            return each.alive && each.team == player.team;
        }));
    const bool leftAlone = std::exchange(matesAlive_, mates) > 1 && mates == 1 && player.alive;
    if (!match.inPlay()) return;

    const bool hasOneLife = match.mode == sim::Mode::SearchAndDestroy || match.suddenDeath;
    if (leftAlone && hasOneLife) say("lastalive");
    const bool hasTeams = match.mode != sim::Mode::FreeForAll;
    if (turn.reaches(60000) && turn.isLastRound() && hasTeams)
        say(byFortune(fortune, "losing", "timesup", "winning"));
    if (turn.reaches(30000)) say("timesup");

    // News of the lead may have waited its turn until it is no longer true.
    std::erase_if(waiting_, [&](const Waiting& each) {
        return each.line.name == (fortune == Fortune::Ahead ? "lead_lost" : "lead_taken");
    });
    leadQuietSeconds_ -= ear.seconds;
    if (hasOneLife || !hasTeams || fortune == Fortune::Level || fortune == lead_ || leadQuietSeconds_ > 0)
        return;
    const Fortune was = std::exchange(lead_, fortune);
    leadQuietSeconds_ = leadGapSeconds;
    if (match.teamScores == turn.before.teamScores && was == Fortune::Level) return;
    if (fortune == Fortune::Ahead) return say("lead_taken");
    if (was == Fortune::Ahead) say("lead_lost");
}

void Announcer::tellOfFlag(const Earshot& ear, const sim::Event& event, const MatchTurn& turn, sim::Team team,
                           bool ours) {
    // There are words for three flags only.
    const auto sayOfFlag = [&](Line a, Line b, Line c) {
        if (event.site < 3) say(event.site == 0 ? a : event.site == 1 ? b : c);
    };
    const bool wasOurs = event.site < sim::maxSites && turn.before.sites[event.site].owner == team;
    if (event.notice == sim::Notice::Taking) {
        if (ours) return sayOfFlag("securing_a", "securing_b", "securing_c");
        if (wasOurs) sayOfFlag("losing_a", "losing_b", "losing_c");
        return;
    }
    if (ours || wasOurs) chime(ear, ours);
    const bool all = std::ranges::all_of(turn.now.objectives(), [&](const sim::Objective& flag) {
        return flag.owner == (ours ? team : opposing(team));
    });
    if (all) return ours ? say("positions_lock") : say("take_positions");
    if (event.site >= 3) return ours ? say("securedobj") : say("lostobj");
    if (ours) return sayOfFlag("secure_a", "secure_b", "secure_c");
    if (wasOurs) return sayOfFlag("lost_a", "lost_b", "lost_c");
    sayOfFlag("enemy_has_a", "enemy_has_b", "enemy_has_c");
}

void Announcer::tellOfObjective(const Earshot& ear, const sim::Event& event, bool ours) {
    using enum sim::Notice;
    const bool isShared = ear.shown.match.mode == sim::Mode::Sabotage;
    switch (event.notice) {
    case Revealed: ear.play(ear.alias("mp_suitcase_pickup")); return say("hq_located");
    case Captured: chime(ear, ours); return ours ? say("hq_secured") : say("hq_captured");
    case Destroyed: chime(ear, ours); return ours ? say("hq_secured") : say("hq_destroyed");
    case Offline: return say("hq_offline");
    case BombTaken:
        if (!ours && !isShared) return;
        ear.play(event.actor == ear.slot ? ear.alias("mp_suitcase_pickup")
                                         : ear.alias("mp_war_objective_taken"));
        return ours ? say("bomb_taken") : say("bomb_lost");
    case BombDropped: return ours ? chime(ear, false) : void();
    case Planted: return say("bomb_planted");
    case Defused: return say("bomb_defused");
    case SuddenDeath: return say("overtime");
    default: return;
    }
}

void Announcer::tellOfStreak(const Earshot& ear, const sim::Event& event, bool ours) {
    const auto tell = [&](names::Alias reward, Line earned, Line friendly, Line hostile) {
        if (event.notice == sim::Notice::StreakCalled) return say(ours ? friendly : hostile);
        if (event.actor != ear.slot) return;
        ear.play(ear.alias(reward));
        say(earned);
    };
    if (event.streak == sim::Streak::Uav)
        tell("mp_killstreak_radar", "uavrecon", "ouruavonline", "enemyuavair");
    if (event.streak == sim::Streak::Airstrike)
        tell("mp_killstreak_jet", "airstrike", "friendlyair", "enemyair");
    if (event.streak == sim::Streak::Helicopter)
        tell("mp_killstreak_heli", "helisupport", "friendlyheli", "enemyheli");
}

void Announcer::advance(const Earshot& ear, const sim::PlayerView& player, const MatchTurn& turn) {
    using enum sim::Notice;
    if (turn.opens) introduce(turn.now, player.team);
    for (const sim::Event& event : ear.shown.events) {
        if (event.kind != sim::EventKind::Notice) continue;
        const sim::PlayerView* actor = ear.shown.player(event.actor);
        const bool ours =
            actor != nullptr &&
            (turn.now.mode == sim::Mode::FreeForAll ? actor == &player : actor->team == player.team);
        if (event.notice == StreakEarned || event.notice == StreakCalled) {
            tellOfStreak(ear, event, ours);
        } else if (turn.now.mode != sim::Mode::Domination) {
            tellOfObjective(ear, event, ours);
        } else if (event.notice == Taking || event.notice == Captured) {
            tellOfFlag(ear, event, turn, player.team, ours);
        }
    }
    followScores(ear, player, turn);

    busySeconds_ -= ear.seconds;
    for (Waiting& each : waiting_) each.ageSeconds += ear.seconds;
    while (!waiting_.empty() && waiting_.front().ageSeconds > staleSeconds) waiting_.pop_front();
    if (waiting_.empty() || busySeconds_ > 0) return;
    ear.out.begun.push_back({.alias = ear.named(ear.nationOf(player.team).line(waiting_.front().line.name)),
                             .emitter = emitterOf(EmitterKind::Announcer)});
    waiting_.pop_front();
    busySeconds_ = lineSeconds;
}

}  // namespace oiw::scene
