#include "assets/library.h"

#include <gtest/gtest.h>

#include "assets/bundle.h"
#include "assets/stand_ins.h"

namespace oiw::assets {
namespace {

Bundle withRifle(int damage) {
    return {.weapons = {{.name = "AK47_mp", .damage = damage}}};
}

TEST(Library, TheHigherRankWinsWhateverTheOrder) {
    Library library;
    library.add(withRifle(1), {.rank = 16});
    library.add(withRifle(2), {.rank = 4});
    EXPECT_EQ(library.find<Weapon>("ak47_MP")->damage, 1);
}

TEST(Library, TheLaterLayerWinsATieUntilItIsRemoved) {
    Library library;
    library.add(withRifle(1), {.rank = 8});
    const LayerId later = library.add(withRifle(2), {.rank = 8});
    EXPECT_EQ(library.find<Weapon>("ak47_mp")->damage, 2);
    library.remove(later);
    EXPECT_EQ(library.find<Weapon>("ak47_mp")->damage, 1);
}

TEST(Library, TheBasePackLiesBelowEverythingButCanBeAskedAlone) {
    Library library;
    library.add(withRifle(1), {Family::Game, 0});
    library.add(withRifle(2), {Family::BasePack, 32});
    EXPECT_EQ(library.find<Weapon>("ak47_mp")->damage, 1);
    EXPECT_EQ(library.find<Weapon>("ak47_mp", Family::BasePack)->damage, 2);
}

TEST(Library, TypesDoNotShareNames) {
    Library library;
    library.add(withRifle(1), {});
    EXPECT_EQ(library.find<Model>("ak47_mp"), nullptr);
}

TEST(Library, GivesTheDefaultOfAMissingAssetUntilTheRealOneArrives) {
    Library library;
    EXPECT_EQ(library.findOrDefault<Weapon>("ak47_mp"), nullptr);
    library.add({.weapons = {{.name = "defaultweapon_mp", .damage = 7}}}, {});
    EXPECT_EQ(library.findOrDefault<Weapon>("ak47_mp")->damage, 7);
    EXPECT_FALSE(library.contains("weapon", "ak47_mp", Family::Game));

    library.add(withRifle(1), {});
    EXPECT_EQ(library.findOrDefault<Weapon>("ak47_mp")->damage, 1);
    EXPECT_TRUE(library.contains("weapon", "ak47_mp", Family::Game));
    EXPECT_FALSE(library.contains("xmodel", "ak47_mp", Family::Game));
    EXPECT_EQ(library.missing(), std::vector<std::string>{"weapon,ak47_mp"});
}

TEST(Library, ListsEachMissingOrDamagedImageOnce) {
    Library library;
    library.setPixelSource(
        [](std::string_view name) -> std::optional<Pixels> {
            if (name == "damaged") base::fail("damaged.iwi: cut short");
            return std::nullopt;
        },
        [](std::string_view name) { return name == "damaged"; });
    for (const char* name : {"absent", "ABSENT", "damaged"}) EXPECT_FALSE(library.pixels(name));
    EXPECT_TRUE(library.pixels("$white"));
    EXPECT_EQ(library.missing(), (std::vector<std::string>{"image,absent", "image,damaged"}));
}

TEST(Vertex, UvKeepsUInTheHighWord) {
    EXPECT_EQ(packUv({1, 2}), 0x3C004000U);
    EXPECT_EQ(unpackUv(0x3C004000), Vec2(1, 2));
    EXPECT_LT(glm::distance(unpackVector(packVector({0, -0.6F, 0.8F})), Vec3{0, -0.6F, 0.8F}), 0.006F);
}

TEST(StandIns, ThePacksMaterialShowsWhereTheWinnerLacksItsImage) {
    Library library;
    library.add({.materials = {{.name = "icon", .colourMap = {.image = "$white"}}}}, {Family::BasePack});
    library.add({.materials = {{.name = "icon", .colourMap = {.image = "absent"}}}}, {Family::Game});
    EXPECT_EQ(resolveMaterial(library, {.name = "icon"}).material.colourMap.image, "$white");
    EXPECT_EQ(library.missing(), std::vector<std::string>{"image,absent"});

    library.add({.materials = {{.name = "icon", .colourMap = {.image = "$black"}}}}, {Family::Game});
    EXPECT_EQ(findDrawable(library, "icon")->colourMap.image, "$black");
    EXPECT_EQ(findDrawable(library, "other"), nullptr);
}

}  // namespace
}  // namespace oiw::assets
