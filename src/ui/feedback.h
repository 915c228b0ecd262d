// What the HUD says about a player's own fights: hits given and taken, points won, and their death.
#pragma once

#include <string>

#include "ui/look.h"

namespace oiw::ui {

class Feedback {
public:
    void advance(const sim::Snapshot& shown, sim::Slot slot, float seconds);

    // The red edges, which lie under the rest of the HUD.
    void drawHurt(Canvas& canvas, const Moment& moment) const;
    void drawHits(Canvas& canvas, const Moment& moment) const;
    // Whether it has drawn the killer's card.
    bool drawDeath(Canvas& canvas, const Moment& moment, std::string_view respawnKey) const;

private:
    static constexpr float never = 1000;

    struct Wound {
        Vec3 from{0};
        float age = never;
    };

    void note(const sim::Event& event, const sim::Snapshot& shown, sim::Slot slot);

    std::array<Wound, sim::maxPlayers> wounds_;  // by attacker
    float hurt_ = 0;
    float sinceHit_ = never;
    float sinceKill_ = never;
    float sinceAssist_ = never;
    std::string victim_;
    std::optional<int> points_;
    int pointsWon_ = 0;
    float sincePoints_ = never;
    std::optional<sim::DamageCause> deathCause_;
    std::string killer_;
    sim::Slot killerSlot_ = sim::nobody;
};

}  // namespace oiw::ui
