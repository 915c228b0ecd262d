#include "client/couch/menu_walk.h"

#include <algorithm>
#include <set>

#include <fmt/format.h>

namespace oiw::client {
namespace {

constexpr std::array walkButtons{input::PadButton::Up, input::PadButton::Down, input::PadButton::Left,
                                 input::PadButton::Right};
constexpr int untriedWay = -1;
constexpr int longestWalk = 5000;
// A list or a grid keeps the focus until its own cursor is at the edge.
constexpr int mostTapsInList = 500;

// For each control, where each of the buttons led.
using Ways = std::map<int, std::array<int, walkButtons.size()>>;

// The first step towards the nearest way that has not been tried.
std::optional<size_t> stepTowardsUntried(const Ways& ways, int from) {
    std::vector<std::pair<int, std::optional<size_t>>> queue{{from, std::nullopt}};
    std::set<int> seen{from};
    for (size_t next = 0; next < queue.size(); ++next) {
        const auto [control, first] = queue[next];
        for (size_t way = 0; way < walkButtons.size(); ++way) {
            const int to = ways.at(control)[way];
            if (to == untriedWay) return first.value_or(way);
            if (seen.insert(to).second) queue.emplace_back(to, first.value_or(way));
        }
    }
    return std::nullopt;
}

}  // namespace

std::string walkMenu(const menu::Menus& menus, const std::function<void(input::PadButton)>& tap) {
    if (!menus.focus() && menus.isWorkable()) tap(input::PadButton::Down);
    std::optional<menu::Focus> focus = menus.focus();
    if (!focus) return "no menu has a control in focus";
    const std::string name{focus->menu};
    const auto isInMenu = [&] { return focus && focus->menu == name; };
    Ways ways;
    std::set<int> controls;
    for (int step = 0; step < longestWalk && isInMenu(); ++step) {
        const int here = focus->item;
        const int sideways = focus->steps ? here : untriedWay;
        ways.insert({here, {untriedWay, untriedWay, sideways, sideways}});
        for (const int control : menus.controls()) controls.insert(control);
        const std::optional<size_t> way = stepTowardsUntried(ways, here);
        if (!way) break;
        const bool isList = focus->source->list || focus->source->window.ownerDraw != 0;
        for (int taps = isList ? mostTapsInList : 1; taps > 0 && isInMenu() && focus->item == here; --taps) {
            tap(walkButtons[*way]);
            focus = menus.focus();
        }
        if (isInMenu()) ways[here][*way] = focus->item;
    }
    const size_t count = controls.size();
    std::erase_if(controls, [&](int control) { return ways.contains(control); });
    return fmt::format("menu {}: reached {} of {} controls{}{}", name, count - controls.size(), count,
                       controls.empty() ? "" : ", but not ", fmt::join(controls, " "));
}

}  // namespace oiw::client
