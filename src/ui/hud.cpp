#include "ui/hud.h"

#include "ui/feedback.h"
#include "ui/gauges.h"
#include "ui/kill_feed.h"
#include "ui/pause.h"
#include "ui/scoreboard.h"
#include "ui/sights.h"

namespace oiw::ui {

struct Hud::State {
    Art art;
    const sim::Level& level;
    std::string mapName;
    sim::Slot slot;
    Feedback feedback;
    KillFeed killFeed;
};

Hud::Hud(const assets::Library& library, const sim::Level& level, std::string mapName,
         render::Renderer& renderer, sim::Slot slot)
    : state_{std::make_unique<State>(State{{library, level, renderer}, level, std::move(mapName), slot})} {}

Hud::~Hud() = default;
Hud::Hud(Hud&& other) noexcept = default;
Hud& Hud::operator=(Hud&& other) noexcept = default;

void Hud::advance(const sim::Snapshot& shown, float seconds) {
    state_->feedback.advance(shown, state_->slot, seconds);
    state_->killFeed.advance(shown, seconds);
}

void Hud::draw(const sim::Snapshot& shown, const render::View& view, const HudOptions& options,
               std::vector<render::OverlayQuad>& overlay) {
    const State& state = *state_;
    const sim::PlayerView* player = shown.player(state.slot);
    const sim::OwnView* own = shown.ownView(state.slot);
    if (player == nullptr || own == nullptr || view.viewport.width <= 0 || view.viewport.height <= 0) return;
    const Moment moment{state.art, state.level, shown, *player, *own, view.camera};
    Canvas canvas{view.viewport, state.art.fonts, overlay};

    if (options.paused) {
        drawPause(canvas, options.keys);
        return;
    }
    if (!shown.match.ended()) state.feedback.drawHurt(canvas, moment);
    if (options.scoreboard || shown.match.ended()) {
        drawScoreboard(canvas, moment, state.mapName);
        return;
    }
    drawTeamMates(canvas, moment);
    drawMatchStatus(canvas, moment);
    state.killFeed.draw(canvas, moment);
    if (own->state.alive) {
        drawAmmunition(canvas, moment);
        drawCrosshair(canvas, moment);
        state.feedback.drawHits(canvas, moment);
    } else {
        state.feedback.drawDeath(canvas, moment, options.respawnKey);
    }
}

}  // namespace oiw::ui
