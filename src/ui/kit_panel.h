// The bottom right corner: what a player carries.
#pragma once

#include "ui/hud.h"
#include "ui/look.h"

namespace oiw::ui {

class KitPanel {
public:
    void advance(const sim::PlayerState& state, float seconds);

    // With a warning in the middle of the view when the clip runs low.
    void draw(Canvas& canvas, const Moment& moment, const BoundKeys& keys) const;

private:
    void drawPerks(Canvas& canvas, const Moment& moment, Vec2 at) const;

    bool alive_ = false;
    sim::Perks perks_;
    sim::WeaponId held_ = sim::noWeapon;
    float sinceSpawn_ = 0;
    float sinceSwitch_ = 0;
};

}  // namespace oiw::ui
