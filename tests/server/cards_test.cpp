#include "bots/cards.h"

#include <algorithm>
#include <set>

#include <gtest/gtest.h>

#include "assets/library.h"
#include "assets/model.h"
#include "pack/built_pack.h"

namespace oiw::bots {
namespace {

TEST(Characters, ThatNeedNoInstallHaveTheirModelsInTheBasePack) {
    std::vector<sim::Character> all = sim::findCharacters(test::builtPack());
    std::erase_if(all, [](const sim::Character& character) { return !character.game.empty(); });
    EXPECT_EQ(std::ranges::count(all, false, &sim::Character::campaign), 34);
    for (const sim::Character& character : all) {
        for (const std::string& model : {character.body, character.head, character.hands}) {
            EXPECT_TRUE(character.campaign || model.empty() ||
                        test::builtPack().find<assets::Model>(model) != nullptr)
                << model;
        }
    }
}

TEST(Characters, AreWornByHalfOfTheBotsOnTheirOwnSideAndFromOneZone) {
    const std::vector<sim::Character> all = sim::findCharacters(test::builtPack());
    base::Random seeds{1};
    int wearers = 0;
    for (int match = 0; match < 20; ++match) {
        const std::vector<sim::Character> cast = pickCast(all, {seeds.next()});
        std::set<std::string> zones{""};
        for (int bot = 0; bot < 20; ++bot) {
            const auto side = static_cast<sim::Team>(bot % 2);
            const sim::Character* worn = sim::findCharacter(all, pickCharacter(cast, side, {seeds.next()}));
            if (worn == nullptr) continue;
            ++wearers;
            zones.insert(worn->zone);
            EXPECT_TRUE(worn->side == side && !worn->campaign && worn->game.empty()) << worn->reference;
        }
        EXPECT_LE(zones.size(), 2U);
    }
    EXPECT_NEAR(wearers, 200, 40);
}

TEST(Characters, OfAnotherGameAreWornByBotsOnlyOnItsMaps) {
    const std::vector<sim::Character> all = sim::findCharacters(test::builtPack());
    for (uint64_t seed = 0; seed < 10; ++seed) {
        const std::vector<sim::Character> cast = pickCast(all, {seed}, "t5-mp_nuked");
        EXPECT_EQ(cast.size(), 10U);  // two factions of five
        for (const sim::Character& character : cast)
            EXPECT_EQ(sim::gameOfCharacter(all, character.number), "t5");
        for (const sim::Character& character : pickCast(all, {seed}, "mp_top-floor"))
            EXPECT_EQ(character.game, "");
    }
}

}  // namespace
}  // namespace oiw::bots
