#include "command.h"

#include <cstdio>

#include "base/error.h"
#include "base/text.h"

namespace oiw::tool {

std::vector<std::string> valuesOf(const Arguments& arguments, std::string_view name) {
    const auto found = arguments.find(name);
    if (found == arguments.end()) return {};
    const std::vector<std::string_view> values = base::split(found->second, '\0');
    return {values.begin(), values.end()};
}

void print(std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
        base::fail("cannot write to standard output");
    }
}

}  // namespace oiw::tool
