// Turns snapshots into what one local player hears. Like the rest of the scene, it changes nothing in the
// game.
#pragma once

#include <memory>
#include <span>

#include "assets/library.h"
#include "audio/listener.h"
#include "sim/level.h"
#include "sim/snapshot.h"

namespace oiw::scene {

struct EffectSound;

struct Vantage {
    sim::Slot slot = 0;  // whose side the announcer is on
    // A killcam's noises take the place of the match's, as the killer heard them. The news goes on.
    const sim::Snapshot* past = nullptr;
    sim::Slot killer = sim::nobody;
    std::optional<Transform> camera;  // in place of the player's head
    bool nightVision = false;
    std::span<const EffectSound> effects;  // of the scene that is seen
};

// Such as "us": it starts the names of the aliases that the team speaks.
std::string_view nationCodeOf(const assets::Library& library, const sim::Level& level,
                              std::string_view mapName, sim::Team team);

class Soundscape {
public:
    // The library and the level must outlive it.
    Soundscape(const assets::Library& library, const sim::Level& level, std::string_view mapName);
    ~Soundscape();
    Soundscape(Soundscape&& other) noexcept;
    Soundscape& operator=(Soundscape&& other) noexcept;

    // Once a frame, with the game time that has passed. It fills `listener` anew, all but its pace.
    void advance(const sim::Snapshot& shown, const Vantage& vantage, float seconds,
                 audio::Listener& listener);

    // Time has jumped.
    void forget();

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace oiw::scene
