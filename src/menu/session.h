// The state of the menus, which the parts of the interpreter share.
#pragma once

#include <deque>
#include <utility>

#include "menu/lettering.h"
#include "menu/menus.h"

namespace oiw::menu {

// What scripts and the pointer have made of an item.
struct ItemState {
    assets::MenuWindow window;
    float opacity = 1;
    int fading = 0;  // 1 in, -1 out
    bool hovered = false;
    int firstRow = 0;      // of a list
    int followedRow = -1;  // the selection that was last scrolled into view
};

// A menu that has been opened. It keeps its state while closed.
struct Panel {
    const assets::Menu& menu;
    bool own = false;  // the base pack's
    bool sandboxed = false;
    bool visible = true;
    std::vector<ItemState> items;
    int focus = -1;
};

// An item of a panel, or with no index the panel itself.
struct Place {
    Panel* panel = nullptr;
    int index = -1;

    explicit operator bool() const { return index >= 0; }
    const assets::MenuItem& item() const { return panel->menu.items[index]; }
    ItemState& state() const { return panel->items[index]; }
    bool hasFocus() const { return panel->focus == index; }
    bool operator==(const Place&) const = default;
};

// By their names in lower case.
using Variables = std::map<std::string, Value>;

// The sandbox has one of its own, so nothing that is done there shows outside.
struct Realm {
    Variables variables;
    Variables locals;
};

// An item that has all the input for now.
struct Grip {
    enum class Kind : uint8_t { None, Typing, Binding, Sliding, Scrolling, Dragging };
    Kind kind = Kind::None;
    Place place;
    std::string text;   // as typed so far
    size_t cursor = 0;  // in its bytes
    bool selectsAll = false;
};

struct Session {
    const assets::Library& library;
    Host& host;
    Stats& stats;
    MenuOptions options;
    Lettering lettering;
    render::MaterialSource materials;
    render::Viewport area{0, 0, 640, 480};

    std::map<const assets::Menu*, Panel> panels;
    std::vector<Panel*> stack;  // the newest last
    Realm playerRealm;
    Realm sandboxRealm;
    Grip grip;
    std::optional<Vec2> pointer;
    double seconds = 0;
    double lastClickSeconds = -1;

    // Menus can open and run each other without end, so one event has only so many commands.
    int commandsLeft = 0;
    int depth = 0;
    std::deque<std::pair<Panel*, std::string>> deferred;  // what `exec` runs when the event is over
    std::set<std::string> unknown;
    std::set<std::string> warned;
    std::map<std::string, std::optional<render::MaterialHandle>> pictures;

    Realm& realmOf(const Panel& panel) { return panel.sandboxed ? sandboxRealm : playerRealm; }
    const Realm& realmOf(const Panel& panel) const { return panel.sandboxed ? sandboxRealm : playerRealm; }

    // Empty for one that nobody has set.
    std::string variable(const Realm& realm, std::string_view name) const;
    bool hasVariable(const Realm& realm, std::string_view name) const;
    void setVariable(Realm& realm, std::string_view name, const std::string& value);
    std::string variable(const Panel& panel, std::string_view name) const {
        return variable(realmOf(panel), name);
    }
    void setVariable(const Panel& panel, std::string_view name, const std::string& value) {
        setVariable(realmOf(panel), name, value);
    }

    // A key without its '@'.
    std::string localized(std::string_view key) const;
    // Text from a zone, where "@KEY" stands for a localized string.
    std::string readable(std::string_view text) const;

    void warnOnce(const std::string& message);
    void noteUnknown(const Panel& panel, std::string_view kind, std::string_view name);
    // Does something that the host may refuse. That is logged, and the menus go on.
    void attempt(const std::function<void()>& action);
};

// Up to a limit of names and length.
void store(Variables& variables, std::string_view name, Value value);

}  // namespace oiw::menu
