// What lasts as long as one map, or as the main menu, which has no activity or display.
#pragma once

#include <functional>
#include <memory>

#include "client/activity.h"
#include "client/shell/shell.h"

namespace oiw::client {

class Couch;
class Display;

struct Stage {
    // Player 1's in a match. Scripts and typed lines go to this console.
    base::Console& console;
    Shell& shell;
    Activity* activity = nullptr;
    Display* display = nullptr;
    // Makes the menus of another of the activity's players. Empty where there can be no other.
    std::function<std::unique_ptr<Shell>(Seat& seat, base::Console& console, size_t player)> seatGuest;
    std::shared_ptr<Couch> couch;  // the frame loop makes it
};

}  // namespace oiw::client
