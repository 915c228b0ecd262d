#include "formats/text/character_script.h"

#include <map>
#include <set>

#include <gtest/gtest.h>

#include "base/error.h"
#include "base/random.h"

namespace oiw::formats {
namespace {

class CharacterScripts : public testing::Test {
public:
    std::optional<Look> read(std::string_view recipe, size_t variety = 0) const {
        const auto script = [&](const std::string& path) -> std::optional<std::string_view> {
            const auto found = scripts.find(path);
            return found != scripts.end() ? std::optional<std::string_view>{found->second} : std::nullopt;
        };
        return readLook(recipe, variety,
                        {script, [&](const std::string& model) { return models.contains(model); }});
    }

    std::set<std::string> models{"body", "stump", "bare", "for_hat", "hat", "arms"};
    std::map<std::string, std::string> scripts{
        {"xmodelalias/heads.gsc", R"(main() { a[0] = "bare"; a[1] = "cut"; a[2] = "For_Hat"; return a; })"},
        {"character/one.gsc", R"(// self setModel("stump");
            main() {
                self setModel("Body"); /* self attach("stump"); */
                codescripts\character::attachHead("heads", xmodelalias\heads::main());
                if (issubstr(self.headModel, "hat")) { self.hatModel = "hat"; self attach(self.hatModel); }
                self.torsoDmg1 = "stump"; self.gearModel = "cut"; self attach(self.gearModel, "", true);
                self setViewmodel("arms");
            }
            precache() { self setModel("stump"); })"},
        {"character/cut.gsc", R"(main() { self setModel("cut"); })"},
        {"mptype/any.gsc", R"(main() { switch (codescripts\character::get_random_character(2)) {
            case 0: character\cut::main(); break; case 1: character\one::main(); break; } })"}};
};

TEST_F(CharacterScripts, ChooseAmongTheModelsThatThereAre) {
    EXPECT_EQ(read("character/one"), (Look{"body", {"bare"}, "arms"}));
    EXPECT_EQ(read("character/one", 1), (Look{"body", {"for_hat", "hat"}, "arms"}));
    EXPECT_EQ(read("mptype/any"), (Look{"body", {"bare"}, "arms"}));
    for (const char* recipe : {"character/cut", "character/none", ""}) EXPECT_EQ(read(recipe), std::nullopt);
}

TEST_F(CharacterScripts, OfBlackOpsListEachFaction) {
    scripts["mpbody/camo.gsc"] = R"(main() {
        level.cac_assets["b"]["camo"] = "stump"; level.cac_assets[ "a" ][ "viewmodel" ][ "camo" ] = "arms";
        level.cac_assets[ "a" ][ "camo" ] = "body"; } get_default_head() { return( "hood" ); })";
    scripts["mphead/hood.gsc"] = R"(main() { level.cac_assets["a"]["hood"] = "bare"; })";
    EXPECT_EQ(read("mpbody/camo a"), (Look{"body", {"bare"}, "arms"}));
    EXPECT_EQ(read("mpbody/camo b"), (Look{"stump", {}, ""}));
    EXPECT_EQ(read("mpbody/camo c"), std::nullopt);
}

TEST_F(CharacterScripts, EndWhenTheyCallThemselvesAndHaveALimit) {
    scripts["character/loop.gsc"] = R"(main() { character\loop::main(); character\loop::main(); })";
    EXPECT_EQ(read("character/loop"), std::nullopt);
    scripts["character/loop.gsc"].resize(maxCharacterScriptSize + 1, ' ');
    EXPECT_THROW(read("character/loop"), base::Error);
}

TEST_F(CharacterScripts, NameOnlyModelsThatThereAreHoweverTheyAreDamaged) {
    base::Random random{15};
    const std::string whole = scripts["character/one.gsc"];
    for (int round = 0; round < 200; ++round) {
        std::string& text = scripts["character/one.gsc"] = whole;
        text.erase(random.below(static_cast<uint32_t>(text.size())), random.below(60));
        const std::optional<Look> look = read("character/one", random.below(3));
        if (!look) continue;
        EXPECT_TRUE(models.contains(look->body)) << text;
        for (const std::string& model : look->worn) EXPECT_TRUE(models.contains(model)) << text;
    }
}

}  // namespace
}  // namespace oiw::formats
