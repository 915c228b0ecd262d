#include "menu/pointer.h"

#include <algorithm>

#include "base/text.h"
#include "menu/controls.h"
#include "menu/layout.h"
#include "menu/script.h"
#include "menu/stack.h"

namespace oiw::menu {
namespace {

constexpr double doubleClickSeconds = 0.4;

// CoD4's Join Server and Create a Class only paint over its main menu, which stays open behind them.
bool isOutOfReach(const Session& session, Panel* panel, Panel* front, Vec2 point) {
    return panel != front && !panel->own && !front->own &&
           (boxOf(session, {front}).contains(point) || !boxOf(session, {panel}).contains(point));
}

// The foremost that takes the focus.
Place itemAt(const Session& session, Vec2 point) {
    const std::vector<Panel*> panels = reachablePanels(session);
    for (Panel* panel : panels) {
        if (isOutOfReach(session, panel, panels.front(), point)) continue;
        for (Place place{panel, static_cast<int>(panel->items.size()) - 1}; place; --place.index) {
            if (canFocus(session, place) && boxOf(session, place).contains(point)) return place;
        }
    }
    return {};
}

void hover(Session& session, Place place, bool over) {
    if (std::exchange(place.state().hovered, over) == over) return;
    runScript(session, place, over ? place.item().onEnter : place.item().onExitText);
    runScript(session, place, over ? place.item().onEnterText : place.item().onExit);
}

void drag(Session& session) {
    const Place place = session.grip.place;
    if (session.grip.kind == Grip::Kind::Dragging) {
        touchWidget(session, place, {Touch::Kind::Drag});
    } else if (session.grip.kind == Grip::Kind::Sliding) {
        const Box track = trackOf(session, place);
        slideTo(session, place, (session.pointer->x - track.corner.x) / track.size.x);
    } else if (session.grip.kind == Grip::Kind::Scrolling) {
        const ListLayout layout = listLayoutOf(session, place);
        const float share =
            ((*session.pointer - layout.bar.corner) / layout.bar.size)[layout.sideways ? 0 : 1];
        place.state().firstRow =
            std::max(toInt(share * static_cast<float>(listOf(session, place).rows.size())), 0) -
            layout.visibleRows / 2;
    }
}

void pressList(Session& session, Place place) {
    const ListLayout layout = listLayoutOf(session, place);
    if (layout.bar.contains(*session.pointer)) {
        session.grip = {Grip::Kind::Scrolling, place};
        drag(session);
        return;
    }
    const float along = (*session.pointer - layout.rows.corner)[layout.sideways ? 0 : 1];
    const int row = place.state().firstRow + toInt(along / layout.pitch);
    const List list = listOf(session, place);
    if (row >= std::ssize(list.rows)) return;
    const double since = session.seconds - std::exchange(session.lastClickSeconds, session.seconds);
    if (row == list.selected && since < doubleClickSeconds) {
        activate(session, place);
    } else {
        selectRow(session, place, row);
    }
}

bool saysLabel(std::string_view text, std::string_view label) {
    return base::equalsIgnoringCase(base::trim(withoutColourCodes(text)), label);
}

bool clickItem(Session& session, Place place, std::string_view label) {
    if (place.item().type == assets::ItemType::ListBox) {
        const List list = listOf(session, place);
        const auto row = std::ranges::find_if(list.rows, [&](const std::vector<std::string>& cells) {
            return std::ranges::any_of(cells,
                                       [&](const std::string& cell) { return saysLabel(cell, label); });
        });
        if (row != list.rows.end()) selectRow(session, place, static_cast<int>(row - list.rows.begin()));
        return row != list.rows.end();
    }
    if (canFocus(session, place) && touchWidget(session, place, {.kind = Touch::Kind::Label, .key = label})) {
        setFocus(session, place);
        activate(session, place);
        return true;
    }
    // A localized label also answers to its key, whatever the language.
    const std::string_view key =
        std::string_view{place.item().text}.substr(place.item().text.starts_with('@') ? 1 : 0);
    if (!saysLabel(labelOf(session, place), label) && !saysLabel(place.item().window.name, label) &&
        !saysLabel(key, label.substr(label.starts_with('@') ? 1 : 0)))
        return false;
    // A label is often a decoration that lies on its button.
    const Place button = canFocus(session, place) ? place : itemAt(session, boxOf(session, place).centre());
    if (!button) return false;
    setFocus(session, button);
    activate(session, button);
    return true;
}

}  // namespace

void movePointer(Session& session) {
    if (session.grip.kind != Grip::Kind::None) {
        drag(session);
        return;
    }
    const Place under = itemAt(session, *session.pointer);
    for (Panel* panel : reachablePanels(session)) {
        for (Place place{panel, 0}; place.index < std::ssize(panel->items); ++place.index) {
            if (place != under) hover(session, place, false);
        }
        // Our own keep their focus, for whoever goes on with keys.
        if (panel != under.panel && !panel->own) setFocus(session, {panel});
    }
    if (!under) return;
    hover(session, under, true);
    setFocus(session, under);
    touchWidget(session, under, {Touch::Kind::Hover});
}

void pressPointer(Session& session, bool mainButton) {
    movePointer(session);
    const Place place = itemAt(session, *session.pointer);
    for (Panel* panel : reachablePanels(session)) {
        if (panel == place.panel || boxOf(session, {panel}).contains(*session.pointer)) break;
        if ((panel->menu.window.flags & assets::window_flags::closesOnClickOutside) != 0)
            closePanel(session, *panel);
    }
    if (!place) return;
    if (touchWidget(session, place, {.kind = Touch::Kind::Press, .mainButton = mainButton})) {
        if (std::ranges::count(session.stack, place.panel) > 0) session.grip = {Grip::Kind::Dragging, place};
    } else if (place.item().type == assets::ItemType::ListBox) {
        pressList(session, place);
    } else if (place.item().type == assets::ItemType::Slider) {
        // Its row may hold a label too, and a click on that must not drag it to the end.
        const Box track = trackOf(session, place);
        if (std::abs(session.pointer->x - track.centre().x) > track.size.x * 0.6F) return;
        session.grip = {Grip::Kind::Sliding, place};
        drag(session);
    } else if (mainButton || !adjust(session, place, -1)) {
        activate(session, place);
    }
}

void releasePointer(Session& session) {
    using enum Grip::Kind;
    const Grip::Kind kind = session.grip.kind;
    if (kind != Sliding && kind != Scrolling && kind != Dragging) return;
    const Place place = std::exchange(session.grip, {}).place;
    if (kind == Dragging) touchWidget(session, place, {Touch::Kind::Release});
}

bool scrollList(Session& session, int rows) {
    for (Panel* panel : reachablePanels(session)) {
        for (Place place{panel, 0}; place.index < std::ssize(panel->items); ++place.index) {
            if (place.item().type != assets::ItemType::ListBox || !session.pointer ||
                !isShown(session, place) || !boxOf(session, place).contains(*session.pointer))
                continue;
            place.state().firstRow = std::max(place.state().firstRow + rows, 0);
            return true;
        }
    }
    return false;
}

bool clickLabel(Session& session, std::string_view label) {
    for (Panel* panel : reachablePanels(session)) {
        for (Place place{panel, 0}; place.index < std::ssize(panel->items); ++place.index) {
            if (isShown(session, place) && clickItem(session, place, label)) return true;
        }
    }
    return false;
}

}  // namespace oiw::menu
