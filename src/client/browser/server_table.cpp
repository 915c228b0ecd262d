#include "client/browser/server_table.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include <fmt/format.h>

#include "base/text.h"
#include "client/browser/join_game_look.h"
#include "client/ink.h"

namespace oiw::client {

// As content/menus/join_game.menu has them.
namespace table {
constexpr float pitch = 18;
constexpr float barWidth = 8;
constexpr float nameAt = 6;
constexpr float mapAt = 166;
constexpr float playersAt = 236;
constexpr float modeAt = 290;
constexpr float pingAt = 394;
}  // namespace table

namespace {

using TableAlign = menu::Easel::Align;

void paintWedge(const menu::Easel& easel, std::array<Vec2, 4> corners, Vec4 colour) {
    for (Vec2& corner : corners) corner = easel.toPixels(corner);
    easel.quad({.corners = corners, .colour = colour});
}

void paintStar(const menu::Easel& easel, Vec2 centre) {
    const auto point = [&](int tenth, float radius) {
        const float angle = static_cast<float>(tenth) * std::numbers::pi_v<float> / 5;
        return centre + Vec2{std::sin(angle), -std::cos(angle)} * radius;
    };
    for (int tip = 0; tip < 10; tip += 2)
        paintWedge(easel, {centre, point(tip - 1, 2.1F), point(tip, 4.8F), point(tip + 1, 2.1F)},
                   ink::accent);
}

void paintLock(const menu::Easel& easel, Vec2 centre) {
    easel.fill(centre + Vec2{-3.5F, -0.5F}, {7, 5}, ink::quiet);
    easel.fill(centre + Vec2{-2.4F, -4.5F}, {4.8F, 1.1F}, ink::quiet);
    for (const float x : {-2.4F, 1.3F}) easel.fill(centre + Vec2{x, -4.5F}, {1.1F, 4}, ink::quiet);
}

void paintPing(const menu::Easel& easel, const ServerRow& row, float y, Vec4 colour) {
    const int ping = row.server.pingMs;
    const int bars = ping <= 50 ? 4 : ping <= 100 ? 3 : ping <= 200 ? 2 : 1;
    const Vec4 lit = row.kind != ServerRow::Kind::Ours ? ink::faint
                     : bars > 2                        ? ink::good
                     : bars > 1                        ? ink::accent
                                                       : ink::bad;
    for (int bar = 0; bar < 4; ++bar) {
        const auto step = static_cast<float>(bar);
        easel.fill({table::pingAt + step * 3, y + 1.5F - step * 2}, {2, 2.5F + step * 2},
                   bar < bars ? lit : Vec4{1, 1, 1, 0.14F});
    }
    easel.text({table::pingAt + 14, y}, row.pingText(), table::small, colour);
}

void paintServerRow(const menu::Easel& easel, const ServerRow& row, float y) {
    using namespace table;
    const bool isOurs = row.kind == ServerRow::Kind::Ours;
    const Vec4 lesser = isOurs ? ink::quiet : ink::faint;
    float end = mapAt - 6;
    if (row.isLocked) paintLock(easel, {(end -= 11) + 6, y});
    if (row.isFavourite) paintStar(easel, {(end -= 12) + 7, y});
    easel.text({nameAt, y}, row.name, small, isOurs ? ink::plain : ink::faint, TableAlign::Left,
               end - nameAt);
    const bool warns = !row.whyNotJoinable().empty();
    easel.text({modeAt, y}, isOurs ? row.mode : row.mark(), small, warns ? ink::bad : lesser,
               TableAlign::Left, pingAt - modeAt - 4);
    if (!row.hasAnswered()) return;
    easel.text({mapAt, y}, row.map, small, lesser, TableAlign::Left, playersAt - mapAt - 4);
    const Vec4 crowd = !isOurs || row.people == 0 ? lesser : row.people >= row.room ? ink::bad : ink::plain;
    const float wide = easel.text({playersAt, y}, row.playersText(), small, crowd);
    const std::string bots = fmt::format("+{}", row.bots);
    if (row.bots > 0 && wide + 6 + easel.width(bots, small) < modeAt - playersAt)
        easel.text({playersAt + wide + 3, y}, bots, small, ink::faint);
    paintPing(easel, row, y, lesser);
}

}  // namespace

int ServerTable::rowAt(Vec2 place) const {
    return static_cast<int>(place.y / table::pitch);
}

void ServerTable::scrollTo(int first) {
    first_ = std::max(std::min(first, static_cast<int>(directory_.rows().size()) - rowAt(size_)), 0);
}

void ServerTable::paintBar(const menu::Easel& easel) const {
    constexpr float sweepWidth = 60;
    if (directory_.isBusy()) {
        const float share = 0.5F - 0.5F * static_cast<float>(std::cos(seconds_ * 3));
        easel.fill({share * (size_.x - sweepWidth), 0}, {sweepWidth, 1.2F}, ink::accent);
    }
    const auto count = static_cast<float>(directory_.rows().size());
    const auto shown = static_cast<float>(rowAt(size_));
    if (count <= shown) return;
    const float thumb = std::max(size_.y * shown / count, 12.0F);
    easel.fill({size_.x - 4, 0}, {4, size_.y}, {1, 1, 1, 0.08F});
    easel.fill({size_.x - 4, (size_.y - thumb) * static_cast<float>(first_) / (count - shown)}, {4, thumb},
               {1, 1, 1, 0.35F});
}

void ServerTable::paint(const menu::Easel& easel) {
    // The item's rectangle is whole rows high, and its pixels may be a little less.
    size_ = {easel.size().x, std::round(easel.size().y / table::pitch) * table::pitch};
    const std::vector<ServerRow>& rows = directory_.rows();
    const int chosen = directory_.chosenIndex();
    const bool hasMoved = std::exchange(followed_, chosen) != chosen;
    scrollTo(hasMoved ? std::min(std::max(first_, chosen - rowAt(size_) + 1), chosen) : first_);
    for (int line = 0; line < rowAt(size_) && first_ + line < std::ssize(rows); ++line) {
        const float top = static_cast<float>(line) * table::pitch;
        const bool isChosen = first_ + line == chosen;
        const Vec4 lit{Vec3{ink::accent}, easel.hasFocus() ? 0.2F : 0.09F};
        easel.fill({0, top}, {size_.x, table::pitch},
                   isChosen ? lit : Vec4{1, 1, 1, (first_ + line) % 2 == 0 ? 0 : 0.022F});
        if (isChosen) easel.fill({0, top}, {2, table::pitch}, ink::accent);
        paintServerRow(easel, rows[first_ + line], top + table::pitch / 2);
    }
    paintBar(easel);
}

// At either end the focus leaves the list.
ServerTable::Reply ServerTable::move(int by) {
    const int before = directory_.chosenIndex();
    directory_.choose(before + by);
    return directory_.chosenIndex() != before ? Reply::Taken : Reply::Ignored;
}

void ServerTable::dragBar(Vec2 place) {
    const float share = std::clamp(place.y / size_.y, 0.0F, 1.0F);
    scrollTo(static_cast<int>(share * static_cast<float>(directory_.rows().size())) - rowAt(size_) / 2);
}

ServerTable::Reply ServerTable::press(Vec2 place) {
    constexpr double doubleClickSeconds = 0.4;
    dragsBar_ = place.x >= size_.x - table::barWidth && std::ssize(directory_.rows()) > rowAt(size_);
    if (dragsBar_) dragBar(place);
    const int row = first_ + rowAt(place);
    if (dragsBar_ || row >= std::ssize(directory_.rows())) return Reply::Taken;
    const bool isSecond = seconds_ - std::exchange(pressedAt_, seconds_) < doubleClickSeconds;
    if (isSecond && row == directory_.chosenIndex()) return Reply::Join;
    directory_.choose(row);
    return Reply::Taken;
}

ServerTable::Reply ServerTable::pressKey(std::string_view key) {
    constexpr int wheelRows = 3;
    if (key.starts_with("MWHEEL")) {
        scrollTo(first_ + (key == "MWHEELUP" ? -wheelRows : wheelRows));
        return Reply::Taken;
    }
    if (key == "PGUP" || key == "PGDN") return move(rowAt(size_) * (key == "PGUP" ? -1 : 1));
    if (key == "HOME" || key == "END") return move(int{net::Search::maxServers} * (key == "HOME" ? -1 : 1));
    return Reply::Ignored;
}

ServerTable::Reply ServerTable::touch(const menu::Touch& touch) {
    using enum menu::Touch::Kind;
    if (touch.kind == Press) return press(touch.place);
    if (touch.kind == Drag && dragsBar_) dragBar(touch.place);
    if (touch.kind == Key) return pressKey(touch.key);
    if (touch.kind == Step && touch.step == menu::Step::Accept) return Reply::Join;
    if (touch.kind == Step && touch.step <= menu::Step::Down)
        return move(touch.step == menu::Step::Up ? -1 : 1);
    if (touch.kind != Label) return Reply::Ignored;
    const std::vector<ServerRow>& rows = directory_.rows();
    const auto found = std::ranges::find_if(rows, [&](const ServerRow& row) {
        return base::equalsIgnoringCase(row.name, touch.key) || row.server.endpoint.text() == touch.key;
    });
    if (found == rows.end()) return Reply::Ignored;
    directory_.choose(static_cast<int>(found - rows.begin()));
    return Reply::Taken;
}

void paintSortMark(const menu::Easel& easel, ServerOrder order) {
    if (static_cast<int>(easel.item().special) != static_cast<int>(order.column)) return;
    const bool rises = order.isReversed == (order.column == ServerColumn::Players);
    const Vec2 centre{easel.size().x - 6, easel.size().y / 2};
    const float tip = rises ? -2 : 2;
    paintWedge(
        easel,
        {centre + Vec2{-3, -tip}, centre + Vec2{3, -tip}, centre + Vec2{0, tip}, centre + Vec2{0, tip}},
        ink::accent);
}

}  // namespace oiw::client
