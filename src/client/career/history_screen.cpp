#include "client/career/history_screen.h"

#include <algorithm>

#include "client/shell/shell.h"
#include "sim/rules.h"

namespace oiw::client::career {
namespace {

constexpr size_t matchesInPage = 64;
constexpr size_t matchesInChart = 20;

struct Verdict {
    std::string_view title;
    Vec4 colour;
};

// In the order of profile::Outcome.
constexpr std::array<Verdict, 4> verdicts{
    {{"Victory", ink::good}, {"Defeat", ink::bad}, {"Draw", ink::accent}, {"Left", ink::quiet}}};

const Verdict& verdictOf(const profile::PlayedMatch& played) {
    return verdicts.at(static_cast<size_t>(played.outcome));
}

std::string modeOf(const profile::PlayedMatch& played) {
    return fmt::format("{}{}", played.hardcore ? "Hardcore " : "", sim::rulesOf(played.mode).title());
}

}  // namespace

HistoryScreen::HistoryScreen(Shell& shell, Career& career) : shell_{shell}, career_{career} {
    addScript("oiwhistory", [this](const std::string&) {
        pages_.clear();
        count_ = career_.profile().matchCount();
        list_.fill(count_, [this](int row) { return rowOf(match(row)); });
    });
    addScript("oiwwatch", [this](const std::string&) {
        if (const auto link = chosenReplay())
            shell_.run({"replay", link->file.string(), std::to_string(link->startSeconds)});
    });
    addVariable("ui_car_matches", [this] { return std::to_string(count_); });
    addVariable("ui_car_hasreplay", [this] { return chosenReplay() ? "1" : "0"; });
    addWidget(
        Widget::MatchList,
        [this](const Easel& easel) { list_.paint(easel, "Your matches will be listed here."); },
        [this](const menu::Touch& touch) { return list_.touch(touch); });
    addWidget(Widget::FormChart, [this](const Easel& easel) { paintForm(easel); });
    addWidget(Widget::MatchFacts, [this](const Easel& easel) { paintFacts(easel); });
}

const profile::PlayedMatch& HistoryScreen::match(size_t number) {
    const auto [page, isNew] = pages_.try_emplace(number / matchesInPage);
    if (isNew) {
        page->second = career_.profile().matches(page->first * matchesInPage, matchesInPage);
        page->second.resize(matchesInPage);
    }
    return page->second[number % matchesInPage];
}

std::optional<ReplayLink> HistoryScreen::chosenReplay() {
    return list_.cursor() ? career_.all().replays().read(match(*list_.cursor()).replay) : std::nullopt;
}

Row HistoryScreen::rowOf(const profile::PlayedMatch& played) const {
    return {.title = std::string{verdictOf(played).title},
            .note = fmt::format("{} - {}", played.score.kills, played.score.deaths),
            .colour = verdictOf(played).colour,
            .cells = {{66, shell_.titleOfMap(played.map)},
                      {190, std::string{sim::rulesOf(played.mode).title()}}}};
}

// Each bar is a match's kills less its deaths, and the oldest is on the left. It follows the list's cursor.
void HistoryScreen::paintForm(const Easel& easel) {
    const Vec2 size = easel.size();
    const size_t cursor = list_.cursor().value_or(0);
    const size_t newest = cursor / matchesInChart * matchesInChart;
    const size_t shown = std::min(count_ - newest, matchesInChart);
    int best = 1;
    int worst = -1;
    sim::Score sum;
    for (size_t number = newest; number < newest + shown; ++number) {
        const sim::Score& score = match(number).score;
        best = std::max(best, score.kills - score.deaths);
        worst = std::min(worst, score.kills - score.deaths);
        sum.kills += score.kills;
        sum.deaths += score.deaths;
    }
    easel.fill(Vec2{0}, size, ink::pane);
    easel.text({10, 13}, newest == 0 ? "RECENT FORM: KILLS LESS DEATHS" : "EARLIER FORM: KILLS LESS DEATHS",
               type::small, ink::quiet);
    if (shown == 0) return;
    easel.text({size.x - 10, 13},
               fmt::format("K/D {} in {}", ratio(sum.kills, sum.deaths),
                           counted(static_cast<int64_t>(shown), "match", "matches")),
               type::small, ink::plain, Align::Right);

    constexpr Vec2 start{40, 31};
    const Vec2 plot = size - start - 10.0F;
    const float perKill = plot.y / static_cast<float>(best - worst);
    const float level = start.y + perKill * static_cast<float>(best);
    const float pitch = plot.x / matchesInChart;
    easel.text({start.x - 8, start.y + 2}, fmt::format("{:+}", best), type::small, ink::faint, Align::Right);
    easel.text({start.x - 8, start.y + plot.y - 2}, std::to_string(worst), type::small, ink::faint,
               Align::Right);
    easel.fill({start.x, level}, {plot.x, 0.8F}, {1, 1, 1, 0.3F});
    for (size_t place = 0; place < shown; ++place) {
        const size_t number = newest + shown - 1 - place;
        const profile::PlayedMatch& played = match(number);
        const float rise = perKill * static_cast<float>(played.score.kills - played.score.deaths);
        const float left = start.x + pitch * static_cast<float>(place);
        if (number == cursor) easel.fill({left, start.y - 4}, {pitch, plot.y + 8}, {1, 1, 1, 0.1F});
        easel.fill({left + 4, level - std::max(rise, 0.75F)}, {pitch - 8, std::max(std::abs(rise), 1.5F)},
                   verdictOf(played).colour);
    }
}

void HistoryScreen::paintFacts(const Easel& easel) {
    const Vec2 size = easel.size();
    easel.fill(Vec2{0}, size, ink::pane);
    if (!list_.cursor()) return;
    const profile::PlayedMatch& played = match(*list_.cursor());
    easel.text({12, 17}, verdictOf(played).title, type::large, verdictOf(played).colour);
    easel.text({size.x - 12, 17}, fmt::format("{} : {}", played.ownScore, played.otherScore), type::large,
               ink::plain, Align::Right);
    easel.text({12, 38}, modeOf(played), type::small, ink::plain, Align::Left, size.x - 24);
    easel.text({12, 53}, dateOf(played.endedAt), type::small, ink::quiet);
    easel.fill({12, 65}, {size.x - 24, 0.6F}, ink::rule);
    float down = 78;
    for (const auto& [caption, figure] : std::to_array<std::pair<std::string_view, std::string>>(
             {{"Score", grouped(played.score.points)},
              {"Place", played.place > 0 ? std::to_string(played.place) : "-"},
              {"Kills, deaths", fmt::format("{} - {}", played.score.kills, played.score.deaths)},
              {"Assists", grouped(played.score.assists)},
              {"Headshots", grouped(played.headshots)},
              {"Best streak", grouped(played.bestStreak)},
              {"XP", grouped(played.xp)},
              {"Time", timeSpent(played.seconds)}})) {
        easel.text({12, down}, caption, type::small, ink::quiet);
        easel.text({size.x - 12, down}, figure, type::small, ink::plain, Align::Right);
        down += 17.5F;
    }
}

}  // namespace oiw::client::career
