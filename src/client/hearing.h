// Turns what a client is shown into sound: a listener for each local player.
#pragma once

#include "client/showing.h"
#include "client/sound_system.h"
#include "scene/scene.h"
#include "scene/sound/soundscape.h"
#include "server/hosted_match.h"

namespace oiw::client {

class Hearing {
public:
    Hearing(SoundSystem& system, const server::HostedMatch& match, size_t players);

    void addPlayer();
    void removePlayer(size_t player);

    // Once a frame for each player, after the scene that they see has advanced. `cut` says that time has
    // jumped.
    void listen(const Showing& showing, size_t player, const scene::Scene& seen, bool cut, float seconds);
    // After that.
    void play(float seconds) { system_.advance(seconds, listeners_); }

    std::string_view caption(size_t player) const { return system_.mixer().caption(player); }

private:
    SoundSystem& system_;
    SoundSystem::Loan loan_;
    const server::HostedMatch& match_;
    std::vector<std::unique_ptr<scene::Soundscape>> soundscapes_;
    std::vector<audio::Listener> listeners_;
};

}  // namespace oiw::client
