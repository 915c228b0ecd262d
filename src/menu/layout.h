// Where things are, and whether they show.
#pragma once

#include "menu/session.h"

namespace oiw::menu {

// In pixels.
struct Box {
    Vec2 corner{0};
    Vec2 size{0};

    Vec2 centre() const { return corner + size * 0.5F; }
    Vec2 end() const { return corner + size; }
    bool contains(Vec2 point) const {
        return point.x >= corner.x && point.y >= corner.y && point.x < end().x && point.y < end().y;
    }
};

// Of a screen of 640 by 480 that fits in the area.
float pixelsPerUnit(render::Viewport area);

// A negative size, which mirrors a picture, is made positive.
Box toPixels(const assets::MenuRectangle& rectangle, render::Viewport area);
assets::MenuRectangle rectangleOf(const Session& session, Place place);
Box boxOf(const Session& session, Place place);

// Of a slider's whole travel.
Box trackOf(const Session& session, Place place);

struct ListLayout {
    Box rows;  // without the scroll bar
    Box bar;
    bool sideways = false;
    float pitch = 1;  // from one row to the next
    int visibleRows = 1;
};
ListLayout listLayoutOf(const Session& session, Place place);

bool isShown(const Session& session, Place place);
bool isEnabled(const Session& session, Place place);
bool canFocus(const Session& session, Place place);
// Whether the item's tested variable has one of its tested values.
bool meetsTest(const Session& session, Place place);

// The open panels that show, the newest last.
std::vector<Panel*> shownPanels(const Session& session);
// Those of them that no popup stands before, the newest first.
std::vector<Panel*> reachablePanels(const Session& session);

}  // namespace oiw::menu
