// The Combat Record's history of matches: content/menus/record.menu.
#pragma once

#include "client/career/careers.h"
#include "client/career/row_list.h"
#include "client/career/screen.h"

namespace oiw::client {
class Shell;
}

namespace oiw::client::career {

class HistoryScreen final : public Screen {
public:
    HistoryScreen(Shell& shell, Career& career);

private:
    // The newest is 0. They are read from the store a page at a time.
    const profile::PlayedMatch& match(size_t number);
    std::optional<ReplayLink> chosenReplay();
    Row rowOf(const profile::PlayedMatch& played) const;
    void paintForm(const Easel& easel);
    void paintFacts(const Easel& easel);

    Shell& shell_;
    Career& career_;
    size_t count_ = 0;
    std::map<size_t, std::vector<profile::PlayedMatch>> pages_;
    RowList list_;
};

}  // namespace oiw::client::career
