#include "launcher/launch.h"

#include <csignal>
#include <cstdlib>

#include <gtest/gtest.h>
#include <sys/resource.h>

#include "launcher/mock_feed.h"
#include "launcher/mock_release.h"
#include "support/made_up_install.h"
#include "support/scratch_folder.h"

namespace oiw::launcher {
namespace {

using End = test::Reply::End;

testing::AssertionResult holds(const std::string& output, const std::string& text) {
    return testing::AssertionResult{output.find(text) != std::string::npos} << output;
}

void writeScript(const base::Path& path, const std::string& line) {
    base::writeFile(path, base::asBytes("#!/bin/sh\n" + line + "\n"));
    std::filesystem::permissions(path, std::filesystem::perms::owner_all);
}

// Version 1.0.0 lies beside the launcher.
class Launcher : public testing::Test {
protected:
    Launcher() { writeScript(setup.home / "bin/openiw3", R"(echo "game 1.0.0" "$@")"); }

    // The game prints a file of its own, so a version that is not whole shows.
    void publish(const std::string& version, const std::string& firstLine = "") {
        const std::string script = "#!/bin/sh\n" + firstLine + "\ncat \"${0%/*}/../share/last\"\n";
        const std::string zip = test::zipOf({{"top/bin/openiw3", script, 0100755},
                                             {"top/share/pack", std::string(100000, 'p')},
                                             {"top/share/last", "game " + version + "\n"}});
        const std::string name = "openiw3-" + version + "-here.zip";
        feed.replies["/zip"] = {.status = 302, .location = "/stored"};
        feed.replies["/stored"] = {.body = zip};
        feed.replies["/signature"] = {.body = signer.sign(zip, name)};
        feed.replies["/latest"] = {.body = fmt::format(
                                       R"({{"tag_name": "v{0}", "assets": [
            {{"name": "{1}", "size": {2}, "browser_download_url": "{3}"}},
            {{"name": "{1}.minisig", "size": 300, "browser_download_url": "{4}"}}]}})",
                                       version, name, zip.size(), feed.url("/zip"), feed.url("/signature"))};
    }

    std::string start(const CommandWords& arguments = {}) {
        return feed.watch([&] {
            setenv("OPENIW3_HOME", (folder / "home").c_str(), 1);
            setenv("no_proxy", "*", 1);
            if (beforeStart) beforeStart();
            return launch(setup, arguments);
        });
    }

    // The pack is the first file that passes this limit.
    void limitFiles(sighandler_t onExcess) {
        beforeStart = [onExcess] {
            const rlimit small{50000, 50000};
            const rlimit noCore{};
            setrlimit(RLIMIT_FSIZE, &small);
            setrlimit(RLIMIT_CORE, &noCore);
            static_cast<void>(std::signal(SIGXFSZ, onExcess));
        };
    }

    test::ScratchFolder folder;
    test::MockFeed feed;
    test::Signer signer{1};
    launcher::Setup setup{
        {1, 0, 0}, folder / "app", {feed.url("/latest"), signer.publicKey(), "here", 60000}};
    base::Path store = folder / "home/versions";
    std::function<void()> beforeStart;
};

TEST_F(Launcher, UpdatesOnceAndThenOnlyAsks) {
    publish("1.1.0");
    EXPECT_TRUE(holds(start(), "Updated to version 1.1.0\ngame 1.1.0\nstatus 0"));
    EXPECT_TRUE(holds(start(), "game 1.1.0\nstatus 0"));
    EXPECT_EQ(feed.requests["/latest"], 2);
    EXPECT_EQ(feed.requests["/stored"], 1);
    EXPECT_TRUE(holds(start({"--previous"}), "game 1.0.0"));
}

TEST_F(Launcher, KeepsTheLastVersionAndNeverGoesBack) {
    for (const char* version : {"1.2.0", "1.9.0", "1.10.0", "1.9.1"}) {
        publish(version);
        start();
    }
    EXPECT_FALSE(exists(store / "1.2.0"));
    EXPECT_TRUE(holds(start({"--offline"}), "game 1.10.0"));
    EXPECT_TRUE(holds(start({"--previous"}), "game 1.9.0"));
    EXPECT_EQ(feed.requests["/latest"], 4);
}

TEST_F(Launcher, WithoutAFeedJustStartsTheGame) {
    setup.channel = {};
    EXPECT_TRUE(holds(start({"--map", "mp_x", "--offline"}), "game 1.0.0 --map mp_x --offline\nstatus 0"));
    EXPECT_TRUE(holds(start({"--previous"}), "no earlier version to start\nstatus 1"));
    EXPECT_TRUE(holds(start({"--build"}), "--build needs --source"));
    EXPECT_TRUE(holds(start({"--build", "--source"}), "status 2"));
}

TEST_F(Launcher, FetchesTheGameWhereItHasNone) {
    remove_all(setup.home);
    EXPECT_TRUE(holds(start(), "there is no game to start"));
    publish("1.0.0");
    EXPECT_TRUE(holds(start(), "game 1.0.0\nstatus 0"));
}

TEST_F(Launcher, PassesOverAVersionThatCannotStart) {
    base::writeFile(store / "1.1.0/bin/openiw3", {});
    EXPECT_TRUE(holds(start({"--offline"}), "game 1.0.0\nstatus 0"));
}

TEST_F(Launcher, LetsThePlayerChooseAndForgetAFolder) {
    test::writeMadeUpInstall(folder / "my game");
    base::writeFile(folder / "answers",
                    base::asBytes(fmt::format("{0}/app\n'{0}/my game'\n\n", folder.path().string())));
    beforeStart = [&] {
        unsetenv("COD4_PATH");
        setenv("HOME", folder.path().c_str(), 1);
        OIW_ASSERT(std::freopen((folder / "answers").c_str(), "r", stdin) != nullptr);
    };
    const std::string found = "Call of Duty 4    " + (folder / "my game").string();
    EXPECT_TRUE(holds(start({"--folders", "--offline"}), "app: not a game's folder"));
    EXPECT_TRUE(holds(start({"--offline"}), found));
    base::writeFile(folder / "answers", base::asBytes("forget cod4"));
    EXPECT_TRUE(holds(start({"--folders", "--offline"}), "game 1.0.0"));
    EXPECT_FALSE(holds(start({"--offline"}), found));
}

TEST_F(Launcher, BuildsFromAGitAddressAndPullsItsChanges) {
    const std::string origin = (folder / "origin").string();
    const auto commit = [&](const std::string& line) {
        writeScript(origin + "/run", line);
        return succeeds({"env", "-C", origin, "GIT_CONFIG_GLOBAL=/dev/null", "sh", "-c",
                         "git init -q && git add run && git -c user.name=A -c user.email=a commit -qm Run"});
    };
    const CommandWords arguments{"--build", "--source", "file://" + origin, "--bots", "3"};
    EXPECT_TRUE(holds(start(arguments), "cannot clone it\nstatus 1"));
    ASSERT_TRUE(commit("echo first $*"));
    EXPECT_TRUE(holds(start(arguments), "first --bots 3\nstatus 0"));
    ASSERT_TRUE(commit("echo second"));
    EXPECT_TRUE(holds(start(arguments), "second\nstatus 0"));
    std::filesystem::remove_all(origin);
    EXPECT_TRUE(holds(start(arguments), "building what is there\nsecond\nstatus 0"));
}

// Version 1.1.0 has been downloaded, and something goes wrong with 1.2.0.
class FailedUpdate : public Launcher {
protected:
    FailedUpdate() {
        publish("1.1.0");
        start();
        publish("1.2.0");
    }

    void expectOldVersion(const std::string& cause) {
        const std::string output = start();
        EXPECT_TRUE(holds(output, cause));
        EXPECT_TRUE(holds(output, "game 1.1.0\nstatus 0"));
        EXPECT_FALSE(exists(store / "unfinished"));
    }

    void expectDeathAndRecovery(int signal) {
        EXPECT_TRUE(holds(start(), fmt::format("signal {}", signal)));
        beforeStart = {};
        EXPECT_TRUE(holds(start({"--offline"}), "game 1.1.0\nstatus 0"));
        publish("1.2.0");
        EXPECT_TRUE(holds(start(), "game 1.2.0\nstatus 0"));
        EXPECT_FALSE(exists(store / "unfinished"));
    }
};

TEST_F(FailedUpdate, AnotherKeyHasSigned) {
    feed.replies["/signature"].body =
        test::Signer{2}.sign(feed.replies["/stored"].body, "openiw3-1.2.0-here.zip");
    expectOldVersion("not by this launcher's key");
}

TEST_F(FailedUpdate, TheArchiveWasChanged) {
    feed.replies["/stored"].body[10] ^= 1;
    expectOldVersion("not the file that was signed");
}

TEST_F(FailedUpdate, AnOldReleasePosesAsTheNewOne) {
    feed.replies["/signature"].body = signer.sign(feed.replies["/stored"].body, "openiw3-0.9.0-here.zip");
    expectOldVersion("for a file of another name");
}

TEST_F(FailedUpdate, TheDownloadIsCutOrTooLong) {
    feed.replies["/stored"].end = End::CutHalfway;
    expectOldVersion("cut short");
    publish("1.2.0");
    feed.replies["/stored"].body += "more";
    expectOldVersion("longer than");
}

TEST_F(FailedUpdate, AnyRequestMeetsA404ARateLimitOrARedirectLoop) {
    for (const char* path : {"/stored", "/signature", "/latest"}) {
        feed.replies.erase(path);
        expectOldVersion("status 404");
        for (const int status : {403, 429}) {
            feed.replies[path] = {status, R"({"message": "API rate limit exceeded"})"};
            expectOldVersion("asked too often");
        }
        feed.replies[path] = {.status = 302, .location = path};
        expectOldVersion("redirects");
    }
}

TEST_F(FailedUpdate, TheFeedIsALoginPageOrGone) {
    feed.replies["/latest"].body = "<html>Welcome to the hotel</html>";
    expectOldVersion("not a release in JSON");
    feed.goOffline();
    expectOldVersion("connect");
}

TEST_F(FailedUpdate, TheFeedIsSilent) {
    feed.replies["/latest"].end = End::Silent;
    setup.channel.feedTimeLimitMs = 50;
    expectOldVersion("Timeout");
}

TEST_F(FailedUpdate, TheDiskFills) {
    limitFiles(SIG_IGN);
    expectOldVersion("pack: cannot write");
}

TEST_F(FailedUpdate, TheNewGameDoesNotRun) {
    publish("1.2.0", "exit 127");
    expectOldVersion("does not run on this system");
}

TEST_F(FailedUpdate, AnotherLauncherIsUpdating) {
    const FolderLock lock{store};
    expectOldVersion("another launcher");
}

TEST_F(FailedUpdate, ItIsKilledWhileDownloading) {
    feed.replies["/stored"].end = End::KillsHalfway;
    expectDeathAndRecovery(SIGKILL);
}

TEST_F(FailedUpdate, ItIsKilledWhileUnpacking) {
    limitFiles(SIG_DFL);
    expectDeathAndRecovery(SIGXFSZ);
}

TEST_F(FailedUpdate, ItIsKilledJustBeforeTheSwap) {
    publish("1.2.0", "kill -KILL $PPID");
    expectDeathAndRecovery(SIGKILL);
}

}  // namespace
}  // namespace oiw::launcher
