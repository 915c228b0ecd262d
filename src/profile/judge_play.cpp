// The challenges that are not for a kill.
#include <algorithm>

#include "profile/judge.h"

namespace oiw::profile {
namespace {

constexpr int fiveMinutes = 300;
constexpr int inchesInFoot = 12;

}  // namespace

void Judge::heard(const sim::Event& notice) {
    using enum sim::Notice;
    switch (notice.notice) {
    case Assist: profile_.advance("ch_assists"); break;
    case Defused: profile_.advance("ch_hero"); break;
    case HelicopterDowned: profile_.advance("ch_flyswatter"); break;
    case Wrecked: profile_.advance("ch_vandalism"); break;
    case Disarmed: profile_.advance("ch_backdraft"); break;
    case Sprinted: profile_.advance("ch_marathon", notice.points); break;
    case Landed: countIf(notice.points > 15 * inchesInFoot, "ch_basejump"); break;
    case Plunged: countIf(notice.points > 30 * inchesInFoot, "ch_goodbye"); break;
    case Recovered:
        life_.killsNearDeath = 0;
        countIf(++life_.recoveries == 5, "ch_invincible");
        break;
    case StreakCalled: judgeCall(notice.streak); break;
    default: break;
    }
}

void Judge::judgeCall(sim::Streak streak) {
    const int calls = ++calls_[static_cast<size_t>(streak)];
    if (streak == sim::Streak::Uav) {
        profile_.advance("ch_uav");
        profile_.advance("ch_exposed");
        countIf(calls == 3, "ch_nosecrets");
    } else if (streak == sim::Streak::Airstrike) {
        airstrikeKills_ = 0;
        profile_.advance("ch_airstrike");
        countIf(calls == 2, "ch_afterburner");
    } else if (streak == sim::Streak::Helicopter) {
        profile_.advance("ch_chopper");
        countIf(calls == 2, "ch_airsuperiority");
    }
}

void Judge::lived(int64_t timeMs, const sim::PlayerView& player) {
    constexpr int64_t survivalMs = int64_t{fiveMinutes} * 1000;
    countIf(life_.timeMs < survivalMs && life_.timeMs + timeMs >= survivalMs, "ch_survivalist");
    life_.timeMs += timeMs;
    if (player.carriage != sim::Carriage::Mounted) life_.mountedKills = 0;
}

void Judge::endRound(const sim::Snapshot& now, const sim::PlayerView& player) {
    int fallen = 0;
    int standing = 0;
    for (const sim::PlayerView& other : now.players) {
        if (!other.spectator && other.team == player.team) ++(other.alive ? standing : fallen);
    }
    const bool won = now.match.winner == player.team;
    countIf(
        now.match.mode == sim::Mode::SearchAndDestroy && won && player.alive && standing == 1 && fallen > 0,
        "ch_lastmanstanding");
    woundedByPrimary_.reset();
    endLife();
}

void Judge::endMatch(const sim::Snapshot& now, const sim::PlayerView& player, const PlayedMatch& played,
                     bool fromTheStart) {
    using enum sim::Mode;
    const sim::Score& score = played.score;
    countIf(fromTheStart && score.deaths == 0 && played.seconds > fiveMinutes, "ch_flawless");
    countIf(fromTheStart && score.kills >= 5 * std::max(score.deaths, 1), "ch_starplayer");
    countIf(played.mode == FreeForAll && played.place <= 3 && score.points > 0 &&
                std::ranges::count(now.players, false, &sim::PlayerView::spectator) >= 4,
            "ch_victor_dm");
    if (played.outcome != Outcome::Won) return;

    const bool killsScore = played.mode == TeamDeathmatch || played.mode == FreeForAll;
    const bool endedByKill = now.match.end != sim::MatchEnd::Time &&
                             (killsScore || now.match.roundEnd == sim::RoundEnd::Eliminated);
    countIf(endedByKill && lastKiller_ == player.slot, "ch_theedge");
    countIf(played.mode == SearchAndDestroy, "ch_victor_sd");
    countIf(played.mode == Sabotage, "ch_victor_sab");
    if (played.mode != TeamDeathmatch) return;
    profile_.advance(played.hardcore ? "ch_teamplayer_hc" : "ch_teamplayer");
    countIf(played.place == 1 && score.points > 0, played.hardcore ? "ch_mvp_thc" : "ch_mvp_tdm");
}

}  // namespace oiw::profile
