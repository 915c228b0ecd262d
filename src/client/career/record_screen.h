// The Combat Record's overview and its pages of weapons: content/menus/record.menu.
#pragma once

#include "client/career/previews.h"
#include "client/career/row_list.h"
#include "client/career/screen.h"
#include "profile/record.h"

namespace oiw::client::career {

class RecordScreen final : public Screen {
public:
    RecordScreen(Career& career, Previews& previews);

private:
    void listWeapons(const profile::Item* cursor);
    void paintRank(const Easel& easel, Vec2 corner, Vec2 size) const;
    void paintFavourites(const Easel& easel, float top);
    void paintOverview(const Easel& easel);
    void paintWeapon(const Easel& easel) const;

    Career& career_;
    Previews& previews_;
    profile::Overview overview_;
    std::vector<profile::WeaponRecord> weapons_;
    uint64_t revision_ = 0;
    size_t listedGames_ = 0;  // of the others
    RowList list_;
    Spinner spinner_{restingGun, 60};
};

}  // namespace oiw::client::career
