// Real mods' tables of ranks and stats.
#include "assets/tables.h"
#include "careers.h"
#include "install/content.h"
#include "profile/classes.h"
#include "support/corpus.h"

namespace oiw::profile {
namespace {

// Climbs every rank of the mod's own table, as its cells have them.
void climbRanks(const assets::Library& library, Bout& bout, int lastRank) {
    Profile& profile = bout.profile;
    const auto cell = [&](int rank, size_t column) {
        return std::string{
            lookUp(*library.find<assets::StringTable>("mp/rankTable.csv"), 0, std::to_string(rank), column)};
    };
    for (int rank = 1; rank <= lastRank; ++rank) {
        SCOPED_TRACE(rank);
        const int least = std::stoi(cell(rank, 2));
        profile.giveXp(least - 1 - profile.xp());
        ASSERT_EQ(profile.rank(), rank - 1);
        const std::string gun = cell(rank, 8);
        const bool opensGun = profile.tables().item(gun) != nullptr && !profile.isOpen({gun});
        profile.takeNews();
        profile.giveXp(1);
        ASSERT_EQ(profile.rank(), rank);
        const News news = profile.takeNews().at(0);
        EXPECT_EQ(news.text, assets::localized(library, cell(rank, 5)));
        EXPECT_TRUE(!opensGun || (profile.isOpen({gun}) && !news.unlocks.empty())) << gun;
    }
    EXPECT_EQ(profile.xpToGo(), 0);
}

TEST(RealMods, DriveACareerWithTheirOwnTables) {
    SKIP_WITHOUT_CORPUS();
    base::Jobs jobs;
    for (const auto& [mod, lastRank] : {std::pair{"leetmod", 64},
                                        {"bp_openwarfare", 64},
                                        {"efaya", 64},
                                        {"hns", 115},
                                        {"ebc_promod", 54}}) {
        SCOPED_TRACE(mod);
        const install::Content content{
            {.mod = (test::corpusFolder() / "mods" / mod).string(), .install = std::nullopt}, jobs};
        const auto tables = std::make_shared<const Tables>(readTables(content.library()));
        Bout bout{sim::Mode::TeamDeathmatch, tables};
        climbRanks(content.library(), bout, lastRank);

        bout.kill({"ak47"}, 25);
        const auto named = [&](std::string_view table, size_t keyColumn, std::string_view key,
                               size_t column) {
            return bout.profile.stat(
                std::stoi(std::string{lookUp(content.library(), table, keyColumn, key, column)}));
        };
        EXPECT_EQ(named("mp/playerStatsTable.csv", 1, "KILLS", 0), 25);
        EXPECT_EQ(named("mp/statsTable.csv", 4, "ak47", 1) & 5, 5);  // the gun and its red dot

        const sim::Level level = sim::levelWithSpawn(sim::openGround(), sim::findWeapons(content.library()));
        for (int slot = 0; slot < classCount; ++slot)
            EXPECT_NO_THROW(loadoutOf(bout.profile, customClass(bout.profile, slot), level));
    }
}

}  // namespace
}  // namespace oiw::profile
