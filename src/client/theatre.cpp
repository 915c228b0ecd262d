#include "client/theatre.h"

#include <algorithm>
#include <cmath>

#include "base/log.h"
#include "base/text.h"
#include "client/player_commands.h"

namespace oiw::client {
namespace {

constexpr float slowestReplay = 1 / 16.0F;
constexpr float fastestReplay = 16;
constexpr float farthestSeek = 7 * 24 * 60 * 60;
constexpr double ticksPerSecond = 1000.0 / sim::tickMs;
// No two of a replay's snapshots are further apart.
constexpr sim::Tick snapshotGap = 5;

}  // namespace

Theatre::Theatre(server::ReplayReader replay, server::Server& server)
    : server_{server}, recording_{std::move(replay), *server.world().level}, watcher_{*server.world().level} {
    seek(0);
    watcher_.cycle(1);
}

void Theatre::seat(size_t /*player*/, const PlayerOptions& /*options*/, base::Console& console) {
    addActions(console, controls_);
    addFlightCommands(console, watcher_);
    watcher_.addCommands(console);
    console.addCommand(
        "replay_pause", "[0|1]", "Stops the replay, or lets it go on", [this](base::Arguments arguments) {
            paused_ =
                arguments.empty() ? !paused_ : base::numberArgument("the pause", arguments[0], 0, 1) != 0;
        });
    console.addCommand("replay_speed", "FACTOR|faster|slower", "Sets how fast the replay goes",
                       [this](base::Arguments arguments) { changeSpeed(base::toLower(arguments[0])); });
    console.addCommand("replay_seek", "SECONDS", "Goes to that time of the replay",
                       [this](base::Arguments arguments) {
                           seek(base::numberArgument("the time", arguments[0], 0, farthestSeek));
                       });
    console.addCommand("replay_skip", "SECONDS", "Goes that far on in the replay, or back if negative",
                       [this](base::Arguments arguments) {
                           seek(tick_ / ticksPerSecond +
                                base::numberArgument("the time", arguments[0], -farthestSeek, farthestSeek));
                       });
}

std::string_view Theatre::commandOf(size_t /*player*/, std::string_view key) const {
    constexpr auto keys = std::to_array<std::pair<std::string_view, std::string_view>>({
        {"P", "replay_pause"},
        {"LEFTARROW", "replay_skip -5"},
        {"RIGHTARROW", "replay_skip 5"},
        {"PGUP", "replay_skip -60"},
        {"PGDN", "replay_skip 60"},
        {"HOME", "replay_seek 0"},
        {"UPARROW", "replay_speed faster"},
        {"DOWNARROW", "replay_speed slower"},
        {"BUTTON_RSHLDR", "replay_pause"},
        {"DPAD_LEFT", "replay_skip -5"},
        {"DPAD_RIGHT", "replay_skip 5"},
        {"DPAD_UP", "replay_speed faster"},
        {"DPAD_DOWN", "replay_speed slower"},
    });
    for (const auto& [name, command] : keys) {
        if (base::equalsIgnoringCase(name, key)) return command;
    }
    return watcher_.commandOf(key);
}

void Theatre::changeSpeed(const std::string& word) {
    if (word == "faster" || word == "slower") {
        speed_ = std::clamp(word == "faster" ? speed_ * 2 : speed_ / 2, slowestReplay, fastestReplay);
    } else {
        speed_ = base::numberArgument("the speed", word, slowestReplay, fastestReplay);
    }
}

void Theatre::seek(double seconds) {
    tick_ = std::clamp(seconds * ticksPerSecond, static_cast<double>(recording_.firstTick()),
                       static_cast<double>(recording_.lastTick()));
    reel_.clear();
    nextPiece_ = recording_.pieceOf(static_cast<sim::Tick>(tick_) - snapshotGap);
    ++showing_.cuts;
    Theatre::show();
}

void Theatre::load() {
    for (; nextPiece_ <= recording_.pieceOf(static_cast<sim::Tick>(tick_) + snapshotGap); ++nextPiece_) {
        server::ReplayPiece piece = recording_.piece(nextPiece_);
        hash_ = piece.hash;
        for (sim::Snapshot& snapshot : piece.snapshots) reel_.add(std::move(snapshot));
    }
}

void Theatre::advance(double seconds) {
    watcher_.fly(controls_, static_cast<float>(seconds));
    if (!paused_)
        tick_ =
            std::min(tick_ + seconds * speed_ * ticksPerSecond, static_cast<double>(recording_.lastTick()));
}

const Showing& Theatre::show() {
    load();
    const sim::Snapshot& shown = reel_.show(tick_);
    server_.show(shown, hash_);
    watcher_.update(shown, sim::nobody);
    // A free camera has the first player's sides and scoreboard.
    Sight sight{.slot = shown.players.empty() ? sim::Slot{0} : shown.players[0].slot};
    watcher_.direct(sight);
    sight.watching.theatre = {std::llround(tick_ * sim::tickMs), recording_.lastTick() * sim::tickMs, speed_,
                              paused_};
    showing_.now = &shown;
    showing_.sights = {sight};
    showing_.pace = paused_ || Theatre::hasRunOut() ? 0 : speed_;
    return showing_;
}

void Theatre::finish(server::PictureFigures& /*figures*/) {
    if (recording_.wasCutOff())
        base::logWarning("the replay is cut off after {:.1f} s",
                         static_cast<double>(recording_.lastTick()) / ticksPerSecond);
}

}  // namespace oiw::client
