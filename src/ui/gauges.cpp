#include "ui/gauges.h"

#include <algorithm>

#include "sim/movement.h"

namespace oiw::ui {
namespace {

// The viewer's own, and the one to beat.
std::array<int, 2> scoresOf(const Moment& moment) {
    const sim::PlayerView& player = moment.player;
    const std::array<int, 2>& teams = moment.shown.match.teamScores;
    if (moment.hasTeams()) return {teams[indexOf(player.team)], teams[indexOf(opposing(player.team))]};
    int best = 0;
    for (const sim::PlayerView& other : moment.shown.players) {
        if (&other != &player && !other.spectator) best = glm::max(best, other.score.points);
    }
    return {player.score.points, best};
}

void drawClock(Canvas& canvas, const Moment& moment, Vec2 at) {
    constexpr int hurryMs = 30000;
    const sim::MatchState& match = moment.shown.match;
    const bool burning = match.bomb.state == sim::BombState::Planted;
    if (burning) {
        canvas.picture(moment.art[Picture::CarriedBomb], at + Vec2{14, -1}, Vec2{30}, colours::hostile);
        at.x += 36;
    } else if (moment.hardcore()) {
        return;
    }
    const bool hurry =
        burning || (match.limits.timeMs > 0 && match.limits.timeMs - match.elapsedMs <= hurryMs);
    at.x += 14 + canvas.text(at, clockText(match),
                             {.size = 30, .colour = hurry ? colours::hostile : colours::plain});
    at.y += 3;
    if (match.suddenDeath) {
        canvas.text(at, "SUDDEN DEATH", {.colour = colours::hostile});
    } else if (match.mode == sim::Mode::SearchAndDestroy) {
        canvas.text(
            at,
            Label{"Round {}: {}", match.round, moment.player.team == match.attackers ? "attack" : "defend"},
            {.colour = colours::plain});
    } else if (match.headquartersMs > 0) {
        std::optional<sim::Team> holder;
        for (const sim::Objective& site : match.objectives()) holder = site.owner ? site.owner : holder;
        canvas.text(at,
                    Label{"{} in {}", holder ? "HQ offline" : "Next HQ", wholeSeconds(match.headquartersMs)},
                    {.colour = holder ? moment.colourOf(*holder) : colours::plain});
    }
}

}  // namespace

Label clockText(const sim::MatchState& match) {
    if (match.bomb.state == sim::BombState::Planted)
        return minutesAndSeconds(wholeSeconds(match.bomb.fuseMs));
    return minutesAndSeconds(match.limits.timeMs > 0 ? wholeSeconds(match.limits.timeMs - match.elapsedMs)
                                                     : match.elapsedMs / 1000);
}

void drawMatchStatus(Canvas& canvas, const Moment& moment) {
    const Vec2 corner{margin, canvas.size().y - margin - gaugeSize.y};
    drawClock(canvas, moment, corner + Vec2{8, -20});
    if (moment.hardcore()) return;
    canvas.picture(moment.art[Picture::Shade], corner + gaugeSize * 0.5F, gaugeSize,
                   faded(colours::panel, 0.6F));
    const std::array<int, 2> scores = scoresOf(moment);
    if (moment.hasTeams()) {
        canvas.picture(moment.art.badge(moment.player.team), corner + Vec2{38, 38}, Vec2{60});
    } else {
        const TextStyle style{.size = 15, .colour = colours::quiet, .align = Align::Right};
        canvas.text(corner + Vec2{68, 23}, "YOU", style);
        canvas.text(corner + Vec2{68, 53}, scores[1] > scores[0] ? "LEADER" : "NEXT", style);
    }

    const auto goal =
        static_cast<float>(std::max({moment.shown.match.limits.score, scores[0], scores[1], 1}));
    Vec2 row = corner + Vec2{78, 10};
    for (size_t side = 0; side < scores.size(); ++side) {
        constexpr Vec2 bar{140, 26};
        const Vec4 colour = side == 0 ? moment.palette().friendly : moment.palette().hostile;
        canvas.fill(row, bar, faded(colours::panel, 0.45F));
        canvas.fill(row, {bar.x * static_cast<float>(glm::max(scores[side], 0)) / goal, bar.y},
                    faded(colour, 0.45F));
        canvas.fill(row, {3, bar.y}, colour);
        canvas.text(row + Vec2{11, bar.y / 2}, Label{"{}", scores[side]}, {.colour = colours::plain});
        row.y += bar.y + 4;
    }
}

void drawStance(Canvas& canvas, const Moment& moment) {
    if (moment.hardcore()) return;
    const Vec2 at{margin + 256, canvas.size().y - margin - gaugeSize.y + 33};
    const sim::PlayerState& state = moment.own.state;
    constexpr std::array pictures{Picture::Standing, Picture::Crouching, Picture::Lying};
    const bool barred = state.hint == sim::MoveHint::NoRoomToLie || state.hint == sim::MoveHint::NoRoomToRise;
    canvas.picture(moment.art[pictures[static_cast<size_t>(state.stance)]], at, Vec2{50},
                   faded(barred ? colours::hostile : colours::plain, 0.85F));

    const int wholeMs = sim::sprintTimeMs(state, moment.weapon(), moment.tuning());
    if (state.sprintUsedMs == 0 || wholeMs <= 0) return;
    constexpr Vec2 meter{48, 4};
    const int leftMs = glm::max(wholeMs - state.sprintUsedMs, 0);
    const bool spent = leftMs < sim::toMs(moment.tuning().shortestSprint);
    const Vec2 corner = at + Vec2{-meter.x / 2, 29};
    canvas.fillOutlined(corner, meter, faded(colours::panel, 0.6F));
    canvas.fill(corner, {meter.x * static_cast<float>(leftMs) / static_cast<float>(wholeMs), meter.y},
                spent ? colours::hostile : colours::plain);
}

}  // namespace oiw::ui
