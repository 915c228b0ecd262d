// Two kinds of trouble. Bad input throws an Error, whose message is one line for the user that names
// the file and the cause. A bug of ours fails an OIW_ASSERT, which ends the program in every build.
#pragma once

#include <stdexcept>
#include <string>

#include <fmt/core.h>

namespace oiw::base {

class Error : public std::runtime_error {
public:
    // Control characters in `message` are replaced, since it may quote a hostile file.
    explicit Error(std::string_view message);
};

[[noreturn]] void throwError(fmt::string_view format, fmt::format_args arguments);
[[noreturn]] void assertionFailed(const char* condition, const char* file, int line);

template <typename... Args>
[[noreturn]] void fail(fmt::format_string<Args...> format, Args&&... arguments) {
    throwError(format, fmt::make_format_args(arguments...));
}

}  // namespace oiw::base

#define OIW_ASSERT(condition) \
    ((condition) ? void() : oiw::base::assertionFailed(#condition, __FILE__, __LINE__))
