#include "wine/wine.h"

#include <algorithm>

#include "base/text.h"

namespace oiw::test {
namespace {

const base::Path& wineScratch() {
    static const ScratchFolder shared;
    return shared.path();
}

}  // namespace

base::Path Wine::folder() {
    return wineScratch() / "Jörg's Игры 遊び";
}

base::Path Wine::zip() {
    return base::Path{OPENIW3_WINDOWS_BUILD} / "packages" / zipName;
}

std::string Wine::shipped(const std::string& name) {
    return (folder() / "openiw3-" OPENIW3_VERSION "/bin" / (name + ".exe")).string();
}

std::string Wine::madeForTests(const std::string& name) {
    return OPENIW3_WINDOWS_BUILD "/bin/" + name + ".exe";
}

// Without Mono and Gecko, which Wine would offer to download.
Words Wine::environment(const Words& more) {
    Words all{"WINEPREFIX=" + (wineScratch() / "prefix").string(),
              "WINEDEBUG=-all",
              "WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe=",
              "WAYLAND_DISPLAY=",
              "SDL_AUDIODRIVER=dummy",
              "LC_ALL=C.UTF-8",
              "no_proxy=*",
              "OPENIW3_HOME=" + onDriveZ(folder())};
    all.insert(all.end(), more.begin(), more.end());
    return all;
}

Outcome Wine::runInPrefix(const Words& command, const Words& moreEnvironment) {
    return run(folder(), command, environment(moreEnvironment));
}

Outcome Wine::windows(const std::string& name, Words arguments, const Words& moreEnvironment) {
    arguments.insert(arguments.begin(), {"wine", shipped(name)});
    Outcome outcome = runInPrefix(arguments, moreEnvironment);
    EXPECT_EQ(outcome.status, 0) << outcome.errors;
    return outcome;
}

Words Wine::doubleClick(const std::string& program, const Words& arguments) {
    Words command{"wine", madeForTests("double-click"), onDriveZ(program)};
    command.insert(command.end(), arguments.begin(), arguments.end());
    return command;
}

void Wine::inWindow(const std::string& title, const Words& actions) {
    Words command{"xdotool", "search", "--sync", "--onlyvisible", "--name", title, "windowfocus", "--sync"};
    command.insert(command.end(), actions.begin(), actions.end());
    EXPECT_EQ(run(folder(), command).status, 0) << title;
}

std::string Wine::onDriveZ(const base::Path& path) {
    std::string text = "Z:" + path.string();
    std::replace(text.begin(), text.end(), '/', '\\');
    return text;
}

base::Path Wine::localAppData() {
    const std::string user = run(folder(), {"id", "-un"}).lines.at(0);
    return wineScratch() / "prefix/drive_c/users" / user / "AppData/Local";
}

std::string Wine::textOf(const base::Path& file) {
    return std::string{base::asText(base::readFile(file).bytes())};
}

nlohmann::json Wine::jsonOf(const Outcome& outcome) {
    std::string text;
    for (const std::string& line : outcome.lines) text += line;
    return nlohmann::json::parse(text);
}

void Wine::SetUpTestSuite() {
    std::filesystem::create_directory(wineScratch() / "prefix");
    std::filesystem::create_directory(folder());
    ASSERT_EQ(run(folder(), {"unzip", "-q", zip().string()}).status, 0) << "scripts/package-windows makes it";
    runInPrefix({"wineserver", "--persistent=60"});
    // The programs that Wine starts with the first one keep its output open, so that must be no pipe.
    runInPrefix({"sh", "-c", "wine wineboot >/dev/null 2>&1"});
}

void Wine::TearDownTestSuite() {
    runInPrefix({"wineserver", "--kill"});
}

}  // namespace oiw::test
