#include "install/virtual_path.h"

#include <algorithm>

#include "base/text.h"

namespace oiw::install {

std::optional<VirtualPath> VirtualPath::parse(std::string_view text) {
    constexpr size_t maxLength = 512;  // the original game stops at 256
    if (text.size() > maxLength || text.find(':') != std::string_view::npos || base::printable(text) != text)
        return std::nullopt;

    std::string lower = base::toLower(text);
    std::replace(lower.begin(), lower.end(), '\\', '/');
    std::string joined;
    for (const std::string_view part : base::split(lower, '/')) {
        if (part == "..") return std::nullopt;
        if (part.empty() || part == ".") continue;
        if (!joined.empty()) joined += '/';
        joined += part;
    }
    if (joined.empty()) return std::nullopt;
    return VirtualPath{std::move(joined)};
}

}  // namespace oiw::install
