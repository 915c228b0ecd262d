#include "ui/hud.h"

#include <utility>

#include "assets/tables.h"
#include "base/encoding.h"
#include "sim/aftermath.h"
#include "ui/banners.h"
#include "ui/dangers.h"
#include "ui/feedback.h"
#include "ui/gauges.h"
#include "ui/kill_feed.h"
#include "ui/kit_panel.h"
#include "ui/lock_sight.h"
#include "ui/minimap.h"
#include "ui/news.h"
#include "ui/prompts.h"
#include "ui/scoreboard.h"
#include "ui/scripted_hud.h"
#include "ui/senses.h"
#include "ui/sights.h"
#include "ui/strike_map.h"

namespace oiw::ui {

struct Hud::State {
    Art art;
    const sim::Level& level;
    ChartKeeper charts;
    std::string mapTitle;
    sim::Slot slot;
    ScriptedHud scripted;
    Feedback feedback;
    KillFeed killFeed;
    KitPanel kit;
    MapMarks marks;
    News news;
    float sinceClassChosen = 0;
    bool showsKillersCard = false;
};

Hud::Hud(const assets::Library& library, const sim::Level& level, const assets::MapEntities& entities,
         const std::string& mapName, const render::MaterialSource& materials, sim::Slot slot)
    : state_{std::make_unique<State>(State{{library, level, materials},
                                           level,
                                           {library, level.set, entities, mapName, materials},
                                           base::toUtf8(assets::titleOfMap(library, mapName)),
                                           slot,
                                           {library, level, materials}})} {}

Hud::~Hud() = default;
Hud::Hud(Hud&& other) noexcept = default;
Hud& Hud::operator=(Hud&& other) noexcept = default;

void Hud::follow(sim::Slot slot, bool cut) {
    if (std::exchange(state_->slot, slot) != slot || cut) state_->feedback = {};
    if (!cut) return;
    state_->killFeed = {};
    state_->marks = {};
    state_->news = {};
}

void Hud::renewWeapon(sim::WeaponId weapon, const assets::Library& library,
                      const render::MaterialSource& materials) {
    state_->art.renewWeapon(state_->level, weapon, library, materials);
}

void Hud::advance(const sim::Snapshot& shown, float seconds) {
    State& state = *state_;
    state.charts.follow(shown.staging);
    state.feedback.advance(shown, state.slot, seconds);
    state.killFeed.advance(shown, seconds);
    state.marks.advance(shown, state.level, state.slot, seconds);
    state.news.advance(shown, state.slot, seconds);
    if (const sim::OwnView* own = shown.ownView(state.slot)) {
        state.kit.advance(own->state, seconds);
        state.sinceClassChosen = own->classChanges ? state.sinceClassChosen + seconds : 0;
    }
}

bool Hud::showsKillersCard() const {
    return state_->showsKillersCard;
}

void Hud::draw(const sim::Snapshot& shown, const render::View& view, const HudOptions& options,
               std::vector<render::OverlayQuad>& overlay) {
    state_->showsKillersCard = false;
    const State& state = *state_;
    const sim::PlayerView* player = shown.player(state.slot);
    const sim::OwnView* own = shown.ownView(state.slot);
    if (player == nullptr || own == nullptr || view.viewport.width <= 0 || view.viewport.height <= 0) return;
    const Moment moment{state.art,   state.level,          shown,          *player, *own,
                        view.camera, view.look.distortion, options.choices};
    Canvas canvas{view.viewport, state.art.fonts, overlay};

    if (options.paused) return;
    if (!shown.match.ended() && !options.bodiless) {
        drawSightScreen(canvas, moment);
        state.feedback.drawHurt(canvas, moment);
        drawDaze(canvas, moment);
    }
    if (!options.scoreboard && sim::isAftermath(shown.match)) {
        drawMatchResult(canvas, moment);
        return;
    }
    if (options.scoreboard || shown.match.ended()) {
        drawScoreboard(canvas, moment, state.mapTitle, options.replay, options.pings);
        return;
    }
    if (!options.cursor) state_->scripted.draw(canvas, moment, options.bound);
    if (shown.staging.settingFor(state.slot, "cg_draw2d").value_or(1) == 0) return;
    const Waypoints waypoints{moment};
    if (options.cursor) {
        const MapLens lens =
            drawStrikeMap(canvas, moment, state.charts.chart(), *options.cursor, options.bound);
        state.marks.draw(canvas, moment, waypoints, lens);
        return;
    }

    const bool sees = options.bodiless || blindness(own->state) < 0.5F;
    if (sees) drawTeamMates(canvas, moment);
    if (sees && (options.bodiless || !own->state.working)) waypoints.draw(canvas, moment);
    if (!options.bodiless && (!moment.hardcore() || own->uavMs > 0))
        state.marks.draw(canvas, moment, waypoints, drawMinimap(canvas, moment, state.charts.chart()));
    state.news.draw(canvas, moment);
    drawBanner(canvas, moment);
    drawMatchStatus(canvas, moment);
    state.killFeed.draw(canvas, moment);
    if (options.bodiless) return;
    state.news.drawStreak(canvas, moment, options.bound);
    if (own->state.bodycam) drawRecorderStamp(canvas, moment);
    if (own->classChanges) {
        // Over the prompt, or over the band that names the killer.
        const float y = own->state.alive ? canvas.centre().y + 128 : canvas.size().y - 216;
        canvas.text({canvas.centre().x, y}, "Your class will change the next time you spawn",
                    {.colour = faded(colours::own, opacityAt(state.sinceClassChosen, 5, 0.6F)),
                     .align = Align::Centre});
    }
    if (!own->state.alive) {
        // A low view has no room for it under a round's result.
        if (!shown.match.roundOver() || canvas.size().y >= 540)
            state_->showsKillersCard = state.feedback.drawDeath(canvas, moment, options.bound.use);
        return;
    }
    drawStance(canvas, moment);
    state.kit.draw(canvas, moment, options.bound);
    if (sees) {
        drawCrosshair(canvas, moment);
        // A replay's snapshots hold no locks.
        if (!options.replay) drawLock(canvas, moment);
        drawDangers(canvas, moment);
    }
    state.feedback.drawHits(canvas, moment);
    drawPrompt(canvas, moment, options.bound);
}

}  // namespace oiw::ui
