// Which console commands each key runs. Keys have CoD4's names (W, SPACE, SHIFT, MOUSE1) in any letter case.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "base/command_text.h"

namespace oiw::input {

// As a table holds it: in capitals.
std::string keyName(std::string_view key);

class Bindings {
public:
    using Table = std::map<std::string, std::string>;

    // Starts with the default layout.
    Bindings();

    // Empty text unbinds the key.
    void bind(std::string_view key, std::string_view commands);

    const Table& table() const { return bound_; }
    std::string commandsOf(std::string_view key) const;
    // The keys whose text is exactly `commands`.
    std::vector<std::string> keysFor(std::string_view commands) const;
    // The first of them, or nothing.
    std::string keyFor(std::string_view commands) const;

    // These return the commands to run. A key that went down with `+name` comes up with `-name`, even if it
    // was rebound meanwhile. A key that is already down gives nothing.
    std::vector<base::Command> press(std::string_view key);
    std::vector<base::Command> release(std::string_view key);
    std::vector<base::Command> releaseAll();

private:
    Table bound_;
    std::map<std::string, std::vector<base::Command>> releases_;  // of the keys that are down
};

}  // namespace oiw::input
