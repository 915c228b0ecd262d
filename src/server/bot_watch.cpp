#include "server/bot_watch.h"

#include "base/log.h"
#include "bots/thickets.h"
#include "sim/scripts/screenplay.h"

namespace oiw::server {

BotWatch::BotWatch(const MatchOptions& options, const sim::Level& level) {
    if (!options.botProfile && !options.recordsBots) return;
    observers_ =
        std::vector(sim::maxPlayers, learn::Observer{foliage_.emplace(bots::foliageOf(level.thickets))});
    if (options.botProfile) coach_.emplace(*options.botProfile, options.skill);
    if (!options.recordsBots) return;
    recorder_.emplace(learn::botRecordingsFolder(), level.screenplay->mapName);
    base::logInfo("The bots are recorded in {}", learn::botRecordingsFolder().string());
}

void BotWatch::observe(const sim::Level& level, const sim::Snapshot& full, bots::Bots& bots) {
    if (observers_.empty()) return;
    // After 24 days on one map the clock starts over, which reads as a gap.
    const auto timeMs = static_cast<int32_t>(full.timeMs() % INT32_MAX);
    for (const sim::OwnView& own : full.own) {
        const sim::PlayerView* player = full.player(own.slot);
        if (player == nullptr || !player->bot) continue;
        const std::optional<learn::Sample> sample = observers_[own.slot].observe(level, full, own, timeMs);
        if (!sample) continue;
        if (recorder_) recorder_->add(own.slot, player->name, true, *sample);
        if (coach_ && coach_->watch(own.slot, *sample)) bots.retune(coach_->inclinations());
    }
}

}  // namespace oiw::server
