// Players who mash their controls, and now and then shoot at each other.
#pragma once

#include "arena.h"

namespace oiw::sim {

class Brawl : public Arena {
public:
    Brawl(Level playedOn, uint64_t seed, Slot players = 8) : Arena{std::move(playedOn), seed}, hands_{seed} {
        input.limits = {0, 0};
        for (Slot slot = 0; slot < players; ++slot) {
            input.joins.push_back({.slot = slot, .name = "Brawler", .loadout = anyClass()});
            held[slot] = {};
        }
    }

    void play(int ticks) {
        for (int count = 0; count < ticks; ++count) {
            for (auto& [slot, command] : held) {
                if (hands_.below(30) == 0) mash(slot, command);
            }
            lagMs = static_cast<int>(hands_.below(100));
            tick();
        }
    }

private:
    Loadout anyClass() {
        const std::vector<NamedClass>& classes = level.arsenal.classes;
        Loadout loadout = classes.empty()
                              ? Loadout{}
                              : classes[hands_.below(static_cast<uint32_t>(classes.size()))].loadout;
        if (hands_.chance(0.4F))
            loadout.perks = Perks{}.with(hands_.chance(0.5F) ? Perk::LastStand : Perk::Martyrdom);
        if (loadout.equipment != noWeapon && hands_.chance(0.3F)) loadout.equipment = level.arsenal.claymore;
        return loadout;
    }

    void mash(Slot slot, UserCmd& command) {
        command.buttons = hands_.below(64);
        if (hands_.below(8) != 0) command.buttons &= ~button::reload;
        if (hands_.below(3) == 0) command.buttons |= Buttons{64} << hands_.below(13);
        if (hands_.below(200) == 0) input.streaks.push_back({slot, static_cast<Streak>(hands_.below(4))});
        if (hands_.below(40) == 0) input.classChoices.push_back({slot, anyClass()});
        command.forward = static_cast<int8_t>(std::min(static_cast<int>(hands_.below(400)) - 127, 127));
        command.right = static_cast<int8_t>(static_cast<int>(hands_.below(255)) - 127);
        command.stance = static_cast<Stance>(std::max(static_cast<int>(hands_.below(6)) - 3, 0));
        aim(slot, state(static_cast<Slot>(hands_.below(static_cast<uint32_t>(held.size())))).origin +
                      Vec3{9, 0, 30});
        if (hands_.below(2) == 0) command.yaw = static_cast<int16_t>(hands_.next());
    }

    base::Random hands_;
};

}  // namespace oiw::sim
