#include "ui/gauges.h"

namespace oiw::ui {
namespace {

constexpr Vec2 gaugeSize{290, 76};

// One tick for each round, or for several of a large clip.
void drawRounds(Canvas& canvas, Vec2 topRight, int rounds, int clipSize, Vec4 colour) {
    constexpr int mostTicks = 40;
    const int ticks = glm::min(clipSize, mostTicks);
    for (int tick = 0; tick < ticks; ++tick) {
        const bool loaded = int64_t{tick} * clipSize < int64_t{rounds} * ticks;
        canvas.fillOutlined(topRight - Vec2{static_cast<float>(tick) * 6 + 3, 0}, {3, 11},
                            loaded ? colour : faded(colours::plain, 0.16F));
    }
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
    canvas.picture(moment.art.shade, corner + gaugeSize * 0.5F, gaugeSize, faded(colours::panel, 0.6F));
    canvas.picture(moment.art.badges[indexOf(moment.player.team)], corner + Vec2{38, 38}, Vec2{60});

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
    constexpr int hurryMs = 30000;
    const bool hurry = match.limits.timeMs > 0 && match.limits.timeMs - match.elapsedMs <= hurryMs;
    canvas.text(corner + Vec2{8, -20}, clockText(match),
                {.size = 30, .colour = hurry ? colours::hostile : colours::plain});
}

void drawAmmunition(Canvas& canvas, const Moment& moment) {
    const sim::WeaponState& gun = moment.own.state.weapon;
    const int clipSize = moment.weapon().clipSize;
    const bool low = gun.held().clip * 4 <= clipSize;
    const Vec4 colour = low ? colours::hostile : colours::plain;
    const Vec2 corner = canvas.size() - margin;
    canvas.picture(moment.art.shade, corner - gaugeSize * 0.5F, gaugeSize * Vec2{-1, 1},
                   faded(colours::panel, 0.6F));

    Vec2 at = corner - Vec2{12, 48};
    at.x -= canvas.text(
        at + Vec2{0, 7}, Label{"/ {}", gun.held().reserve},
        {.colour = gun.held().reserve == 0 ? colours::hostile : colours::quiet, .align = Align::Right});
    canvas.text(at - Vec2{7, 0}, Label{"{}", gun.held().clip},
                {.size = 44, .colour = colour, .align = Align::Right});
    const Art::KillIcon& icon = moment.art.killIcons[gun.weapon];
    canvas.picture(icon.material, corner - Vec2{166, 46}, icon.size * 1.3F, faded(colours::plain, 0.8F));
    drawRounds(canvas, corner - Vec2{12, 21}, gun.held().clip, clipSize, colour);

    if (!low || gun.reloading()) return;
    const std::string_view advice = gun.held().reserve > 0 ? "RELOAD"
                                    : gun.held().clip > 0  ? "LOW AMMO"
                                                           : "NO AMMO";
    canvas.text(canvas.centre() + Vec2{0, 132}, advice,
                {.colour = gun.held().reserve > 0 ? colours::own : colours::hostile, .align = Align::Centre});
}

}  // namespace oiw::ui
