#include "base/error.h"

#include <cstdio>
#include <cstdlib>

#include "base/text.h"

namespace oiw::base {

Error::Error(std::string_view message) : std::runtime_error{printable(message)} {}

void throwError(fmt::string_view format, fmt::format_args arguments) {
    throw Error{fmt::vformat(format, arguments)};
}

void assertionFailed(const char* condition, const char* file, int line) {
    fmt::print(stderr, "{}:{}: internal error: expected {}\n", file, line, condition);
    std::abort();
}

}  // namespace oiw::base
