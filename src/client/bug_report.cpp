#include "client/bug_report.h"

#include <ctime>

#include <fmt/chrono.h>

#include "base/png.h"
#include "base/text.h"
#include "base/transcript.h"
#include "client/options.h"
#include "sim/rules.h"

namespace oiw::client {
namespace {

constexpr size_t reportedLogLines = 200;

// As `setviewpos` takes it.
std::string placeText(Vec3 eye, Angles view) {
    return fmt::format("{:.1f} {:.1f} {:.1f} {:.1f} {:.1f}", eye.x, eye.y, eye.z, view.yaw, view.pitch);
}

std::string describeMatch(const server::HostedMatch& match, const render::Camera& camera) {
    if (!match.hasServer()) {
        return fmt::format("Map: {}, on another's server\nMode: {}\nCamera: setviewpos {}\n",
                           base::printable(match.content().mapName()),
                           sim::rulesOf(match.level().mode).title(),
                           placeText(camera.origin, toAngles(camera.axes.forward)));
    }
    const server::Server& server = match.server();
    const server::MatchOptions& options = server.options();
    const sim::Snapshot& now = server.snapshot();
    std::string text = fmt::format(
        "Map: {} (--map {})\nMod: {}\nMode: {}{}\nSeed: {}\nTime: {:.3f} s (tick {})\nCamera: setviewpos {}\n"
        "\nPlayers, with the eye's x, y, z, yaw and pitch\n",
        base::printable(match.content().mapName()), base::printable(options.map),
        options.mod.empty() ? "none" : base::printable(options.mod), sim::rulesOf(now.match.mode).title(),
        now.match.tuning.hardcore != 0 ? ", Hardcore" : "", options.seed,
        static_cast<double>(now.timeMs()) / 1000, now.tick,
        placeText(camera.origin, toAngles(camera.axes.forward)));
    for (const sim::PlayerView& player : now.players) {
        const std::string_view side = player.team == sim::Team::Allies ? "allies" : "axis";
        text += fmt::format("  {:2} {}: {}, {}, at {}\n", player.slot, base::printable(player.name),
                            player.spectator ? "spectator" : side, player.alive ? "alive" : "not alive",
                            placeText(player.origin + Vec3{0, 0, player.eyeHeight}, player.view));
        if (const std::string doing = server.describeBot(player.slot); !doing.empty())
            text += fmt::format("       bot: {}\n", doing);
    }
    return text;
}

std::string describeChangedSettings(std::span<const base::Setting> settings) {
    GameOptions usual;
    base::Console defaults;
    addSettings(defaults, usual, usual);
    std::string text = "\nSettings that differ from their defaults\n";
    for (const base::Setting& setting : settings) {
        if (defaults.valueOf(setting.name) != setting.value && !isSecret(setting.name))
            text += fmt::format("  {} \"{}\"\n", setting.name, base::printable(setting.value));
    }
    return text;
}

base::Path makeReportFolder(const base::Path& parent, const std::tm& time) {
    std::error_code error;
    std::filesystem::create_directories(parent, error);
    const std::string stem = fmt::format("{:%Y-%m-%d_%H-%M-%S}", time);
    for (int number = 1; !error; ++number) {
        base::Path folder = parent / (number == 1 ? stem : fmt::format("{}_{}", stem, number));
        if (std::filesystem::create_directory(folder, error)) return folder;
    }
    base::fail("{}: cannot write: {}", parent.string(), error.message());
}

// Returns the line that says how it went.
std::string attach(const base::Path& file, const std::function<void(const base::Path&)>& write) {
    try {
        write(file);
        return fmt::format("Attached: {}\n", file.filename().string());
    } catch (const base::Error& error) {
        return fmt::format("Missing: {} ({})\n", file.filename().string(), error.what());
    }
}

}  // namespace

base::Path saveBugReport(const base::Path& parent, const Evidence& evidence, std::string_view description) {
    const std::tm time = fmt::localtime(std::time(nullptr));
    base::Path folder = makeReportFolder(parent, time);
    std::string text =
        fmt::format("{}\n\nDate: {:%Y-%m-%d %H:%M:%S}\nDevice: {}\n", description, time, evidence.device);
    text += attach(folder / "screenshot.png", [&](const base::Path& file) {
        const render::Capture& picture = evidence.picture;
        if (picture.rgba.empty()) base::fail("there was no picture");
        base::writePng(file, picture.width, picture.height, picture.rgba);
    });
    if (evidence.match != nullptr) {
        text += attach(folder / "match.replay", [&](const base::Path& file) {
            if (!evidence.match->hasServer()) base::fail("only the server can record");
            evidence.match->server().copyReplay(file);
        });
        text += describeMatch(*evidence.match, evidence.camera);
    }
    text += describeChangedSettings(evidence.settings);
    text += "\nThe log's end\n";
    for (const base::TranscriptLine& line : base::readTranscript(reportedLogLines))
        text += fmt::format("  {}{}\n", line.isWarning ? "warning: " : "", line.text);
    base::writeFile(folder / "report.txt", base::asBytes(text));
    return folder;
}

}  // namespace oiw::client
