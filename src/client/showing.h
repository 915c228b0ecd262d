// What a frame is to show, before it is a picture.
#pragma once

#include "ui/watching.h"

namespace oiw::client {

// What one local player looks at.
struct Sight {
    sim::Slot slot = 0;               // whose eyes and HUD
    std::optional<Transform> camera;  // in place of those eyes
    float zoom = 1;
    bool nightVision = false;
    bool scoreboard = false;
    bool strikeMap = false;
    std::optional<bool> thirdPerson;  // in place of the setting
    // A killcam, in place of the match. Its slot is the killer, and the HUD stays with `slot`.
    const sim::Snapshot* past = nullptr;
    ui::Watching watching;
};

struct Showing {
    const sim::Snapshot* now = nullptr;
    std::vector<Sight> sights;   // one for each local player
    std::span<const int> pings;  // by slot; none in a match that is not online
    float pace = 1;              // the game time that passes in a second
    int cuts = 0;                // rises whenever time jumps
};

}  // namespace oiw::client
