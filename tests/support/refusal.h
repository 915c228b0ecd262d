// For tests of what a user is told about bad input.
#pragma once

#include <string>

#include <gtest/gtest.h>

#include "base/error.h"

namespace oiw::test {

// Succeeds if `action` throws an Error whose message contains `cause`.
template <typename Action>
testing::AssertionResult refuses(const Action& action, const std::string& cause) {
    try {
        action();
    } catch (const base::Error& error) {
        if (std::string{error.what()}.find(cause) != std::string::npos) return testing::AssertionSuccess();
        return testing::AssertionFailure() << "the error was: " << error.what();
    }
    return testing::AssertionFailure() << "there was no error";
}

}  // namespace oiw::test

#define EXPECT_REFUSED(expression, cause) \
    EXPECT_TRUE(oiw::test::refuses([&] { static_cast<void>(expression); }, cause))
