// Where in a source something stands, for messages.
#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace oiw::mapc {

struct Place {
    std::string_view file;
    int line = 0;
    size_t entity = 0;
    int brush = -1;

    // Such as "house.map:120: entity 0, brush 7: " and then `cause`.
    std::string say(std::string_view cause) const;
};

// Takes one line about something that the compiler has left out or replaced.
using Warn = std::function<void(const std::string& line)>;

}  // namespace oiw::mapc
