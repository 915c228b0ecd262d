// List boxes. Their cells hold the names of players, maps and folders, so they are plain text.
#include <algorithm>

#include "menu/controls.h"
#include "menu/paint.h"

namespace oiw::menu {
namespace {

constexpr int listOfPictures = 1;
constexpr float cellIndent = 4;

// Keeps the scroll within the list, and brings a new selection into view.
int scrollOf(ItemState& state, const List& list, int visibleRows) {
    if (std::exchange(state.followedRow, list.selected) != list.selected && list.selected >= 0)
        state.firstRow = std::clamp(state.firstRow, list.selected - visibleRows + 1, list.selected);
    state.firstRow =
        std::clamp(state.firstRow, 0, std::max(static_cast<int>(list.rows.size()) - visibleRows, 0));
    return state.firstRow;
}

void paintCells(const Painter& painter, Place place, const Box& row, const std::vector<std::string>& cells,
                Vec4 ink) {
    Pen pen = painter.penOf(place);
    pen.readsColourCodes = false;
    std::vector<assets::ListColumn> columns = place.item().list->columns;
    if (columns.empty()) columns.push_back({.width = toInt(row.size.x / painter.unit - 2 * cellIndent)});
    for (size_t index = 0; index < std::min(columns.size(), cells.size()); ++index) {
        const assets::ListColumn& column = columns[index];
        const float room = static_cast<float>(column.width) * painter.unit;
        const std::string text = pen.fitted(cells[index], room);
        const float left = (static_cast<float>(column.position) + cellIndent) * painter.unit +
                           (room - pen.width(text)) * static_cast<float>(column.alignment & 3) / 2;
        pen.draw(text, row.corner + Vec2{left, (row.size.y + pen.capitalHeight()) / 2}, ink,
                 painter.shadowOf(place.item()), painter.quads);
    }
}

}  // namespace

void paintList(const Painter& painter, Place place) {
    if (!place.item().list) return;
    const assets::ListBox& box = *place.item().list;
    const assets::MenuWindow& window = place.state().window;
    const List list = listOf(painter.session, place);
    const ListLayout layout = listLayoutOf(painter.session, place);
    const int along = layout.sideways ? 0 : 1;
    const int count = static_cast<int>(list.rows.size());
    const int first = scrollOf(place.state(), list, layout.visibleRows);

    Box row = layout.rows;
    row.size[along] = layout.pitch;
    for (int index = first; index < std::min(first + layout.visibleRows, count); ++index) {
        const bool selected = index == list.selected && !box.unselectable;
        const Vec4 focusColour = place.panel->menu.focusColour;
        if (selected) painter.fill(row, window.outlineColour);
        if (box.elementStyle == listOfPictures) {
            painter.picture(list.rows[index].at(0), row, window.foreColour);
        } else {
            paintCells(painter, place, row, list.rows[index],
                       selected && place.hasFocus() && focusColour.w > 0 ? focusColour : window.foreColour);
        }
        row.corner[along] += layout.pitch;
    }
    if (count <= layout.visibleRows) return;
    Box thumb = layout.bar;
    const float perRow = layout.bar.size[along] / static_cast<float>(count);
    thumb.corner[along] += perRow * static_cast<float>(first);
    thumb.size[along] = std::max(perRow * static_cast<float>(layout.visibleRows), 2.0F);
    painter.fill(layout.bar, {1, 1, 1, 0.08F});
    painter.fill(thumb, {1, 1, 1, 0.35F});
}

}  // namespace oiw::menu
