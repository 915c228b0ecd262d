// One player's part in a stage: their keys and buttons go to their own menus and console.
#pragma once

#include "client/activity.h"
#include "client/couch/pad_menus.h"
#include "client/couch/rumbler.h"
#include "ui/hud.h"

namespace oiw::client {

class Station {
public:
    // All must outlive it. There is no activity in the main menu.
    Station(base::Console& console, Shell& shell, Activity* activity, size_t player);

    Seat& seat() const { return shell_.needs().seat; }
    Shell& shell() const { return shell_; }
    base::Console& console() const { return console_; }
    // Among the activity's.
    void setPlayer(size_t player) { player_ = player; }

    void press(const std::string& key);
    void release(const std::string& key);
    void press(PadId pad, input::PadButton button);
    void release(input::PadButton button);
    void releaseAll();
    bool isTestingPads() const { return padMenus_.isTesting(); }
    // In the mouse's own counts.
    void moveMouse(Vec2 motion);

    // Before the activity advances. `played` is 0 while that is paused.
    void advance(double seconds, double played);
    // After it has shown this.
    void follow(const Showing& showing, double played);

    ui::HudOptions hudOptions() const;
    // Over the player's menus.
    void drawHints(ui::Canvas& canvas) const;

private:
    void run(const std::vector<base::Command>& commands) const;
    void pressInPlay(const std::string& key, std::string_view bound);
    const input::PadState* padState() const;
    std::vector<const Pad*> testedPads() const;
    void drawTest(ui::Canvas& canvas) const;

    base::Console& console_;
    Shell& shell_;
    Activity* activity_;
    size_t player_;
    input::Bindings held_;  // each key is bound here as it goes down, so that it comes up the same
    input::Thumbs thumbs_;
    PadMenus padMenus_;
    std::optional<Rumbler> rumbler_;
    bool wasTesting_ = false;
};

}  // namespace oiw::client
