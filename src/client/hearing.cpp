#include "client/hearing.h"

#include "scene/fx/player.h"

namespace oiw::client {

Hearing::Hearing(SoundSystem& system, const server::HostedMatch& match, size_t players)
    : system_{system}, loan_{system, match.content()}, match_{match} {
    while (listeners_.size() < players) addPlayer();
}

void Hearing::addPlayer() {
    listeners_.emplace_back();
    soundscapes_.push_back(std::make_unique<scene::Soundscape>(match_.content().library(), match_.level(),
                                                               match_.content().mapName()));
}

void Hearing::removePlayer(size_t player) {
    listeners_.erase(listeners_.begin() + static_cast<ptrdiff_t>(player));
    soundscapes_.erase(soundscapes_.begin() + static_cast<ptrdiff_t>(player));
}

void Hearing::listen(const Showing& showing, size_t player, const scene::Scene& seen, bool cut,
                     float seconds) {
    const Sight& sight = showing.sights[player];
    if (cut) soundscapes_[player]->forget();
    const scene::Vantage vantage{
        .slot = sight.slot,
        .past = sight.past,
        .killer = sight.past != nullptr ? sight.watching.killcam->kill.actor : sim::nobody,
        .camera = sight.camera,
        .nightVision = sight.nightVision,
        .effects = seen.sounds()};
    soundscapes_[player]->advance(*showing.now, vantage, seconds * showing.pace, listeners_[player]);
    listeners_[player].pace = seconds > 0 ? showing.pace : 0;
}

}  // namespace oiw::client
