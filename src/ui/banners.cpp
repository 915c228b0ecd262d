#include "ui/banners.h"

#include "ui/wording.h"

namespace oiw::ui {
namespace {

std::string_view aimOf(const Moment& moment) {
    const sim::MatchState& match = moment.shown.match;
    if (match.mode != sim::Mode::SearchAndDestroy || moment.player.spectator) return moment.mode().aim;
    return moment.player.team == match.attackers ? "Take the bomb, and destroy a target. You have one life."
                                                 : "Defend the targets. You have one life.";
}

Vec2 placeOfBanner(const Canvas& canvas) {
    return {canvas.centre().x, glm::max(canvas.centre().y - 170, 150.0F)};
}

}  // namespace

float bannerOpacity(const sim::MatchState& match) {
    const bool waiting = match.countdownMs > 0 || match.roundOver();
    return waiting ? 1 : opacityAt(static_cast<float>(match.elapsedMs) / 1000, 3, 0.6F);
}

void drawBanner(Canvas& canvas, const Moment& moment) {
    const sim::MatchState& match = moment.shown.match;
    const float opacity = bannerOpacity(match);
    if (opacity == 0) return;
    const Vec2 at = placeOfBanner(canvas);
    const auto line = [&](float y, std::string_view text, float size, Vec4 colour) {
        canvas.text(
            at + Vec2{0, y}, text,
            {.size = size, .colour = faded(colour, opacity), .align = Align::Centre, .maxWidth = 700});
    };
    if (match.roundOver()) {
        const Verdict verdict = roundVerdict(moment);
        const sim::Team team = moment.player.team;
        drawBand(canvas, moment.art, at + Vec2{0, 42}, {760, 168}, 0.75F);
        line(-6, verdict.title, 60, verdict.colour);
        line(36, verdict.reason, 20, colours::plain);
        line(68,
             Label{"{}  -  {}", match.teamScores[indexOf(team)], match.teamScores[indexOf(opposing(team))]},
             30, colours::plain);
        line(102,
             Label{"{} in {}", match.sidesSwitch() ? "SWITCHING SIDES" : "Next round",
                   wholeSeconds(match.restartInMs)},
             20, match.sidesSwitch() ? colours::own : colours::quiet);
        return;
    }
    const float extra = match.placed ? 22 : 0;
    drawBand(canvas, moment.art, at + Vec2{0, 12 + extra / 2}, {760, 84 + extra}, 0.65F * opacity);
    line(-2, match.round > 1 ? Label{"ROUND {}", match.round} : titleOf(moment), 44, colours::plain);
    line(34, aimOf(moment), 20, colours::own);
    if (match.placed)
        line(58,
             match.siteCount > 0 ? "Objectives and spawns were placed automatically"
                                 : "Spawns were placed automatically",
             15, colours::quiet);
    if (match.countdownMs > 0)
        line(96 + extra, Label{"{}", wholeSeconds(match.countdownMs)}, 60, colours::own);
}

void drawMatchResult(Canvas& canvas, const Moment& moment) {
    const Vec2 at = placeOfBanner(canvas) - Vec2{0, 60};
    const Verdict verdict = matchVerdict(moment);
    drawBand(canvas, moment.art, at + Vec2{0, 10}, {760, 104}, 0.75F);
    canvas.text(at - Vec2{0, 6}, verdict.title,
                {.size = 60, .colour = verdict.colour, .align = Align::Centre});
    canvas.text(at + Vec2{0, 36}, verdict.reason, {.colour = colours::plain, .align = Align::Centre});
}

}  // namespace oiw::ui
