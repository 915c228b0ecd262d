// Who killed whom, in the last few seconds.
#pragma once

#include <string>

#include "ui/look.h"

namespace oiw::ui {

class KillFeed {
public:
    void advance(const sim::Snapshot& shown, float seconds);
    void draw(Canvas& canvas, const Moment& moment) const;

private:
    static constexpr float lifeSeconds = 6;

    // As they were at the time: they may leave, and another take their slot.
    struct Person {
        sim::Slot slot = sim::nobody;
        sim::Team team = sim::Team::Allies;
        std::string name;

        void remember(const sim::PlayerView* player);
    };
    struct Entry {
        Person killer;
        Person victim;
        sim::WeaponId weapon = 0;
        sim::DamageCause cause = sim::DamageCause::Bullet;
        bool headshot = false;
        float age = lifeSeconds;
    };

    static void drawEntry(Canvas& canvas, const Moment& moment, const Entry& entry, float y);

    std::array<Entry, 5> entries_;  // the newest last
};

}  // namespace oiw::ui
