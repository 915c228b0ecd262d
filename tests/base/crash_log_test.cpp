#include "base/crash_log.h"

#include <csignal>
#include <cstdlib>
#include <thread>

#include <gtest/gtest.h>
#include <sys/resource.h>

#include "base/files.h"
#include "base/log.h"
#include "support/scratch_folder.h"

namespace oiw::base {
namespace {

// Named Slow since the sanitizers catch these signals themselves.
class SlowCrashLogDeathTest : public testing::Test {
protected:
    static void watch(const Path& home) {
        const rlimit noCore{};
        setrlimit(RLIMIT_CORE, &noCore);
        setenv("OPENIW3_HOME", home.c_str(), 1);
        logCrashes();
    }

    testing::AssertionResult logHolds(const std::string& text) const {
        const Path file = std::filesystem::directory_iterator {
            home / "cache/crashes"
            } -> path();
        const std::string log{asText(readFile(file).bytes())};
        return testing::AssertionResult{log.find(text) != std::string::npos} << log;
    }

    test::ScratchFolder home;
};

int* volatile nowhere = nullptr;

void writeToNowhere() {
    *nowhere = 1;
}

int descendForever(int depth) {
    return nowhere == nullptr ? descendForever(depth + 1) + 1 : depth;
}

TEST_F(SlowCrashLogDeathTest, NamesTheFunctionThatFaultedOnAnyThread) {
    const auto crash = [&] {
        watch(home.path());
        logWarning("the last words");
        std::thread{writeToNowhere}.join();
    };
    EXPECT_EXIT(crash(), testing::KilledBySignal(SIGSEGV),
                "the log is " + (home / "cache/crashes/").string());
    EXPECT_TRUE(logHolds("innermost call first:\n  oiw::base::(anonymous namespace)::writeToNowhere()\n"));
    EXPECT_TRUE(logHolds("the last words"));
}

TEST_F(SlowCrashLogDeathTest, QuotesAFailedAssertion) {
    const auto crash = [&] {
        watch(home.path());
        OIW_ASSERT(nowhere != nullptr);
    };
    EXPECT_EXIT(crash(), testing::KilledBySignal(SIGABRT), "the log is");
    EXPECT_TRUE(logHolds("expected nowhere != nullptr"));
}

TEST_F(SlowCrashLogDeathTest, IsWrittenWhenTheStackOverflows) {
    const auto crash = [&] {
        watch(home.path());
        const rlimit small{1 << 20, 1 << 20};
        setrlimit(RLIMIT_STACK, &small);
        descendForever(0);
    };
    EXPECT_EXIT(crash(), testing::KilledBySignal(SIGSEGV), "the log is");
    EXPECT_TRUE(logHolds("descendForever(int)"));
}

TEST_F(SlowCrashLogDeathTest, GoesToStandardErrorWhereNoFileCanBeMade) {
    writeFile(home / "file", {});
    const auto crash = [&] {
        watch(home / "file");
        writeToNowhere();
    };
    EXPECT_EXIT(crash(), testing::KilledBySignal(SIGSEGV), "writeToNowhere");
}

}  // namespace
}  // namespace oiw::base
