#include "menu/stack.h"

#include <algorithm>

#include "base/text.h"
#include "menu/layout.h"
#include "menu/script.h"

namespace oiw::menu {
namespace {

using assets::Family;

// No zone can put a menu in the place of one of ours that starts so.
constexpr std::string_view ownPrefix = "oiw_";
constexpr size_t mostOpen = 32;

Panel& panelFor(Session& session, const assets::Menu& menu) {
    const bool own = session.library.find<assets::Menu>(menu.name, Family::BasePack) == &menu;
    const auto [entry, isNew] =
        session.panels.try_emplace(&menu, Panel{menu, own, session.options.inMatch && !own});
    if (isNew) {
        for (const assets::MenuItem& item : menu.items) entry->second.items.push_back({item.window});
    }
    return entry->second;
}

}  // namespace

bool openMenu(Session& session, std::string_view name, std::optional<Family> family) {
    if (!family && base::toLower(name).starts_with(ownPrefix)) family = Family::BasePack;
    const auto* menu =
        family ? session.library.find<assets::Menu>(name, *family) : session.library.find<assets::Menu>(name);
    if (menu == nullptr) return false;
    Panel& panel = panelFor(session, *menu);
    std::erase(session.stack, &panel);
    if (session.stack.size() == mostOpen) return false;
    session.grip = {};
    session.stack.push_back(&panel);
    panel.visible = true;
    if (panel.focus >= 0) runScript(session, {&panel, panel.focus}, menu->items[panel.focus].onFocus);
    runScript(session, {&panel}, menu->onOpen);
    return true;
}

void openFrom(Session& session, const Panel& opener, std::string_view name) {
    const auto replacement = session.options.replacements.find(base::toLower(name));
    std::optional<Family> family;
    if (opener.sandboxed) {
        family = Family::Game;
    } else if (opener.own) {
        family = Family::BasePack;
    } else if (replacement != session.options.replacements.end()) {
        name = replacement->second;
    }
    if (!openMenu(session, name, family)) session.library.noteMissing("menu", base::printable(name));
}

void closePanel(Session& session, Panel& panel) {
    if (std::erase(session.stack, &panel) == 0) return;
    if (session.grip.place.panel == &panel) session.grip = {};
    runScript(session, {&panel}, panel.menu.onClose);
    // What was focused in the menu behind may have set variables that this one has changed since.
    if (session.stack.empty()) return;
    if (const Place focused{session.stack.back(), session.stack.back()->focus})
        runScript(session, focused, focused.item().onFocus);
}

Panel* findOpen(const Session& session, std::string_view name) {
    const auto found = std::ranges::find_if(
        session.stack, [&](const Panel* panel) { return base::equalsIgnoringCase(panel->menu.name, name); });
    return found != session.stack.end() ? *found : nullptr;
}

void setFocus(Session& session, Place place) {
    if (place.hasFocus()) return;
    if (const Place old{place.panel, std::exchange(place.panel->focus, place.index)})
        runScript(session, old, old.item().onLeaveFocus);
    if (!place) return;
    if (!place.item().focusSound.empty()) session.host.play(place.item().focusSound);
    runScript(session, place, place.item().onFocus);
}

void focusFirst(Session& session, Panel& panel) {
    for (Place place{&panel, 0}; place.index < std::ssize(panel.items); ++place.index) {
        if (!canFocus(session, place)) continue;
        setFocus(session, place);
        return;
    }
}

}  // namespace oiw::menu
