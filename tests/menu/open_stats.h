// The stats of a new player who has everything unlocked, without a profile behind them.
#pragma once

#include "assets/tables.h"
#include "menu/stats.h"
#include "menu/value.h"

namespace oiw::test {

class OpenStats final : public menu::Stats {
public:
    explicit OpenStats(const assets::Library& library) {
        constexpr int wholeWeapon = 0x3F3F;  // the gun itself, five attachments and six camouflages
        for (int stat = 200; stat < 250; ++stat)
            values_[stat] =
                menu::toInt(std::string{lookUp(library, "mp/classTable.csv", 1, std::to_string(stat), 5)});
        for (int perk = 150; perk <= 193; ++perk) values_[perk] = 1;
        for (const int feature : {257, 258, 260, 263}) values_[feature] = 1;
        for (int weapon = 3000; weapon < 3150; ++weapon) values_[weapon] = wholeWeapon;
    }

    int get(int index) const override { return index >= 0 && index < count ? values_[index] : 0; }
    void set(int index, int value) override {
        if (index >= 0 && index < count) values_[index] = index < firstWide ? value & 0xFF : value;
    }

private:
    std::array<int, count> values_{};
};

}  // namespace oiw::test
