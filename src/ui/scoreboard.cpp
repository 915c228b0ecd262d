#include "ui/scoreboard.h"

#include <algorithm>
#include <numeric>
#include <tuple>
#include <utility>

#include "ui/gauges.h"
#include "ui/wording.h"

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
    float headerHeight;
    std::span<const int> pings;
};

// Without a team, everyone who plays.
Ranking rankTeam(const sim::Snapshot& shown, std::optional<sim::Team> team) {
    Ranking ranking;
    for (const sim::PlayerView& player : shown.players) {
        if (!player.spectator && player.team == team.value_or(player.team) &&
            ranking.count < ranking.players.size())
            ranking.players[ranking.count++] = &player;
    }
    std::sort(ranking.players.begin(), ranking.players.begin() + static_cast<ptrdiff_t>(ranking.count),
              [](const sim::PlayerView* a, const sim::PlayerView* b) {
                  return std::tie(b->score.points, a->score.deaths, a->slot) <
                         std::tie(a->score.points, b->score.deaths, b->slot);
              });
    return ranking;
}

// Of score, kills, assists, deaths and ping.
std::span<const float> figureWidths(const TeamTable& table) {
    static constexpr std::array<float, 5> widths{50, 46, 68, 64, 46};
    return std::span{widths}.first(table.pings.empty() ? 4 : 5);
}

float roomForName(const TeamTable& table, float indent) {
    const std::span<const float> widths = figureWidths(table);
    return table.width - std::accumulate(widths.begin(), widths.end(), 24 + indent);
}

void drawColumns(Canvas& canvas, const TeamTable& table, float y,
                 const std::array<std::string_view, 6>& cells, TextStyle style, float indent = 0) {
    style.maxWidth = roomForName(table, indent);
    canvas.text({table.corner.x + 12 + indent, y}, cells[0], style);
    style.align = Align::Right;
    float right = table.corner.x + 12 + indent + style.maxWidth;
    size_t cell = 0;
    for (const float width : figureWidths(table)) {
        right += width;
        canvas.text({right, y}, cells.at(++cell), style);
    }
}

// Returns the width that it takes.
float drawRank(Canvas& canvas, const Art& art, const sim::Card& card, Vec2 left, float rowHeight) {
    const float side = rowHeight - 3;
    if (const auto badge = art.cards.badge(card))
        canvas.picture(*badge, left + Vec2{side / 2 - 4, 0}, Vec2{side});
    canvas.text(left + Vec2{side + 6, 0}, Label{"{}", card.rank + 1},
                {.size = 15, .colour = colours::quiet, .align = Align::Centre});
    return side + 21;
}

void drawTeamHeader(Canvas& canvas, const Moment& moment, sim::Team team, const TeamTable& table) {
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
}

void drawTeam(Canvas& canvas, const Moment& moment, std::optional<sim::Team> team, const Ranking& ranking,
              const TeamTable& table) {
    canvas.fill(table.corner,
                {table.width, table.headerHeight + table.rowHeight * static_cast<float>(table.rows) + 4},
                faded(colours::panel, 0.72F));
    if (team) drawTeamHeader(canvas, moment, *team, table);
    drawColumns(canvas, table, table.corner.y + table.headerHeight - 12,
                {Label{"{} {}", ranking.count, ranking.count == 1 ? "player" : "players"}, "Score", "Kills",
                 "Assists", "Deaths", "Ping"},
                {.size = 15, .colour = colours::quiet});

    const auto all = std::span{ranking.players}.first(ranking.count);
    const auto listed = all.first(std::min(all.size(), table.rows));
    const bool ownIsCut = std::count(all.begin(), all.end(), &moment.player) > 0 &&
                          std::count(listed.begin(), listed.end(), &moment.player) == 0;
    for (size_t row = 0; row < listed.size(); ++row) {
        const sim::PlayerView& player = ownIsCut && row + 1 == listed.size() ? moment.player : *listed[row];
        const bool own = &player == &moment.player;
        const float top = table.corner.y + table.headerHeight + table.rowHeight * static_cast<float>(row);
        canvas.fill(
            {table.corner.x, top}, {table.width, table.rowHeight},
            own ? faded(moment.palette().own, 0.18F) : faded(colours::plain, row % 2 == 0 ? 0.05F : 0));
        const sim::Score& score = player.score;
        const bool dimmed = !player.alive && !moment.shown.match.ended();
        const float middle = top + table.rowHeight / 2;
        const float indent =
            drawRank(canvas, moment.art, player.card, {table.corner.x + 12, middle}, table.rowHeight);
        const float size = table.rowHeight >= 21 ? 20 : 15;
        const Label tagged = taggedName(player.name, player.card);
        const bool tagFits = canvas.width(tagged, {.size = size}) <= roomForName(table, indent);
        drawColumns(
            canvas, table, middle,
            {tagFits ? std::string_view{tagged} : std::string_view{player.name}, Label{"{}", score.points},
             Label{"{}", score.kills}, Label{"{}", score.assists}, Label{"{}", score.deaths},
             player.bot || table.pings.empty() ? Label{"Bot"} : Label{"{}", table.pings[player.slot]}},
            {.size = size, .colour = faded(own ? moment.palette().own : colours::plain, dimmed ? 0.55F : 1)},
            indent);
    }
}

void drawTitle(Canvas& canvas, const Moment& moment, std::string_view mapName, bool replay, Vec2 top) {
    const sim::MatchState& match = moment.shown.match;
    const auto line = [&](float y, std::string_view text, float size, Vec4 colour) {
        canvas.text(top + Vec2{0, y}, text,
                    {.size = size, .colour = colour, .align = Align::Centre, .maxWidth = 740});
    };
    if (!match.ended()) {
        line(30, titleOf(moment), 30, colours::plain);
        line(64, Label{"{}   -   {}", std::string_view{clockText(match)}, mapName}, 20, colours::plain);
        return;
    }
    const Verdict verdict = matchVerdict(moment);
    line(22, verdict.title, 60, verdict.colour);
    line(66,
         replay ? verdict.reason
                : Label{"{}   -   Next match in {}", std::string_view{verdict.reason},
                        wholeSeconds(match.restartInMs)},
         20, colours::plain);
}

// As many as fit on one line.
void drawSpectators(Canvas& canvas, const Moment& moment, Vec2 at, float width) {
    const float end = at.x + width;
    bool first = true;
    for (const sim::PlayerView& player : moment.shown.players) {
        if (!player.spectator || at.x > end - 40) continue;
        if (std::exchange(first, false)) {
            canvas.fill(at - Vec2{0, 11}, {width, 22}, faded(colours::panel, 0.72F));
            at.x += 26 + canvas.text(at + Vec2{12, 0}, "Spectators", {.size = 15, .colour = colours::quiet});
        }
        at.x += 14 + canvas.text(at, taggedName(player.name, player.card),
                                 {.size = 15,
                                  .colour = &player == &moment.player ? colours::own : colours::plain,
                                  .maxWidth = end - at.x - 8});
    }
}

}  // namespace

void drawScoreboard(Canvas& canvas, const Moment& moment, std::string_view mapName, bool replay,
                    std::span<const int> pings) {
    const bool two = moment.hasTeams();
    const std::optional<sim::Team> own = two ? std::optional{moment.player.team} : std::nullopt;
    const sim::Team other = opposing(moment.player.team);
    const std::array rankings{rankTeam(moment.shown, own), two ? rankTeam(moment.shown, other) : Ranking{}};

    const float header = two ? teamHeaderHeight : 26;
    const float room = std::max(canvas.size().y - titleHeight - header - 2 * margin - 10, shortestRow);
    const size_t rows = std::min(std::max({rankings[0].count, rankings[1].count, size_t{1}}),
                                 static_cast<size_t>(room / shortestRow));
    const float rowHeight = std::min(room / static_cast<float>(rows), tallestRow);
    const float height = rowHeight * static_cast<float>(rows);
    const Vec2 top{canvas.centre().x, margin + (room - height) * 0.4F};
    constexpr float gutter = 16;
    const float width = two ? std::min(canvas.centre().x - margin - gutter / 2, 500.0F) : 560;
    const float whole = two ? 2 * width + gutter : width;
    const Vec2 corner = top + Vec2{-whole / 2, titleHeight};

    canvas.fill(Vec2{0}, canvas.size(), faded(colours::panel, 0.5F));
    drawTitle(canvas, moment, mapName, replay, top);
    drawTeam(canvas, moment, own, rankings[0], {corner, width, rowHeight, rows, header, pings});
    if (two)
        drawTeam(canvas, moment, other, rankings[1],
                 {corner + Vec2{width + gutter, 0}, width, rowHeight, rows, header, pings});
    drawSpectators(canvas, moment, corner + Vec2{0, header + height + 21}, whole);
}

}  // namespace oiw::ui
