// Whole matches through the real server, and what the bots are seen to do in them.
#include <set>

#include <gtest/gtest.h>

#include "bots/bots.h"
#include "server/hosted_match.h"

namespace oiw::bots {
namespace {

// All that the bots said of themselves, and the weapons that they hurt enemies with.
struct Chronicle {
    Chronicle(sim::Mode mode, int seconds) {
        base::Jobs jobs;
        server::MatchOptions options{.map = "mp_oiw_town", .mode = mode, .bots = 18, .skill = 0.6F};
        options.modes[static_cast<size_t>(mode)].scoreLimit = 0;
        server::HostedMatch match{options, jobs};
        server::Server& server = match.server();
        for (int tick = 0; tick < seconds * 1000 / sim::tickMs; ++tick) {
            server.tick();
            for (const sim::Event& event : server.snapshot().events) {
                if (event.isBlow() && server.snapshot().areEnemies(event.actor, event.target))
                    text += match.level().weapons[event.weapon].name + "\n";
                cookedKills +=
                    event.kind == sim::EventKind::Kill && (event.facts & sim::fact::cooked) != 0 ? 1 : 0;
            }
            text += server.describeBot(static_cast<sim::Slot>(tick % options.bots)) + "\n";
        }
    }

    void expectAll(std::initializer_list<const char*> deeds) const {
        for (const char* deed : deeds) EXPECT_TRUE(text.find(deed) != std::string::npos) << deed;
    }

    std::string text;
    int cookedKills = 0;
};

TEST(SlowTactics, EachTacticAndEachPartOfTheKitComesUpInAMatch) {
    const Chronicle match{sim::Mode::TeamDeathmatch, 600};
    match.expectAll({"hunting", "holding", "investigating", "flanking", "fighting", "taking cover",
                     "fleeing a frag", "setting a claymore", "knows of a claymore", "using C4",
                     "firing a rocket", "the UAV showed", "frag_grenade_mp", "flash_grenade_mp",
                     "concussion_grenade_mp", "claymore_mp", "rpg_mp", "artillery_mp"});
    EXPECT_GT(match.cookedKills, 0);
}

TEST(SlowTactics, EachModesJobsAreSharedOut) {
    Chronicle{sim::Mode::Domination, 100}.expectAll({"taking the", "keeping the", "fighting about the"});
    Chronicle{sim::Mode::Headquarters, 200}.expectAll(
        {"taking the", "keeping the", "breaking the", "guarding the"});
    Chronicle{sim::Mode::Sabotage, 100}.expectAll(
        {"fetching the", "planting at the", "escorting to the", "guarding the"});
}

TEST(SkillMix, IsDealtAlikeToBothSidesWithRanksToMatch) {
    base::Jobs jobs;
    const server::MatchOptions options{.map = "mp_oiw_yard", .bots = 24};
    server::HostedMatch match{options, jobs};
    for (int tick = 0; tick < 3; ++tick) match.server().tick();
    std::array<std::multiset<float>, 2> skills;
    std::array<std::set<int>, 2> ranks;  // of the worse, and of the better
    for (const sim::PlayerView& bot : match.server().snapshot().players) {
        const float skill = match.server().computerPlayers()->skillOf(bot.slot).value_or(0);
        skills[indexOf(bot.team)].insert(skill);
        if (glm::abs(skill - 0.5F) > 0.15F) ranks[skill > 0.5F ? 1 : 0].insert(bot.card.rank);
    }
    EXPECT_EQ(skills[0], skills[1]);
    ASSERT_FALSE(ranks[0].empty() || ranks[1].empty());
    EXPECT_LT(*ranks[0].rbegin(), *ranks[1].begin());
}

}  // namespace
}  // namespace oiw::bots
