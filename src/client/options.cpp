#include "client/options.h"

#include "base/console.h"

namespace oiw::client {

void addSettings(base::Console& console, GameOptions& options) {
    addSettings(console, options.match);
    console.addSetting("name", options.playerName, "The player's name; read at the start");
    console.addSetting("r_fullscreen", options.fullscreen, "Fills the screen");
    console.addSetting("r_vsync", options.vsync, "Waits for the display; read at the start");
    console.addSetting("r_validation", options.validation, "Checks each Vulkan call; read at the start");
    console.addSetting("r_aaSamples", options.samples, 0, 8,
                       "Multisampling, or 0 to suit the GPU; read at the start");
    console.addSetting("r_texFilterAnisoMax", options.anisotropy, 0, 16,
                       "Anisotropic filtering, or 0 to suit the GPU; read at the start");
    console.addSetting("cg_fov", options.fov, 40.0F, 130.0F,
                       "The field of view, in degrees across a 4:3 picture");
    console.addSetting("cg_draw2D", options.drawHud, "Draws the HUD");
    console.addSetting("cg_drawGun", options.drawGun, "Draws the player's gun and arms");
    console.addSetting("cg_bodycam", options.bodycam, "Plays in Bodycam's style");
    console.addSetting("cg_thirdPerson", options.thirdPerson, "Looks over the player's shoulder");
    console.addCommand("togglethirdperson", "", "Looks over the player's shoulder, or through their eyes",
                       [&options](base::Arguments) { options.thirdPerson = !options.thirdPerson; });
    console.addSetting("cg_scopestyle", options.scopeStyle,
                       "classic for a sniper scope that fills the view, or lens for one in its middle");
    console.addSetting("sensitivity", options.sensitivity, 0.01F, 100.0F, "Scales the mouse");
    console.addSetting("m_pitch", options.pitchPerCount, -1.0F, 1.0F,
                       "Degrees down for each count of the mouse; negative inverts it");
    console.addSetting("m_yaw", options.yawPerCount, -1.0F, 1.0F,
                       "Degrees right for each count of the mouse");
    console.addSetting("com_maxfps", options.maxFps, 0, 1000, "The most frames a second; 0 for no limit");
    console.addSetting("net_delay", options.link.delayMs, 0, 1000,
                       "Delays packets by this many milliseconds each way");
    console.addSetting("net_jitter", options.link.jitterMs, 0, 1000, "Adds up to this many more, at random");
    console.addSetting("net_loss", options.link.lossPercent, 0.0F, 90.0F, "Loses this percentage of packets");
}

}  // namespace oiw::client
