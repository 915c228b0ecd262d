#include "menu/desk.h"
#include "support/refusal.h"

namespace oiw::test {
namespace {

TEST(MenuSource, ExpandsMacrosAndIncludesHoweverTheFileWasSaved) {
    const std::map<std::string, std::string> files{
        {"ui/style.inc",
         "#ifndef WIDE\r\n#define WIDE 100\r\n#endif\r\n#define PREFIX \"ocd_\"\r\n"
         "#define ROW(n, id) itemDef { name row_##n text #id \\ \r\n rect 0 (n * 20 + 5) WIDE -10 2 3 }\r\n"},
        {"a.menu",
         "\xEF\xBB\xBF#define WIDE (3 * 50)\n#include \"ui\\style.inc\"\n"
         "{ menuDef { name PREFIX\"popup\" /* none */\n#if WIDE > 100 && !defined(PC)\nROW(2, two words)\n"
         "#else\nROW(9, no)\n#endif\n onOpen { setdvar x -1; open \"b\" } } }"}};
    const auto menus =
        formats::compileMenus("a.menu", [&](const std::string& path) { return files.at(path); });
    ASSERT_EQ(menus.size(), 1);
    EXPECT_EQ(menus[0].name, "ocd_popup");
    EXPECT_EQ(menus[0].onOpen, R"("setdvar" "x" "-1" ; "open" "b" )");
    ASSERT_EQ(menus[0].items.size(), 1);
    const assets::MenuItem& item = menus[0].items[0];
    EXPECT_EQ(item.window.name, "row_2");
    EXPECT_EQ(item.text, "two words");
    EXPECT_EQ(item.window.inParent.corner, Vec2(0, 45));
    EXPECT_EQ(item.window.inParent.size, Vec2(150, -10));
    EXPECT_EQ(item.window.inParent.verticalAlign, 3);
}

TEST(MenuSource, NamesTheLineAndTheMistake) {
    EXPECT_REFUSED(compileText("menuDef {\n name a\n colour 1 }"), "test.menu:3: 'colour' means nothing");
    EXPECT_REFUSED(compileText("menuDef { name \"a }"), "test.menu:1: this string never ends");
    EXPECT_REFUSED(compileText("menuDef { name a"), "the file ends too soon");
    EXPECT_REFUSED(compileText("\n#include \"gone.h\""), "test.menu:2: there is no file 'gone.h'");
    EXPECT_REFUSED(compileText("#include \"test.menu\""), "more than 16 deep");
    EXPECT_REFUSED(compileText("#ifdef A\n"), "has no #endif");
    EXPECT_REFUSED(compileText("#define A(x) x\nA(1, 2)"), "A takes 1 arguments, not 2");
    EXPECT_REFUSED(compileText("menuDef { rect (1 / 0) 0 0 0 }"), "divides by zero");
    EXPECT_REFUSED(compileText("menuDef { visible when(nope(1)) }"), "there is no function 'nope'");
    EXPECT_REFUSED(compileText("menuDef { border " + std::string(100, '(')), "nested more than 64 deep");
}

}  // namespace
}  // namespace oiw::test
