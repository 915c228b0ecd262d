#include "command.h"

#include <cstdio>

#include "base/error.h"

namespace oiw::tool {

void print(std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
        base::fail("cannot write to standard output");
    }
}

}  // namespace oiw::tool
