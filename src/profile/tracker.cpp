#include "profile/tracker.h"

#include "profile/stint.h"

namespace oiw::profile {

struct Tracker::State {
    Profile& profile;
    Arms arms;
    PlayedMatch played;
    std::string nextReplay;
    std::optional<Stint> stint;

    // Of the last snapshot.
    sim::Tick tick = 0;
    std::pair<int, int64_t> progress;  // the round, and the time in it
    int64_t lastEvent = 0;

    void leave() {
        if (stint) stint->leave();
        stint.reset();
    }
};

Tracker::Tracker(Profile& profile, std::span<const assets::Weapon> weapons, std::string_view map)
    : state_{std::make_unique<State>(
          State{profile, Arms{profile.tables(), weapons}, PlayedMatch{.map = std::string{map}}})} {}

Tracker::~Tracker() {
    state_->leave();
}

void Tracker::see(const sim::Snapshot& snapshot, sim::Slot player) {
    see(snapshot, snapshot.events, player);
}

void Tracker::see(const sim::Snapshot& snapshot, std::span<const sim::Event> events, sim::Slot player) {
    State& state = *state_;
    const sim::MatchState& match = snapshot.match;
    const sim::PlayerView* view = snapshot.player(player);
    if (view == nullptr) return;
    const Profile::Together together{state.profile};

    // A client's clock may slip back a little. Any more, and this is another World, with new numbers.
    constexpr sim::Tick mostSlip = 2000 / sim::tickMs;
    const bool isNewWorld = snapshot.tick < state.tick - mostSlip;
    const bool isCurrent = isNewWorld || snapshot.tick >= state.tick;
    if (isNewWorld) state.lastEvent = 0;
    if (isCurrent) {
        const std::pair progress{match.round, match.elapsedMs};
        if (isNewWorld || progress < state.progress || match.mode != state.played.mode) state.leave();
        state.tick = snapshot.tick;
        state.progress = progress;
    }
    if (isCurrent && !state.stint && !match.ended() && !view->spectator) {
        state.played = {.map = state.played.map, .replay = state.nextReplay};
        state.stint.emplace(state.profile, state.arms, state.played, match);
    }

    for (const sim::Event& event : events) {
        if (event.number <= state.lastEvent) continue;
        state.lastEvent = event.number;
        if (state.stint) state.stint->hear(event, snapshot, *view);
    }
    if (!state.stint || !isCurrent) return;
    state.stint->see(snapshot, *view);
    if (!match.ended()) return;
    state.stint->finish(snapshot, *view);
    state.stint.reset();
}

void Tracker::renew(std::span<const assets::Weapon> weapons) {
    state_->arms.renew(weapons);
}

void Tracker::setReplay(std::string path) {
    if (state_->stint) state_->played.replay = path;
    state_->nextReplay = std::move(path);
}

const PlayedMatch& Tracker::match() const {
    return state_->played;
}

}  // namespace oiw::profile
