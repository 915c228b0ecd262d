// The soldiers themselves: their feet, their cries, and what they call to their squad.
#pragma once

#include "scene/sound/earshot.h"

namespace oiw::scene {

class BodySounds {
public:
    void advance(const Earshot& ear);

private:
    struct Soldier {
        bool flinching = true;
        bool reloading = true;
        bool working = true;
        float quietSeconds = 0;  // before their next cry of pain
    };

    void followOwnFeet(const Earshot& ear, const sim::PlayerState& state);
    void followSoldier(const Earshot& ear, const sim::PlayerView& player);
    void cryOut(const Earshot& ear, const sim::PlayerView& player);
    void call(const Earshot& ear, sim::Slot caller, names::Call words, float delay = 0);
    void callThrow(const Earshot& ear, const sim::Event& launch);

    std::array<Soldier, sim::maxPlayers> soldiers_;
    std::optional<sim::Body> feet_;
    float squadQuietSeconds_ = 0;
};

}  // namespace oiw::scene
