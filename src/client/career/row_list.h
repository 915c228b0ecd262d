// A list that an owner-draw shows. Unlike a list box's, its rows have pictures, and the pointer selects what
// it hovers over. Enter and a click run the item's `action`.
#pragma once

#include <functional>
#include <optional>

#include "client/career/sketch.h"

namespace oiw::client::career {

struct Row {
    std::string title;
    std::string note;  // at the right
    std::string icon;
    float iconShape = 1;  // its width over its height
    float iconRoom = 18;
    Vec4 colour = ink::plain;
    bool heading = false;  // cannot be selected
    bool locked = false;
    bool ticked = false;
    bool fresh = false;
    bool minor = false;  // a part of the row before it
    std::optional<float> progress;
    // Between the title and the note, each from so far across.
    std::vector<std::pair<float, std::string>> cells;
};

struct RowStyle {
    float pitch = 24;
    bool keepsMark = true;  // on the cursor's row, without the focus too
};

class RowList {
public:
    using Source = std::function<Row(int)>;

    RowList() = default;
    explicit RowList(RowStyle style) : style_{style} {}

    // Only the rows in sight are asked for.
    void fill(size_t count, Source source, int cursor = 0);
    void fill(std::vector<Row> rows, int cursor = 0);
    // The cursor and the scroll stay where they are.
    void refill(std::vector<Row> rows);

    // Nothing in a list without a row that can be selected.
    std::optional<size_t> cursor() const;

    void paint(const Easel& easel, std::string_view whenEmpty = {});
    bool touch(const menu::Touch& touch);

private:
    // To the first from `row` on, in that direction, that is no heading. False if there is none.
    bool seek(int row, int direction);
    void scrollTo(int first);
    bool point(const menu::Touch& touch);
    bool press(std::string_view key);

    RowStyle style_;
    Source source_;
    int count_ = 0;
    int cursor_ = -1;
    int first_ = 0;
    bool follows_ = true;  // the cursor is yet to be scrolled into view
    // As last painted. A click that comes sooner finds the list unscrolled.
    int visible_ = 1000;
    Vec2 size_{1};
};

}  // namespace oiw::client::career
