#include "menu/paint.h"

#include <algorithm>
#include <cmath>

#include "assets/stand_ins.h"
#include "base/text.h"
#include "menu/controls.h"
#include "menu/expression.h"
#include "ui/text.h"

namespace oiw::menu {
namespace {

enum WindowStyle : uint8_t { Empty, Filled, Gradient, Shader, TeamColour, VariableShader, LoadBar };
enum BorderStyle : uint8_t { NoBorder, Full, Level, Upright, GradientBorder, Raised, Sunken };
enum TextStyle : uint8_t { Blinking = 1, Shadowed = 3, DeeplyShadowed = 6 };
enum Height : uint8_t { OnOffset, AtTop, InMiddle, AtBottom };

constexpr float unitsInScale = 48;  // the height of text whose scale is 1
constexpr size_t mostPictures = 2048;

Vec4 dimmed(Vec4 colour, float opacity) {
    return {Vec3{colour}, colour.w * opacity};
}

void paintBorder(const Painter& painter, const assets::MenuWindow& window, const Box& box) {
    if (window.border == NoBorder || window.border == GradientBorder || !(window.borderSize > 0)) return;
    const float thick = std::max(std::round(window.borderSize * painter.unit), 1.0F);
    const Vec4 dark{Vec3{window.borderColour} * 0.6F, window.borderColour.w};
    const Vec4 first = window.border == Sunken ? dark : window.borderColour;
    const Vec4 second = window.border == Raised ? dark : window.borderColour;
    const float rim = window.border == Upright ? 0 : thick;
    if (window.border != Upright) {
        painter.fill({box.corner, {box.size.x, thick}}, first);
        painter.fill({{box.corner.x, box.end().y - thick}, {box.size.x, thick}}, second);
    }
    if (window.border == Level) return;
    const Vec2 side{thick, box.size.y - 2 * rim};
    painter.fill({box.corner + Vec2{0, rim}, side}, first);
    painter.fill({{box.end().x - thick, box.corner.y + rim}, side}, second);
}

void paintWindow(const Painter& painter, const assets::MenuWindow& window, assets::MenuRectangle rectangle) {
    const Box outer = toPixels(rectangle, painter.session.area);
    if (window.border != NoBorder) {
        rectangle.corner += window.borderSize;
        rectangle.size -= window.borderSize + 1;
    }
    Box box = toPixels(rectangle, painter.session.area);
    const Vec4 tint =
        (window.state & assets::window_state::hasOwnForeColour) != 0 ? window.foreColour : Vec4{1};
    if (window.style == LoadBar)
        box.size.x *=
            std::clamp(toFloat(painter.session.host.variable("ui_loadshare").value_or("")), 0.0F, 1.0F);
    if (window.style == Filled && window.background.empty()) {
        painter.fill(box, window.backColour);
    } else if (window.style == Filled) {
        painter.picture(window.background, box, window.backColour, rectangle.size);
    } else if (window.style == Shader || window.style == VariableShader || window.style == LoadBar) {
        painter.picture(window.background, box, tint, rectangle.size);
    }
    paintBorder(painter, window, outer);
}

Vec4 inkOf(const Session& session, Place place, Vec4 own) {
    const assets::Menu& menu = place.panel->menu;
    const auto time = static_cast<float>(std::fmod(session.seconds, 3600));
    if (!isEnabled(session, place)) return menu.disabledColour;
    if (place.hasFocus() && menu.focusColour.w > 0)
        return place.panel->own ? menu.focusColour : menu.focusColour * (0.9F + 0.1F * std::sin(time * 13));
    return place.item().textStyle == Blinking && std::fmod(time, 0.5F) < 0.25F ? own * 0.8F : own;
}

// Where a line of that width starts, on its baseline. Our own menus centre the capitals, and CoD4 the line.
Vec2 penPlace(const Painter& painter, Place place, const Box& box, const Pen& pen, float width) {
    // CoD4 starts an owner-draw's text at its offset, whatever the alignment.
    const bool isPinned =
        !place.panel->own && place.item().type == assets::ItemType::OwnerDraw && place.item().text.empty();
    const int align = isPinned ? 0 : place.item().textAlign;
    const float middle = (box.size.y + (place.panel->own ? pen.capitalHeight() : pen.height)) / 2;
    const std::array<float, 4> baselines{0, pen.height, middle, box.size.y};
    return box.corner + place.item().textOffset * painter.unit +
           Vec2{(box.size.x - width) * static_cast<float>(align & 3) / 2, baselines[align >> 2 & 3]};
}

float textRoom(const Painter& painter, Place place, const Box& box) {
    return box.size.x - std::abs(place.item().textOffset.x) * painter.unit;
}

void paintText(const Painter& painter, Place place, const Box& box, const std::string& text, Vec4 ink) {
    if (text.empty() || ink.w <= 0) return;
    const Pen pen = painter.penOf(place);
    const bool wraps = (place.item().window.flags & assets::window_flags::autoWrapped) != 0;
    const float room = textRoom(painter, place, box);
    float down = 0;
    for (const std::string& whole : pen.lines(text, wraps ? room : HUGE_VALF)) {
        const std::string line = place.panel->own ? pen.fitted(whole, room) : whole;
        pen.draw(line, penPlace(painter, place, box, pen, pen.width(line)) + Vec2{0, down}, ink,
                 painter.shadowOf(place.item()), painter.quads);
        down += pen.height + (place.panel->own ? 2.0F : 5.0F) * painter.unit;
    }
}

// What the player types has no markup, and scrolls so that the cursor shows.
void paintField(const Painter& painter, Place place, const Box& box, Vec4 ink) {
    const Session& session = painter.session;
    const Pen labelPen = painter.penOf(place);
    Pen pen = labelPen;
    pen.readsColourCodes = false;
    const std::string label = labelOf(session, place);
    const float indent = label.empty() ? 0 : labelPen.width(label) + 8 * painter.unit;
    // CoD4's fields go by a number of letters, and often reach beyond their rectangles.
    const int letters = !place.panel->own && place.item().edit ? place.item().edit->maxShown : 0;
    const float room = std::max({textRoom(painter, place, box) * (place.panel->own ? 0.6F : 1) - indent,
                                 pen.height * 4, pen.width("n") * static_cast<float>(letters)});
    const bool typing = session.grip.place == place;

    const std::string whole = settingOf(session, place);
    std::string_view before = std::string_view{whole}.substr(0, typing ? session.grip.cursor : 0);
    while (!before.empty() && pen.width(before) > room) ui::takeCharacter(before);
    const std::string_view rest = std::string_view{whole}.substr(before.data() - whole.data());
    const std::string shown = rest.size() == before.size() ? std::string{rest} : pen.fitted(rest, room);

    Vec2 at = penPlace(painter, place, box, pen, indent + pen.width(shown));
    labelPen.draw(label, at, ink, painter.shadowOf(place.item()), painter.quads);
    at.x += indent;
    const float top = at.y - pen.height * 0.8F;
    if (typing && session.grip.selectsAll)
        painter.fill({{at.x, top}, {pen.width(shown), pen.height}}, dimmed(ink, 0.3F));
    pen.draw(shown, at, ink, painter.shadowOf(place.item()), painter.quads);
    if (typing && std::fmod(session.seconds, 1) < 0.6)
        painter.fill({{at.x + pen.width(before), top}, {std::max(painter.unit, 1.0F), pen.height}}, ink);
}

void paintSlider(const Painter& painter, Place place, Vec4 ink) {
    const Box track = trackOf(painter.session, place);
    const float filled = track.size.x * shareOf(painter.session, place);
    const Vec2 start{track.corner.x, track.centre().y - painter.unit};
    const Vec2 thumb = Vec2{4, 11} * painter.unit;
    painter.fill({start, {track.size.x, 2 * painter.unit}}, dimmed(ink, 0.25F));
    painter.fill({start, {filled, 2 * painter.unit}}, ink);
    painter.fill({Vec2{start.x + filled, track.centre().y} - thumb * 0.5F, thumb}, ink);
}

void paintItem(const Painter& painter, Place place) {
    Session& session = painter.session;
    const assets::MenuItem& item = place.item();
    assets::MenuWindow& kept = place.state().window;
    if (!item.alpha.empty()) kept.foreColour.w = toFloat(evaluate(session, *place.panel, item.alpha));
    if (!item.material.empty()) kept.background = toText(evaluate(session, *place.panel, item.material));
    if (kept.style == VariableShader) kept.background = session.variable(*place.panel, item.variable);

    const size_t firstQuad = painter.quads.size();
    const assets::MenuRectangle rectangle = rectangleOf(session, place);
    const Box box = toPixels(rectangle, session.area);
    const Vec4 ink = inkOf(session, place, kept.foreColour);
    paintWindow(painter, kept, rectangle);
    if (item.type == assets::ItemType::ListBox) {
        paintList(painter, place);
    } else if (item.type == assets::ItemType::Slider) {
        paintSlider(painter, place, ink);
    } else if (isTextField(item)) {
        paintField(painter, place, box, ink);
    } else if (kept.style != VariableShader && !(isWidget(item) && session.host.paint({painter, place}))) {
        const std::string setting = settingOf(session, place);
        const bool labelled = setting.empty() || item.type == assets::ItemType::OwnerDraw;
        const std::string label = labelled ? labelOf(session, place) : "";
        painter.picture(pictureOf(session, place), box, Vec4{1});
        paintText(painter, place, box, label + (label.empty() || setting.empty() ? "" : "  ") + setting, ink);
    }
    for (render::OverlayQuad& quad : std::span{painter.quads}.subspan(firstQuad))
        quad.colour.w *= place.state().opacity;
}

}  // namespace

void Painter::fill(const Box& box, Vec4 colour) const {
    const Vec2 corner = glm::round(box.corner);
    if (colour.w > 0)
        quads.push_back(
            {.corners = render::rectangle(corner, glm::round(box.end()) - corner), .colour = colour});
}

void Painter::picture(const std::string& material, const Box& box, Vec4 colour, Vec2 mirror) const {
    if (material.empty() || !(colour.w > 0)) return;
    const std::string name = base::toLower(material);
    if (!session.pictures.contains(name)) {
        if (session.pictures.size() == mostPictures) return;
        const bool drawable = assets::findDrawable(session.library, name) != nullptr;
        session.pictures[name] = drawable ? std::optional{session.materials(name)} : std::nullopt;
    }
    const std::optional<render::MaterialHandle> handle = session.pictures[name];
    if (!handle) return;
    const Vec2 corner = glm::round(box.corner);
    const Vec2 flipped{mirror.x < 0 ? 1 : 0, mirror.y < 0 ? 1 : 0};
    quads.push_back({.corners = render::rectangle(corner, glm::round(box.end()) - corner),
                     .colour = colour,
                     .material = *handle,
                     .uvMin = flipped,
                     .uvMax = 1.0F - flipped});
}

Pen Painter::penOf(Place place, float scale) const {
    const float height = std::clamp(toFloat(scale), 0.01F, 10.0F) * unitsInScale * unit;
    return session.lettering.penFor(place.item().font, height, place.panel->own, session.materials);
}

float Painter::shadowOf(const assets::MenuItem& item) const {
    const float pixel = std::max(std::round(unit / 2), 1.0F);
    return item.textStyle == Shadowed ? pixel : item.textStyle == DeeplyShadowed ? 2 * pixel : 0;
}

void paintMenus(Session& session, std::vector<render::OverlayQuad>& quads, bool overScene) {
    const Painter painter{session, quads, pixelsPerUnit(session.area)};
    const Box screen{{session.area.x, session.area.y}, session.area.size()};
    for (Panel* panel : shownPanels(session)) {
        const assets::Menu& menu = panel->menu;
        if (menu.fullScreen && !overScene) {
            painter.fill(screen, {0, 0, 0, 1});
            painter.picture(menu.window.background, screen, Vec4{1});
        }
        paintWindow(painter, menu.window, rectangleOf(session, {panel}));
        for (Place place{panel, 0}; place.index < std::ssize(panel->items); ++place.index) {
            if (isShown(session, place)) paintItem(painter, place);
        }
    }
}

}  // namespace oiw::menu
