#include "client/shell/play_recorder.h"

#include <cmath>

#include "client/showing.h"

namespace oiw::client {

void PlayRecorder::follow(const Showing& showing, size_t player) {
    const sim::Snapshot& shown = *showing.now;
    // Unasked, guests are left out, since they would blur the owner's profile.
    if (!options_.recordsThisRun.value_or(options_.recordsPlay && player == 0) || player >= shown.own.size())
        return;
    const sim::OwnView& own = shown.own[player];
    const sim::PlayerView* self = shown.player(own.slot);
    if (self == nullptr) return;
    const auto timeMs = static_cast<int32_t>(std::llround(seconds_ * 1000) % INT32_MAX);
    if (const auto sample = observer_.observe(level_, shown, own, timeMs))
        recorder_.add(own.slot, self->name, false, *sample);
}

}  // namespace oiw::client
