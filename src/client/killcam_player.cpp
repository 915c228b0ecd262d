#include "client/killcam_player.h"

#include <cmath>

namespace oiw::client {

void KillcamPlayer::accept(net::KillcamFrame frame) {
    // The kill that ends a match may first have come as the victim's own.
    const std::pair offered{frame.killcam.kill.number, frame.killcam.final};
    const std::pair current{killcam_.kill.number, killcam_.final};
    if (offered < current) return;
    if (offered != current) {
        *this = {};
        killcam_ = std::move(frame.killcam);
    }
    if (!over_) reel_.add(std::move(frame.snapshot));
}

void KillcamPlayer::stop() {
    over_ = true;
    past_ = nullptr;
    reel_.clear();
}

void KillcamPlayer::skip() {
    if (past_ != nullptr && !killcam_.final) stop();
}

void KillcamPlayer::advance(const sim::Snapshot& live, double tick, sim::Slot slot, const sim::Level& level) {
    // A frame may overtake the snapshot of the kill.
    if (reel_.empty() || live.tick <= killcam_.kill.tick + net::ticksPerKillcamFrame) return;
    const double then = tick - static_cast<double>(killcam_.lagTicks());
    const bool back = !killcam_.final && live.ownView(slot)->state.alive;
    if (back || killcam_.final != net::isDecided(live.match) ||
        then > static_cast<double>(killcam_.lastTick())) {
        stop();
        return;
    }
    if (then < static_cast<double>(killcam_.firstTick())) return;

    const double seconds = past_ != nullptr ? (then - tick_) * sim::tickSeconds : 0;
    tick_ = then;
    sim::Snapshot& past = reel_.show(then);
    if (net::isDecided(past.match)) past.match = match_;
    match_ = past.match;
    for (sim::PlayerView& player : past.players) {
        if (const sim::PlayerView* now = live.player(player.slot)) player.name = now->name;
        if (player.slot == killcam_.kill.target) player.name = killcam_.victim;
    }
    past_ = &past;
    chase_.advance(past, killcam_.kill, level, static_cast<float>(seconds));
}

int64_t KillcamPlayer::leftMs() const {
    return std::llround((static_cast<double>(killcam_.lastTick()) - tick_) * sim::tickMs);
}

}  // namespace oiw::client
