#include "profile/stint.h"

#include <algorithm>
#include <ctime>
#include <utility>

#include "profile/identity.h"
#include "profile/supply.h"
#include "sim/rules.h"

namespace oiw::profile {
namespace {

constexpr int killXp = 10;
constexpr int freeForAllKillXp = 5;
constexpr int assistXp = 2;
constexpr int objectiveXp = 30;
constexpr int savingSeconds = 5;
// Whoever joins within this has played the whole match, and whoever leaves within it has not played.
constexpr int graceSeconds = 15;

// CoD4's: 3 a minute and half a point for each level, of which a tie gives three quarters and a loss half.
int matchBonus(int level, int seconds, Outcome outcome) {
    const int quarters = outcome == Outcome::Won ? 4 : (outcome == Outcome::Tied ? 3 : 2);
    return static_cast<int>((int64_t{6} + level) * seconds * quarters / (int64_t{2} * 60 * 4));
}

Outcome outcomeFor(const sim::MatchState& match, const sim::PlayerView& player, int place) {
    if (sim::rulesOf(match.mode).facts().hasTeams)
        return !match.winner ? Outcome::Tied : (match.winner == player.team ? Outcome::Won : Outcome::Lost);
    if (match.champion == player.slot) return Outcome::Won;
    return match.champion == sim::nobody && place == 1 ? Outcome::Tied : Outcome::Lost;
}

}  // namespace

Stint::Stint(Profile& profile, const Arms& arms, PlayedMatch& played, const sim::MatchState& match)
    : profile_{profile},
      arms_{arms},
      played_{played},
      judge_{profile, arms},
      firstXp_{profile.xp()},
      fromTheStart_{match.round == 1 && match.elapsedMs <= int64_t{graceSeconds} * 1000},
      round_{match.round},
      roundHasEnded_{match.roundEnd != sim::RoundEnd::None},
      elapsedMs_{match.elapsedMs} {
    played_.mode = match.mode;
}

void Stint::hear(const sim::Event& event, const sim::Snapshot& now, const sim::PlayerView& player) {
    using enum sim::EventKind;
    if (event.actor == player.slot) {
        if (event.kind == Shot || event.kind == Launch) countShot(event);
        if (event.kind == Damage && now.areEnemies(player.slot, event.target)) countWound(event);
        if (event.kind == Kill && event.target != player.slot) countKill(event, now, player);
        if (event.kind == Notice) countNotice(event);
    }
    if (event.kind != Kill) return;
    if (event.target == player.slot) countDeath(event);
    judge_.noteDeath(event);
}

WeaponRecord& Stint::recordOf(sim::WeaponId weapon) {
    const Item* item = arms_[weapon].item;
    if (item == nullptr) return unlisted_;
    const auto found = std::ranges::find(unsaved_.weapons, item, &WeaponRecord::item);
    return found != unsaved_.weapons.end() ? *found : unsaved_.weapons.emplace_back(WeaponRecord{item});
}

void Stint::countShot(const sim::Event& event) {
    if (arms_[event.weapon].role == Arm::Role::Helicopter) return;
    ++recordOf(event.weapon).shots;
    if (event.kind != sim::EventKind::Shot) return;
    ++unsaved_.shots;
    shotIsOpen_ = true;
}

// A shot or a missile hits once, however many it hurts.
void Stint::countWound(const sim::Event& blow) {
    if (blow.cause == sim::DamageCause::Bullet && std::exchange(shotIsOpen_, false)) {
        ++unsaved_.hits;
        ++recordOf(blow.weapon).hits;
    } else if (blow.thing != 0 && std::exchange(lastMissileToHit_, blow.thing) != blow.thing) {
        ++recordOf(blow.weapon).hits;
    }
    judge_.wounded(blow);
}

void Stint::countKill(const sim::Event& kill, const sim::Snapshot& now, const sim::PlayerView& player) {
    if ((kill.facts & sim::fact::friendly) != 0) {
        profile_.count(Stat::TeamKills);
        return;
    }
    const int headshots = kill.isHeadshot() ? 1 : 0;
    const bool inLife = !diedAt_ || (player.alive && kill.tick > *diedAt_);
    profile_.count(Stat::Kills);
    profile_.count(Stat::Headshots, headshots);
    played_.headshots += headshots;
    deathStreak_ = 0;
    if (inLife) played_.bestStreak = std::max(played_.bestStreak, ++streak_);
    profile_.raise(Stat::KillStreak, played_.bestStreak);
    // A knife's blow names the gun that was in hand.
    if (kill.cause != sim::DamageCause::Knife) {
        ++recordOf(kill.weapon).kills;
        recordOf(kill.weapon).headshots += headshots;
    }
    profile_.giveXp((played_.mode == sim::Mode::FreeForAll ? freeForAllKillXp : killXp) * (1 + headshots));
    judge_.killed(kill, now, inLife);
    save();
}

void Stint::countDeath(const sim::Event& kill) {
    profile_.count(Stat::Deaths);
    profile_.count(Stat::Suicides, kill.actor == sim::nobody || kill.actor == kill.target ? 1 : 0);
    profile_.raise(Stat::DeathStreak, ++deathStreak_);
    ++recordOf(held_).deaths;
    diedAt_ = kill.tick;
    streak_ = 0;
    judge_.endLife();
    save();
}

void Stint::countNotice(const sim::Event& notice) {
    if (notice.notice == sim::Notice::Points) profile_.count(Stat::Score, notice.points);
    if (notice.notice == sim::Notice::Secured) profile_.giveXp(objectiveXp);
    if (notice.notice == sim::Notice::Assist) {
        profile_.count(Stat::Assists);
        profile_.giveXp(assistXp);
    }
    judge_.heard(notice);
}

void Stint::see(const sim::Snapshot& now, const sim::PlayerView& player) {
    const sim::MatchState& match = now.match;
    if (std::exchange(round_, match.round) != match.round) elapsedMs_ = streak_ = 0;
    const int64_t timeMs = std::max<int64_t>(match.elapsedMs - elapsedMs_, 0);
    elapsedMs_ = match.elapsedMs;
    if (player.spectator) return;
    if (player.alive) held_ = player.weapon;
    if (player.alive && !diedAt_) judge_.lived(timeMs, player);
    if (player.alive && diedAt_ < now.tick) diedAt_.reset();
    countTime(timeMs, player);
    const bool roundHasEnded = match.roundEnd != sim::RoundEnd::None;
    if (!std::exchange(roundHasEnded_, roundHasEnded) && roundHasEnded) judge_.endRound(now, player);
    readScores(now, player);
    played_.xp = profile_.xp() - firstXp_;
}

void Stint::countTime(int64_t timeMs, const sim::PlayerView& player) {
    playedMs_ += timeMs;
    // To the nearest second, since a match's first snapshot is already some ticks into it.
    const int64_t whole = (playedMs_ + 500) / 1000;
    const int seconds = static_cast<int>(std::min<int64_t>(whole, INT32_MAX)) - played_.seconds;
    if (seconds == 0) return;
    played_.seconds += seconds;
    unsaved_.seconds[indexOf(player.team)] += seconds;
    if (player.alive) recordOf(held_).secondsHeld += seconds;
    if (unsaved_.seconds[0] + unsaved_.seconds[1] >= std::min(savingSeconds, secondsToNextDrop(profile_)))
        save();
}

void Stint::readScores(const sim::Snapshot& now, const sim::PlayerView& player) {
    const bool hasTeams = sim::rulesOf(played_.mode).facts().hasTeams;
    played_.hardcore = now.match.tuning.hardcore != 0;
    played_.score = player.score;
    played_.place = 1;
    played_.ownScore = hasTeams ? now.match.teamScores[indexOf(player.team)] : player.score.points;
    played_.otherScore = hasTeams ? now.match.teamScores[indexOf(opposing(player.team))] : 0;
    for (const sim::PlayerView& other : now.players) {
        if (other.spectator || other.slot == player.slot || (hasTeams && other.team != player.team)) continue;
        if (other.score.points > player.score.points) ++played_.place;
        if (!hasTeams) played_.otherScore = std::max(played_.otherScore, other.score.points);
    }
}

void Stint::save() {
    const Unsaved unsaved = std::exchange(unsaved_, {});
    for (const WeaponRecord& record : unsaved.weapons) addToWeapon(profile_, record);
    profile_.count(Stat::Shots, unsaved.shots);
    profile_.count(Stat::Hits, unsaved.hits);
    profile_.count(Stat::SecondsAsAllies, unsaved.seconds[0]);
    profile_.count(Stat::SecondsAsAxis, unsaved.seconds[1]);
    profile_.count(Stat::Seconds, unsaved.seconds[0] + unsaved.seconds[1]);
    addSupplyTime(profile_, unsaved.seconds[0] + unsaved.seconds[1]);
    awardCallingCards(profile_);
}

void Stint::countOutcome() {
    const bool won = played_.outcome == Outcome::Won;
    profile_.count(won ? Stat::Wins : (played_.outcome == Outcome::Tied ? Stat::Ties : Stat::Losses));
    const int winStreak = won ? std::min(profile_.stat(Stat::CurrentWinStreak), INT32_MAX - 1) + 1 : 0;
    profile_.setStat(profile_.tables().indexOf(Stat::CurrentWinStreak), winStreak);
    profile_.raise(Stat::WinStreak, winStreak);

    const int bonus = matchBonus(profile_.rank() + 1, played_.seconds, played_.outcome);
    const char* reason =
        won ? "For a win" : (played_.outcome == Outcome::Tied ? "For a draw" : "For finishing");
    if (bonus > 0)
        profile_.tell({.kind = News::Kind::MatchBonus, .title = "Match Bonus", .text = reason, .xp = bonus});
    profile_.giveXp(bonus);
}

void Stint::finish(const sim::Snapshot& now, const sim::PlayerView& player) {
    if (player.spectator || playedMs_ == 0) return leave();
    played_.outcome = outcomeFor(now.match, player, played_.place);
    countOutcome();
    judge_.endMatch(now, player, played_, fromTheStart_);
    close();
}

void Stint::leave() {
    const Profile::Together together{profile_};
    played_.seconds >= graceSeconds || played_.score != sim::Score{} ? close() : save();
}

void Stint::close() {
    save();
    played_.endedAt = std::time(nullptr);
    played_.xp = std::max(profile_.xp() - firstXp_, 0);
    profile_.addMatch(played_);
}

}  // namespace oiw::profile
