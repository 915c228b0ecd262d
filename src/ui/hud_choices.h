// What a player may choose about the HUD.
#pragma once

namespace oiw::ui {

struct HudChoices {
    int teamColours = 0;  // an index into `teamPalettes`
    bool crosshair = true;
    bool aimedName = true;
    bool friendlyNames = true;
    bool turningMinimap = true;
};

}  // namespace oiw::ui
