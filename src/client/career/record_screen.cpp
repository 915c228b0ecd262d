#include "client/career/record_screen.h"

#include <algorithm>

#include <fmt/core.h>

#include "client/career/challenge_screen.h"
#include "client/career/gun_facts.h"
#include "client/career/other_armouries.h"

namespace oiw::client::career {
namespace {

constexpr float tileGap = 6;

using Figure = std::pair<std::string_view, std::string>;

// Returns how far down the last row ends.
float paintFigures(const Easel& easel, float top, float height, int columns,
                   std::span<const Figure> figures) {
    const Vec2 pitch{(easel.size().x + tileGap) / static_cast<float>(columns), height + tileGap};
    int place = 0;
    for (const auto& [caption, figure] : figures) {
        figureTile(easel, Vec2{0, top} + Vec2{place % columns, place / columns} * pitch, pitch - tileGap,
                   caption, figure);
        ++place;
    }
    const int rows = (place + columns - 1) / columns;
    return top + pitch.y * static_cast<float>(rows);
}

std::string percentage(float share) {
    return fmt::format("{:.0f}%", share * 100);
}

}  // namespace

RecordScreen::RecordScreen(Career& career, Previews& previews) : career_{career}, previews_{previews} {
    addWidget(Widget::Overview, [this](const Easel& easel) { paintOverview(easel); });
    addScript("oiwweaponrecords", [this](const std::string&) { listWeapons(nullptr); });
    addWidget(
        Widget::WeaponList,
        [this](const Easel& easel) {
            if (listedGames_ != career_.profile().tables().armouries->size())
                listWeapons(list_.cursor() ? weapons_[*list_.cursor()].item : nullptr);
            list_.paint(easel);
        },
        [this](const menu::Touch& touch) { return spinner_.takeStick(touch) || list_.touch(touch); });
    addWidget(
        Widget::WeaponGun,
        [this](const Easel& easel) {
            if (!list_.cursor()) return;
            const profile::Item& item = *weapons_[*list_.cursor()].item;
            previews_.showGun(easel, Vec2{0}, easel.size(), {previews_.weapon(item.reference)},
                              spinner_.angles());
            easel.text({12, 17}, titleAndGame(item), type::large, ink::plain);
            spinner_.paint(easel);
        },
        [this](const menu::Touch& touch) { return spinner_.touch(touch); });
    addWidget(Widget::WeaponFacts, [this](const Easel& easel) { paintWeapon(easel); });
}

void RecordScreen::listWeapons(const profile::Item* cursor) {
    listedGames_ = career_.profile().tables().armouries->size();
    weapons_ = profile::weaponRecords(career_.profile());
    std::vector<Row> rows;
    for (const profile::WeaponRecord& record : weapons_) {
        Row& row = rows.emplace_back(
            Row{.title = record.item->title, .note = grouped(record.kills), .iconRoom = 44});
        if (const std::string_view game = initialsOfGame(record.item->reference); !game.empty())
            row.title += fmt::format(" ({})", game);
        takeIcon(previews_, record.item->reference, record.item->icon, row);
    }
    const auto kept = std::ranges::find(weapons_, cursor, &profile::WeaponRecord::item);
    list_.fill(std::move(rows), kept != weapons_.end() ? static_cast<int>(kept - weapons_.begin()) : 0);
}

void RecordScreen::paintRank(const Easel& easel, Vec2 corner, Vec2 size) const {
    const profile::Profile& profile = career_.profile();
    const profile::Rank& rank = profile.tables().ranks[profile.rank()];
    const float right = corner.x + size.x - 10;
    const float left = corner.x + 62;
    easel.fill(corner, size, ink::pane);
    easel.picture(profile.tables().rankIcon(profile.rank(), 0), corner + Vec2{9, size.y / 2 - 22}, Vec2{44});
    const float level = easel.text({right, corner.y + 16}, fmt::format("Level {}", rank.level), type::body,
                                   ink::accent, Align::Right);
    easel.text({left, corner.y + 16}, rank.title, type::body, ink::plain, Align::Left,
               right - left - level - 6);
    progressBar(easel, {left, corner.y + 30}, {right - left, 5},
                profile.xpToGo() == 0 ? 1 : shareOf(profile.xp() - rank.leastXp, rank.nextXp - rank.leastXp));
    easel.text({left, corner.y + 49}, grouped(profile.xp()) + " XP", type::small, ink::quiet);
    easel.text({right, corner.y + 49},
               profile.xpToGo() == 0 ? "The highest rank" : grouped(profile.xpToGo()) + " XP to go",
               type::small, ink::quiet, Align::Right);
}

void RecordScreen::paintFavourites(const Easel& easel, float top) {
    constexpr int places = 3;
    constexpr float captionHeight = 24;
    const Vec2 size{(easel.size().x + tileGap) / places - tileGap, easel.size().y - top};
    for (int place = 0; place < places; ++place) {
        const Vec2 corner{static_cast<float>(place) * (size.x + tileGap), top};
        easel.fill(corner, size, ink::pane);
        if (place >= std::ssize(overview_.favourites)) {
            easel.text(corner + size / 2.0F, "None yet", type::small, ink::faint, Align::Centre);
            continue;
        }
        const profile::WeaponRecord& record = overview_.favourites[place];
        const float line = corner.y + size.y - captionHeight / 2;
        previews_.showGun(easel, corner, size - Vec2{0, captionHeight},
                          {previews_.weapon(record.item->reference)}, restingGun);
        const float kills = easel.text({corner.x + size.x - 10, line}, counted(record.kills, "kill"),
                                       type::small, ink::accent, Align::Right);
        easel.text({corner.x + 10, line}, record.item->title, type::body, ink::plain, Align::Left,
                   size.x - kills - 26);
    }
}

// The player's card lies over its top left corner.
void RecordScreen::paintOverview(const Easel& easel) {
    constexpr Vec2 card{272, 64};
    if (std::exchange(revision_, career_.revision()) != career_.revision())
        overview_ = profile::overviewOf(career_.profile());
    const profile::Overview& all = overview_;
    paintRank(easel, {card.x + tileGap, 0}, {easel.size().x - card.x - tileGap, card.y});
    const auto figures =
        std::to_array<Figure>({{"K/D RATIO", fmt::format("{:.2f}", all.killRatio)},
                               {"KILLS", grouped(all.kills)},
                               {"DEATHS", grouped(all.deaths)},
                               {"HEADSHOTS", grouped(all.headshots)},
                               {"ASSISTS", grouped(all.assists)},
                               {"BEST STREAK", grouped(all.bestStreak)},
                               {"W/L RATIO", fmt::format("{:.2f}", all.winRatio)},
                               {"WINS", grouped(all.wins)},
                               {"LOSSES", grouped(all.losses)},
                               {"ACCURACY", percentage(all.accuracy)},
                               {"CHALLENGES", fmt::format("{}/{}", all.stagesDone, all.stages)},
                               {"PLAY TIME", timeSpent(all.seconds)}});
    const float down = paintFigures(easel, card.y + tileGap, 52, 6, figures);
    easel.text({0, down + 9}, "FAVOURITE WEAPONS", type::small, ink::quiet);
    paintFavourites(easel, down + 21);
}

void RecordScreen::paintWeapon(const Easel& easel) const {
    if (!list_.cursor()) return;
    const profile::Profile& profile = career_.profile();
    const profile::WeaponRecord& record = weapons_[*list_.cursor()];
    const auto figures = std::to_array<Figure>({{"KILLS", grouped(record.kills)},
                                                {"HEADSHOTS", grouped(record.headshots)},
                                                {"DEATHS", grouped(record.deaths)},
                                                {"K/D RATIO", ratio(record.kills, record.deaths)},
                                                {"SHOTS", grouped(record.shots)},
                                                {"HITS", grouped(record.hits)},
                                                {"ACCURACY", percentage(record.accuracy())},
                                                {"TIME HELD", timeSpent(record.secondsHeld)}});
    const float top = paintFigures(easel, 0, 48, 4, figures);
    const Vec2 size{(easel.size().x - tileGap) / 2, easel.size().y - top};
    Vec2 corner{0, top};
    for (const profile::Challenge& challenge : profile.tables().challenges) {
        if (challenge.gun != record.item->reference || corner.x > easel.size().x) continue;
        const Pursuit pursuit = pursuitOf(profile, challenge);
        easel.fill(corner, size, ink::pane);
        const float count =
            easel.text(corner + Vec2{size.x - 10, 15}, pursuit.count, type::small, ink::quiet, Align::Right);
        easel.text(corner + Vec2{10, 15}, pursuit.stage.title, type::body, ink::plain, Align::Left,
                   size.x - count - 26);
        progressBar(easel, corner + Vec2{10, 28}, {size.x - 20, 4}, pursuit.share,
                    pursuit.share >= 1 ? ink::good : ink::accent);
        easel.text(corner + Vec2{10, 45}, rewardOf(profile.tables(), pursuit.stage), type::small, ink::quiet,
                   Align::Left, size.x - 20);
        corner.x += size.x + tileGap;
    }
}

}  // namespace oiw::client::career
