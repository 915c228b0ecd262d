// What the menus need of the game around them. All text is UTF-8, and names come in lower case.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "assets/menu.h"
#include "base/console.h"
#include "menu/value.h"
#include "menu/widget.h"

namespace oiw::menu {

// What a feeder gives a list box.
struct List {
    std::vector<std::vector<std::string>> rows;
    int selected = -1;
};

class Host {
public:
    Host() = default;
    virtual ~Host() = default;
    Host(const Host&) = delete;
    Host& operator=(const Host&) = delete;

    // Nothing for a name that the game does not have. The menus keep such variables themselves.
    virtual std::optional<std::string> variable(const std::string& name) const = 0;
    // A stranger's menu could send what it reads to its server, so to it such a variable does not exist.
    virtual bool isPrivate(const std::string& name) const = 0;
    // What a variable can be, for an item that steps through that.
    virtual std::vector<assets::Choice> choices(const std::string& name) const = 0;
    // A function that tells of the match, such as `team(score)`.
    virtual Value fact(assets::MenuOperator function, const std::string& field) const = 0;
    virtual List list(int feeder) const = 0;
    virtual std::vector<std::string> keysFor(const std::string& commands) const = 0;
    virtual std::optional<std::string> readConfig(const std::string& name) const = 0;

    // False for an owner-draw or model that the game does not paint.
    virtual bool paint(const Easel& /*easel*/) { return false; }
    virtual void play(const std::string& alias) = 0;
    virtual void respond(const std::string& menu, const std::string& response) = 0;
    // Until the map ends, and only if the key does nothing else. `commands` only send responses.
    virtual void lendKey(const std::string& key, const std::string& commands) = 0;

    // What a stranger's menu gets in place of leaving the match: the player is asked.
    virtual void offerLeaving() = 0;

    // A sandboxed menu reaches none of these, but to vote and to mute. They throw an Error for what cannot be
    // done.
    virtual void setVariable(const std::string& name, const std::string& value) = 0;
    // Whether the owner-draw has taken it.
    virtual bool touch(const assets::MenuItem& /*item*/, const Touch& /*touch*/) { return false; }
    virtual void select(int feeder, int row) = 0;
    virtual void bind(const std::string& key, const std::string& commands) = 0;
    virtual void runUiScript(const std::string& name, base::Arguments arguments) = 0;
    // False where there is no such command.
    virtual bool runCommand(base::Arguments words) = 0;
};

}  // namespace oiw::menu
