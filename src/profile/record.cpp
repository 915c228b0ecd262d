#include "profile/record.h"

#include <algorithm>

#include <fmt/core.h>

namespace oiw::profile {
namespace {

struct WeaponFigure {
    std::string_view name;
    int64_t WeaponRecord::*member;
};

constexpr auto weaponFigures = std::to_array<WeaponFigure>({{"kills", &WeaponRecord::kills},
                                                            {"headshots", &WeaponRecord::headshots},
                                                            {"deaths", &WeaponRecord::deaths},
                                                            {"shots", &WeaponRecord::shots},
                                                            {"hits", &WeaponRecord::hits},
                                                            {"seconds", &WeaponRecord::secondsHeld}});

std::string weaponKey(const Item& item, const WeaponFigure& figure) {
    return fmt::format("weapon/{}/{}", item.reference, figure.name);
}

float shareOf(int above, int below) {
    return static_cast<float>(above) / static_cast<float>(std::max(below, 1));
}

}  // namespace

Overview overviewOf(const Profile& profile) {
    constexpr size_t mostFavourites = 3;
    Overview overview{.kills = profile.stat(Stat::Kills),
                      .deaths = profile.stat(Stat::Deaths),
                      .killRatio = shareOf(profile.stat(Stat::Kills), profile.stat(Stat::Deaths)),
                      .wins = profile.stat(Stat::Wins),
                      .losses = profile.stat(Stat::Losses),
                      .ties = profile.stat(Stat::Ties),
                      .winRatio = shareOf(profile.stat(Stat::Wins), profile.stat(Stat::Losses)),
                      .seconds = profile.stat(Stat::Seconds),
                      .headshots = profile.stat(Stat::Headshots),
                      .assists = profile.stat(Stat::Assists),
                      .bestStreak = profile.stat(Stat::KillStreak),
                      .bestWinStreak = profile.stat(Stat::WinStreak),
                      .accuracy = shareOf(profile.stat(Stat::Hits), profile.stat(Stat::Shots))};
    for (const Challenge& challenge : profile.tables().challenges) {
        overview.stagesDone += profile.standing(challenge).stagesDone;
        overview.stages += static_cast<int>(challenge.stages.size());
    }
    for (const WeaponRecord& record : weaponRecords(profile)) {
        if (record.kills > 0 && overview.favourites.size() < mostFavourites)
            overview.favourites.push_back(record);
    }
    return overview;
}

std::vector<WeaponRecord> weaponRecords(const Profile& profile) {
    std::vector<WeaponRecord> records;
    for (const Item* item : profile.tables().everyItem()) {
        if (item->kind > ItemKind::OtherWeapon) continue;
        WeaponRecord& record = records.emplace_back(WeaponRecord{item});
        for (const WeaponFigure& figure : weaponFigures)
            record.*figure.member = profile.number(Profile::Part::Game, weaponKey(*item, figure));
    }
    std::ranges::stable_sort(records, std::greater{}, [](const WeaponRecord& record) {
        return std::pair{record.kills, record.secondsHeld};
    });
    return records;
}

void addToWeapon(Profile& profile, const WeaponRecord& more) {
    const Profile::Together together{profile};
    for (const WeaponFigure& figure : weaponFigures) {
        if (more.*figure.member != 0)
            profile.change(Profile::Part::Game,
                           {weaponKey(*more.item, figure), Change::How::Add, more.*figure.member});
    }
}

}  // namespace oiw::profile
