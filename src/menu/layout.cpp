#include "menu/layout.h"

#include <algorithm>

#include "base/text.h"
#include "menu/expression.h"
#include "menu/script_words.h"

namespace oiw::menu {
namespace {

constexpr Vec2 virtualScreen{640, 480};
constexpr Vec2 sliderSize{96, 16};
constexpr float scrollBarWidth = 8;

// The numbers of a rectangle's alignment.
enum Anchor : uint8_t { Inner, NearEdge, Middle, FarEdge, Stretched, Unscaled, Shrunk, SafeMiddle };

// Where an axis starts, and the pixels in each of its units.
std::pair<float, float> axisOf(int anchor, float pixels, float units, float scale) {
    switch (anchor) {
    case NearEdge: return {0, scale};
    case Middle:
    case SafeMiddle: return {pixels / 2, scale};
    case FarEdge: return {pixels, scale};
    case Stretched: return {0, pixels / units};
    case Unscaled: return {0, 1};
    case Shrunk: return {0, 1 / scale};
    default: return {(pixels - units * scale) / 2, scale};
    }
}

// A zone's numbers can be anything.
float tamed(float length) {
    constexpr float farthest = 1e5F;
    return std::isfinite(length) ? std::clamp(length, -farthest, farthest) : 0;
}

Vec2 insetOf(const assets::MenuWindow& window) {
    return Vec2{window.border != 0 ? window.borderSize : 0};
}

}  // namespace

float pixelsPerUnit(render::Viewport area) {
    const Vec2 scales = area.size() / virtualScreen;
    return std::max(std::min(scales.x, scales.y), 1e-3F);
}

Box toPixels(const assets::MenuRectangle& rectangle, render::Viewport area) {
    Box box{{area.x, area.y}};
    for (int axis = 0; axis < 2; ++axis) {
        const auto [start, scale] = axisOf(axis == 0 ? rectangle.horizontalAlign : rectangle.verticalAlign,
                                           area.size()[axis], virtualScreen[axis], pixelsPerUnit(area));
        box.corner[axis] += start + tamed(rectangle.corner[axis]) * scale;
        box.size[axis] = std::abs(tamed(rectangle.size[axis])) * scale;
    }
    return box;
}

assets::MenuRectangle rectangleOf(const Session& session, Place place) {
    const assets::Menu& menu = place.panel->menu;
    const auto work = [&](const assets::MenuExpression& expression, float& number, float from = 0) {
        if (!expression.empty()) number = from + toFloat(evaluate(session, *place.panel, expression));
    };
    assets::MenuRectangle outer = menu.window.rectangle;
    work(menu.x, outer.corner.x);
    work(menu.y, outer.corner.y);
    if (!place) return outer;

    const assets::MenuItem& item = place.item();
    assets::MenuRectangle inner = item.window.inParent;
    inner.corner += outer.corner + insetOf(menu.window) + insetOf(item.window);
    if (inner.horizontalAlign == Inner && inner.verticalAlign == Inner) {
        inner.horizontalAlign = outer.horizontalAlign;
        inner.verticalAlign = outer.verticalAlign;
    }
    work(item.x, inner.corner.x, outer.corner.x);
    work(item.y, inner.corner.y, outer.corner.y);
    work(item.width, inner.size.x);
    work(item.height, inner.size.y);
    return inner;
}

Box boxOf(const Session& session, Place place) {
    return toPixels(rectangleOf(session, place), session.area);
}

Box trackOf(const Session& session, Place place) {
    const assets::MenuItem& item = place.item();
    const Box box = boxOf(session, place);
    const float scale = pixelsPerUnit(session.area);
    const Vec2 share = Vec2{item.textAlign & 3, std::max((item.textAlign >> 2 & 3) - 1, 0)} * 0.5F;
    return {box.corner + (box.size - sliderSize * scale) * share + item.textOffset * scale,
            sliderSize * scale};
}

ListLayout listLayoutOf(const Session& session, Place place) {
    const assets::ListBox list = place.item().list.value_or(assets::ListBox{});
    const float scale = pixelsPerUnit(session.area);
    ListLayout layout{.rows = boxOf(session, place),
                      .sideways = (place.item().window.flags & assets::window_flags::horizontalScroll) != 0};
    const int along = layout.sideways ? 0 : 1;
    const int across = 1 - along;
    layout.bar = layout.rows;
    layout.bar.size[across] = list.noScrollBars ? 0 : scrollBarWidth * scale;
    layout.rows.size[across] -= layout.bar.size[across];
    layout.bar.corner[across] = layout.rows.end()[across];
    layout.pitch = std::max(tamed(list.elementSize[along]), 4.0F) * scale;
    layout.visibleRows = std::max(toInt(layout.rows.size[along] / layout.pitch + 0.01F), 1);
    return layout;
}

bool meetsTest(const Session& session, Place place) {
    const std::string value = session.variable(*place.panel, place.item().testedVariable);
    for (ScriptWords words{place.item().testedValues}; !words.atEnd();) {
        if (!words.skip(';') && base::equalsIgnoringCase(words.take(), value)) return true;
    }
    return false;
}

namespace {

// `wanted` and `unwanted` are a pair of variable_test's bits.
bool passesTest(const Session& session, Place place, uint32_t wanted, uint32_t unwanted) {
    const assets::MenuItem& item = place.item();
    if ((item.variableTest & (wanted | unwanted)) == 0 || item.testedVariable.empty() ||
        item.testedValues.empty())
        return true;
    return meetsTest(session, place) == ((item.variableTest & wanted) != 0);
}

}  // namespace

bool isShown(const Session& session, Place place) {
    // The browser's buttons for the list of favourites, and for the other lists.
    constexpr uint32_t withFavourites = 0x4;
    constexpr uint32_t withoutFavourites = 0x1000;
    if (const uint32_t flags = place ? place.item().window.ownerDrawFlags : 0; flags != 0) {
        const bool favourites = session.variable(*place.panel, "ui_netsource") == "2";
        if ((flags & (favourites ? withoutFavourites : withFavourites)) != 0) return false;
    }
    const assets::MenuExpression& condition = place ? place.item().visible : place.panel->menu.visible;
    const bool shown =
        place ? (place.state().window.state & assets::window_state::visible) != 0 &&
                    passesTest(session, place, assets::variable_test::shows, assets::variable_test::hides)
              : place.panel->visible;
    return shown && (condition.empty() || isTrue(evaluate(session, *place.panel, condition)));
}

bool isEnabled(const Session& session, Place place) {
    return passesTest(session, place, assets::variable_test::enables, assets::variable_test::disables);
}

bool canFocus(const Session& session, Place place) {
    const assets::MenuItem& item = place.item();
    const bool isLabel = item.type == assets::ItemType::Text && item.action.empty() && item.onFocus.empty() &&
                         item.onEnter.empty();
    return (item.window.flags & assets::window_flags::decoration) == 0 && !isLabel &&
           isShown(session, place) && isEnabled(session, place);
}

std::vector<Panel*> shownPanels(const Session& session) {
    std::vector<Panel*> shown;
    for (Panel* panel : session.stack) {
        if (!isShown(session, {panel})) continue;
        if (panel->menu.fullScreen) shown.clear();
        shown.push_back(panel);
    }
    return shown;
}

std::vector<Panel*> reachablePanels(const Session& session) {
    std::vector<Panel*> panels = shownPanels(session);
    std::ranges::reverse(panels);
    const auto popup = std::ranges::find_if(panels, [](const Panel* panel) {
        return (panel->menu.window.flags & assets::window_flags::popup) != 0;
    });
    if (popup != panels.end()) panels.erase(popup + 1, panels.end());
    return panels;
}

}  // namespace oiw::menu
