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
    void listCharacters(uint8_t cursor);
    uint8_t inView() const { return list_.cursor() ? listed_[*list_.cursor()] : 0; }
    void paintSoldier(const Easel& easel);

    Career& career_;
    Previews& previews_;
    std::vector<uint8_t> listed_;  // for each row
    RowList list_;
    Spinner spinner_{restingSoldier, 10};
};

}  // namespace oiw::client::career
