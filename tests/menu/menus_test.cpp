#include <fmt/format.h>

#include "menu/desk.h"

namespace oiw::test {
namespace {

using Lines = MenuDesk::Lines;

std::string buttonAt(const std::string& name, int x, int y) {
    return fmt::format(
        "itemDef {{ type 1 text {0} rect {1} {2} 100 20 visible 1 action {{ scriptMenuResponse {0} }} }}",
        name, x, y);
}

TEST(Menus, GroupExpressionsAsTheOriginalDoes) {
    for (const auto& [expression, text] :
         std::map<std::string, std::string>{{"9 - 2 + 3", "4"},
                                            {"9 - 2 - 3", "4"},
                                            {"2 + 3 * 4", "14"},
                                            {"0 && 0 || 1", "0"},
                                            {"int(7 / 2 * 1.0)", "3"},
                                            {"5 * -2 + 11", "1"},
                                            {"\"row\" + (1 + 2)", "row3"},
                                            {"\"AB\" == \"ab\"", "1"},
                                            {"!dvarbool(nobody)", "1"},
                                            {"dvarint(cg_fov) + 1", "66"},
                                            {"int(max(1, 8, 3))", "8"},
                                            {"secondsascountdown(605)", "10:05"},
                                            {"tablelookup(\"mp/statstable.csv\", 0, stat(201), 4)", "m16"},
                                            {"inprivateparty()", "0"}}) {
        MenuDesk desk{"menuDef { name a itemDef { type 1 visible 1 exp text(" + expression + ") } }"};
        EXPECT_TRUE(desk.menus->click(text)) << expression;
    }
}

TEST(Menus, PlaceItemsFromTheEdgesOrOnTheMiddleOfAWideScreen) {
    MenuDesk desk{R"(menuDef { name a rect 10 0 640 480
        itemDef { rect 0 20 100 10 style 1 backcolor 1 1 1 1 visible 1 }
        itemDef { rect -110 -10 100 10 3 3 style 1 backcolor 1 1 1 1 visible 1 } })"};
    desk.menus->resize({0, 0, 1920, 1080});
    const auto quads = desk.draw();
    ASSERT_EQ(quads.size(), 2);
    EXPECT_EQ(quads[0].corners[0], Vec2(263, 45));  // 240 + 10 * 2.25
    EXPECT_EQ(quads[1].corners[0].x, 1695);
    EXPECT_EQ(quads[1].corners[2], Vec2(1920, 1080));
}

TEST(Menus, MoveTheFocusByDirectionAndWrapRound) {
    MenuDesk desk{"menuDef { name a " + buttonAt("nw", 0, 0) + buttonAt("se", 200, 50) +
                  buttonAt("ne", 200, 0) + buttonAt("sw", 0, 50) + "}"};
    using enum menu::Step;
    for (const menu::Step step : {Down, Down, Right, Down}) {
        desk.menus->step(step);
        desk.menus->step(Accept);
    }
    desk.menus->point({10, 60});
    desk.menus->press("MOUSE1");
    EXPECT_EQ(desk.heard, (Lines{"a nw", "a sw", "a se", "a ne", "a sw"}));
}

TEST(Menus, WorkEachKindOfSetting) {
    MenuDesk desk{R"(menuDef { name a
        itemDef { name field type 4 dvar who maxChars 3 visible 1 }
        itemDef { name choice type 12 dvar cg_fov dvarFloatList { "Narrow" 65 "Wide" 80 } visible 1 }
        itemDef { name flag type 11 dvar on visible 1 }
        itemDef { name key type 14 dvar "+attack" visible 1 }
        itemDef { type 10 dvarFloat loud 0 0 10 rect 100 100 96 16 visible 1 }
        itemDef { type 6 feeder 4 elementHeight 20 rect 0 200 100 40 visible 1 doubleClick { uiScript StartServer } } })"};
    menu::Menus& menus = *desk.menus;
    menus.click("field");
    menus.type("Ж;\"x");
    menus.press("ENTER");
    EXPECT_EQ(menus.variable("who"), "Ж;\"");
    menus.click("choice");
    EXPECT_EQ(desk.settings["cg_fov"], "80");
    menus.click("flag");
    EXPECT_EQ(menus.variable("on"), "1");
    menus.click("key");
    menus.press("x");
    menus.point({124, 108});
    menus.press("MOUSE1");
    EXPECT_EQ(menus.variable("loud"), "2.5");
    menus.point({900, 0});
    menus.release("MOUSE1");
    EXPECT_EQ(menus.variable("loud"), "10");

    desk.rows.rows = {{"one"}, {"two"}, {"three"}};
    menus.point({10, 230});
    menus.press("MOUSE1");
    EXPECT_EQ(desk.rows.selected, 1);
    menus.press("MOUSE1");
    EXPECT_EQ(desk.heard, (Lines{"bind X +attack", "uiScript startserver"}));
}

TEST(Menus, SkipWhatIsUnknownAndStopWhatNeverEnds) {
    MenuDesk desk{R"(menuDef { name a onOpen { dance 1 2; setdvar x 1 setdvar y 2; open b } }
                     menuDef { name b onOpen { open b; open b } })"};
    EXPECT_EQ(desk.menus->unknown(), std::set<std::string>{"script command dance"});
    EXPECT_EQ(desk.menus->variable("y"), "2");
    EXPECT_TRUE(desk.menus->isOpen("b"));
}

TEST(Menus, KeepAStrangersMenuInItsSandbox) {
    MenuDesk desk{R"(menuDef { name a itemDef { name go type 1 visible 1 action {
        setdvar cg_fov 90; execNow "seta cg_fov 91; cg_fov 92; quit; exec x.cfg"; uiScript quit; open oiw_quit;
        scriptMenuRespondOnDvarIntValue cg_fov 92 mine } } }
        menuDef { name oiw_in_game })",
                  {.inMatch = true}};
    desk.config = "bind K \"openscriptmenu -1 up\"; bind W \"openscriptmenu -1 up; quit\"; unbindall";
    desk.menus->click("go");
    EXPECT_EQ(desk.heard, (Lines{"lend K", "a mine"}));
    EXPECT_EQ(desk.settings["cg_fov"], "65");
    EXPECT_EQ(desk.menus->variable("cg_fov"), "65");
    EXPECT_FALSE(desk.menus->anyOwnOpen());
    desk.menus->open("oiw_in_game");
    EXPECT_TRUE(desk.menus->click("Resume"));
}

TEST(Menus, ReadAZonesTextInItsCodePage) {
    MenuDesk desk{
        assets::Bundle{.menus = compileText("menuDef { name a itemDef { type 1 text \"@QUIT\" visible 1 } }"),
                       .localizedStrings = {{"QUIT", "\xC2\xFB\xF5\xEE\xE4"}}},
        {.codePage = menu::codePageOf("russian")}};
    desk.menus->open("a");
    EXPECT_TRUE(desk.menus->click("Выход"));
    std::set<float> letters;
    for (const render::OverlayQuad& quad : desk.draw()) letters.insert(quad.uvMin.x + quad.uvMin.y * 1000);
    EXPECT_EQ(letters.size(), 5);
}

}  // namespace
}  // namespace oiw::test
