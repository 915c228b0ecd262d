// A HUD over the yard, and what it draws.
#pragma once

#include <gtest/gtest.h>

#include "ui/hud.h"
#include "ui/prompts.h"
#include "yard.h"

namespace oiw::ui {

class HudTest : public testing::Test, public test::Yard {
protected:
    std::vector<render::OverlayQuad> frame(float seconds = 0.016F) {
        std::vector<render::OverlayQuad> quads;
        hud_.advance(shown, seconds);
        hud_.draw(shown, view, {.bound = keys, .cursor = cursor, .choices = choices}, quads);
        shown.events.clear();
        return quads;
    }
    std::vector<render::OverlayQuad> drawn(std::string_view name, float seconds = 0.016F) {
        return only(name, frame(seconds));
    }
    Moment moment() const { return {art_, level(), shown, shown.players[self], shown.own[0], view.camera}; }
    std::string prompt() const {
        const auto found = promptOf(moment(), keys);
        return found ? std::string{std::string_view{found->text}} : "";
    }
    bool showsKillersCard() const { return hud_.showsKillersCard(); }
    void enemyFires(std::string_view gun) {
        shown.events.push_back({.kind = sim::EventKind::Shot, .actor = enemy, .weapon = weapon(gun)});
    }

    BoundKeys keys{.use = "F", .jump = "Space", .breath = "Shift", .frag = "G"};
    std::optional<Vec2> cursor;
    HudChoices choices;

private:
    Art art_{test::builtPack(), level(), source()};
    Hud hud_{test::builtPack(), level(), entities(), "mp_none", source(), self};
};

}  // namespace oiw::ui
