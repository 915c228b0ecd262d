// Choosing who to appear as: content/menus/supply.menu.
#pragma once

#include "client/career/previews.h"
#include "client/career/row_list.h"
#include "client/career/screen.h"

namespace oiw::client::career {

class CharacterScreen final : public Screen {
public:
    CharacterScreen(Career& career, Previews& previews);

private:
    void listCharacters(sim::CharacterId cursor);
    sim::CharacterId inView() const { return list_.cursor() ? listed_[*list_.cursor()] : 0; }
    void paintSoldier(const Easel& easel);

    Career& career_;
    Previews& previews_;
    std::vector<sim::CharacterId> listed_;  // for each row
    sim::CharacterId lastShown_ = 0;
    RowList list_;
    Spinner spinner_{restingSoldier, 10};
};

}  // namespace oiw::client::career
