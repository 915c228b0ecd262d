#include "client/career/row_list.h"

#include <algorithm>
#include <utility>

#include "base/text.h"
#include "client/asset_names.h"

namespace oiw::client::career {
namespace {

constexpr float scrollBarWidth = 5;
constexpr int rowsPerNotch = 3;

void paintRow(const Easel& easel, const Row& row, float top, Vec2 extent, bool selected) {
    const float width = extent.x;
    const float rowPitch = extent.y;
    const float middle = top + rowPitch / 2;
    if (row.heading) {
        easel.text({8, middle + 3}, row.title, type::small, ink::quiet, Align::Left, width - 16);
        easel.fill({8, top + rowPitch - 1}, {width - 16, 0.6F}, ink::rule);
        return;
    }
    const bool focused = selected && easel.hasFocus();
    if (selected) easel.fill({0, top}, {width, rowPitch}, focused ? ink::inFocus : Vec4{1, 1, 1, 0.09F});
    float left = row.minor ? 14 : 8;
    if (!row.icon.empty()) {
        const float room = row.iconRoom;
        const Vec2 size = Vec2{1, 1 / row.iconShape} * std::min(room, 18 * row.iconShape);
        easel.picture(row.icon, Vec2{left + room / 2, middle} - size / 2.0F, size,
                      {1, 1, 1, row.locked ? 0.35F : 1});
        left += room + 7;
    }
    float right = width - 8;
    if (row.locked || row.ticked) {
        easel.picture(std::string{row.locked ? names::lock : names::tick}, {right - 12, middle - 6}, Vec2{12},
                      row.locked ? ink::faint : ink::accent);
        right -= 17;
    }
    if (row.fresh) right -= 6 + easel.text({right, middle}, "NEW", type::small, ink::good, Align::Right);
    right -= 6 + easel.text({right, middle}, row.note, type::small, ink::quiet, Align::Right, width / 2);
    for (auto cell = row.cells.rbegin(); cell != row.cells.rend(); ++cell) {
        easel.text({cell->first, middle}, cell->second, type::small, ink::plain, Align::Left,
                   right - cell->first);
        right = cell->first - 4;
    }
    const bool isPlain = row.colour == ink::plain;
    const Vec4 colour = row.locked ? ink::faint : focused && isPlain ? ink::accent : row.colour;
    easel.text({left, middle}, row.title, row.minor ? type::small : type::body, colour, Align::Left,
               right - left);
    if (row.progress)
        progressBar(easel, {left, top + rowPitch - 3}, {width - 8 - left, 1.5F}, *row.progress,
                    *row.progress >= 1 ? ink::good : ink::accent);
}

}  // namespace

void RowList::fill(size_t count, Source source, int cursor) {
    count_ = static_cast<int>(count);
    source_ = std::move(source);
    cursor_ = -1;
    if (!seek(std::max(cursor, 0), 1)) seek(count_ - 1, -1);
}

void RowList::fill(std::vector<Row> rows, int cursor) {
    const size_t count = rows.size();
    fill(
        count, [kept = std::move(rows)](int row) { return kept[row]; }, cursor);
}

void RowList::refill(std::vector<Row> rows) {
    const bool followed = follows_;
    fill(std::move(rows), cursor_);
    follows_ = followed;
}

std::optional<size_t> RowList::cursor() const {
    return cursor_ >= 0 ? std::optional<size_t>{cursor_} : std::nullopt;
}

bool RowList::seek(int row, int direction) {
    for (; row >= 0 && row < count_; row += direction) {
        if (source_(row).heading) continue;
        cursor_ = row;
        follows_ = true;
        return true;
    }
    return false;
}

void RowList::scrollTo(int first) {
    first_ = std::clamp(first, 0, std::max(count_ - visible_, 0));
}

void RowList::paint(const Easel& easel, std::string_view whenEmpty) {
    size_ = easel.size();
    visible_ = std::max(static_cast<int>((size_.y + 1) / style_.pitch), 1);
    // The row before it may be its heading.
    const bool follows = std::exchange(follows_, false);
    scrollTo(follows ? std::max(std::min(first_, cursor_ - 1), cursor_ - visible_ + 1) : first_);

    easel.fill(Vec2{0}, size_, ink::pane);
    if (count_ == 0) {
        paragraph(easel, size_ / 2.0F, size_.x - 32, whenEmpty, ink::quiet, Align::Centre);
        if (easel.hasFocus()) outline(easel, Vec2{0}, size_, ink::inFocus);
    }
    const bool scrolls = count_ > visible_;
    for (int row = first_; row < std::min(first_ + visible_, count_); ++row) {
        paintRow(easel, source_(row), static_cast<float>(row - first_) * style_.pitch,
                 {size_.x - (scrolls ? scrollBarWidth : 0), style_.pitch},
                 row == cursor_ && (style_.keepsMark || easel.hasFocus()));
    }
    if (!scrolls) return;
    const float thumb = std::max(size_.y * shareOf(visible_, count_), 10.0F);
    easel.fill({size_.x - scrollBarWidth, 0}, {scrollBarWidth, size_.y}, {1, 1, 1, 0.08F});
    easel.fill({size_.x - scrollBarWidth, (size_.y - thumb) * shareOf(first_, count_ - visible_)},
               {scrollBarWidth, thumb}, {1, 1, 1, 0.35F});
}

// A press is taken where it must not choose a row.
bool RowList::point(const menu::Touch& touch) {
    using enum menu::Touch::Kind;
    const bool onBar = count_ > visible_ && touch.place.x > size_.x - 2 * scrollBarWidth;
    if (touch.kind == Drag || (touch.kind == Press && onBar)) {
        const float share = std::clamp(touch.place.y / size_.y, 0.0F, 1.0F);
        scrollTo(static_cast<int>(share * static_cast<float>(count_)) - visible_ / 2);
        return true;
    }
    const int row = first_ + static_cast<int>(touch.place.y / style_.pitch);
    if (onBar || row >= std::min(count_, first_ + visible_) || source_(row).heading) return true;
    cursor_ = row;
    return !touch.mainButton;
}

bool RowList::press(std::string_view key) {
    if (key.starts_with("MWHEEL")) {
        const int before = first_;
        scrollTo(first_ + (key == "MWHEELUP" ? -rowsPerNotch : rowsPerNotch));
        // A mark that only says what a click would choose stays under the pointer.
        if (!style_.keepsMark) seek(cursor_ + first_ - before, 1);
        follows_ = follows_ && style_.keepsMark;
        return true;
    }
    const int by = key == "PGUP"   ? -visible_
                   : key == "PGDN" ? visible_
                   : key == "HOME" ? -count_
                   : key == "END"  ? count_
                                   : 0;
    if (by == 0 || count_ == 0) return false;
    return seek(std::clamp(cursor_ + by, 0, count_ - 1), 1);
}

bool RowList::touch(const menu::Touch& touch) {
    using enum menu::Touch::Kind;
    if (touch.kind == Key) return press(touch.key);
    if (touch.kind == Step) {
        const int by = touch.step == menu::Step::Up ? -1 : touch.step == menu::Step::Down ? 1 : 0;
        return by != 0 && seek(cursor_ + by, by);
    }
    if (touch.kind != Label) return touch.kind != Release && point(touch);
    for (int row = 0; row < count_; ++row) {
        const Row each = source_(row);
        if (!each.heading && base::equalsIgnoringCase(each.title, touch.key)) return seek(row, 1);
    }
    return false;
}

}  // namespace oiw::client::career
