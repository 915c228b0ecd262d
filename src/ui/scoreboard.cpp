#include "ui/scoreboard.h"

#include <algorithm>
#include <tuple>

#include "ui/gauges.h"

namespace oiw::ui {
namespace {

constexpr float titleHeight = 86;
constexpr float teamHeaderHeight = 74;
constexpr float tallestRow = 28;
constexpr float shortestRow = 15;

struct Ranking {
    std::array<const sim::PlayerView*, sim::maxPlayers> players{};
    size_t count = 0;
};

struct TeamTable {
    Vec2 corner;
    float width;
    float rowHeight;
    size_t rows;
};

Ranking rankTeam(const sim::Snapshot& shown, sim::Team team) {
    Ranking ranking;
    for (const sim::PlayerView& player : shown.players) {
        if (player.team == team && ranking.count < ranking.players.size())
            ranking.players[ranking.count++] = &player;
    }
    std::sort(ranking.players.begin(), ranking.players.begin() + static_cast<ptrdiff_t>(ranking.count),
              [](const sim::PlayerView* a, const sim::PlayerView* b) {
                  return std::tie(b->score.points, a->score.deaths, a->slot) <
                         std::tie(a->score.points, b->score.deaths, b->slot);
              });
    return ranking;
}

void drawColumns(Canvas& canvas, const TeamTable& table, float y,
                 const std::array<std::string_view, 4>& cells, TextStyle style) {
    constexpr float column = 62;
    style.maxWidth = table.width - 3 * column - 28;
    canvas.text({table.corner.x + 12, y}, cells[0], style);
    style.align = Align::Right;
    for (size_t i = 1; i < cells.size(); ++i)
        canvas.text({table.corner.x + table.width - 12 - column * static_cast<float>(3 - i), y}, cells[i],
                    style);
}

void drawTeamHeader(Canvas& canvas, const Moment& moment, sim::Team team, const TeamTable& table,
                    size_t players) {
    const Vec2 corner = table.corner;
    const Vec4 colour = moment.colourOf(team);
    canvas.picture(moment.art[Picture::Shade], corner + Vec2{table.width / 2, 24}, {table.width, 48},
                   faded(colour, 0.3F));
    canvas.fill(corner + Vec2{0, 48}, {table.width, 2}, colour);
    canvas.picture(moment.art.badge(team), corner + Vec2{28, 24}, Vec2{40});
    canvas.text(corner + Vec2{56, 24}, team == sim::Team::Allies ? "ALLIES" : "AXIS",
                {.size = 30, .colour = colours::plain});
    canvas.text(corner + Vec2{table.width - 12, 24},
                Label{"{}", moment.shown.match.teamScores[indexOf(team)]},
                {.size = 30, .colour = colour, .align = Align::Right});
    drawColumns(canvas, table, corner.y + 62,
                {Label{"{} {}", players, players == 1 ? "player" : "players"}, "Score", "Kills", "Deaths"},
                {.size = 15, .colour = colours::quiet});
}

void drawTeam(Canvas& canvas, const Moment& moment, sim::Team team, const Ranking& ranking,
              const TeamTable& table) {
    canvas.fill(table.corner,
                {table.width, teamHeaderHeight + table.rowHeight * static_cast<float>(table.rows) + 4},
                faded(colours::panel, 0.72F));
    drawTeamHeader(canvas, moment, team, table, ranking.count);

    const auto all = std::span{ranking.players}.first(ranking.count);
    const auto listed = all.first(std::min(all.size(), table.rows));
    const bool ownIsCut =
        team == moment.player.team && std::count(listed.begin(), listed.end(), &moment.player) == 0;
    for (size_t row = 0; row < listed.size(); ++row) {
        const sim::PlayerView& player = ownIsCut && row + 1 == listed.size() ? moment.player : *listed[row];
        const bool own = &player == &moment.player;
        const float top = table.corner.y + teamHeaderHeight + table.rowHeight * static_cast<float>(row);
        canvas.fill({table.corner.x, top}, {table.width, table.rowHeight},
                    own ? faded(colours::own, 0.18F) : faded(colours::plain, row % 2 == 0 ? 0.05F : 0));
        const sim::Score& score = player.score;
        const bool dimmed = !player.alive && !moment.shown.match.ended();
        drawColumns(
            canvas, table, top + table.rowHeight / 2,
            {player.name, Label{"{}", score.points}, Label{"{}", score.kills}, Label{"{}", score.deaths}},
            {.size = table.rowHeight >= 21 ? 20.0F : 15.0F,
             .colour = faded(own ? colours::own : colours::plain, dimmed ? 0.55F : 1)});
    }
}

void drawTitle(Canvas& canvas, const Moment& moment, std::string_view mapName, Vec2 top) {
    const sim::MatchState& match = moment.shown.match;
    const auto line = [&](float y, std::string_view text, float size, Vec4 colour) {
        canvas.text(top + Vec2{0, y}, text,
                    {.size = size, .colour = colour, .align = Align::Centre, .maxWidth = 740});
    };
    if (!match.ended()) {
        line(30, "TEAM DEATHMATCH", 30, colours::plain);
        line(64, Label{"{}   -   {}", std::string_view{clockText(match)}, mapName}, 20, colours::quiet);
        return;
    }
    const sim::Team team = moment.player.team;
    const int lead = match.teamScores[indexOf(team)] - match.teamScores[indexOf(opposing(team))];
    if (lead == 0) {
        line(22, "DRAW", 60, colours::plain);
    } else {
        line(22, lead > 0 ? "VICTORY" : "DEFEAT", 60, lead > 0 ? colours::friendly : colours::hostile);
    }
    const std::string_view limit = match.end == sim::MatchEnd::Score ? "Score" : "Time";
    line(66, Label{"{} limit reached   -   Next match in {}", limit, wholeSeconds(match.restartInMs)}, 20,
         colours::plain);
}

}  // namespace

void drawScoreboard(Canvas& canvas, const Moment& moment, std::string_view mapName) {
    const std::array teams{moment.player.team, opposing(moment.player.team)};
    const std::array rankings{rankTeam(moment.shown, teams[0]), rankTeam(moment.shown, teams[1])};

    const float room = std::max(canvas.size().y - titleHeight - teamHeaderHeight - 2 * margin, shortestRow);
    const size_t rows =
        std::min(std::max(rankings[0].count, rankings[1].count), static_cast<size_t>(room / shortestRow));
    const float rowHeight = std::min(room / static_cast<float>(rows), tallestRow);
    const Vec2 top{canvas.centre().x, margin + (room - rowHeight * static_cast<float>(rows)) * 0.4F};
    constexpr float gutter = 16;
    const float width = std::min(canvas.centre().x - margin - gutter / 2, 460.0F);

    canvas.fill(Vec2{0}, canvas.size(), faded(colours::panel, 0.35F));
    drawTitle(canvas, moment, mapName, top);
    for (size_t side = 0; side < teams.size(); ++side) {
        const Vec2 corner = top + Vec2{side == 0 ? -width - gutter / 2 : gutter / 2, titleHeight};
        drawTeam(canvas, moment, teams[side], rankings[side], {corner, width, rowHeight, rows});
    }
}

}  // namespace oiw::ui
