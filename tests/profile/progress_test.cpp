// XP, ranks, unlocks, the record, classes, identity and supply drops.
#include <set>

#include "careers.h"
#include "profile/classes.h"
#include "profile/identity.h"
#include "profile/record.h"
#include "profile/supply.h"
#include "support/property.h"
#include "support/refusal.h"

namespace oiw::profile {
namespace {

using Lines = std::vector<std::string>;

const sim::Level& armouryLevel() {
    static const sim::Level level = sim::levelWithSpawn(sim::openGround(), sim::packWeapons());
    return level;
}

TEST(Xp, IsCoD4s) {
    for (const auto& [mode, kill] : {std::pair{sim::Mode::Domination, 10}, {sim::Mode::FreeForAll, 5}}) {
        Bout bout{mode};
        bout.kill();
        EXPECT_EQ(bout.profile.xp(), kill);
        bout.kill({.head = true});
        EXPECT_EQ(bout.profile.xp(), 3 * kill);
        bout.hear(sim::Notice::Assist);
        bout.hear(sim::Notice::Secured);
        bout.kill({.facts = sim::fact::friendly, .target = 2});
        bout.kill({.target = Bout::me});
        EXPECT_EQ(bout.profile.xp(), 3 * kill + 2 + 30);
        EXPECT_EQ(bout.profile.stat(Stat::Kills), 2);
        EXPECT_EQ(bout.profile.stat(Stat::TeamKills), 1);
        EXPECT_EQ(bout.profile.stat(Stat::Suicides), 1);
    }
}

// Four minutes at level 1 are worth 4 x 3.5.
TEST(Xp, HasAMatchBonusByTimeLevelAndOutcome) {
    using Side = std::optional<sim::Team>;
    for (const auto& [winner, bonus] :
         {std::pair{Side{sim::Team::Allies}, 14}, {Side{}, 10}, {sim::Team::Axis, 7}}) {
        Bout bout{sim::Mode::Domination};
        bout.wait(240);
        bout.die();
        bout.end(winner);
        bout.wait(5);
        EXPECT_EQ(bout.profile.xp(), bonus);
        EXPECT_EQ(bout.profile.takeNews().at(0).xp, bonus);
        EXPECT_EQ(bout.profile.matchCount(), 1U);
    }
}

TEST(Ranks, Are55AndAPromotionNamesWhatItOpens) {
    Career career;
    Profile& profile = career.profile;
    EXPECT_EQ(profile.tables().ranks.size(), 55U);
    profile.giveXp(2429);
    profile.takeNews();
    EXPECT_FALSE(profile.isOpen({"m4"}));
    EXPECT_EQ(profile.xpToGo(), 1);
    profile.giveXp(1);
    const News news = profile.takeNews().at(0);
    EXPECT_EQ(news.text, "Sergeant");
    EXPECT_EQ(news.unlocks, Lines{"New Weapon: M4 Carbine"});
    EXPECT_TRUE(profile.isOpen({"m4"}) && profile.isNew({"m4"}));
    EXPECT_EQ(profile.stat(252), 9);
    profile.markSeen({"m4"});
    EXPECT_EQ(profile.stat(3026) & 0x10001, 1);
    for (int twice = 0; twice < 2; ++twice) profile.giveXp(INT32_MAX);
    EXPECT_EQ(std::pair(profile.rank(), profile.xpToGo()), std::pair(54, 0));
}

TEST(Unlocks, CanAllBeOpenedAndClosedAgainWhateverAMenuWritesBack) {
    Career career;
    Profile& profile = career.profile;
    profile.setUnlocks(Unlocks::Everything);
    EXPECT_TRUE(profile.isOpen({"barrett", "acog"}) && profile.isOpen({"specialty_rof"}));
    for (int index = 0; index < statCount; index += index < 300 || index > 2999 ? 1 : 100)
        profile.setStat(index, profile.stat(index));
    profile.setUnlocks(Unlocks::Earned);
    EXPECT_FALSE(profile.isOpen({"barrett"}) || profile.isOpen({"specialty_rof"}));
    EXPECT_TRUE(profile.isOpen({"ak47", "gl"}));
}

TEST(Unlocks, GoldComesWithAWholeTier) {
    Bout bout;
    bout.kill({.weapon = "m1014", .head = true}, 100);
    bout.kill({.weapon = "winchester1200", .head = true}, 99);
    EXPECT_FALSE(bout.profile.isOpen({"m1014", "camo_gold"}));
    bout.kill({.weapon = "winchester1200", .head = true});
    EXPECT_TRUE(bout.profile.isOpen({"m1014", "camo_gold"}));
}

TEST(Record, HoldsEachMatchAndWeaponAndCountsARepeatedSnapshotOnce) {
    Bout bout;
    bout.tracker->setReplay("one.replay");
    const sim::WeaponId rifle = sim::findWeapon(sim::packWeapons(), "m4_reflex_mp");
    bout.now.players[0].weapon = rifle;
    for (int shot = 0; shot < 4; ++shot)
        bout.add({.kind = sim::EventKind::Shot, .actor = 0, .weapon = rifle});
    for (const sim::Slot target : std::array<sim::Slot, 2>{1, 3})
        bout.deal({.weapon = "m4", .target = target, .kind = sim::EventKind::Damage});
    bout.deal({.weapon = "m4_reflex", .head = true});
    bout.tracker->see(bout.now, 0);
    bout.kill({"m4_silencer"});
    bout.die();
    bout.kill({"usp"});
    bout.wait(60);
    bout.now.match.teamScores = {750, 400};
    bout.end(sim::Team::Allies);
    bout.begin();
    bout.wait(20);
    bout.tracker.reset();

    const Overview overview = overviewOf(bout.profile);
    EXPECT_EQ(std::tuple(overview.kills, overview.deaths, overview.headshots, overview.bestStreak),
              std::tuple(3, 1, 1, 2));
    EXPECT_EQ(std::tuple(overview.wins, overview.losses, overview.seconds), std::tuple(1, 0, 80));
    const WeaponRecord& best = overview.favourites.at(0);
    EXPECT_EQ(best.item->reference, "m4");
    EXPECT_EQ(std::tuple(best.kills, best.headshots, best.deaths, best.shots, best.hits, best.secondsHeld),
              std::tuple(2, 1, 1, 4, 1, 60));
    const std::vector<PlayedMatch> history = bout.profile.matches(0, 9);
    ASSERT_EQ(history.size(), 2U);
    EXPECT_EQ(history[0].outcome, Outcome::Left);
    EXPECT_EQ(std::tuple(history[1].outcome, history[1].ownScore, history[1].otherScore, history[1].replay),
              std::tuple(Outcome::Won, 750, 400, "one.replay"));
    EXPECT_EQ(history[1].xp, bout.profile.xp());
}

TEST(Record, CountsNothingForASpectatorOrForOneWhoComesAtTheEnd) {
    Bout bout;
    bout.now.players[0].spectator = true;
    bout.wait(700);
    bout.end(sim::Team::Allies);
    bout.now.players[0].spectator = false;
    bout.wait(5);
    EXPECT_EQ(std::tuple(bout.profile.xp(), bout.profile.matchCount(), dropsWaiting(bout.profile)),
              std::tuple(0, size_t{0}, 0));
}

TEST(Classes, StartAsTheStockOnesAndTakeARedDotOnceItIsEarned) {
    Bout bout;
    Profile& profile = bout.profile;
    for (int slot = 0; slot < classCount; ++slot)
        EXPECT_EQ(loadoutOf(profile, customClass(profile, slot), armouryLevel()),
                  armouryLevel().arsenal.classes.at(slot).loadout);
    const auto with = [&](const char* attachment) {
        return withChoice(profile.tables(), customClass(profile, 0), ClassPart::PrimaryAttachment,
                          attachment);
    };
    bout.kill({"m16_gl"}, 24);
    EXPECT_REFUSED(saveClass(profile, 0, with("reflex")),
                   "Red Dot Sight is locked. Unlocked by M16A4 Marksman I");
    bout.kill({"m16_gl"}, 51);
    saveClass(profile, 0, with("reflex"));
    EXPECT_EQ(std::pair(profile.stat(202), profile.stat(205)), std::pair(2, 190));
    saveClass(profile, 0, with("silencer"));
    EXPECT_EQ(customClass(profile, 0).primary.weapon(), "m16_reflex_silencer_mp");
    profile.setStat(202, 1);  // as CoD4's menu would
    EXPECT_EQ(customClass(profile, 0).primary.weapon(), "m16_acog_mp");
}

TEST(Classes, StayLegalAndAreSavedWholeThroughAnyChoices) {
    Career career;
    Profile& profile = career.profile;
    profile.setUnlocks(Unlocks::Everything);
    test::expectProperty(40, [&] {
        CustomClass edited = customClass(profile, 2);
        for (int step = 0; step < 12; ++step) {
            const auto part = static_cast<ClassPart>(test::drawBelow(9));
            const std::vector<Choice> choices = choicesFor(profile, edited, part);
            const auto index = static_cast<size_t>(test::drawBelow(static_cast<int>(choices.size())));
            edited = withChoice(profile.tables(), edited, part, choices[index].reference);
            RC_ASSERT(choices[index].chosen || choicesFor(profile, edited, part).at(index).chosen);
            CustomClass carried =
                classOf(profile.tables(), loadoutOf(profile, edited, armouryLevel()), sim::packWeapons());
            carried.name = edited.name;
            RC_ASSERT(carried == edited);
        }
        saveClass(profile, 2, edited);
        RC_ASSERT(customClass(profile, 2) == edited);
    });
}

TEST(Classes, AreLegalWhateverTheStatsHold) {
    Career career;
    test::expectProperty(200, [&] {
        career.profile.setStat(201 + test::drawBelow(9), test::drawBelow(test::drawBelow(2) == 0 ? 8 : 200));
        const sim::Loadout loadout =
            loadoutOf(career.profile, customClass(career.profile, 0), armouryLevel());
        RC_ASSERT(sim::faultOf(loadout, sim::packWeapons()).empty());
    });
}

TEST(Classes, HaveBarsThatRankGunsAndShowEachVariant) {
    const auto bars = [](std::string_view name, sim::VariantId variant = 0) {
        return attributesOf(sim::packWeapons().at(sim::findWeapon(sim::packWeapons(), name)), variant);
    };
    const auto leads = [&](sim::Quality quality, std::string_view better, std::string_view worse) {
        return bars(better)[static_cast<size_t>(quality)] > bars(worse)[static_cast<size_t>(quality)];
    };
    using enum sim::Quality;
    EXPECT_TRUE(leads(Damage, "barrett_mp", "m4_mp") && leads(Range, "m4_mp", "m4_silencer_mp") &&
                leads(FireRate, "uzi_mp", "ak47_mp") && leads(Accuracy, "m60e4_grip_mp", "m60e4_mp") &&
                leads(Handling, "mp5_mp", "rpd_mp") && leads(Mobility, "mp5_mp", "rpd_mp"));
    EXPECT_TRUE(leads(Accuracy, "dragunov_mp", "m4_mp") && leads(FireRate, "m4_mp", "dragunov_mp"));
    for (sim::VariantId variant = 1; variant <= sim::maxVariant; ++variant) {
        for (size_t bar = 0; bar < sim::qualities.size(); ++bar)
            EXPECT_TRUE((bars("m4_mp", variant)[bar] <=> bars("m4_mp")[bar]) ==
                        (sim::variants()[variant].steps[bar] <=> 0));
    }
}

TEST(Identity, IsCutToItsLimitsAndTakesOnlyAnEarnedCard) {
    Bout bout;
    Identity wanted{"\xC3\x85"
                    "234567890123456789",
                    "CLANS", sim::stockEmblem(3), 4};
    wanted.emblem.paint(15, 15, 9);
    setIdentity(bout.profile, wanted);
    EXPECT_EQ(identityOf(bout.profile), (Identity{"\xC3\x85"
                                                  "234567890123456",
                                                  "CLAN", wanted.emblem, 0}));
    bout.kill(14);
    EXPECT_FALSE(hasEarned(bout.profile, 4));
    bout.kill();
    EXPECT_EQ(std::ranges::count(bout.profile.takeNews(), News::Kind::CallingCard, &News::kind), 1);
    setIdentity(bout.profile, wanted);
    const sim::Card card = cardOf(bout.profile);
    EXPECT_EQ(std::tuple(card.clan, card.callingCard, card.rank), std::tuple("CLAN", 4, bout.profile.rank()));
}

TEST(SupplyDrops, ComeEachTenMinutesOfPlayAcrossMatches) {
    Bout bout;
    bout.wait(400);
    bout.end({});
    bout.wait(12);
    bout.begin();
    bout.wait(199);
    EXPECT_TRUE(openDrop(bout.profile).empty());
    bout.wait(1);
    EXPECT_EQ(bout.profile.takeNews().back().kind, News::Kind::Drop);
    EXPECT_EQ(openDrop(bout.profile).size(), 3U);
    EXPECT_EQ(dropsWaiting(bout.profile), 0);
}

TEST(SupplyDrops, ComeWithAWholeMatchOfTenMinutesThatIsFirstSeenSomeTicksIn) {
    Bout bout;
    bout.tick(4);
    bout.tracker.emplace(bout.profile, sim::packWeapons(), "mp_test");
    bout.tick();
    bout.now.match.elapsedMs = 600'000 - sim::tickMs;
    bout.end({}, sim::MatchEnd::Time);
    EXPECT_EQ(bout.profile.matches(0, 1).at(0).seconds, 600);
    EXPECT_EQ(dropsWaiting(bout.profile), 1);
}

TEST(SupplyDrops, HoldAnotherGamesCharactersOnlyWhereTheyAreInstalled) {
    Career career;
    Profile& profile = career.profile;
    giveLuck(profile, 5);
    addSupplyTime(profile, 60 * secondsForDrop);
    const auto isBlackOps = [](const sim::Character& character) { return character.game == "t5"; };
    std::array<std::set<std::string_view>, 2> games;
    for (size_t drop = 0; drop < 60; ++drop) {
        for (const Prize& prize : drop < 30 ? openDrop(profile) : openDrop(profile, isBlackOps)) {
            games.at(drop / 30).insert(sim::gameOfCharacter(profile.tables().characters, prize.character));
            if (prize.character > UINT8_MAX) wearCharacter(profile, prize.character);
        }
    }
    EXPECT_EQ(games[0], (std::set<std::string_view>{""}));
    EXPECT_EQ(games[1], (std::set<std::string_view>{"", "t5"}));
    EXPECT_EQ(sim::gameOfCharacter(profile.tables().characters, cardOf(profile).character), "t5");
}

TEST(SupplyDrops, HoldNothingTwiceAndWhatTheyHoldReachesAMatch) {
    Career career;
    Profile& profile = career.profile;
    equipVariant(profile, "m16", sim::variantsOf("m16")[0]);
    wearCharacter(profile, 41);
    EXPECT_EQ(equippedVariant(profile, "m16") + wornCharacter(profile), 0);

    profile.change(Profile::Part::Common, {"drop_seed", Change::How::Set, 5});
    addSupplyTime(profile, 100 * secondsForDrop);
    std::set<std::string> titles;
    std::array<int, 4> early{};  // by rarity
    const size_t whole = allPrizes(profile.tables()).size();
    for (size_t drawn = 0; drawn < whole;) {
        for (const Prize& prize : openDrop(profile)) {
            EXPECT_EQ(titles.insert(prize.title).second, !prize.duplicate);
            early[static_cast<size_t>(prize.rarity)] += ++drawn <= 90 ? 1 : 0;
        }
    }
    EXPECT_EQ(titles.size(), whole);
    EXPECT_TRUE(std::ranges::is_sorted(early, std::greater{}));
    equipVariant(profile, "m16", sim::variantsOf("m16")[7]);
    wearCharacter(profile, 41);
    EXPECT_EQ(loadoutOf(profile, customClass(profile, 0), armouryLevel()).variants[0],
              sim::variantsOf("m16")[7]);
    EXPECT_EQ(cardOf(profile).character, 41);
    EXPECT_EQ(changesOf(13), (Lines{"+10% Damage", "-6% Fire Rate"}));

    // An edited file may claim another gun's variant. The class is played without it.
    profile.change(Profile::Part::Common, {"variants/m16", Change::How::SetBits, 1 << 24});
    profile.change(Profile::Part::Common, {"equipped/m16", Change::How::Set, 24});
    EXPECT_EQ(loadoutOf(profile, customClass(profile, 0), armouryLevel()).variants[0], 0);
}

}  // namespace
}  // namespace oiw::profile
