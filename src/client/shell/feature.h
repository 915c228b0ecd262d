// A part of the game that has menus of its own, such as the server browser. The shell asks each of its
// features before it answers itself. Names come in lower case.
#pragma once

#include "menu/host.h"

namespace oiw::client {

struct Showing;

class Feature {
public:
    Feature() = default;
    virtual ~Feature() = default;
    Feature(const Feature&) = delete;
    Feature& operator=(const Feature&) = delete;

    // These give nothing, or false, for what is not this feature's. A sandboxed menu reads variables too.
    virtual std::optional<std::string> variable(const std::string& /*name*/) const { return std::nullopt; }
    virtual bool setVariable(const std::string& /*name*/, const std::string& /*value*/) { return false; }
    virtual std::vector<assets::Choice> choices(const std::string& /*name*/) const { return {}; }
    virtual std::optional<menu::List> list(int /*feeder*/) const { return std::nullopt; }
    virtual bool select(int /*feeder*/, int /*row*/) { return false; }
    virtual bool runUiScript(const std::string& /*name*/, base::Arguments /*arguments*/) { return false; }
    virtual bool respond(const std::string& /*menu*/, const std::string& /*response*/) { return false; }
    virtual bool paint(const menu::Easel& /*easel*/) { return false; }
    virtual bool touch(const assets::MenuItem& /*item*/, const menu::Touch& /*touch*/) { return false; }

    // Each frame, drawn or not, paused or not.
    virtual void advance(double /*seconds*/) {}
    // Each frame of a match. `player` is the shell's among the local players. Each event comes once.
    virtual void follow(const Showing& /*showing*/, size_t /*player*/) {}
    // Before the menus are painted into this frame's overlay. Outside a match, they leave out their black
    // background if a view has been added by then.
    virtual void stage(render::Frame& /*frame*/, render::Viewport /*area*/) {}
    // In a match: adds to the player's HUD, under the menus.
    virtual void drawHud(render::Viewport /*area*/, std::vector<render::OverlayQuad>& /*overlay*/) {}
    // Whether the menu that is open is one of its own, and so small that the HUD stays.
    virtual bool leavesHud() const { return false; }
    // The renderer has loaded anew, which ends its handles.
    virtual void reload() {}
};

}  // namespace oiw::client
