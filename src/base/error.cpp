#include "base/error.h"

#include <cstdio>
#include <cstdlib>

#include "base/text.h"
#include "base/transcript.h"

namespace oiw::base {

Error::Error(std::string_view message) : std::runtime_error{printable(message)} {}

void throwError(fmt::string_view format, fmt::format_args arguments) {
    throw Error{fmt::vformat(format, arguments)};
}

void assertionFailed(const char* condition, const char* file, int line) {
    const std::string message = fmt::format("{}:{}: internal error: expected {}", file, line, condition);
    fmt::print(stderr, "{}\n", message);
    addToTranscript(message, true);  // for the crash log
    std::abort();
}

}  // namespace oiw::base
