// The launcher on Windows, against a feed on loopback.
#include <gmock/gmock.h>

#include "launcher/mock_feed.h"
#include "launcher/mock_release.h"
#include "support/made_up_install.h"
#include "wine/wine.h"

namespace oiw::test {
namespace {

// A release with Linux's archive listed first.
void publishForWindows(MockFeed& feed, const std::string& version, const std::string& zip,
                       const Signer& signer) {
    const std::string name = "openiw3-" + version + "-windows-x86_64.zip";
    const auto asset = [&](const std::string& file, const std::string& path) {
        return nlohmann::json{{"name", file}, {"size", zip.size()}, {"browser_download_url", feed.url(path)}};
    };
    const std::string other = "openiw3-" + version + "-linux-x86_64.zip";
    const nlohmann::json release{{"tag_name", "v" + version},
                                 {"assets",
                                  {asset(other, "/linux"), asset(other + ".minisig", "/linux"),
                                   asset(name, "/zip"), asset(name + ".minisig", "/signature")}}};
    feed.replies["/latest"] = {.body = release.dump()};
    feed.replies["/zip"] = {.status = 302, .location = "/stored"};
    feed.replies["/stored"] = {.body = zip};
    feed.replies["/signature"] = {.body = signer.sign(zip, name)};
}

TEST_F(Wine, TheLauncherUpdatesToTheZipAndStartsItWhateverTheFeedDoesNext) {
    using testing::AllOf;
    using testing::HasSubstr;
    MockFeed feed;
    const Signer signer{1};
    const auto start = [&] {
        return feed.watch([&] {
            // The game answers --version, as a word before it has ended the launcher's own options.
            const Outcome outcome =
                runInPrefix({"wine", madeForTests("test-launcher"), "--headless", "--version"},
                            {"TEST_FEED=" + feed.url("/latest"), "TEST_KEY=" + signer.publicKey()});
            fmt::print("{}{}\n", outcome.errors, outcome.lines.empty() ? "" : outcome.lines[0]);
            return outcome.status;
        });
    };
    const auto startsTheGame = HasSubstr("openiw3 " OPENIW3_VERSION "\nstatus 0");

    publishForWindows(feed, "7.0.0", textOf(zip()), signer);
    EXPECT_THAT(start(), AllOf(HasSubstr("Updated to version 7.0.0"), startsTheGame));
    EXPECT_EQ(feed.requests["/linux"], 0);

    const std::string broken = zipOf({{"top/bin/openiw3.exe", "no program"}});
    publishForWindows(feed, "8.0.0", broken, Signer{2});
    EXPECT_THAT(start(), AllOf(HasSubstr("no update: "), HasSubstr("signature"), startsTheGame));
    publishForWindows(feed, "8.0.0", broken, signer);
    EXPECT_THAT(start(), AllOf(HasSubstr("does not run on this system"), startsTheGame));
    feed.replies["/stored"].end = Reply::End::CutHalfway;
    EXPECT_THAT(start(), AllOf(HasSubstr("cut short"), startsTheGame));
    feed.goOffline();
    EXPECT_THAT(start(), AllOf(HasSubstr("no update: "), startsTheGame));
    EXPECT_TRUE(exists(folder() / "versions/7.0.0/share/openiw3/base"));
    EXPECT_FALSE(exists(folder() / "versions/8.0.0"));
}

TEST_F(Wine, ADoubleClickedLauncherAsksForTheMissingGameAndThenLeaves) {
    const ScratchFolder home;
    writeMadeUpInstall(home / "cod4", {});
    const Words settings = environment({"COD4_PATH=", "OPENIW3_HOME=" + onDriveZ(home / "own")});
    Process launcher{home.path(), doubleClick(shipped("openiw3-launcher"), {"--size", "huge"}), settings};
    inWindow("launcher", {"sleep", "1", "type", "cod4\r\r"});
    EXPECT_EQ(launcher.wait(), 0);
    EXPECT_THAT(textOf(home / "own/games.txt"), testing::HasSubstr(onDriveZ(home / "cod4")));
    // The game has got its arguments, and has no console to complain in.
    inWindow("^OpenIW3$", {"sleep", "0.5", "key", "Return"});
}

TEST_F(Wine, TheLauncherBuildsACheckoutWithItsOwnBasePackAndStartsThatGame) {
    using testing::EndsWith;
    using testing::HasSubstr;
    const base::Path checkout = folder() / "моя копия";
    const base::Path tools = folder() / "tools";
    create_directories(checkout);
    create_directories(tools);
    base::writeFile(checkout / "run", base::asBytes("#!/bin/sh"));
    std::filesystem::copy_file(madeForTests("mock-cmake"), tools / "cmake.exe");
    const auto build = [&](const std::string& vcpkg, const std::string& failsAt) {
        return runInPrefix(
            {"wine", shipped("openiw3-launcher"), "--build", "--source", onDriveZ(checkout), "--bots", "3"},
            {"WINEPATH=" + onDriveZ(tools), "VCPKG_ROOT=" + vcpkg, "MOCK_FAILS=" + failsAt});
    };

    const Outcome built = build("C:\\vcpkg", "");
    EXPECT_EQ(built.status, 0);
    ASSERT_EQ(built.lines.size(), 3U) << built.errors;
    EXPECT_THAT(built.lines[0], HasSubstr("/моя копия|--preset|vcpkg|"));
    const base::Path home = base::Path{shipped("openiw3-launcher")}.parent_path().parent_path();
    EXPECT_THAT(built.lines[0], EndsWith("|-DOPENIW3_BASE_PACK=Z:" + home.string() + "/share/openiw3/base"));
    EXPECT_THAT(built.lines[1], EndsWith("/моя копия/build-vcpkg|--target|openiw3"));
    EXPECT_EQ(built.lines[2], "openiw3|--bots|3");

    // The game of the earlier build is there, and must not start.
    const Outcome failed = build("C:\\vcpkg", "--build");
    EXPECT_EQ(failed.status, 1);
    EXPECT_EQ(failed.lines.size(), 2U);
    EXPECT_THAT(failed.errors, HasSubstr("the build failed"));
    EXPECT_THAT(build("C:\\vcpkg", "-S").errors, HasSubstr("cannot configure it"));
    EXPECT_THAT(build("", "").errors, HasSubstr("VCPKG_ROOT"));
}

TEST_F(Wine, TheLauncherTakesAFolderInAnyScript) {
    const base::Path root = folder() / "выбранная";
    const ScratchFolder home;
    writeMadeUpInstall(root, {});
    base::writeFile(folder() / "answers", base::asBytes('"' + onDriveZ(root) + "\"\r\n\r\n"));
    const Outcome outcome = runInPrefix(
        {"sh", "-c", R"(wine "$0" --folders --headless --version <answers)", shipped("openiw3-launcher")},
        {"COD4_PATH=", "OPENIW3_HOME=" + onDriveZ(home.path())});
    EXPECT_THAT(outcome.errors, testing::HasSubstr(onDriveZ(root)));
    EXPECT_EQ(outcome.lines, Words{"openiw3 " OPENIW3_VERSION});
}

}  // namespace
}  // namespace oiw::test
