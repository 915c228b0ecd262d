// Whole matches through the real server, and what the bots are seen to do in them.
#include <set>

#include <gtest/gtest.h>

#include "bots/bots.h"
#include "server/hosted_match.h"

namespace oiw::bots {
namespace {

// Plays matches until the bots have said each of those things of themselves, or hurt an enemy with a weapon
// of that name. Some come up once in a few matches, so the limit is far more than is usually played.
void expectDeeds(const std::string& map, sim::Mode mode, std::vector<std::string_view> deeds) {
    constexpr uint64_t mostMatches = 40;
    constexpr int ticksInMatch = 100000 / sim::tickMs;
    const auto note = [&](const std::string& text) {
        std::erase_if(deeds, [&](std::string_view deed) { return text.find(deed) != std::string::npos; });
    };
    base::Jobs jobs;
    for (uint64_t seed = 1; seed <= mostMatches && !deeds.empty(); ++seed) {
        server::MatchOptions options{.map = map, .mode = mode, .bots = 18, .skill = 0.6F, .seed = seed};
        options.modes[static_cast<size_t>(mode)].scoreLimit = 0;
        server::HostedMatch match{options, jobs};
        server::Server& server = match.server();
        for (int tick = 0; tick < ticksInMatch && !deeds.empty(); ++tick) {
            server.tick();
            for (const sim::Event& event : server.snapshot().events) {
                if (!event.isBlow() || !server.snapshot().areEnemies(event.actor, event.target)) continue;
                note(match.level().weapons[event.weapon].name);
                if ((event.facts & sim::fact::cooked) != 0) note("a cooked frag");
            }
            note(server.describeBot(static_cast<sim::Slot>(tick % options.bots)));
        }
    }
    EXPECT_EQ(deeds, std::vector<std::string_view>{});
}

TEST(SlowTactics, EachTacticAndEachPartOfTheKitComesUpInAMatch) {
    expectDeeds("mp_oiw_yard", sim::Mode::TeamDeathmatch,
                {"hunting", "holding", "investigating", "flanking", "fighting", "taking cover",
                 "fleeing a frag", "setting a claymore", "knows of a claymore", "using C4", "firing a rocket",
                 "the UAV showed", "frag_grenade_mp", "a cooked frag", "flash_grenade_mp",
                 "concussion_grenade_mp", "claymore_mp", "rpg_mp", "artillery_mp"});
}

TEST(SlowTactics, EachModesJobsAreSharedOut) {
    const std::string town = "mp_oiw_town";
    expectDeeds(town, sim::Mode::Domination, {"taking the", "keeping the", "fighting about the"});
    expectDeeds(town, sim::Mode::Headquarters, {"taking the", "keeping the", "breaking the", "guarding the"});
    expectDeeds(town, sim::Mode::Sabotage,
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
