#include "client/options.h"

#include <algorithm>

#include "base/console.h"
#include "base/log.h"
#include "base/text.h"

namespace oiw::client {
namespace {

constexpr float narrowestFov = 40;
constexpr float widestFov = 130;

void addMachinePreferences(base::Console& console, GameOptions& options) {
    console.addSetting("r_fullscreen", options.fullscreen, "Fills the screen");
    console.addSetting("r_vsync", options.vsync, "Waits for the display; read at the start");
    console.addSetting("r_aaSamples", options.samples, 0, 8,
                       "Multisampling, or 0 for the preset's; read at the start");
    console.addSetting("r_texFilterAnisoMax", options.anisotropy, 0, 16,
                       "Anisotropic filtering, or 0 for the preset's; read at the start");
    addPicturePreferences(console, options.picture);
    console.addSetting("ui_ownMenus", options.ownMenus, "Shows OpenIW3's main menu even with an install");
    console.addSetting("cg_recordPlay", options.recordsPlay,
                       "Records how you play on this machine, for bots to learn from");
    console.addSetting("cl_masters", options.masters,
                       "The master servers that Join Game asks, each HOST or HOST:PORT; none by default");
    addSettings(console, options.sound);
    addOnlinePreferences(console, options.online);
    console.addSetting("com_maxfps", options.maxFps, 0, 1000, "The most frames a second; 0 for no limit");
    console.addSetting("r_mode", options.windowSize,
                       "The window's size, as --size takes it; read at the start");
    console.addChoice("cg_splitLayout", options.splitLayout, {"stacked", "sidebyside"},
                      "How two or three players share the screen");
}

}  // namespace

float PlayerOptions::scaledFov() const {
    return std::clamp(fov * fovScale, narrowestFov, widestFov);
}

void addPlayerPreferences(base::Console& console, PlayerOptions& options) {
    console.addSetting("name", options.playerName, "The player's name; read at the start");
    console.addSetting("cg_fov", options.fov, narrowestFov, widestFov,
                       "The field of view, in degrees across a 4:3 picture");
    console.addSetting("cg_bodycam", options.bodycam, "Plays in Bodycam's style");
    console.addSetting("cg_scopestyle", options.scopeStyle,
                       "classic for a sniper scope that fills the view, or lens for one in its middle");
    console.addSetting("sensitivity", options.sensitivity, 0.01F, 100.0F, "Scales the mouse");
    console.addSetting("m_pitch", options.pitchPerCount, -1.0F, 1.0F,
                       "Degrees down for each count of the mouse; negative inverts it");
    console.addSetting("m_yaw", options.yawPerCount, -1.0F, 1.0F,
                       "Degrees right for each count of the mouse");
    console.addSetting("cg_fovScale", options.fovScale, 0.2F, 2.0F, "Multiplies cg_fov");
    console.addChoice("cg_teamColours", options.hud.teamColours, {"standard", "redgreen", "blueyellow"},
                      "The colours of friends and enemies, by the colours that are hard to tell apart");
    console.addSetting("cg_drawCrosshair", options.hud.crosshair, "Draws the gun's crosshair");
    console.addSetting("cg_drawCrosshairNames", options.hud.aimedName, "Names the player in the sights");
    console.addSetting("cg_drawFriendlyNames", options.hud.friendlyNames, "Draws names over friends");
    console.addSetting("compassRotation", options.hud.turningMinimap, "Turns the minimap with the view");
    addSettings(console, options.pad);
}

void addPreferences(base::Console& console, GameOptions& options) {
    addMachinePreferences(console, options);
    addPlayerPreferences(console, options);
}

void addSettings(base::Console& console, GameOptions& options, PlayerOptions& player) {
    addSettings(console, options.match);
    addMachinePreferences(console, options);
    addPlayerPreferences(console, player);
    addOnlineSettings(console, options.online);
    addPerfSettings(console, options.picture);
    console.addSetting("r_validation", options.validation, "Checks each Vulkan call; read at the start");
    console.addSetting("cg_draw2D", options.drawHud, "Draws the HUD");
    console.addSetting("cg_drawGun", options.drawGun, "Draws the player's gun and arms");
    console.addSetting("cg_thirdPerson", player.thirdPerson, "Looks over the player's shoulder");
    console.addCommand("togglethirdperson", "", "Looks over the player's shoulder, or through their eyes",
                       [&player](base::Arguments) { player.thirdPerson = !player.thirdPerson; });
    console.addSetting("net_delay", options.link.delayMs, 0, 1000,
                       "Delays packets by this many milliseconds each way");
    console.addSetting("net_jitter", options.link.jitterMs, 0, 1000, "Adds up to this many more, at random");
    console.addSetting("net_loss", options.link.lossPercent, 0.0F, 90.0F, "Loses this percentage of packets");
    using Words = std::vector<std::string>;
    console.addCommand("togglefullscreen", "", "Fills the screen, or returns to a window",
                       [&console](base::Arguments) {
                           console.run(Words{"toggle", "r_fullscreen"});
                       });
    console.addCommand("togglebodycam", "", "Turns Bodycam on or off", [&console](base::Arguments) {
        console.run(Words{"toggle", "cg_bodycam"});
    });
}

bool readSize(std::string_view text, GameOptions& options) {
    const std::string lower = base::toLower(text);
    const auto sides = base::split(lower, 'x');
    const int width = base::parseInt(sides.front()).value_or(0);
    const int height = base::parseInt(sides.back()).value_or(0);
    if (sides.size() != 2 || std::min(width, height) < smallestSide || std::max(width, height) > largestSide)
        return false;
    options.width = width;
    options.height = height;
    return true;
}

void takeWindowSize(GameOptions& options) {
    if (options.sizeIsGiven || readSize(options.windowSize, options)) return;
    base::logWarning("r_mode takes WIDTHxHEIGHT, each from {} to {}, not '{}'", smallestSide, largestSide,
                     options.windowSize);
}

}  // namespace oiw::client
