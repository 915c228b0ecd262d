#include "ui/gauges.h"

#include "sim/movement.h"

namespace oiw::ui {
namespace {

void drawStance(Canvas& canvas, const Moment& moment, Vec2 at) {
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

}  // namespace

Label clockText(const sim::MatchState& match) {
    const int64_t seconds = match.limits.timeMs > 0 ? wholeSeconds(match.limits.timeMs - match.elapsedMs)
                                                    : match.elapsedMs / 1000;
    return Label{"{}:{:02}", seconds / 60, seconds % 60};
}

void drawMatchStatus(Canvas& canvas, const Moment& moment) {
    const sim::MatchState& match = moment.shown.match;
    const Vec2 corner{margin, canvas.size().y - margin - gaugeSize.y};
    canvas.picture(moment.art[Picture::Shade], corner + gaugeSize * 0.5F, gaugeSize,
                   faded(colours::panel, 0.6F));
    canvas.picture(moment.art.badge(moment.player.team), corner + Vec2{38, 38}, Vec2{60});

    const int best = glm::max(glm::max(match.teamScores[0], match.teamScores[1]), 1);
    const auto goal = static_cast<float>(glm::max(match.limits.score, best));
    Vec2 row = corner + Vec2{78, 10};
    for (const sim::Team team : {moment.player.team, opposing(moment.player.team)}) {
        constexpr Vec2 bar{140, 26};
        const int score = match.teamScores[indexOf(team)];
        const Vec4 colour = moment.colourOf(team);
        canvas.fill(row, bar, faded(colours::panel, 0.45F));
        canvas.fill(row, {bar.x * static_cast<float>(score) / goal, bar.y}, faded(colour, 0.45F));
        canvas.fill(row, {3, bar.y}, colour);
        canvas.text(row + Vec2{11, bar.y / 2}, Label{"{}", score}, {.colour = colours::plain});
        row.y += bar.y + 4;
    }
    if (moment.own.state.alive) drawStance(canvas, moment, corner + Vec2{256, 33});
    constexpr int hurryMs = 30000;
    const bool hurry = match.limits.timeMs > 0 && match.limits.timeMs - match.elapsedMs <= hurryMs;
    canvas.text(corner + Vec2{8, -20}, clockText(match),
                {.size = 30, .colour = hurry ? colours::hostile : colours::plain});
}

}  // namespace oiw::ui
