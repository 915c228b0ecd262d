// Property tests that try the same cases in every run.
#pragma once

#include <sstream>

#include <gtest/gtest.h>
#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

namespace oiw::test {

void expectProperty(int cases, auto property) {
    rc::detail::TestParams parameters;
    parameters.seed = 4;
    parameters.maxSuccess = cases;
    rc::detail::TestListenerAdapter silence;
    const auto result = rc::detail::checkTestable(property, rc::detail::TestMetadata{}, parameters, silence,
                                                  std::unordered_map<std::string, rc::detail::Reproduce>{});
    std::ostringstream message;
    rc::detail::printResultMessage(result, message);
    EXPECT_TRUE(result.template is<rc::detail::SuccessResult>()) << message.str();
}

inline int drawBelow(int bound) {
    return *rc::gen::resize(100, rc::gen::inRange(0, bound));
}

}  // namespace oiw::test
