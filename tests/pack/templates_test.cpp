// Variables and templates, and the statements that make one model or weapon from another.
#include "pack/templates.h"

#include <algorithm>

#include <gtest/gtest.h>

#include "pack/models/icons.h"
#include "pack/models/models.h"
#include "support/refusal.h"

namespace oiw::pack {
namespace {

std::vector<Statement> expanded(const std::string& text) {
    return expandTemplates(parseSource(text, "test.txt"));
}

std::string printed(std::span<const Statement> statements) {
    std::string text;
    for (const Statement& statement : statements) {
        text += statement.keyword;
        for (const std::string& word : statement.arguments) text += " " + word;
        text += statement.children.empty() ? ";" : "{" + printed(statement.children) + "}";
    }
    return text;
}

TEST(Templates, Expand) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"let at 1 2 3; box $at", "box 1 2 3;"},
        {"let none; box $none a$(none)b", "box ab;"},
        {"let side le; bone j_$(side)_0; loc$side 1", "bone j_le_0;locle 1;"},
        {"let a 1; group { let a 2; x $a }; x $a", "x 2;x 1;"},
        {"let a 1; default a 2; default b 3; x $a $b", "x 1 3;"},
        {"let a -2; x =1-$a*3 =-$a/4", "x 7 0.5;"},
        {"each n a b { x $n { y $n } }; each n { z }", "x a{y a;}x b{y b;}"},
        {"t 1 2 3; template t first rest... { x $rest $first }", "x 2 3 1;"},
        {"template t { x $outer }; group { let outer 5; t }", "x 5;"},
        {"template t { x }; let chosen t; $chosen", "x;"}};
    for (const auto& [source, result] : cases) EXPECT_EQ(printed(expanded(source)), result) << source;
}

TEST(Templates, MistakesNameTheirLine) {
    EXPECT_REFUSED(expanded("\nx $a"), "test.txt:2: there is no variable 'a'");
    EXPECT_REFUSED(expanded("let a 1 2\nx b$a"), "test.txt:2: 'a' is several words");
    EXPECT_REFUSED(expanded("let muzzle 1\nlet muzle 2; x $muzzle"), "test.txt:2: nothing uses the variable");
    EXPECT_REFUSED(expanded("\nx =1/0"), "test.txt:2: '=1/0' is no sum");
    EXPECT_REFUSED(expanded("\nx =1+"), "test.txt:2: '=1+' is no sum");
    EXPECT_REFUSED(expanded("template t a {}\nt"), "test.txt:2:");
    EXPECT_REFUSED(expanded("template t {}\nt { x }"), "test.txt:2: a template takes no block");
    EXPECT_REFUSED(expanded("template t {}\ntemplate t {}"), "test.txt:2: there is already");
}

TEST(Templates, AMistakeInsideOneNamesTheCallToo) {
    EXPECT_REFUSED(expanded("template t {\nx $a }\nt"), "test.txt:3: in test.txt:2: there is no variable");
    EXPECT_REFUSED(compileModels(expanded("template t {\nteapot }\nmodel m { t }")),
                   "test.txt:3: in test.txt:2: a model cannot hold 'teapot'");
}

TEST(Templates, CannotGrowWithoutEnd) {
    EXPECT_REFUSED(expanded("template t { t }; t"), "nest deeper");
    std::string words = "let a x";
    std::string letters = "let a x";
    std::string variables;
    for (int doubling = 0; doubling < 30; ++doubling) {
        words += "; let a $a $a";
        letters += "; let a $a$a";
    }
    for (int count = 0; count < 300; ++count) variables += "let a 1\n";
    EXPECT_REFUSED(expanded(words), "grow to over");
    EXPECT_REFUSED(expanded(letters), "longer than");
    EXPECT_REFUSED(expanded(variables + "x $a"), "test.txt:257: over 256 variables");
}

constexpr std::string_view plainModel =
    "model plain { bone root; bone lid parent root; paint p oak; use p; box size 4; "
    "piece on lid at 0 0 2.6 { box size 4 4 1 }; occlusion 1 spacing 1 }\n";

assets::Model variantOf(const std::string& changes) {
    return compileModels(expanded(std::string{plainModel} + "model other from plain { " + changes + " }"))
        .at(1);
}

TEST(ModelVariants, ARepaintedOneSharesItsVertices) {
    const auto models =
        compileModels(expanded(std::string{plainModel} + "model other from plain { repaint oak ash }"));
    const assets::ModelSurface& plain = models.at(0).lods[0].surfaces.at(0);
    const assets::ModelSurface& other = models.at(1).lods[0].surfaces.at(0);
    EXPECT_EQ(plain.material, "oak");
    EXPECT_EQ(other.material, "ash");
    EXPECT_EQ(other.vertices.bytes().data(), plain.vertices.bytes().data());
}

TEST(ModelVariants, DropAddAndShift) {
    EXPECT_EQ(variantOf("drop lid").lods[0].surfaces.size(), 1U);
    EXPECT_EQ(variantOf("paint p ash; use p; box size 1").lods[0].surfaces.size(), 3U);
    EXPECT_EQ(variantOf("shift lid 1 2 3").bones.at(1).bindTranslation, (Vec3{1, 2, 3}));
    EXPECT_REFUSED(variantOf("drop hinge"), "test.txt:2: there is no bone 'hinge'");
    EXPECT_REFUSED(compileModels(expanded("model a from b {}")), "test.txt:1: there is no model 'b'");
}

TEST(ModelVariants, ABoneApartCastsNoShade) {
    const auto darkest = [](const std::string& source) {
        const assets::Model model = compileModels(expanded(source)).at(0);
        int least = 255;
        for (const assets::ModelVertex vertex : model.lods[0].surfaces.at(0).vertices)
            least = std::min<int>(least, vertex.colour[0]);
        return least;
    };
    std::string source{plainModel};
    EXPECT_LT(darkest(source), 60);
    EXPECT_GT(darkest(source.insert(source.find("occlusion"), "apart lid; ")), 200);
}

TEST(Icons, HaveTheirSizeOrNameTheirLine) {
    assets::Bundle bundle{.models = compileModels(expanded(std::string{plainModel}))};
    const auto add = [&](const std::string& text) { addIcon(expanded(text).at(0), bundle); };
    add("icon a plain size 64 32 hide lid");
    EXPECT_EQ(bundle.materials.at(0).colourMap.image, bundle.images.at(0).name);
    EXPECT_REFUSED(add("icon a plain size 64"), "test.txt:1: there is already");
    EXPECT_REFUSED(add("icon b plain size 60"), "test.txt:1: a side must be");
    EXPECT_REFUSED(add("icon b plain size 64 only hinge"), "test.txt:1: the icon shows nothing");
}

TEST(WeaponSource, AVariantInheritsAndMakesOnlyTheAnimationsThatAreNew) {
    const WeaponSources read = readWeapons(expanded(R"(
        template moves { motions { animation idle; animation reload timed; animation melee } }
        weapon a { damage 40; reloadTime 2; idleAnim still; reloadAnim slow; moves }
        weapon b from a { reloadTime 1; reloadAnim quick; moves })"));
    EXPECT_EQ(read.weapons.at(1).damage, 40);
    EXPECT_EQ(printed(std::span{read.rigs.at(0).children}.subspan(1)),
              "animation still;animation slow lasts 2;");
    EXPECT_EQ(printed(std::span{read.rigs.at(1).children}.subspan(1)), "animation quick lasts 1;");
}

TEST(WeaponSource, MistakesNameTheirLine) {
    EXPECT_REFUSED(readWeapons(expanded("weapon a {\ndamadge 1 }")), "test.txt:2: a weapon has no key");
    EXPECT_REFUSED(readWeapons(expanded("weapon a {\ndamage much }")), "test.txt:2:");
    EXPECT_REFUSED(readWeapons(expanded("weapon a {\nweaponClass sword }")), "test.txt:2: there is no");
    EXPECT_REFUSED(readWeapons(expanded("\nweapon a from b {}")), "test.txt:2: there is no weapon 'b'");
    EXPECT_REFUSED(readWeapons(expanded("weapon a { motions {\nanimation juggle } }")), "test.txt:2:");
    EXPECT_REFUSED(readWeapons(expanded("\nweapon a { hideTags a b c d e f g h i }")), "test.txt:2");
}

}  // namespace
}  // namespace oiw::pack
