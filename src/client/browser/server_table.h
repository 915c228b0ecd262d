// The list of servers on our Join Game screen, with the marks of its headings.
#pragma once

#include "client/browser/directory.h"
#include "menu/widget.h"

namespace oiw::client {

class ServerTable {
public:
    enum class Reply : uint8_t { Ignored, Taken, Join };

    // It must outlive this.
    explicit ServerTable(Directory& directory) : directory_{directory} {}

    void advance(double seconds) { seconds_ += seconds; }
    void paint(const menu::Easel& easel);
    Reply touch(const menu::Touch& touch);

private:
    int rowAt(Vec2 place) const;
    void scrollTo(int first);
    Reply move(int by);
    Reply press(Vec2 place);
    void dragBar(Vec2 place);
    Reply pressKey(std::string_view key);
    void paintBar(const menu::Easel& easel) const;

    Directory& directory_;
    Vec2 size_{436, 306};
    int first_ = 0;
    int followed_ = -1;  // the choice that was last brought into view
    bool dragsBar_ = false;
    double seconds_ = 0;
    double pressedAt_ = -1;
};

// An arrow, if the item's `special` is the column that the rows are sorted by.
void paintSortMark(const menu::Easel& easel, ServerOrder order);
}  // namespace oiw::client
