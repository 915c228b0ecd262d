// What players do with their weapons: shots, cases, reloads, switches and swings. It follows their states
// rather than events, so a player's own predicted shot sounds at once.
#pragma once

#include "scene/hand_cue.h"
#include "scene/sound/earshot.h"

namespace oiw::scene {

class GunSounds {
public:
    void advance(const Earshot& ear);

private:
    struct Hands {
        uint8_t epoch = 0;
        uint8_t shots = 0;
        sim::WeaponId weapon = 0;
        sim::WeaponPhase phase = sim::WeaponPhase::Ready;
        float sinceShot = 1e6F;
    };

    void followOwnHands(const Earshot& ear, const sim::PlayerState& state);

    std::array<std::optional<Hands>, sim::maxPlayers> hands_;
    std::optional<HandCue> cue_;
    bool pulled_ = true;
};

}  // namespace oiw::scene
