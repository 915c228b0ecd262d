#include "mapc/place.h"

#include <fmt/core.h>

namespace oiw::mapc {

std::string Place::say(std::string_view cause) const {
    return fmt::format("{}:{}: entity {}{}: {}", file, line, entity,
                       brush < 0 ? "" : fmt::format(", brush {}", brush), cause);
}

}  // namespace oiw::mapc
