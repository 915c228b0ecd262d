// The zip for Windows, unpacked to an awkward path, in a Wine prefix of its own. It needs an X server.
#pragma once

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "support/process.h"

namespace oiw::test {

// Making a prefix takes seconds, so the tests share one.
class Wine : public testing::Test {
public:
    static constexpr const char* zipName = "openiw3-" OPENIW3_VERSION "-windows-x86_64.zip";

    // Where the programs start. It is also their OPENIW3_HOME, unless a test says otherwise.
    static base::Path folder();
    static base::Path zip();
    // A program of the zip, and one of tests/wine_programs.
    static std::string shipped(const std::string& name);
    static std::string madeForTests(const std::string& name);

    static Words environment(const Words& more = {});
    static Outcome runInPrefix(const Words& command, const Words& moreEnvironment = {});
    // Runs a program of the zip, which must succeed.
    static Outcome windows(const std::string& name, Words arguments, const Words& moreEnvironment = {});
    // As Explorer starts it: with no console and no standard streams.
    static Words doubleClick(const std::string& program, const Words& arguments = {});
    // Waits for the window of that title, focuses it, and has xdotool do the actions.
    static void inWindow(const std::string& title, const Words& actions);

    static std::string onDriveZ(const base::Path& path);
    static base::Path localAppData();
    static std::string textOf(const base::Path& file);
    static nlohmann::json jsonOf(const Outcome& outcome);

    static void SetUpTestSuite();
    static void TearDownTestSuite();
};

}  // namespace oiw::test
