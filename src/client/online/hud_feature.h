// A feature that draws on one player's HUD.
#pragma once

#include "client/shell/shell.h"
#include "client/showing.h"
#include "ui/look.h"

namespace oiw::client {

class HudFeature : public Feature {
public:
    void follow(const Showing& showing, size_t player) override {
        showing_ = &showing;
        player_ = player;
    }
    void reload() final { fonts_.clear(); }
    void drawHud(render::Viewport area, std::vector<render::OverlayQuad>& overlay) final {
        if (showing_ == nullptr || shell_.hidesHud()) return;
        if (fonts_.empty()) fonts_ = ui::loadFonts(shell_.content().library(), shell_.renderer());
        ui::Canvas canvas{area, fonts_, overlay};
        draw(canvas);
    }

protected:
    explicit HudFeature(Shell& shell) : shell_{shell} {}

    virtual void draw(ui::Canvas& canvas) const = 0;

    Shell& shell() const { return shell_; }
    // The frame loop follows a match before it runs a command or draws.
    const sim::Snapshot& shown() const { return *showing_->now; }
    bool isFollowing() const { return showing_ != nullptr; }
    sim::Slot slot() const { return shown().own[player_].slot; }
    bool showsScores() const { return showing_->sights[player_].scoreboard || shown().match.ended(); }
    // What all the local players share is done for the first alone.
    bool isFirst() const { return shell_.needs().seat.number == 0; }

private:
    Shell& shell_;
    std::vector<ui::LoadedFont> fonts_;
    const Showing* showing_ = nullptr;
    size_t player_ = 0;
};

}  // namespace oiw::client
