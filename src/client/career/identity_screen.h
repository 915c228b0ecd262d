// The player's name, clan tag and calling card: content/menus/identity.menu.
#pragma once

#include "client/career/card_painter.h"
#include "client/career/careers.h"
#include "client/career/row_list.h"
#include "client/career/screen.h"

namespace oiw::client::career {

class IdentityScreen final : public Screen {
public:
    IdentityScreen(Shell& shell, Career& career);

    void reload() override { cards_.forget(); }

private:
    void listCards(int cursor);
    void paintOwnCard(const Easel& easel);
    void paintPreview(const Easel& easel);

    Career& career_;
    CardPainter cards_;
    RowList list_;
    bool previews_ = false;  // the list has the focus
};

}  // namespace oiw::client::career
