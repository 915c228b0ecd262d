// The party's stations in one stage. It takes each device's input to its player, and lets players come and
// go.
#pragma once

#include "client/couch/station.h"
#include "client/stage.h"
#include "client/window.h"

namespace oiw::client {

class Couch {
public:
    // Both must outlive it. Adds `pad`, `player`, `dropin` and their kin to the stage's console.
    Couch(const Stage& stage, Party& party);
    Couch(const Couch&) = delete;
    Couch& operator=(const Couch&) = delete;
    ~Couch();

    // One for each of the activity's players. The main menu has one, which every device works.
    const std::vector<Station*>& stations() const { return stations_; }
    Station& atKeyboard() const;

    void hear(const WindowEvent& event);
    void readPads();
    void releaseAll();

    // Only someone who plays alone stops the match with a menu.
    bool isPaused() const;
    bool canPause() const { return stage_.activity == nullptr || stage_.activity->canPause(); }
    // Around the activity's own advance. `played` is 0 while that is paused.
    void advance(double seconds, double played);
    void settle();

    // Over the whole screen.
    void drawNotice(ui::Canvas& canvas) const;

private:
    struct Guest {
        base::Console console;
        std::unique_ptr<Shell> shell;
        std::optional<Station> station;
    };

    void addCommands();
    Seat& seatCalled(const std::string& number) const;
    Station* stationOf(const Seat& seat) const;
    Station* stationWorkedBy(const Seat* seat) const;
    void walkWith(const std::string& number);
    bool leavesHostTheKeys(input::PadButton button) const;
    void seatGuest(Seat& seat);
    void pressFreePad(PadId pad, input::PadButton button);
    void join(PadId pad);
    void leave(Seat& seat);
    void announce(std::string text);

    const Stage& stage_;
    Party& party_;
    Station first_;
    std::vector<std::unique_ptr<Guest>> guests_;
    std::vector<Station*> stations_;
    bool isJoining_ = false;  // the activity has been asked for the first seat that has no station
    std::vector<Seat*> leaving_;
    Vec2 pointer_{-1};
    std::string notice_;
    double noticeAge_ = 0;
};

}  // namespace oiw::client
