// Short notices of what has just happened: flags taken, bombs planted, streaks earned and called.
#pragma once

#include "ui/hud.h"
#include "ui/look.h"

namespace oiw::ui {

struct Headline {
    Label text{""};
    bool good = false;
};

// As the player in `slot` hears of it. Nothing for an event that is no news to them.
std::optional<Headline> headlineOf(const sim::Event& event, const sim::Snapshot& shown, sim::Slot slot);

class News {
public:
    void advance(const sim::Snapshot& shown, sim::Slot slot, float seconds);
    void draw(Canvas& canvas, const Moment& moment) const;
    // A streak that has just been earned. It waits for the round's banner to go.
    void drawStreak(Canvas& canvas, const Moment& moment, const BoundKeys& keys) const;

private:
    static constexpr float lifeSeconds = 4;

    struct Item {
        Headline headline;
        float age = lifeSeconds;
    };

    std::array<Item, 3> items_;  // the newest first
    sim::Slot holder_ = sim::nobody;
    sim::Streak held_ = sim::Streak::None;
    float sinceEarned_ = lifeSeconds;
};

}  // namespace oiw::ui
