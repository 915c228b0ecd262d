#include "scene/sound/band.h"

namespace oiw::scene {
namespace {

bool passesASecond(int64_t beforeMs, int64_t nowMs) {
    return nowMs > 0 && nowMs < beforeMs && (beforeMs + 999) / 1000 != (nowMs + 999) / 1000;
}

void tickClocks(const Earshot& ear, const MatchTurn& turn) {
    if (passesASecond(turn.before.countdownMs, turn.now.countdownMs))
        ear.play(ear.alias("match_countdown_tick"));
    const sim::Bomb& bomb = turn.now.bomb;
    if (bomb.state == sim::BombState::Planted && turn.now.inPlay() &&
        passesASecond(turn.before.bomb.fuseMs, bomb.fuseMs))
        ear.playAt(ear.alias("ui_mp_suitcasebomb_timer"), bomb.origin + Vec3{0, 0, 8});
    // Every other second of the last thirty, and each of the last ten.
    for (int left = 30; left > 0; left -= left > 10 ? 2 : 1) {
        if (turn.reaches(left * 1000)) ear.play(ear.alias("ui_mp_timer_countdown"));
    }
}

}  // namespace

void Band::strikeUp(const assets::SoundAlias* piece, bool isTheMaps) {
    piece_ = piece;
    isTheMaps_ = isTheMaps && piece != nullptr;
    ++pieces_;
}

void Band::playSuspense(const Earshot& ear) {
    static constexpr std::array<names::Alias, 6> pieces{"mp_suspense_01", "mp_suspense_02", "mp_suspense_03",
                                                        "mp_suspense_04", "mp_suspense_05", "mp_suspense_06"};
    base::Random& random = ear.world.random;
    if (!suspenseSeconds_) suspenseSeconds_ = random.between(60, 120);
    if ((*suspenseSeconds_ -= ear.seconds) > 0) return;
    suspenseSeconds_.reset();
    strikeUp(ear.alias(pieces[random.below(pieces.size())]));
}

void Band::advance(const Earshot& ear, const sim::PlayerView& player, const MatchTurn& turn) {
    tickClocks(ear, turn);
    const sim::MatchState& match = turn.now;
    const names::Nation& nation = ear.nationOf(player.team);
    const bool mayPlay = match.tuning.hardcore == 0 && !isTheMaps_;
    if (turn.opens) {
        closing_ = false;
        if (!isTheMaps_) strikeUp(ear.named(nation.spawnMusic));
    } else if (match.ended() && !turn.before.ended()) {
        const bool won = fortuneOf(ear.shown, player) == Fortune::Ahead;
        strikeUp(won ? ear.named(nation.victoryMusic) : ear.alias("mp_defeat"));
    } else if (mayPlay && turn.reaches(60000) && turn.isLastRound()) {
        closing_ = true;
        strikeUp(fortuneOf(ear.shown, player) == Fortune::Ahead ? ear.alias("mp_time_running_out_winning")
                                                                : ear.alias("mp_time_running_out_losing"));
    } else if (mayPlay && match.inPlay() && !closing_) {
        playSuspense(ear);
    }
    if (piece_ == nullptr) return;
    ear.out.held.push_back({.alias = piece_,
                            .emitter = emitterOf(EmitterKind::Music, pieces_),
                            .repeats = !piece_->variants.empty() && piece_->variants.front().loops,
                            .fadeSeconds = 1});
}

}  // namespace oiw::scene
