#include "menu/navigation.h"

#include <algorithm>
#include <limits>

#include "base/text.h"
#include "menu/controls.h"
#include "menu/layout.h"
#include "menu/pointer.h"
#include "menu/script.h"
#include "menu/stack.h"

namespace oiw::menu {
namespace {

constexpr int wheelRows = 3;

bool runKeyAction(Session& session, Panel& panel, int key) {
    const auto runs = [&](Place place, const std::vector<assets::KeyAction>& actions) {
        const auto found = std::ranges::find(actions, key, &assets::KeyAction::key);
        if (found != actions.end()) runScript(session, place, found->script);
        return found != actions.end();
    };
    if (key == 0) return false;
    if (runs({&panel}, panel.menu.onKey)) return true;
    for (Place place{&panel, 0}; place.index < std::ssize(panel.items); ++place.index) {
        const bool listens =
            place.hasFocus() || (place.item().window.flags & assets::window_flags::decoration) != 0;
        if (listens && isShown(session, place) && runs(place, place.item().onKey)) return true;
    }
    return false;
}

// How far it is from one box to another along an axis. What is off to the side counts as farther, and what is
// behind comes last, the farthest of it first, so that the focus wraps round.
float remoteness(const Box& from, const Box& to, int axis, float sign) {
    constexpr float sidewaysWeight = 8;
    constexpr float behind = 1e6F;
    const int across = 1 - axis;
    const float ahead = (to.centre() - from.centre())[axis] * sign;
    const float gap =
        std::max(to.corner[across] - from.end()[across], from.corner[across] - to.end()[across]);
    const float aside = (gap >= -1 ? (gap + to.size[across]) * sidewaysWeight : 0) +
                        std::abs(to.corner[across] - from.corner[across]) / 16;
    const bool overlaps = std::abs(ahead) * 2 < std::min(from.size[axis], to.size[axis]);
    return overlaps ? std::numeric_limits<float>::max() : ahead + aside + (ahead < 0 ? behind : 0);
}

void moveFocus(Session& session, Place from, int axis, int by) {
    const Box start = boxOf(session, from);
    Place best = from;
    float least = std::numeric_limits<float>::max();
    for (Place place{from.panel, 0}; place.index < std::ssize(from.panel->items); ++place.index) {
        if (!canFocus(session, place)) continue;
        const float far = remoteness(start, boxOf(session, place), axis, static_cast<float>(by));
        if (far < least) best = place;
        least = std::min(far, least);
    }
    setFocus(session, best);
}

// Left and right change a setting, so they cannot lead from one column of settings to the next. Up and down
// do.
bool moveAmongSettings(Session& session, Place from, int by) {
    const auto isSetting = [&](Place place) { return hasSteps(session, place); };
    if (!from.panel->own || !isSetting(from)) return false;
    for (Place place{from.panel, from.index + by};
         place.index >= 0 && place.index < std::ssize(from.panel->items); place.index += by) {
        if (!canFocus(session, place)) continue;
        if (isSetting(place)) setFocus(session, place);
        return isSetting(place);
    }
    return false;
}

void focusNext(Session& session, Panel& panel) {
    const int count = static_cast<int>(panel.items.size());
    for (int ahead = 1; ahead <= count; ++ahead) {
        if (const Place place{&panel, (panel.focus + ahead) % count}; canFocus(session, place)) {
            setFocus(session, place);
            return;
        }
    }
}

// False at the list's end, where the focus leaves it.
bool moveInList(Session& session, Place place, int by) {
    if (place.item().type != assets::ItemType::ListBox) return false;
    const int before = listOf(session, place).selected;
    selectRow(session, place, before + by);
    return listOf(session, place).selected != before;
}

}  // namespace

int keyNumberOf(const std::string& key) {
    static const std::map<std::string_view, int> numbers{
        {"TAB", 9},         {"ENTER", 13},    {"ESCAPE", 27},     {"SPACE", 32},       {"SEMICOLON", 59},
        {"BACKSPACE", 127}, {"UPARROW", 154}, {"DOWNARROW", 155}, {"LEFTARROW", 156},  {"RIGHTARROW", 157},
        {"DEL", 162},       {"PGDN", 163},    {"PGUP", 164},      {"HOME", 165},       {"END", 166},
        {"MOUSE1", 200},    {"MOUSE2", 201},  {"MOUSE3", 202},    {"MWHEELDOWN", 205}, {"MWHEELUP", 206}};
    constexpr int beforeFunctionKeys = 166;
    if (key.size() == 1) return static_cast<uint8_t>(base::toLower(key[0]));
    if (numbers.contains(key)) return numbers.at(key);
    const auto function = key.starts_with('F') ? base::parseInt(key.substr(1)) : std::nullopt;
    return function && *function <= 12 ? beforeFunctionKeys + *function : 0;
}

void takeStep(Session& session, Step step) {
    const std::vector<Panel*> panels = reachablePanels(session);
    if (panels.empty()) return;
    Panel& panel = *panels[0];
    const Place place{&panel, panel.focus};
    const int by = step == Step::Up || step == Step::Left ? -1 : 1;
    if (place && canFocus(session, place) &&
        touchWidget(session, place, {.kind = Touch::Kind::Step, .step = step}))
        return;
    if (step == Step::Back) {
        runScript(session, {&panel}, panel.menu.onEscape);
    } else if (!place || !canFocus(session, place)) {
        focusFirst(session, panel);
    } else if (step == Step::Accept) {
        activate(session, place);
    } else if (step == Step::Up || step == Step::Down) {
        if (!moveInList(session, place, by) && !moveAmongSettings(session, place, by))
            moveFocus(session, place, 1, by);
    } else if (!adjust(session, place, by)) {
        moveFocus(session, place, 0, by);
    }
}

void pressKey(Session& session, const std::string& key) {
    static const std::map<std::string_view, Step> steps{
        {"UPARROW", Step::Up},       {"DOWNARROW", Step::Down}, {"LEFTARROW", Step::Left},
        {"RIGHTARROW", Step::Right}, {"ENTER", Step::Accept},   {"KP_ENTER", Step::Accept},
        {"ESCAPE", Step::Back}};
    if (session.grip.kind == Grip::Kind::Binding) {
        bindPressedKey(session, key);
        return;
    }
    if (session.grip.kind == Grip::Kind::Typing && editWithKey(session, key)) return;
    const std::vector<Panel*> panels = reachablePanels(session);
    if (panels.empty()) return;
    Panel& panel = *panels[0];
    if (const Place place{&panel, panel.focus};
        place && !key.starts_with("MOUSE") && canFocus(session, place) &&
        touchWidget(session, place, {.kind = Touch::Kind::Key, .key = key}))
        return;
    if (key.starts_with("MWHEEL") && scrollList(session, key == "MWHEELUP" ? -wheelRows : wheelRows)) return;
    if (runKeyAction(session, panel, keyNumberOf(key))) return;
    if (steps.contains(key)) {
        takeStep(session, steps.at(key));
    } else if (key == "TAB") {
        focusNext(session, panel);
    } else if ((key == "MOUSE1" || key == "MOUSE2") && session.pointer) {
        pressPointer(session, key == "MOUSE1");
    } else if (const Place place{&panel, panel.focus}; place && (key == "PGUP" || key == "PGDN")) {
        moveInList(session, place, listLayoutOf(session, place).visibleRows * (key == "PGUP" ? -1 : 1));
    }
}

}  // namespace oiw::menu
